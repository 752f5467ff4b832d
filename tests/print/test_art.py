"""Any legal tile or board gets art that can be played on."""

import math
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import paper
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.games.landyland.art.spiral import Spiral
from generator.games.landyland.definition import COLOURS

DATA = Path(__file__).parents[1] / "data"
EDGES = ["n", "ne", "se", "s", "sw", "nw"]
DPI = 254
CLEARING, WATER, TRAIL = "pale", "blue", "earth"


def _kind(colour):
    red, green, blue = colour
    return WATER if blue > red + 40 else CLEARING if blue > 190 else TRAIL if red > green else "forest"


def _spot(radius, edge, aside=0.0):
    angle = math.radians(60 * EDGES.index(edge))
    return 34.64 + radius * math.sin(angle) + aside * math.cos(angle), 30 - radius * math.cos(angle) + aside * math.sin(
        angle
    )


@pytest.mark.parametrize(
    ("paths", "water"),
    [
        ("n-c-s", ""),
        ("n-s, ne-sw", ""),
        ("n-ne-se-c-sw", "n, ne"),
        ("n-s, ne-c-sw", "c"),
        ("nw", ""),
        ("n-se-sw-n, c-ne, s-nw", "s"),
    ],
)
def test_spaces_are_where_the_definition_says_and_paths_leave_at_one_width(variant, build, paths, water):
    game = variant("linwood", f"tiles: {{odd: {{paths: [{paths}], water: [{water}]}}}}")
    pixels = paper.rendered_svg(build(game, formats=["svg"], only=["tiles"]).folder / "svg/pieces/tiles/odd.svg", DPI)
    spaces = set(paths.replace(", ", "-").split("-"))
    for edge in EDGES:
        across_the_edge = [_kind(paper.at(pixels, _spot(29.85, edge, step / 10), DPI)) for step in range(-25, 26)]
        if edge in spaces:
            assert across_the_edge[2:-2] == [TRAIL] * 47
            assert _kind(paper.at(pixels, _spot(21, edge, 5.5), DPI)) == (
                WATER if edge in water.split(", ") else CLEARING
            )
            assert "forest" not in [_kind(paper.at(pixels, _spot(21, edge, side * 7), DPI)) for side in (-1, 1)]
        else:
            assert across_the_edge.count("forest") > 35


def test_copies_of_a_tile_have_trees_of_their_own(standard):
    built = standard("linwood")
    first, second = (
        paper.crop(built.pixels(each["page"]), each["outline_mm"], inset=12) for each in built.faces(id="fork")[:2]
    )
    assert paper.difference(first, second) > 4


@settings(max_examples=25)
@given(st.lists(st.integers(1, 40), min_size=5, max_size=5), st.integers(100, 600), st.integers(18, 40))
def test_spaces_of_any_board_keep_apart_and_on_the_board(lengths, size, space):
    spiral = Spiral(dict(zip(COLOURS, lengths, strict=True)), size, space)
    discs = [((0, 0), spiral.finish_radius)]
    for path, length in spiral.lengths.items():
        spots = spiral.positions(path)
        assert len(spots) == length
        discs += [(spots[0], spiral.start_radius), *((spot, space / 2) for spot in spots[1:])]
    assert all(math.dist(a, b) >= one + other for (a, one), (b, other) in combinations(discs, 2))
    assert all(max(map(abs, spot)) + radius < spiral.size / 2 for spot, radius in discs)


def test_duel_values_are_computed_from_the_path(build):
    built = build(DATA / "conformance" / "short-board.yaml", only=["board"], formats=["svg"])
    text = "".join(ElementTree.parse(built.folder / "svg/pieces/board/board.svg").getroot().itertext()).replace(" ", "")
    assert all(f"Duelvalues{values}" in text for values in ("22110", "22111", "22100", "32111"))
    assert "54321" not in text


def test_sizes_and_counts_come_from_the_definition(variant, build):
    built = build(
        variant(
            "linwood",
            "tile_size: 2in\nstone_cards: {size: mini}\n"
            "reminder_cards: {size: tarot, count: 3}\ndice: {black: {count: 0}}",
        )
    )
    assert min(paper.size(built.faces(component="tiles")[0]["outline_mm"])) == pytest.approx(50.8, abs=0.01)
    assert sorted(paper.size(built.faces(component="stone-cards")[0]["outline_mm"])) == pytest.approx([44, 68])
    assert len(built.faces(component="reminder-cards")) == 3
    assert [die["id"] for die in built.faces(component="dice")] == ["white", "white"]


@pytest.mark.parametrize("size", ["mini", "bridge", "tarot", "70x70mm"])
def test_the_bundled_cards_fit_other_sizes(variant, problems, size):
    assert problems(variant("linwood", f"stone_cards: {{size: {size}}}\nreminder_cards: {{size: {size}}}")) == []
    assert problems(variant("landyland", f"land_cards: {{size: {size}}}")) == []


@pytest.mark.parametrize(("game", "faces", "edges"), [("linwood", 6, 12), ("landyland", 4, 6)])
def test_a_die_has_a_fold_or_a_tab_for_each_edge_of_its_solid(game, faces, edges):
    from generator.printing.checked_game import check_game

    die = check_game(game).only(["dice"])[0].designs[0]
    lengths = [math.dist(*fold) for fold in die.folds]
    assert (die.faces, len(lengths)) == (faces, edges)
    assert lengths == pytest.approx([lengths[0]] * edges)


def test_booklets_credit_the_designers_and_mark_rulings(standard):
    for game, words in (
        ("linwood", ["Shem Phillips", "Tiles: 60", "fork × 12"]),
        ("landyland", ["James Ernest", "Lands: 150", "3 of your 5"]),
    ):
        text = paper.all_text(standard(game).folder / "rules.pdf")
        assert all(word in text for word in [*words, "unofficial", "reconstruction", "Ruling."])
        assert "House rule" not in text and "{" not in text


def test_booklet_and_reminder_cards_follow_linwoods_house_rules(variant, build):
    built = build(
        variant(
            "linwood", "tiles: {fork: {count: 7}}\nrules: {stone_landing: early, home: centre, bandit_robs_mover: no}"
        )
    )
    booklet, cards = (
        paper.all_text(built.folder / "rules.pdf"),
        built.texts()[built.faces(component="reminder-cards")[0]["page"] - 1],
    )
    assert all(
        words in booklet for words in ("stop early", "enter the centre", "spares the player", "fork × 7", "Tiles: 55")
    )
    assert all(words in cards for words in ("stop early", "centre", "spares its mover")) and "exact count" not in cards


def test_booklet_and_pieces_follow_landylands_house_rules(variant, build):
    built = build(
        variant(
            "landyland",
            "rules: {stones: 4, stones_to_win: 2, lands_per_player: 3, exact_finish: false, zapping: false}",
        )
    )
    booklet = paper.all_text(built.folder / "rules.pdf")
    assert all(
        words in booklet for words in ("2 of your 4", "3 cards for every player", "no zapping", "no exact count")
    )
    assert "Zap" not in booklet + paper.all_text(built.pdf)
    assert (len(built.faces(component="stones")), len(built.faces(component="lands"))) == (24, 90)
