import datetime
import json

import openpyxl
import pytest

from visnlp import InputError, read

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

CLEAN = [("a", "x", 'Café, “naïve” and "plain".'), ("b", "y", "Two\nlines; one cell.")]
A, B = '"Café, “naïve” and ""plain""."', '"Two\nlines; one cell."'
CSV = f"name,category,text\na,x,{A}\nb,y,{B}\n"


@pytest.fixture
def opened(tmp_path):
    def open_file(name, content, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read(tmp_path / name, **options)

    return open_file


def triples(documents):
    return [(document.name, document.category, document.text) for document in documents]


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.rstrip(),
        CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r"),
        CSV.encode("utf-8-sig"),
        CSV.encode("utf-16"),
        CSV.encode("cp1252"),
        f"name;category;text\na;x;{A}\nb;y;{B}\n",
        f"name\tcategory\ttext\na\tx\t{A}\nb\ty\t{B}\n",
        f"sep=|\nname|category|text\na|x|{A}\nb|y|{B}\n",
        f"Survey results\nExported:,2026-01-01\n\n{CSV}",
        f"Survey results,,\n,,\n{CSV},,\n\n",
        f" Name , Category , TEXT \na, x, {A}\n\nb, y, {B}\n",
        f"name,category,text,,\na,x,{A},,\nname,category,text,,\nb,y,{B},,\n",
        f"Feedback\n{CSV}",
        f"{CSV}Total,,\n",
        f"text,name,category\n{A},a,x\n{B},b,y\n",
    ],
)
def test_a_csv_as_people_save_it(opened, content):
    assert triples(opened("t.csv", content)) == CLEAN


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("name,text\na,Hello, world, 1,200\nb,Bye\n", ["Hello, world, 1,200", "Bye"]),
        ("text\nHello, world\nOne, two, three\n", ["Hello, world", "One, two, three"]),
        (
            "The first of them.\nThe second one, too.\nAnd the third one.\n",
            ["The first of them.", "The second one, too.", "And the third one."],
        ),
        (
            '"Stop," she said.\t1\nA 12" record.\t0\n"Open quote\t1\n',
            ['"Stop," she said.', 'A 12" record.', '"Open quote'],
        ),
        ("text\n" + "word " * 100_000, [("word " * 100_000).strip()]),
        ("text,n\n'=1+1,2\n", ["=1+1"]),
    ],
    ids=range(6),
)
def test_a_table_as_people_type_it(opened, content, texts):
    assert [document.text for document in opened("t.csv", content)] == texts


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (
            'name,text\na,"Never closed\nb,Next "row"\nc,Last\n',
            {},
            r"t\.csv: a quotation mark .* on line 2 is never closed",
        ),
        ("text,label\nHello, world,1\nBye,0\n", {}, "line 2 has 3 cells, but the header has 2"),
        (CSV, {"text": "body"}, "no column 'body'. Its columns are: name, category, text"),
        (CSV, {"thirds": True}, "'x' is not a number"),
        (CSV, {"encoding": "klingon"}, "no encoding called 'klingon'"),
        ("", {}, "it has no rows"),
        ("name,text\n", {}, "no row has any text"),
    ],
)
def test_an_unclear_table_says_why(opened, content, options, message):
    with pytest.raises(InputError, match=message):
        opened("t.csv", content, **options)


def test_columns_are_guessed_and_the_rest_kept(opened):
    rows = "".join(f"{n},{n % 2},What student {n} wrote about it,{n * 10}\n" for n in range(1, 7))
    first = opened("t.csv", f"Id,Passed,Q1,Mark\n{rows}")[0]
    assert (first.name, first.category, first.text) == ("1", "1", "What student 1 wrote about it")
    assert first.metadata == {"Id": "1", "Mark": "10"}
    thirds = opened("t.csv", f"Id,Passed,Q1,Mark\n{rows}", category="mark", thirds=True)
    assert [d.category.split()[0] for d in thirds] == [
        "lower",
        "lower",
        "middle",
        "middle",
        "upper",
        "upper",
    ]


def test_thirds_read_decimal_commas(opened):
    documents = opened("t.csv", "text;mark\na;9,5\nb;10\nc;2,25\n", category="mark", thirds=True)
    assert [d.category for d in documents] == ["middle third", "upper third", "lower third"]


def test_a_category_typed_in_two_ways_is_one(opened):
    with pytest.warns(UserWarning, match="read the category “Spam\\.” as “spam”"):
        documents = opened("t.csv", "label,text\nspam,a\nSpam.,b\nspam,c\nham,d\n")
    assert [d.category for d in documents] == ["spam", "spam", "spam", "ham"]


def test_skipped_rows_are_reported(opened):
    with pytest.warns(UserWarning, match=r"skipped 1 row \(3\): no text in the column “text”"):
        assert [d.name for d in opened("t.csv", "id,text\n1,One\n2,\n3,Three\n")] == ["1", "2"]


def test_a_named_row_may_be_an_empty_document(opened):
    assert triples(opened("t.csv", "name,text\na,One\nb,\n")) == [("a", "", "One"), ("b", "", "")]


def test_another_encoding_can_be_named(opened):
    assert (
        opened("t.txt", "Žluťoučký kůň".encode("cp1250"), encoding="cp1250")[0].text
        == "Žluťoučký kůň"
    )


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Cover"
    book.active["B2"] = "Survey"
    sheet = book.create_sheet("Answers")
    for row in [
        ["Class 7"],
        [],
        [None, "name", "category", "text", "when", "mark"],
        [None, *CLEAN[0], datetime.date(2026, 3, 1), 2.0],
        [],
        [None, *CLEAN[1]],
    ]:
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    documents = read(tmp_path / "t.xlsx")
    assert triples(documents) == CLEAN
    assert documents[0].metadata == {"when": "2026-03-01", "mark": "2"}
    assert [d.text for d in read(tmp_path / "t.xlsx", sheet="Cover")] == ["Survey"]


RECORDS = [dict(zip(("name", "category", "text"), row, strict=True)) for row in CLEAN]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(RECORDS),
        json.dumps({"count": 2, "data": RECORDS}, indent=2),
        "\n\n".join(map(json.dumps, RECORDS)) + "\n",
        json.dumps({key: [record[key] for record in RECORDS] for key in RECORDS[0]}),
        json.dumps(
            {key: {str(at): record[key] for at, record in enumerate(RECORDS)} for key in RECORDS[0]}
        ),
        json.dumps({name: {"category": category, "text": text} for name, category, text in CLEAN}),
    ],
)
def test_json(opened, content):
    assert triples(opened("t.json", content)) == CLEAN


ANSWERS = ["Plants use light to make sugar.", "From the sun.", "They eat soil, I think.", "Good"]
QUESTION = "In your own words, explain how plants get their energy. Give one example."


def form(header, row):
    lines = [header, *(row.format(n=n, answer=f'"{text}"') for n, text in enumerate(ANSWERS))]
    return "\n".join(lines)


@pytest.mark.parametrize(
    "content",
    [
        form(
            f'When,Contact,"{QUESTION}"', "2024/03/01 9:1{n}:02 AM GMT,p{n}@school.example,{answer}"
        ),
        form(f'Student,"{QUESTION}"', "Pupil {n},{answer}"),
        form("How do plants get their energy?", "{answer}"),
        form("Question 1,Response 1", f'"{QUESTION}",{{answer}}'),
        form(
            'Id,Q1\nResponse ID,Explain\n"{""ImportId"":""a""}","{""ImportId"":""b""}"',
            "R_{n},{answer}",
        ),
        "Year 9 survey\n\nAnswer\n" + "\n".join(ANSWERS),
    ],
    ids=range(6),
)
def test_exports_of_forms_and_quizzes(opened, content):
    assert [(d.text, d.category) for d in opened("t.csv", content)] == [
        (text, "") for text in ANSWERS
    ]


def test_lines_that_each_hold_a_comma_are_not_two_columns(opened):
    lines = ["Yes, I liked it a lot", "No, it was too long", "Well, it was fine"]
    assert [document.text for document in opened("t.csv", "\n".join(lines))] == lines


@pytest.mark.parametrize(
    "value",
    [
        {"pos": ["good fun", "so great"], "neg": ["bad film", "so awful"]},
        [["good fun", "pos"], ["so great", "pos"], ["bad film", "neg"], ["so awful", "neg"]],
    ],
)
def test_json_with_categories_by_key_or_by_place(opened, value):
    found = [(d.text, d.category) for d in opened("t.json", json.dumps(value))]
    assert found == [
        ("good fun", "pos"),
        ("so great", "pos"),
        ("bad film", "neg"),
        ("so awful", "neg"),
    ]


def test_a_workbook_with_a_sheet_of_marks_and_merged_cells(tmp_path):
    book = openpyxl.Workbook()
    for number in range(30):
        book.active.append([f"Pupil {number}", number])
    sheet = book.create_sheet("Answers")
    for row in [("Class", "Answer"), *zip(["9A", None, "9B", None], ANSWERS, strict=True)]:
        sheet.append(row)
    sheet.merge_cells("A2:A3")
    sheet.merge_cells("A4:A5")
    book.save(tmp_path / "t.xlsx")
    assert [document.category for document in read(tmp_path / "t.xlsx")] == ["9A", "9A", "9B", "9B"]
