"""The three ways to reduce a word, side by side."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from visnlp.arrays import where
from visnlp.settings import STEPS
from visnlp.text import cleaning, lemmas
from visnlp.text.context import Word
from visnlp.text.options import Cleaning
from visnlp.views import preprocess, scripts, windows
from visnlp.views.frame import Focus, NothingToShow, Picture, Subject, Surround, Table, View
from visnlp.views.state import State
from visnlp.views.wording import many, part_of_speech

Row = tuple[str, str, int, str, str, str]
Reduction = tuple[str, str, tuple[str, str, str]]  # a token, its tag, and what each method gives

WORDS_SHOWN = 12


@dataclass(frozen=True)
class Reduced:
    word: str
    role: str
    count: int
    forms: list[str]  # one for each method
    subject: Subject


@dataclass(frozen=True)
class LemmasData:
    rows: list[Reduced]


def surround(state: State) -> Surround:
    lead = (
        "A lemma is a real word, and may depend on the part of speech. A stem is whatever is left "
        "when endings are cut off by rule."
    )
    return Surround("Lemmas or stems?", lead, preprocess.strip(state, "lemmas"), ["lemmas"])


def draw(state: State, focus: Focus) -> Picture[LemmasData]:
    windows.need_documents(state)
    rows = _rows(state, state.current)
    changed = [row for row in rows if set(row[3:]) != {row[0].lower()}]
    differing = sum(len(set(row[3:])) > 1 for row in changed)
    name = state.documents[state.current].name
    if not changed:
        raise NothingToShow(
            f"No method changes a word of {name}. Try typing “studies” or “running”."
        )
    places, pagers = windows.terms_page(state, len(changed), WORDS_SHOWN)
    shown = [
        Reduced(word, part_of_speech(tag), count, forms, Subject("form", term=word))
        for word, tag, count, *forms in changed[places.start : places.stop]
    ]
    finding = f"The methods disagree on {differing:,} of {many(len(rows), 'word')} in {name}."
    notes = [f"{many(len(rows) - len(changed), 'word')} that no method changes."]
    return Picture(LemmasData(shown), finding, shown[0].subject, notes, pagers)


def _rows(state: State, row: int) -> list[Row]:
    """The distinct words of one document as they reach the lemma step, commonest first."""
    analysis = state.analysis
    first, end = analysis.document_words[row : row + 2]
    uses = np.bincount(analysis.words.ids[first:end], minlength=1)
    options = replace(analysis.cleaned.options, steps=analysis.cleaned.options.steps - {"lemmas"})
    used = where(uses > 0)
    found: Counter[Reduction] = Counter()
    for at, count in zip(used.tolist(), uses.take(used).tolist(), strict=True):
        for reduction in _reductions(analysis.words.table.words[at], options):
            found[reduction] += count
    ranked = sorted(found.items(), key=lambda item: (-item[1], item[0]))
    return [(token, tag, count, *forms) for (token, tag, forms), count in ranked]


@lru_cache(maxsize=60_000)
def _reductions(word: Word, options: Cleaning) -> list[Reduction]:
    tokens = cleaning.history(word, options)[list(STEPS).index("lemmas")]
    return [
        (token, tag, (context, noun, stem))
        for token, tag in zip(tokens, cleaning.tags_of(tokens, word), strict=True)
        if token.isalpha() and cleaning.is_reducible(word, options)
        for context, noun, stem in [[way(token, tag).lower() for way in lemmas.METHODS.values()]]
    ]


def table(state: State) -> Table:
    rows = _rows(state, state.current) if state.documents else []
    columns = ("word", "pos", "count", "by_part_of_speech", "as_noun", "stem")
    return Table("lemmas", columns, rows, len(rows))


def script(state: State) -> str:
    body = f"""
# VisNLP tags the words and finds their lemmas. NLTK finds the stems.
{scripts.lab(state, "document")}
table = lab.table("lemmas")
stemmer = PorterStemmer()

out.writerow(table.columns)
for word, pos, count, by_part_of_speech, as_noun, _ in table.rows:
    out.writerow([word, pos, count, by_part_of_speech, as_noun, stemmer.stem(word)])
"""
    return scripts.script(state, body)


VIEW = View("lemmas", "preprocess", LemmasData, surround, draw, table, script)
