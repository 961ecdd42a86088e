"""Build everything that the page loads into py/visnlp/site/static.

python -m tools.build_app
"""

import json
import shutil
from pathlib import Path
from typing import Any

from tools import BUILD, ROOT, browser_packages, node, notices, typescript
from visnlp.packaging.website import hashed_name
from visnlp.site.builder import STATIC

FONTS = {
    "font-sans": "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
    "font-serif": "@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2",
    "font-math": "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2",
}


def main() -> None:
    node.install_packages()
    samples = json.loads((ROOT / "corpus/samples.json").read_bytes())
    (ROOT / "web/generated.ts").write_text(typescript.generated(samples), encoding="utf-8")
    node.run("node", "tools/bundle.mjs")

    plain = {
        "app": BUILD / "web/app.js",
        "style": BUILD / "web/app.css",
        "worker": BUILD / "web/worker.js",
        "wasm": node.MODULES / "pyodide/pyodide.asm.wasm",
        **{name: node.MODULES / path for name, path in FONTS.items()},
        **{f"sample-{s['id']}": ROOT / f"corpus/{s['id']}.json" for s in samples},
    }
    contents = {name: path.read_bytes() for name, path in plain.items()}
    files = {name: hashed_name(name + plain[name].suffix, data) for name, data in contents.items()}
    for package in browser_packages.packages():
        contents[package.name], files[package.name] = package.data, _package_name(package)

    lock = json.loads((node.MODULES / "pyodide/pyodide-lock.json").read_bytes())
    manifest: dict[str, Any] = {
        "title": samples[0]["title"],
        "isDefault": True,
        "assets": {
            name: {"file": file, "size": len(contents[name])} for name, file in files.items()
        },
        "unpacked": browser_packages.UNPACKED,
        "onDemand": browser_packages.ON_DEMAND,
        "lock": {"info": lock["info"], "packages": {}},
    }
    manifest["assets"]["corpus"] = manifest["assets"][f"sample-{samples[0]['id']}"]
    template = (ROOT / "web/index.html").read_text(encoding="utf-8")
    for name in ("app", "style"):
        template = template.replace(f"%{name}%", files[name])

    shutil.rmtree(STATIC, ignore_errors=True)
    (STATIC / "assets").mkdir(parents=True)
    for name, file in files.items():
        (STATIC / "assets" / file).write_bytes(contents[name])
    (STATIC / "assets/notices.txt").write_text(notices.notices(), encoding="utf-8")
    (STATIC / "template.html").write_text(template, encoding="utf-8")
    (STATIC / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def _package_name(package: browser_packages.Package) -> str:
    hashed = hashed_name(package.file, package.data)
    if not package.file.endswith(".whl"):
        return hashed
    # micropip needs a valid wheel name. The hash can be its build tag, if that starts with a digit.
    name, version, *tags = Path(package.file).stem.split("-")
    return "-".join([name, version, "0" + Path(hashed).stem.rpartition("-")[2], *tags]) + ".whl"


if __name__ == "__main__":
    main()
