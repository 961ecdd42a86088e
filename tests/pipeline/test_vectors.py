import math
from collections import Counter

import numpy as np
import pytest
from support import random_corpus, values

from visnlp import InputError, Lab
from visnlp.vectors.clustering import cluster_order

TEXTS = ["red red red blue", "red green", "black"]


def lab(**settings):
    return Lab(TEXTS, steps="none", **settings)


@pytest.mark.parametrize(
    ("settings", "red"),
    [
        ({}, 3 * (math.log(4 / 3) + 1)),
        ({"idf": "ln"}, 3 * math.log(3 / 2)),
        ({"idf": "ln1p"}, 3 * math.log(1 + 3 / 2)),
        ({"tf": "relative", "idf": "ln"}, 3 / 4 * math.log(3 / 2)),
        ({"tf": "log", "idf": "ln"}, (1 + math.log(3)) * math.log(3 / 2)),
        ({"tf": "log10", "idf": "log10"}, (1 + math.log10(3)) * math.log10(3 / 2)),
        ({"encoder": "onehot"}, 1),
        ({"encoder": "probability"}, 3 / 4),
        ({"encoder": "count", "unit_length": True}, 3 / math.sqrt(10)),
    ],
)
def test_weights(settings, red):
    assert values(lab(**settings), "vectors")["1", "red"] == pytest.approx(red, abs=1e-12)


@pytest.mark.parametrize(
    ("metric", "value"),
    [("cosine", 3 / math.sqrt(10 * 2)), ("euclidean", math.sqrt(4 + 1 + 1)), ("jaccard", 1 / 3)],
)
def test_metrics(metric, value):
    found = values(lab(encoder="count", metric=metric), "similarity")
    assert found["1", "2"] == pytest.approx(value, abs=1e-12)


@pytest.mark.parametrize(
    ("settings", "terms"),
    [
        ({"min_df": 2}, ["red"]),
        ({"max_df": 1}, ["black", "blue", "green"]),
        ({"max_df": "50%"}, ["black", "blue", "green"]),
        ({"max_df": 1.0}, ["black", "blue", "green", "red"]),
        ({"terms": "blue, red, absent"}, ["blue", "red"]),
        ({"ngram": 2, "terms": ["red blue"]}, ["red blue"]),
    ],
)
def test_limits(settings, terms):
    assert [term for term, _ in lab(**settings).table("vocabulary").rows] == terms


def test_one_document_and_all_documents_are_not_confused_in_the_cache():
    found = lab(max_df=1.0)
    assert len(found.table("vocabulary").rows) == 4
    found.update(max_df=1)
    assert len(found.table("vocabulary").rows) == 3


def test_ngrams_stop_at_a_sentence_end_unless_asked():
    text = ["Red fox. Blue hen"]
    assert [row[2] for row in Lab(text, ngram=2).table("ngrams").rows] == ["red fox", "blue hen"]
    assert len(Lab(text, ngram=2, across_sentences=True).table("ngrams").rows) == 3


def test_categories_change_the_number_of_documents():
    documents = [
        {"text": text, "category": label} for text, label in zip(TEXTS, "aab", strict=True)
    ]
    assert values(Lab(documents, categories="a"), "vectors")["1", "red"] == 3  # its IDF is now 1
    with pytest.raises(
        InputError, match=r"No document has the category 'c'\. The categories: a, b"
    ):
        Lab(documents, categories="c")


def test_an_empty_document_has_no_cosine():
    found = values(Lab(["cat", "", "the of"]), "similarity")
    assert found["1", "1"] == 1
    assert found["1", "2"] is found["3", "3"] is None


def test_proportional_documents_are_no_distance_apart():
    texts = ["ant bee bee cow", "ant bee bee cow " * 7, "dog ant"]
    assert values(Lab(texts, unit_length=True, metric="euclidean"), "similarity")["1", "2"] < 1e-15


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("n", [1, 2, 3])
def test_counts_equal_a_plain_count(seed, n):
    found = Lab(random_corpus(seed), encoder="count", ngram=n)
    expected = Counter(
        (str(number), " ".join(tokens[at : at + n]))
        for number, document in enumerate(found.tokens(), 1)
        for tokens in document
        for at in range(len(tokens) - n + 1)
    )
    assert values(found, "vectors") == expected
    terms = [term for term, _ in found.table("vocabulary").rows]
    assert terms == sorted(terms)


@pytest.mark.parametrize("seed", range(8))
def test_each_terms_probabilities_sum_to_one(seed):
    sums = Counter()
    for (_, term), value in values(
        Lab(random_corpus(seed), encoder="probability"), "vectors"
    ).items():
        sums[term] += value
    assert list(sums.values()) == pytest.approx([1] * len(sums))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("metric", ["cosine", "euclidean", "jaccard"])
def test_metrics_are_symmetric(seed, metric):
    found = values(Lab(random_corpus(seed), metric=metric), "similarity")
    assert found == pytest.approx({(b, a): value for (a, b), value in found.items()})


def test_clusters_end_up_side_by_side():
    points = np.array([0, 10, 1, 11, 0.5, 30])
    order = cluster_order(abs(points[:, None] - points))
    assert [set(order[:3]), set(order[3:5])] == [{0, 2, 4}, {1, 3}]
