"""Boxes, checked by folding their parts along their own creases, gluing them together, and packing them."""

import math
import random
from collections import Counter
from itertools import combinations, product

import numpy as np
import paper
import pytest
from folding import area, carried, ends, fold_up, hinge

from generator.drawing.shapes import transformed
from generator.layout.folding.cartons import Size, open_box, tuck_box
from generator.layout.folding.stowing import Pile, stow

A4, LETTER, A5 = (200, 282), (205.9, 264.4), (138, 195)


def folded(part, has_hems):
    """Each panel with its move. A crease is a right angle, but a hem, which is bare, is folded right over."""
    creases, panels = {ends(fold) for fold in part.cut.folds}, part.panels
    assert area(part.cut.outline) == pytest.approx(sum(area(each.corners) for each in panels)), "nothing overlaps"

    def turn(here, there, edge):
        if ends(edge) not in creases:
            return 0
        return 180 if has_hems and not (panels[there].face or panels[there].glued) else 90

    return list(zip(panels, fold_up([panel.corners for panel in panels], turn), strict=True))


def shift(x, y, z=0):
    move = np.eye(4)
    move[:3, 3] = x, y, z
    return move


def ring(parts, has_hems):
    """The parts glued in order, each starting along the edge where the side tab of the last one does."""
    panels, start = [], np.eye(4)
    for part in parts:
        top_left = min(part.panels[0].corners)
        own = [(panel, start @ shift(-top_left[0], -top_left[1]) @ move) for panel, move in folded(part, has_hems)]
        tab, move = next(
            each for each in own if each[0].glued and abs(each[0].glued[0][0] - each[0].glued[-1][0]) < 1e-6
        )
        start = move @ shift(*tab.corners[0])
        panels += own
    assert start == pytest.approx(np.eye(4), abs=1e-6), "the last tab meets the first wall"
    return panels


def holds(polygon, point):
    crossings = sum(
        (a[1] > point[1]) != (b[1] > point[1]) and point[0] < a[0] + (point[1] - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
        for a, b in paper.edges(polygon)
    )
    return crossings % 2 == 1


class Made:
    """A finished box, in which the print faces away from `inward`."""

    def __init__(self, panels):
        self.panels = [(panel, move, np.linalg.inv(move)) for panel, move in panels]
        corners = np.array([carried(move, corner) for panel, move in panels for corner in panel.corners])
        self.low, self.high = corners.min(axis=0), corners.max(axis=0)

    def layers_at(self, point):
        on_paper = ((panel, back @ [*point, 1]) for panel, _, back in self.panels)
        return [panel for panel, spot in on_paper if abs(spot[2]) < 1e-6 and holds(panel.corners, spot)]

    def open_sides(self):
        """As an axis, and 0 or 1 for its end. No side may be shut only in part."""
        found = []
        for axis, end in product(range(3), (0, 1)):
            shares = product((0.004, 0.03, 0.11, 0.503, 0.91, 0.975, 0.993), (0.006, 0.04, 0.49, 0.96, 0.995))
            spots = (self.low + np.insert(share, axis, end) * (self.high - self.low) for share in shares)
            (is_shut,) = {bool(self.layers_at(spot)) for spot in spots}
            found += [] if is_shut else [(axis, end)]
        return found

    def check_glue_and_print(self):
        middle = (self.low + self.high) / 2
        for panel, move, back in self.panels:
            for corner in panel.glued:
                spot = carried(move, paper.toward(corner, np.mean(panel.glued, axis=0), 0.3))
                assert any(other.face for other in self.layers_at(spot)), "all of the glue is under a printed face"
            if panel.face:
                assert (back @ [*middle, 1])[2] > 0, "the print is on the outside"

    def art_of(self, face, point):
        """Where a point of a face's art ends up, by each panel that bears it."""
        return [carried(move, *transformed([point], each.matrix)) for each, move, _ in self.panels if each.face == face]


def glued_up(box):
    """With x along the front, y down the walls, and z to the back."""
    base, *walls = box.parts
    onto_top = hinge((0, 0), (1, 0), math.pi / 2) @ shift(0, -box.size.depth)
    ((left, top),) = transformed([(0, 0)], base.panels[0].matrix)
    panels = [(panel, onto_top @ shift(-left, -top) @ move) for panel, move in folded(base, has_hems=True)]
    return Made(panels + (ring(walls, has_hems=True) if walls else []))


@pytest.mark.parametrize(
    ("size", "room", "parts"),
    [
        ((95, 70, 16), A4, 1),
        ((140, 100, 41), LETTER, 1),
        ((230, 205, 45), A4, 5),
        ((230, 205, 45), LETTER, 5),
        ((295, 208, 120), A4, 7),
        ((230, 205, 30), A5, 9),
    ],
)
def test_a_tray_or_lid_folds_shut_on_five_sides(size, room, parts):
    box = open_box(Size(*size), room)
    width, depth, height = size
    assert len(box.parts) == parts
    assert all(
        side <= most + 1e-4 for part in box.parts for side, most in zip(sorted(part.cut.size), room, strict=True)
    )
    made = glued_up(box)
    assert [*made.low, *made.high] == pytest.approx([0, 0, 0, width, height, depth], abs=1e-4)
    assert made.open_sides() == [(1, 1)]
    made.check_glue_and_print()
    top_left = {"base": (0, 0, depth), "front": (0, 0, 0), "right": (width, 0, 0), "back": (width, 0, depth)}
    for face, corner in top_left.items():
        assert made.art_of(face, (0, 0)) == [pytest.approx(corner, abs=1e-4)] * len(made.art_of(face, (0, 0))) != []


def test_a_box_whose_walls_no_sheet_holds_is_refused():
    assert open_box(Size(200, 190, 185), A4) is None


@pytest.mark.parametrize("in_halves", [False, True])
@pytest.mark.parametrize("size", [(65, 6, 90), (65, 19, 90), (69, 40, 94), (32, 40, 32), (122, 12, 172)])
def test_a_tuck_box_folds_shut_and_its_flap_tucks_in_behind_the_notch(size, in_halves):
    width, depth, height = size
    made = Made(ring(tuck_box(Size(*size), in_halves), has_hems=False))
    assert [*made.low, *made.high] == pytest.approx([0, 0, 0, width, height, depth], abs=1e-4)
    assert made.open_sides() == []
    made.check_glue_and_print()
    assert [panel.face for panel in made.layers_at((width / 2, 2, 0))] == [""]
    assert len(made.layers_at((width / 2, 8, 0))) == 2
    assert made.art_of("top", (0, depth)) == [pytest.approx((0, 0, 0), abs=1e-4)], "it reads from the front"


@pytest.mark.parametrize("seed", range(25))
def test_all_that_is_stowed_lies_within_the_box_and_nothing_in_anything_else(seed):
    luck = random.Random(seed)
    piles = [
        Pile(
            f"pile {number}",
            (luck.uniform(8, 90), luck.uniform(8, 90)),
            thickness,
            luck.randint(1, int(90 / thickness)),
        )
        for number in range(luck.randint(1, 7))
        for thickness in [luck.choice([0.32, 1.82, 20])]
    ]
    piles += [
        Pile(f"mat {number}", (luck.uniform(90, 200), luck.uniform(90, 285)), 2, 2, True) for number in range(seed % 3)
    ]
    size, stacks = stow(piles, Size(282, 200, 175))
    stowed, blocks = Counter(), []
    for pile, pieces, place, above in stacks:
        stowed[pile.name] += pieces
        assert sorted(place[2:]) == pytest.approx(sorted(pile.size))
        low, high = np.array([place.x, place.y, above]), [place.right, place.bottom, above + pieces * pile.thickness]
        assert (low >= 0).all()
        assert (np.array(high) < size).all()
        blocks.append((low, high))
    assert stowed == {pile.name: pile.pieces for pile in piles}
    for (low, high), (other_low, other_high) in combinations(blocks, 2):
        assert (np.minimum(high, other_high) - np.maximum(low, other_low)).min() < 1e-6


def test_a_box_is_no_larger_than_it_need_be_and_too_much_has_none():
    assert stow([Pile("cards", (63, 88), 0.32, 54)], Size(282, 200, 175)).size == (95, 70, 20)
    assert stow([Pile("cards", (63, 88), 0.32, 9000)], Size(282, 200, 175)) is None
