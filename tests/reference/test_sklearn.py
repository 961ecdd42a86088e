import pickle
import random

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity, euclidean_distances
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import Pipeline
from support import random_corpus, sample, values

from visnlp import InputError, Lab
from visnlp.sklearn import Preprocessor

PEERS = [
    ({}, TfidfVectorizer, {}),
    ({"tf": "log", "min_df": 2}, TfidfVectorizer, {"sublinear_tf": True, "min_df": 2}),
    ({"unit_length": False, "max_df": 0.5}, TfidfVectorizer, {"norm": None, "max_df": 0.5}),
    ({"encoder": "count"}, CountVectorizer, {}),
    ({"encoder": "onehot", "steps": "none"}, CountVectorizer, {"binary": True, "lowercase": False}),
]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("n", [1, 2, 3])
@pytest.mark.parametrize(("settings", "peer", "options"), PEERS)
def test_the_preset_equals_scikit_learn(seed, n, settings, peer, options):
    texts = random_corpus(seed, 12)
    texts += [texts[0][:80] + texts[1], "", "I a"]
    random.Random(seed).shuffle(texts)
    vectorizer = peer(ngram_range=(n, n), **options)
    matrix = vectorizer.fit_transform(texts)
    terms, lab = (
        vectorizer.get_feature_names_out(),
        Lab(texts, preset="scikit-learn", ngram=n, **settings),
    )
    expected = {
        (str(row + 1), terms[column]): value for (row, column), value in matrix.todok().items()
    }
    assert values(lab, "vectors") == pytest.approx(expected, abs=1e-9)

    cosines = np.array([row[2] for row in lab.table("similarity").rows], dtype=float).reshape(
        len(texts), -1
    )
    is_empty = matrix.getnnz(axis=1) == 0
    assert (np.isnan(cosines) == (is_empty | is_empty[:, None])).all()
    assert np.nan_to_num(cosines) == pytest.approx(cosine_similarity(matrix), abs=1e-9)
    lab.update(metric="euclidean")
    squares = (
        np.array([row[2] for row in lab.table("similarity").rows]).reshape(len(texts), -1) ** 2
    )
    assert squares == pytest.approx(euclidean_distances(matrix, squared=True), abs=1e-9)


def test_the_preprocessor_works_in_a_pipeline_under_cross_validation():
    reviews = sample("reviews")
    texts, labels = [review.text for review in reviews], [review.category for review in reviews]
    steps = [
        ("clean", Preprocessor()),
        ("count", CountVectorizer(token_pattern=r"\S+")),
        ("bayes", MultinomialNB()),
    ]
    assert cross_val_score(Pipeline(steps), texts, labels, cv=3).mean() > 0.65
    search = GridSearchCV(
        Pipeline(steps), {"clean__lemmas": ["context", "stem"]}, cv=2, error_score="raise"
    )
    fitted = pickle.loads(pickle.dumps(search.fit(texts, labels)))
    assert list(fitted.predict(["A wonderful, moving film", "A dull, boring mess"])) == [
        "positive",
        "negative",
    ]


def test_the_preprocessor_keeps_its_parameters_and_checks_its_input():
    preprocessor = clone(Preprocessor(steps="stopwords,lowercase", stop_keep=["not"]))
    assert preprocessor.fit_transform(np.array(["It is not C++", ""])) == ["not c++", ""]
    with pytest.raises(InputError, match="lemmas must be one of"):
        Preprocessor(lemmas="magic").fit(["text"])
    with pytest.raises(InputError, match="one column of texts"):
        Preprocessor().transform("one string")
