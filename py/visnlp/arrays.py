"""Ragged arrays: rows of different lengths, kept as one flat array and the bounds of its rows.

Row `i` is `flat[bounds[i]:bounds[i + 1]]`. Indices are 32-bit throughout, because NumPy in
WebAssembly refuses wider ones in `take`, `repeat` and `bincount`.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


def ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, dtype=np.int32)


def where(mask: Mask) -> Ints:
    return np.flatnonzero(mask).astype(np.int32, copy=False)


def bounds_of(lengths: NDArray[Any]) -> Ints:
    bounds = np.zeros(len(lengths) + 1, dtype=np.int32)
    np.cumsum(lengths, out=bounds[1:])
    return bounds


def owners(bounds: Ints) -> Ints:
    """The row that each item of the flat array is in."""
    return np.repeat(np.arange(len(bounds) - 1, dtype=np.int32), np.diff(bounds))


def gather(bounds: Ints, rows: Ints) -> tuple[Ints, Ints]:
    """The flat positions of the chosen rows, one row after another, and their new bounds."""
    starts = bounds.take(rows)
    lengths = bounds.take(rows + 1) - starts
    new_bounds = bounds_of(lengths)
    positions = np.repeat(starts - new_bounds[:-1], lengths)
    positions += np.arange(new_bounds[-1], dtype=np.int32)
    return positions, new_bounds


def row_sums(values: NDArray[Any], bounds: Ints) -> Ints:
    """The sum of each row of whole numbers or booleans."""
    return np.diff(bounds_of(values).take(bounds))


def row_at(bounds: Ints, position: int) -> int:
    """The row that holds one flat position."""
    return int(np.searchsorted(bounds, np.int32(position), side="right")) - 1


def distinct(keys: NDArray[Any]) -> tuple[NDArray[Any], Ints]:
    """The distinct keys in rising order, and each key's place among them."""
    values, places = np.unique(keys, return_inverse=True)
    return values, places.astype(np.int32, copy=False)
