"""Explanations of the numbers in a vector."""

from dataclasses import replace

import numpy as np

from visnlp.arrays import ints
from visnlp.settings import ENCODERS
from visnlp.vectors import encoders
from visnlp.views.explain import terms
from visnlp.views.explain.explanation import (
    MOST_INPUTS,
    Explanation,
    Group,
    Input,
    evidence_for,
    row_of,
    term_of,
)
from visnlp.views.frame import Subject
from visnlp.views.state import State
from visnlp.views.wording import figure, many, short

TF = {
    "count": "COUNT",
    "relative": r"\frac{COUNT}{LENGTH}",
    "log": r"1 + \ln COUNT",
    "log10": r"1 + \log_{10} COUNT",
}
IDF = {
    "smooth": r"\ln\frac{ALL + 1}{SOME + 1} + 1",
    "ln": r"\ln\frac{ALL}{SOME}",
    "log10": r"\log_{10}\frac{ALL}{SOME}",
    "ln1p": r"\ln\left(1 + \frac{ALL}{SOME}\right)",
}
MOST_SUMMED = 3


def weight(state: State, subject: Subject) -> Explanation:
    row, at = row_of(state, subject.document), term_of(state, subject.term)
    if not state.counts.df[at]:
        return terms.term(state, subject)
    raw, unit = state.weights.at(row, at), state.unit_vectors.at(row, at)
    text, formulas, inputs = _encoding(state, subject, row, at)
    size = float(np.sqrt(state.weights.squared_lengths[row]))
    if raw and (state.settings.unit_length or state.settings.encoder != "probability"):
        role = "is what gets compared" if state.settings.unit_length else "gives the colour"
        text += f" Divided by the vector’s length it is {figure(unit)}, which {role}."
        formulas.append(
            rf"\text{{scaled}} = \frac{{{figure(raw)}}}{{{figure(size)}}} = {figure(unit)}"
        )
        inputs.append(Input("Vector’s length", figure(size), replace(subject, kind="length")))
    name = "Scaled " * state.settings.unit_length + ENCODERS[state.settings.encoder]
    return Explanation(
        f"{name} of {_where(state, subject, row)}",
        text,
        unit if state.settings.unit_length else raw,
        formulas,
        [Group("Made from", inputs)],
        evidence_for(state, ints([at]), [row]),
    )


def _encoding(
    state: State, subject: Subject, row: int, at: int
) -> tuple[str, list[str], list[Input]]:
    counts, encoder = state.counts, state.settings.encoder
    count, value = int(counts.matrix.at(row, at)), figure(state.weights.at(row, at))
    counted = Input("Count here", str(count), replace(subject, kind="count"))
    if encoder == "onehot":
        formula = (
            r"\text{one-hot} = \begin{cases}1 & \text{count} > 0\\0 & \text{count} = 0\end{cases}"
        )
        worked = rf"\text{{count}} = {count} \Rightarrow {value}"
        return "1 if the document holds the term, and 0 if not.", [formula, worked], [counted]
    if encoder == "count":
        return (
            "How many times the document uses the term.",
            [rf"\text{{count}} = {count}"],
            [counted],
        )
    if encoder == "probability":
        total = int(counts.totals[at])
        return (
            "This document’s share of all the uses of the term.",
            [
                r"p = \frac{\text{count here}}{\text{count in all}}",
                rf"= \frac{{{count}}}{{{total}}} = {value}",
            ],
            [counted, Input("Count in all", str(total), replace(subject, kind="term"))],
        )
    frequency, rarity = (figure(part(state, subject).value) for part in (_tf, _idf))
    is_everywhere = counts.df[at] == len(state.documents) > 1 and state.settings.idf == "smooth"
    floor = " Every document has this term, but this IDF never falls below 1. With ln(N / df) it would be 0."
    return (
        "How much this document uses the term (TF), times how rare it is among documents (IDF)."
        + floor * bool(is_everywhere),
        [
            r"\text{TF-IDF} = \text{TF} \times \text{IDF}",
            rf"= {frequency} \times {rarity} = {value}",
        ],
        [
            Input("TF", frequency, replace(subject, kind="tf")),
            Input("IDF", rarity, replace(subject, kind="idf")),
        ],
    )


def tf(state: State, subject: Subject) -> Explanation:
    rows, at = [row_of(state, subject.document)], term_of(state, subject.term)
    return replace(_tf(state, subject), evidence=evidence_for(state, ints([at]), rows))


def _tf(state: State, subject: Subject) -> Explanation:
    row, at = row_of(state, subject.document), term_of(state, subject.term)
    counts = state.all_counts
    variant = state.settings.tf if state.settings.encoder == "tfidf" else "count"
    count, size = counts.matrix.at(row, at), int(counts.lengths[row])
    value = float(encoders.TF[variant](np.array(count), np.array(size))) if count else 0
    general = TF[variant].replace("COUNT", r"\text{count}").replace("LENGTH", r"\text{length}")
    worked = TF[variant].replace("COUNT", figure(count)).replace("LENGTH", str(size))
    inputs = [Input("Count here", figure(count), replace(subject, kind="count"))]
    if variant == "relative":
        inputs.append(Input("Length, in terms", str(size), replace(subject, kind="document")))
    steps = f"= {worked} " if count and variant != "count" else ""
    return Explanation(
        f"TF of {_where(state, subject, row)}",
        "Term frequency: how much this document uses the term."
        + ("" if count else " A term that is absent has TF 0."),
        value,
        [rf"\text{{TF}} = {general}", f"{steps}= {figure(value)}"],
        [Group("Made from", inputs)],
    )


def idf(state: State, subject: Subject) -> Explanation:
    at = term_of(state, subject.term)
    found = _idf(state, subject)
    groups = [*found.groups, terms.holders_of(state, subject, at)]
    return replace(found, groups=groups, evidence=evidence_for(state, ints([at])))


def _idf(state: State, subject: Subject) -> Explanation:
    n, df = len(state.documents), int(state.all_counts.df[term_of(state, subject.term)])
    formula = IDF[state.settings.idf]
    value = float(encoders.IDF[state.settings.idf](n, np.array(df, dtype=np.float64)))
    inputs = [
        Input("N: documents", str(n), Subject("corpus")),
        Input("df: those with the term", str(df), replace(subject, kind="term")),
    ]
    return Explanation(
        f"IDF of “{short(subject.term, 60)}”",
        f"Inverse document frequency: the term is in {df:,} of {many(n, 'document')}. "
        "The fewer hold it, the more it tells them apart.",
        value,
        [
            r"\text{IDF} = " + formula.replace("ALL", "N").replace("SOME", r"\text{df}"),
            f"= {formula.replace('ALL', str(n)).replace('SOME', str(df))} = {figure(value)}",
        ],
        [Group("Made from", inputs)],
    )


def length(state: State, subject: Subject) -> Explanation:
    row = row_of(state, subject.document)
    columns, values = state.weights.row(row)
    top = np.argsort(-values, kind="stable")[:MOST_INPUTS]
    size = float(np.sqrt(state.weights.squared_lengths[row]))
    squares = summed([f"{figure(value)}^2" for value in values[top]], len(values))
    inputs = [
        Input(name, figure(value), replace(subject, kind="weight", term=name))
        for name, value in zip(state.ngrams.names(columns[top]), values[top], strict=True)
    ]
    return Explanation(
        f"Length of the vector of {state.documents[row].name}",
        "Pythagoras, with one side for each term: square every weight, add up, and take the root.",
        size,
        [r"\lVert a\rVert = \sqrt{\sum a_i^2}", rf"= \sqrt{{{squares}}}", f"= {figure(size)}"],
        [Group(f"Largest {len(top)} of {many(len(values), 'weight')}", inputs)],
        evidence_for(state, columns, [row]),
    )


def summed(parts: list[str], total: int) -> str:
    """The first few parts of a sum, in TeX."""
    return " + ".join([*parts[:MOST_SUMMED], *([r"\cdots"] if total > MOST_SUMMED else [])]) or "0"


def _where(state: State, subject: Subject, row: int) -> str:
    return f"“{short(subject.term, 60)}” in {state.documents[row].name}"
