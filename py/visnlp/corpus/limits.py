"""How much a corpus may hold. Each check comes before the memory would be spent."""

from visnlp.errors import InputError

MOST_DOCUMENTS = 100_000
MOST_TEXT = 25_000_000  # characters, or bytes of a plain file
MOST_PACKED = 200_000_000  # bytes of PDF, zip or unpacked office file, which are mostly not text


def check_count(documents: int) -> None:
    if documents > MOST_DOCUMENTS:
        raise InputError(f"There are more than {MOST_DOCUMENTS:,} documents, which is the limit.")


def check_size(size: int, most: int = MOST_TEXT, what: str = "text") -> None:
    if size > most:
        raise InputError(
            f"That is {size / 1e6:,.1f} MB of {what}, and the limit is {most // 10**6} MB."
        )
