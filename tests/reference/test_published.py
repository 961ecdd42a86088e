"""Figures that others have published, from ../shared/data."""

import csv
import json

import pytest
from support import sentences, shared, values

from visnlp import Lab, read


def rows(name):
    with shared(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("encoder", ["onehot", "tfidf", "probability"])
@pytest.mark.parametrize("ngram", ["1", "2", "3"])
def test_the_papers_vectors_and_matrices(ngram, encoder):
    lab = Lab(
        read(shared("paper/cleaned.csv")),
        preset="paper",
        steps="none",
        ngram=ngram,
        encoder=encoder,
    )

    def published(name, keys, column):
        chosen = (row for row in rows(name) if (row["ngram"], row["encoder"]) == (ngram, encoder))
        return pytest.approx(
            {tuple(row[key] for key in keys): float(row[column]) for row in chosen}, abs=0.004
        )

    for metric in ("cosine", "euclidean"):
        lab.update(metric=metric)
        assert values(lab, "similarity") == published(
            "paper/similarity.csv", ("document_a", "document_b"), metric
        )
    scaled = "value" if encoder == "probability" else "unit_length_value"
    assert values(lab, "vectors") == published("paper/vectors.csv", ("document", "term"), scaled)
    lab.update(unit_length=False)
    assert values(lab, "vectors") == published("paper/vectors.csv", ("document", "term"), "value")


def test_the_papers_cleaned_sentences_bar_its_two_mistakes():
    mended = {"modelling": "modeling", "analytic": "analytics"}
    expected = [
        [
            [mended.get(word, word) for word in sentence.split()]
            for sentence in row["text"].split("\n\n")
        ]
        for row in rows("paper/cleaned.csv")
    ]
    assert Lab(read(shared("paper/adverts.csv")), preset="paper").tokens() == expected


def test_the_term_document_matrix_of_the_short_answers():
    expected = json.loads(shared("answers/expected.json").read_text())
    answers = read(shared("answers/set1_train.tsv"))[:5]
    lab = Lab(answers, preset="scikit-learn", encoder="count", terms=expected["top_25_terms"])
    counts, cosines = values(lab, "vectors"), values(lab, "similarity")
    for term, row in expected["counts_in_first_five"].items():
        assert [counts.get((document.name, term), 0) for document in answers] == row
    for pair, cosine in expected["cosines"].items():
        assert cosines[tuple(pair.split("-"))] == pytest.approx(cosine, abs=1e-12)


def test_the_golden_rules():
    rules = json.loads(shared("sentences/golden_rules_en.json").read_text(encoding="utf-8"))
    assert sum(sentences(rule["input"]) == rule["expected"] for rule in rules) >= 43


@pytest.mark.parametrize(
    "name", ["files/nyc-jobs-13-with-description.csv", "files/pipa.txt", "files/UDHR_english.pdf"]
)
def test_spelling_changes_at_most_one_correct_word_in_a_thousand(name):
    documents = read(shared(name))
    changed = Lab(documents, step="spelling").table("changes").rows
    assert len(changed) <= sum(len(document.text.split()) for document in documents) / 1000
