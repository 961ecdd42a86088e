"""JSON and JSON Lines, as a grid with one row for each record."""

import json
from collections.abc import Iterator
from typing import Any

from visnlp.corpus import columns, limits
from visnlp.corpus.sources import Grid
from visnlp.errors import InputError


def read_json(text: str) -> Grid:
    """One value, or several in a row, which is what JSON Lines is."""
    values = list(_values(text))
    records = _records(values[0]) if len(values) == 1 else values
    limits.check_count(len(records))
    if records and all(isinstance(record, list) for record in records):
        return Grid([(at, [*map(_cell, record)]) for at, record in enumerate(records, 1)])
    flat = [
        dict(_flattened(record if isinstance(record, dict) else {"text": record}))
        for record in records
    ]
    keys = list(dict.fromkeys(key for record in flat for key in record))
    if len(keys) > 1_000:
        raise InputError("its records do not share their keys, so it is not a list of documents.")
    rows = [(at, [record.get(key, "") for key in keys]) for at, record in enumerate(flat, 1)]
    return Grid([(0, keys), *rows], has_header=True)


def _values(text: str) -> Iterator[Any]:
    decoder, at, count = json.JSONDecoder(), 0, 0
    while True:
        while text[at : at + 1].isspace():
            at += 1
        if at == len(text):
            return
        try:
            value, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise InputError(
                f"it is not valid JSON: {error.msg}, on line {error.lineno:,}."
            ) from None
        limits.check_count(count := count + 1)
        yield value


def _records(value: Any) -> list[Any]:
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if isinstance(value.get("text"), str):
        return [value]
    lists = [item for item in value.values() if isinstance(item, list) and item]
    if of_records := [item for item in lists if isinstance(item[0], dict)]:  # {"data": [{...}]}
        return max(of_records, key=len)
    is_texts = len(lists) > 1 and all(isinstance(text, str) for item in lists for text in item)
    if is_texts and len(lists) == len(value) and not columns.names_columns(list(value)):
        return [{"category": key, "text": text} for key, texts in value.items() for text in texts]
    if lists and len({len(item) for item in lists}) == 1 and len(lists) == len(value):  # columns
        return [dict(zip(value, row, strict=True)) for row in zip(*lists, strict=True)]
    if lists:
        return max(lists, key=len)
    if isinstance(value.get("text"), dict):  # columns by row number, as pandas writes them
        found = {key: column for key, column in value.items() if isinstance(column, dict)}
        return [{key: column.get(row) for key, column in found.items()} for row in value["text"]]
    return [  # {"a name": "its text"}, or {"a name": {...}}
        {"name": name, **(item if isinstance(item, dict) else {"text": item})}
        for name, item in value.items()
    ]


def _flattened(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, _cell(value)


def _cell(value: Any) -> str:
    if isinstance(value, list):
        items = [_cell(item) for item in value]
        return ("\n\n" if any(" " in item for item in items) else ", ").join(items)
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)
