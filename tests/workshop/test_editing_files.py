"""An edit in the workshop changes its own text in the user's file, and nothing else."""

import os
import re
import stat
from random import Random

import openpyxl
import paper
import pytest
import yaml

from generator.games.linwood.tiles import SPACES
from generator.games.registry import game_named
from generator.printing.options import JobOptions
from generator.problems import InputError
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.edits.pieces import StepCopies
from generator.workshop.edits.routes import EDITS
from generator.workshop.edits.rows import AddPicture
from generator.workshop.tabs.design import component_view
from generator.workshop.tabs.rules import forms
from generator.workshop.workspace.history import Step
from generator.workshop.workspace.workspace import Workspace

VARIANT = """\ufeff# My forest, for Sundays.\r
game: 'linwood'\r
extends: linwood   # the standard one\r
\r
tiles:\r
    # Wetter than usual.\r
    lagoon: {count: 2, paths: [n-c-s], water: [c]}   # my favourite\r
    fork:\r
        count: 10  # was 12\r
name: "Sunday Wood"\r
"""
KINDS = EDITS | {"picture": AddPicture}


class Opened(Workspace):
    def do(self, name, /, **details):
        self.edit(KINDS[name](version=self.follower.latest().version, **details))

    def cell(self, row, field, value, **details):
        self.do("cell", deck="events", row=row, field=field, value=value, **details)

    @property
    def text(self):
        return self.path.read_bytes().decode()


@pytest.fixture
def opened(write):
    return lambda text: Opened(write("mine/game.yaml", text.encode()), JobOptions())


@pytest.fixture
def undrawn(monkeypatch):
    """For tests of the file's text alone: drawing the pieces would take nine tenths of their time."""
    monkeypatch.setattr(type(game_named("linwood")), "components", lambda *arguments: [])


@pytest.mark.slow
def test_comments_order_quoting_and_line_ends_survive(opened):
    game = opened(VARIANT)
    game.do("copies", design="fork", by=1)
    game.do("tool", design="lagoon", tool="path", spots=["s", "se"])
    game.do("setting", path=["name"], value="Monday: Wood")
    assert game.text == VARIANT.replace("10  #", "11  #").replace("n-c-s]", "n-c-s-se]").replace(
        "Sunday Wood", "Monday: Wood"
    )
    for _ in range(3):
        game.undo()
    assert game.text == VARIANT
    game.redo()
    assert game.text == VARIANT.replace("10  #", "11  #")


@pytest.mark.slow
def test_a_variant_states_only_its_differences(opened, undrawn):
    game = opened(bare := "game: linwood\nextends: linwood\n")
    there_and_back = [
        ("tool", {"design": "ford", "tool": "path", "spots": ["c", "s"]}, {}),
        ("tool", {"design": "glade", "tool": "terrain:water", "spots": ["n"]}, {}),
        ("tool", {"design": "tunnel", "tool": "tunnel", "spots": ["c"]}, {}),
        ("copies", {"design": "fire-stone", "by": 1}, {"by": -1}),
        ("setting", {"path": ["rules", "home"], "value": "centre"}, {"value": "tile"}),
        ("setting", {"path": ["rules", "white_die"], "value": "1,1,2,3"}, {"value": "1, 2, 3, 4, 5, 6"}),
        ("setting", {"path": ["pawns", "teal", "colour"], "value": "#123456"}, {"value": "#21d3e1"}),
        ("setting", {"path": ["rules", "bandit_robs_mover"], "value": "false"}, {"value": "true"}),
    ]
    for name, there, back in there_and_back:
        game.do(name, **there)
        assert len(yaml.safe_load(game.text)) == 3
        game.do(name, **there | back)
        assert game.text == bare


@pytest.mark.slow
def test_a_line_with_a_comment_is_not_removed(opened):
    game = opened(VARIANT)
    game.do("copies", design="fork", by=2)
    game.do("drop-design", design="lagoon")
    assert game.text == VARIANT.replace("10  #", "12  #").replace("count: 2", "count: 0")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_any_clicks_change_just_what_was_clicked_and_can_all_be_undone(opened, undrawn, seed):
    game, random = opened(VARIANT), Random(seed)

    def links():
        return {name: set(map(frozenset, tile.links)) for name, tile in game.draft().definition.tiles.items()}

    for _ in range(8):
        name, wanted = random.choice(["lagoon", "fork", "pond"]), links()
        spots = random.sample(SPACES, 2)
        game.do("tool", design=name, tool="path", spots=spots)
        wanted[name] ^= {frozenset(spots)}
        assert links() == wanted
        tile = game.draft().definition.tiles[name]
        assert set(tile.terrain_at) <= set(tile.spaces)
        if space := tile.spaces and random.choice(tile.spaces):
            game.do("tool", design=name, tool="terrain:water", spots=[space])
            assert set(game.draft().definition.tiles[name].water) == set(tile.water) ^ {space}
        assert [line.partition("#")[2] for line in game.text.split("\r\n") if "#" in line] == [
            line.partition("#")[2] for line in VARIANT.split("\r\n") if "#" in line
        ]
        assert "\n" not in game.text.replace("\r\n", "")
    while game.history.done:
        game.undo()
    assert game.text == VARIANT


@pytest.mark.slow
def test_a_game_that_extends_nothing_keeps_the_standard_pieces_that_it_left_out(opened):
    game = opened("game: linwood\n")
    game.do("copies", design="fork", by=-2)
    game.do("expect", component="tiles")
    draft = game.draft()
    assert draft.problems == ()
    assert draft.components["tiles"].count == 58


@pytest.mark.slow
def test_designs_and_terrains_are_added_copied_and_dropped(opened):
    game = opened("extends: linwood\n")
    game.do("add-entry", section="terrains", name="Deep Bog")
    game.do("setting", path=["terrains", "deep-bog", "cost"], value="2")
    game.do("add-design", name="Mire", like="ford")
    game.do("tool", design="mire", tool="terrain:deep-bog", spots=["c"])
    game.do("drop-design", design="bend")
    assert yaml.safe_load(game.text)["tiles"] == {
        "mire": {"paths": ["n-c-s", "n-ne", "s-sw"], "terrain": {"c": "deep-bog"}},
        "bend": {"count": 0},
    }
    assert game.draft().definition.terrains["deep-bog"].cost == 2
    game.do("drop-design", design="mire")
    game.do("remove-entry", section="terrains", name="deep-bog")
    assert yaml.safe_load(game.text) == {"extends": "linwood", "tiles": {"bend": {"count": 0}}}


def test_a_problem_is_on_the_piece_and_the_field_that_it_concerns(opened):
    draft = opened("extends: linwood\ntiles: {a: {paths: n-c, water: s}, b: {paths: n-c}}\nrules: {home: moon}").draft()
    faulty = {each["id"]: each["problems"] for each in component_view(draft, "tiles", 0)["designs"] if each["problems"]}
    assert list(faulty) == ["a"]
    assert faulty["a"][0].hint
    fields = [field for form in forms(draft) for group in form.groups for field in group.fields]
    assert [field.path for field in fields if field.problems] == [("rules", "home")]


@pytest.mark.slow
def test_an_edit_from_elsewhere_is_never_overwritten(opened):
    game = opened(VARIANT)
    game.do("copies", design="fork", by=1)
    seen = game.follower.latest().version
    game.path.write_bytes(theirs := game.text.replace("Sunday Wood", "Their Wood").encode())
    with pytest.raises(InputError, match="changed just before"):
        game.edit(StepCopies(version=seen, design="fork", by=1))
    with pytest.raises(InputError, match="would lose that edit"):
        game.undo()
    assert game.path.read_bytes() == theirs
    assert game.draft().definition.name == "Their Wood"

    class SavedBeforeTheFileIsRead(StepCopies):
        def plan(self, draft):
            game.path.write_bytes(theirs + b"# meanwhile\r\n")
            return super().plan(draft)

    with pytest.raises(InputError, match="changed just before"):
        game.edit(SavedBeforeTheFileIsRead(version=game.follower.latest().version, design="fork", by=1))
    planned = StepCopies(version=0, design="fork", by=1).plan(game.draft())
    game.path.write_bytes(theirs + b"# just now\r\n")
    with pytest.raises(InputError, match="just been edited"):
        game.history.apply(Step([planned]))
    assert game.text.endswith("# just now\r\n")
    assert [path.name for path in game.folder.iterdir()] == ["game.yaml"]


@pytest.mark.slow
def test_a_write_that_fails_leaves_the_file_whole_and_one_that_works_keeps_its_permissions(opened, monkeypatch):
    game = opened(VARIANT)
    game.path.chmod(0o640)
    mode = stat.S_IMODE(game.path.stat().st_mode)
    with monkeypatch.context() as patched, pytest.raises(ZeroDivisionError):
        patched.setattr(os, "fsync", lambda file: 1 / 0)
        game.do("copies", design="fork", by=1)
    assert game.text == VARIANT
    assert len(list(game.folder.iterdir())) == 1
    game.do("copies", design="fork", by=1)
    assert stat.S_IMODE(game.path.stat().st_mode) == mode


@pytest.mark.slow
def test_typing_in_one_field_is_undone_at_one_go(opened):
    game = opened(VARIANT)
    game.do("copies", design="fork", by=1)
    before = game.text
    for value in ("M", "Mo", "Monday"):
        game.do("setting", path=["name"], value=value, typing="one visit")
    game.undo()
    assert game.text == before
    game.redo()
    assert game.text == before.replace("Sunday Wood", "Monday")


def test_clearing_a_field_never_overrides_a_default(opened, undrawn):
    game = opened(bare := "extends: linwood\n")
    for value in ("tunnels", ""):
        game.do("setting", path=["stones", "fire", "powers"], value=value)
    assert game.text == bare


def test_typing_that_is_taken_back_leaves_the_file_as_it_was(opened, undrawn):
    game = opened(text := "extends: linwood\nstones:\n  fire:\n    powers: []  # too strong\n")
    for value in ("bandit", ""):
        game.do("setting", path=["stones", "fire", "powers"], value=value, typing="a", is_as_before=not value)
    assert game.text == text
    assert not game.history.done


def test_an_edit_that_would_make_the_game_unreadable_is_taken_back(opened):
    game = opened(text := DECK.format("[One]"))
    with pytest.raises(InputError, match="cannot find"):
        game.do("setting", path=["theme"], value="half-typed.yaml")
    assert game.text == text
    game.do("setting", path=["theme"], value="mono")
    assert game.text == f"{text}theme: mono\n"


def test_undo_works_again_once_an_outside_edit_is_taken_back(opened):
    game = opened(text := DECK.format("[One]"))
    game.cell(0, "title", "Two")
    game.path.write_bytes((mine := game.path.read_bytes()) + b"# theirs\n")
    with pytest.raises(InputError, match="would lose that edit"):
        game.undo()
    game.path.write_bytes(mine)
    assert game.undo() == "row 1 of events"
    assert game.text == text


BOARD = "extends: landyland\npaths:\n  red:\n    - red  # a\n    - blue  # b\n    - blue  # c\n    - green  # d\n"
POND = "extends: linwood\ntiles:\n  mere:\n    paths:\n      - n-c  # a\n    water:\n      - c  # b\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "edit", "details", "expected"),
    [
        (BOARD, "tool", {"tool": "remove", "spots": ["red2"]}, BOARD.replace("- blue  # b", "# b")),
        (BOARD, "tool", {"tool": "add", "spots": ["red2"]}, BOARD.replace("# b\n", "# b\n    - blue\n")),
        (
            BOARD,
            "tool",
            {"tool": "remove", "spots": ["red1"]},
            re.sub(r"- \w+ +", "", BOARD).replace("red:", "red: []"),
        ),
        (POND, "tool", {"tool": "terrain:water", "spots": ["c"]}, POND.replace("water:\n      - c  ", "")),
        (
            "extends: linwood\nterrains:  # a\n  bog:  # b\n    cost: 2  # c\n",
            "remove-entry",
            {"section": "terrains", "name": "bog"},
            "extends: linwood\n# a\n  # b\n    # c\n",
        ),
    ],
    ids=["remove a space", "add a space", "drop a path", "take water off", "remove a terrain"],
)
def test_comments_in_lists_survive(opened, undrawn, text, edit, details, expected):
    game = opened(text)
    game.do(edit, **details, **({"design": "board" if text == BOARD else "mere"} if edit == "tool" else {}))
    assert game.text == expected


@pytest.mark.parametrize("cards", ["[One, Two]", "[{title: One}, {title: Two}]", "[{}, One, Two]"])
def test_retyping_a_cell_never_reaches_another_row(opened, cards):
    game = opened(DECK.format(cards))
    row = len(DeckTable(game.draft(), "events").rows) - 2
    for value in ("", "N"):
        game.cell(row, "title", value)
    assert [each.get("title") for each in DeckTable(game.draft(), "events").rows[row:]] == ["N", "Two"]


def test_tiles_in_a_csv_file_are_written_back_and_keep_what_they_inherit(opened, undrawn, write):
    sheet = write("mine/tiles.csv", b"Tile;Paths;Notes\r\nford;n-c-s n-ne s-sw;wet\r\nlane;n-c;mine\r\ngone;n-c;\r\n")
    game = opened(text := "extends: linwood\ntiles: tiles.csv\n")
    before = game.draft().definition.tiles
    game.do("tool", design="lane", tool="path", spots=["c", "s"])
    game.do("tool", design="lane", tool="terrain:water", spots=["s"])
    game.do("copies", design="lane", by=2)
    game.do("copies", design="pond", by=1)
    game.do("add-design", name="Burrow", like="tunnel")
    game.do("drop-design", design="gone")
    tiles = game.draft().definition.tiles
    assert sheet.read_bytes().startswith(
        b"Tile;Paths;Notes;water;count;tunnel\r\nford;n-c-s n-ne s-sw;wet;c;4;\r\nlane;n-c-s;mine;s;3;\r\n"
    )
    assert tiles["pond"] == before["pond"].model_copy(update={"count": before["pond"].count + 1})
    assert tiles["burrow"].tunnel == "c"
    assert "gone" not in tiles
    assert game.text == text
    assert all(tiles[name] == before[name] for name in before.keys() - {"lane", "pond", "gone"})
    with pytest.raises(InputError, match="keeps what"):
        game.do("tool", design="fire-stone", tool="stone:fire", spots=["c"])


DECK = "game: custom\ndecks:\n  events:\n    cards: {}\n"


def test_csv_rows_are_written_back_in_their_own_dialect(opened, write):
    rows = write("mine/cards.csv", 'My cards;;\r\nTitle;Text;Qty\r\n"Café";Plain;2\r\nGone;x;1\r\n'.encode("cp1252"))
    game = opened(DECK.format("cards.csv"))
    game.cell(0, "text", "Crème; brûlée")
    game.do("remove-row", deck="events", row=1)
    game.do("add-row", deck="events", row=None)
    assert (
        rows.read_bytes().decode("cp1252")
        == 'My cards;;\r\nTitle;Text;Qty\r\n"Café";"Crème; brûlée";2\r\nNew card;;\r\n'
    )
    assert game.draft().components["events"].count == 3
    assert list(component_view(game.draft(), "events", 0)["headings"].values()) == ["Title", "Text", "Qty"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "cards",
    ["[One, Two]", "[{Title: One}, {title: Two}]", "{a: {title: One}, b: {title: Two}}", "list.yaml", "deck.yaml"],
)
def test_yaml_rows_are_written_back_in_any_form(opened, write, cards):
    write("mine/list.yaml", "- title: One # first\n- Two\n")
    write("mine/deck.yaml", "format: 1\ncards:\n  - {title: One}\n  - {title: Two}\n")
    game = opened(DECK.format(cards))
    game.cell(0, "title", "no")
    game.cell(0, "text", "Pay: 1, #2")
    game.do("add-row", deck="events", row=0)
    game.do("remove-row", deck="events", row=1)
    rows = DeckTable(game.draft(), "events").rows
    assert [(row["title"], row["text"]) for row in rows] == [("no", "Pay: 1, #2")] * 2


def test_a_page_of_a_long_deck_says_whether_it_has_a_problem(opened, write):
    write("mine/cards.csv", "title,count\n" + "".join(f"Card {n},{'many' if n == 55 else 0}\n" for n in range(101)))
    view = component_view(opened(DECK.format("cards.csv")).draft(), "events", 7)
    assert [tuple(page.values()) for page in view["pages"]] == [(1, 50, False), (51, 100, True), (101, 101, False)]
    assert [row["cells"]["title"] for row in view["rows"]] == ["Card 100"]


def test_what_cannot_be_written_is_read_only_with_its_reason(opened, write, tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["title"], ["One"]):
        workbook.active.append(row)
    outside = write("cards.csv", "title\nOne\n")
    workbook.save(write("mine/cards.xlsx", b""))
    (tmp_path / "mine" / "link.csv").symlink_to(outside)
    write("mine/base.yaml", DECK.format("[One]"))
    games = {
        DECK.format("cards.xlsx"): "lose its formulas",
        DECK.format("../cards.csv"): "outside the game's folder",
        DECK.format("link.csv"): "outside the game's folder",
        "extends: base.yaml": "belong to base.yaml",
    }
    for text, reason in games.items():
        game = opened(text)
        view = component_view(game.draft(), "events", 0)
        assert reason in view["why_read_only"]
        assert view["rows"][0]["cells"]["title"] == "One"
        with pytest.raises(InputError, match=reason):
            game.cell(0, "title", "Two")
    assert outside.read_text(encoding="utf-8") == "title\nOne\n"


def test_a_picture_stays_in_the_folder_and_replaces_no_other(opened):
    game = opened(DECK.format("[One, Two, Three]"))
    for row, colour in enumerate(["red", "blue", "red"]):
        game.do("picture", deck="events", row=row, field="image", name="..\\../art.PNG", content=paper.png(colour))
    names = [row["image"] for row in DeckTable(game.draft(), "events").rows]
    assert names == ["pictures/art.png", "pictures/art-2.png", "pictures/art.png"]
    assert game.draft().problems == ()
    for name, content in (("bot.py", b"print()"), ("fake.png", b"print()")):
        with pytest.raises(InputError, match="not a picture"):
            game.do("picture", deck="events", row=0, field="image", name=name, content=content)
    assert len(list(game.folder.rglob("*.*"))) == 3
