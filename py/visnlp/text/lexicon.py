"""What VisNLP knows of English words. tools/build_lexicon.py derives the data."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

DATA = Path(__file__).parent / "data"

# A word's flags. The first four mark a base form in WordNet.
NOUN, VERB, ADJECTIVE, ADVERB = 1, 2, 4, 8
ENGLISH = 16  # in a dictionary, in lower case
SUGGESTABLE = 32  # common enough to be offered as a correction
FOREIGN = 64  # far more common in another language
NAME = 128  # in a dictionary, with a capital


@dataclass(frozen=True)
class Lexicon:
    """Lower-case words. Row 0 of each column stands for every unknown word."""

    rows: dict[str, int]
    flag_column: bytes
    zipf_column: bytes  # in hundredths, divided by four to fit a byte
    class_column: list[int]
    letter_model: NDArray[np.float32]  # log10 P(letter | the two before it); 0 is a word's edge
    irregular: dict[tuple[str, int], str]  # ("mice", NOUN) -> "mouse"

    def __contains__(self, word: str) -> bool:
        return word in self.rows

    def flags(self, word: str) -> int:
        return self.flag_column[self.rows.get(word, 0)]

    def zipf(self, word: str) -> float:
        """log10 of the word's uses in a billion words: about 7.7 for "the", 2 for a rare word."""
        return self.zipf_column[self.rows.get(word, 0)] * 0.04

    def word_class(self, word: str) -> int:
        """Words share a class when they can be the same parts of speech."""
        return self.class_column[self.rows.get(word, 0)]


@cache
def english() -> Lexicon:
    with np.load(DATA / "lexicon.npz") as pack:
        words = pack["words"].tobytes().decode().split("\n")
        irregular = (line.split() for line in pack["irregular"].tobytes().decode().split("\n"))
        return Lexicon(
            rows=dict(zip(words, range(1, len(words) + 1), strict=True)),
            flag_column=pack["flags"].tobytes(),
            zipf_column=pack["zipf"].tobytes(),
            class_column=pack["classes"].tolist(),
            letter_model=pack["letters"].astype(np.float32),
            irregular={(form, int(part)): base for form, part, base in irregular},
        )


@cache
def american_spellings() -> dict[str, str]:
    """From "colour" to "color"."""
    with np.load(DATA / "lexicon.npz") as pack:
        words = pack["american"].tobytes().decode().split()
    return dict(zip(words[::2], words[1::2], strict=True))
