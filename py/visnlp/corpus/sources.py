"""What a file holds, once its format is out of the way: running text, or a grid of cells."""

from dataclasses import dataclass, field

Row = tuple[int, list[str]]  # its line or row number in the file, and its cells


@dataclass(frozen=True)
class Prose:
    text: str
    headings: list[tuple[int, int]] = field(default_factory=list)  # offset and level, if marked up
    encoding: str = ""


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    delimiter: str = ""
    has_header: bool = False  # known for certain, as with JSON's keys
    encoding: str = ""
    sheet: str = ""
    sheets: list[str] = field(default_factory=list)


Source = Prose | Grid
