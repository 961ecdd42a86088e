"""What tests in every folder share. It runs in Pyodide too, so it imports only the package."""

import random
from pathlib import Path

import pytest

from visnlp import Lab, read
from visnlp.settings import USUAL

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared/data"

WORDS = (
    "the a of and not it's can't We're cats cat running ran hopes studies design data Data DATA US IT "
    "libary Tomorow C++ .NET 5 -0.25 3rd $50 40% 1,200 cs5 café cafe\u0301 Straße Привет हिन्दी 😀 👩‍👩‍👧 "
    "e.g. Dr. Maya's well-known a/b x_y job#1@mail https://a.org/b ... ! ? , ; “ ” ( ) - • 1. İstanbul"
).split()
GAPS = [" "] * 12 + [". ", ". ", "\n", "\n\n", "", "! ", "\t"]


def shared(name):
    if not (SHARED / name).exists():
        pytest.skip(f"The reference data {name} is not beside the checkout, in ../shared/data.")
    return SHARED / name


def sample(name):
    return read(ROOT / f"corpus/{name}.json")


def random_text(chance, most=40):
    return "".join(
        chance.choice(WORDS) + chance.choice(GAPS) for _ in range(chance.randrange(most))
    )


def random_corpus(seed, size=6):
    chance = random.Random(seed)
    return [random_text(chance) for _ in range(size)]


def cleaned(text, **settings):
    """The text's final tokens, joined by spaces."""
    return " ".join(token for sentence in Lab([text], **settings).tokens()[0] for token in sentence)


def after(step, text):
    """The text just after a step, with every step before it on."""
    return cleaned(text, steps=USUAL[: USUAL.index(step) + 1])


def sentences(text):
    return [" ".join(row[2].split()) for row in Lab([text]).table("sentences").rows]


def values(lab, table):
    """{(first column, second column): value}"""
    return {(row[0], row[1]): row[2] for row in lab.table(table).rows}
