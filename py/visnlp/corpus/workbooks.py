"""One sheet of an Excel workbook, as a grid."""

import datetime
import io
import re
import warnings
from typing import Any

from visnlp.corpus import limits
from visnlp.corpus.sources import Grid, Row
from visnlp.errors import InputError


def read_workbook(data: bytes, wanted: str) -> Grid:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which we never read
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = {sheet.title: sheet for sheet in book.worksheets}
        if wanted and wanted not in sheets:
            raise InputError(f"it has no sheet {wanted!r}. Its sheets are: {', '.join(sheets)}.")
        visible = [name for name, sheet in sheets.items() if sheet.sheet_state == "visible"]
        # A cover or notes sheet often comes first, so take the one with the most text.
        name = wanted or max(visible or sheets, key=lambda name: _fullness(sheets[name]))
        rows = _filled_down(sheets[name], _sheet_rows(sheets[name], None))
        return Grid(rows, sheet=name, sheets=list(sheets))


def _fullness(sheet: Any) -> tuple[int, int]:
    cells = [cell for _, cells in _sheet_rows(sheet, 200) for cell in cells if cell]
    return sum(min(len(cell), 100) for cell in cells if len(cell.split()) >= 3), len(cells)


def _filled_down(sheet: Any, rows: list[Row]) -> list[Row]:
    """A cell merged over several rows holds its value in the first alone, but means it for all."""
    from openpyxl.utils import range_boundaries

    with sheet._get_source() as source:  # openpyxl lists merged cells only if it loads every cell
        ranges = re.findall(rb'mergeCell ref="(\w+:\w+)"', source.read())
    by_number = dict(rows)
    for column, top, _, bottom in (range_boundaries(found.decode()) for found in ranges):
        if top in by_number and column <= len(by_number[top]):
            for number in range(top + 1, min(bottom, rows[-1][0]) + 1):
                if number in by_number:
                    by_number[number][column - 1] = by_number[top][column - 1]
    return rows


def _sheet_rows(sheet: Any, most: int | None) -> list[Row]:
    sheet.reset_dimensions()  # some programs write the wrong size
    rows, size = [], 0
    for number, values in enumerate(sheet.iter_rows(max_row=most, values_only=True), 1):
        if any(cells := [_cell_text(value) for value in values]):
            rows.append((number, cells))
            limits.check_count(len(rows) - 50)
            limits.check_size(size := size + sum(map(len, cells)))
    width = max((len(cells) for _, cells in rows), default=0)
    return [(number, cells + [""] * (width - len(cells))) for number, cells in rows]


def _cell_text(value: object) -> str:
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).replace("_x000D_", "")
