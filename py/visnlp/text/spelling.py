"""Spelling correction by the noisy channel: what was meant, given what was typed?

Each explanation of an unknown word gets a score, which is the log10 of how often it would produce
that word in a billion words of text:

    a slip for a known word:   zipf(that word) - cost of the slip
    a real word that we lack:  how much it looks like English, letter by letter

The word changes only if the best slip wins. Jargon and names therefore stay: "numpy" is one key
from "bumpy", but "bumpy" is rare and "numpy" is a likely enough string of letters.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

from visnlp.text.lexicon import ENGLISH, SUGGESTABLE, english

VOWELS = "aeiouy"
SOUND_ALIKE = frozenset("cs sc ck kc sz zs mn nm dt td ct tc st ts gj jg fv vf bp pb".split())
KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
PREFIXES = tuple(
    "anti auto bio co counter cross cyber de geo hyper inter intra macro meta micro mid mis multi "
    "nano neuro non out over post pre pro pseudo re semi sub super tele ultra un under up".split()
)
SUFFIXES = tuple(
    "s es ed d ing er ers r rs ly ness less ful ish y ism isms ist ists able ability ize ise "
    "ized ised izing ising ization isation like ship ware ops".split()
)

# What each kind of slip costs: 2 means that it befalls one use of a word in a hundred.
DOUBLING, SWAP, WRONG_VOWEL, SOUND, NEXT_KEY, WRONG_LETTER = 1.2, 2.0, 2.1, 2.7, 3.2, 4.2
LOST_VOWEL, LOST_LETTER, EXTRA_VOWEL, EXTRA_LETTER = 2.0, 2.4, 2.6, 3.5
AT_FIRST_LETTER = 1.2
ADDED_AT_EDGE = 2.2  # that is how product names are made: "rstudio", "networkx"

NEW_WORD = 7.4  # the Zipf value of "some word that is not in the list"
LEAST_SCORE = -0.6  # long words are all unlikely letter by letter, which must not excuse any slip
BUILT_WORD = 1.9  # the score of a word made of known parts, such as "up" + "skilling"
NAME_MARGIN = 1.2  # a capital at the start of a sentence may be a name's
SHORT_MARGIN = {3: 2.7, 4: 1.6, 5: 0.8}  # by length: short unknown words are often abbreviations


@dataclass(frozen=True)
class Candidate:
    word: str
    zipf: float
    cost: float

    @property
    def score(self) -> float:
        return self.zipf - self.cost


@dataclass(frozen=True)
class Verdict:
    candidates: tuple[Candidate, ...]  # best first
    score_to_beat: float

    @property
    def correction(self) -> str | None:
        if self.candidates and self.candidates[0].score > self.score_to_beat:
            return self.candidates[0].word
        return None


def corrected(word: str) -> str:
    """The word as it was most likely meant, with its capital kept."""
    if not is_doubtful(word):
        return word
    correction = judge(word).correction
    if correction is None:
        return word
    return correction if word.islower() else correction.capitalize()


def is_doubtful(word: str) -> bool:
    """Only plain unknown words are questioned: never SAS, iPhone, cs5, café or a URL."""
    return (
        word.lower() not in english()
        and 3 <= len(word) <= 24
        and word.isascii()
        and word.isalpha()
        and word[1:].islower()
        and any(vowel in word.lower() for vowel in VOWELS)
    )


@lru_cache(maxsize=20_000)
def judge(word: str) -> Verdict:
    lower = word.lower()
    score_to_beat = _score_as_real_word(lower) + (0 if word.islower() else NAME_MARGIN)
    verdict = Verdict(_candidates(_slips(lower)), score_to_beat)
    if verdict.correction is None and len(lower) >= 7:
        twice = (
            (second, cost + more)
            for first, cost in _common_slips(lower)
            for second, more in _common_slips(first)
        )
        known = ((candidate.word, candidate.cost) for candidate in verdict.candidates)
        return Verdict(_candidates(iter((*known, *twice))), score_to_beat)
    return verdict


def _candidates(slips: Iterator[tuple[str, float]]) -> tuple[Candidate, ...]:
    lexicon = english()
    rows = lexicon.rows
    # The cheapest way to each word comes last, so it is the one that the dict keeps.
    costs = dict(sorted((slip for slip in slips if slip[0] in rows), key=lambda slip: -slip[1]))
    found = [
        Candidate(word, lexicon.zipf(word), cost)
        for word, cost in costs.items()
        if lexicon.flags(word) & SUGGESTABLE
    ]
    return tuple(sorted(found, key=lambda candidate: (-candidate.score, candidate.word)))


def _common_slips(word: str) -> Iterator[tuple[str, float]]:
    """Words that give this one by a doubled or undoubled letter, a swap or a wrong vowel."""
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        if letter == head[-1]:
            yield head + tail, DOUBLING
        else:
            yield head + letter + letter + tail, DOUBLING
        if tail:
            yield head + tail[0] + letter + tail[1:], SWAP
        if letter in VOWELS:
            for vowel in VOWELS:
                yield head + vowel + tail, WRONG_VOWEL


def _slips(word: str) -> Iterator[tuple[str, float]]:
    """Known words that give this one by a single slip, with its cost."""
    known = english().rows
    yield from _common_slips(word)
    yield word[1] + word[0] + word[2:], SWAP + AT_FIRST_LETTER
    for at in range(len(word) + 1):
        head, typed, tail = word[:at], word[at : at + 1], word[at + 1 :]
        extra = 0 if at else AT_FIRST_LETTER
        if typed:
            at_edge = 0 if head and (tail or typed == "e") else ADDED_AT_EDGE
            yield head + tail, at_edge + (EXTRA_VOWEL if typed in VOWELS else EXTRA_LETTER)
        for meant in ascii_lowercase:
            if (longer := head + meant + typed + tail) in known:
                yield longer, extra + (LOST_VOWEL if meant in VOWELS else LOST_LETTER)
            if typed and (other := head + meant + tail) in known:
                yield other, extra + _cost_of_typing(typed, meant)


def _cost_of_typing(typed: str, meant: str) -> float:
    if typed in VOWELS and meant in VOWELS:
        return WRONG_VOWEL
    if typed + meant in SOUND_ALIKE:
        return SOUND
    if any(typed + meant in row or meant + typed in row for row in KEY_ROWS):
        return NEXT_KEY
    return WRONG_LETTER


def _score_as_real_word(word: str) -> float:
    codes = [0, 0, *(ord(letter) - 96 for letter in word), 0]
    by_letters = float(english().letter_model[codes[:-2], codes[1:-1], codes[2:]].sum())
    score = max(NEW_WORD + by_letters, BUILT_WORD if _is_built(word) else LEAST_SCORE)
    return score + SHORT_MARGIN.get(len(word), 0)


def _is_built(word: str) -> bool:
    """Whether the word is a known one with a prefix or a suffix, or two common ones joined."""
    lexicon = english()

    def common(part: str, least_zipf: float) -> bool:
        flags = lexicon.flags(part)
        return len(part) >= 4 and bool(flags & ENGLISH) and lexicon.zipf(part) >= least_zipf

    return any(
        (head in PREFIXES and common(tail, 0))
        or (tail in SUFFIXES and common(head, 0) and _joins(head, tail))
        or (tail not in SUFFIXES and common(head, 3.3) and common(tail, 3.3))
        for head, tail in ((word[:at], word[at:]) for at in range(2, len(word)))
    )


def _joins(stem: str, suffix: str) -> bool:
    """Whether English spelling lets the suffix follow unchanged: not "value" + "able"."""
    if suffix in ("d", "r", "rs"):
        return stem[-1] == "e"
    if suffix[0] not in VOWELS:
        return True
    return stem[-1] != "e" and stem + stem[-1] + suffix not in english()
