"""Python counts code points, and the page UTF-16 units. Only here does one become the other."""

import re
import sys
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache


def to_page(text: str, offsets: Sequence[int]) -> list[int]:
    wide = _wide_places(text)
    return [offset + bisect_left(wide, offset) for offset in offsets]


def from_page(text: str, offset: int) -> int:
    wide = _wide_places(text)
    before = bisect_left(range(len(wide)), offset, key=lambda at: wide[at] + at)
    return min(offset - before, len(text))


def _wide_places(text: str) -> Sequence[int]:
    """Where the characters stand that take two units, such as most emoji."""
    # A string that has one takes four bytes a character, so most need no search.
    return _search(text) if sys.getsizeof(text) >= 4 * len(text) else ()


@lru_cache(maxsize=1)
def _search(text: str) -> list[int]:
    return [found.start() for found in re.finditer("[\U00010000-\U0010ffff]", text)]
