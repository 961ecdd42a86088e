"""A ring of terms around a centre, each with a value."""

from dataclasses import dataclass

from visnlp.views.frame import Focus, Subject
from visnlp.views.state import State


@dataclass(frozen=True)
class Spoke:
    term: str
    value: float
    shade: float  # from 0 (white) to the ring's `top` (red)
    subject: Subject


@dataclass(frozen=True)
class Radial:
    centre: str
    note: str
    spokes: list[Spoke]
    top: float
    legend: str
    shows_shade: bool  # values read "2.504 (0.204)"


def spokes_shown(state: State, focus: Focus) -> int:
    """Longer terms leave a smaller ring for their labels."""
    return ((56, 44, 40), (28, 20, 16))[focus.compact][state.settings.ngram - 1]
