"""Derive the public sample corpora from NLTK's data. For maintainers: the results are committed.

python -m tools.build_samples NLTK_DATA
"""

import json
import random
import re
import sys
from pathlib import Path

from tools import ROOT
from visnlp import Document, read
from visnlp.corpus.document import fields_of

REVIEWS_EACH = 1_000
# Each party, from the year of the first inaugural address in its run.
PARTIES = {
    1789: "No party",
    1797: "Federalist",
    1801: "Democratic-Republican",
    1841: "Whig",
    1849: "Whig",
    **dict.fromkeys(
        (1829, 1845, 1853, 1885, 1893, 1913, 1933, 1961, 1977, 1993, 2009, 2021), "Democratic"
    ),
    **dict.fromkeys((1861, 1889, 1897, 1921, 1953, 1969, 1981, 2001, 2017), "Republican"),
}


def speeches(corpora: Path) -> list[Document]:
    documents = []
    for path in sorted((corpora / "inaugural").glob("*.txt")):
        year, president = path.stem.split("-")
        text = path.read_bytes().decode("big5" if year == "2005" else "utf-8")
        party = PARTIES[max(first for first in PARTIES if first <= int(year))]
        name = f"{year} {president.replace('VanB', 'Van B')}"
        documents.append(Document(name, text.strip(), party, {"year": year}))
    return documents


def reviews(corpora: Path) -> list[Document]:
    chance, chosen = random.Random(0), []
    for suffix, category in (("pos", "positive"), ("neg", "negative")):
        lines = (corpora / f"sentence_polarity/rt-polarity.{suffix}").read_text("utf-8").split("\n")
        plain = [line.strip() for line in lines if line.strip() and line.isascii()]
        chosen += [(line, category) for line in chance.sample(plain, REVIEWS_EACH)]
    chance.shuffle(chosen)
    # The source puts a space before each punctuation mark.
    return [
        Document(f"Review {number}", re.sub(r" ([.,;:!?)])|(?<=\() ", r"\1", text), category)
        for number, (text, category) in enumerate(chosen, 1)
    ]


def alice(corpora: Path) -> list[Document]:
    documents = []
    for chapter in read(corpora / "gutenberg/carroll-alice.txt", split="heading"):
        # The file is wrapped at 72 columns, and the last chapter's title has a line of its own.
        text = re.sub(
            r"(CHAPTER [IVX]+)\s*\n\s*", r"\1. ", chapter.text[chapter.text.index("CHAPTER") :]
        )
        text = re.sub(r"(?<=\S)\n(?=\S)", " ", text)
        documents.append(Document(text.split("\n")[0].removeprefix("CHAPTER ").strip(), text))
    return documents


def declaration(corpora: Path) -> list[Document]:
    text = (corpora / "udhr2/spa.txt").read_text(encoding="utf-8")
    _, *parts = re.split(r"^\s*(Preámbulo|Artículo \d+)\s*$", text, flags=re.MULTILINE)
    return [
        Document(name, re.sub(r"\s*\n\s*", "\n\n", body.strip()))
        for name, body in zip(parts[::2], parts[1::2], strict=True)
    ]


if __name__ == "__main__":
    for sample in (speeches, reviews, alice, declaration):
        records = (
            json.dumps(fields_of(d), ensure_ascii=False)
            for d in sample(Path(sys.argv[1]) / "corpora")
        )
        listed = ",\n".join(records)
        (ROOT / f"corpus/{sample.__name__}.json").write_text(f"[\n{listed}\n]\n", encoding="utf-8")
