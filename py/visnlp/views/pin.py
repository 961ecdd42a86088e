"""Matching the documents of a pinned result with today's."""

from collections.abc import Sequence

from visnlp.views.state import State


def counterparts(state: State, other: State, rows: Sequence[int]) -> list[int | None]:
    """Each row's document in the other state: by name or, if renamed, by its text or its place."""
    names = {state.documents[row].name for row in rows}
    by_name = {d.name: row for row, d in enumerate(other.documents) if d.name in names}
    if len(by_name) == len(names):
        return [by_name[state.documents[row].name] for row in rows]
    kept = {document.name for document in state.documents}
    unmatched = {row: d.text for row, d in enumerate(other.documents) if d.name not in kept}
    by_text = {text: row for row, text in unmatched.items()}

    def counterpart(row: int) -> int | None:
        document = state.documents[row]
        return by_name.get(
            document.name, by_text.get(document.text, row if row in unmatched else None)
        )

    return [counterpart(row) for row in rows]
