"""CSV and its relatives, with whichever separator the file uses."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from visnlp.corpus import columns, limits
from visnlp.corpus.sources import Grid, Row
from visnlp.errors import InputError

DELIMITERS = "\t;|,"  # when two fit equally well, the one that prose uses less is meant


def read_delimited(text: str) -> Grid:
    csv.field_size_limit(limits.MOST_TEXT)
    declared = re.match(r'"?sep=(.)"?[,;\t]*\n', text)
    if declared:
        text = text[declared.end() - 1 :]
    delimiter = declared[1] if declared else _delimiter(text)
    if delimiter is None:
        return Grid(_one_column(text), ",")
    if delimiter == "\t" and (plain := _plain_tabs(text)) and not _quotes_fit(text, len(plain)):
        return Grid(plain, delimiter)
    # A space before an opening quote is padding, unless skipping it would alter the text.
    rows = _rows(text, delimiter, skip_spaces=False)
    if f'{delimiter} "' in text:
        padded = _rows(text, delimiter, skip_spaces=True)
        if _regularity(padded) >= _regularity(rows):
            return Grid(padded, delimiter)
    return Grid(rows, delimiter)


def is_tab_table(text: str) -> bool:
    """Whether a .txt file is really a table: the same tabs on every line, and labels or a header."""
    rows = [cells for _, cells in _plain_tabs(text[:100_000].rpartition("\n")[0] or text)]
    if len(rows) < 2 or not any(cells[0].strip() for cells in rows):
        return False
    kinds = [{cell.strip() for cell in column} - {""} for column in zip(*rows, strict=True)]
    has_labels = any(0 < len(kind) <= len(rows) / 3 and all(map(_is_label, kind)) for kind in kinds)
    has_texts = any(len(kind) > len(rows) / 3 for kind in kinds)
    return columns.names_columns(rows[0]) or (has_labels and has_texts)


def _is_label(cell: str) -> bool:
    return re.fullmatch(r"-?\w[\w -]*", cell) is not None  # not a bullet, nor a speaker's "BOB:"


def _lines(text: str) -> Iterator[str]:
    """One at a time, each with its line end. StringIO would copy the text at four bytes a letter."""
    return (f"{line[1]}\n" for line in re.finditer(r"(?!\Z)([^\n]*)\n?", text))


def _delimiter(text: str) -> str | None:
    """The separator that gives a header, or else the same number of cells in most rows."""
    fits = {}
    for delimiter in DELIMITERS:
        is_plain = delimiter == "\t" and _plain_tabs(text[:20_000].rpartition("\n")[0])
        reader = csv.reader(
            _lines(text),
            delimiter=delimiter,
            skipinitialspace=True,
            quoting=csv.QUOTE_NONE if is_plain else csv.QUOTE_MINIMAL,
        )
        rows = [
            (0, cells) for cells in islice(reader, columns.SAMPLE) if any(map(str.strip, cells))
        ]
        has_header = any(len(cells) > 1 and _is_header(cells) for _, cells in rows[:20])
        # "Feedback" alone on the first line is the one column's name, or else a title.
        is_named = bool(rows) and columns.key(delimiter.join(rows[0][1])) in columns.TEXT_NAMES
        if is_named and not (has_header and _regularity(rows[1:]) > 0.9):
            continue
        if has_header or (_regularity(rows) >= 0.6 and not _is_prose(text, delimiter, rows)):
            fits[delimiter] = (has_header, _regularity(rows))
    return max(fits, key=fits.__getitem__, default=None)


def _is_prose(text: str, delimiter: str, rows: list[Row]) -> bool:
    """Sentences may all hold one comma. A space follows it, and neither side is a label or number."""
    if delimiter == "\t" or re.search(rf'{re.escape(delimiter)}(?! [^"])', text[:20_000]):
        return False
    sides = list(zip(*(cells for _, cells in rows), strict=False))
    return not any(
        columns.is_numeric(side[1:]) or len(set(side)) < 0.7 * len(side) for side in sides
    )


def _is_header(cells: list[str]) -> bool:
    return columns.names_columns(cells) and not any(
        cell.rstrip().endswith((".", "!")) for cell in cells
    )


def _regularity(rows: list[Row]) -> float:
    """The share of rows with the commonest number of cells, if that is two or more."""
    widths = Counter(len(cells) for _, cells in rows if cells)
    return max((count for width, count in widths.items() if width > 1), default=0) / (
        widths.total() or 1
    )


def _plain_tabs(text: str) -> list[Row]:
    """Lines cut at tabs, with quotes as ordinary characters. Empty unless they all agree."""
    if "\t" not in text:
        return []
    limits.check_count(text.count("\n") // 3)
    rows = [(at, line.split("\t")) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    return rows if _regularity(rows) == 1 else []


def _quotes_fit(text: str, size: int) -> bool:
    """Whether reading quotes as a spreadsheet writes them gives the same rows, without a hitch."""
    try:
        reader = csv.reader(_lines(text), delimiter="\t", strict=True)
        return sum(any(map(str.strip, cells)) for cells in reader) == size
    except csv.Error:
        return False


def _one_column(text: str) -> list[Row]:
    try:
        reader = csv.reader(_lines(text), strict=True)
        return _counted((reader.line_num, [",".join(cells).rstrip(",")]) for cells in reader)
    except csv.Error:  # a line such as: "Hello," she said.
        return _counted((at, [line]) for at, line in enumerate(text.split("\n"), 1))


def _rows(text: str, delimiter: str, *, skip_spaces: bool) -> list[Row]:
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for line in _lines(text):
            taken.append(line)
            yield line

    def rows() -> Iterator[Row]:
        reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=skip_spaces)
        for cells in reader:
            first = reader.line_num - len(taken) + 1
            if len(taken) > 1 or (cells and cells[-1].endswith("\n")):
                _check_quotes(taken, delimiter, first)
            taken.clear()
            yield first, cells

    return _counted(rows())


def _check_quotes(lines: list[str], delimiter: str, first: int) -> None:
    """A row of several lines must be well quoted, or one stray quote has swallowed its neighbours."""
    tidy = [re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', line) for line in lines]
    try:
        list(csv.reader(tidy, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        raise InputError(f'a quotation mark (") on line {first:,} is never closed.') from None


def _counted(rows: Iterator[Row]) -> list[Row]:
    kept = list(islice((row for row in rows if any(row[1])), limits.MOST_DOCUMENTS + 50))
    limits.check_count(len(kept) - 49)
    return kept
