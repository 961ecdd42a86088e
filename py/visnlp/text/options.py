"""The settings that shape the text, grouped by how much work a change of each undoes."""

from collections.abc import Iterable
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
    # A stop word is one word, so spaces separate them as well as commas do.
    own, kept = (
        _lowered(" ".join(words).split()) for words in (settings.stop_add, settings.stop_keep)
    )
    stop_words = STOP_WORDS - kept
    return (
        Reading(like_sklearn, protected, spelling, _lowered(settings.refused), tagging),
        Cleaning(like_sklearn, protected, steps, settings.lemmas, stop_words, own),
    )


def _lowered(words: Iterable[str]) -> frozenset[str]:
    return frozenset(normalised(word).lower() for word in words)
