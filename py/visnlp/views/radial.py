"""A ring of terms around a centre, each with a value."""

from dataclasses import dataclass

from visnlp.views.frame import Focus, Subject
from visnlp.views.state import State


@dataclass(frozen=True)
class Spoke:
    term: str
    value: float
    scaled: float | None  # in a vector of length 1, so that it reads "2.504 (0.204)"
    subject: Subject


@dataclass(frozen=True)
class Radial:
    centre: str
    note: str
    spokes: list[Spoke]
    top: float  # the value that is reddest
    legend: str


def spokes_shown(state: State, focus: Focus) -> int:
    """Longer terms leave a smaller ring for their labels."""
    return ((56, 44, 40), (28, 20, 16))[focus.compact][state.settings.ngram - 1]
