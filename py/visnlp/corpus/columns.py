"""Guess which row of a grid is its header, and which columns hold the text, name and category."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from visnlp.errors import InputError

Cells = Sequence[str]

TEXT_NAMES = frozenset(
    "text body content review comment message answer response essay description sentence tweet "
    "post headline abstract speech feedback document".split()
)
CATEGORY_NAMES = tuple("category label class group sentiment topic genre party type".split())
KNOWN_NAMES = (
    TEXT_NAMES
    | {*CATEGORY_NAMES, "your name", "first name", "last name", "full name", "email address"}
    | set(
        "name id title score date author timestamp student pupil email surname grade mark".split()
    )
)
SAMPLE = 300
MOST_CATEGORIES = 20
NUMERIC = re.compile(r"[-+−(]?[$£€]?\s?\d[\d\s.,:/%)T-]*")
MOMENT = re.compile(
    r"\d[\d/. -]+[ T]\d\d?:\d\d[\d:.]*( ?([AaPp]\.?[Mm]\.?|[A-Z]{1,4}|[-+][\d:]+))*"
)
ADDRESS = re.compile(r"\S+@\S+\.\w+")


def key(name: str) -> str:
    return " ".join(name.lower().split())


def names_columns(row: Cells) -> bool:
    return any(key(cell) in KNOWN_NAMES for cell in row)


def is_numeric(column: Cells) -> bool:
    """Mostly numbers. A few cells may say "absent" or "n/a"."""
    filled = [cell for cell in column[:SAMPLE] if cell]
    return bool(filled) and mean(bool(NUMERIC.fullmatch(cell)) for cell in filled) >= 0.75


def header_place(rows: Sequence[Cells], wanted: str) -> int | None:
    """Which row is the header, if any is. Titles and notes may stand above it."""
    filled = [sum(map(bool, row)) for row in rows[:SAMPLE]]
    usual = Counter(filled).most_common(1)[0][0]
    top = range(min(len(rows), 20))
    for names in ({key(wanted)} if wanted and not wanted.isdigit() else set(), {"text"}):
        for at in top:
            if names & set(map(key, rows[at])) and filled[at] >= min(usual, 2):
                return at
    first = next((at for at in top if filled[at] >= usual), 0)
    candidates = [at for at in top if filled[at] >= min(usual, 2) and at <= first + 2]
    for at in sorted(candidates, key=lambda at: (not names_columns(rows[at]), at != first)):
        is_above = at < first or filled[at] > filled[first] or usual == 1
        is_possible = at == first or (names_columns(rows[at]) and is_above)
        if is_possible and _header_votes(rows[at], rows[at + 1 : at + SAMPLE]) > 0:
            return at
    return None


def _header_votes(row: Cells, below: Sequence[Cells]) -> int:
    """A header is unlike its column: a word over numbers, or a label over sentences."""
    votes = 0
    for at, cell in enumerate(row):
        column = [other[at] for other in below if at < len(other) and other[at]]
        if not cell:
            continue
        if column and mean(map(_is_data, column)) >= 0.75:
            votes += -2 if _is_data(cell) else 3
        elif column.count(cell) > (key(cell) in KNOWN_NAMES):
            votes -= 2
        elif key(cell) in KNOWN_NAMES:
            votes += 3
        elif "?" in cell and column and mean("?" in value for value in column) < 0.05:
            votes += 2  # a form's question, over its answers
        elif len(column) >= 4 and len(set(column)) <= len(column) / 2:
            votes += 2
        elif column and _words(column) >= 4:
            votes += 1 if len(cell.split()) <= 2 and cell[-1] not in ".!" else -1
    return votes


def text_column(names: Sequence[str], columns: Sequence[Cells]) -> int:
    """The one called "text", or else the wordiest. A name such as "review" counts in its favour."""
    keys = [key(name) for name in names]
    if "text" in keys:
        return keys.index("text")

    def wordiness(at: int) -> tuple[float, float]:
        values = [value for value in columns[at][:SAMPLE] if not _is_data(value)] or [""]
        # A column that is the same all the way down, such as the question, is not the text.
        variety = (len(set(values)) - 0.999) / max(len(values) - 0.999, 0.001)
        named = {word.removesuffix("s") for word in keys[at].split()} & (TEXT_NAMES - {"document"})
        favour = 3 if named and not keys[at].endswith(("id", "type")) else 1
        return _words(values) * variety**0.5 * favour, mean(map(len, values))

    best = max(range(len(names)), key=wordiness)
    if not wordiness(best)[1]:
        raise InputError("no row has any text: its cells are all numbers, or empty.")
    return best


def name_column(names: Sequence[str], text: int) -> int | None:
    keys = [key(name) for name in names]
    found = (keys.index(name) for name in ("name", "document") if name in keys)
    return next((at for at in found if at != text), None)


def category_column(
    names: Sequence[str], columns: Sequence[Cells], taken: set[int | None]
) -> int | None:
    """One that is called so, or else the first with a few values that keep recurring."""
    free = [at for at in range(len(names)) if at not in taken]
    for known in CATEGORY_NAMES:
        for at in free:
            if known == key(names[at]) or (known in key(names[at]).split() and any(columns[at])):
                return at
    for at in free:
        values = [value for value in columns[at] if value]
        is_full = len(values) >= 0.8 * len(columns[at])
        is_time = bool(values) and MOMENT.fullmatch(values[0])
        if (
            is_full
            and not is_time
            and 2 <= len(set(values)) <= min(MOST_CATEGORIES, len(values) / 2)
        ):
            return at
    return None


def _is_data(cell: str) -> bool:
    """A number, a time or an address: neither a column's name nor a text to study."""
    return len(cell) < 80 and any(kind.fullmatch(cell) for kind in (NUMERIC, MOMENT, ADDRESS))


def mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed)


def _words(values: Cells) -> float:
    """Text without spaces, such as Chinese, has about a word for every two characters."""
    return mean(
        len(value.split()) if value[:1] < "\u2e80" else len(value) / 2 for value in values[:SAMPLE]
    )
