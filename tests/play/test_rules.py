"""The house rules, stalemates, and the rule that the referee names."""

import pytest

from generator.engine.judge import judge
from generator.games.linwood.play.spaces import CENTRE, SPACES_PER_TILE
from generator.simulation.bots import position_of

FOREST, RIVER, WIND, FIRE = 1, 2, 4, 8


def verdict(rules, players, *turns):
    """The rule broken, or else the position."""
    judgement = judge(rules, players, [turn.split(", ") if turn else [] for turn in turns])
    return judgement.illegal_move.rule if judgement.illegal_move else position_of(rules, judgement.state)


WAIT = "roll 1 1 1" + ", enter blue by 1" * 3
FOREST_STONE = "roll 2, lay forest-stone 3, step c", "roll 1, step se"


@pytest.mark.parametrize(
    ("rule", "turns"),
    [
        ("notation", ["roll 1, walk ne"]),
        ("notation", ["roll 1, lay fork 6"]),
        ("L5", [""]),
        ("L5", ["roll 7"]),
        ("L5", ["roll 1 2"]),
        ("L6", ["roll 2, step ne"]),
        ("L6", ["roll 1, step ne, step se"]),
        ("L6", ["roll 1, step s"]),
        ("L7", ["roll 2, step ne, step n"]),
        ("L8", ["roll 1, step c"]),
        ("L8", ["roll 2, lay ford 0, step c"]),
        ("L10", ["roll 1, lay start 0"]),
        ("L11", ["roll 1, lay trail 1"]),
        ("L12", ["roll 1, miss trail"]),
        ("L13", ["roll 3, lay wind-stone 3, step c, stop"]),
        ("L14", ["roll 3, lay tunnel 3, step c, tunnel 0 0"]),
        ("L15", [*FOREST_STONE, "roll 1 black 2, step s, bandit s"]),
        ("L16", [*FOREST_STONE, "roll 1 black 2, step s, bandit s, bandit c"]),
        ("L17", [*FOREST_STONE, "roll 1 black 3, step s, bandit n, bandit cross, take 1 fire"]),
    ],
)
def test_linwood_names_the_rule(rules_for, rule, turns):
    assert verdict(rules_for("linwood"), 2, *turns) == rule


@pytest.mark.parametrize(
    ("rule", "turns"),
    [
        ("notation", ["roll 1 2"]),
        ("Y5", ["roll 1 2 5"]),
        ("Y5", ["roll 1 2 3, enter red by 4"]),
        ("Y7", ["roll 4 4 4, enter red by 4 4 4", WAIT, WAIT, "roll 4 1 1, move red12 by 4 1"]),
        ("Y8", ["roll 1 2 3, enter red by 1 2"]),
        ("Y10", ["roll 1 2 3, enter red by 1 2 3"] * 2),
        ("Y14", ["roll 1 2 3, enter red by 1 2 3, zap red6"]),
        ("Y15", ["roll 1 2 3, enter red by 1 2 3", "roll 1 2 3, enter blue by 1 3, enter white by 2, defend"]),
    ],
)
def test_landyland_names_the_rule(rules_for, rule, turns):
    assert verdict(rules_for("landyland"), 3, *turns) == rule


def test_an_early_stop_collects_but_is_not_written_after_the_last_pip(rules_for):
    rules = rules_for("linwood", rules={"stone_landing": "early"})
    assert verdict(rules, 2, "roll 5, lay wind-stone 3, step c, stop")["stones"] == [["wind"], []]
    assert verdict(rules, 2, "roll 3, lay wind-stone 3, step c, step ne")["stones"] == [[], []]
    assert verdict(rules, 2, "roll 2, lay wind-stone 3, step c, stop") == "L13"


def test_a_bandit_that_spares_its_mover_may_share_its_space(rules_for):
    turns = [*FOREST_STONE, "roll 1 black 2, step s, bandit n, bandit cross"]
    spared = verdict(rules_for("linwood", rules={"bandit_robs_mover": False}), 2, *turns)
    assert (spared["pawns"][0], spared["bandit"], spared["stones"][0]) == ("0 -1 s", "0 -1 s", ["forest"])
    turns[-1] += ", take 1 forest"
    robbed = verdict(rules_for("linwood"), 2, *turns)
    assert (robbed["pawns"][0], robbed["stones"][0]) == ("0 0 c", [])


@pytest.mark.parametrize(("home", "steps"), [("tile", ["step n"]), ("centre", ["step n", "step c"])])
def test_where_home_is(rules_for, home, steps):
    rules = rules_for("linwood", rules={"home": home})
    state = rules.start(2)
    state.held[1], state.bandit = FOREST | RIVER | WIND | FIRE, 3
    for text in ["roll 1", "step nw", "dice white", "roll 6", *steps]:
        assert state.winner is None
        state.apply(next(action for action in state.legal() if rules.name(state, action) == text))
    assert state.winner == 1


def test_landylands_house_rules(rules_for):
    short = {"red": ["red", "green"]}
    overshoot = "roll 4 4 4, enter red by 4 4 4"
    assert verdict(rules_for("landyland", paths=short), 3, overshoot) == "Y7"
    loose = rules_for("landyland", paths=short, rules={"exact_finish": False, "stones": 2, "stones_to_win": 1})
    end = verdict(loose, 3, overshoot)
    assert (end["winner"], end["stones"][0]) == (1, ["finish", "hand"])
    zap = "roll 1 1 1, enter red by 1 1 1", "roll 2 2 2, enter white by 2 2 2, zap red3, send blue"
    assert verdict(rules_for("landyland", rules={"lands_per_player": 0}), 3, *zap) == "Y14"
    assert verdict(rules_for("landyland", rules={"zapping": False}), 3, *zap) == "Y14"
    assert verdict(rules_for("landyland"), 3, *zap)["stones"][0][0] == "blue1"


@pytest.mark.parametrize("dealt", [[0, 2, 5], [0, 1, 2, 5], [0, 1, 2, 3, 5], [0, 1, 2, 3, 4, 5]])
def test_starting_lands(rules_for, dealt):
    hands = [list(hand.values()) for hand in verdict(rules_for("landyland-fair"), len(dealt))["cards"]]
    assert hands == [[1] * count + [0] * (5 - count) for count in dealt]


class TestStalemate:
    """Six dead ends close the forest round the starting tile. The first is at `n`, and the last is given."""

    @pytest.fixture
    def closed(self, rules_for):
        def lay(*names, **designs):
            plain = {f"{stone}-stone": {"paths": ["n-c"]} for stone in ("forest", "river", "wind", "fire")}
            state = rules_for("linwood", tiles=plain | {"end": {"paths": ["n-c"]}} | designs).start(2)
            by_name = {design.name: design for design in state.setup.designs}
            for edge, name in enumerate([*names, *["end"] * (6 - len(names))]):
                state.forest.lay(state.forest.open_edges[edge], by_name[name], (edge + 3) % 6)
            return state

        return lay

    STONES = "forest-stone", "river-stone", "wind-stone", "fire-stone"

    def test_a_stone_left_in_the_pool(self, closed):
        assert closed(*self.STONES[:3]).stalemate()
        assert not closed(*self.STONES).stalemate()

    def test_an_open_edge_counts_only_while_the_pool_has_a_tile(self, closed):
        state = closed("trail")
        assert not state.copy().stalemate()
        state.pool.clear()
        assert state.stalemate()

    def test_water_is_open_to_whoever_can_reach_the_river_stone(self, closed):
        assert closed("ford").stalemate()
        assert not closed("ford", "river-stone").stalemate()

    def test_the_river_stone_behind_water(self, closed):
        state = closed(*self.STONES, **{"river-stone": {"paths": ["n-c"], "water": ["n"]}})
        assert state.copy().stalemate()
        state.held[1] = RIVER
        assert not state.stalemate()

    def test_tunnels_are_open_to_whoever_can_reach_the_fire_stone(self, closed):
        designs = {"pit": {"paths": ["n-c"], "tunnel": "c"}, "far": {"paths": ["n-ne", "c-s"], "tunnel": "c"}}
        designs["far"]["water"] = ["ne"]
        assert closed("pit", "far", **designs).stalemate()
        assert not closed("pit", "far", "fire-stone", **designs).stalemate()

    @pytest.mark.parametrize(("held", "stuck"), [(0, True), (WIND | FIRE, True), (FOREST, False)])
    def test_the_bandit_bars_a_way_unless_someone_could_move_it(self, closed, held, stuck):
        state = closed("trail")
        state.bandit, state.held[1] = SPACES_PER_TILE + CENTRE, held
        assert state.stalemate() == stuck

    def test_a_stranded_pawn_could_be_robbed_back_to_the_start(self, closed):
        state = closed("trail", "ford", ford={"paths": ["n-c-s"], "water": ["c"]})
        state.forest.lay(state.forest.open_edges[2 * SPACES_PER_TILE + 1], state.setup.designs[-1], 4)
        state.pawns[:] = [7 * SPACES_PER_TILE + CENTRE] * 2
        assert state.copy().stalemate()
        state.held[0] = FOREST
        assert not state.stalemate()
