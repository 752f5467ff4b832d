"""Gaps, grids, marks, rounded corners, and the bleed that tiles get unasked."""

import re
from dataclasses import replace
from itertools import combinations

import numpy as np
import paper
import pytest
from exported import export
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pieces import blank

from generator.layout import cuts
from generator.layout.backs import depth_in_margin
from generator.layout.bleed import narrowest_bleeds
from generator.layout.imposition import impose
from generator.layout.pieces import Kind
from generator.layout.sheets import PAPERS, PrintSettings
from generator.printing.options import JobOptions
from generator.printing.planning import plan_job
from generator.printing.settings import print_settings
from generator.problems import InputError

CARD = cuts.rectangle(63, 88)
CUTS = {
    "rectangle": lambda size: cuts.rectangle(size, size * 1.4),
    "rounded": lambda size: cuts.rectangle(size, size * 1.4, 4),
    "hex": cuts.hexagon,
    "point-up": lambda size: cuts.hexagon(size, point_up=True),
    "circle": cuts.circle,
    "triangle": cuts.triangle,
}
SIX = "cards: [{title: A, count: 6}]"


def apart(one, other):
    """The distance between two convex polygons that do not overlap."""

    def nearest(points, outline):
        points, starts = np.array(points)[:, None], np.array(outline)
        along = np.roll(starts, -1, axis=0) - starts
        share = np.clip(((points - starts) * along).sum(-1) / (along**2).sum(-1), 0, 1)
        return np.linalg.norm(points - starts - share[..., None] * along, axis=-1).min()

    return min(nearest(one, other), nearest(other, one))


def bleed_of(face):
    """The least at the middle of any side."""
    middles = np.mean(paper.edges(face.outline), axis=1)
    return min(abs(paper.side_of(*edge, middle)) for middle in middles for edge in paper.edges(face.inked))


@pytest.mark.slow
@pytest.mark.parametrize("shape", CUTS)
@settings(max_examples=15, derandomize=True)
@given(
    size=st.floats(20, 45),
    count=st.integers(1, 9),
    job=st.builds(
        PrintSettings,
        paper=st.sampled_from([*map(PAPERS.get, ["a4", "letter", "b5", "tabloid"]), (297, 210)]),
        bleed=st.sampled_from([0, 1, 3]),
        backs=st.sampled_from(["duplex", "fold"]),
        flip=st.sampled_from(["long", "short"]),
        back_offset=st.sampled_from([(0, 0), (1.5, -2)]),
        gap=st.sampled_from([None, 0, 2, 7.5]),
        grid=st.sampled_from([None, (1, 1), (2, 2), (3, 2), (1, 3)]),
        marks=st.sampled_from(["corners", "lines", "outline", "none"]),
        room_for_offset=st.booleans(),
    ),
)
def test_pieces_keep_apart_and_backs_meet_their_fronts(shape, size, count, job):
    try:
        sides = impose([blank(CUTS[shape](size), count), blank(cuts.rectangle(12, 12), 2, "chits")], job)
    except InputError:
        assume(not job.grid)
        raise
    width, height = job.paper
    sheets = zip(sides[::2], sides[1::2], strict=True) if job.backs == "duplex" else zip(sides, sides, strict=True)
    printed = 0
    for side, reverse in sheets:
        fronts = [face for face in side.faces if face.side == "front"]
        backs = [face for face in reverse.faces if face.side == "back"]
        printed += len(fronts)
        for one, other in combinations(fronts, 2):
            assert not paper.overlap(one.inked[:: len(one.inked) // 20 + 1], other.inked[:: len(other.inked) // 20 + 1])
            assert apart(one.outline, other.outline) >= min(job.gap or 0, 6) - 1e-6
        if shape != "circle":
            pieces = np.array([face.straight_cuts for face in fronts if face.component.name == "pieces"])
            for a, b in (edge for piece in pieces for edge in paper.edges(piece)):
                distances = paper.side_of(a, b, pieces.transpose(2, 0, 1))
                assert ((distances.min(axis=1) > -0.01) | (distances.max(axis=1) < 0.01)).all()
        is_sideways = side.fold[0][0] == side.fold[1][0] if side.fold else (job.flip == "long") == (width < height)
        dx, dy = (0, 0) if side.fold else job.back_offset
        for front, back in zip(fronts, backs, strict=True):
            left, top, right, bottom = paper.box(front.inked)
            assert min(left, top, width - right, height - bottom) >= 5 - 1e-6
            seen = [(width - x + dx, y - dy) if is_sideways else (x - dx, height - y + dy) for x, y in back.outline]
            assert paper.same_points(seen, front.outline, 0.001)
    assert printed == count + 2


@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize("shape", CUTS)
def test_a_grid_has_just_that_many_centred_with_just_that_gap(shape, bleed):
    full, last = impose([blank(CUTS[shape](40), 7)], PrintSettings(bleed=bleed, gap=4, grid=(3, 2)))
    outlines = [face.outline for face in full.faces]
    assert len(outlines) == 6
    assert paper.centre([point for outline in outlines for point in outline]) == pytest.approx((105, 148.5))
    assert min(apart(*pair) for pair in combinations(outlines, 2)) == pytest.approx(4)
    assert [face.outline for face in last.faces] == outlines[:1]


def test_a_grid_is_for_the_cards_and_leaves_tokens_packed():
    sides = impose([blank(CARD, 4), blank(cuts.circle(20), 40, "coins")], PrintSettings(grid=(2, 1)))
    assert [len(side.faces) for side in sides] == [2, 2, 40]


@pytest.mark.parametrize("grid", [(2, 4), (4, 2)])
def test_pieces_turn_to_fit_a_grid(grid):
    (side,) = impose([blank(CARD, 8)], PrintSettings(grid=grid))
    assert paper.size([point for face in side.faces for point in face.outline]) == pytest.approx((176, 252))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "largest"),
    [({"grid": "5x5"}, "3x3"), ({"grid": "3x3", "gap": "8mm"}, "2x3"), ({"grid": "3x2", "backs": "fold"}, "2x2")],
)
def test_a_grid_that_does_not_fit_says_what_would_and_that_does(deck, options, largest):
    with pytest.raises(InputError) as refusal:
        plan_job(deck(SIX), JobOptions(**options))
    cures = re.findall(r"--(\w+) (\w[\w.]*)", refusal.value.hint)
    assert cures[0] == ("grid", largest)
    for name, value in cures:
        assert plan_job(deck(SIX), JobOptions(**options | {name: value})).pieces == 6


@pytest.mark.parametrize(
    ("name", "value"), [("grid", "3"), ("grid", "0x2"), ("grid", "99x1"), ("gap", "-1"), ("marks", "x")]
)
def test_a_faulty_setting_is_refused_by_name(name, value):
    with pytest.raises(InputError, match=name):
        print_settings(**{name: value})


@pytest.mark.parametrize(
    ("marks", "inked", "advice"),
    [
        ("corners", [True, False, False], "from mark to mark"),
        ("lines", [True, True, True], "along the lines"),
        ("outline", [False, True, False], "along the lines"),
        ("none", [False, False, False], "no cut marks"),
    ],
)
def test_each_kind_of_mark_is_in_the_pdf(write, deck, build, marks, inked, advice):
    write("white.yaml", "elements: {ground: {shape: rectangle, colour: white}}")
    built = build(deck(f"{{template: white.yaml, {SIX}}}"), marks=marks, grid="2x2", gap="6mm")
    left, top, _, bottom = paper.box(built.pieces[0]["outline_mm"])
    pixels = built.pixels(2, 150)
    # Just past a corner, half way down a side, and far out on the paper.
    spots = [(left, top - 1.2), (left, (top + bottom) / 2), (left, 10)]
    patches = (paper.crop(pixels, [(x - 0.5, y - 0.3), (x + 0.5, y + 0.3)], 150) for x, y in spots)
    assert [patch.min() < 200 for patch in patches] == inked
    assert advice in built.texts()[0]


def test_a_reprint_is_laid_out_like_its_build_unless_told_otherwise(deck, build):
    first = build(deck(SIX), gap="4mm", grid=(2, 2), marks="outline", paper="b5", bleed=0)
    changed = deck(SIX.replace("A", "B"))
    again = build(changed, "again", changed_since=first.pdf)
    assert [face["outline_mm"] for face in again.pieces] == [face["outline_mm"] for face in first.pieces]
    assert [again.manifest[key] for key in ("marks", "tile_bleed_mm")] == ["outline", 0]
    assert not {"grid", "gap_mm"} & set(build(changed, changed_since=first.pdf, grid="auto", gap="auto").manifest)


def test_a_profile_remembers_the_layout(run_here):
    run_here("calibrate", "--save", "die", "--gap", "3mm", "--grid", "2x3", "--marks", "none", "--paper", "tabloid")
    saved = PrintSettings(PAPERS["tabloid"], gap=3, grid=(2, 3), marks="none")
    assert print_settings("die") == saved
    run_here("calibrate", "--save", "die", "--grid", "auto")
    assert print_settings("die") == replace(saved, grid=None)


@pytest.mark.parametrize(("size", "count"), [("a4", 11), ("letter", 9)])
@pytest.mark.parametrize("shape", ["hex", "point-up"])
def test_a_full_sheet_of_tiles_bleeds_unasked(shape, size, count):
    (side,) = impose([blank(CUTS[shape](60), count)], PrintSettings(PAPERS[size]))
    assert min(map(bleed_of, side.faces)) == pytest.approx(3)


@pytest.mark.parametrize(("count", "bleed"), [(15, 3), (24, 0)])
def test_square_tiles_move_apart_for_their_bleed_only_if_that_costs_no_sheet(count, bleed):
    (side,) = impose([blank(cuts.rectangle(45, 45), count, kind=Kind.TILE)], PrintSettings())
    assert min(map(bleed_of, side.faces)) == pytest.approx(bleed, abs=1e-6)


@pytest.mark.slow
@pytest.mark.parametrize(("options", "is_white"), [({}, False), ({"bleed": 0}, True)])
def test_a_knife_that_wanders_off_a_tile_finds_art_unless_no_bleed_was_asked_for(build, options, is_white):
    built = build("linwood", only=["tiles/fork=1"], **options)
    outline = built.pieces[0]["outline_mm"]
    beyond = [paper.toward(paper.centre(outline), middle, 32) for middle in np.mean(paper.edges(outline), axis=1)]
    pixels = built.pixels(2)
    assert {min(paper.at(pixels, point)) == 255 for point in beyond} == {is_white}


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("offset", [(0, 4), (0, -4), (11, 0), (-11, 0)])
def test_fronts_make_room_for_an_offset_that_would_put_backs_in_the_margin(deck, offset, flip):
    options = JobOptions(paper="letter", backs="duplex", back_offset=offset, flip=flip)
    job = plan_job(deck("cards: [{title: A, count: 9}]"), options)
    assert depth_in_margin(job.sides, job.settings) == 0
    assert not job.warnings


@pytest.mark.parametrize(("size", "sheets"), [((194, 281), 1), ((380, 380), 4), ((383, 270), 2)])
def test_a_mat_gets_all_the_bleed_that_its_sheets_can_hold(size, sheets):
    sides = impose([blank(cuts.rectangle(*size), 1)], PrintSettings(bleed=3))
    assert len(sides) == sheets
    assert narrowest_bleeds(sides, 3.9) == {}


@pytest.mark.slow
def test_rounded_corners_are_in_the_manifest_the_guides_and_the_border(write, deck, build):
    write("edged.yaml", "elements: {edge: {shape: cut, colour: white, outline: red, line: 2mm}}")
    built = build(deck(f"{{corners: 8mm, template: edged.yaml, {SIX}}}"), gap="4mm")
    outline = built.pieces[0]["outline_mm"]
    left, top = paper.box(outline)[:2]
    centre, pixels = (left + 8, top + 8), built.pixels(2, 300)
    assert paper.size(outline) == pytest.approx((63, 88))
    arc = [point for point in outline if point[0] < centre[0] and point[1] < centre[1]]
    assert np.linalg.norm(np.array(arc) - centre, axis=1) == pytest.approx([8] * len(arc), abs=0.002)
    within, border, guide = (paper.at(pixels, paper.toward(centre, (left, top), far), 300) for far in (5.5, 6.5, 8))
    assert within == (255, 255, 255)
    assert border == (255, 0, 0)
    assert guide[0] < 200
    assert "radius of 8 mm" in built.texts()[0]


def test_a_cutter_follows_rounded_corners(deck, tmp_path):
    made = export(deck(f"{{corners: 3mm, {SIX}}}"), tmp_path / "out", "cutter", "--grid", "2x3", "--gap", "2mm")
    drawing = (made.folder / "sheet-02.svg").read_text()
    counts = [len(re.findall(r"\d[\d.]*", path)) // 2 for path in re.findall(r' (?:d|points)="([^"]*)"', drawing)]
    assert counts.count(len(cuts.rectangle(63, 88, 3).trimmed)) == 6


def test_a_mat_in_panels_has_rounded_corners_only_at_its_own():
    sides = impose([blank(cuts.rectangle(380, 380, 20), 1)], PrintSettings())
    outlines = [side.faces[0].outline for side in sides]
    assert [
        sum(min(np.abs(np.array(each) - corner).sum(axis=1)) < 0.01 for corner in paper.corners(paper.box(each)))
        for each in outlines
    ] == [3] * 4


def test_only_a_rectangle_has_corners_to_round(deck, error):
    assert "only a rectangle's corners" in error(deck("{shape: hex, corners: 3mm, cards: [A]}")).message


def test_rounding_a_decks_corners_asks_for_a_reprint(deck, build):
    first = build(deck(f"{{{SIX}}}"))
    assert plan_job(deck(f"{{corners: 0, {SIX}}}"), JobOptions(changed_since=first.pdf)).pieces == 0
    assert plan_job(deck(f"{{corners: 3mm, {SIX}}}"), JobOptions(changed_since=first.pdf)).pieces == 6
