"""A table or a folder of pictures as a game, `columns`, JSON, and the `auto` layout."""

import json
from pathlib import Path

import openpyxl
import paper
import pytest
from click.testing import CliRunner
from PIL import Image

import generator
from generator.cli import main
from generator.printing.checked_game import check_game
from generator.printing.options import JobOptions
from generator.problems import InputError
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.workspace.draft import Draft

SPELLS = """Karte,Kosten,Typ,Angriff,Wirkung,Zitat,Anzahl,Designer notes
Funke,1,Zauber,17,Ein Schaden.,Einer reicht.,3,SECRET
Troll,4,Kreatur,23,Wirf eine Karte ab.,,1,
Wyrm,7,kreatur ,,Fliegt.,,1,
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TILEPRESS_CONFIG", str(tmp_path / "config"))


def written(text, name="cards.csv"):
    Path(name).write_text(text, encoding="utf-8")
    return name


def checked(game, *settings, theme=None):
    return check_game(game, JobOptions.of(overrides=[f"decks.cards.{each}" for each in settings], theme=theme))


def counts(game, *settings):
    return {name: card[0] for name, card in checked(game, *settings).rows["cards"].items()}


def roles(text, *settings):
    return checked(written(text), *settings).rows["cards"].layout.headings


def faces(game):
    designs = (design for component in checked(game).components for design in component.designs)
    return {each.id: (each.count, each.front_fingerprint, each.back_fingerprint) for each in designs}


def run(*arguments):
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 0, result.output
    return result.output


def picture(name):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (630, 880), "teal").save(name)


def test_each_column_is_given_a_role():
    assert roles(SPELLS) == {
        "title": ["Karte"],
        "cost": ["Kosten"],
        "kind": ["Typ"],
        "badges": ["Angriff"],
        "text": ["Wirkung"],
        "flavour": ["Zitat"],
        "colour": ["Typ"],
        "count": ["Anzahl"],
        "notes": ["Designer notes"],
    }


@pytest.mark.parametrize(
    ("table", "role", "headings"),
    [
        ("Olento,Voima\nSusi,3\nKarhu,5\n", "title", ["Olento"]),
        ("Question,Answer\nWhich is the largest?,Jupiter\nWhich is red?,Mars\n", "text", ["Question", "Answer"]),
        ("Name,Status\nAsp,Poisoned\nYeti,Frozen\n", "badges", ["Status"]),
        ("Name,Status\nAsp,Draft\nYeti,Done\n", "notes", ["Status"]),
        ("Nev,Ero,Fajta\nFarkas,3,Text\nMedve,4,Spell\n", "title", ["Nev"]),
        ("Name,Colour\nAsp,red\nYeti,blue\n", "kind", ["Colour"]),
        ("Question,A,B\nWhich is red?,Mars,The planet Venus\nWhen?,1987,1989\n", "text", ["Question", "A", "B"]),
        ("Word,Clue 1,Clue 2\nBeach,Sand,Sea\nPiano,Keys,Black and white\n", "text", ["Clue 1", "Clue 2"]),
        ("Name,Rent 1,Rent 2\nMill,20,60\nInn,30,90\n", "badges", ["Rent 1", "Rent 2"]),
        ("Français,English\nle chien,the dog\nla pomme,the apple\n", "text", ["English"]),
        ("الاسم,العدد\nفارس,2\nتاجر,1\n", "count", ["العدد"]),
        ("Suit,Rank\n♠,A\n♥,10\n", "rank", ["Rank"]),
        ("Left,Right\n0,6\n3,12\n", "pips", ["Left", "Right"]),
    ],
)
def test_roles_follow_from_the_cells(table, role, headings):
    assert roles(table)[role] == headings


def test_a_stated_role_wins():
    assert roles(SPELLS, "columns.notes=Zitat, Angriff")["notes"] == ["Zitat", "Angriff", "Designer notes"]


def test_the_reported_roles_can_be_stated_back():
    found = roles(SPELLS)
    assert roles(SPELLS, *(f"columns.{role}={','.join(headings)}" for role, headings in found.items())) == found


def test_kinds_differ_in_emblem_as_well_as_colour():
    template = checked(written(SPELLS)).rows["cards"].layout.template
    looks = template.defaults_by_value()["typ"].values()
    assert [len({look[field] for look in looks}) for field in ("card_colour", "card_emblem")] == [2, 2]


@pytest.mark.slow
def test_build_prints_all_but_the_notes_and_says_what_it_did():
    said = run("build", written(SPELLS), "--format", "pdf")
    text = " ".join(paper.Built(Path("output/cards")).texts())
    assert [word for word in ("Funke", "Angriff", "17", "Einer reicht.", "SECRET") if word not in text] == ["SECRET"]
    assert "title = Karte; cost = Kosten" in said


@pytest.mark.parametrize("setting", ["size=mini", "size=88x63mm", "size=200x280mm", "shape=hex", "shape=circle"])
def test_it_suits_other_sizes_and_shapes(setting):
    table = "Name,Terrain,Yield\nWood,Forest,2\nLake,Water,1\nGrove,Forest,1\n"
    assert checked(written(table), setting, theme="mono").problems == ()


def test_text_that_cannot_fit_is_an_error_at_its_row_that_says_what_to_write():
    (problem,) = generator.check(written(f"Name,Effect\nShort,Go.\nLong,{'Lose a turn. ' * 400}\n"))
    assert (problem.place.line, "--set decks.cards.size=tarot" in problem.hint) == (3, True)


def test_changing_one_row_changes_one_card():
    before = faces(written(SPELLS))
    after = faces(written(SPELLS.replace("Fliegt.", "Fliegt hoch.")))
    assert [name for name in before if before[name] != after[name]] == ["Wyrm"]


@pytest.mark.parametrize(
    ("table", "setting", "expected"),
    [
        ("Name,Stapel\nGale,3\n", "columns.count=Stapel", 3),
        ("Name,Stapel,Quantity\nGale,3,9\n", "columns.count=Stapel", 3),
        ("Name,Amount\nGale,3\n", "columns.count=none", 1),
        ("Name,Qty\nGale,3\n", "columns.count=none", 1),
        ("Name,Amount\nGale,3\n", "columns.badges=Amount", 1),
        ("Gale,Lose a turn.,4\n", "columns=title,text,count", 4),
        ("title,text,count\nGale,Lose a turn.,4\n", "columns=title,text,count", 4),
    ],
)
def test_columns_says_which_is_the_count(table, setting, expected):
    assert counts(written(table), setting) == {"Gale": expected}


def test_columns_fill_the_fields_of_any_template():
    written("Karte,Wirkung,Stapel\nSturm,Setze aus.,2\n", "karten.csv")
    written("title,text,count\nSturm,Setze aus.,2\n")
    deck = "game: custom\ndecks:\n  events: {{{}}}\n"
    named = written(deck.format("cards: karten.csv, columns: {title: Karte, text: Wirkung, count: Stapel}"), "a.yaml")
    assert faces(named) == faces(written(deck.format("cards: cards.csv"), "b.yaml"))
    assert generator.check(named) == []


@pytest.mark.parametrize(
    ("table", "settings", "message"),
    [
        ("Gale,Lose your next turn.,2\nHail,Draw a card.,1\n", (), "no row names the columns"),
        (SPELLS, ("columns.title=Kart",), 'no column "Kart"'),
        (SPELLS, ("columns.titel=Karte",), 'no role "titel"'),
        (SPELLS, ("columns.title=Karte,Typ",), "only one column"),
    ],
)
def test_faults_are_named(table, settings, message):
    with pytest.raises(InputError, match=message):
        checked(written(table), *settings)


def test_a_deck_that_basic_can_show_keeps_basic():
    written("Name,text\nGale,Lose a turn\n")
    game = written("game: custom\ndecks: {cards: {cards: cards.csv}}\n", "game.yaml")
    assert checked(game).rows["cards"].layout is None


def test_json_has_lists_nulls_and_objects_in_its_cells():
    rows = [{"name": "Gale", "tags": ["x", None, "y"], "stats": {"life": 2.50}, "text": None}]
    _, row, _ = checked(written(json.dumps({"v": 1, "cards": rows}), "c.json")).rows["cards"]["Gale"]
    assert [row[field] for field in ("tags", "stats.life", "text")] == ["x, y", "2.5", ""]


def test_a_fault_in_json_is_at_its_object():
    (problem,) = generator.check(written('[\n{"name": "{", "a": {"b": 1}},\n{"name": "B", "count": "x"}]', "c.json"))
    assert problem.place.line == 3


def test_a_definition_in_json_is_still_a_definition():
    game = written('{"game": "custom", "decks": {"events": {"cards": [{"title": "Gale"}]}}}', "game.json")
    assert list(checked(game).rows) == ["events"]


@pytest.mark.slow
def test_init_prints_the_same_cards_with_the_pictures():
    picture("art/wolf.png")
    sheet = written("Tier,Bild,Typ,Status\nWolf,wolf.png,Wald,draft\nHai,,Wasser,done\n")
    run("init", sheet, "mine")
    assert faces("mine") == faces(sheet)
    assert generator.check("mine") == []


def test_init_copies_nothing_from_outside_the_tables_folder():
    picture("private/me.png")
    Path("theirs").mkdir()
    run("init", written("Name,Art\nWolf,../private/me.png\n", "theirs/cards.csv"), "a/mine")
    assert list(Path("a").rglob("*.png")) == []


def test_init_makes_a_deck_of_each_sheet():
    book = openpyxl.Workbook()
    for title, rows in {"Big beasts": [["Name", "Qty"], ["Troll", 2]], "Game": [["Name", "Qty"], ["Hare", 3]]}.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("cards.xlsx")
    run("init", "cards.xlsx", "mine")
    assert {name: face[0] for name, face in faces("mine").items()} == {"Troll": 2, "Hare": 3}


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def test_a_workbook_prints_each_sheet_of_cards_and_names_the_rest():
    workbook(
        Heroes=[["Name", "Qty"], ["Ada", 2]],
        Loot=[["Thing", "Worth"], ["Rope", 3]],
        Curve=[["Cost", "Mean"], [1, 2.5]],
        Changelog=[["Date", "Description"], ["Monday", "Rope is cheaper"]],
    ).save("cards.xlsx")
    game = checked("cards.xlsx")
    assert {deck: list(cards) for deck, cards in game.rows.items()} == {"cards": ["Ada"], "loot": ["Rope"]}
    assert [each.message.split('"')[1] for each in generator.check("cards.xlsx")] == ["Curve", "Changelog"]
    assert list(checked("cards.xlsx", "sheet=Loot").rows) == ["cards"]


def test_a_hidden_column_is_not_printed():
    book = workbook(Cards=[["Name", "Power", "Score"], ["Ada", 2, 7.25]])
    book["Cards"].column_dimensions["C"].hidden = True
    book.save("cards.xlsx")
    assert checked("cards.xlsx").rows["cards"].layout.headings["notes"] == ["Score"]


@pytest.mark.parametrize(("heading", "copies"), [("Cuont", 3), ("Quantiy", 3), ("Mount", 1)])
def test_a_slip_in_the_heading_of_the_copies_loses_no_card(heading, copies):
    assert counts(written(f"Name,{heading}\nAda,3\n")) == {"Ada": copies}


@pytest.mark.slow
@pytest.mark.skipif(not Path("/usr/share/fonts/truetype/noto").is_dir(), reason="needs fonts-noto-core")
def test_a_sheet_in_another_script_prints_in_an_installed_font():
    sheet = written("Name,Text\nनमस्ते,สวัสดี\n")
    generator.build(sheet, formats=["pdf"])
    assert "สวัสดี" in " ".join(paper.Built(Path("output/cards")).texts())
    run("init", sheet, "mine")
    assert generator.check("mine") == []


def test_a_folder_of_pictures_is_a_game():
    picture("scans/ogre[2].png")
    run("init", "scans", "mine")
    assert counts("scans") == counts("mine") == {"ogre": 2}


def test_the_workshop_edits_a_sheet_under_its_own_headings():
    table = DeckTable(Draft(Path(written(SPELLS)), JobOptions()), "cards")
    assert table.columns == ["karte", "kosten", "typ", "angriff", "wirkung", "zitat", "count", "designer_notes"]
    assert b"Troll,4,Kreatur,9," in table.set_cell(1, "angriff", "9").after
