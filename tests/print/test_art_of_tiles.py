"""Any legal tile gets art that can be played on, and that joins any other."""

import math
from itertools import combinations

import numpy as np
import paper
import pytest

from generator.components.context import DrawingContext
from generator.drawing.geometry import polar
from generator.drawing.shapes import Page, at, placement, transformed
from generator.games.linwood.art.routes import plan
from generator.games.linwood.art.tiles import TileArt
from generator.games.linwood.tiles import EDGES, Tile
from generator.games.loading import load
from generator.printing.checked_game import check_game
from generator.simulation.bots import seated_bot
from generator.simulation.match import start_match
from generator.writers.png import render

PER_MM, MIDDLE = 8, 36
ODD_TILES = """
tiles:
  cross: {paths: [n-s, ne-sw]}
  coast: {paths: [n-ne-se-c-sw], water: [n, ne]}
  bridge: {paths: [n-s, ne-c-sw], water: [c]}
  stub: {paths: [nw]}
  knot: {paths: [n-se-sw-n, c-ne, s-nw], water: [s]}
"""
# Whatever may be walked on is painted in shades of one colour, and water in another, that no tree has.
MARKED = dict.fromkeys(["trail", "trail_edge", "clearing", "blossom", "boardwalk", "boardwalk_edge"], "#ff00ff")


def all_drawn(art, copies):
    faces = (art.context.finish(at(art.face(name, copy), MIDDLE, MIDDLE)) for name, copy in copies)
    pages = [Page((2 * MIDDLE, 2 * MIDDLE), face) for face in faces]
    return [np.asarray(image) for image in render(pages, PER_MM * 25.4)]


def drawn(art, name, copy=1):
    return all_drawn(art, [(name, copy)])[0].astype(int)


def sample(pixels, points):
    x, y = ((np.array(points).T + MIDDLE) * PER_MM).astype(int)
    return pixels[y, x].astype(int)


def is_marked(colours):
    return np.minimum(colours[:, 0], colours[:, 2]) > colours[:, 1] + 60


def is_open_ground(colours):
    """Marked, or a daisy."""
    return is_marked(colours) | (colours.sum(axis=1) > 420)


def art_of(game, theme=None, **colours):
    definition = load(game).definition
    context = DrawingContext(definition, [game.parent] if hasattr(game, "parent") else [], theme)
    context.colours.update(colours)
    return TileArt(definition, context)


def windings(art):
    """Each design in each of its layouts, drawn."""
    deck = art.definition.deck
    copies = [(name, copy) for name, tile in deck.items() for copy in range(1, min(tile.count, 3) + 1)]
    return [
        (name, deck[name], copy, pixels) for (name, copy), pixels in zip(copies, all_drawn(art, copies), strict=True)
    ]


@pytest.mark.slow
def test_paths_leave_at_the_middle_of_their_edges_at_one_width(variant):
    art = art_of(variant("linwood", ODD_TILES), **MARKED)
    asides = np.arange(-15, 15.1, 0.125)
    for name, tile, _, pixels in windings(art):
        for index, edge in enumerate(EDGES):
            # At the cut, and in the bleed.
            for out in (30.1, 32):
                on_trail = asides[
                    is_marked(
                        sample(pixels, [polar(aside, 60 * index + 90, polar(out, 60 * index)) for aside in asides])
                    )
                ]
                if edge in tile.spaces:
                    assert (on_trail.min(), on_trail.max()) == pytest.approx((-4.5, 4.5), abs=0.35), (name, edge)
                    assert len(on_trail) > 66, (name, edge)
                else:
                    assert len(on_trail) == 0, (name, edge)


@pytest.mark.slow
def test_every_clearing_is_17_mm_across_and_holds_a_pawns_base(variant):
    pawn = next(part for part in check_game("linwood").components if part.name == "pawns").designs[0]
    (_, depth), (width, _) = pawn.cut.folds[0]
    base = [(x * width / 2, y * depth / 2) for x in (-1, -0.5, 0, 0.5, 1) for y in (-1, 1)]
    art = art_of(variant("linwood", ODD_TILES), **MARKED, meadow="#ff00ff", undergrowth="#ff00ff")
    for name, tile, copy, pixels in windings(art):
        for space in (
            set(tile.spaces) - {*tile.terrain_at, tile.tunnel, "c" if tile.stone else None} if not tile.start else ()
        ):
            centre = art.spot(name, space, copy)
            assert is_open_ground(sample(pixels, [polar(8.4, turn, centre) for turn in range(0, 360, 10)])).all(), (
                name,
                space,
            )
            placings = ([polar(y, turn + 90, polar(x, turn, centre)) for x, y in base] for turn in range(0, 180, 10))
            assert any(is_open_ground(sample(pixels, corners)).all() for corners in placings), (name, space)


@pytest.mark.slow
def test_only_linked_spaces_are_joined_by_a_trail():
    art = art_of("linwood", **MARKED)
    for name, tile, copy, pixels in windings(art):
        links = {frozenset(link) for link in tile.links}
        for route in plan(tile, copy).routes:
            if not (tile.start or tile.stone or tile.tunnel or set(route.ends) & set(tile.terrain_at)):
                assert is_marked(sample(pixels, route.points)).all(), (name, route.ends)
        for pair in combinations(tile.spaces, 2):
            a, b = (np.array(art.spot(name, space, copy)) for space in pair)
            if frozenset(pair) not in links and math.dist(a, b) < 26:
                between = sample(pixels, [a + (b - a) * share for share in np.linspace(0.38, 0.62, 40)])
                assert (between[:, 1] > between[:, 0]).sum() >= 4, (name, pair)


def test_spaces_that_are_not_joined_have_forest_between_them():
    art = art_of("linwood")
    gaps = []
    for tile in art.definition.deck.values():
        links = {frozenset(link) for link in tile.links}
        for winding in (1, 2, 3):
            spaces = art.clearings(tile, winding)
            rims = {space: [each.toward(turn) for turn in range(0, 360, 6)] for space, each in spaces.items()}
            for a, b in combinations(set(spaces) - set(tile.terrain_at), 2):
                if frozenset((a, b)) not in links:
                    gaps.append(np.linalg.norm(np.array(rims[a])[:, None] - np.array(rims[b]), axis=2).min())
    assert min(gaps) > 2.7


@pytest.mark.parametrize("theme", ["colour", "low-ink", "mono"])
def test_a_space_is_lighter_than_its_trails_and_no_trail_crosses_it(theme):
    art = art_of("linwood", theme)
    pixels = drawn(art, "glade")
    spaces = sample(pixels, [polar(out, turn) for out in (3, 17, 20, 23) for turn in range(0, 360, 60)]).mean(axis=1)
    trails = sample(pixels, [polar(10.2, turn) for turn in range(0, 360, 60)]).mean(axis=1)
    assert spaces.min() > trails.max() + 50


def test_water_is_a_pond_of_about_28_mm():
    art = art_of("linwood", bank="#ff00ff", water="#ff00ff", water_edge="#ff00ff")
    for name, space in (("ford", "c"), ("pond", "c"), ("shore", "s")):
        pixels = drawn(art, name)
        wet = np.argwhere(is_marked(pixels.reshape(-1, 3)).reshape(pixels.shape[:2]))[:, ::-1] / PER_MM - MIDDLE
        assert max(np.ptp(wet @ polar(1, turn)) for turn in range(0, 180, 15)) > 25
        assert np.hypot(*(wet - art.spot(name, space)).T).min() < 0.5


def test_copies_of_a_tile_have_trees_of_their_own_and_are_the_same_each_time():
    first, fourth, again = (drawn(art_of("linwood"), "fork", copy) for copy in (1, 4, 1))
    assert np.abs(first - fourth).mean() > 4
    assert (first == again).all()


RULES = {
    "plain": "",
    "shut": "closed: true",
    "slow": "cost: 2",
    "slower": "cost: 3",
    "stop": "cost: all",
    "safe": "safe: true",
}


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["colour", "low-ink", "mono"])
def test_terrains_are_told_apart_by_their_rule_and_their_icon_even_in_one_colour(variant, theme):
    looks = {name: f"icon: thorns, {rule}" for name, rule in RULES.items()} | {"other": "icon: reeds"}
    terrains = ", ".join(f'{name}: {{name: {name}, colour: "#8a5a9c", {look}}}' for name, look in looks.items())
    tiles = ", ".join(f"{name}: {{paths: [n-c-s], terrain: {{c: {name}}}}}" for name in looks)
    art = art_of(variant("linwood", f"terrains: {{{terrains}}}\ntiles: {{{tiles}}}"), theme)
    within = [polar(radius / 4, turn) for radius in range(1, 33) for turn in range(0, 360, 3)]
    greys = [sample(drawn(art, name), within).mean(axis=1) for name in looks]
    assert all((np.abs(a - b) > 40).sum() > 8 for a, b in combinations(greys, 2))


@pytest.mark.slow
def test_a_terrain_takes_a_picture_and_water_a_colour_and_a_reprint_notices(variant, write):
    write("lava.png", paper.png("#ff00ff"))
    lava = "lava: {name: Lava, colour: red, icon: flame, image: lava.png}"
    tiles = "tiles: {vent: {paths: [n-c-s], terrain: {c: lava}}}"

    def fingerprints(game):
        return {tile.id: tile.front_fingerprint for tile in check_game(game).components[0].designs}

    before = fingerprints(variant("linwood", f"terrains: {{{lava}}}\n{tiles}"))
    game = variant("linwood", f'terrains: {{{lava}, water: {{colour: "#ff00ff", name: Goo}}}}\n{tiles}')
    art = art_of(game)
    for name in ("vent", "pond"):
        assert is_marked(sample(drawn(art, name), [polar(4, turn) for turn in range(0, 360, 10)])).mean() > 0.6
    write("lava.png", paper.png("blue"))
    after = fingerprints(game)
    assert {name for name in before if before[name] != after[name]} == {"vent", "ford", "pond", "shore"}


def test_a_replay_stands_each_pawn_on_the_middle_of_its_clearing_however_its_tile_is_turned():
    loaded = load("linwood")
    game, definition = loaded.game, loaded.definition
    view = game.table_view(definition, DrawingContext(definition))
    match = start_match(game.rules(definition), [seated_bot(game.bots(definition), "sensible")] * 2, "1")
    turnings = set()
    for turn in range(30):
        match.play_until(turn + 1)
        sprites = view.sprites(match.state)
        tiles = [each for each in sprites if each.layer == "ground"]
        for pawn in (each for each in sprites if each.layer == "top" and each.scale == 1):
            tile = min(tiles, key=lambda each: math.dist((each.x, each.y), (pawn.x, pawn.y)))
            spots = plan(definition.tiles[tile.piece], 1).spots.values()
            laid = transformed(spots, placement(tile.x, tile.y, turn=tile.angle))
            assert min(math.dist(spot, (pawn.x, pawn.y)) for spot in laid) < 0.01
            turnings.add(tile.angle)
    assert len(turnings) >= 4


@pytest.mark.parametrize(
    ("paths", "boardwalks"), [("n-s ne-sw", 1), ("n-se s-nw", 0), ("n-s n-se", 1), ("n-se n-sw ne-s", 2)]
)
def test_of_two_trails_that_would_touch_one_is_a_boardwalk(paths, boardwalks):
    routes = plan(Tile.model_validate({"paths": paths}), 1).routes
    assert sum(route.raised for route in routes) == boardwalks
