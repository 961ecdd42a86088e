"""From a grid of cells to documents: one for each row that has a text."""

import re
from collections import defaultdict
from dataclasses import dataclass

from visnlp.corpus import categories, columns
from visnlp.corpus.document import Document
from visnlp.corpus.options import NO_COLUMN, ImportOptions
from visnlp.corpus.sources import Grid, Row
from visnlp.errors import InputError

NO_NAME = re.compile(r"(grand |sub)?(total|sum|average|mean)s?\b|\W+$", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    """What was guessed or chosen, for a preview to show."""

    columns: list[str]
    text: str
    name: str
    category: str
    has_header: bool
    is_numeric: bool  # the category column


def read_grid(grid: Grid, options: ImportOptions) -> tuple[list[Document], Layout, list[str]]:
    """The documents, the layout, and a note for each reason that rows were skipped."""
    rows = [(line, cells) for line, cells in grid.rows if any(cell.strip() for cell in cells)]
    if not rows:
        raise InputError("it has no rows.")
    skipped: defaultdict[str, list[int]] = defaultdict(list)
    header, body = _header_and_body(rows, grid, options, skipped)
    width = len(header) or max(len(cells) for _, cells in body)
    names = _column_names(header, width)
    table = [[_unguarded(cell.strip()) for cell in _padded(cells, width)] for _, cells in body]
    values = list(zip(*table, strict=True)) or [()] * width

    text = _find(options.text, names)
    text = columns.text_column(names, values) if text is None else text
    name = _find(options.name, names) if options.name else columns.name_column(names, text)
    kept = []
    for (line, raw), cells in zip(body, table, strict=True):
        if any(cell.strip() for cell in raw[width:]):
            cells[text] = _with_overflow(raw, text, width, grid.delimiter, line)
        # A row with a name is a document even if its text is empty, as a blank answer is.
        is_named = name is not None and cells[name] and not NO_NAME.match(cells[name])
        if cells[text] or is_named:
            kept.append(cells)
        else:
            skipped[f"no text in the column “{names[text]}”"].append(line)
    notes = [_note(reason, lines) for reason, lines in skipped.items()]

    values = list(zip(*kept, strict=True)) or [()] * width
    category = _find(options.category, names)
    if not options.category:
        category = columns.category_column(names, values, {text, name})
    given = [""] * len(kept) if category is None else values[category]
    labels, more = (categories.thirds if options.thirds else categories.unified)(given)
    used = (text, name, None if options.thirds else category)
    others = [at for at in range(width) if at not in used and any(values[at])]
    documents = [
        Document(
            (name is not None and cells[name]) or str(number),
            cells[text],
            label,
            {names[at]: cells[at] for at in others if cells[at]},
        )
        for number, (cells, label) in enumerate(zip(kept, labels, strict=True), 1)
    ]
    name_of, category_of = (NO_COLUMN if at is None else names[at] for at in (name, category))
    layout = Layout(
        names, names[text], name_of, category_of, bool(header), columns.is_numeric(given)
    )
    return documents, layout, notes + more


def _header_and_body(
    rows: list[Row], grid: Grid, options: ImportOptions, skipped: defaultdict[str, list[int]]
) -> tuple[list[str], list[Row]]:
    top = [[cell.strip() for cell in cells] for _, cells in rows[: 2 * columns.SAMPLE]]
    at = 0 if grid.has_header else columns.header_place(top, options.text)
    if options.header != "guess" and not grid.has_header:
        at = (at or 0) if options.header == "true" else None
    if at is None:
        return [], rows
    if at:
        skipped["above the header"] += [line for line, _ in rows[:at]]
    header, body, below = top[at], [], at + 1
    if any(cell.startswith('{"ImportId"') for row in top[at + 2 : at + 3] for cell in row):
        skipped["more header, as Qualtrics writes"] += [line for line, _ in rows[below : below + 2]]
        below += 2
    elif len(header) == 1 and options.header == "guess" and not columns.names_columns(header):
        skipped["taken for the column’s name"].append(rows[at][0])
    for line, cells in rows[below:]:
        if len(header) > 1 and cells == rows[at][1]:
            skipped["the header again"].append(line)
        else:
            body.append((line, cells))
    return header, body


def _column_names(header: list[str], width: int) -> list[str]:
    names: list[str] = []
    for at, cell in enumerate(_padded(header, width), 1):
        name = " ".join(cell.split()) or f"column {at}"
        names.append(f"{name} ({at})" if name in names else name)
    return names


def _padded(cells: list[str], width: int) -> list[str]:
    return cells if len(cells) == width else (cells + [""] * width)[:width]


def _unguarded(cell: str) -> str:
    """Our own CSV puts an apostrophe before what a spreadsheet would run, as other programs do."""
    return cell[1:] if cell[:1] == "'" and cell[1:2] in ("=", "+", "-", "@") else cell


def _find(wanted: str, names: list[str]) -> int | None:
    keys = [columns.key(name) for name in names]
    if columns.key(wanted) in keys:
        return names.index(wanted) if wanted in names else keys.index(columns.key(wanted))
    if wanted in ("", NO_COLUMN):
        return None
    if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    raise InputError(f"it has no column {wanted!r}. Its columns are: {', '.join(names)}.")


def _with_overflow(cells: list[str], text: int, width: int, delimiter: str, line: int) -> str:
    """A text typed without quotes spills into more cells. That is clear only in the last column."""
    if text != width - 1 or not delimiter:
        raise InputError(
            f"line {line:,} has {len(cells)} cells, but the header has {width}. "
            f"Put a text that holds {delimiter!r} in double quotes."
        )
    return delimiter.join(cells[text:]).strip()


def _note(reason: str, lines: list[int]) -> str:
    listed = ", ".join(map(str, lines[:5])) + (", …" if len(lines) > 5 else "")
    rows = "1 row" if len(lines) == 1 else f"{len(lines):,} rows"
    return f"skipped {rows} ({listed}): {reason}."
