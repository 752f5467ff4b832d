"""What each key of a template draws."""

import math

import numpy as np
import paper
import pytest
from faces import BLUE, RED, WHITE, Face, designs

from generator.definitions.conditions import parse_condition
from generator.files import limits

SQUARE = "left: 10mm, top: 10mm, width: 20mm, height: 20mm"


@pytest.fixture
def game(write, deck):
    """A deck whose template has these elements."""

    def made(*elements, rows="[A]", settings="size: 40mm"):
        write("t.yaml", "elements:\n" + "".join(f"  e{number}: {each}\n" for number, each in enumerate(elements)))
        return deck(f"{{template: t.yaml, back: none, cards: {rows}, {settings}}}")

    return made


@pytest.fixture
def faces(game):
    return lambda *elements, **deck: [Face(design) for design in designs(game(*elements, **deck)).values()]


def near(*numbers):
    return pytest.approx(numbers, abs=0.35)


@pytest.mark.parametrize(
    ("keys", "bounds", "area"),
    [
        (f"shape: rectangle, {SQUARE}, inset: 2mm", (12, 12, 28, 28), 256),
        (f"shape: ellipse, {SQUARE}", (10, 10, 30, 30), 100 * math.pi),
        (f"shape: polygon, {SQUARE}, points: [[0, 0], [100%, 0], [0, 10mm]]", (10, 10, 29.8, 19.9), 100),
        (f"shape: polygon, {SQUARE}, sides: 6", (10, 11.34, 30, 28.66), 259.8),
        ("shape: circle, left: 0, width: 20mm", (0, 10, 20, 30), 100 * math.pi),
        ("shape: line, line: 2mm, left: 10mm, right: 10mm, top: 8mm", (9, 7, 31, 9), 43),
        ("shape: line, line: 2mm, right: 8mm, top: 10mm, bottom: 10mm", (31, 9, 33, 31), 43),
        ("shape: line, line: 6mm, dash: 4mm, points: '10 20, 30 20'", (10, 17, 30, 23), 72),
        ("shape: rectangle, within: safe", (3, 3, 37, 37), 34 * 34),
        ("shape: rectangle, times: 3, gap: 1mm, left: 5mm, width: 30mm, height: 8mm", (5, 16, 31, 24), 192),
        ("shape: rectangle, times: 2, align: right, left: 5mm, width: 30mm, height: 4mm", (27, 18, 35, 22), 32),
        ("shape: rectangle, times: 2, align: justify, left: 5mm, width: 30mm, height: 8mm", (5, 16, 35, 24), 128),
        ("shape: rectangle, times: 10, left: 5mm, width: 30mm, height: 9mm", (5, 18.5, 35, 21.5), 90),
        # Only a side that meets the edge once it is turned runs into the bleed.
        ("shape: rectangle, top: 0, height: 8mm, turn: 180", (-3, -3, 43, 8), 46 * 11),
        ("shape: rectangle, left: 0, width: 20mm, height: 6mm, turn: 90", (7, 10, 13, 30), 120),
        ("shape: rectangle, left: 0, width: 6mm, height: 6mm, turn: 45", (-1.24, 15.76, 7.24, 24.24), 36),
        ("shape: polygon, points: [[0, 0], [10, 0], [0, 10]]", (-3, -3, 10, 10), 50 + 60 + 9),
    ],
)
def test_a_shapes_place_and_size(faces, keys, bounds, area):
    (face,) = faces(f"{{colour: red, {keys}}}")
    assert face.bounds(RED) == near(*bounds)
    assert face.area(RED) == pytest.approx(area, rel=0.08)


@pytest.mark.parametrize(("lighten", "colour"), [(50, (255, 128, 128)), (-50, (128, 0, 0))])
def test_lighten(faces, lighten, colour):
    assert faces(f"{{shape: rectangle, colour: red, lighten: {lighten}}}")[0].at(9, 9) == colour


def test_a_patterns_rows_are_staggered(faces):
    (face,) = faces("{icon: square, colour: red, repeat: 10mm}")
    assert [face.at(*spot) for spot in ((20, 20), (25, 20), (20, 30), (25, 30))] == [RED, WHITE, WHITE, RED]


@pytest.mark.parametrize(
    ("keys", "area"), [("", 400), ("fit: contain", 200), ("mask: circle", 100 * math.pi), ("mask: triangle", 173)]
)
def test_a_picture_in_its_box(write, faces, keys, area):
    write("wide.png", paper.png("red", (600, 300)))
    assert faces(f"{{picture: wide.png, {SQUARE}, {keys}}}")[0].area(RED) == pytest.approx(area, rel=0.05)


@pytest.mark.parametrize("opacity", ["50%", "0.5", "50"])
def test_opacity(faces, opacity):
    (face,) = faces("{shape: rectangle, colour: blue}", f"{{shape: ellipse, colour: red, opacity: {opacity}}}")
    assert face.at(20, 20) == pytest.approx((127, 0, 127), abs=3)


@pytest.mark.parametrize("shape", ["rectangle", "hex", "circle", "triangle"])
@pytest.mark.parametrize("kind", ["shape: rectangle, colour: blue", "shape: cut, colour: blue", "picture: blue.png"])
def test_a_line_round_the_whole_piece_follows_the_cut_inside_it_and_bleeds(write, faces, shape, kind):
    write("blue.png", paper.png("blue", (400, 400)))
    (face,) = faces(f"{{{kind}, outline: red, line: 3mm}}", settings=f"shape: {shape}, size: 40mm")
    for inset, colour in ((-2, RED), (2.5, RED), (3.5, BLUE)):
        middles = [paper.centre(side) for side in paper.edges(face.design.cut.inset(inset))]
        assert {face.at(*middle) for middle in middles} == {colour}


def test_a_banners_line_stays_off_the_edges_that_it_bleeds_over(faces):
    (face,) = faces("{shape: rectangle, colour: blue, outline: red, line: 2mm, top: 0, height: 10mm}")
    assert face.bounds(RED) == near(-3, 9, 43, 11)


def test_the_centre_of_a_triangle_is_below_its_middle(faces):
    (face,) = faces("{shape: circle, within: centre, colour: red}", settings="shape: triangle, size: 60mm")
    assert face.bounds(RED) == near(12.68, 17.32, 47.32, 51.96)


def test_an_inset_cut_is_as_far_from_every_side(faces):
    (face,) = faces("{shape: cut, inset: 4mm, colour: red}", settings="shape: triangle, size: 60mm")
    for a, b in paper.edges(face.design.outline):
        assert min(abs(paper.side_of(a, b, point)) for point in face.points(RED)[::7]) == pytest.approx(4, abs=0.3)


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["hex", "circle", "triangle"])
@pytest.mark.parametrize("more", ["", "valign: bottom, align: right", "width: 30mm, height: 30mm, turn: 30"])
def test_text_stays_inside_any_cut(faces, shape, more):
    words = "Every word of this stays in"
    rows, element = f"[{words}]", f"{{text: '{{title}}', colour: red, size: 40pt, {more}}}"
    (face,) = faces(element, rows=rows, settings=f"shape: {shape}, size: 60mm")
    assert face.text == words
    assert face.area(RED) > 10
    corners = face.design.outline
    for a, b in paper.edges(corners[:: max(1, len(corners) // 24)]):
        assert paper.side_of(a, b, face.points(RED).T).min() > 0


def test_text_takes_spacing_an_outline_and_colours_of_its_own(faces):
    def text(keys, words="MM MM MM MM"):
        return faces(f"{{text: '{words}', colour: red, size: 20pt, {keys}}}")[0]

    plain = text("")
    assert text("letter_spacing: 1mm", "MMM").bounds(RED)[2] - text("", "MMM").bounds(RED)[2] == pytest.approx(
        2, abs=0.3
    )
    assert text("line_spacing: 3").bounds(RED)[3] > plain.bounds(RED)[3] + 10
    assert plain.bounds(RED)[2] < 35 < 38 < text("align: justify").bounds(RED)[2]
    assert text("outline: blue, line: 0.5mm").area(BLUE) > 40
    assert plain.area(BLUE) == 0
    assert text("", "M (colour:water)M(/colour)").area((0x4A, 0x9F, 0xE0)) > 5


def test_text_ignores_the_outline_of_a_shape_whose_box_it_shares(faces):
    coin = f"&coin {{shape: ellipse, colour: white, outline: blue, line: 1mm, {SQUARE}, font: serif}}"
    label = "{<<: *coin, shape: null, text: M, colour: red, size: 30pt, align: centre, valign: middle, %s}"
    alone, borrowed, own = (faces(coin, *more)[0] for more in ([], [label % ""], [label % "outline: blue"]))
    assert alone.area(BLUE) == borrowed.area(BLUE) < own.area(BLUE) - 10


def test_any_value_may_come_from_a_column_and_an_empty_cell_leaves_it_out(faces):
    element = (
        "{shape: '{form}', colour: red, left: '{x}mm', width: '{wide}', height: 4mm, turn: '{turn}', hide: '{off}'}"
    )
    rows = """[{form: rectangle, x: 5, wide: 25%, turn: 90, off: no}, {form: Ellipse, wide: 1cm},
               {form: ellipse, off: yes}, {x: 3}]"""
    turned, centred, hidden, formless = faces(element, rows=rows)
    assert turned.bounds(RED) == near(8, 15, 12, 25)
    assert centred.bounds(RED) == near(15, 18, 25, 22)
    assert hidden.area(RED) == formless.area(RED) == 0


def test_times_from_a_column(faces):
    rows = "[{title: a, cost: 3}, {title: b, cost: 0}, {title: c}]"
    drawn = faces("{text: x, times: '{cost}'}", "{text: '{title}', top: 9mm}", rows=rows)
    assert [face.text.replace(" ", "") for face in drawn] == ["xxxa", "b", "c"]


@pytest.mark.parametrize(
    ("element", "cell", "message"),
    [
        ("{icon: star, times: '{x}'}", "lots", "must be a whole number"),
        ("{icon: star, times: '{x}'}", "101", "outside the limits"),
        ("{text: a, size: '{x}'}", "huge", "must be a length"),
        ("{text: a, size: '{x}'}", "{x}", "cannot be"),
        ("{text: a, font: '{x}'}", "comic", "unknown font"),
        ("{text: a, left: '{x}', width: 9mm}", "35", "runs off the card"),
        ("{shape: '{x}', colour: red}", "blob", "not a known shape"),
        ("{picture: 'art/{x}.png'}", "gone", "cannot find"),
    ],
)
def test_a_faulty_cell_is_named_at_its_place(write, game, error, element, cell, message):
    rows = write("rows.csv", f"notes,x\nfirst,{cell}\n")
    found = error(game(element, rows="rows.csv"))
    assert message in found.message
    assert found.place[:3] == (str(rows), 2, 2)


@pytest.mark.parametrize(
    ("element", "message"),
    [
        ("{icon: star, times: {cost}}", "without quotes"),
        ("{icon: star, when: {cost: '> many'}}", "does not compare"),
        ("{icon: star, when: {price: 3}}", 'no card has the field "price"'),
        ("{icon: star, opacity: 120%}", "not from 0% to 100%"),
        ("{shape: polygon, colour: red}", "no corners"),
        ("{text: '{cost} (icon:nope)'}", "unknown icon"),
        ("{text: Harbourmaster, width: 5mm, height: 5mm}", "does not fit"),
        ("{text: a, left: 0, top: 0, width: 5mm, height: 5mm}", "runs off the circle"),
    ],
)
def test_a_faulty_element_is_named_at_its_line(game, problems, element, message):
    found = problems(game("{text: '{cost}'}", element, rows="[{cost: 1}]", settings="shape: circle, size: 40mm"))
    assert any(
        message in each.message and each.place.file.endswith("t.yaml") and each.place.line == 3 for each in found
    )


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ({"rarity": ["rare", "epic"], "cost": "> 2"}, True),
        ({"rarity": ["rare", "epic"], "cost": "> 10"}, False),
        ({"Rarity": "common"}, False),
        ({"rarity": "!= common"}, True),
        ({"cost": "10.0"}, True),
        ({"cost": ">= 10 and < 11"}, True),
        ({"cost": "> 1, < 9"}, False),
        ({"cost": "< {price}"}, True),
        ({"price": "> 999"}, True),
        ({"rarity": "< 5"}, False),
        ({"empty": "< 5"}, False),
        ({"empty": ""}, True),
        ({"empty": None}, False),
        ({"foil": "true"}, True),
        ("Gold Cost", True),
        ("Gold Cost, rarity", True),
        ("cost rarity", True),
        ("cost empty", False),
        (["Gold Cost", "empty"], False),
    ],
)
def test_conditions(condition, holds):
    row = {"rarity": "Rare", "cost": "10", "price": "$1,200.50", "empty": "", "foil": "Yes", "gold_cost": "1"}
    assert parse_condition(condition).test(row)(row) is holds


def test_unless_takes_any_of_a_list_but_all_of_a_mapping(faces):
    elements = "{text: list, unless: [a, b]}", "{text: mapping, top: 9mm, unless: {a: 1, b: 1}}"
    drawn = faces(*elements, rows="[{a: 1, b: 1}, {a: 1}]")
    assert [face.text for face in drawn] == ["", "mapping"]


def test_braces_are_a_field_only_where_they_could_be_meant_as_one(faces):
    rows = "[{'Cost ($)': 3, '#': 7, 'Größe': L}]"
    (face,) = faces("{text: '{cost ($)} {#} {größe} {+1} {W/U} {{x}}'}", rows=rows, settings="size: 80mm")
    assert face.text == "3 7 L {+1} {W/U} {{x}}"


def test_a_path_starts_from_where_it_was_begun(write, faces):
    for name, colour in {"art/both": "red", "data/art/both": "blue", "data/art/rows": "blue"}.items():
        write(f"{name}.png", paper.png(colour, (300, 300)))
    write("data/rows.csv", "name,image\nboth,art/both.png\nrows,art/rows.png\n")
    assert [face.at(9, 9) for face in faces("{picture: 'art/{name}.png'}", rows="data/rows.csv")] == [RED, BLUE]
    assert [face.at(9, 9) for face in faces("{picture: '{image}'}", rows="data/rows.csv")] == [BLUE, BLUE]


def test_an_ornament_goes_with_what_it_adorns(write, deck):
    write("base.yaml", f"elements:\n  a: {{text: x}}\n  b: {{shape: rectangle, colour: red, part_of: a, {SQUARE}}}")
    for change, colour in (("c: {text: y}", RED), ("a: {top: 9mm}", WHITE)):
        write("t.yaml", f"extends: base.yaml\nelements: {{{change}}}")
        assert Face(designs(deck("{template: t.yaml, cards: [A]}"))["A"]).at(20, 20) == colour


def test_drawing_is_held_to_a_budget(game, problems, monkeypatch):
    def errors(*elements, **deck):
        return [each.message for each in problems(game(*elements, **deck)) if each.level == "error"]

    pattern = "&a {icon: star, repeat: 4mm}"
    assert errors(pattern, settings="size: 2000mm") == []
    assert "300,000 marks on one piece" in errors(pattern, *["*a"] * 100, settings="size: 190x270mm")[0]
    monkeypatch.setattr(limits, "MARKS_IN_A_GAME", 100)
    (message,) = errors("{icon: star, times: '{x}'}", rows="[{x: 30}, {x: 31}, {x: 32}, {x: 33}]")
    assert 'card "card-3" takes the game past the limit' in message
    assert 'card "A" takes' in errors(*["{text: '{title}'}"] * 9, rows=f"[{'A, ' * 20}]")[0]


@pytest.mark.parametrize(
    ("direction", "start", "middle", "end"),
    [
        ("down", (20, -2), (5, 20), (20, 42)),
        ("up", (20, 42), (5, 20), (20, -2)),
        ("right", (-2, 20), (20, 5), (42, 20)),
        ("left", (42, 20), (20, 5), (-2, 20)),
        ("outwards", (20, 20), (20, 10), (-2, -2)),
    ],
)
def test_a_gradient_runs_across_its_box_and_on_into_the_bleed(faces, direction, start, middle, end):
    (face,) = faces(f"{{shape: rectangle, colour: red, gradient: blue, direction: {direction}}}")
    assert face.at(*start) == pytest.approx(RED, abs=6)
    assert face.at(*middle) == pytest.approx((128, 0, 128), abs=6)
    assert face.at(*end) == pytest.approx(BLUE, abs=6)


def test_a_gradient_takes_its_colour_from_the_row_or_fades_to_clear(faces):
    ground, fading = "{shape: rectangle, colour: blue}", "{shape: circle, colour: red, gradient: '{to}'}"
    clear, white = faces(ground, fading, rows="[{id: a, to: clear}, {id: b, to: white}]")
    assert clear.at(20, 20) == pytest.approx((128, 0, 128), abs=6)
    assert white.at(20, 20) == pytest.approx((255, 128, 128), abs=6)
    assert white.at(1, 1) == BLUE


def test_a_shadow_falls_down_and_right_however_its_element_is_turned(faces):
    (face,) = faces(f"{{shape: rectangle, {SQUARE}, colour: red, turn: 90, shadow: blue, shadow_offset: 2mm}}")
    assert face.bounds(BLUE) == near(12, 12, 32, 32)
    assert face.bounds(RED) == near(10, 10, 30, 30)


def test_text_with_a_shadow_is_copied_once(faces):
    (face,) = faces("{text: Inn, size: 40pt, bold: true, colour: red, shadow: blue, shadow_offset: 15mm}")
    assert face.text == "Inn"
    assert face.bounds(BLUE) == near(*(edge + 15 for edge in face.bounds(RED)))


@pytest.mark.parametrize(
    ("keys", "bounds"),
    [
        ("top: 20mm", (-3, 19, 43, 21)),
        ("top: 20mm, right: 10mm", (-3, 19, 31, 21)),
        ("top: 20mm, turn: 90", (19, -3, 21, 43)),
        ("top: 0, left: 10mm, right: 10mm", (9, -1, 31, 1)),
    ],
)
def test_a_line_that_leaves_the_piece_runs_on_into_the_bleed(faces, keys, bounds):
    (face,) = faces(f"{{shape: line, line: 2mm, colour: red, {keys}}}")
    assert face.bounds(RED) == near(*bounds)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["colour", "mono"])
def test_gradients_and_shadows_look_alike_in_pdf_and_svg(game, build, theme):
    elements = (
        "{shape: rectangle, colour: gold, gradient: teal, direction: outwards}",
        "{shape: rectangle, top: 50%, gradient: navy}",
        "{text: Inn, size: 30pt, colour: white, shadow: red, shadow_offset: 1mm}",
    )
    built = build(game(*elements), formats=("pdf", "svg"), theme=theme)
    (piece,) = built.faces(side="front")
    in_pdf = paper.close_up(built.pdf, piece["page"], piece["outline_mm"], 127)
    in_svg = paper.rendered_svg(built.folder / "svg/pieces/events/A.svg", 127)
    assert paper.difference(in_pdf, in_svg) < 3
    assert (np.ptp(in_svg, axis=2).max() <= 2) == (theme == "mono")
