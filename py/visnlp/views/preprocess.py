"""The Text Preprocessor: ten steps, each with its changes at the leaves of the corpus tree."""

from dataclasses import dataclass, replace

import numpy as np

from visnlp.arrays import Ints, row_sums, where
from visnlp.settings import ALL_STEPS, STEPS
from visnlp.text import cleaning
from visnlp.text.stopwords import STOP_WORDS
from visnlp.views import offsets, places, scripts, tables, tree, windows, wording
from visnlp.views.frame import Focus, Picture, Subject, Surround, Tab, Table, View
from visnlp.views.state import State
from visnlp.views.tree import Branch, Change, Comparison, Segment
from visnlp.views.wording import many, short

SENTENCES_SHOWN = 8
CONTROLS = {"lemmas": ["lemmas"], "stopwords": ["stop_add"]}
MORE = {"spelling": ["refused"], "stopwords": ["stop_keep"], "sentences": ["tokenizer"]}


@dataclass(frozen=True)
class StopWord:
    word: str
    is_removed: bool


@dataclass(frozen=True)
class PreprocessData:
    tree: Branch
    comparison: Comparison | None  # of the sentence at the cursor
    stop_words: list[StopWord]  # on their own step only


def strip(state: State, lit: str) -> list[Tab]:
    analysis = state.analysis
    uses = np.bincount(analysis.words.ids, minlength=len(analysis.cleaned.changes))
    totals = [
        len(state.documents),
        len(analysis.sentences.texts),
        *(int(uses[analysis.cleaned.changes & (1 << bit) > 0].sum()) for bit in range(len(STEPS))),
    ]
    tabs = []
    for (step, label), total in zip(ALL_STEPS.items(), totals, strict=True):
        is_off = step in STEPS and step not in state.settings.steps
        link = {"view": "preprocess", "step": step}
        tabs.append(Tab(label, link, step == lit, "off" if is_off else f"{total:,}", is_off))
    return tabs


def surround(state: State) -> Surround:
    step = state.settings.step
    is_on = step in state.settings.steps
    controls = [*CONTROLS.get(step, []), "changed_only"] if is_on else []
    more = [*MORE.get(step, []), "protected", "preset", "categories"]
    topic = wording.STEPS[step]
    return Surround(topic.title, topic.lead, strip(state, step), controls, more)


def draw(state: State, focus: Focus) -> Picture[PreprocessData]:
    windows.need_documents(state)
    step, analysis = state.settings.step, state.analysis
    if step == "documents":
        root, pagers = tree.corpus_tree(state, lambda row: short(state.documents[row].text), None)
        finding = f"The corpus has {many(len(state.documents), 'document')}."
    elif step == "sentences":
        root, pagers = tree.corpus_tree(
            state,
            lambda row: many(len(analysis.sentences_of(row)), "sentence"),
            lambda row: _sentences(state, focus, row),
        )
        finding = f"The corpus has {many(len(analysis.sentences.texts), 'sentence')}."
    else:
        changed = analysis.cleaned.changes.take(analysis.words.ids) & (1 << list(STEPS).index(step))
        per_sentence = row_sums(changed > 0, analysis.words.bounds)
        per_document = row_sums(per_sentence, analysis.sentences.bounds)

        def leaves(row: int) -> list[Branch]:
            own = analysis.sentences_of(row)
            among = where(per_sentence[own.start : own.stop] > 0) + own.start
            return _sentences(state, focus, row, among if _filters(state) else None)

        root, pagers = tree.corpus_tree(
            state, lambda row: many(per_document[row], "change"), leaves
        )
        finding = f"This step makes {many(per_sentence.sum(), 'change')} in the corpus."
        if step not in state.settings.steps:
            finding = "This step is switched off, so it changes nothing."

    sentence = places.sentence_at_cursor(state, focus)
    comparison = None if sentence is None else _compare(state, sentence, focus.cursor)[0]
    removed = analysis.cleaned.options.stop_words
    listed = sorted(STOP_WORDS) if step == "stopwords" else []
    data = PreprocessData(root, comparison, [StopWord(word, word in removed) for word in listed])
    subject = places.cursor_subject(state, focus)
    if step == "documents":
        subject = Subject("document", state.number(state.current))
    notes = (
        windows.words_left_out(state) if step == "stopwords" else windows.documents_left_out(state)
    )
    return Picture(data, finding, subject, notes, pagers)


def _filters(state: State) -> bool:
    return state.settings.changed_only and state.settings.step in state.settings.steps


def _sentences(state: State, focus: Focus, row: int, among: Ints | None = None) -> list[Branch]:
    def leaf(sentence: int, key: str, is_current: bool) -> Branch:
        comparison, changes = _compare(state, sentence, focus.cursor if is_current else 0)
        is_step = state.settings.step in STEPS
        return Branch(
            key,
            "" if changes else short("".join(segment.text for segment in comparison.after)),
            places.sentence_subject(state, sentence),
            is_current=is_current,
            is_quiet=is_step and not changes,
            changes=changes,
            comparison=comparison,
        )

    return tree.sentence_branches(state, focus, row, leaf, size=SENTENCES_SHOWN, among=among)


def _compare(state: State, sentence: int, cursor: int) -> tuple[Comparison, list[Change]]:
    """A sentence just before and just after the step in view."""
    analysis, step = state.analysis, state.settings.step
    row = int(analysis.sentence_documents[sentence])
    title = f"{state.documents[row].name}, sentence {tree.sentence_number(state, sentence)}"
    if step not in STEPS:
        whole = [Segment(short(analysis.sentences.texts[sentence], 500))]
        return Comparison(title, whole, whole), []

    words, index = places.words_shown(state, sentence, cursor), list(STEPS).index(step)
    starts, ends = (
        edges[words.start : words.stop] for edges in (analysis.words.starts, analysis.words.ends)
    )
    at_page = offsets.to_page(
        state.documents[row].text, (starts + analysis.sentences.starts[sentence]).tolist()
    )
    is_spaced = [False, *(starts[1:] > ends[:-1]).tolist()]
    before, after, changes = _Line(), _Line(), []
    for at, offset, spaced in zip(words, at_page, is_spaced, strict=False):
        stages = cleaning.history(analysis.word(at), analysis.cleaned.options)
        old, new = (short(" ".join(tokens), 200) for tokens in stages[index : index + 2])
        subject = Subject("word", state.number(row), offset=offset) if old != new else None
        before.add(old, spaced, subject)
        after.add(new, spaced, subject)
        if subject:
            changes.append(Change(old, new))
    if words != analysis.words_of(sentence):
        title += f" ({len(words)} of its {len(analysis.words_of(sentence)):,} words)"
    return Comparison(title, before.segments, after.segments), changes


class _Line:
    """Words joined with their original spacing, and with a space where a word has gone."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self._needs_space = False

    def add(self, text: str, is_spaced: bool, subject: Subject | None) -> None:
        self._needs_space |= is_spaced or (not text and bool(self.segments))
        if not text:
            return
        if self._needs_space and self.segments:
            self._append(Segment(" "))
        self._append(Segment(text, subject))
        self._needs_space = False

    def _append(self, segment: Segment) -> None:
        if self.segments and not segment.subject and not self.segments[-1].subject:
            segment = replace(segment, text=self.segments.pop().text + segment.text)
        self.segments.append(segment)


def table(state: State) -> Table:
    return tables.TABLES[_table_name(state)](state)


def script(state: State) -> str:
    return scripts.own_table(state, _table_name(state), "step")


def _table_name(state: State) -> str:
    return "changes" if state.settings.step in STEPS else state.settings.step


VIEW = View("preprocess", "preprocess", PreprocessData, surround, draw, table, script)
