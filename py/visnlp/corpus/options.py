"""How files become documents. Anything left empty is guessed."""

from collections.abc import Mapping
from dataclasses import dataclass

from visnlp.setting_kinds import Choice, Name, Switch, Whole, kinds_of, parsed, setting

NO_COLUMN = "none"


@dataclass(frozen=True)
class ImportOptions:
    text: str = setting("", "Text column", Name())
    name: str = setting("", "Name column", Name())
    category: str = setting("", "Category column", Name())
    thirds: bool = setting(
        False,
        "Cut the category into thirds",
        Switch(),
        "Its numbers become lower, middle and upper.",
    )
    header: str = setting(
        "guess",
        "First row",
        Choice({"guess": "Guess", "true": "Names the columns", "false": "Is a document"}),
    )
    sheet: str = setting("", "Sheet", Name())
    encoding: str = setting("", "Encoding", Name(), "If letters look wrong, try another.")
    split: str = setting(
        "none",
        "Split each text",
        Choice(
            {
                "none": "Not at all",
                "blank-line": "At blank lines",
                "line": "At every line",
                "heading": "At headings",
                "words": "Every so many words",
            }
        ),
    )
    split_words: int = setting(500, "Words in each part", Whole(1, 1_000_000))


IMPORT_KINDS = kinds_of(ImportOptions)


def import_options(chosen: Mapping[str, object]) -> ImportOptions:
    given = {
        key: parsed(IMPORT_KINDS, key, value) for key, value in chosen.items() if value is not None
    }
    return ImportOptions(**given)  # type: ignore[arg-type]
