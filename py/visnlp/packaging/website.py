"""The files that make the built app into a site with a given starting corpus."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from visnlp.corpus.document import Corpus, fields_of

MANIFEST_PLACE = "/*manifest*/"


def site_files(
    template: str, manifest: Mapping[str, Any], corpus: Corpus | None
) -> dict[str, bytes]:
    """index.html, and the corpus if it is not the default. The other assets go beside them as they are."""
    files = {}
    if corpus is not None:
        data = json.dumps([fields_of(document) for document in corpus]).encode()
        name = hashed_name("corpus.json", data)
        files[name] = data
        assets = {**manifest["assets"], "corpus": {"file": name, "size": len(data)}}
        manifest = {**manifest, "assets": assets, "title": "This site’s corpus", "isDefault": False}
    listed = json.dumps(manifest).replace("<", "\\u003c")
    return {**files, "index.html": template.replace(MANIFEST_PLACE, listed).encode()}


def hashed_name(name: str, data: bytes) -> str:
    """A name that changes with the content, so that no cache can serve a stale file."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}-{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"
