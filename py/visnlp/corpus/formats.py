"""One reader for each kind of file. Its library is imported when needed, so the page fetches it then."""

import io
import re
import zipfile
from collections.abc import Callable
from dataclasses import replace

from visnlp.corpus import limits
from visnlp.corpus.delimited import is_tab_table, read_delimited
from visnlp.corpus.markup import read_html
from visnlp.corpus.options import ImportOptions
from visnlp.corpus.records import read_json
from visnlp.corpus.sources import Prose, Source
from visnlp.corpus.workbooks import read_workbook
from visnlp.errors import InputError

ENCODINGS = ("utf_8", "utf_16", "cp1252")


SIGNATURES = {
    b"PK\x03\x04": "a workbook, Word file or zip. Give it the ending .xlsx, .docx or .zip",
    b"%PDF-": "a PDF. Give it the ending .pdf",
    b"{\\rtf": "rich text. Save it as plain text or as .docx",
}


def read_source(suffix: str, data: bytes, options: ImportOptions) -> Source:
    if suffix in PACKED:
        if not data:
            raise InputError("it is empty.")
        return PACKED[suffix](data, options)
    for signature, kind in SIGNATURES.items():
        if data.startswith(signature):
            raise InputError(f"despite its name it is {kind}.")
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
        raise InputError("it is a binary file, not text. If it is text, name its encoding.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), encoding


def _text(text: str, options: ImportOptions) -> Source:
    names_a_column = bool(options.text) and "\t" in text[:10_000]
    if options.split == "none" and (names_a_column or is_tab_table(text)):
        return read_delimited(text)
    return Prose(text)


def _markdown(text: str, options: ImportOptions) -> Source:
    from markdown_it import MarkdownIt

    without_front_matter = re.sub(r"\A---\n(?:[\w-]+:.*\n(?:[ -].+\n)*)+---\n", "", text)
    without_footnote_marks = re.sub(r"\[\^[\w-]+\]:?", "", without_front_matter)
    return read_html(MarkdownIt().enable(["table", "strikethrough"]).render(without_footnote_marks))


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
    _check_unpacked(data)
    return read_workbook(data, options.sheet)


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
