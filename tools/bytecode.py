"""Runs inside Pyodide: compile the modules in SOURCES.zip into BYTECODE.zip, at a given -O level."""

import importlib.util
import marshal
import sys
import warnings
import zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # so that Python never reads the source to compare


def compile_archive(sources: str, bytecode: str, level: int) -> None:
    with zipfile.ZipFile(sources) as given, zipfile.ZipFile(bytecode, "w") as made:
        for name in given.namelist():
            source = given.read(name)
            code = compile(source, name, "exec", dont_inherit=True, optimize=level)
            header = (
                importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
            )
            cached = importlib.util.cache_from_source(name, optimization="")
            made.writestr(cached, header + marshal.dumps(code))


if __name__ == "__main__":
    warnings.simplefilter("ignore", SyntaxWarning)
    compile_archive(sys.argv[1], sys.argv[2], int(sys.argv[3]))
