"""Floors under the figures in docs/language.md."""

from support import shared

from bench import accuracy


def test_tags_and_lemmas():
    tags, lemmas = accuracy.tags_and_lemmas(shared("treebank/en_pud-ud-test.conllu"))
    assert tags > 0.94
    assert lemmas > 0.975


def test_misspellings():
    assert accuracy.misspellings(shared("spelling/wikipedia-misspellings.txt"))[0] > 0.75
