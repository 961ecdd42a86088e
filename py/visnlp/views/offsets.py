"""Python counts code points and the page counts UTF-16 units. This is where one becomes the other."""

from collections.abc import Sequence

import numpy as np


def to_page(text: str, offsets: Sequence[int]) -> list[int]:
    if text.isascii() or not offsets:
        return list(offsets)
    points = np.frombuffer(text[: max(offsets)].encode("utf-32-le", "replace"), dtype=np.uint32)
    wide_before = np.searchsorted(np.flatnonzero(points > 0xFFFF), offsets)
    return [offset + int(extra) for offset, extra in zip(offsets, wide_before, strict=True)]


def from_page(text: str, offset: int) -> int:
    if text.isascii():
        return min(offset, len(text))
    units = text[:offset].encode("utf-16-le", "replace")[: 2 * offset]
    return len(units.decode("utf-16-le", "ignore"))
