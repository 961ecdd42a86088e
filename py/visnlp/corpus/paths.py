"""Read documents from the file system, for the command line and the Python API."""

from collections.abc import Iterable
from pathlib import Path

from visnlp.corpus.loading import File, Loaded, in_natural_order, load
from visnlp.corpus.options import ImportOptions
from visnlp.errors import InputError


def read_paths(paths: Iterable[Path], options: ImportOptions) -> Loaded:
    """A bad file is an error if it was named itself, and only a note if a folder or zip held it."""
    files, named = [], set()
    for path in paths:
        try:
            if path.is_dir():
                root = path.resolve()
                inside = (inner for inner in root.rglob("*") if inner.is_file())
                found = [
                    _file(inner, inner.relative_to(root.parent).as_posix()) for inner in inside
                ]
                if not found:
                    raise InputError(f"{path}: the folder is empty.")
                files += in_natural_order(found)
            else:
                files.append(_file(path, path.name))
                named.add(path.name)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}.") from None
    loaded = load(files, options)
    for name, problem in loaded.problems.items():
        if name in named or not loaded.documents:
            raise InputError(problem)
        loaded.notes.append(problem)
    return loaded


def _file(path: Path, name: str) -> File:
    return File(name, path.stat().st_size, path.read_bytes)
