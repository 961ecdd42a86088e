"""Matching the documents of a pinned result with today's."""

from collections.abc import Sequence

from visnlp.views.state import State


def counterparts(state: State, other: State, rows: Sequence[int]) -> list[int | None]:
    """Each row's document in the other state: the one of that name or, if renamed, of that text."""
    wanted = [state.documents[row] for row in rows]
    names = {document.name for document in wanted}
    by_name = {d.name: row for row, d in enumerate(other.documents) if d.name in names}
    found = [by_name.get(document.name) for document in wanted]
    if None in found:
        kept = {document.name for document in state.documents}
        by_text = {d.text: row for row, d in enumerate(other.documents) if d.name not in kept}
        return [
            by_text.get(d.text) if row is None else row
            for d, row in zip(wanted, found, strict=True)
        ]
    return found
