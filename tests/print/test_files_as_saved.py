"""Each way of saving a file gives the result of the clean one, or names the cause."""

import io

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

import generator
from generator.games.loading import load

ROWS = [
    ["title", "text", "colour", "count"],
    ["007", "Café, “quoted”\nsecond line", "red", 3],
    ["1.10", "No", "#00f", ""],
    ["No", "gone", "", 0],
]
CLEAN = 'title,text,colour,count\n007,"Café, “quoted”\nsecond line",red,3\n1.10,No,#00f,\nNo,gone,,0\n'
SEMICOLONS = 'title;text;colour;count\n007;"Café, “quoted”\nsecond line";red;3,0\n1.10;No;#00f;\nNo;gone;;0\n'
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def xlsx(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Sheet {number + 1}")
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def ods(rows):
    book, table, saved = OpenDocumentSpreadsheet(), Table(name="Cards"), io.BytesIO()
    for row in rows:
        table.addElement(line := TableRow())
        for value in row:
            line.addElement(
                cell := TableCell(valuetype="float", value=value)
                if isinstance(value, int)
                else TableCell(valuetype="string")
            )
            for paragraph in str(value).split("\n"):
                cell.addElement(P(text=paragraph))
        line.addElement(TableCell(numbercolumnsrepeated=16000))
    table.addElement(rest := TableRow(numberrowsrepeated=1_000_000))
    rest.addElement(TableCell(numbercolumnsrepeated=16000))
    book.spreadsheet.addElement(table)
    book.write(saved)
    return saved.getvalue()


SAVED = {
    **{f"{encoding}.csv": CLEAN.encode(encoding) for encoding in ENCODINGS},
    "fenced.csv": f"```csv\n{CLEAN}```\n".encode(),
    "crlf.csv": CLEAN.replace("\n", "\r\n").encode(),
    "no final newline.csv": CLEAN.rstrip().encode(),
    "trailing spaces.csv": CLEAN.replace("3\n", "3  \n").replace("count\n", "count \n").encode(),
    "semicolons.csv": SEMICOLONS.encode(),
    "sep.csv": ("sep=;\n" + SEMICOLONS).encode(),
    "tabs.tsv": SEMICOLONS.replace(";", "\t").encode(),
    "tabs.csv": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "titles.csv": ("My cards, second draft\nTitle\n\n" + SEMICOLONS).encode(),
    "gaps.csv": ",,,,,\n,title,,text,colour,count,\n,,,,,\n"
    ',007,,"Café, “quoted”\nsecond line",red,3.0,\n\n,1.10,,No,#00f,,\n'.encode(),
    **{
        f"{name}.csv": CLEAN.replace("title,text,colour,count", f" TITLE ,Text,Color,{name}").encode()
        for name in ("Qty", "Quantity", "Copies")
    },
    "dossier été/cartes.xlsx": xlsx([["Notes"]], [["My cards"], [], *([None, *row] for row in ROWS)]),
    "cards.ods": ods(ROWS),
    "cards.yaml": '- {Title: 007, text: "Café, “quoted”\\nsecond line", color: red, qty: "3"}\n'
    '- {title: 1.10, text: No, colour: "#00f"}\n'.encode(),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SAVED)
def test_a_deck_prints_the_same_however_it_was_saved(write, deck, build, problems, name):
    write("clean.csv", CLEAN.encode())
    write(name, SAVED[name])
    clean = build(deck("cards: clean.csv"), output="clean")
    assert [piece["id"] for piece in clean.pieces] == ["007", "007", "007", "1.10"]
    assert "007 Café, “quoted” second line" in clean.texts()[1]
    assert "1.10 No" in clean.texts()[1]
    assert problems(deck(f"cards: {name}")) == []
    assert build(deck(f"cards: {name}")).pdf.read_bytes() == clean.pdf.read_bytes()


@pytest.mark.parametrize(
    ("name", "content", "message", "line"),
    [
        ("a.csv", b"title,text\nA,one, two\n", "no heading", 2),
        ("a.csv", b'title,text\nA,"open\nB,two\n', "quotes", 2),
        ("a.csv", b"title,count,qty\nA,1,2\n", 'two columns mean "count"', 1),
        ("a.csv", b"title,count\nA,1\nB,2.5\n", "whole number", 3),
        ("a.csv", b"title;count\nA;1.000\n", "decimal or a number of thousands", 2),
        ("a.csv", b"title,count\nA,1\n,2\n", "nothing to show", 3),
        ("a.csv", b"Ambush,Lose a turn\n", "no row names the columns", 1),
        ("a.csv", b"title,txet\nA,words\n", 'did you mean "text"', 1),
        ("a.csv", b"title,rules\nA,words\n", 'does not show "rules"', 1),
        ("a.csv", b"title,count\nA,3\nB,\nTotal,3\n", "taken for a total", 4),
        ("a.csv", b"title\nA\0B\n", "not a text file", 0),
        ("a.xlsx", b"title\nA\n", "not a readable workbook", 0),
        ("a.xlsx", xlsx([["title", "count"], ["A", "=1+1"]]), "formula in B2 has no stored value", 2),
        ("a.yaml", b"- {title: Hello, world}\n", "stands alone", 1),
        ("a.yaml", b"- title: Draw #2 cards\n", "begins a comment", 1),
    ],
)
def test_what_is_ambiguous_is_named(write, deck, problems, name, content, message, line):
    write(name, content)
    (found,) = problems(deck(f"cards: {name}"))
    assert message in found.message + found.hint
    assert (found.place.file[-len(name) :], found.place.line) == (name, line)


@pytest.mark.parametrize(
    ("line", "levels"),
    [
        *(("text: Pay the # of coins", ["error"]), ("text: Draw #2 cards", ["error"]), ("text: #1 fan", ["error"])),
        *(("text: Pay # coins", ["warning"]), ("notes: Gain up to # coins", ["error"]), ("text: ! Danger", ["error"])),
        *(("text: Pay the  # comment", []), ("text: Pay. # comment", []), ("count: 2 # of 3", [])),
        *(("text: 'Pay the # of coins' # comment", []), ("colour: red # comment", []), ("text: # to do", [])),
    ],
)
def test_yaml_does_not_cut_a_text_short_in_silence(write, deck, problems, line, levels):
    write("a.yaml", f"- title: A\n  {line}\n")
    assert [each.level for each in problems(deck("cards: a.yaml"))] == levels


@pytest.mark.slow
def test_a_deck_whose_counts_are_all_zero_is_left_out(variant, build):
    assert not build(variant("linwood", "decks: {events: {cards: [{title: A, count: 0}]}}")).faces(component="events")


def test_a_workbook_with_two_decks_needs_its_sheet_named(write, deck, error):
    write("a.xlsx", xlsx([["title"], ["A"]], [["title"], ["B"]]))
    assert "several sheets" in error(deck("cards: a.xlsx")).message
    assert list(generator.count(deck("{cards: a.xlsx, sheet: sheet 2}")).components["events"].designs) == ["B"]


@pytest.mark.slow
def test_tiles_come_from_a_spreadsheet(write, variant, build):
    write(
        "tiles.csv", 'Tile;Qty;Paths;Water;Tunnel;Notes\nfork;9\nlagoon;3,0;"n-c-s, N - NE";c s;;wet\nburrow;;n-c;;C;\n'
    )
    tiles = (
        "{fork: {count: 9}, lagoon: {count: 3, paths: [n-c-s, n-ne], water: [c, s]}, burrow: {paths: n-c, tunnel: c}}"
    )
    expected = build(variant("linwood", f"tiles: {tiles}"), output="yaml", only=["tiles"])
    assert build(variant("linwood", "tiles: tiles.csv"), only=["tiles"]).pdf.read_bytes() == expected.pdf.read_bytes()


def test_a_tile_spreadsheet_with_no_rows_is_not_taken_for_the_standard_deck(write, variant, error):
    write("tiles.csv", "id,count\n")
    assert "a header and no rows" in error(variant("linwood", "tiles: tiles.csv")).message


def test_a_missing_files_hint_suits_where_it_was_named(tmp_path, deck, error):
    assert "that file's folder" in error(deck("cards: absent.csv")).hint
    assert "that file's folder" not in error(tmp_path / "absent.txt").hint


DEFINITION = """format: 1
game: linwood
extends: linwood
name: Forêt
tiles:
  ford: {count: 10, water: [c]}
  fork: {count: 10}
rules: {home: centre}
"""
WRITTEN = {
    **{encoding: DEFINITION.encode(encoding) for encoding in ENCODINGS},
    "crlf, spaces": DEFINITION.replace("\n", "  \r\n").rstrip().encode(),
    "case": DEFINITION.upper().replace("FORÊT", "Forêt").replace("CENTRE", "Center").encode(),
    "quoted, octal": DEFINITION.replace("1\n", '"1"\n').replace("10,", '"10",').replace("10}", "010}").encode(),
    "one for a list": DEFINITION.replace("[c]", "c").encode(),
    "merge": DEFINITION.replace("{count: 10,", "{<<: &ten {count: 10},")
    .replace("fork: {count: 10}", "fork: *ten")
    .encode(),
    "bare colour": f"{DEFINITION}bandit:\n  colour: #26262B  # as ever\n".encode(),
    "pasted": DEFINITION.replace("  ", "\xa0 ").replace("name: ", "name:\xa0").encode(),
    "fenced": f"```yaml\n{DEFINITION}```\n".encode(),
    "markers": f"---\n{DEFINITION}...\n".encode(),
}


@pytest.mark.parametrize("way", WRITTEN)
def test_a_definition_means_the_same_however_it_was_written(write, way):
    clean, other = load(write("clean.yaml", DEFINITION.encode())), load(write("mon jeu à moi/game.yaml", WRITTEN[way]))
    assert (other.name, other.definition.name, other.definition.tiles["ford"].count) == ("mon jeu à moi", "Forêt", 10)
    # Only these two keys keep the case in which they were typed.
    typed = {"game", "extends"}
    assert {key: value for key, value in other.definition if key not in typed} == {
        key: value for key, value in clean.definition if key not in typed
    }


@pytest.mark.parametrize(
    ("change", "hint", "line"),
    [
        ("tiles:\n\tfork: {count: 3}", "indent with spaces", 5),
        ("bandit: {colour: #ff0000}", 'in quotes: "#ff0000"', 4),
        ("name: Linwood: the return", "in quotes", 4),
        ("name: *bold*", "in quotes", 4),
        ("tiles: {fork: {count:3}}", "a space after each colon", 4),
    ],
)
def test_yaml_traps_get_a_hint(variant, error, change, hint, line):
    found = error(variant("linwood", change))
    assert hint in found.hint
    assert found.place.line == line
