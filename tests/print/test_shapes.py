"""Every shape on the sheet: how tightly it packs, how it is cut, and which sheets it shares."""

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import paper
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pieces import FLAT_SHAPES, blank, cut_of

import generator
from generator.layout import cuts
from generator.layout.imposition import impose
from generator.layout.pieces import Kind
from generator.layout.sheets import PrintSettings

SHAPES = [*FLAT_SHAPES, "standee"]
A4, LETTER = (210, 297), (215.9, 279.4)


def names(sides):
    return [{face.component.name for face in side.faces} for side in sides]


@pytest.mark.parametrize(
    ("cut", "bleed", "least"),
    [
        (cuts.rectangle(8, 8), 0, 25 * 35),
        (cuts.rectangle(13, 13), 0, 15 * 22),
        (cuts.hexagon(60), 3, 11),
        (cuts.hexagon(20), 0, 115),
        # Rows and columns hold 140 of these at most, and 88 with the bleed.
        (cuts.circle(20), 0, 149),
        (cuts.circle(20), 2, 99),
        (cuts.triangle(40), 0, 9 * 8),
        (cuts.triangle(40), 2, 7 * 7),
        (cuts.standee(20, 90, [15, 45, 75]), 0, 30),
    ],
    ids=lambda value: getattr(value, "shape", None),
)
def test_a_sheet_of_a4_holds_at_least(cut, bleed, least):
    assert len(impose([blank(cut, least)], PrintSettings(bleed=bleed))) == 1


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
@settings(max_examples=12)
@given(
    size=st.floats(8, 55),
    count=st.integers(1, 30),
    bleed=st.sampled_from([0, 1, 3]),
    sheet=st.sampled_from([A4, LETTER, (297, 210), (120, 200)]),
)
def test_pieces_are_true_and_keep_apart_with_their_bleed_and_straight_cuts_cross_none(shape, size, count, bleed, sheet):
    cut, job = cut_of(shape, size), PrintSettings(sheet, bleed=bleed)
    sides = impose([blank(cut, count)], job)
    assert sorted(face.copy for side in sides for face in side.faces) == list(range(1, count + 1))
    faces = sides[0].faces
    for face in faces:
        lengths = [[math.dist(*edge) for edge in paper.edges(each)] for each in (face.outline, cut.outline)]
        assert lengths[0] == pytest.approx(lengths[1])
        left, top, right, bottom = paper.box(face.inked)
        assert min(left, top, sheet[0] - right, sheet[1] - bottom) >= 5 - 1e-6
        assert not paper.overlap(sides[0].strip.corners, face.inked)
        # Small hexes meet at their corners, and share the little paper between them.
        wanted = min(bleed, size / 7) if shape == "hex" else bleed * 0.99
        for a, b in paper.edges(face.outline)[:6]:
            middle = np.mean([a, b], axis=0)
            assert min(paper.side_of(*edge, middle) for edge in paper.edges(face.inked)) >= wanted - 1e-6
    for one, other in combinations(faces, 2):
        if shape == "circle":
            assert math.dist(paper.centre(one.outline), paper.centre(other.outline)) >= size + 2 * bleed - 1e-6
        else:
            assert not paper.overlap(one.inked, other.inked)
    if shape != "circle":
        corners = np.array([face.outline for face in faces]).transpose(2, 0, 1)
        for a, b in (edge for face in faces for edge in paper.edges(face.outline)):
            distances = paper.side_of(a, b, corners)
            assert ((distances.min(axis=1) > -0.01) | (distances.max(axis=1) < 0.01)).all()


@pytest.mark.parametrize("shape", FLAT_SHAPES)
@pytest.mark.parametrize("size", [8, 60, 400])
def test_what_is_safe_to_print_on_keeps_clear_of_the_cut(shape, size):
    cut = cut_of(shape, size)
    depths = [min(paper.side_of(a, b, corner) for a, b in paper.edges(cut.outline)) for corner in cut.safe.corners]
    assert depths == pytest.approx([cut.safe_margin] * 4, abs=0.03)
    assert 0.3 < cut.safe_margin <= 3


@pytest.mark.parametrize("backs", ["none", "duplex", "fold"])
def test_small_components_share_a_sheet_in_blocks_of_their_own(backs):
    small = [blank(cut_of(shape, 16), 7, shape) for shape in FLAT_SHAPES]
    cards = blank(cuts.rectangle(63, 88), 1, "cards")
    sides = impose([*small[:2], cards, *small[2:]], PrintSettings(bleed=2, backs=backs))
    assert names(sides[:: 2 if backs == "duplex" else 1]) == [{"cards", *FLAT_SHAPES}]
    assert Counter(face.side for side in sides for face in side.faces)["back"] == (0 if backs == "none" else 29)
    blocks, shared = {}, next(side for side in sides if len(side.components) > 1)
    for face in shared.faces:
        blocks.setdefault((face.component.name, face.side), []).extend(face.inked)
    boxes = [paper.corners(paper.box(points)) for points in blocks.values()]
    assert not any(paper.overlap(a, b) for a, b in combinations([*boxes, shared.strip.corners], 2))


def test_tokens_go_with_tiles_or_with_standees_but_those_two_want_different_paper():
    tiles, coins = blank(cuts.hexagon(40), 3, "tiles"), blank(cuts.circle(15), 5, "coins")
    pawns = blank(cut_of("standee", 15), 2, "pawns")
    assert names(impose([tiles, pawns, coins], PrintSettings())) == [{"tiles", "coins"}, {"pawns"}]
    assert names(impose([coins, pawns, tiles], PrintSettings())) == [{"pawns", "coins"}, {"tiles"}]


def test_a_long_run_begins_on_the_sheet_before_it_if_that_saves_one():
    sides = impose([blank(cuts.circle(15), 5, "coins"), blank(cuts.rectangle(25, 25), 100, "chits")], PrintSettings())
    assert names(sides) == [{"coins", "chits"}, {"chits"}]
    assert [face.copy for side in sides for face in side.faces][5:] == list(range(1, 101))


def test_a_sheet_with_no_backs_is_not_folded():
    (side,) = impose([blank(cuts.rectangle(63, 88), 9, has_back=False)], PrintSettings(backs="fold"))
    assert side.fold is None


def test_the_ruler_keeps_out_of_the_margin_unless_that_costs_a_sheet():
    chit, job = cuts.rectangle(10, 20.5), PrintSettings()
    (roomy,), (full,) = (impose([blank(chit, count)], job) for count in (250, 280))
    assert roomy.strip.bottom <= 292
    assert roomy.strip.right <= 205
    assert len(full.faces) == 280
    assert full.strip


@pytest.mark.parametrize("bleed", [0, 3])
def test_a_page_that_is_one_card_has_nothing_else_on_it(bleed):
    job = PrintSettings((63 + 2 * bleed, 88 + 2 * bleed), (0, 0), bleed, backs="duplex")
    sides = impose([blank(cuts.rectangle(63, 88), 2)], job)
    assert [(len(side.faces), side.strip, side.under, side.over) for side in sides] == [(1, None, [], [])] * 4
    assert all(paper.box(side.faces[0].inked) == pytest.approx((0, 0, *job.paper)) for side in sides)


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_linwoods_stones_and_tunnels_are_each_on_a_sheet_of_their_own(standard, size):
    tiles = standard("linwood", paper=size, formats=["pdf"]).faces(component="tiles")
    for word in ("stone", "tunnel"):
        prizes = [tile for tile in tiles if word in tile["id"]]
        assert len(prizes) == len({tile["page"] for tile in prizes}) == 4
        assert len({paper.centre(tile["outline_mm"]) for tile in prizes}) >= 3


def test_a_category_is_spread_wherever_its_designs_are_listed():
    tiles = blank(cuts.hexagon(60), 1, kind=Kind.TILE)
    designs = [replace(tiles.designs[0], id=str(n), category="" if n % 4 else "gem") for n in range(16)]
    designs.append(replace(tiles.designs[0], count=28))
    sides = impose([replace(tiles, designs=tuple(designs), drawn_blind=True)], PrintSettings())
    assert [Counter(face.design.category or face.design.id for face in side.faces)["gem"] for side in sides] == [1] * 4
    assert len({(face.design.id, face.copy) for side in sides for face in side.faces}) == 44


@pytest.mark.slow
def test_every_shape_prints_with_its_own_bleed_marks_and_back_and_is_counted(write, build):
    write("plain.yaml", 'format: 1\nelements:\n  ground: {shape: rectangle, colour: "{colour}"}\n')
    write("reverse.yaml", 'format: 1\nelements:\n  ground: {shape: rectangle, colour: "{behind}"}\n')
    rows = "[{id: a, colour: red, behind: blue, count: 3}, {id: b, colour: blue, behind: red, count: 2}]"
    sizes = dict.fromkeys(SHAPES, "20mm") | {"rectangle": "20x14mm", "standee": "16x24mm"}
    decks = "".join(
        f"  {shape}: {{template: plain.yaml, back: reverse.yaml, back_per_card: true, shape: {shape}, size: {size},"
        f" cards: {rows}}}\n"
        for shape, size in sizes.items()
    )
    built = build(write("game.yaml", f"format: 1\ngame: custom\ndecks:\n{decks}"), backs="duplex", bleed="2mm")
    counts = generator.count(built.pdf)
    assert counts.ok
    assert {name: each.found for name, each in counts.components.items()} == dict.fromkeys(SHAPES, 5)
    assert built.manifest["sheets"] == 2
    pages = {page: built.pixels(page, 300) for page in (3, 4)}
    red, blue = (255, 0, 0), (0, 0, 255)
    for face in built.pieces:
        pixels, outline = pages[face["page"]], face["outline_mm"]
        colour, middle = red if (face["id"] == "a") == (face["side"] == "front") else blue, np.mean(outline, axis=0)
        if face["component"] == "standee":
            along = max(paper.edges(outline), key=lambda edge: math.dist(*edge))
            sides = [paper.at(pixels, paper.toward(middle, end, 12), 300) for end in map(np.array, along)]
            assert set(sides) == {red, blue}
            continue
        a, b = paper.edges(outline)[0]
        edge = np.mean([a, b], axis=0)
        assert paper.at(pixels, middle, 300) == colour
        assert paper.at(pixels, paper.toward(middle, edge, math.dist(middle, edge) + 1.5), 300) == colour
        mark = edge if face["component"] == "circle" else paper.toward(a, b, math.dist(a, b) + 1)
        near = paper.crop(pixels, [np.subtract(mark, 0.4), np.add(mark, 0.4)], 300)
        assert (near.max(axis=2).min() < 110) == (face["side"] == "front")
