"""Dice, checked by folding each net along its own creases."""

import math
import re
from collections import Counter
from functools import partial
from itertools import combinations

import numpy as np
import paper
import pypdfium2
import pytest
from folding import area, carried, ends, fold_up

from generator.layout.folding.nets import unfold
from generator.layout.folding.solids import SIDES, solid

# The angle between two faces that meet, by the number of faces, from the geometry books. A d10's kites meet at two
# angles, along their long sides and their short ones, and these follow from its poles being as far out as its girdle.
DIHEDRAL = {4: 70.5288, 6: 90, 8: 109.4712, 12: 116.5651, 20: 138.1897}
CORNERS_AND_EDGES = {4: (4, 6), 6: (8, 12), 8: (6, 12), 10: (12, 20), 12: (20, 30), 20: (12, 30)}


def dihedral(face, edge):
    """At a corner where three faces meet, their angles settle how far each crease folds."""
    a, b = edge
    corner_angles = [angle(face[index - 1], face[index], face[(index + 1) % 4]) for index in range(4)]
    wide, blunt = corner_angles[1], corner_angles[2]
    is_long = math.dist(a, b) > 0.9 * max(math.dist(*each) for each in paper.edges(face))
    opposite, one, other = (blunt, wide, wide) if is_long else (wide, wide, blunt)
    cosine = (math.cos(opposite) - math.cos(one) * math.cos(other)) / (math.sin(one) * math.sin(other))
    return math.degrees(math.acos(cosine))


def angle(a, corner, b):
    one, other = np.subtract(a, corner), np.subtract(b, corner)
    return math.acos(one @ other / np.linalg.norm(one) / np.linalg.norm(other))


def folded(net):
    """For each face, the function that takes its points on the paper to where they are on the die."""
    creases = {ends(fold) for fold in net.cut.folds}

    def turn(here, there, edge):
        if ends(edge) in creases:
            return 180 - (DIHEDRAL.get(len(net.faces)) or dihedral(net.faces[there], edge))
        return None

    return [partial(carried, move) for move in fold_up(net.faces, turn)]


@pytest.mark.parametrize("size", [12, 20, 47])
@pytest.mark.parametrize("sides", SIDES)
def test_a_net_folds_shut_with_one_tab_to_each_open_edge(sides, size):
    net = unfold(solid(sides), size)
    assert len(net.faces) == sides
    assert max(math.dist(*edge) for face in net.faces for edge in paper.edges(face)) == pytest.approx(size)
    parts = [*net.faces, *net.tabs]
    assert not any(paper.overlap(a, b) for a, b in combinations(parts, 2))
    assert area(net.cut.outline) == pytest.approx(sum(map(area, parts))), "the cut runs round just the faces and tabs"

    moves, corners, edges = folded(net), [], {}

    def corner(point):
        known = [index for index, other in enumerate(corners) if math.dist(point, other) < 0.01]
        corners.extend([] if known else [point])
        return known[0] if known else len(corners) - 1

    for face, move in zip(net.faces, moves, strict=True):
        for a, b in paper.edges(face):
            edges.setdefault(frozenset((corner(move(a)), corner(move(b)))), []).append(ends((a, b)))
    assert (len(corners), len(edges)) == CORNERS_AND_EDGES[sides]
    assert min(point[2] for point in corners) > -1e-6, "the print is on the outside"
    tabs = Counter(ends((tab[0], tab[-1])) for tab in net.tabs)
    for one, other in edges.values():
        assert tabs[one] + tabs[other] == (0 if one == other else 1)
    assert set(tabs) <= {ends(fold) for fold in net.cut.folds}
    assert len(net.cut.folds) == len(edges)
    assert min(area(tab) / math.dist(tab[0], tab[-1]) for tab in net.tabs) > 1.2, "a tab is deep enough to glue"


@pytest.fixture
def printed(write, build):
    """A custom game's one die: its build, its net, and the net's points on the page."""

    def print_die(faces, size=24):
        text = f"format: 1\ngame: custom\ndice:\n  die: {{size: {size}mm, faces: {faces}}}\n"
        built = build(write("die.yaml", text), paper="400x400mm")
        (piece,) = built.pieces
        net = unfold(solid(len(faces)), size)
        flat = np.array([(*point, 1) for point in net.cut.outline])
        onto_page = np.linalg.lstsq(flat, np.array(piece["outline_mm"]), rcond=None)[0]
        return built, net, [[tuple((*point, 1) @ onto_page) for point in face] for face in net.faces]

    return print_die


def digits_on(built, faces):
    """Each face's digits, with where they are."""
    found = [[] for _ in faces]
    with pypdfium2.PdfDocument(built.pdf) as document:
        text = document[1].get_textpage()
        for index in range(text.count_chars()):
            left, bottom, right, top = (edge * 25.4 / 72 for edge in text.get_charbox(index))
            spot, character = ((left + right) / 2, 400 - (top + bottom) / 2), text.get_text_range(index, 1)
            for face, digits in zip(faces, found, strict=True):
                if character.isdigit() and all(paper.side_of(a, b, spot) > 0 for a, b in paper.edges(face)):
                    digits.append((character, spot))
    return found


def pips_on(pixels, face):
    """Seven places may hold a pip."""
    x, y = paper.centre(face)
    step = paper.size(face)[0] / 4
    return sum(max(paper.at(pixels, (x + i * step, y + j * step))) < 90 for i in (-1, 0, 1) for j in (-1, 0, 1))


@pytest.mark.slow
@pytest.mark.parametrize("sides", SIDES[1:])
def test_each_number_is_printed_once_and_opposite_faces_add_up_alike(printed, sides):
    built, net, faces = printed([*range(sides - 1, 0, -1), sides])
    if sides == 6:
        pixels = built.pixels(2)
        numbers = [pips_on(pixels, face) for face in faces]
    else:
        # pdfium may give a number that is upside down on the page from its end.
        written = ["".join(digit for digit, _ in digits) for digits in digits_on(built, faces)]
        numbers = [int(each) if int(each) <= sides and each[0] != "0" else int(each[::-1]) for each in written]
    assert sorted(numbers) == list(range(1, sides + 1))
    middles = [move(np.mean(face, axis=0)) for face, move in zip(net.faces, folded(net), strict=True)]
    outward = dict(zip(numbers, middles - np.mean(middles, axis=0), strict=True))
    for number in numbers:
        assert outward[number] == pytest.approx(-outward[sides + 1 - number], abs=0.01)
    if sides == 6:
        assert np.linalg.det([outward[1], outward[2], outward[3]]) > 0, "1, 2 and 3 run anticlockwise"


def test_a_d4_shows_one_number_all_round_each_corner(printed):
    built, net, faces = printed([1, 2, 3, 4])
    at_corners = Counter()
    for face, on_page, move, digits in zip(net.faces, faces, folded(net), digits_on(built, faces), strict=True):
        for digit, spot in digits:
            nearest = min(range(3), key=lambda index: math.dist(on_page[index], spot))
            at_corners[digit, tuple(np.round(move(face[nearest]) + 0.013, 1))] += 1
    assert sorted((digit, times) for (digit, _), times in at_corners.items()) == [(each, 3) for each in "1234"]


def test_six_and_nine_are_underlined_and_no_other_number_is(printed):
    built, _, faces = printed([1, 2, 3, 4, 5, 6, 8, 9], size=40)
    pixels, marks = built.pixels(2, 100), {}
    for face, ((digit, _),) in zip(faces, digits_on(built, faces), strict=True):
        x, y = np.mean(face, axis=0)
        square = paper.crop(pixels, [(x - 11, y - 11), (x + 11, y + 11)]).max(axis=2) < 70
        marks[digit] = blots({tuple(spot) for spot in np.argwhere(square)})
    assert marks == {digit: 2 if digit in "69" else 1 for digit in "12345689"}


def blots(inked):
    """How many separate marks these pixels make, leaving out specks."""
    found = 0
    while inked:
        blot = [inked.pop()]
        for y, x in blot:
            touching = inked & {(y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)}
            inked -= touching
            blot += touching
        found += len(blot) > 25
    return found


def test_faces_may_be_words_icons_pictures_or_blank(printed, write):
    write("sun.png", paper.png("#ff00ff", (400, 400)))
    built, _, faces = printed(["Hit", "(icon:star)", "sun.png", "", "7", "Miss"])
    assert sorted(re.findall(r"Hit|Miss|7|icon|sun", built.texts()[1])) == ["7", "Hit", "Miss"]
    pixels = built.pixels(2)
    middles = [paper.crop(pixels, face, inset=4) for face in faces]
    assert sum((each == (255, 0, 255)).all() for each in middles) == 1
    assert sum(paper.ink(each) == 0 for each in middles) == 1


@pytest.mark.parametrize(
    ("face", "said"),
    [("Incomprehensibilities", "does not fit"), ("(icon:stra)", "unknown icon"), ("lost.png", "lost.png")],
)
def test_a_face_that_cannot_be_printed_is_an_error_at_its_line(write, error, face, said):
    game = write(
        "die.yaml", "format: 1\ngame: custom\ndice:\n  die:\n    faces:\n" + "    - A\n" * 7 + f"    - {face}\n"
    )
    found = error(game)
    assert said in found.message
    assert found.place.line == 13
