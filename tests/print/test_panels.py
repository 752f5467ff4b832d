"""Boards and mats that are larger than the sheet."""

import math
from itertools import product

import numpy as np
import paper
import pypdfium2
import pytest
from pieces import FLAT_SHAPES, blank, cut_of

import generator
from generator.drawing.discs import Discs
from generator.drawing.shapes import transformed
from generator.layout import cuts
from generator.layout.imposition import impose
from generator.layout.sheets import PAPERS, PrintSettings
from generator.layout.tilings import tiling_of
from generator.printing.checked_game import check_game
from generator.problems import InputError


@pytest.fixture(scope="module")
def board():
    return check_game("landyland").components[0]


def on_the_piece(face, points):
    a, b, c, d, e, f = face.matrix
    return (np.array(points) - (e, f)) @ np.linalg.inv([[a, b], [c, d]])


def contains(outline, point):
    return all(paper.side_of(a, b, point) > -1e-6 for a, b in paper.edges(outline))


@pytest.mark.slow
@pytest.mark.parametrize("backs", ["none", "duplex", "fold"])
@pytest.mark.parametrize("shape", FLAT_SHAPES)
def test_a_mat_of_any_shape_is_covered_by_its_panels_and_each_has_its_back_behind_it(shape, backs):
    cut, job = cut_of(shape, 610), PrintSettings(bleed=3, backs=backs)
    sides = impose([blank(cut, 1)], job)
    fronts = [(page, face) for page, side in enumerate(sides) for face in side.faces if face.side == "front"]
    assert [face.panel for _, face in fronts] == list(range(1, len(fronts) + 1))
    parts = [on_the_piece(face, face.outline).tolist() for _, face in fronts]
    for point in [*cut.inset(0.5)[::9], *product(range(1, 860, 71), repeat=2)]:
        assert any(contains(part, point) for part in parts) == contains(cut.outline, point)
    for page, front in fronts:
        left, top, right, bottom = paper.box(front.inked)
        assert min(left, top, 210 - right, 297 - bottom) >= 5 - 1e-6
        if backs != "none":
            back = sides[page + (backs == "duplex")].faces[-1]
            x, y = on_the_piece(front, front.outline[0])
            (on_back,) = transformed([(cut.size[0] - x, y)], back.matrix)
            is_calendar = backs == "fold" and sides[page].fold[0][1] == sides[page].fold[1][1]
            seen = (on_back[0], 297 - on_back[1]) if is_calendar else (210 - on_back[0], on_back[1])
            assert back.side == "back"
            assert math.dist(seen, front.outline[0]) < 0.01


def test_a_mat_is_not_cut_up_for_its_bleed_and_a_card_is_never_cut_up():
    (side,) = impose([blank(cuts.rectangle(198, 250), 1)], PrintSettings(bleed=3))
    assert side.faces[0].panel is None
    assert paper.size(side.faces[0].inked) == pytest.approx((200, 256))
    with pytest.raises(InputError, match="does not fit"):
        impose([blank(cuts.rectangle(63, 88), 1)], PrintSettings((70, 70)))


def test_a_two_sided_mat_is_printed_and_counted(deck, build):
    built = build(deck("{size: 400x300mm, back: back, cards: [{title: The Sound, count: 2}]}"), backs="duplex")
    assert [len(built.faces(side=side)) for side in ("front", "back")] == [8, 8]
    counts = generator.count(built.pdf)
    assert counts.ok
    assert counts.components["events"].found == 2


@pytest.mark.parametrize(
    ("size", "margin", "most"),
    [
        ("a4", (5, 5), 4),
        ("letter", (5, 5), 4),
        ("a4", (3, 3), 4),
        ("a4", (5, 12), 4),
        ("letter", (6.35, 15), 4),
        ("a4", (8, 8), 4),
        ("letter", (10, 15), 4),
        ("legal", (5, 5), 4),
        ("a3", (5, 5), 2),
    ],
)
def test_no_seam_of_landylands_board_crosses_what_players_read(board, size, margin, most):
    (design,) = board.designs
    sides = impose([board], PrintSettings(PAPERS[size], margin))
    assert len(sides) <= most
    assert len(design.keep_clear) > 75
    for side in sides:
        # A panel lies over those to its left and above it, so its own left and top edges are the seams.
        corner = on_the_piece(side.faces[0], side.faces[0].outline).min(axis=0)
        for axis in np.nonzero(corner > 1)[0]:
            assert min(abs(centre[axis] - corner[axis]) - radius for centre, radius in design.keep_clear) > 0.5


@pytest.mark.parametrize(("size", "margin"), [("a4", 12), ("letter", 15), ("a5", 5)])
def test_on_paper_too_narrow_for_half_the_board_seams_cross_less_than_even_ones_would(board, size, margin):
    (design,) = board.designs
    tiling = tiling_of(board, design, PrintSettings(PAPERS[size], (margin, margin)))

    def crossed(*axes):
        seams = [(axis, place) for axis, edges in enumerate(axes) for place in edges[1:-1]]
        return sum(abs(centre[axis] - place) < radius for axis, place in seams for centre, radius in design.keep_clear)

    even = (np.linspace(0, 380, len(edges)) for edges in (tiling.across, tiling.down))
    assert crossed(tiling.across, tiling.down) < crossed(*even)


def test_a_seam_slides_clear_and_takes_another_panel_only_if_it_must():
    def across(*things):
        mat = blank(cuts.rectangle(360, 270), 1, keep_clear=tuple(((x, 100), radius) for x, radius in things))
        return tiling_of(mat, mat.designs[0], PrintSettings()).across

    assert across() == (0, 180, 360)
    assert across((178, 6)) == (0, 185, 360)
    assert across((180, 30)) == (0, 120, 240, 360)


def letters_on_seams(built, name):
    """By the PDF's own text. An upright panel's left and top edges are seams, or the board's edges."""
    cut = []
    with pypdfium2.PdfDocument(built.pdf) as document:
        for face in built.faces(id=name):
            text, (left, top, right, bottom) = document[face["page"] - 1].get_textpage(), paper.box(face["outline_mm"])
            seams = [(0, left), (1, top)] if face["panel"] > 1 else []
            for index in range(text.count_chars()):
                x, low, far_x, high = (edge * 25.4 / 72 for edge in text.get_charbox(index))
                spans = (x, far_x), (built.manifest["paper_mm"][1] - high, built.manifest["paper_mm"][1] - low)
                is_shown = far_x > left and x < right and spans[1][1] > top and spans[1][0] < bottom
                if is_shown and any(spans[axis][0] < seam < spans[axis][1] for axis, seam in seams):
                    cut.append(text.get_text_range(index, 1).strip())
    return "".join(cut)


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_no_printed_letter_of_landylands_board_lies_on_a_seam(standard, size):
    assert letters_on_seams(standard("landyland", paper=size, formats=["pdf"]), "board") == ""


def test_the_seams_of_a_mat_of_ones_own_slide_off_its_words(write, deck, build):
    words = "{text: MMM, left: 125mm, top: 60mm, width: 50mm, height: 25mm, size: 40pt, align: centre}"
    write("mat.yaml", f"format: 1\nelements:\n  words: {words}\n")
    built = build(deck("{template: mat.yaml, size: 300x270mm, cards: [{id: mat}]}"))
    assert len(built.pieces) == 2
    assert "MMM" in built.texts()[1]
    assert letters_on_seams(built, "mat") == ""


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_landylands_board_hinges_into_four_equal_quarters(board, size):
    tiling = tiling_of(board, board.designs[0], PrintSettings(PAPERS[size]))
    assert [panel.finished[2:] for panel in tiling.panels] == [(190, 190)] * 4
    assert tiling.folded_size == (190, 190)
    assert sorted((a.number, b.number) for a, b in tiling.hinges) == [(1, 2), (1, 3), (3, 4)]


@pytest.mark.parametrize("shape", FLAT_SHAPES)
def test_hinges_hold_every_panel_and_make_no_ring(shape):
    mat = blank(cut_of(shape, 900), 1)
    tiling = tiling_of(mat, mat.designs[0], PrintSettings())
    held = {1}
    for _ in tiling.panels:
        held |= {each.number for pair in tiling.hinges for each in pair if held & {one.number for one in pair}}
    assert len(held) == tiling.count == len(tiling.hinges) + 1


def test_the_work_on_join_marks_grows_no_faster_than_the_board(monkeypatch):
    looked_at, gap = [], Discs.gap
    monkeypatch.setattr(Discs, "gap", lambda discs, point: looked_at.append(len(discs.radii)) or gap(discs, point))
    things = tuple((spot, 5) for spot in product(range(10, 1900, 40), repeat=2))
    sides = impose([blank(cuts.rectangle(1900, 1900), 1, keep_clear=things)], PrintSettings())
    assert len(sides) >= 70
    assert 0 < sum(looked_at) < 10 * len(things)


def test_the_panels_glue_up_into_the_board_with_join_marks_on_nothing_that_players_read(standard, board):
    built, scale = standard("landyland"), 5
    dpi = 25.4 * scale
    whole = paper.rendered_svg(built.folder / "svg/pieces/board/board.svg", dpi)
    assert whole.shape[:2] == (380 * scale, 380 * scale)
    glued = np.zeros_like(whole)
    for face, (x, y) in zip(built.faces(id="board"), [(0, 0), (190, 0), (0, 190), (190, 190)], strict=True):
        width, height = paper.size(face["outline_mm"])
        assert width == pytest.approx(190) if x else width >= 195
        assert height == pytest.approx(190) if y else height >= 195
        panel = paper.crop(built.pixels(face["page"], dpi), face["outline_mm"], dpi)
        glued[y * scale : y * scale + panel.shape[0], x * scale : x * scale + panel.shape[1]] = panel
        assert f"Panel {face['panel']} of 4" in built.texts()[face["page"] - 1]
    assert paper.difference(glued, whole) < 4
    # A square millimetre at a time, which evens out the two renderers' edges.
    marked = np.abs((glued - whole).reshape(380, scale, 380, scale, 3).mean(axis=(1, 3))).max(axis=2) > 60
    spots = [(x + 0.5, y + 0.5) for y, x in np.argwhere(marked) if min(x, y) > 2 and max(x, y) < 378]
    assert 8 <= len(spots) < 100, "the diamonds show, and none of the hatching"
    assert all(math.dist(spot, centre) > radius for spot in spots for centre, radius in board.designs[0].keep_clear)
