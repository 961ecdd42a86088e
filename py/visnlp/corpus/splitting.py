"""Cut one long text into several documents."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise

from visnlp.corpus import limits
from visnlp.corpus.document import Document
from visnlp.corpus.options import ImportOptions

_SPELT = r"one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|the \w+"
_NUMBER = rf"(?:\d+|[IVXLC]+|(?i:{_SPELT}))\b"
_ALONE = r"(?:\A|(?<=\n\n))[ \t]*"
_CHAPTER = "(?=[CK])(?i:chapter|cap[ií]tulo|chapitre|kapitel)"
_PART = "(?=[A-Z])(?i:act|part|book|stave|letter|section|article)"
_BOOKEND = r"^[ \t]*(?=[A-Z])(?i:prologue|epilogue|preface|foreword|afterword)[. \t]*$"
# Plain text has no marked headings. The first of these kinds that recurs is taken for them.
HEADINGS = (
    rf"^[ \t]*{_CHAPTER} {_NUMBER}.{{0,90}}$",
    rf"^[ \t]*{_PART} {_NUMBER}(?:[.:—-].{{0,90}}|[ \t]*)$",
    r"^#{1,2} .+$",
    r"^#{3,6} .+$",
    rf"{_ALONE}[- ]*(?:[IVXLC]+|\d{{1,3}})(?:[-. ]*|\. .{{1,70}}(?=\n\n))$",
    rf"{_ALONE}[^\W\da-z_][^\n]{{1,60}}(?<![.,;:!?”\"’'])(?=\n\n)",
)
_GUTENBERG = re.compile(
    r"^(?:\*{3} ?(?:(START)|END) OF TH.+PROJECT GUTENBERG.*|End of (?:the )?Project Gutenberg.*)$",
    re.MULTILINE,
)
SHORT_PART = 60  # words; a title page or a line of the contents joins the part after it


def split(
    document: Document, headings: list[tuple[int, int]], options: ImportOptions
) -> tuple[list[Document], list[str]]:
    """The parts, and a note of anything left out or not found."""
    if options.split == "none":
        return [document], []
    text, notes = document.text, []
    if not headings and (book := _without_gutenberg(text)) != text:
        text, notes = book, ["left out Project Gutenberg’s header and licence."]
    if options.split == "heading":
        parts = list(_sections(text, headings))
        if len(parts) < 2:
            return [replace(document, text=text)], [*notes, "found no headings to split at."]
    else:
        pattern = {
            "line": r"\S[^\n]*",
            "blank-line": r"\S(?:[^\n]++|\n(?![^\S\n]*\n))*+",
            "words": rf"(?:\S++\s*+){{1,{options.split_words}}}+",
        }[options.split]
        found = list(islice(re.finditer(pattern, text), limits.MOST_DOCUMENTS + 1))
        limits.check_count(len(found))
        parts = [(f"{document.name} {number}", part[0]) for number, part in enumerate(found, 1)]
    return [
        replace(document, name=name or document.name, text=part.strip()) for name, part in parts
    ], notes


def _without_gutenberg(text: str) -> str:
    marks = list(_GUTENBERG.finditer(text))
    start = next((mark.end() for mark in marks if mark[1]), 0)
    return text[start : next((mark.start() for mark in marks if not mark[1]), len(text))]


def _sections(text: str, marked: list[tuple[int, int]]) -> Iterator[tuple[str, str]]:
    starts = _heading_starts(text, marked)
    pending = 0
    for start, end in pairwise(dict.fromkeys([0, *starts, len(text)])):
        title, _, body = text[start:end].strip().partition("\n")
        is_preface = not starts or start < starts[0]
        is_short = len(text[start:end].split(maxsplit=SHORT_PART)) < SHORT_PART
        if end == len(text) or not (is_short if is_preface else not body.strip()):
            yield "" if is_preface else title.strip("#-. \t")[:80], text[pending:end]
            pending = end


def _heading_starts(text: str, marked: list[tuple[int, int]]) -> list[int]:
    if marked:
        levels = Counter(level for _, level in marked)
        chosen = min((level for level, count in levels.items() if count > 1), default=6)
        return [offset for offset, level in marked if level <= chosen]
    for pattern in HEADINGS:
        if len(re.findall(pattern, text, re.MULTILINE)) > 1:
            beside = f"|{HEADINGS[1]}" if pattern == HEADINGS[0] else ""
            found = list(re.finditer(f"{pattern}{beside}|{_BOOKEND}", text, re.MULTILINE))
            return _without_contents(text, found)
    return []


def _without_contents(text: str, found: list[re.Match[str]]) -> list[int]:
    """A line of the contents stands right after another, and its heading comes again further on."""
    keys = [heading[0].lower().replace(".", " ").split()[:2] for heading in found]
    skipped = 0
    for at, heading in enumerate(found):
        if at and text[found[at - 1].end() : heading.start()].strip():
            break
        if keys[at] in keys[:at]:
            break
        if at and keys[at] in keys[at + 1 :] and keys[0] in keys[at + 1 :]:
            skipped = at + 1
    return [heading.start() for heading in found[skipped:]]
