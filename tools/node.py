"""Run Node and npm, and Python inside Pyodide under Node."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from tools import ROOT

MODULES = ROOT / "node_modules"


def run(program: str, *arguments: str | Path) -> None:
    found = shutil.which(program)
    if found is None:
        raise SystemExit(
            f"Building VisNLP needs Node.js 20 or later, and `{program}` was not found."
        )
    subprocess.run([found, *arguments], cwd=ROOT, check=True)


def install_packages() -> None:
    stamp, wanted = (
        MODULES / ".lock-hash",
        hashlib.sha256((ROOT / "package-lock.json").read_bytes()),
    )
    if not stamp.exists() or stamp.read_text() != wanted.hexdigest():
        run("npm", "ci", "--include=dev", "--loglevel=error")
        stamp.write_text(wanted.hexdigest())


def run_in_pyodide(script: Path, *arguments: str) -> None:
    """The checkout is mounted at /checkout, which is also the working directory."""
    run("node", "tools/pyodide.mjs", script.relative_to(ROOT).as_posix(), *arguments)
