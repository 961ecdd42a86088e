"""The workspace file: a corpus with its settings, as versioned JSON. docs/workspaces.md defines it."""

import json

from visnlp.corpus.document import Corpus, corpus_of
from visnlp.errors import InputError

FORMAT = "visnlp-workspace"
VERSION = 1


def is_workspace(path: str, start: bytes) -> bool:
    return path.endswith(".visnlp.json") or (
        path.endswith(".json") and FORMAT.encode() in start[:300]
    )


def read_workspace(data: bytes) -> tuple[Corpus, dict[str, str]]:
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError):
        raise InputError("this workspace file is damaged: it is not complete JSON.") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise InputError("this is not a VisNLP workspace file.")
    version, settings = saved.get("version"), saved.get("settings")
    if isinstance(version, int) and version > VERSION:
        raise InputError(
            f"it was saved by a newer VisNLP (format {version}, and this one reads {VERSION}). "
            "Open it there."
        )
    is_settings = isinstance(settings, dict) and all(isinstance(v, str) for v in settings.values())
    if version != VERSION or not is_settings or not isinstance(saved.get("documents"), list):
        raise InputError(
            "this workspace file is damaged: it lacks its version, settings or documents."
        )
    return corpus_of(saved["documents"]), saved["settings"]
