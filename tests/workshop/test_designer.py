"""The designer's edits, with no browser: what each does to the user's files and to the card."""

import io

import pytest
import yaml
from PIL import Image

from generator.drawing.fonts.families import bundled_folder
from generator.drawing.pictures import on_picture
from generator.drawing.shapes import Box, group
from generator.printing.options import JobOptions
from generator.problems import InputError
from generator.workshop.designer.edits import ChoosePicture
from generator.workshop.designer.face import Face
from generator.workshop.designer.fonts import AddFont
from generator.workshop.designer.view import designer_view
from generator.workshop.edits.routes import EDITS
from generator.workshop.edits.rows import AddPicture
from generator.workshop.workspace.workspace import Workspace
from generator.writers.svg import svg_bytes

ROWS = "title,text,cost\nSpark,Deal 1.,1\nWard,Block.,3\n"
SQUARE = "shape: rectangle, colour: red"


class Designed(Workspace):
    def do(self, kind, element, /, **details):
        self.ask(kind, element=element, **details)

    def ask(self, kind, /, side="front", card=0, **details):
        asked = {"deck": "spells", "side": side, "card": card, **details}
        self.edit((EDITS | {"picture": ChoosePicture})[kind](version=self.follower.latest().version, **asked))

    def face(self, side="front", card=0):
        return Face(self.draft(), "spells", side, card)

    def view(self, side="front", card=0):
        return designer_view(self.draft(), "spells", side, card)

    def move(self, element, by):
        layer = self.face().layers[element]
        box = [side + step for side, step in zip(layer.box, by, strict=True)]
        self.ask("place-elements", places=[{"element": element, "box": box, "turn": layer.element.turn}])
        return box

    def set_column(self, field, value, card=0):
        """As the page does, with the edit that the view names."""
        home = next(each.home for each in self.view(card=card)["columns"] if each.name == field)
        self.edit(EDITS[home.edit](version=self.follower.latest().version, **home.details, value=value))
        return home.reach

    def text(self, name="spells-front.yaml"):
        return (self.folder / name).read_bytes().decode()

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*.*")}

    def designs(self):
        return self.draft().components["spells"].designs

    def drawings(self):
        return [(drawn(each.front(1)), each.back and drawn(each.back), each.size) for each in self.designs()]


def drawn(shape):
    return svg_bytes(shape, 100, 100)


def png(size=(600, 300)):
    Image.new("RGB", size, "teal").save(content := io.BytesIO(), "PNG")
    return content.getvalue()


@pytest.fixture
def designed(write):
    def opened(deck="", rows=ROWS, own=None, cards="spells.csv"):
        write("mine/spells.csv", rows.encode())
        if own:
            write("mine/spells-front.yaml", own.encode())
            deck += "template: spells-front.yaml"
        game = f"game: custom  # mine\ndecks:\n  spells: {{cards: {cards}, {deck}}}\n"
        return Designed(write("mine/game.yaml", game.encode()), JobOptions())

    return opened


def test_the_first_edit_makes_a_file_that_extends_the_bundled_template(designed):
    game = designed()
    game.move("title", (1, 0.88, 0, 0))
    assert (
        game.text()
        == "format: 1\nextends: basic\nelements:\n  title: {left: 5mm, right: 3mm, top: 4%, bottom: 80.5%}\n"
    )


def test_one_undo_takes_back_the_new_file_and_its_name_in_the_game(designed):
    game = designed()
    before = game.files()
    game.do("property", "title", key="text", value="A", typing="run")
    game.do("property", "title", key="text", value="AB", typing="run")
    after = game.files()
    game.undo()
    assert game.files() == before
    game.redo()
    assert game.files() == after


def test_undo_keeps_a_new_file_that_was_edited_elsewhere(designed):
    game = designed()
    game.move("title", (1, 0, 0, 0))
    (game.folder / "spells-front.yaml").write_text(game.text() + "# Mine now.\n")
    before = game.files()
    with pytest.raises(InputError, match="edited elsewhere"):
        game.undo()
    assert game.files() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deck", "rows", "cards"),
    [
        ("", "title,icon\nSpark,bolt\n", "spells.csv"),
        ("template: token", ROWS, "spells.csv"),
        ("shape: hex, template: basic", ROWS, "spells.csv"),
        ("template: auto", "Karte,Typ,Kosten\nFunke,Zauber,1\nWolf,Tier,2\n", "spells.csv"),
        ("template: auto, columns: {title: B, badges: [A, C]}", "A,B,C\n1,Funke,2\n3,Wolf,4\n", "spells.csv"),
        ("", "Karte,Kosten\nFunke,1\n", "spells.csv"),
        ("size: 45mm", "title,paths\nBend,1-2\n", "spells.csv"),
        ("template: '{look}'", "title,look\nSpark,basic\nWard,token\n", "spells.csv"),
        ("", ROWS, "art/"),
    ],
)
def test_the_first_edit_changes_nothing_else(designed, write, deck, rows, cards):
    write("mine/art/one.png", png((900, 600)))
    game = designed(deck, rows, cards=cards)
    before, names = game.drawings(), [each.id for each in game.designs()]
    game.do("add-element", "icon")
    assert game.drawings() != before
    game.do("remove-element", list(game.face().layers)[-1])
    assert game.drawings() == before
    assert [each.id for each in game.designs()] == names


@pytest.mark.slow
@pytest.mark.parametrize(("side", "deck"), [("front", ""), ("back", ""), ("back", "back_per_card: true")])
def test_the_card_that_is_shown_is_the_one_that_is_printed(designed, side, deck):
    game = designed(deck)
    game.do("property", "title", side=side, key="text", value="{title} of {total}")
    design, layers = game.designs()[1], game.face(side, 1).layers.values()
    printed = design.front(1) if side == "front" else design.back.children[0]
    assert drawn(group(shape for layer in layers for shape in layer.shapes)) == drawn(printed)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "by", "after"),
    [
        ("right: 4mm, width: 10mm", (-2, 0, 0, 0), "right: 6mm, width: 10mm"),
        ("right: 4mm, width: 10mm", (-2, 0, 2, 0), "right: 4mm, width: 12mm"),
        ("left: 10%, width: 0.5in", (6.3, 0, 12.7, 0), "left: 20%, width: 1in"),
        ("left: 1cm, right: 5", (1, 0, 0, 0), "left: 1.1cm, right: 4"),
        ("width: 50%", (-3.15, 0, 6.3, 0), "width: 60%"),
        ("width: 50%", (-3.15, 0, 0, 0), "width: 50%, left: 20%"),
        ("within: safe, inset: 2mm, top: 1mm", (0, 3, 0, -3), "within: safe, inset: 2mm, top: 4mm"),
        ("bottom: 0, height: 10%", (0, -8.8, 0, 0), "bottom: 10%, height: 10%"),
        ("left: 1in, width: 1in", (0, 0, 12.2, 0), "left: 1in, width: 1.4804in"),
    ],
)
def test_a_drag_keeps_units_anchors_and_comments(designed, before, by, after):
    own = "elements:\r\n  t: {text: '{title}'}\r\n  a: {%s, %s}  # mine\r\n"
    game = designed(own=own % (SQUARE, before))
    game.move("a", by)
    assert game.text() == own % (SQUARE, after)


@pytest.mark.parametrize("keys", ["top: 20mm", "left: 20mm", "width: 30mm", "left: 5mm, right: 5mm, bottom: 9%"])
@pytest.mark.parametrize("is_resized", [False, True])
def test_a_line_goes_where_it_is_put(designed, keys, is_resized):
    game = designed(own=f"elements: {{t: {{text: '{{title}}'}}, a: {{shape: line, {keys}}}}}")
    is_level = game.face().layers["a"].box.height == 0
    box = game.move("a", ((4, 0, -4, 0) if is_level else (0, 4, 0, -4)) if is_resized else (2, 3, 0, 0))
    assert game.face().layers["a"].box == pytest.approx(box, abs=0.02)


def test_a_value_that_is_set_back_loses_its_line(designed):
    game = designed()
    game.do("property", "title", key="size", value="20")
    assert "title: {size: 20pt}" in game.text()
    game.do("property", "title", key="size", value="17")
    assert game.text() == "format: 1\nextends: basic\n"


def test_moving_an_emblem_keeps_what_adorns_it(designed):
    game = designed(rows="title,icon\nSpark,bolt\n")
    before = list(game.face().layers)
    game.move("emblem", (1, 1, 0, 0))
    assert list(game.face().layers) == before


@pytest.mark.slow
def test_inherited_elements_are_reordered_removed_and_restored(designed):
    game = designed()
    before = game.designs()[0].front_fingerprint
    game.do("order-element", "title", past="panel")
    assert list(game.face().layers)[:3] == ["background", "title", "panel"]
    assert game.designs()[0].front_fingerprint != before
    game.do("remove-element", "panel")
    assert game.view()["removed"] == ["panel"]
    game.do("restore-element", "panel")
    game.do("order-element", "title", past="panel")
    assert game.designs()[0].front_fingerprint == before


def test_a_removed_element_leaves_the_order_too(designed):
    game = designed()
    game.do("add-element", "shape")
    game.do("order-element", "shape", past="panel")
    game.do("remove-element", "shape")
    assert game.text() == "format: 1\nextends: basic\n"


def test_a_condition_picks_the_cards(designed):
    game = designed()
    game.do("condition", "title", key="when", clauses=[("cost", ["> 2"]), ("text", ["!="])])
    assert [game.face(card=card).layers["title"].is_shown for card in (0, 1)] == [False, True]


def test_an_inherited_test_can_be_dropped(designed, write):
    write("mine/base.yaml", b"elements: {a: {text: '{title}', when: {cost: 3, title: Spark}}}")
    game = designed(own="extends: base.yaml")
    game.do("condition", "a", key="when", clauses=[("title", ["Spark"])])
    assert game.face().layers["a"].is_shown
    assert game.view()["elements"][0]["when"] == [("title", ["Spark"])]


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("size", "big", 'Size: must be a length, not "big"'),
        ("left", "-9mm", "runs off the card"),
        ("text", "{titel}", 'no column "titel"'),
        ("radius", "1mm", 'has no "radius"'),
    ],
)
def test_a_change_that_would_blank_every_card_is_refused(designed, key, value, message):
    game = designed()
    before = game.files()
    with pytest.raises(InputError, match=message) as refused:
        game.do("property", "title", key=key, value=value)
    assert "`" not in refused.value.hint
    assert game.files() == before


def test_an_element_that_was_misplaced_by_hand_can_be_dragged_back(designed):
    game = designed(own="elements: {a: {text: '{title}', left: 50mm, width: 30mm}}")
    assert game.view()["elements"][0]["problem"]
    game.move("a", (-20, 0, 0, 0))
    assert not [each for each in game.draft().problems if each.level == "error"]


def test_a_template_outside_the_folder_is_extended_and_left_alone(designed, write):
    shared = write("shared.yaml", b"elements: {a: {text: '{title}'}}")
    game = designed("template: ../shared.yaml")
    game.do("property", "a", key="bold", value="true")
    assert yaml.safe_load(game.text())["extends"] == "../shared.yaml"
    assert shared.read_bytes() == b"elements: {a: {text: '{title}'}}"


def test_the_cards_that_overflow_are_named(designed):
    game = designed(rows=ROWS + f'"Long: ""one""",{"word " * 400},2\n')
    assert [card["problem"] for card in game.view()["cards"]] == [None, None, "overflows"]
    faulty = [each for each in game.view(card=2)["elements"] if each["problem"]]
    assert [(each["name"], "`" in each["problem"].hint) for each in faulty] == [("text", False)]


def test_the_form_follows_the_schema(designed):
    controls = {each.key: each.control for each in designed().view()["elements"][0]["properties"]}
    wanted = {"gradient": "colour", "shadow": "colour", "direction": "choice", "wash": "switch", "lighten": "short"}
    assert {key: controls[key] for key in wanted} == wanted


@pytest.mark.slow
@pytest.mark.parametrize("cards", ["spells.csv", "spells.json"])
def test_each_card_has_its_own_focus_whether_or_not_its_table_can_be_written(designed, write, cards):
    write("mine/spells.json", b'[{"title": "Spark"}, {"title": "Ward"}]')
    game = designed(cards=cards)
    game.do("add-element", "picture")
    game.do("picture", "picture-2", name="sea.png", content=png())
    game.do("new-column", "picture-2", key="focus", column="spot")
    before = game.drawings()
    assert game.set_column("spot", "left", card=1) == "This card only"
    assert [old == new for old, new in zip(before, game.drawings(), strict=True)] == [True, False]


def test_a_colour_is_changed_where_it_comes_from(designed):
    game = designed("template: auto", "Name,Type\nSpark,Spell\nWolf,Beast\nWard,Spell\n")
    assert game.set_column("card_colour", "#aa0000") == "Every card whose Type is Spell"
    assert [game.face(card=card).fields["card_colour"] == "#aa0000" for card in range(3)] == [True, False, True]
    game = designed()
    game.set_column("colour", "#00aa00")
    assert yaml.safe_load(game.text("game.yaml"))["decks"]["spells"]["colour"] == "#00aa00"


def test_a_card_s_picture_is_replaced_in_the_folder_that_holds_the_others(designed, write):
    write("mine/art/one.png", png())
    game = designed("template: auto", "Name,Art\nSpark,one.png\nWard,one.png\n")
    game.move("title", (1, 0, 0, 0))
    picture = next(each for each in game.view()["elements"] if each["name"] == "picture")["properties"][0]
    assert (picture.column, picture.here) == ("art", "art/one.png")
    asked = {"deck": "spells", "row": 1, "field": "art", "name": "two.png", "content": png((700, 500))}
    game.edit(AddPicture(version=game.follower.latest().version, **asked))
    assert game.text("spells.csv") == "Name,Art\nSpark,one.png\nWard,two.png\n"
    assert (game.folder / "art" / "two.png").is_file()


def test_a_font_is_brought_in_and_undone(designed):
    game, font = designed(), (bundled_folder("serif") / "SourceSerifPro-Bold.ttf").read_bytes()
    before = game.files()
    with pytest.raises(InputError, match=r'the font "Cut.ttf"'):
        game.edit(AddFont(version=game.follower.latest().version, name="Cut.ttf", content=font[:200]))
    game.edit(AddFont(version=game.follower.latest().version, name="Sans.TTF", content=font))
    assert list(game.draft().context.families) == ["sans", "serif", "sans-2"]
    assert not [each for each in game.draft().problems if each.level == "error"]
    game.undo()
    assert game.files() == before


def test_an_element_s_picture_keeps_its_address_until_it_changes(designed):
    game = designed()
    before = {each["name"]: each["alone"] for each in game.view()["elements"]}
    game.move("title", (1, 0, 0, 0))
    assert [each["name"] for each in game.view()["elements"] if each["alone"] != before[each["name"]]] == ["title"]


@pytest.mark.parametrize(("focus", "seen"), [((0.5, 0.5), 0.5), ((0.3, 0), 0.3), ((0, 1), 0.125)])
def test_a_focus_is_as_near_the_middle_as_leaves_no_gap(focus, seen):
    assert on_picture([(5, 5)], (400, 100), Box(0, 0, 10, 10), focus) == [pytest.approx((seen, 0.5))]
