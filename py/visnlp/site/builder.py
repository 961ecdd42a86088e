"""The app as a set of files, from the assets that were built into this package."""

import json
from collections.abc import Callable
from pathlib import Path

from visnlp.corpus.document import Corpus
from visnlp.errors import InputError
from visnlp.packaging.website import site_files

STATIC = Path(__file__).parent / "static"
LISTING = "visnlp-files.txt"

Site = dict[str, Callable[[], bytes]]


def site(corpus: Corpus | None = None) -> Site:
    """Each file's name, and how to get its bytes. With no corpus, it opens on the job adverts."""
    if not (STATIC / "manifest.json").exists():
        raise InputError("The app has not been built. In the checkout, run: python dev.py build")
    manifest = json.loads((STATIC / "manifest.json").read_bytes())
    made = site_files((STATIC / "template.html").read_text(encoding="utf-8"), manifest, corpus)
    files: Site = {path.name: path.read_bytes for path in sorted((STATIC / "assets").iterdir())}
    return files | {name: data.__bytes__ for name, data in made.items()}


def write_site(files: Site, folder: Path) -> None:
    """An earlier build in the folder is replaced, corpus included. Nothing else is touched."""
    listing = folder / LISTING
    earlier = listing.read_text(encoding="utf-8").split() if listing.is_file() else []
    if (folder / "index.html").exists() and "index.html" not in earlier:
        raise InputError(f"{folder} already has an index.html that VisNLP did not write.")
    folder.mkdir(parents=True, exist_ok=True)
    listing.write_text("\n".join({*earlier, *files}), encoding="utf-8")
    for name, content in files.items():
        (folder / name).write_bytes(content())
    for name in earlier:
        if name not in files and Path(name).name == name:
            (folder / name).unlink(missing_ok=True)
    listing.write_text("\n".join(sorted(files)) + "\n", encoding="utf-8")
