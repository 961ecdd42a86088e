"""Scripts that build the app and its language data. None of this is installed."""

import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
BUILD = ROOT / "build"

# The tools use the package as it is in this checkout, which may not be installed yet.
sys.path.insert(0, str(ROOT / "py"))
