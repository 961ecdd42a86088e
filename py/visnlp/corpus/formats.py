"""One reader for each kind of file. Its library is imported when needed, so the page fetches it then."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from visnlp.corpus import limits
from visnlp.corpus.delimited import is_tab_table, read_delimited
from visnlp.corpus.markup import read_html
from visnlp.corpus.options import ImportOptions
from visnlp.corpus.records import read_json
from visnlp.corpus.sources import Grid, Prose, Row, Source
from visnlp.errors import InputError

ENCODINGS = ("utf_8", "utf_16", "cp1252")


def read_source(suffix: str, data: bytes, options: ImportOptions) -> Source:
    if suffix in PACKED:
        if not data:
            raise InputError("it is empty.")
        return PACKED[suffix](data, options)
    text, encoding = decode(data, options.encoding)
    return replace(PLAIN[suffix](text, options), encoding=encoding)


def decode(data: bytes, encoding: str) -> tuple[str, str]:
    from charset_normalizer import from_bytes

    if encoding:
        try:
            text = data.decode(encoding)
        except LookupError:
            raise InputError(f"there is no encoding called {encoding!r}.") from None
        except UnicodeError:
            raise InputError(f"it is not in the encoding {encoding}.") from None
    elif match := from_bytes(data, cp_isolation=list(ENCODINGS), threshold=100).best():
        text, encoding = str(match), match.encoding
    else:
        raise InputError("it is not text in UTF-8, UTF-16 or Windows-1252. Name its encoding.")
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", text[:10_000])) > 2:
        raise InputError("it is a binary file, not text.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), encoding


def _text(text: str, options: ImportOptions) -> Source:
    names_a_column = bool(options.text) and "\t" in text[:10_000]
    if options.split == "none" and (names_a_column or is_tab_table(text)):
        return read_delimited(text)
    return Prose(text)


def _markdown(text: str, options: ImportOptions) -> Source:
    from markdown_it import MarkdownIt

    without_front_matter = re.sub(r"\A---\n(?:[\w-]+:.*\n(?:[ -].+\n)*)+---\n", "", text)
    return read_html(MarkdownIt().enable(["table", "strikethrough"]).render(without_front_matter))


def _docx(data: bytes, options: ImportOptions) -> Source:
    import mammoth

    _check_unpacked(data)
    return read_html(
        mammoth.convert_to_html(io.BytesIO(data), convert_image=lambda image: []).value
    )


def _pdf(data: bytes, options: ImportOptions) -> Source:
    import logging

    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports each repair that it makes
    reader, pages, size = PdfReader(io.BytesIO(data)), [], 0
    if reader.is_encrypted and not reader.decrypt(""):
        raise InputError("it is locked with a password.")
    for page in reader.pages:
        pages.append(page.extract_text().strip())
        limits.check_size(size := size + len(pages[-1]))
    if not size:
        raise InputError("it has no text, only pictures: it may be a scan. Run OCR on it first.")
    return Prose(re.sub(r"[ \t]+\n", "\n", "\n".join(pages)))


def _xlsx(data: bytes, options: ImportOptions) -> Source:
    from openpyxl import load_workbook

    _check_unpacked(data)
    with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which we never read
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = {sheet.title: sheet for sheet in book.worksheets}
        if options.sheet and options.sheet not in sheets:
            raise InputError(
                f"it has no sheet {options.sheet!r}. Its sheets are: {', '.join(sheets)}."
            )
        visible = [name for name, sheet in sheets.items() if sheet.sheet_state == "visible"]
        # A cover or notes sheet often comes first, so take the one with the most rows of text.
        name = options.sheet or max(visible or sheets, key=lambda name: _fullness(sheets[name]))
        return Grid(_sheet_rows(sheets[name], None), sheet=name, sheets=list(sheets))


def _fullness(sheet: Any) -> int:
    return sum(
        min(len(cell), 200) + 5 for _, cells in _sheet_rows(sheet, 200) for cell in cells if cell
    )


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


def _check_unpacked(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(item.file_size for item in archive.infolist() if item.filename.endswith(".xml"))
    limits.check_size(size, limits.MOST_PACKED, "content when unpacked")


PLAIN: dict[str, Callable[[str, ImportOptions], Source]] = {
    **dict.fromkeys((".txt", ".text", ""), _text),
    **dict.fromkeys((".md", ".markdown"), _markdown),
    **dict.fromkeys((".html", ".htm"), lambda text, _: read_html(text)),
    **dict.fromkeys((".csv", ".tsv"), lambda text, _: read_delimited(text)),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), lambda text, _: read_json(text)),
}
PACKED: dict[str, Callable[[bytes, ImportOptions], Source]] = {
    ".xlsx": _xlsx,
    ".docx": _docx,
    ".pdf": _pdf,
}
