"""Contractions in full. "'s" and "'d" each stand for several words, which the context decides."""

from collections.abc import Sequence

Tagged = tuple[str, str]  # a Penn piece in lower case, and its tag

MEANINGS = ("", "is", "has", "us", "does", "would", "had", "did", "am", "are")
AMBIGUOUS = frozenset(("'s", "'d", "ai"))
FIXED = {
    "n't": "not",
    "nt": "not",
    "'ll": "will",
    "'re": "are",
    "re": "are",
    "'ve": "have",
    "'m": "am",
    "ca": "can",
    "wo": "will",
    "sha": "shall",
    "gon": "going",
    "wan": "want",
    "na": "to",
    "ta": "to",
}
QUESTION_WORDS = frozenset(("what", "where", "when", "why", "how"))
NEVER_OWNERS = QUESTION_WORDS | {"it", "he", "she", "that", "there", "here", "who", "this"}
SUBJECTS = NEVER_OWNERS | {"i", "you", "we", "they"}
# After "'s" these participles are active, so it means "has": "she's gone", but "it's made of oak".
ACTIVE = frozenset(
    "been got gotten had gone come become arrived happened fallen grown died begun".split()
)
OBJECT_TAGS = frozenset(("DT", "PRP", "PRP$", "CD", "NNP", "NNS", "NN"))


def expanded(pieces: Sequence[str], meaning: str) -> list[str] | None:
    """The words of a contraction, one for each Penn piece. None if it is not one."""
    words = []
    for index, piece in enumerate(pieces):
        lower = piece.lower()
        if lower in AMBIGUOUS and (index or pieces[1].lower() == "n't"):
            if not meaning:
                return None
            full = meaning
        elif index or pieces[1].lower() in ("n't", "na"):
            full = FIXED.get(lower, lower)
        else:
            full = lower
        words.append(piece if full == lower else in_case_of(piece, full))
    return words


def meaning_of(before: str, piece: Tagged, following: Sequence[Tagged]) -> str:
    """The word that an ambiguous piece stands for. "" for the "'s" of "Maya's umbrella"."""
    text, tag = piece
    if text == "ai":
        return {"i": "am", "you": "are", "we": "are", "they": "are"}.get(before, "is")
    if following[:1] and following[0][0] in ("better", "best") and text == "'d":
        return "had"
    rest = [item for item in following if item[1] != "RB"] + [("", "")] * 2
    (verb, verb_tag), (_, after_tag) = rest[:2]
    is_participle = verb_tag in ("VBN", "VBD") or verb in ("been", "got")
    if text == "'d":
        if before in QUESTION_WORDS and verb_tag == "PRP":
            return "did"
        if before not in SUBJECTS and tag not in ("MD", "VBD"):
            return ""
        return "had" if is_participle else "would"
    if before == "let":
        return "us"
    # What is owned is a noun, so "John's late." and "John's a doctor" have a verb.
    owns_nothing = verb_tag == "DT" or (verb_tag in ("JJ", "VBG") and after_tag in ("", "."))
    if (
        before not in NEVER_OWNERS
        and tag != "VBZ"
        and verb not in ("been", "got")
        and not owns_nothing
    ):
        return ""
    if before in QUESTION_WORDS and verb_tag == "PRP" and after_tag in ("VB", "VBP"):
        return "does"
    takes_object = after_tag in OBJECT_TAGS and verb not in ("called", "named")
    return "has" if is_participle and (verb in ACTIVE or takes_object) else "is"


def in_case_of(piece: str, word: str) -> str:
    if piece.isupper():
        return word.upper()
    return word.capitalize() if piece[0].isupper() else word
