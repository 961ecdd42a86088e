"""Part-of-speech tags (Penn Treebank), from a linear model that runs on arrays.

Every feature depends on one word alone, so each distinct word gets five tables of scores, once:
what it says of the tag two words before it, one before, its own, one after and two after. A
token's score is then five look-ups. A second pass adds what the neighbours' first guesses say.
tools/train_tagger.py fits the weights.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from visnlp.arrays import Ints, owners, where
from visnlp.text.lexicon import DATA, english

OFFSETS = (0, -1, 1, -2, 2)  # where the word that speaks stands, from the word being tagged
GUESS_PAIRS = ((-1, 1), (-2, -1), (1, 2), (-1, 0), (0, 1))  # the second pass's features
FEATURE_KINDS = ("word", "class", "shape", "suffix2", "suffix3", "suffix4")
EDGE = "\n"  # stands before and after each sentence, and is never a token
SURE_MARGIN = 120  # a word whose own score leads by this much needs no context
BLOCK = 16_384  # tokens scored at a time, which bounds the memory

Scores = NDArray[np.int16]


@dataclass(frozen=True)
class Tagger:
    tags: tuple[str, ...]
    rows: tuple[dict[str, int], ...]  # for each kind of feature: its value -> a row of weights
    weights: NDArray[np.int8]  # offset x row x tag; row 0 is an unseen feature, all zeros
    pair_weights: Scores  # pair of offsets x pair of guesses x tag

    def tag(self, types: Sequence[str], tokens: Ints, bounds: Ints) -> Ints:
        """The tag of each token, as an index into `tags`.

        `tokens` index into `types`, and `bounds` cut them into sentences.
        """
        tables = self._score_tables([*types, EDGE])
        padded, places = pad(tokens, bounds, edge=len(types))
        best, sure = _best_and_sure(tables[0])
        best[-1], sure[-1] = len(self.tags), True
        guesses = best.take(padded)
        unsure = where(~sure.take(padded))
        final = guesses.copy()
        for start in range(0, len(unsure), BLOCK):
            # A block's last tokens need first guesses for the two after them.
            block = unsure[start : start + BLOCK + 2]
            scores = tables[0].take(padded.take(block), axis=0)
            for table, offset in zip(tables[1:], OFFSETS[1:], strict=True):
                scores += table.take(padded.take(block + offset), axis=0)
            guesses[block] = scores.argmax(axis=1)
            block, scores = block[:BLOCK], scores[:BLOCK]
            pairs = guess_pairs(guesses, block, len(self.tags))
            for table, pair in zip(self.pair_weights, pairs, strict=True):
                scores += table.take(pair, axis=0)
            final[block] = scores.argmax(axis=1)
        return final.take(places)

    def _score_tables(self, types: Sequence[str]) -> list[Scores]:
        columns = [
            np.array([rows.get(value, 0) for value in values], dtype=np.int32)
            for rows, values in zip(self.rows, features(types), strict=True)
        ]
        tables = []
        for weights, offset in zip(self.weights, OFFSETS, strict=True):
            table = np.zeros((len(types), len(self.tags)), dtype=np.int16)
            for column in columns[: kinds_heard(offset)]:
                table += weights.take(column, axis=0)
            tables.append(table)
        return tables


def features(words: Sequence[str]) -> list[list[str]]:
    """One column for each of FEATURE_KINDS."""
    lowers = [word.lower() for word in words]
    shapes = [_shape(word) for word in words]
    word_class = english().word_class
    return [
        lowers,
        [f"{word_class(lower)}{shape}" for lower, shape in zip(lowers, shapes, strict=True)],
        shapes,
        *([lower[-length:] for lower in lowers] for length in (2, 3, 4)),
    ]


def kinds_heard(offset: int) -> int:
    """How many of FEATURE_KINDS count from this far away."""
    return (6, 4, 3)[abs(offset)]


def pad(tokens: Ints, bounds: Ints, edge: int) -> tuple[Ints, Ints]:
    """The tokens with two edges around each sentence, and where each token now stands."""
    places = np.arange(len(tokens), dtype=np.int32) + 2 * (owners(bounds) + 1)
    padded = np.full(len(tokens) + 2 * len(bounds), edge, dtype=np.int32)
    padded[places] = tokens
    return padded, places


def guess_pairs(guesses: Ints, places: Ints, tag_count: int) -> list[Ints]:
    return [
        guesses.take(places + first) * (tag_count + 1) + guesses.take(places + second)
        for first, second in GUESS_PAIRS
    ]


def _shape(word: str) -> str:
    if word.isalpha():
        if word.islower():
            return "x"
        return "Xx" if word[1:].islower() else "X" if word.isupper() else "xX"
    kinds = (
        "d" if c.isdigit() else "X" if c.isupper() else "x" if c.isalpha() else c for c in word
    )
    return re.sub(r"(.)\1+", r"\1", "".join(kinds))[:5]


def _best_and_sure(scores: Scores) -> tuple[Ints, NDArray[np.bool_]]:
    best = scores.argmax(axis=1).astype(np.int32)
    top = scores[np.arange(len(scores)), best]
    return best, np.count_nonzero(scores > (top - SURE_MARGIN)[:, None], axis=1) == 1


@cache
def english_tagger() -> Tagger:
    with np.load(DATA / "tagger.npz") as pack:
        rows, first = [], 1
        for kind in FEATURE_KINDS:
            values = pack[kind].tobytes().decode().split("\t")
            rows.append(dict(zip(values, range(first, first + len(values)), strict=True)))
            first += len(values)
        tags = tuple(pack["tags"].tobytes().decode().split("\t"))
        return Tagger(tags, tuple(rows), pack["weights"], pack["pairs"].astype(np.int16))
