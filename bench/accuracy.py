"""How often the language steps are right, on public data that lies beside the checkout."""

import json
from pathlib import Path
from statistics import mean

from tools import ROOT
from visnlp import Lab, read
from visnlp.arrays import bounds_of, ints
from visnlp.text import lemmas, sentences, spelling
from visnlp.text.tagger import english_tagger

DATA = ROOT.parent / "shared/data"


def tags_and_lemmas(treebank: Path) -> tuple[float, float]:
    """Over alphabetic words, given the treebank's own tokens. Lemmas are compared in any case."""
    blocks = treebank.read_text(encoding="utf-8").replace("’", "'").strip().split("\n\n")
    cells = ([line.split("\t") for line in block.split("\n")] for block in blocks)
    gold = [[row for row in block if row[0].isdigit()] for block in cells]
    rows, tagger = [row for sentence in gold for row in sentence], english_tagger()
    found = tagger.tag(
        [row[1] for row in rows], ints(range(len(rows))), bounds_of(ints(map(len, gold)))
    )
    pairs = [
        (row, tagger.tags[tag]) for row, tag in zip(rows, found, strict=True) if row[1].isalpha()
    ]
    return (
        mean(tag == row[4] for row, tag in pairs),
        mean(lemmas.lemma(row[1], tag).lower() == row[2].lower() for row, tag in pairs),
    )


def misspellings(listed: Path) -> tuple[float, float]:
    """The shares put right and left alone, on the even lines. The costs were set on the odd ones."""
    pairs = [line.split("->") for line in listed.read_text(encoding="utf-8").splitlines()][1::2]
    found = [(spelling.corrected(wrong), wrong, right) for wrong, right in pairs]
    return mean(fix == right for fix, _, right in found), mean(
        fix == wrong for fix, wrong, _ in found
    )


def report() -> None:
    rules = json.loads((DATA / "sentences/golden_rules_en.json").read_bytes())
    passed = sum(
        [" ".join(rule["input"][a:b].split()) for a, b in sentences.split(rule["input"])]
        == rule["expected"]
        for rule in rules
    )
    print(f"Golden Rules: {passed} of {len(rules)}")
    for name in ("en_ewt-ud-dev", "en_pud-ud-test"):
        tags, bases = tags_and_lemmas(DATA / f"treebank/{name}.conllu")
        print(f"{name}: tags {tags:.1%}, lemmas {bases:.1%}")
    right, left = misspellings(DATA / "spelling/wikipedia-misspellings.txt")
    print(f"Misspellings: {right:.1%} put right, {left:.1%} left alone")
    texts = (
        "files/nyc-jobs-13-with-description.csv",
        "files/11-0.txt",
        "files/pipa.txt",
        "reviews/rotten_tomatoes_corpus.csv",
    )
    for path in (ROOT / "corpus/speeches.json", *(DATA / name for name in texts)):
        documents = read(path)
        words = sum(len(document.text.split()) for document in documents)
        changed = Lab(documents, step="spelling").stream("changes").size
        print(
            f"{path.name}: {1000 * changed / words:.2f} words respelt in 1,000, real slips included"
        )
