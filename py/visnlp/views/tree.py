"""The corpus > document > sentence tree that the Preprocess and Tokens chapters draw."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from visnlp.arrays import Ints, ints, row_at
from visnlp.views import places, windows
from visnlp.views.frame import Focus, Pager, Subject
from visnlp.views.state import State
from visnlp.views.wording import many

DOCUMENTS_SHOWN = 8


@dataclass(frozen=True)
class Segment:
    """A word, or the space and words between two that matter."""

    text: str
    subject: Subject | None = None  # only a changed word has one


@dataclass(frozen=True)
class Comparison:
    title: str
    before: list[Segment]
    after: list[Segment]


@dataclass(frozen=True)
class Change:
    before: str
    after: str
    beside: str  # the word before a mark that goes, without which a comma is only a speck


@dataclass(frozen=True)
class Branch:
    key: str
    label: str
    subject: Subject
    note: str = ""
    children: list["Branch"] = field(default_factory=list)
    toggle: str | None = None  # the value of the setting `open` that opens or closes it
    is_current: bool = False
    is_quiet: bool = False
    changes: list[Change] = field(default_factory=list)
    comparison: Comparison | None = None


def corpus_tree(
    state: State,
    note: Callable[[int], str],
    children: Callable[[int], list[Branch]] | None,
    among: Sequence[int] | None = None,
) -> tuple[Branch, list[Pager]]:
    """One page of documents. `note` and `children` are asked about a document by its row."""
    rows, pagers = windows.documents_page(state, DOCUMENTS_SHOWN, among or state.rows)
    numbers = [str(state.number(row)) for row in rows]
    opened = {*state.settings.open} or (
        set(numbers) if among else {str(state.number(state.current))}
    )
    branches = [
        Branch(
            f"d{number}",
            state.documents[row].name,
            Subject("document", int(number)),
            note(row),
            children(row) if children and number in opened else [],
            _listed(numbers, opened ^ {number}) if children else None,
            is_current=row == state.current,
        )
        for row, number in zip(rows, numbers, strict=True)
    ]
    everything = set() if opened >= set(numbers) else set(numbers)
    toggle = _listed(numbers, everything) if children else None
    return Branch("corpus", "Corpus", Subject("corpus"), "", branches, toggle), pagers


def sentence_branches(
    state: State,
    focus: Focus,
    row: int,
    branch: Callable[[int, str, bool], Branch],
    *,
    size: int,
    among: Ints | None = None,
) -> list[Branch]:
    """The page of a document's sentences that holds the cursor, and a branch to each page beside it."""
    own = state.analysis.sentences_of(row)
    sentences = ints(own) if among is None else among
    cursor = places.sentence_at_cursor(state, focus) if row == state.current else None
    at = 0 if cursor is None else max(row_at(sentences, cursor), 0)
    start = at - at % size
    key = f"d{state.number(row)}"
    branches = [
        branch(sentence, f"{key}s{sentence - own.start + 1}", sentence == cursor)
        for sentence in sentences[start : start + size].tolist()
    ]
    if start:
        label = f"↑ {many(start, 'earlier sentence')}"
        branches.insert(0, _jump(state, f"{key}<", label, sentences[start - size]))
    if rest := len(sentences[start + size :]):
        label = f"↓ {many(rest, 'later sentence')}"
        branches.append(_jump(state, f"{key}>", label, sentences[start + size]))
    return branches


def sentence_number(state: State, sentence: int) -> int:
    analysis = state.analysis
    return sentence - int(analysis.sentences.bounds[analysis.sentence_documents[sentence]]) + 1


def _jump(state: State, key: str, label: str, sentence: int) -> Branch:
    return Branch(key, label, places.sentence_subject(state, sentence), is_quiet=True)


def _listed(numbers: Sequence[str], opened: set[str]) -> str:
    return ",".join(number for number in numbers if number in opened) or "none"
