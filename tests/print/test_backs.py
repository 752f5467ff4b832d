"""Backs and bleed, checked by turning each sheet over as a printer would."""

import math
import re
from itertools import combinations, product

import numpy as np
import paper
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pieces import FLAT_SHAPES, blank, cut_of

import generator
from generator.drawing.shapes import transformed
from generator.layout.imposition import impose
from generator.layout.sheets import PrintSettings
from generator.problems import InputError

PAPERS = [(210, 297), (215.9, 279.4), (297, 420), (215.9, 355.6), (297, 210), (279.4, 215.9), (250, 250)]
MARKED = """
    format: 1
    elements:
      ground: {shape: rectangle, colour: "{colour}"}
      corner: {shape: rectangle, colour: black, left: 5mm, top: 5mm, width: 12mm, height: 12mm}
"""


def through_the_sheet(point, size, flip):
    """Where a point of the back page lies, seen from the front: the sheet hinges on its long or its short edge."""
    (x, y), (width, height) = point, size
    hinge_is_upright = (height >= width) if flip == "long" else (height < width)
    return (width - x, y) if hinge_is_upright else (x, height - y)


def across_the_fold(point, fold):
    (x, y), ((x1, y1), (x2, _)) = point, fold
    return (2 * x1 - x, y) if x1 == x2 else (x, 2 * y1 - y)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "backs", "flip"), list(product(PAPERS, ["duplex", "fold"], ["long", "short"])))
@settings(max_examples=12)
@given(
    shape=st.sampled_from(FLAT_SHAPES),
    width=st.integers(35, 63),
    count=st.integers(1, 25),
    bleed=st.sampled_from([0, 1, 3, 3.175]),
    offset=st.tuples(st.floats(-4, 4), st.floats(-4, 4)),
)
def test_each_back_is_behind_its_own_front_and_the_right_way_up(size, backs, flip, shape, width, count, bleed, offset):
    component = blank(cut_of(shape, width), count)
    sides = impose([component], PrintSettings(size, (5, 5), bleed, backs, flip, offset))
    faces = {(face.copy, face.side): (page, face) for page, side in enumerate(sides) for face in side.faces}
    assert len(faces) == 2 * count
    piece_width = component.designs[0].size[0]
    for copy in range(1, count + 1):
        (page, front), (back_page, back) = faces[copy, "front"], faces[copy, "back"]
        assert back_page == page + (backs == "duplex")
        assert backs == "fold" or page % 2 == 0

        def seen(point, page=page):
            drifted = point[0] - offset[0], point[1] - offset[1]
            return (
                through_the_sheet(drifted, size, flip)
                if backs == "duplex"
                else across_the_fold(point, sides[page].fold)
            )

        assert paper.same_points([seen(point) for point in back.outline], front.outline)
        # Turned over left to right, the back's top left is behind the front's top right.
        for x, y in ((0, 0), (7, 3)):
            (on_back,), (on_front,) = (
                transformed([(x, y)], back.matrix),
                transformed([(piece_width - x, y)], front.matrix),
            )
            assert math.dist(seen(on_back), on_front) < 0.1
    for side in sides:
        assert not any(paper.overlap(a.inked, b.inked) for a, b in combinations(side.faces, 2))
        for face in side.faces:
            left, top, right, bottom = paper.box(face.inked)
            assert face.side == "back" or min(left, top, size[0] - right, size[1] - bottom) >= 5 - 1e-6
            assert not paper.overlap(face.inked, side.strip.corners)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "flip", "bleed"),
    [("a4", "long", 0), ("letter", "short", 3), ("297x210mm", "long", 0), ("297x210mm", "short", 3)],
)
def test_on_rendered_pages_a_part_filled_sheet_meets_its_backs(write, deck, build, size, flip, bleed):
    write("marked.yaml", MARKED)
    built = build(
        deck("{template: marked.yaml, back: marked.yaml, colour: red, cards: [{colour: red, count: 4}]}"),
        paper=size,
        flip=flip,
        bleed=bleed,
        backs="duplex",
    )
    front, back = (built.pixels(page, 254) for page in (3, 4))
    hinge_is_upright = through_the_sheet((0, 0), built.manifest["paper_mm"], flip)[1] == 0
    back = back[:, ::-1] if hinge_is_upright else back[::-1]
    red = [np.nonzero((side[..., 0] > 200) & (side[..., 1] < 60)) for side in (front, back)]
    for axis in (0, 1):
        assert abs(red[0][axis].min() - red[1][axis].min()) <= 1
        assert abs(red[0][axis].max() - red[1][axis].max()) <= 1
    for card in built.faces(side="front"):
        marks = [
            np.nonzero(paper.crop(side, card["outline_mm"], 254, inset=3).max(axis=2) < 40) for side in (front, back)
        ]
        (front_y, front_x), (back_y, back_x) = ((rows.mean() / 10, columns.mean() / 10) for rows, columns in marks)
        # Both marks are at the card's top, one on each side of it: 41 mm apart along its short edge.
        apart = (abs(front_x - back_x), abs(front_y - back_y))
        upright = paper.size(card["outline_mm"])[0] < 70
        assert apart == pytest.approx((41, 0) if upright else (0, 41), abs=0.2)


def test_the_whole_file_prints_two_sided_and_all_tiles_share_one_back(standard):
    built = standard("linwood", backs="duplex", formats=["pdf"])
    assert len(built.texts()) == 2 * built.manifest["sheets"] == 22
    assert paper.ink(built.pixels(2)) == paper.ink(built.pixels(22)) == 0
    backs = [
        paper.crop(built.pixels(each["page"], 127), each["outline_mm"], 127, inset=14)
        for each in built.faces(component="tiles", side="back")[::7]
    ]
    assert all(paper.difference(backs[0], other) < 6 for other in backs)


def test_fronts_and_backs_can_be_two_files(tilepress, tmp_path):
    tilepress("build", "linwood", "--split", "--format", "pdf")
    whole, fronts, backs = (tmp_path / "output" / "linwood" / f"linwood{end}.pdf" for end in ("", "-fronts", "-backs"))
    assert (paper.page_texts(fronts), paper.page_texts(backs)) == (
        paper.page_texts(whole)[::2],
        paper.page_texts(whole)[1::2],
    )
    assert generator.count(fronts).ok
    assert "only backs" in tilepress("count", backs, status=1).stderr


def test_bleed_is_the_tiles_own_art_and_leaves_every_tile_as_it_was(standard):
    plain, bled = (standard("linwood", formats=["pdf"], only=["tiles"], bleed=bleed) for bleed in (0, "3mm"))
    assert len(bled.faces(page=2)) == 11
    before, after = plain.pixels(2, 254), bled.pixels(2, 254)
    for old, new in zip(plain.faces(page=2), bled.faces(page=2), strict=True):
        middles = paper.centre(old["outline_mm"]), paper.centre(new["outline_mm"])
        for a, b in paper.edges(new["outline_mm"]):
            point = paper.toward(a, b, 10)
            outside = paper.toward(middles[1], point, math.dist(middles[1], point) + 2.5)
            assert min(paper.at(after, outside, 254)) < 225
        inside = [paper.toward(corner, middles[0], 4) for corner in old["outline_mm"]]
        shifted = [(x - middles[0][0] + middles[1][0], y - middles[0][1] + middles[1][1]) for x, y in inside]
        gaps = [
            math.dist(paper.at(before, p, 254), paper.at(after, q, 254)) for p, q in zip(inside, shifted, strict=True)
        ]
        assert np.median(gaps) < 15


@pytest.mark.slow
def test_a_cards_bleed_is_its_own_and_the_marks_stay_on_the_cut(write, deck, build):
    write("marked.yaml", MARKED)
    built = build(
        deck("{template: marked.yaml, cards: [{colour: red}, {colour: blue}, {colour: blue}, {colour: red}]}"),
        bleed="3mm",
    )
    pixels = built.pixels(2, 400)
    for card, colour in zip(built.pieces, [(255, 0, 0), (0, 0, 255), (0, 0, 255), (255, 0, 0)], strict=True):
        left, top, right, bottom = paper.box(card["outline_mm"])
        assert sorted((right - left, bottom - top)) == pytest.approx([63, 88])
        for point in (
            (left - 2.8, top + 20),
            (right + 2.8, top + 20),
            (left + 20, top - 2.8),
            (left + 20, bottom + 2.8),
        ):
            assert paper.at(pixels, point, 400) == colour
        assert max(paper.at(pixels, (left - 1.5, top), 400)) < 60
        assert max(paper.at(pixels, (right, bottom + 1.5), 400)) < 60


def test_pieces_are_turned_where_that_takes_fewer_sheets(deck, tilepress):
    assert "3 sheets of A4" in tilepress("build", deck("cards: [{title: A, count: 16}]"), "--bleed", "3mm").stdout


@pytest.mark.parametrize(
    "options",
    [
        ["--bleed", "80mm"],
        ["--paper", "60x60mm"],
        ["--paper", "100x150mm", "--margin", "20mm"],
        ["--paper", "80x110mm", "--backs", "fold"],
        ["--bleed", "40mm"],
    ],
)
def test_an_impossible_mix_says_what_would_fit_and_that_does(deck, tilepress, options):
    game = deck("cards: [A]")
    cures = re.findall(r"(--\w+) (\w[\w.]*)", tilepress("build", game, *options, status=1).stderr.split("hint:")[1])
    assert cures
    for cure in cures:
        tilepress("build", game, "--format", "pdf", *options, *cure)


def test_an_offset_into_the_margin_is_a_warning_if_the_fronts_cannot_make_room(deck, tilepress):
    job = ["build", deck("cards: [{title: A, count: 9}]"), "--paper", "letter", "--backs", "duplex", "--grid", "3x3"]
    assert tilepress(*job, "--back-offset", "0,4").stderr == ""
    assert "3.3 mm into the margin" in tilepress(*job, "--back-offset", "0,6").stderr


def test_an_offset_off_the_page_says_how_far_would_fit():
    cards = [blank(cut_of("rectangle", 62.5), 9)]
    with pytest.raises(InputError) as refusal:
        impose(cards, PrintSettings(backs="duplex", back_offset=(30, 0)))
    left, right, top, bottom = map(float, re.findall(r"-?\d[\d.]*", refusal.value.hint))
    for offset in ((left, top), (right, bottom)):
        assert impose(cards, PrintSettings(backs="duplex", back_offset=offset))
    with pytest.raises(InputError):
        impose(cards, PrintSettings(backs="duplex", back_offset=(right + 0.2, 0)))


def test_neighbouring_backs_join_without_a_seam(deck, build):
    """A cut that drifts then finds the same pattern on every card."""
    built = build(deck("cards: [{title: A, count: 9}]"), backs="duplex")
    middle = built.faces(side="back")[4]
    left, top = paper.box(middle["outline_mm"])[:2]
    pixels = built.pixels(middle["page"], 254)

    def patch(x, y):
        return paper.crop(pixels, [(left + x - 4.5, top + y - 4.5), (left + x + 4.5, top + y + 4.5)], 254)

    # The corner where four backs meet, and the same place in the pattern a repeat along each edge.
    assert np.ptp(patch(0, 0)[..., 1]) > 10
    assert paper.difference(patch(0, 0), patch(9, 0)) < 0.5 > paper.difference(patch(0, 0), patch(0, 17.6))


@pytest.mark.parametrize("size", PAPERS[:2])
def test_tiles_backs_bleed_unasked_and_have_no_cut_marks(size):
    _, reverse = impose([blank(cut_of("hex", 60), 9)], PrintSettings(size, backs="duplex"))
    assert not reverse.under + reverse.over
    for face in reverse.faces:
        for middle in np.mean(paper.edges(face.outline), axis=1):
            assert min(abs(paper.side_of(a, b, middle)) for a, b in paper.edges(face.inked)) > 3.9
