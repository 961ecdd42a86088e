"""The licence texts of everything that a built site carries, gathered from the packages themselves."""

import json
import re
import zipfile
from collections.abc import Iterator

from tools import ROOT, browser_packages

LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def notices() -> str:
    own = [
        (name, (ROOT / name).read_text(encoding="utf-8")) for name in ("LICENSE", "THIRD-PARTY.md")
    ]
    data = sorted((ROOT / "py/visnlp/text/data").glob("*LICENSE*"))
    own += [(path.name, path.read_text(encoding="utf-8")) for path in data]
    parts = (*own, *_of_wheels(), *_of_npm())
    return "\n".join(
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n" for title, text in parts
    )


def _of_wheels() -> Iterator[tuple[str, str]]:
    for path in browser_packages.fetch_wheels():
        with zipfile.ZipFile(path) as wheel:
            for name in wheel.namelist():
                if ".dist-info/" in name and LICENCE.search(name.rpartition("/")[2]):
                    yield name, wheel.read(name).decode(errors="replace")


def _of_npm() -> Iterator[tuple[str, str]]:
    lock = json.loads((ROOT / "package-lock.json").read_bytes())
    for folder, package in lock["packages"].items():
        if folder and not package.get("dev"):
            for path in sorted((ROOT / folder).glob("*")):
                if path.is_file() and LICENCE.match(path.name):
                    yield folder.removeprefix("node_modules/"), path.read_text(encoding="utf-8")
