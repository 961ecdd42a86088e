"""Stop words: words so common that they say little about what a document is about."""

from visnlp.text.lexicon import DATA

STOP_WORDS = frozenset((DATA / "stopwords.txt").read_text(encoding="utf-8").split())

# Stop words that name something when they are written in capitals: "an IT job", "vitamin A".
ACRONYMS = frozenset(("A", "AM", "IT", "US", "WHO"))
