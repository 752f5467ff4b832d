"""Folders of pictures that are whole pieces, and hexes that stand on a corner."""

import json
import math
from dataclasses import replace

import numpy as np
import paper
import pytest
from exported import export
from faces import BLUE, RED, WHITE, Face, designs
from picture_samples import flat, saved
from PIL import Image, ImageDraw

from generator.layout.pieces import Always

CLEAR = (0, 0, 0, 0)
FLAT_HEX, POINT_UP = (69.28, 60), (60, 69.28)


def hex_art(turn, size=(500, 500), ground=CLEAR, kind="PNG", radius=250):
    image = Image.new("RGBA", size, ground)
    ImageDraw.Draw(image).regular_polygon((size[0] / 2, size[1] / 2, radius), 6, turn, fill=RED)
    return saved(image if kind == "PNG" else image.convert("RGB"), kind)


def rounded_card(hole=False):
    image = Image.new("RGBA", (504, 704), CLEAR)
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 503, 703), 40, fill=BLUE)
    if hole:
        image.paste(CLEAR, (200, 300, 300, 400))
    return saved(image)


def svg(body, size="0 0 100 100"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{size}">{body}</svg>'


HEXES = {
    "square.png": (hex_art(30), POINT_UP),
    "tight.png": (hex_art(30, (433, 500)), POINT_UP),
    "margin.png": (hex_art(30, radius=240), POINT_UP),
    "on white.jpg": (hex_art(30, ground="white", kind="JPEG"), POINT_UP),
    "to the corners.png": (paper.png("red", (433, 500)), POINT_UP),
    "drawn.svg": (svg('<path fill="red" d="M50 0L93.3 25V75L50 100L6.7 75V25Z"/>'), POINT_UP),
    "flat.png": (hex_art(0), FLAT_HEX),
    "photo.png": (paper.png("red", (500, 750)), FLAT_HEX),
}


@pytest.mark.parametrize("name", HEXES)
def test_a_hex_stands_as_its_art_does(write, deck, name):
    content, size = HEXES[name]
    write(f"art/{name}", content)
    (design,) = designs(deck("{cards: art/, shape: hex}")).values()
    assert design.size == pytest.approx(size, abs=0.01)
    reach = 1.5 if name.endswith("jpg") else -2
    seen = [Face(design).at(*paper.toward(corner, design.cut.centre, reach)) for corner in design.outline]
    assert np.abs(np.array(seen) - RED).max() < 12


def test_the_point_key_overrules_the_art(write, deck):
    write("art/a.png", hex_art(30))
    (design,) = designs(deck("{cards: art/, shape: hex, point: flat}")).values()
    assert design.size == pytest.approx(FLAT_HEX, abs=0.01)


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.png", rounded_card()), ("a.svg", svg('<rect width="63" height="88" rx="5" fill="blue"/>', "0 0 63 88"))],
    ids=["png", "svg"],
)
def test_clear_corners_leave_no_white(write, deck, name, content):
    write(f"art/{name}", content)
    (design,) = designs(deck("{cards: art/}")).values()
    assert np.abs(Face(design).pixels[1:-1, 1:-1] - BLUE).max() < 12


def test_what_is_clear_on_purpose_stays_clear(write, deck):
    write("art/hole.png", rounded_card(hole=True))
    write("art/emblem.png", hex_art(0, (504, 704)))
    write("t.yaml", "elements: {under: {shape: rectangle, colour: red}, frame: {picture: art/hole.png}}")
    faces = {name: Face(design) for name, design in designs(deck("{cards: art/}")).items()}
    assert faces["hole"].at(31, 44) == WHITE
    assert faces["emblem"].at(5, 5) == WHITE
    (framed,) = designs(deck("{template: t.yaml, cards: [A]}")).values()
    assert Face(framed).at(0.3, 0.3) == RED


@pytest.mark.parametrize(
    ("pixels", "size"),
    [((750, 1050), (63, 88)), ((1050, 750), (88, 63)), ((700, 1200), (70, 120)), ((800, 800), (63, 63))],
)
def test_a_folder_with_no_size_is_not_cropped(write, deck, problems, pixels, size):
    write("art/a.png", paper.png("red", pixels))
    game = deck("{cards: art/}")
    assert designs(game)["a"].size == size
    assert problems(game) == []


def test_the_side_that_is_cropped_allows_for_the_pictures_own_bleed(write, deck, problems):
    write("art/a.png", paper.png("red", (1000, 2500)))
    (cropped,) = problems(deck("{cards: art/, size: 30x90mm, picture_bleed: 10mm}"))
    assert "loses 12% of its height" in cropped.message


def test_a_landscape_card_among_upright_ones_is_turned_and_not_cropped(write, deck, problems):
    landscape = Image.new("RGB", (1050, 750), RED)
    landscape.paste(BLUE, (0, 0, 100, 750))
    for name in "ab":
        write(f"art/{name}.png", paper.png("red", (750, 1050)))
    write("art/wide.png", saved(landscape))
    write("art/wide[back].png", saved(landscape))
    game = deck("{cards: art/}")
    assert problems(game) == []
    wide = designs(game)["wide"]
    front, back = Face(wide), Face(replace(wide, front=Always(wide.back)))
    assert [front.at(31, 4), front.at(31, 84)] == [BLUE, RED]
    assert [back.at(31, 4), back.at(31, 84)] == [RED, BLUE]


@pytest.fixture
def pointed(write, deck):
    write("art/a[11].png", flat("red", side=500))
    write("art/back.png", flat("blue", side=500))
    return deck("{cards: art/, shape: hex, point: up}")


def test_hexes_with_a_point_up_share_straight_cuts_and_meet_their_backs(pointed, build):
    built = build(pointed, backs="duplex")
    fronts, backs = built.faces(side="front"), built.faces(side="back")
    assert len({face["page"] for face in fronts}) == 1
    for outline in (face["outline_mm"] for face in fronts):
        for start, end in paper.edges(outline):
            for other in fronts:
                away = [paper.side_of(start, end, corner) / math.dist(start, end) for corner in other["outline_mm"]]
                assert min(away) > -0.05 or max(away) < 0.05, "a ruler's cut crosses another tile"
    for front, back in zip(fronts, backs, strict=True):
        assert paper.same_points([(210 - x, y) for x, y in front["outline_mm"]], back["outline_mm"])


def test_hexes_with_a_point_up_are_turned_for_destinations_that_have_flat_ones(pointed, tmp_path):
    made = export(pointed, tmp_path, "png", "--preset", "tgc")
    (row,) = made.table("quantities.csv")
    assert (row["product"], row["scale"]) == ("Medium Hex Tile", "93%")
    assert "turned onto a flat side" in made.said
    made = export(pointed, tmp_path, "tts")
    pile = json.loads((made.folder / "deck.json").read_bytes())["ObjectStates"][0]
    (sheet,) = pile["CustomDeck"].values()
    width, height = made.picture(sheet["BackURL"]).size
    assert width / height == pytest.approx(69.28 / 60, abs=0.01)
    assert pile["Transform"]["rotY"] == 90
