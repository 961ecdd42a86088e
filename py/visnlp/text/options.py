"""The settings that shape the text, grouped by how much work a change of each undoes."""

from dataclasses import dataclass

from visnlp.settings import Settings
from visnlp.text.stopwords import STOP_WORDS
from visnlp.text.tokenizer import normalised


@dataclass(frozen=True)
class Reading:
    """How sentences become spelt and tagged words."""

    like_sklearn: bool
    protected: frozenset[str]
    spelling: bool
    refused: frozenset[str]
    tagging: bool


@dataclass(frozen=True)
class Cleaning:
    """How each such word becomes tokens."""

    like_sklearn: bool
    protected: frozenset[str]
    steps: frozenset[str]
    lemmas: str
    stop_words: frozenset[str]
    own_stop_words: frozenset[str]


def options_of(settings: Settings) -> tuple[Reading, Cleaning]:
    like_sklearn = settings.tokenizer == "scikit-learn"
    steps = frozenset(settings.steps) - {"duplicates"}
    protected = _lowered(settings.protected)
    spelling = "spelling" in steps
    tagging = not like_sklearn or bool(steps & {"contractions", "lemmas"})
    own = _lowered(settings.stop_add)
    stop_words = (STOP_WORDS - _lowered(settings.stop_keep)) | own
    return (
        Reading(like_sklearn, protected, spelling, _lowered(settings.refused), tagging),
        Cleaning(like_sklearn, protected, steps, settings.lemmas, stop_words, own),
    )


def _lowered(words: tuple[str, ...]) -> frozenset[str]:
    return frozenset(normalised(word).lower() for word in words)
