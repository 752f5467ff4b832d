"""Spreadsheets, pictures and pasted rows that are brought into the workshop, and edits to a deck's columns."""

import io
import json
from pathlib import Path
from urllib.parse import urlencode

import openpyxl
import pytest
import yaml
from clicking import drop
from PIL import Image
from playwright.sync_api import expect

CARDS = "Name,Cost,Type,Rules,Anzahl\nGoblin,1,Beast,Bite hard.,2\nElf,2,Hero,Shoot twice.,1\nOrc,2,Beast,Smash.,3\n"
WITH_ART = "Name,Rules,Art\nGoblin,Bite hard.,art/goblin.png\nElf,Shoot twice.,art/elf.png\n"
AUTO = "game: custom\ndecks:\n  cards: {cards: cards.csv, template: auto}\n"


def png(colour):
    Image.new("P", (750, 1050), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


RED, BLUE, GREEN = png((200, 60, 50)), png((50, 90, 200)), png((60, 160, 80))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(file := io.BytesIO())
    return file.getvalue()


def send(server, files, status=200, **details):
    contents = [each.encode() if isinstance(each, str) else each for each in files.values()]
    body = b"".join([json.dumps(list(zip(files, map(len, contents), strict=True))).encode(), b"\n", *contents])
    version = server.get("version")
    path, details = ("edit/bring", details | {"version": version}) if version else ("start-from", details)
    answered, answer = server.request("POST", f"{path}?{urlencode(details)}", body)
    assert answered == status, answer
    return json.loads(answer)


def paste(server, text, **details):
    return send(server, {".pasted.tsv": text}, is_pasted=True, **details)


def deck(server, name=""):
    return server.get("game", component=name)["component"]


def counts(server):
    return {each["title"]: each["count"] for each in server.get("game")["components"]}


def problems(server):
    return [each["message"] for each in server.get("game")["problems"]]


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def game(workshop):
    def opened(definition=AUTO, **files):
        for name, text in {"game_yaml": definition, "cards_csv": CARDS, **files}.items():
            Path(name.replace("_", ".")).write_bytes(text.encode() if isinstance(text, str) else text)
        return workshop("game.yaml")

    return opened


def rows_of(text):
    return [line.split(",") for line in text.splitlines()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("Wild_things.csv", CARDS.replace(",", ";").replace("\n", "\r\n").encode("utf-16")),
        ("Wild things.TSV", CARDS.replace(",", "\t")),
        ("wild-things.md", "".join(f"| {' | '.join(row)} |\n" for row in rows_of(CARDS))),
        (
            "wild things.json",
            json.dumps([dict(zip(rows_of(CARDS)[0], row, strict=True)) for row in rows_of(CARDS)[1:]]),
        ),
        ("wild things.xlsx", workbook(Sheet1=CARDS)),
    ],
    ids=["csv", "tsv", "md", "json", "xlsx"],
)
def test_a_table_starts_a_game(workshop, name, content):
    server = workshop()
    send(server, {name: content})
    assert counts(server) == {"Wild things": 6}
    assert deck(server)["roles"] == {"name": "title", "cost": "cost", "type": "kind", "rules": "text", "count": "count"}
    assert problems(server) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"cards.csv": CARDS, "rules.docx": "x"}, "not a kind of file"),
        ({"cards.xlsx": "not a zip"}, "not a readable workbook"),
        ({"cards.csv": ""}, "empty"),
        ({"cards.csv": RED}, "not a text file"),
        ({"a.png": RED, "b.png": "text"}, "not a picture"),
        ({"game.json": '{"game": "custom"}'}, "not a table"),
        ({}, "no files"),
    ],
)
def test_what_cannot_be_used_leaves_nothing_behind(workshop, files, reason):
    assert reason in send(workshop(), files, status=400)["problems"][0]["message"]
    assert list(Path().iterdir()) == []


@pytest.mark.slow
def test_rows_without_a_header_keep_their_first_card(workshop):
    server = workshop()
    paste(server, 'Goblin\t1\t"Bite,\nthen ""run""."\r\nElf\t2\tShoot twice.\r\n', name="Épées & Boucliers")
    assert counts(server) == {"Épées & Boucliers": 2}
    assert deck(server)["rows"][0]["cells"]["column_3"] == 'Bite,\nthen "run".'
    server.edit("rename-column", deck="cards", field="column_2", name="Cost")
    assert deck(server)["roles"]["cost"] == "cost"


@pytest.mark.slow
def test_a_workbook_stays_where_it_is_and_is_followed(workshop):
    Path("cards.xlsx").write_bytes(first := workbook(Heroes=CARDS, Events="Title,Text\nRain,All rest.\nSun,All run."))
    server = workshop("cards.xlsx")
    assert counts(server) == {"Heroes": 6, "Events": 2}
    server.edit("column-role", deck="heroes", field="cost", role="count")
    assert counts(server)["Heroes"] == 5
    server.edit("rename-column", 400, deck="heroes", field="name", name="Hero")
    assert Path("cards.xlsx").read_bytes() == first
    Path("cards.xlsx").write_bytes(second := workbook(Heroes=CARDS, Events="Title,Text\nRain,All rest."))
    assert counts(server) == {"Heroes": 5, "Events": 1}
    send(again := workshop(), {"cards.xlsx": second})
    assert counts(again) == {"Heroes": 5, "Events": 1}
    server.edit("copy-as-csv", deck="heroes")
    server.edit("cell", deck="heroes", row=0, field="count", value="4")
    assert counts(server)["Heroes"] == 8
    assert Path("heroes.csv").read_text("utf-8-sig") == CARDS.replace("Goblin,1", "Goblin,4")


@pytest.mark.slow
def test_sheets_that_a_workbook_gains_become_decks(workshop):
    Path("my cards.xlsx").write_bytes(first := workbook(Heroes=CARDS))
    server = workshop("my cards.xlsx")
    send(server, {"my cards.xlsx": first}, deck="cards")
    Path("my cards.xlsx").write_bytes(workbook(Heroes=CARDS, Events="Title,Text\nRain,All rest."))
    server.edit("add-sheets", deck="cards")
    assert counts(server) == {"My cards": 6, "Events": 1}
    assert problems(server) == []


def test_a_folder_of_pictures_is_opened_where_it_is(workshop):
    Path("art").mkdir()
    Path("art/a.png").write_bytes(RED)
    send(server := workshop("art"), {"b.png": BLUE}, deck="cards")
    assert counts(server) == {"Art": 2}
    assert sorted(map(str, everything())) == ["art/a.png", "art/b.png", "art/game.yaml"]


@pytest.mark.slow
def test_a_newer_table_takes_over_and_another_is_a_new_deck(game):
    server, before = game(), everything()
    send(server, {"cards (1).csv": CARDS + "Imp,1,Beast,Giggle.,1\n"}, deck="cards")
    send(server, {"../Épées & Boucliers.csv": CARDS}, deck="cards")
    assert counts(server) == {"Cards": 7, "Épées & Boucliers": 6}
    assert Path("cards.csv").read_text(encoding="utf-8") == CARDS
    server.edit("undo")
    server.edit("undo")
    assert everything() == before


def test_pictures_go_where_the_rows_name_them_and_never_outside(game, tmp_path):
    server = game(cards_csv=WITH_ART + "Spy,Sneak out.,../spy.png\n")
    assert deck(server)["missing_pictures"] == ["goblin.png", "elf.png"]
    send(server, {"Goblin.PNG": RED, "elf.png": BLUE, "spy.png": GREEN}, deck="cards")
    assert deck(server)["missing_pictures"] == []
    assert Path("art/goblin.png").read_bytes() == RED
    assert not (tmp_path.parent / "spy.png").exists()


def test_pictures_find_their_cards_or_make_new_ones(game):
    server = game()
    send(server, {"elf.png": RED, "fire_drake.png": BLUE}, deck="cards")
    cells = [(row["cells"]["name"], row["cells"]["image"]) for row in deck(server)["rows"]]
    assert cells[1::2] == [("Elf", "pictures/elf.png"), ("Fire drake", "pictures/fire_drake.png")]
    assert deck(server)["roles"]["image"] == "image"


@pytest.mark.slow
def test_pictures_alone_are_a_deck_that_takes_more(workshop):
    server = workshop()
    send(server, {"a[2].png": RED, "b.png": BLUE})
    send(server, {"b.png": GREEN, "a[2].png": RED}, deck="cards")
    assert counts(server) == {"My game": 4}
    assert Path("my-game/pictures/b.png").read_bytes() == BLUE
    server.edit("copy-as-csv", deck="cards")
    server.edit("cell", deck="cards", row=1, field="count", value="5")
    assert counts(server) == {"My game": 8}
    assert problems(server) == []


@pytest.mark.slow
def test_pasted_rows_go_under_their_headings_or_from_a_cell(game):
    server = game()
    paste(server, "Rules\tname\tLife\nGiggle.\tImp\t4\n", deck="cards")
    paste(server, "7\tBoss\n8\tPest\n", deck="cards", row=2, fields="cost\ntype")
    assert Path("cards.csv").read_text(encoding="utf-8").splitlines()[3:] == [
        "Orc,7,Boss,Smash.,3,",
        "Imp,8,Pest,Giggle.,,4",
    ]
    refusal = paste(server, "1\t2\t3", status=400, deck="cards", row=0, fields="count\nlife")
    assert "more columns" in refusal["problems"][0]["message"]


def test_text_that_overflows_has_advice_without_a_flag(game):
    server = game(cards_csv=CARDS.replace("Smash.", "Smash it all. " * 300))
    assert server.get("game")["problems"][0]["hint"] == "shorten it, use a larger size, or leave a column out"


@pytest.mark.slow
def test_roles_are_changed(game):
    server = game()
    server.edit("column-role", deck="cards", field="count", role="badges")
    server.edit("column-role", deck="cards", field="type", role="notes")
    assert counts(server) == {"Cards": 3}
    assert (deck(server)["roles"]["anzahl"], deck(server)["roles"]["type"]) == ("badges", "notes")
    server.edit("cell", deck="cards", row=0, field="anzahl", value="9")
    assert Path("cards.csv").read_text(encoding="utf-8") == CARDS.replace("hard.,2", "hard.,9")
    assert problems(server) == []


RULED = """game: custom
decks:
  beasts: {cards: cards.csv, template: TEMPLATE, where: {type: Beast}}  # Mine.
  heroes: {cards: cards.csv, template: auto, where: {Type: Hero}}
composition:
  - {of: beasts, sum: cost, total: 8}
  - {of: beasts, each: name, count: "<= 3"}
  - {of: beasts, draw: 2, wants: ["type=Beast,cost<=1:1.."], chance: ">= 50%"}
"""
OWN = """extends: basic
by_value: {type: {beast: {icon: skull}}}
elements:
  title: {text: "{Name}: {cost}"}  # Mine too.
  legend: {text: "{rules}", when: rules}
"""


@pytest.mark.slow
@pytest.mark.parametrize("template", ["auto", "own.yaml"])
def test_renames_keep_templates_and_rules_working(game, template):
    server, before = game(RULED.replace("TEMPLATE", template), own_yaml=OWN), everything()
    roles, found = list(deck(server)["roles"].values()), problems(server)
    renames = {"name": "Who", "cost": "Gold paid", "type": "Sort", "rules": "Does", "count": "Stapel"}
    for field, heading in renames.items():
        server.edit("rename-column", deck="beasts", field=field, name=heading)
        assert problems(server) == found
    assert Path("cards.csv").read_text(encoding="utf-8").splitlines()[0] == "Who,Gold paid,Sort,Does,Stapel"
    assert counts(server) == {"Beasts": 5, "Heroes": 1}
    assert template != "auto" or list(deck(server)["roles"].values()) == roles
    assert template == "auto" or '{text: "{Who}: {Gold paid}"}  # Mine too.' in Path("own.yaml").read_text(
        encoding="utf-8"
    )
    assert yaml.safe_load(Path("game.yaml").read_text(encoding="utf-8"))["composition"][2]["wants"] == [
        "Sort=Beast,Gold paid<=1:1.."
    ]
    server.edit("remove-column", 400, deck="beasts", field="sort")
    for _ in renames:
        server.edit("undo")
    assert everything() == before


@pytest.mark.slow
def test_columns_of_rows_in_the_definition_under_a_bundled_template(game):
    server = game(
        "game: custom\ndecks:\n  cards:\n    cards:\n      - {title: Rain, text: Rest.}  # Wet.\n      - Sun\n"
    )
    server.edit("rename-column", deck="cards", field="title", name="Karte")
    server.edit("add-column", deck="cards", name="cost")
    server.edit("add-column", 400, deck="cards", name="Title")
    server.edit("remove-column", deck="cards", field="text")
    assert deck(server)["roles"] == {"karte": "title", "cost": ""}
    assert problems(server) == []
    assert '- {Karte: Rain, cost: ""}  # Wet.' in Path("game.yaml").read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_column_is_removed_and_a_lost_one_is_forgotten(game):
    server = game(AUTO.replace("auto", "auto, columns: {badges: Cost, title: Name}"))
    server.edit("remove-column", deck="cards", field="cost")
    assert Path("cards.csv").read_text(encoding="utf-8").splitlines()[:2] == [
        "Name,Type,Rules,Anzahl",
        "Goblin,Beast,Bite hard.,2",
    ]
    assert problems(server) == []
    Path("cards.csv").write_text(CARDS.replace("Name", "Hero"), encoding="utf-8")
    assert deck(server)["has_columns"]
    server.edit("forget-columns", deck="cards")
    assert counts(server) == {"Cards": 6}


@pytest.mark.slow
def test_a_game_is_brought_in_by_dropping_and_pasting(workshop, visit, tmp_path):
    (desk := tmp_path / "desk" / "art").mkdir(parents=True)
    (desk.parent / "heroes.csv").write_text(WITH_ART)
    for name, content in {"goblin.png": RED, "elf.png": BLUE, "Thumbs.db": b""}.items():
        (desk / name).write_bytes(content)
    more = [desk.parent / f"{name}.png" for name in ("imp", "ogre", "troll")]
    for path in more:
        path.write_bytes(GREEN)
    page = visit(workshop(), paints_art=False, permissions=["clipboard-read", "clipboard-write"])
    cards, table = page.locator(".thumbnails > .choose"), tmp_path / "heroes" / "heroes.csv"

    drop(page, page.locator(".welcome"), desk.parent / "heroes.csv")
    expect(page.get_by_label("What Art is taken for")).to_have_value("image")
    drop(page, page.get_by_text("2 pictures still to come"), desk)
    expect(page.get_by_role("button", name="No problems")).to_be_visible()
    drop(page, page.locator(".easel"), *more)
    expect(cards).to_have_count(5)
    drop(page, cards.nth(1), more[0])
    expect(page.get_by_label("art, row 2")).to_have_value("pictures/imp.png")

    page.get_by_label("Heading of Rules").fill("")
    page.get_by_label("Heading of Rules").press_sequentially("Power\n", delay=30)
    page.get_by_label("What Power is taken for").select_option("flavour")
    expect(page.get_by_label("What Power is taken for")).to_have_value("flavour")
    page.get_by_role("heading", name="Heroes").last.click()
    page.evaluate("navigator.clipboard.writeText('Wisp\\tGlow.\\nBat\\tFlap.\\n')")
    page.keyboard.press("Control+V")
    expect(cards).to_have_count(7)
    page.get_by_role("button", name="Remove the column Art").dblclick()
    expect(page.get_by_label("Heading of Art")).to_have_count(0)
    page.reload()
    expect(page.get_by_label("What Power is taken for")).to_have_value("flavour")
    assert table.read_text().splitlines()[::7] == ["Name,Power", "Bat,Flap."]

    page.get_by_label("A new deck's name").fill("Épées & Boucliers")
    page.get_by_role("button", name="Add deck").click()
    expect(page.get_by_label("title, row 1")).to_have_value("First card")
    page.get_by_label("Choose files…").set_input_files(more)
    expect(page.locator(".rail a").last).to_have_text("Épées & Boucliers3")


@pytest.mark.slow
@pytest.mark.skipif(not Path("/usr/share/fonts/truetype/noto").is_dir(), reason="needs fonts-noto-core")
def test_a_sheet_in_another_script_needs_no_font_to_be_named(workshop, write):
    hindi = "Name,Text\nनदी,दो पत्ते उठाएँ\n"
    send(server := workshop(), {"hindi.csv": hindi})
    assert problems(server) == []

    write("old/cards.csv", hindi)
    write("old/game.yaml", AUTO)
    server = workshop("old/game.yaml")
    problem, (offer, *_) = next(iter(server.get("game")["offers"].items()))
    assert offer["replaces_hint"]
    server.edit("fix", problem=problem, label=offer["label"])
    assert problems(server) == []
