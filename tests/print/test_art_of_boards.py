"""Any legal Landyland board can be played on, and has room for its seams."""

import math
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from generator.components.context import DrawingContext
from generator.drawing.geometry import polar
from generator.drawing.shapes import Page, at, group
from generator.games.landyland.art.board import BoardArt
from generator.games.landyland.art.stones import stone
from generator.games.landyland.definition import COLOURS
from generator.games.loading import load
from generator.writers.png import render

pytestmark = pytest.mark.slow

DATA = Path(__file__).parents[1] / "data"
STANDARD = load("landyland").definition
PER_MM = 4


def board(lengths=None, theme=None, **settings):
    paths = {colour: (colour, *COLOURS * 20)[:length] for colour, length in zip(COLOURS, lengths or (), strict=False)}
    changes = {"paths": paths or STANDARD.paths, "board": STANDARD.board.model_copy(update=settings)}
    definition = STANDARD.model_copy(update=changes)
    return BoardArt(definition, DrawingContext(definition, theme=theme))


def drawn(art, *more):
    page = Page((art.size, art.size), art.context.finish(group([art.drawing(), *more])))
    return np.asarray(next(render([page], PER_MM * 25.4))).astype(int)


def sample(pixels, points):
    x, y = (np.array(points).T * PER_MM).astype(int)
    return pixels[y, x]


def spaces(art):
    paths = art.definition.paths.items()
    return [(number, land, art.position(path, number)) for path, lands in paths for number, land in enumerate(lands, 1)]


@settings(max_examples=20)
@given(st.lists(st.integers(0, 30), min_size=5, max_size=5).filter(any), st.integers(100, 600), st.integers(18, 40))
@example([15] * 5, 380, 26)
@example([0, 0, 1, 0, 0], 100, 100)
@example([100, 0, 0, 0, 2], 380, 18)
def test_spaces_of_any_board_keep_apart_on_the_board_and_what_is_read_keeps_off_its_centre_lines(lengths, size, space):
    art = board(lengths, size=size, space=space)
    middle = art.size / 2
    discs = [(spot, art.start_radius if number == 1 else space * 0.46) for number, _, spot in spaces(art)]
    assert len(discs) == sum(lengths)
    assert art.size >= size - 1e-6
    discs.append(((middle, middle), art.finish_radius))
    assert all(math.dist(a, b) >= one + other for (a, one), (b, other) in combinations(discs, 2))
    for spot, radius in discs + art.markings():
        assert max(abs(side - middle) for side in spot) + radius < middle
    assert all(min(abs(side - middle) for side in spot) > radius - 1.5 * art.scale for spot, radius in art.markings())


def test_the_standard_board_keeps_its_size_and_a_start_and_the_finish_hold_a_crowd():
    art, stone_radius = board(), STANDARD.stone_size / 2
    assert art.size == 380
    # The least circles that hold seven and thirteen unit circles. Six players may bring thirteen stones.
    assert art.start_radius >= 3 * stone_radius
    assert art.finish_radius >= (2 + math.sqrt(5)) * stone_radius
    pixels = drawn(art)
    rims = [(spot, art.start_radius - 0.7) for number, _, spot in spaces(art) if number == 1]
    for centre, radius in [*rims, ((190, 190), art.finish_radius - 1)]:
        is_paper = sample(pixels, [polar(radius, turn, centre) for turn in range(0, 360, 3)]).min(axis=1) > 200
        assert is_paper.mean() > 0.75


def test_in_mono_each_land_is_a_tone_of_its_own_beside_a_stone_and_its_emblem_shows():
    art = board(theme="mono")
    plain = [(land, spot) for number, land, spot in spaces(art) if number > 1]
    counter = stone(art.context, STANDARD.seats["purple"], STANDARD.stone_size / 2)
    pixels = drawn(art, *(at(counter, *spot) for _, spot in plain))
    tones = {land: set() for land in COLOURS}
    for land, spot in plain:
        beside = sample(pixels, [polar(10.4, turn, spot) for turn in range(0, 360, 4)])[:, 0]
        tones[land].add(np.median(beside))
    assert all(abs(a - b) >= 35 for one, other in combinations(tones.values(), 2) for a in one for b in other)
    for _, spot in plain:
        uncovered = [
            each for each, radius in art.markings() if 9.5 + radius * 0.6 < math.dist(each, spot) < 12 + 2 * radius
        ]
        assert (
            sum(
                np.ptp(sample(pixels, [polar(step / 8, 47 * step, each) for step in range(18)])) > 60
                for each in uncovered
            )
            >= 2
        )


@pytest.mark.parametrize("lengths", [[0, 0, 0, 12, 0], [8, 0, 9, 0, 7], [5, 30, 3, 1, 9]])
def test_a_board_of_fewer_or_uneven_paths_is_country_all_over_with_each_space_in_its_colour(lengths):
    art = board(lengths)
    pixels = drawn(art)
    assert (pixels == 255).all(axis=2).mean() < 0.015
    for number, land, spot in spaces(art):
        ring = sample(pixels, [polar(26 if number == 1 else 8.5, turn, spot) for turn in range(0, 360, 10)])
        assert "#" + bytes(np.median(ring, axis=0).astype("uint8")).hex() == art.spaces.land(land).colour


def test_duel_values_are_computed_from_the_path(build):
    text = "".join(build(DATA / "conformance" / "short-board.yaml", only=["board"]).texts()[1:]).replace(" ", "")
    assert all(f"Duelvalues{values}" in text for values in ("22110", "22111", "22100", "32111"))
    assert "54321" not in text


def test_long_words_and_a_long_summary_still_fit(variant, problems):
    words = "board: {start: Ausgangspunkt, finish: Wettbewerbszielgerade der Könige, duel_values: Werte im Zweikampf}"
    assert problems(variant("landyland", f"{words}\nbank: {{text: {'Roll the dice and move. ' * 45}}}")) == []
