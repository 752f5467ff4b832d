"""A deck's shape, its painted tiles, its generated set and its make-up, from a game with none of them."""

from math import comb

import pytest
import yaml
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

BLANK = "game: custom\nname: Mine  # for now\ndecks:\n  land:\n    cards: [{title: First card}]\n"
KINDS = "game: custom\nedges:\n  field: {}\n  town: {}\n  road: {path: true}\n"
SPELLS = """game: custom
decks:
  spells:
    cards:
      - {title: Forest, type: land, cost: 0, count: 4}
      - {title: Bear, type: <b>beast, cost: 2, count: 3}
      - {title: Ox, type: <b>beast, cost: 3, count: 3}
"""


@pytest.fixture
def opened(workshop, tmp_path):
    def open_game(text):
        (game := tmp_path / "game.yaml").write_text(text, encoding="utf-8")
        return workshop("game.yaml"), game

    return open_game


def read(game):
    return yaml.safe_load(game.read_bytes())


def test_tiles_are_painted_generated_and_laid_from_a_blank_game(opened, visit):
    server, game = opened(BLANK)
    page = visit(server, "design/land/tiles", size=(360, 700))
    page.get_by_role("button", name="Squares").dblclick()
    page.get_by_role("button", name="Edge 1: field").click()
    expect(page.get_by_role("button", name="Edge 1: town")).to_be_visible()
    page.get_by_role("button", name="Join ports").click()
    page.get_by_role("button", name="Port 2").press("Enter")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    page.get_by_placeholder("A new kind").fill("river")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Edge 4: road")).to_be_visible()
    assert read(game)["decks"]["land"]["cards"] == [{"id": "tile-1", "edges": "town road field road", "paths": "2-4"}]
    assert read(game)["edges"]["river"] == {"colour": "#58a8dd", "path": True}
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.get_by_role("link", name="Generate a set").click()
    for kind, designs in (("field", "1 design"), ("town", "6 designs")):
        page.get_by_label(kind, exact=True).click()
        expect(page.get_by_text(f"The set has {designs}.")).to_be_visible()
    page.get_by_label("Views of land").get_by_role("link", name="Tiles").click()
    page.get_by_role("button", name="Trial laying").click()
    assert server.has_picture(page.locator("dialog img").get_attribute("src"))
    page.get_by_role("button", name="Close").click()

    page.get_by_label("Shape", exact=True).select_option("triangle")
    page.get_by_role("button", name="Keep what fits").click()
    expect(page.get_by_text("5 in all")).to_be_visible()
    assert read(game)["decks"]["land"]["cards"][0]["edges"] == "town road field"
    while server.get("game")["can_undo"]:
        server.edit("undo")
    assert game.read_text(encoding="utf-8") == BLANK


def test_playing_cards_are_generated_and_their_odds_are_kept_as_a_rule(opened, visit):
    server, game = opened(BLANK)
    page = visit(server, "design/land/generate", paints_art=False)
    for field, values in (("suit", "red, <i>blue"), ("rank", "1..5")):
        page.get_by_label("New field").fill(field)
        page.get_by_label("Its values").fill(values)
        page.keyboard.press("Enter")
        expect(page.get_by_label("New field")).to_be_empty()
    page.get_by_role("link", name="Make-up").click()
    expect(page.locator("report-charts .label")).to_have_text(["red", "<i>blue"])
    page.get_by_label("Number drawn").fill("2")
    expect(page.locator(".answer b")).to_have_text(f"{1 - comb(5, 2) / comb(10, 2):.1%}")
    page.reload()
    page.get_by_role("button", name="Keep as a rule").dblclick()
    expect(page.locator(".kept li b")).to_have_text("holds: 77.8%")
    rule = {"of": "land", "where": {"suit": "red"}, "draw": 2, "hits": "1..", "chance": ">= 77%"}
    assert read(game)["composition"] == [rule]
    server.edit("set-values", deck="land", field="suit", value="red, blue, green")
    expect(page.locator(".kept li b")).to_have_text("broken: 57.1%")
    page.get_by_role("link", name="Table").click()
    page.get_by_role("button", name="1 warning").click()
    page.get_by_role("button", name="Show me").click()
    page.get_by_role("button", name="Remove the rule").click()
    expect(page.get_by_text("No rules yet")).to_be_visible()
    assert "composition" not in read(game)


@pytest.mark.parametrize(
    ("before", "shape", "after"),
    [
        ({"size": "poker", "corners": "3mm"}, "hex", {"shape": "hex"}),
        ({"size": "poker", "corners": "3mm"}, "square", {"size": "45mm", "corners": "3mm"}),
        ({"shape": "hex", "size": "50mm", "point": "up"}, "circle", {"shape": "circle", "size": "50mm"}),
        ({"size": "45mm"}, "rectangle", {}),
    ],
)
def test_a_new_shape_keeps_only_what_suits_it(opened, before, shape, after):
    server, game = opened(yaml.safe_dump({"game": "custom", "decks": {"a": {"cards": ["A"], **before}}}))
    server.edit("shape", deck="a", shape=shape)
    assert read(game)["decks"]["a"] == {"cards": ["A"], **after}
    assert server.get("game")["component"]["cut"]["shape"] == shape


def test_painting_changes_only_its_own_cell_of_a_sheet(opened, tmp_path):
    sheet = "Id;Kanten;Paths;Qty\r\ngate;town road field road;4 - 2;2\r\nlawn;Field, Field, Field, Field;;1\r\n"
    (table := tmp_path / "tiles.csv").write_bytes(sheet.encode("utf-8-sig"))
    server, _ = opened(KINDS + "decks:\n  a: {size: 45mm, cards: tiles.csv, columns: {edges: Kanten}}\n")
    server.edit("paint-edge", deck="a", row=0, edge=2, to="town")
    server.edit("tile-copies", deck="a", row=0, by=1)
    assert table.read_bytes() == sheet.replace("field road;4 - 2;2", "town road;4 - 2;3").encode("utf-8-sig")


def test_a_road_that_is_painted_over_loses_its_path(opened):
    server, game = opened(
        KINDS + "decks:\n  a: {size: 45mm, cards: [{edges: [road, road, road, road], paths: 1-3 2-4}]}\n"
    )
    server.edit("paint-edge", deck="a", row=0, edge=0, to="field")
    assert read(game)["decks"]["a"]["cards"] == [{"edges": "field road road road", "paths": "2-4"}]


def test_tiles_begun_from_a_deck_of_cards_leave_it_alone(opened):
    server, game = opened(SPELLS)
    server.edit("start-tiles", deck="spells", shape="hex")
    assert read(game)["decks"]["spells"] == yaml.safe_load(SPELLS)["decks"]["spells"]
    assert server.get("game", component="tiles", panel="tiles")["component"]["tiles"][0]["picture"]


def test_a_maze_takes_the_place_of_the_first_bare_tile(opened):
    server, _ = opened(BLANK)
    server.edit("start-tiles", deck="land", shape="square")
    server.edit("setting", path=["decks", "land", "ports"], value="2")
    server.edit("tile-set", deck="land", is_on=True)
    shown = server.get("game")
    assert shown["components"][0]["count"] == 35
    assert not shown["problems"]


def test_a_missing_pattern_can_be_added(opened):
    server, _ = opened(KINDS + "decks:\n  a: {shape: triangle, cards: [{edges: field field town}]}\n")
    for edges, _ in server.get("game", panel="makeup")["component"]["missing"]:
        server.edit("add-tile", deck="a", edges=edges)
    assert server.get("game", panel="makeup")["component"]["on_missing"].endswith("on a tile: 4 in all.")


def test_a_set_past_the_limit_is_refused_with_its_size(opened):
    server, game = opened(BLANK)
    refusal = server.edit("add-fields", 400, deck="land", fields={"a": "1..999", "b": "1..999"})
    assert "998,001 rows" in refusal["problems"][0]["message"]
    assert game.read_text(encoding="utf-8") == BLANK
    server.edit("add-fields", deck="land", fields={"left": "0..6", "right": "0..6"}, are_unordered=True)
    assert server.get("game")["component"]["generated"] == 28
    server.edit("set-values", deck="land", field="right", value=None)
    assert read(game)["decks"]["land"] == {"generate": {"left": "0..6"}}


def test_a_kept_rule_finds_the_chance_that_was_answered_and_spares_the_others(opened):
    others = "composition:\n  - {of: spells, count: lots}  # faulty\n  - {of: spells, count: 10}  # mine\n"
    server, game = opened(SPELLS + others)
    beasts = [{"field": "type", "value": "<b>beast"}, {"field": "cost", "sign": "<=", "value": "2"}]
    wants = [{"tests": [{"field": "type", "value": "land"}], "least": 2, "most": 2}, {"tests": beasts}]
    question = {"deck": "spells", "draw": 3, "wants": wants}
    chance = f"{comb(4, 2) * 3 / comb(10, 3):.1%}"
    assert server.post("odds", **question)["chance"] == chance
    server.edit("keep-chance", question=question, sign=">=", percent=10)
    assert game.read_text(encoding="utf-8").startswith(SPELLS + others)
    server.edit("remove-rule", index=0)
    server.edit("keep-count", deck="spells", want=wants[1])
    rules = server.get("game", panel="makeup")["component"]["rules"]
    assert [(rule["outcome"], rule["found"]) for rule in rules] == [("holds", "10"), ("holds", chance), ("holds", "3")]
