import pytest

from visnlp import InputError, Lab
from visnlp.settings import as_text, resolve


@pytest.mark.parametrize(
    ("chosen", "unit_length"),
    [
        ({}, False),
        ({"preset": "paper"}, True),
        ({"preset": "paper", "encoder": "onehot"}, True),
        ({"preset": "paper", "encoder": "probability"}, False),
        ({"preset": "scikit-learn", "encoder": "count"}, False),
        ({"preset": "scikit-learn", "unit_length": "false"}, False),
    ],
)
def test_a_preset_yields_to_other_keys(chosen, unit_length):
    assert resolve(chosen).unit_length is unit_length


def test_settings_survive_being_written_into_a_link():
    settings = resolve({"terms": ["a,b", 'say "hi"'], "steps": [], "max_df": 0.07, "ngram": 2})
    assert resolve(as_text(settings)) == settings


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"encodr": "count"}, "Did you mean 'encoder'"),
        (
            {"steps": "spelling,magic"},
            "The setting steps must be none, all, or a comma-separated list",
        ),
        ({"min_df": "1.5"}, "a number of documents, such as 2, or a share"),
        ({"terms": '"open'}, "quotation marks closed"),
    ],
)
def test_a_bad_setting_says_what_is_allowed(settings, message):
    with pytest.raises(InputError, match=message):
        Lab([], **settings)


@pytest.mark.parametrize(
    "documents", ["one string", [{"name": "no text"}], [None], [{"text": "a", "name": []}]]
)
def test_bad_documents_are_refused(documents):
    with pytest.raises(InputError):
        Lab(documents)


def test_names_are_made_distinct():
    documents = [{"name": name, "text": ""} for name in ("a", "a", "a (2)", "a")]
    assert [document.name for document in Lab(documents).documents] == [
        "a",
        "a (3)",
        "a (2)",
        "a (4)",
    ]
