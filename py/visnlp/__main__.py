"""`python -m visnlp` is the command `visnlp`."""

import sys

from visnlp.site.cli import main

sys.exit(main())
