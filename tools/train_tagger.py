"""Train the part-of-speech tagger. For maintainers: the weights are committed.

    python -m tools.train_tagger en_ewt-ud-train.conllu.gz

Both passes are multinomial logistic regressions, fitted by Adagrad from a fixed seed. The second
learns from first guesses made by models that had not seen those sentences, as at run time.
"""

import argparse
import gzip
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from visnlp.arrays import Ints, bounds_of, ints, owners
from visnlp.text import tagger
from visnlp.text.lexicon import DATA, NOUN, VERB, english

Sentence = list[tuple[str, str]]
Weights = NDArray[np.float32]

SCALE = 16  # weights are stored as bytes, in sixteenths
FOLDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path)
    random = np.random.default_rng(0)
    written = read_conllu(parser.parse_args().treebank)
    origins, sentences = zip(
        *with_other_cases(written, random), *with_activities(written, random), strict=True
    )

    tags = sorted({tag for sentence in written for _, tag in sentence})
    gold = ints(tags.index(tag) for sentence in sentences for _, tag in sentence)
    types = {word: None for sentence in sentences for word, _ in sentence}
    ids = {word: index for index, word in enumerate([*types, tagger.EDGE])}
    bounds = bounds_of(ints(map(len, sentences)))
    tokens = ints(ids[word] for sentence in sentences for word, _ in sentence)
    padded, places = tagger.pad(tokens, bounds, edge=ids[tagger.EDGE])

    values = common_features(written)
    type_rows, size = feature_rows(list(ids), values)
    active = np.column_stack(
        [
            slot * size + column[padded[places + offset]]
            for slot, offset in enumerate(tagger.OFFSETS)
            for column in type_rows[: tagger.kinds_heard(offset)]
        ]
    ).astype(np.int32)
    shape = (len(tagger.OFFSETS) * size, len(tags))

    # Neighbouring sentences share rare words, so folds are runs of sentences.
    fold = (np.array(origins) // 300 % FOLDS)[owners(bounds)]
    unseen = np.zeros((len(gold), len(tags)), dtype=np.float32)
    for held_out in (fold == number for number in range(FOLDS)):
        weights = fit(active[~held_out], gold[~held_out], shape, random, unused=size)
        unseen[held_out] = design(active[held_out], shape[0]) @ weights
    guesses = np.full(len(padded), len(tags), dtype=np.int32)
    guesses[places] = unseen.argmax(axis=1)
    print(f"first pass, held out: {(guesses[places] == gold).mean():.2%}")

    pair_size = (len(tags) + 1) ** 2
    pairs = tagger.guess_pairs(guesses, places, len(tags))
    pair_active = np.column_stack([slot * pair_size + pair for slot, pair in enumerate(pairs)])
    pair_shape = (len(pairs) * pair_size, len(tags))
    second = fit(pair_active, gold, pair_shape, random, base=unseen, epochs=2, rate=0.06)
    first = fit(active, gold, shape, random, unused=size)
    np.savez_compressed(
        DATA / "tagger.npz",
        tags=packed(tags),
        weights=quantised(first).reshape(len(tagger.OFFSETS), size, len(tags)),
        pairs=quantised(second).reshape(len(pairs), pair_size, len(tags)),
        allow_pickle=False,
        **{kind: packed(kept) for kind, kept in zip(tagger.FEATURE_KINDS, values, strict=True)},
    )


def read_conllu(path: Path) -> list[Sentence]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    blocks = (block.splitlines() for block in data.decode().replace("’", "'").split("\n\n"))
    rows = ([line.split("\t") for line in block] for block in blocks if block)
    return [[(row[1], penn(row[4])) for row in block if row[0].isdigit()] for block in rows]


def penn(tag: str) -> str:
    """The web treebank's extra tags, as the Penn Treebank would have them."""
    return {"HYPH": ":", "NFP": "SYM", "ADD": "NN", "GW": "NN", "AFX": "JJ", "XX": "NN"}.get(
        tag, tag
    )


def with_other_cases(
    sentences: list[Sentence], random: np.random.Generator
) -> list[tuple[int, Sentence]]:
    """Add copies as learners type: all in lower case, as a headline, or with no full stop."""
    copies = list(enumerate(sentences))
    for number, sentence in enumerate(sentences):
        draw = random.random()
        bare = sentence[:-1] if sentence[-1][1] == "." and len(sentence) > 1 else sentence
        if draw < 0.12:
            copies.append((number, [(word.lower(), tag) for word, tag in bare]))
        elif draw < 0.2 and len(sentence) < 20:
            copies.append((number, [(word[0].upper() + word[1:], tag) for word, tag in bare]))
        elif draw < 0.5:
            # Fragments, as in lists and notes: start at a verb or noun, with a capital.
            starts = [at for at, (_, tag) in enumerate(bare) if tag in ("VBG", "VB", "JJ", "NN")]
            if starts:
                (word, tag), *rest = bare[random.choice(starts) :][:6]
                copies.append((number, [(word[0].upper() + word[1:], tag), *rest]))
    return copies


def with_activities(
    sentences: list[Sentence], random: np.random.Generator
) -> list[tuple[int, Sentence]]:
    """Copies in which a compound noun ends in "-ing", as technical text has far more than the treebank."""
    words = english()
    activities = [
        word
        for word in words.rows
        if word.endswith("ing")
        and words.flags(word) & (NOUN | VERB) == NOUN
        and words.zipf(word) >= 4
    ]
    return [
        (number, [*before[-3:], (str(random.choice(activities)), "NN"), *sentence[at + 1 : at + 4]])
        for number, sentence in enumerate(sentences)
        for at in range(2, len(sentence))
        if (before := sentence[:at])[-1][1] == sentence[at][1] == "NN" and before[-2][1] != "DT"
    ]


def common_features(sentences: list[Sentence]) -> list[list[str]]:
    """For each kind of feature, the values seen often enough to learn from."""
    words = [word for sentence in sentences for word, _ in sentence] + [tagger.EDGE] * 100
    titles = [word.title() for word in words[::20]]
    least = {"word": 3, "suffix3": 5, "suffix4": 12}
    return [
        sorted(value for value, count in Counter(column).items() if count >= least.get(kind, 2))
        for kind, column in zip(tagger.FEATURE_KINDS, tagger.features(words + titles), strict=True)
    ]


def feature_rows(types: list[str], values: list[list[str]]) -> tuple[list[Ints], int]:
    columns, size = [], 1
    for kept, column in zip(values, tagger.features(types), strict=True):
        rows = {value: row for row, value in enumerate(kept, size)}
        columns.append(ints(rows.get(value, 0) for value in column))
        size += len(kept)
    return columns, size


def design(active: Ints, size: int, values: Weights | None = None) -> sparse.csr_array:
    count, width = active.shape
    data = np.ones(active.size, dtype=np.float32) if values is None else values.ravel()
    return sparse.csr_array((data, active.ravel(), np.arange(count + 1) * width), (count, size))


def fit(
    active: Ints,
    gold: Ints,
    shape: tuple[int, int],
    random: np.random.Generator,
    *,
    unused: int | None = None,
    base: Weights | None = None,
    epochs: int = 8,
    rate: float = 0.25,
) -> Weights:
    """Every `unused`-th row is the unseen feature, which stays zero."""
    weights = np.zeros(shape, dtype=np.float32)
    squares = np.full(shape, 0.3, dtype=np.float32)
    for _ in range(epochs):
        for batch in np.array_split(random.permutation(len(gold)), len(gold) // 400):
            rows, local = np.unique(active[batch], return_inverse=True)
            # Dropping features at random makes each of them useful alone, as for a new word.
            kept = random.random(active[batch].shape) > (0.15 if unused else 0)
            if unused:
                kept &= active[batch] % unused != 0
            inputs = design(
                local.reshape(len(batch), -1).astype(np.int32), len(rows), kept.astype(np.float32)
            )
            scores = inputs @ weights[rows] + (0 if base is None else base[batch])
            errors = np.exp(scores - scores.max(axis=1, keepdims=True))
            errors /= errors.sum(axis=1, keepdims=True)
            errors[np.arange(len(batch)), gold[batch]] -= 1
            gradient = inputs.T @ errors
            squares[rows] += gradient**2
            weights[rows] -= rate * gradient / np.sqrt(squares[rows])
    return weights


def quantised(weights: Weights) -> NDArray[np.int8]:
    """Small weights become zeros, which cost almost nothing once compressed."""
    steps = np.round(weights * SCALE).clip(-127, 127)
    return np.where(abs(steps) < 2, 0, steps).astype(np.int8)


def packed(values: list[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\t".join(values).encode(), dtype=np.uint8)


if __name__ == "__main__":
    main()
