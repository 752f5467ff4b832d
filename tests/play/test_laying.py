"""Tiles that match: trial layings against a plain one in real geometry, and what the commands say of them."""

import json
import math
import re
from collections import Counter
from itertools import product
from random import Random

import pytest

import generator
from generator.makeup.laid_tables import laid_table
from generator.makeup.tile_decks import tile_decks
from generator.printing.checked_game import check_game
from generator.simulation.laying import Pile, lay, steps_to
from generator.simulation.statistics import mean_interval

KINDS = {"field": {}, "city": {}, "road": {"path": True}, "head": {"meets": "tail"}, "tail": {}}
ISLAND = [{"id": "plain", "edges": "field field field field", "count": 3}, {"id": "keep", "edges": "city " * 4}]


@pytest.fixture
def game(write):
    def written(name="land", kinds=KINDS, **decks):
        decks = {key: {"size": "45mm", "back": "none", **deck} for key, deck in decks.items()}
        return write(f"{name}.yaml", json.dumps({"format": 1, "game": "custom", "edges": kinds, "decks": decks}))

    return written


class PlainTable:
    """Tiles by their centres, a unit apart, each with its kinds by their bearings. It shares no code with `lay`."""

    def __init__(self, pile):
        self.pile, self.tiles = pile, {}

    def facing(self, design, degrees):
        edges = self.pile.edges[design]
        return {(degrees + edge * 360 // len(edges)) % 360: kind for edge, kind in enumerate(edges)}

    def beside(self, centre, degrees, steps=1):
        x, y = centre[0] + steps * math.sin(math.radians(degrees)), centre[1] - steps * math.cos(math.radians(degrees))
        # To the nearest point of a grid that has every centre on it, so that no error builds up.
        across = 1 if self.pile.directions == 4 else math.sqrt(3) / 2
        return round(x / across) * across, round(y * 2) / 2

    def ways(self, design):
        found = set()
        for centre, kinds in self.tiles.items():
            for bearing, degrees in product(kinds, range(0, 360, 30)):
                place, own = self.beside(centre, bearing), self.facing(design, degrees)
                if place not in self.tiles and (bearing + 180) % 360 in own and self.matches(place, own):
                    found.add((place, degrees))
        return found

    def matches(self, place, own):
        touching = [(kind, self.tiles.get(self.beside(place, bearing)), bearing) for bearing, kind in own.items()]
        return all(other[(way + 180) % 360] in self.pile.meets[kind] for kind, other, way in touching if other)

    def way_of(self, place, turn):
        (u, v), angle = steps_to(place), 360 // self.pile.directions
        return self.beside(self.beside((0, 0), 0, u), angle, v), turn * angle

    def put(self, design, centre, degrees):
        self.tiles[centre] = self.facing(design, degrees)


def random_pile(sides, designs):
    """Kinds 0 and 1 meet themselves, and 2 meets 3."""
    luck = Random(sides)
    edges = tuple(tuple(luck.choices(range(4), [5, 1, 1, 1], k=sides)) for _ in range(designs))
    edges += ((1,) * sides, (2,) * sides)
    return Pile(edges, (1,) * len(edges), (), tuple(map(frozenset, [[0], [1], [3], [2]])))


@pytest.mark.slow
@pytest.mark.parametrize("sides", [3, 4, 6])
def test_a_tile_is_laid_where_it_matches_and_set_aside_only_if_there_is_nowhere(sides):
    pile, set_aside = random_pile(sides, 7), 0
    for number in range(25):
        table, plain, random = lay(pile, 1, number), PlainTable(pile), Random(f"1/{number}").random
        laid = {design: plain.way_of(place, turn) for design, place, turn in table.laid}
        first, *others = sorted(range(len(pile.edges)), key=lambda design: random())
        plain.put(first, *laid[first])
        for design in others:
            if ways := plain.ways(design):
                assert laid[design] in ways
                plain.put(design, *laid[design])
            else:
                assert design in table.set_aside
        set_aside += len(table.set_aside)
    assert set_aside


@pytest.mark.parametrize("sides", [3, 4, 6])
def test_place_and_turning_are_picked_evenly(sides):
    """Beside one edge of the start the tile fits in one turning, and beside the others in several."""
    edges = (1, *[0] * (sides - 1))
    pile, games = Pile((edges,), (2,), (0,), (frozenset([0]), frozenset([1]))), 4000
    plain = PlainTable(pile)
    plain.put(0, (0, 0), 0)
    picked = Counter(plain.way_of(*lay(pile, 1, number).laid[1][1:]) for number in range(games))
    assert set(picked) == plain.ways(0)
    even, freedom = games / len(picked), len(picked) - 1
    assert sum((times - even) ** 2 / even for times in picked.values()) < freedom + 4 * math.sqrt(2 * freedom)


@pytest.mark.parametrize("shape", [{}, {"shape": "hex"}, {"shape": "hex", "point": "up"}, {"shape": "triangle"}])
def test_in_the_picture_the_edges_that_touch_match(game, shape):
    checked = check_game(game(land=shape | {"generate": {"edges": ["head", "tail"]}}))
    deck, designs = tile_decks(checked.loaded.definition, checked.rows)["land"], checked.components[0].designs
    cut, sides, middles = designs[0].cut, deck.format.sides, {}
    corners = [complex(x, y) - complex(*cut.centre) for x, y in cut.outline]
    # Clockwise from the top, or from just right of it.
    halfway = [(a + b) / 2 for a, b in zip(corners, corners[1:] + corners[:1], strict=True)]
    halfway.sort(key=lambda point: (math.degrees(math.atan2(point.real, -point.imag)) + 1) % 360)
    table = laid_table(deck, designs)
    for name, centre, turn in table.laid:
        for edge in range(sides):
            point = complex(*centre) + halfway[edge] * math.e ** (1j * math.radians(turn))
            kind = deck.cards.tiles[name].edges[edge]
            middles.setdefault((round(point.real + 0.013, 1), round(point.imag + 0.013, 1)), []).append(kind)
    touching = [sorted(kinds) for kinds in middles.values() if kinds[1:]]
    assert len(touching) >= len(table.laid) - 1 > 1
    assert touching == [["head", "tail"]] * len(touching)


def test_the_start_is_laid_first_and_otherwise_the_top_tile(game):
    started = generator.simulate(game(land={"cards": [ISLAND[0] | {"start": True}, ISLAND[1]]}), games=50)
    assert started["laying"]["land"]["set_aside"] == {"plain": 0, "keep": 1}
    found = generator.simulate(game(land={"cards": ISLAND}), games=2000)["laying"]["land"]
    assert found["with_set_aside"] == 1
    # The keep is on top one time in four, and then no plain can be laid.
    assert found["set_aside"] == pytest.approx({"plain": 0.75, "keep": 0.75}, abs=0.1)


def test_intervals_hold_when_copies_are_set_aside_together():
    luck, held = Random(1), 0
    for _ in range(400):
        low, high = mean_interval({4: sum(luck.random() < 0.05 for _ in range(200))}, 200, 4)[1]
        held += low <= 0.2 <= high
    assert 0.92 < held / 400 < 0.99


def test_each_deck_of_tiles_is_laid_and_paths_alone_always_fit(game, answers):
    maze, notes = {"ports": 2, "generate": {"paths": "pairs"}}, {"cards": [{"title": "Not a tile"}]}
    (found,) = answers("simulate", game(land={"cards": ISLAND}, maze=maze, notes=notes), "--games", 20)
    assert {name: each["with_set_aside"] for name, each in found["laying"].items()} == {"land": 1, "maze": 0}


def test_a_game_with_rules_has_its_tiles_laid_too(write, answers):
    more = {"format": 1, "extends": "linwood", "edges": KINDS, "decks": {"land": {"size": "45mm", "cards": ISLAND}}}
    (found,) = answers("simulate", write("more.yaml", json.dumps(more)), "--games", 2)
    assert sum(found["outcomes"].values()) == 2
    assert found["laying"]["land"]["with_set_aside"] == 1


@pytest.mark.slow
def test_any_number_of_jobs_lays_the_same_tables(game, tilepress):
    path = game(land={"shape": "triangle", "generate": {"edges": list(KINDS)}})
    printed = tilepress("simulate", path, "--games", "300", "--jobs", "3", "--seed", "5", "--json").stdout
    assert json.loads(printed) == generator.simulate(path, games=300, seed=5)
    assert json.loads(printed)["laying"] != generator.simulate(path, games=300, seed=6)["laying"]


@pytest.mark.parametrize("option", [["--panel"], ["--bots", "random"], ["--records", "kept"]])
def test_options_for_bots_are_refused(game, in_process, option):
    said = in_process("simulate", game(land={"cards": ISLAND}), *option, status=1).stderr
    assert f"{option[0]} is for games that bots play" in said


def test_the_report_shows_tables_and_keeps_names_as_text(game, in_process, tmp_path):
    path = game(land={"cards": [ISLAND[0] | {"start": True}, ISLAND[1] | {"id": "<b>keep"}]})
    said = in_process("simulate", path, "--games", 10, "--report", "laid.html").stdout
    assert "100% of layings set a tile aside" in said
    page = (tmp_path / "laid.html").read_text(encoding="utf-8")
    assert "<b>keep" not in page
    assert "</svg>&lt;b&gt;keep</span>" in page
    assert page.count('aria-label="The finished table"><svg') == 2


def test_compare_sets_two_decks_side_by_side(game, in_process, answers, tmp_path):
    bridge = {"edges": "field city field city", "start": True}
    games = game("apart", land={"cards": ISLAND}), game("joined", other={"cards": [*ISLAND, bridge]})
    (found,) = answers("compare", *games, "--games", 40)
    assert [each["name"] for each in found["variants"]] == ["apart", "joined"]
    share = found["variants"][1]["differences"][0]
    assert (share["measure"], share["baseline"], share["verdict"]) == ("with_set_aside", 100, "fewer")
    verdict = "Against apart, joined leaves a tile with no place less often and sets fewer tiles aside."
    assert verdict in in_process("compare", *games, "--games", 40, "--report", "both.html").stdout
    assert verdict in (tmp_path / "both.html").read_text(encoding="utf-8")


def test_count_gives_edges_by_kind_and_the_missing_patterns(game, in_process, answers, tmp_path):
    rows = [{"edges": "road city city city", "count": 2}, {"edges": "city road road city"}, {"edges": "road " * 4}]
    path = game(land={"cards": rows})
    edges = answers("count", path)[0]["edges"]["land"]
    assert edges["kinds"] == {"city": 8, "road": 8}
    assert edges["missing"] == ["city city city city", "city road city road", "city road road road"]
    assert "No tile has 3 of the 6 patterns" in in_process("count", path, "--report", "count.html").stdout
    shown = re.findall("</svg>(.*)</li>", (tmp_path / "count.html").read_text(encoding="utf-8"))
    assert shown == ["city road road road", "city road city road", "city city city city"]


@pytest.mark.slow
def test_the_missing_patterns_of_hexes_with_many_kinds_are_counted_but_not_all_listed(game):
    kinds = {f"kind{number}": {} for number in range(24)}
    rows = [{"edges": list(kinds)[first : first + 6]} for first in range(0, 24, 6)]
    edges = generator.count(game(kinds=kinds, land={"shape": "hex", "cards": rows})).edges["land"]
    assert edges.missing_count == (24**6 + 24**3 + 2 * 24**2 + 2 * 24) // 6 - 4
    assert len(edges.missing) == 25_000


def warnings_of(path):
    return [problem.message for problem in generator.check(path)]


def test_check_warns_of_a_tile_and_a_kind_that_nothing_can_meet(game):
    rows = [*ISLAND, {"edges": "head field field field", "count": 2}]
    assert sorted(warnings_of(game(land={"cards": rows}))) == [
        'no other tile can lie against the tile "keep"',
        'nothing can meet the 2 edges of "head", as no tile has an edge of "tail"',
        'nothing can meet the 4 edges of "city", as just one tile has an edge of "city"',
    ]


def test_a_tile_may_be_met_by_its_own_copy_or_by_another_deck(game):
    assert warnings_of(game(land={"cards": [ISLAND[0], ISLAND[1] | {"count": 2}]})) == []
    assert warnings_of(game(land={"cards": ISLAND}, more={"cards": ISLAND[1:]})) == []
