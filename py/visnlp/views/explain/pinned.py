"""Explanations of a pinned number, and of its difference from the present one."""

from dataclasses import replace

from visnlp.views.explain.explanation import Evidence, Explanation, Group, Input, row_of
from visnlp.views.frame import NothingToShow, Subject
from visnlp.views.pin import counterparts
from visnlp.views.state import State
from visnlp.views.wording import figure


def translated(state: State, other: State, subject: Subject) -> Subject:
    """The same subject, with its documents numbered as the other state has them."""

    def number(own: int) -> int:
        (row,) = counterparts(state, other, [row_of(state, own)]) if own else [-1]
        if row is None:
            raise NothingToShow("That document was not there when you pinned.")
        return other.number(row) if own else 0

    return replace(subject, document=number(subject.document), other=number(subject.other))


def as_pinned(explanation: Explanation, state: State, pin: State) -> Explanation:
    """Its inputs are pinned too. Its words are no longer in the editor, so none is highlighted."""

    def pinned(item: Input) -> Input:
        try:
            subject = item.subject and replace(
                translated(pin, state, item.subject), version="pinned"
            )
        except NothingToShow:
            subject = None
        return replace(item, subject=subject)

    return replace(
        explanation,
        title=f"Pinned: {explanation.title}",
        groups=[Group(group.title, [*map(pinned, group.inputs)]) for group in explanation.groups],
        evidence=Evidence(),
        actions=[],
    )


def difference(before: Explanation, now: Explanation, subject: Subject) -> Explanation:
    inputs = [
        Input("Now", figure(now.value), subject),
        Input("Pinned", figure(before.value), replace(subject, version="pinned")),
    ]
    value, formulas = None, [r"\text{difference} = \text{now} - \text{pinned}"]
    if now.value is not None and before.value is not None:
        value = now.value - before.value
        formulas.append(f"= {figure(now.value)} - {figure(before.value)} = {figure(value)}")
    text = "How far this number has moved since you pinned it."
    return Explanation(
        f"Change: {now.title}", text, value, formulas, [Group("Made from", inputs)], now.evidence
    )
