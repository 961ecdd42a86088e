import io
import json
import zipfile
from collections import Counter

import pypdf
import pytest
from support import ROOT, shared

from visnlp import InputError, read
from visnlp.corpus import limits

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def blank_pdf(password=None):
    writer, buffer = pypdf.PdfWriter(), io.BytesIO()
    writer.add_blank_page(100, 100)
    if password:
        writer.encrypt(password)
    writer.write(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "size", "categories"),
    [
        ("files/spam.csv", 5572, {"spam": 747}),
        ("files/imdb_labelled.txt", 1000, {"0": 500, "1": 500}),
        ("files/11-0.txt", 1, {}),
        ("files/Restaurant_Reviews.xlsx", 1000, {"0": 500, "1": 500}),
        ("files/nyc-jobs-13-with-description.csv", 13, {}),
        ("files/pipa.txt", 1, {}),
        ("answers/set1_train.tsv", 1672, {"3": 339}),
        ("reviews/rotten_tomatoes_corpus.csv", 5022, {"fresh": 2455, "rotten": 2411, "plot": 156}),
        ("headlines/BuzzFeed_fb.tsv", 26043, {}),
        ("headlines/Upworthy_fb.tsv", 17720, {}),
    ],
)
def test_public_files(name, size, categories):
    documents = read(shared(name))
    assert len(documents) == size
    assert Counter(document.category for document in documents).items() >= categories.items()


@pytest.mark.parametrize(
    ("name", "words"), [("UDHR_english.pdf", 490), ("UK_2015_LoonyParty.docx", 450)]
)
def test_office_files(name, words):
    (document,) = read(shared(f"files/{name}"))
    assert len(document.text.split()) == pytest.approx(words, abs=10)


def test_a_novel_by_chapter():
    chapters = read(shared("files/11-0.txt"), split="heading")
    assert [chapter.name.split()[0] for chapter in chapters] == ["CHAPTER"] * 12
    assert not any("Gutenberg" in chapter.text or "\r" in chapter.text for chapter in chapters)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "t.md",
            "---\ntitle: x\n---\n# Book\n\n## One\n\nA *red* [fox](https://a.org)\nran."
            "\n\n## Two\n\n- hen &amp; egg\n",
        ),
        (
            "t.html",
            "<title>x</title><style>p{}</style><h1>Book</h1><h2>One</h2>"
            "<p>A <i>red</i> fox\nran."
            "<script>no()</script><b hidden>n<b>o</b>!</b><h2>Two</h2><ul><li>hen &amp; egg</ul>",
        ),
    ],
)
def test_markup_gives_its_text_and_headings(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert read(tmp_path / name)[0].text == "Book\n\nOne\n\nA red fox ran.\n\nTwo\n\nhen & egg"
    assert [part.name for part in read(tmp_path / name, split="heading")] == ["One", "Two"]


@pytest.mark.parametrize(
    ("options", "texts"),
    [
        ({"split": "blank-line"}, ["a b\nc", "d e"]),
        ({"split": "line"}, ["a b", "c", "d e"]),
        ({"split": "words", "split_words": 2}, ["a b", "c\n \nd", "e"]),
    ],
)
def test_splitting(tmp_path, options, texts):
    (tmp_path / "t.txt").write_text("a b\nc\n \nd e\n")
    parts = read(tmp_path / "t.txt", **options)
    assert [(part.name, part.text) for part in parts] == [
        (f"t {n}", text) for n, text in enumerate(texts, 1)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "\tIndented one.\n\tIndented two.\n" * 4,
        "BOB:\tHello.\nANN:\tGoodbye.\n" * 4,
        "-\tone\n-\ttwo\n" * 4,
        "",
    ],
)
def test_a_text_file_with_tabs_is_still_one_document(tmp_path, text):
    (tmp_path / "t.txt").write_text(text)
    assert [(d.name, d.text) for d in read(tmp_path / "t.txt")] == [("t", text)]


def test_a_table_of_contents_starts_no_chapter(tmp_path):
    parts = ["PROLOGUE", "Chapter 1. Start", "Chapter 2. End", "EPILOGUE"]
    body = "".join(f"\n\n{title}\n\nSome words." for title in parts)
    (tmp_path / "t.txt").write_text("CONTENTS\n\nChapter 1. Start\nChapter 2. End" + body)
    assert [part.name for part in read(tmp_path / "t.txt", split="heading")] == parts


def test_subfolders_are_categories_and_a_bad_file_spoils_no_other(tmp_path):
    files = {
        "set/pos/10.txt": "ten",
        "set/pos/2.txt": "two",
        "set/neg/1.txt": "one",
        "set/neg/scan.pdf": blank_pdf(),
        "set/.DS_Store": "\0",
        "__MACOSX/set/._1.txt": "\0",
    }
    (tmp_path / "set.zip").write_bytes(zipped(files))
    zipfile.ZipFile(tmp_path / "set.zip").extractall(tmp_path)
    for source in ("set.zip", "set"):
        with pytest.warns(UserWarning, match=r"scan\.pdf: it has no text, only pictures"):
            documents = read(tmp_path / source)
        assert [(d.name, d.category) for d in documents] == [
            ("1", "neg"),
            ("2", "pos"),
            ("10", "pos"),
        ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", blank_pdf(), "it may be a scan"),
        ("locked.pdf", blank_pdf("secret"), "locked with a password"),
        ("cut.pdf", b"%PDF-1.4 and no more", "damaged"),
        ("cut.docx", b"PK\3\4", "damaged"),
        ("cut.xlsx", zipped({"a.txt": "a"}), "damaged"),
        ("cut.zip", b"PK\3\4", "damaged or not a zip"),
        ("cut.json", b'[{"text": "a"},', "not valid JSON"),
        ("picture.txt", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary|not text"),
        ("book.csv", zipped({"a": "a"}), "despite its name it is a workbook"),
        ("old.doc", b"", r"Save it as \.docx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"^{name}: .*({cause})"):
        read(tmp_path / name)


def test_too_much_is_refused_before_it_is_unpacked(tmp_path, monkeypatch):
    (tmp_path / "bomb.zip").write_bytes(zipped({"a.txt": b"a" * (limits.MOST_TEXT + 200_000)}))
    monkeypatch.setattr(zipfile.ZipFile, "open", lambda *_: pytest.fail("It was unpacked."))
    with pytest.raises(InputError, match=r"25\.2 MB of text, and the limit is 25 MB"):
        read(tmp_path / "bomb.zip")


@pytest.mark.parametrize(
    ("name", "line", "options"),
    [("t.csv", "a,b\n", {}), ("t.jsonl", '"a"\n', {}), ("t.txt", "a\n", {"split": "line"})],
)
def test_too_many_documents_are_refused(tmp_path, name, line, options):
    (tmp_path / name).write_text(line * 300_000)
    with pytest.raises(InputError, match="more than 100,000 documents"):
        read(tmp_path / name, **options)


def test_a_version_1_workspace_opens_whole():
    path = ROOT / "tests/fixtures/version-1.visnlp.json"
    saved = json.loads(path.read_text(encoding="utf-8"))["documents"]
    assert [(d.name, d.text, d.category, d.metadata) for d in read(path)] == [
        (d["name"], d["text"], d["category"], d.get("metadata", {})) for d in saved
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "saved by a newer VisNLP"),
        ("]", "", "damaged"),
        ('"documents"', '"d"', "damaged"),
    ],
)
def test_a_newer_or_damaged_workspace_is_refused(tmp_path, old, new, message):
    text = (ROOT / "tests/fixtures/version-1.visnlp.json").read_text(encoding="utf-8")
    (tmp_path / "w.json").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read(tmp_path / "w.json")
