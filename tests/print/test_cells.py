"""Cells: tracks, maps and tables, and the boards that are made of them."""

import math
from itertools import combinations, pairwise

import pytest
from faces import BLUE, RED, WHITE, Face, designs

from generator.components.cards.cells.arrangements import Arrangement
from generator.drawing.geometry import area_of, common_area
from generator.drawing.shapes import Box
from generator.files import limits
from generator.files.tree import Map
from generator.layout.sheets import PrintSettings
from generator.layout.tilings import discs_over_words, tiling_of
from generator.printing.checked_game import check_game

BOX = Box(5, 5, 150, 100)


def spots(name, cells, columns=None, point_up=False):
    return Arrangement(name, BOX, columns, None, point_up).spots([Map() for _ in range(cells)])


def outline(spot):
    return [(x + spot.box.x, y + spot.box.y) for x, y in spot.cut.outline]


@pytest.fixture
def board(deck, write):
    """A game whose one piece, `b`, is 60 x 40 mm and has one element with these keys."""

    def game(keys, size="60x40mm"):
        write("flat.yaml", "elements: {fill: {shape: cut, colour: '{colour}'}}")
        write("mat.yaml", f"elements:\n  cells: {{{keys}}}\n")
        return deck(f"{{size: {size}, template: mat.yaml, back: none, colour: blue, cards: [{{id: b}}]}}")

    return game


@pytest.mark.parametrize("name", ["rows", "snake", "loop", "ring", "hexes", "hexes up"])
@pytest.mark.parametrize("cells", [1, 2, 4, 5, 7, 12, 23])
def test_cells_stay_in_their_box_and_off_each_other(name, cells):
    found = spots(name.split()[0], cells, point_up="up" in name)
    assert len(found) == cells
    assert all(4.999 < x < 155.001 and 4.999 < y < 105.001 for spot in found for x, y in outline(spot))
    assert all(area_of(common_area(outline(a), outline(b))) < 0.01 for a, b in combinations(found, 2))


@pytest.mark.parametrize("cells", [4, 5, 9, 20, 41])
def test_a_loop_is_closed_and_each_cell_touches_the_next(cells):
    found = spots("loop", cells)
    for a, b in pairwise([*found, found[0]]):
        assert area_of(common_area(a.box.inset(-0.1).corners, b.box.corners)) > 0.5


def test_a_snake_turns_at_the_end_of_each_line():
    assert [spot.square for spot in spots("snake", 5, columns=2)] == [(1, 1), (2, 1), (2, 2), (1, 2), (1, 3)]


@pytest.mark.parametrize("point_up", [False, True])
def test_a_hex_in_the_middle_has_six_neighbours(point_up):
    found = spots("hexes", 9, 3, point_up)
    distances = [math.dist(found[4].box.centre, spot.box.centre) for spot in found]
    assert distances.count(pytest.approx(min(found[4].cut.size))) == 6


@pytest.mark.parametrize(
    "cells", ["[Go, 1..3]", "cells.csv", "cells.yaml", "{n: [Go, 1..3]}", "[[Go, 1], [2, 3]]", "[{title: Go}, 1, 2..3]"]
)
def test_cells_come_from_a_list_a_file_or_a_pattern(board, write, problems, cells):
    write("cells.csv", "Title\nGo\n1\n2\n3\n")
    write("cells.yaml", "- Go\n- 1..3\n")
    game = board(f"cells: {cells}")
    assert Face(designs(game)["b"]).text == "Go 1 2 3"
    assert problems(game) == []


def test_a_cell_goes_to_its_column_and_row_and_the_others_flow_round_it(board):
    face = Face(
        designs(board("cells: [{count: 4}, {column: B, row: 1, colour: red}], columns: 3, cell: flat.yaml"))["b"]
    )
    assert [face.at(x, y) for y in (10, 30) for x in (10, 30, 50)] == [BLUE, RED, BLUE, BLUE, BLUE, WHITE]


def test_cells_along_the_cut_run_into_the_bleed(board):
    face = Face(designs(board("cells: [{colour: red}, {}], cell: flat.yaml"))["b"])
    assert [face.at(-2, -2), face.at(29, -2), face.at(31, -2), face.at(62, 42)] == [RED, RED, BLUE, BLUE]


def test_the_table_and_the_template_of_cells_are_in_the_fingerprint(board, write):
    game, seen = board("cells: cells.csv, cell: own.yaml, columns: 2"), []
    for row, size in (("A,1,1,", 9), ("B,1,1,", 9), ("B,2,1,", 9), ("B,2,1,", 8), ("B,2,1,check this", 8)):
        write("cells.csv", f"title,column,row,notes\n{row}\n")
        write("own.yaml", f"elements: {{words: {{text: '{{title}}', size: {size}}}}}")
        seen.append(designs(game)["b"].front_fingerprint)
    assert [a != b for a, b in pairwise(seen)] == [True, True, True, False]


def test_two_tables_of_one_name_in_different_folders_are_not_confused(deck, write):
    write("map.csv", "title\nOld\n")
    write("new/map.csv", "title\nNew\n")
    deck("{template: board, size: 90mm, cards: [{id: a, cells: map.csv}]}")
    made = designs(write("new/game.yaml", "extends: ../deck.yaml\ndecks: {events: {add: [{id: b, cells: map.csv}]}}"))
    assert [Face(made[name]).text for name in "ab"] == ["Old", "New"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("B,2,1,redd,", "not a known colour"),
        ("B,1,1,,", "two cells"),
        ("B,x1,1,,", "column cannot be"),
        ("B,2,,,", "no row"),
        ("B,9,1,,", "only 3"),
        ("B,,,,many", "whole number"),
        ("words " * 90 + ",2,1,,", "its title"),
    ],
)
def test_an_error_points_at_the_cells_row(board, write, error, line, words):
    table = write("cells.csv", f"title,column,row,colour,count\nA,1,1,,\n{line}\n")
    found = error(board("cells: cells.csv, columns: 3"))
    assert words in found.message
    assert (found.place.file, found.place.line) == (str(table), 3)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("cells: 1..99999999", "99,999,999 rows"),
        ("cells: [{count: 25000}, {count: 25000}]", "more cells than the limit"),
        ("cells: 1..5000", "less than 2 mm"),
        ("cells: [a], cell: mat.yaml", f"{limits.CELL_NESTING} levels"),
        ("cells: 1..8, arrange: loop, columns: 7", "cannot make a loop"),
        ("cells: []", "no cells"),
        ("cells: lost.csv", "lost.csv"),
    ],
)
def test_cells_that_cannot_be_drawn_are_refused(board, error, keys, words):
    assert words in error(board(keys)).message


def test_cells_within_cells_count_toward_their_piece(board, write, error, monkeypatch):
    write("inner.yaml", "elements: {cells: {cells: [{count: 20}], cell: flat.yaml}}")
    assert Face(designs(board("cells: [{count: 2}], cell: inner.yaml"))["b"]).at(30, 15) == BLUE
    monkeypatch.setattr(limits, "MARKS_ON_A_PIECE", 200)
    assert "marks on one piece" in error(board("cells: [{count: 6}], cell: inner.yaml")).message


@pytest.mark.slow
@pytest.mark.parametrize(("arrange", "last"), [("snake", 199), ("loop", 159), ("ring", 129), ("hexes", 189)])
@pytest.mark.parametrize("size", [380, 400])
def test_the_seams_of_a_large_board_miss_its_words(deck, arrange, last, size):
    cards = f"[{{title: The Long Race, cells: 100..{last}, arrange: {arrange}}}]"
    (board,) = check_game(deck(f"{{template: board, size: {size}mm, cards: {cards}}}")).components
    (design,) = board.designs
    tiling, words = tiling_of(board, design, PrintSettings()), list(discs_over_words(design.front(1)))
    assert tiling.count > 1
    assert len(words) > last - 100
    for axis, edges in enumerate((tiling.across, tiling.down)):
        assert [
            seam for seam in edges[1:-1] if any(abs(centre[axis] - seam) < radius for centre, radius in words)
        ] == []


@pytest.mark.parametrize("cells", ["prices.csv", "[{good: Wheat, count: 2, sell: 1..3}, {good: Total, count: 2}]"])
def test_a_table_shows_a_sheet_as_it_stands(board, write, problems, cells):
    write("prices.csv", "Good,Count,Sell,Notes\nWheat,2,1..3,mine\nTotal,2\n")
    game = board(f"cells: {cells}, cell: table")
    assert problems(game) == []
    assert Face(designs(game)["b"]).text == "Good Count Sell Wheat 2 1..3 Total 2"
