"""WebAssembly has 32-bit indices and another Python, so the pipeline's tests run there too."""

import importlib
import re
import shutil
import subprocess
from pathlib import Path

from support import ROOT

PYTEST = ("pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments")


def test_the_pipelines_tests_pass_in_pyodide():
    folder = ROOT / "build/pytest"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name in PYTEST:
        source = Path(importlib.import_module(name).__file__)
        if source.name == "__init__.py":
            shutil.copytree(
                source.parent, folder / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            shutil.copy(source, folder)
    command = ["node", "tools/pyodide.mjs", "tests/in_pyodide.py", "build/pytest"]
    run = subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, timeout=600, check=False
    )
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr[-2000:]
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) > 300
