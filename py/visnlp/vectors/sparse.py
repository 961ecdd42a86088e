"""A documents x terms matrix that stores only the terms that each document holds."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from visnlp.arrays import Floats, Ints, gather, owners


@dataclass(frozen=True)
class Sparse:
    """Compressed sparse rows. Within a row the columns rise."""

    bounds: Ints
    columns: Ints
    values: Floats
    width: int

    @property
    def height(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def rows(self) -> Ints:
        return owners(self.bounds)

    @cached_property
    def squared_lengths(self) -> Floats:
        return self.row_sums(self.values * self.values)

    def with_values(self, values: Floats) -> "Sparse":
        return replace(self, values=values)

    def row_sums(self, values: Floats) -> Floats:
        return np.bincount(self.rows, values, self.height).astype(np.float64, copy=False)

    def column_sums(self, values: Floats) -> Floats:
        return np.bincount(self.columns, values, self.width).astype(np.float64, copy=False)

    def row(self, row: int) -> tuple[Ints, Floats]:
        span = slice(self.bounds[row], self.bounds[row + 1])
        return self.columns[span], self.values[span]

    def dense_row(self, row: int) -> Floats:
        dense = np.zeros(self.width)
        columns, values = self.row(row)
        dense[columns] = values
        return dense

    def at(self, row: int, column: int) -> float:
        columns, values = self.row(row)
        return float(values[columns == column].sum())

    def take(self, rows: Ints) -> "Sparse":
        positions, bounds = gather(self.bounds, rows)
        return Sparse(bounds, self.columns.take(positions), self.values.take(positions), self.width)

    def window(self, rows: Ints, columns: Ints) -> Floats:
        """The chosen rows and columns as an ordinary array."""
        part = self.take(rows)
        places = np.full(self.width, len(columns), dtype=np.int32)  # the rest go to a spare column
        places[columns] = np.arange(len(columns))
        dense = np.zeros((len(rows), len(columns) + 1))
        dense[part.rows, places.take(part.columns)] = part.values
        return dense[:, :-1]
