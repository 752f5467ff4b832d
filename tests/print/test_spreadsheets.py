"""A spreadsheet prints as it is shown, and what is left out or hidden is said."""

import csv
import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from generator import InputError, count
from generator.definitions.editing.csv_edits import set_cell
from generator.files.encodings import decode_file
from generator.games.loading import inspect
from generator.problems import Place
from generator.spreadsheets.cells import cell_problem, value_of
from generator.spreadsheets.number_formats import shown_number
from generator.spreadsheets.rows import read_table

WRITTEN = Path(__file__).parents[1] / "data" / "spreadsheets"  # By LibreOffice.
SHOWN = ("title", "text")


def read(path, shown=SHOWN, **options):
    """The rows, and the problems."""
    found = []
    return read_table(path, [*shown, "id", "count"], Place("game.yaml", 1, 1), **options).rows(shown, found), found


def workbook(rows, merges=(), prepare=lambda book: None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merges:
        book.active.merge_cells(cells)
    prepare(book)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_each_number_format_gives_what_libreoffice_shows(ending):
    with (WRITTEN / "formats.csv").open(encoding="utf-8", newline="") as file:
        shown = {row["title"]: row["text"].split() for row in csv.DictReader(file)}
    rows, found = read(WRITTEN / f"formats.{ending}")
    assert len(shown) > 350
    assert not found
    assert {row["title"]: row["text"].split() for row in rows} == shown
    assert [value_of(row["text"]) for row in rows if row["title"] == "0.25 as 0%"] == ["0.25"]


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [(-3, '[=1]0" coin";0" coins"', "-3 coins"), (1, "d mmm yyyy", "1 Jan 1900"), (0.5624999999, "h:mm", "13:30")],
)
def test_formats_in_which_excel_has_ways_of_its_own(number, code, shown):
    assert shown_number(number, code) == shown


def test_a_date_in_the_computers_own_format_is_unambiguous_from_either_first_day(write):
    def prepare(book):
        book.epoch = openpyxl.utils.datetime.MAC_EPOCH
        book.active["A2"].number_format = "mm-dd-yy"  # The built-in format 14.

    (row,), _ = read(write("a.xlsx", workbook([["title"], [datetime.date(2024, 3, 9)]], prepare=prepare)))
    assert row["title"] == "2024-03-09"


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        *(("[$-107041E]d mmmm yyyy", "9 มีนาคม 2567"), ("d/m/bb", "9/3/67"), ("[$-415]d mmmm", "9 marca")),
        *(
            ("[$-415]mmmm", "marzec"),
            ("[$-de-DE]ddd d/m", "Sa. 9.3"),
            ("[$-C0A]dddd", "sábado"),
            ('0" kg"', "45360 kg"),
        ),
    ],
)
def test_a_date_follows_the_language_and_calendar_of_its_format(code, shown):
    assert shown_number(45360, code) == shown


@pytest.mark.parametrize(
    "code", ['[$-411]ggge"年"m"月"', "[$-1060401]d/m/yyyy", "B2d/m/yyyy", "[DBNum1]0", "[$-D00041E]0", "QQ yyyy", "WW"]
)
def test_a_format_that_is_not_understood_is_refused(write, code):
    def prepare(book):
        book.active["A2"].number_format = code

    (row,), _ = read(write("a.xlsx", workbook([["title"], [45360]], prepare=prepare)))
    assert "cannot be shown in its format" in cell_problem(row["title"]).message


def repacked(content, changes=(), rename=lambda name: name):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(saved, "w") as copy:
        for name in source.namelist():
            part = source.read(name)
            for old, new in changes:
                part = part.replace(old, new)
            copy.writestr(rename(name), part)
    return saved.getvalue()


STRICT = [
    (b"schemas.openxmlformats.org/spreadsheetml/2006/", b"purl.oclc.org/ooxml/spreadsheetml/"),
    (b"schemas.openxmlformats.org/officeDocument/2006/", b"purl.oclc.org/ooxml/officeDocument/"),
]
ODDLY_SAVED = {
    "upper case": {"rename": str.upper},
    "backslashes": {"rename": lambda name: name.replace("/", "\\")},
    "from the root": {"rename": lambda name: f"/{name}"},
    "links": {"changes": [(b'Target="worksheets/', b'Target="\\xl\\Worksheets\\')]},
    "strict": {"changes": STRICT},
    "odd styles": {"changes": [(b"</fills>", b"<fill/></fills>"), (b'<family val="2"', b'<family val="34"')]},
}


@pytest.mark.parametrize("how", ODDLY_SAVED)
def test_a_workbook_is_read_however_its_parts_are_named(write, how):
    content = (WRITTEN / "untidy.xlsx").read_bytes()
    assert read(write("a.xlsx", repacked(content, **ODDLY_SAVED[how])))[0] == read(WRITTEN / "untidy.xlsx")[0]


@pytest.mark.parametrize("cell", ["#VALUE!", '=_xlfn.IMAGE("a.png")', '=_xlfn.DISPIMG("ID_1",1)'])
def test_a_picture_in_a_cell_is_named_as_one(write, cell):
    content = repacked(workbook([["title"], [cell]]), [(b't="e"', b't="e" vm="1"')])
    (row,), _ = read(write("a.xlsx", content))
    assert "A2 holds a picture" in cell_problem(row["title"]).message


@pytest.mark.parametrize(
    "heading", ["Anzahl", "Quantité", "Nb de cartes", "Ilość", "Кол-во", "枚数", "# in deck", "Amount"]
)
def test_copies_are_found_under_their_usual_headings(write, heading):
    rows, found = read(write("a.csv", f"title,{heading}\nA,4\nB,\nC,3\nTotal,7\n"))
    assert [row["count"] for row in rows] == ["4", "", "3"]
    assert [each.place.line for each in found] == [5]


@pytest.mark.parametrize(
    ("content", "levels"),
    [
        ("title,Amount of gold\nA,4\n", []),
        ("title,Nombre\nA,Ana\n", []),
        ("title,Card no.\nA,1\nB,2\nC,3\nD,4\n", []),
        ("title,Number\nA,4\nB,4\n", ["warning"]),
    ],
)
def test_other_columns_are_not_taken_for_copies(write, content, levels):
    rows, found = read(write("a.csv", content))
    assert "count" not in rows[0]
    assert [each.level for each in found] == levels


def test_a_column_that_is_printed_is_not_the_copies(write):
    assert read(write("a.csv", "title,amount\nA,4\n"), shown=("title", "amount")) == (
        [{"title": "A", "amount": "4"}],
        [],
    )


def test_two_columns_of_copies_are_an_error(write):
    assert [each.level for each in read(write("a.csv", "title,Anzahl,Menge\nA,4,2\n"))[1]] == ["error"]


def test_rows_in_yaml_may_have_their_own_word_for_copies(deck):
    assert count(deck("cards: [{title: A, Anzahl: 4}, {title: B, count: 2}]")).components["events"].found == 6


def test_the_workshop_edits_the_copies_under_their_own_heading():
    assert set_cell("title;Anzahl\nA;4\n", 2, "count", "5", SHOWN) == "title;Anzahl\nA;5\n"


@pytest.mark.parametrize(
    ("row", "is_header"),
    [("Name,Regeln,Anzahl", True), ("string,string,int", True), ("Card title,Rules text,", True), ("Fog,c,two", False)],
)
def test_a_second_header_is_no_card(write, row, is_header):
    rows, _ = read(write("a.csv", f"title,text,count\n{row}\nGale,a,2\n"))
    assert len(rows) == (1 if is_header else 2)


def test_a_formulas_error_in_a_csv_file_is_not_printed(write, deck, error):
    write("a.csv", "title,text\nA,#REF!\n")
    assert "formula's error" in error(deck("cards: a.csv")).message


def test_a_number_is_not_cut_at_its_thousands(write):
    assert [each.level for each in read(write("a.csv", "title,text\nA,Pay 1,000 gold\n"))[1]] == ["error"]


def rewritten(old, new):
    """LibreOffice's workbook, with a change to the XML."""
    return repacked((WRITTEN / "untidy.xlsx").read_bytes(), [(old, new)])


def test_excels_escapes_and_pronunciation_guides_are_not_printed(write):
    content = rewritten(b"Gale</t>", b"Ga_x000D_\nle_x005F_x0041_</t><rPh><t>geiru</t></rPh>")
    assert read(write("a.xlsx", content))[0][0]["title"] == "Ga\nle_x0041_"


def test_a_workbook_that_declares_entities_is_refused(write):
    with pytest.raises(InputError, match="declares entities"):
        read(write("a.xlsx", rewritten(b"<sst ", b'<!DOCTYPE sst [<!ENTITY a "b">]><sst ')))


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_an_untidy_workbook_prints_its_cards_and_says_what_it_leaves_out(deck, write, build, problems, ending):
    write(f"a.{ending}", (WRITTEN / f"untidy.{ending}").read_bytes())
    game = deck(f"cards: a.{ending}")
    built = build(game, only=["events/Gale"])
    assert built.texts()[-1].count("Gale Lose a turn and a card") == 2
    rows, _ = read(game.parent / f"a.{ending}")
    shared = "Lose  a turn\nand a card"
    assert [(row["title"], row["text"], row["count"]) for row in rows[:4]] == [
        ("Gale", shared, "2"),
        ("Hail", shared, "3"),
        ("Fog", shared, "1"),
        ("Sun", "Roll again", "1000"),
    ]
    said = ['"Storms" spans', '"ask Sam"', "row 7 is hidden", "for a total", 'the sheet "Beasts"', 'hidden sheet "Old"']
    found = problems(game)
    assert [each.level for each in found] == ["warning" for _ in said]
    assert all(words in each.message for words, each in zip(said, found, strict=True))
    assert 'column B, "text", is hidden' in problems(deck(f"{{cards: a.{ending}, sheet: old}}"))[0].message


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_a_broken_formula_is_an_error_where_it_would_be_printed(deck, write, error, ending):
    write(f"a.{ending}", (WRITTEN / f"untidy.{ending}").read_bytes())
    write("card.yaml", "elements: {a: {text: '{title} {rules}'}}")
    found = error(deck(f"{{cards: a.{ending}, sheet: Beasts, template: card.yaml}}"))
    assert "B2 gives the error #DIV/0!" in found.message
    assert found.place[1:3] == (2, 2)


@pytest.mark.parametrize(
    ("rows", "merge", "texts", "said"),
    [
        ([["title", "x", "text"], ["A", "both"], ["B"]], "B2:C3", ["both", "both"], ""),
        ([["title", "text", "id"], ["wide", None, "a"]], "A2:B2", [""], 'is taken for "title"'),
        ([["title", "text"], [None, "(rules)"], ["A", "a"]], "A1:A2", ["a"], ""),
        ([["title", "text"], ["A", "a"]], "B2:B9", ["a"], ""),
    ],
    ids=["block", "two fields", "two-row header", "past the end"],
)
def test_merged_cells(write, rows, merge, texts, said):
    rows, found = read(write("a.xlsx", workbook(rows, [merge])))
    assert [row["text"] for row in rows] == texts
    assert [said in each.message for each in found] == ([True] if said else [])


@pytest.mark.parametrize(
    ("template", "content", "ids"),
    [
        ("{text: '{name}'}", "Name\n\nname,cost,notes\nOgre,1,\nImp,2,\n", ["Ogre", "Imp"]),
        ("{text: '{name}'}", "My cards; second draft\nname\nOgre\n", ["Ogre"]),
        ("{text: Always}", "My cards\n\nname;cost\nOgre;1\nImp;2\n", ["Ogre", "Imp"]),
        ("{text: '{deck}'}", "name\nOgre\n", ["Ogre"]),
        ("{text: '{Coût (€)}'}", '"Cou\u0302t\n(€)",name\n3,Ogre\n', ["Ogre"]),
    ],
)
def test_the_header_is_found_whatever_the_template_uses(write, deck, build, template, content, ids):
    write("card.yaml", f"elements: {{a: {template}}}")
    write("a.csv", content)
    assert [piece["id"] for piece in build(deck("{cards: a.csv, template: card.yaml}")).pieces] == ids


@pytest.mark.parametrize(
    ("last", "is_total"),
    [
        *(
            ("Total cards,,5", True),
            ("Gesamt,,5", True),
            ("Cards in deck,,5", True),
            (",,5", True),
            (",In all,5", True),
        ),
        *(("Anything,at all,=SUM(C2:C3)", True), ("Total cards,,7", True), ("TOTAL:,,1", True)),
        *(("Wolf,bites,5", False), ("Total Eclipse,darkness,5", False), ("Wild,,4", False), ("Sum,add them,2", False)),
        *(("Draw Cards,two,5", False), ("Total Eclipse,,9", False), ("Sum,add them,5", False)),
    ],
)
def test_a_last_row_of_totals_is_told_from_a_card(write, last, is_total):
    rows, found = read(write("a.csv", f"title,text,count\nGale,a,2\nHail,b,3\n{last}\n"))
    assert len(rows) == (2 if is_total else 3)
    assert [("total" in each.message, each.place.line) for each in found] == ([(True, 4)] if is_total else [])


def test_a_card_that_may_be_a_total_is_printed_and_doubted(write):
    rows, (doubt,) = read(write("a.csv", "title,count\nGale,7\nHail,8\nEverything,15\n"))
    assert len(rows) == 3
    assert "is printed, but" in doubt.message
    rows, (doubt,) = read(write("a.csv", "title,text,count\nGale,a,2\nHail,b,3\nWhole lot,,5\n"))
    assert len(rows) == 3
    assert read(write("a.csv", "title,count\nGale,1\nHail,1\nFog,2\n"))[1] == []


@pytest.mark.parametrize(
    ("content", "levels"),
    [
        ("title,text,text\nA,a,a\n", []),
        ("title,text,text\nA,a,b\n", ["error"]),
        ("title,text\nA,a,check this\n", ["warning"]),
        ("title,text\nA,a, and more\n", ["error"]),
        ("title,text,notes\nA,a, and more,\n", ["error"]),
        ("title,text,notes\nA,a, and more\n", ["error"]),
        ("title;text\nA;a; and more\n", ["error"]),
        ("title, text, notes\nA, a, and more,\n", ["error"]),
        ("title, text, notes\nA, a, my note\n", []),
        ("title,text,notes\nA, a, my note\n", []),
        ("title,text,notes\nA,a,my note, and more\n", ["warning"]),
        ("title,text,count\nA, a,2\n", []),
        ('title,text,notes\nA,"a", my note\n', []),
        ("title,text,cost,count\n,,$,-\nA,a,1,2\n", ["warning"]),
        ("title,text,,\nA,a,,\n,,,17\n", ["warning"]),
        ("title,text,cost\nA,a,1\n,,17\n", ["warning"]),
        ("Some words.\n\n| title | text |\n|:--|--:|\n| A | a |\n\nMore words.\n", []),
    ],
)
def test_only_what_would_be_printed_wrongly_is_an_error(write, content, levels):
    rows, found = read(write("a.csv", content))
    assert [(row["title"], row["text"]) for row in rows] == [("A", "a")]
    assert [each.level for each in found] == levels


def test_a_markdown_table_keeps_its_quotes_and_bars(write):
    (row,), _ = read(write("a.md", 'title | text\n--- | ---\n"Hi" there | a \\| b<br>c\n'))
    assert (row["title"], row["text"]) == ('"Hi" there', "a | b\nc")


WINDOWS = [
    *(("windows-1250", words) for words in ("Weź kartę", "Złoto", "Přeskoč tah", "Meč")),
    *(("windows-1254", "Kılıç"), ("windows-1257", "Mežs un pļava"), ("windows-1251", "Меч")),
    *(("windows-1253", "Σπαθί"), ("windows-1255", "חרב"), ("shift-jis", "剣と盾"), ("gbk", "宝剑")),
    *(("windows-1252", words) for words in ("Pay £5 to the bank", "Eat a jalapeño", "Café")),
]
OTHERS = [("iso-8859-2", "Rzuć kością"), ("koi8-r", "Клад"), ("mac-roman", "Épée à deux mains"), ("cp850", "Würfel")]


@pytest.mark.parametrize(("encoding", "words"), WINDOWS)
def test_what_windows_saves_is_read_with_nothing_to_set(write, encoding, words):
    assert read(write("a.csv", f"title\n{words}\n".encode(encoding))) == ([{"title": words}], [])


@pytest.mark.parametrize(("encoding", "words"), OTHERS)
def test_a_named_encoding_is_obeyed_until_the_file_is_saved_as_unicode(write, encoding, words):
    for saved_in in (encoding, "utf-8"):
        path = write("a.csv", f"title\n{words}\n".encode(saved_in))
        assert read(path, encoding=encoding) == ([{"title": words}], [])


@pytest.mark.parametrize(("encoding", "words"), [*WINDOWS, ("utf-16-be", "Thé"), ("utf-8", "Thé")])
def test_an_edit_is_saved_in_the_detected_encoding(encoding, words):
    mark = "\ufeff" if encoding.startswith("utf") else ""
    text = f"{mark}title\r\n{words}\r\n"
    file = decode_file(text.encode(encoding))
    assert file.encode(f"{file.text}{words}\r\n") == f"{text}{words}\r\n".encode(encoding)


def test_an_edit_that_would_be_read_back_garbled_is_refused():
    with pytest.raises(InputError, match="no longer be recognised"):
        decode_file("title\nCafé\n".encode("cp1252")).encode("title\nÏðèâåò\n")


@pytest.mark.parametrize(
    "words",
    [
        "Le maître lève l’épée: “ça coûte 3 €”, à côté du cœur, près de la forêt où il règne… Noël, garçon, île",
        "Größe, Würfel, Äpfel – ½ Zug, 20 °C, 5 m², £5, ©2024, 3×4, «Öl»",
        "¿Año? ¡Montaña! 1º, acción; poção, dragões, mãe, você, três; perché, città, può, così, più, è, caffè",
        "Sværd, rød, på, sjö, træ, øl",
    ],
)
def test_western_words_are_read_as_they_are(write, words):
    assert read(write("a.tsv", f"title\ttext\n{words}\tx\n".encode("cp1252"))) == ([{"title": words, "text": "x"}], [])


def test_a_deck_names_its_encoding(write, deck, build, error):
    write("a.csv", "title;text\nŁódź;Weź kartę\n".encode("cp1250"))
    assert "Łódź Weź kartę" in build(deck("{cards: a.csv, encoding: windows-1250}")).texts()[1]
    for encoding, message in {"klingon": "not a known", "rot13": "not a known", "utf-8": "is not in the"}.items():
        found = error(deck(f"{{cards: a.csv, encoding: {encoding}}}"))
        assert message in found.message
        assert found.place.file.endswith("deck.yaml")


def test_a_sheet_of_tiles_states_what_is_on_each_tile(write):
    bog = "terrains: {bog: {name: Bog, colour: brown, icon: leaf}}"
    write(
        "base.yaml", f"extends: linwood\n{bog}\ntiles: {{fork: {{terrain: {{c: bog}}}}, bend: {{terrain: {{c: bog}}}}}}"
    )
    write("tiles.csv", 'id,paths,water,terrain,stone\nford,,,,\nfork,,,"n: bog",\nbend\nfire-stone,,,,\n')
    before = inspect(write("game.yaml", "extends: base.yaml")).definition.tiles
    loaded = inspect(write("game.yaml", "extends: base.yaml\ntiles: tiles.csv"))
    tiles = loaded.definition.tiles
    assert before["ford"].water
    assert not tiles["ford"].water
    assert tiles["ford"].paths == before["ford"].paths
    assert (tiles["fork"].terrain, tiles["bend"].terrain, tiles["fire-stone"].stone) == ({"n": "bog"}, {}, "fire")
    assert loaded.problems == ()


@pytest.mark.parametrize(("cell", "message"), [("bog", "has no value"), ("c: water; C: water", "given twice")])
def test_a_faulty_mapping_in_a_cell_is_placed_there(write, variant, error, cell, message):
    write("tiles.csv", f"id,terrain\nfork,{cell}\n")
    found = error(variant("linwood", "tiles: tiles.csv"))
    assert message in found.message
    assert found.place[1:3] == (2, 2)


def bare_ods(content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<content>{content}</content>")
    return saved.getvalue()


def texts_and_levels(path):
    rows, _ = read(path)
    return [(row["text"], getattr(cell_problem(row["text"]), "level", None)) for row in rows]


STYLED = [("cut", "error"), ("x<sup>2</sup>", None), ("plain", None), ("Deal 3", "warning"), ("H<sub>2</sub>O", None)]


def test_an_xlsx_keeps_raised_text_and_leaves_out_what_is_struck_out(write):
    def style(book):
        for cell in ("B2", "A7", "B7"):
            book.active[cell].font = Font(strike=True)
        book.active["B4"].font = Font(strike=False, bold=True, vertAlign="baseline")

    def rich(before, words, after="", **font):
        return CellRichText(before, TextBlock(InlineFont(**font), words), after)

    texts = ["cut", rich("x", "2", vertAlign="superscript"), "plain", rich("Deal ", "2", " 3", strike=True)]
    texts += [rich("H", "2", "O", vertAlign="subscript"), "a whole row"]
    path = write("cards.xlsx", workbook([SHOWN, *(["A", text] for text in texts)], prepare=style))
    assert texts_and_levels(path) == STYLED
    assert [(each.message, each.place.line) for each in read(path)[1]] == [
        ("this row is struck out, and is left out", 7)
    ]


def test_so_does_an_ods(write):
    styles = {"struck": 'text-line-through-style="solid"', "up": 'text-position="super 58%"'}
    styles |= {"level": 'text-line-through-style="none" text-position="0% 100%"', "down": 'text-position="-33% 58%"'}
    cells = [("level", "text"), (None, "cut"), ("level", 'x<span style-name="up">2</span>'), ("level", "plain")]
    cells += [("level", 'Deal <span style-name="struck">2</span> 3'), ("level", 'H<span style-name="down">2</span>O')]
    xml = [f'<style name="{name}"><text-properties {settings}/></style>' for name, settings in styles.items()]
    xml.append('<table><table-column/><table-column default-cell-style-name="struck"/>')
    for title, (style, words) in zip(("title", *"ABCDE"), cells, strict=True):
        styled = f'style-name="{style}"' if style else ""
        xml.append(f"<table-row><table-cell><p>{title}</p></table-cell>")
        xml.append(f"<table-cell {styled}><p>{words}</p></table-cell></table-row>")
    assert texts_and_levels(write("cards.ods", bare_ods(f"{''.join(xml)}</table>"))) == STYLED


@pytest.mark.parametrize(
    ("cell", "shown", "is_refused"),
    [
        ('value-type="percentage" value="0.07"', "7%", False),
        ('value-type="time" time-value="PT1H30M"', "01:30:00", False),
        ('value-type="date" date-value="2024-03-09T13:05:00"', "2024-03-09 13:05:00", False),
        ('value-type="currency" currency="EUR" value="3"', "3", True),
        ('value-type="float" value="7" style-name="padded"', "7", True),
    ],
)
def test_an_ods_value_that_a_script_stored_without_its_text(write, cell, shown, is_refused):
    header = "<table-row><table-cell><p>text</p></table-cell></table-row>"
    table = f"<table>{header}<table-row><table-cell {cell}/></table-row></table>"
    (row,), _ = read(write("cards.ods", bare_ods(f'<style name="padded" data-style-name="N1"/>{table}')))
    assert (row["text"], bool(cell_problem(row["text"]))) == (shown, is_refused)
