"""Where sentences begin and end: at a stop that is no abbreviation's, or where the layout says."""

import re
from collections.abc import Iterator
from itertools import pairwise

from visnlp.text import abbreviations
from visnlp.text.lexicon import ENGLISH, NAME, english
from visnlp.text.stopwords import STOP_WORDS

Span = tuple[int, int]

BLANK_LINE = re.compile(r"(\n[^\S\n]*\n\s*|\u2029)")
CLOSERS = "\"'”’»)]*_"
OPENERS = "\"'“‘«([*_¿¡"
STOP = re.compile(
    r"""([.!?…](?:[.!?…]|\ \.(?!\w))*+)   # the stop: ".", "?!", "..." or ". . ."
        ((?:["'”’»)\]*_¹²³⁰⁴-⁹]|\[\d+\])*+)  # the quotes and footnote marks that close with it
        (\s*+)
      | [。！？।॥؟۔]++[”’」』）]*+            # stops that are never anything else
    """,
    re.VERBOSE,
)
BULLET = re.compile(
    r"\s*(?:[•◦▪▫●○■□‣⁃·➢►✓✔]|(?:[-*+–—]|\#{1,6}|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)]{1,2})\s)"
)
LIST_NUMBER = re.compile(r"[\s•⁃(*#-]*(?:\d{1,3}(?:\.\d{1,2})*|[a-zA-Z]|[IVX]{1,5}|[ivx]{2,4})")
DOTTED = re.compile(r"(?:[^\W\d_]\.)+[^\W\d_]")
LAST_WORD = re.compile(r"[\w.°]*")
FIRST_WORD = re.compile(r"[\"'“‘«(\[*_¿¡]*(\w*)(\.?)")

# With a capital, these words almost always begin a sentence, whatever stands before them.
STARTERS = STOP_WORDS | frozenset(
    "also although however meanwhile please since still thus today yesterday tomorrow yet would "
    "could must many one everyone nobody let apply".split()
)
# A line that ends with one of these has more to say.
UNFINISHED = frozenset("a an the and or but of to in on at for with by from as is are that".split())
WIDEST_WRAP = 130


def split(text: str) -> list[Span]:
    return [
        (offset + start, offset + end)
        for offset, paragraph in paragraphs(text)
        for start, end in split_paragraph(paragraph)
    ]


def paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Each run of text between blank lines, with its offset. No sentence spans two."""
    offset = 0
    for index, part in enumerate(BLANK_LINE.split(text)):
        if index % 2 == 0:
            yield offset, part
        offset += len(part)


def split_paragraph(paragraph: str) -> list[Span]:
    lines = _line_breaks(paragraph) if "\n" in paragraph.strip() else ()
    spans = []
    for first, last in pairwise((0, *lines, len(paragraph))):
        for start, end in pairwise((first, *_stops(paragraph, first, last), last)):
            piece = paragraph[start:end]
            if sentence := piece.strip():
                start += len(piece) - len(piece.lstrip())
                spans.append((start, start + len(sentence)))
    return spans


def _line_breaks(paragraph: str) -> Iterator[int]:
    """The line ends that close a list item or a heading, rather than wrap a sentence."""
    lines = paragraph.split("\n")
    width = max(len(line.rstrip()) for line in lines)
    is_prose = paragraph.rstrip().rstrip(CLOSERS).endswith(tuple(".!?…:,;—"))
    offset = 0
    for line, following in pairwise(lines):
        offset += len(line) + 1
        if line.strip() and following.strip() and _line_ends(line, following, width, is_prose):
            yield offset


def _line_ends(line: str, following: str, width: int, is_prose: bool) -> bool:
    if line.lstrip().startswith("#") and BULLET.match(line):
        return True
    last, first = line.split()[-1], following.split()[0]
    unfinished = (
        last in UNFINISHED or last.endswith((",", "-")) or last[:-1] in abbreviations.TITLES
    )
    if BULLET.match(following):
        return not (unfinished and first[0].isalnum() and not BULLET.match(line))
    if unfinished:
        return False
    # A wrapped line is nearly as wide as the widest: the next word did not fit on it.
    is_full = len(line.rstrip()) + len(first) >= 0.6 * width
    if BULLET.match(line):
        return not (following[0].isspace() or (is_full and width >= 40 and first[0].islower()))
    if first.lstrip(OPENERS)[:1].islower():
        return not is_prose and (width < 36 or not is_full)
    if first.istitle() and first.lower() in STARTERS and first != "I":
        return True
    return not (is_prose and is_full and width <= WIDEST_WRAP)


def _stops(text: str, start: int, end: int) -> Iterator[int]:
    for stop in STOP.finditer(text, start, end):
        if stop.end() < end and (stop[1] is None or _ends_sentence(text, start, stop)):
            start = stop.end()
            yield start


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    marks, closers, space = stop.groups()
    before = text[max(start, stop.start() - 24) : stop.start()]
    word = _matched(LAST_WORD, before[::-1])[0][::-1]
    following, following_dot = _matched(FIRST_WORD, text[stop.end() : stop.end() + 40]).groups()
    is_lower = following[:1].islower()
    is_starter = (
        following[:1].isupper()
        and following.lower() in STARTERS
        and not (following_dot and len(following) == 1)
    )
    if not space:  # "Done.Next" lacks its space, but "node.js" and "Jane.Doe@x.org" are one word
        is_word = len(word) > 1 and word.isalpha() and word.islower()
        rest = text[stop.end() + len(following) : stop.end() + len(following) + 1]
        return is_word and is_starter and following.istitle() and rest in (" ", "'", "’", ",")
    if closers and is_lower:  # “Stop!” she said.
        return False
    if "…" in marks or marks.count(".") > 1:
        return (is_starter and following != "I") or (marks.count(".") in (2, 4) and not is_lower)
    if marks != ".":  # "at Yahoo! in the"
        return not (is_lower and word.istitle() and stop.start() - len(word) > start)
    if stop.start() - start == len(before) and LIST_NUMBER.fullmatch(before):
        return False
    return bool(closers) or not _is_abbreviation(word, before, following, is_starter)


def _is_abbreviation(word: str, before: str, following: str, is_starter: bool) -> bool:
    """Whether the full stop after `word` belongs to it, and the sentence goes on."""
    lower = word.lower()
    if word in abbreviations.TITLES or lower in abbreviations.LEAD_INS:
        return not (word in ("St", "Dr") and is_starter)
    if lower in abbreviations.BEFORE_NUMBERS and following[:1].isdigit():
        return True
    if lower in abbreviations.OTHERS or DOTTED.fullmatch(word):
        return not is_starter
    if word.title() in abbreviations.TITLES and word.islower():
        return lower in ("mr", "mrs", "dr", "prof")
    if len(word) == 1 and word.isupper():
        # An initial ("J. Smith", "E. coli") stands beside a name or after a little word.
        previous = before[:-1].split()[-1:]
        ends_clause = bool(previous) and previous[0].islower() and previous[0] not in STOP_WORDS
        if word == "I" and previous == ["and"]:
            return False
        if following[:1].islower():
            return (
                not ends_clause and previous not in (["and"], ["or"]) and following not in STARTERS
            )
        return not is_starter and not (ends_clause and _is_common(following))
    return False


def _is_common(word: str) -> bool:
    """Whether this is an ordinary word that is no one's name."""
    return len(word) > 1 and english().flags(word.lower()) & (ENGLISH | NAME) == ENGLISH


def _matched(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    """The match of a pattern that also matches nothing, and so cannot fail."""
    match = pattern.match(text)
    assert match is not None
    return match
