"""Terrains, stones with powers, and dice (L21 to L23): in the checks, the referee, the lab and the bundled Wilds."""

from collections import Counter
from random import Random

import pytest

from generator.engine.judge import judge
from generator.engine.rules import position_of
from generator.games.linwood.play.actions import ROLL
from generator.games.loading import inspect, load
from generator.lab.seating import rules_of, seat_bots
from generator.simulation.match import play
from generator.simulation.statistics import median

LOOK = "name: X, colour: grey"
IRON = f"stones: {{iron: {{{LOOK}, icon: anvil}}}}"
CLIFF = f"terrains: {{cliff: {{{LOOK}, icon: peaks, closed: true, unless: iron}}}}"
WALLED_IRON = f"{IRON}\n{CLIFF}\ntiles: {{forge: {{stone: iron, paths: [n-c, s-sw], terrain: {{n: cliff}}}}}}"
NO_FOREST = "stones: {forest: {count: 0}}\ntiles: {forest-stone: {count: 0}}"


@pytest.fixture
def variant(write):
    return lambda text, base="linwood", name="game.yaml": write(name, f"format: 1\nextends: {base}\n{text}\n")


@pytest.mark.parametrize(
    ("text", "level", "said", "hint"),
    [
        ("tiles: {fork: {terrain: {c: watr}}}", "error", 'unknown terrain "watr"', 'did you mean "water"'),
        ("tiles: {fork: {terrain: {s: water}}}", "error", "no path reaches", "out of terrain"),
        ("tiles: {start: {terrain: {n: water}}}", "error", "cannot have a terrain", "remove `terrain` from"),
        ("tiles: {tunnel: {terrain: {c: water}}}", "error", 'tunnel on "c", which is water', "out of terrain"),
        ("tiles: {fire-stone: {stone: fier}}", "error", "not a known stone", 'did you mean "fire"'),
        (CLIFF, "error", '"iron", which is not a known stone', "define it under `stones`"),
        (CLIFF.replace("iron", "fire") + "\ntiles: {ford: {terrain: {c: cliff}}}", "error", "at most one", "water: []"),
        ("terrains: {water: {cost: 0}}", "error", "outside the limits", "or `all`"),
        (IRON, "error", "no iron stone tile", "stone: iron"),
        ("stones: {fire: {count: 0}}", "error", "still in the deck", "drop both"),
        ("stones: {fire: {powers: [tunels]}}", "error", "not a known power", '"tunnels"'),
        ("rules: {stones_to_win: 5}", "error", "only 4 stones", "from 1 to 4"),
        ("rules: {white_die: [1, 2, 3]}", "error", "has 3 faces", "4, 6, 8, 10, 12 or 20"),
        ("rules: {black_die: [1, 2, 3, 21]}", "error", "outside the limits", "from 1 to 20"),
        (WALLED_IRON, "error", "only its own ability could reach it; nobody can win", "not closed"),
        (WALLED_IRON + "\nrules: {stones_to_win: 4}", "warning", "only its own ability", "not closed"),
        (NO_FOREST + "\nrules: {home: centre}", "error", "no stone within reach moves it", "home: tile"),
        ("terrains: {water: {closed: false, unless: fire}}", "warning", "`unless` does nothing", "closed: true"),
        ("terrains: {water: {cost: 2}}", "warning", "nobody ever pays", "closed: false"),
        ("dice: {white: {count: 1}}", "warning", "roll 2 white dice, but only 1", "`powers`"),
        ("dice: {black: {count: 0}}", "warning", "roll 1 black die, but none", "black_die"),
        ("dice: {d8: {count: 1}}", "warning", "faces 1, 2, 3, 4, 5, 6", "white_die: d8"),
    ],
)
def test_a_fault_is_reported_once_where_it_was_written(variant, text, level, said, hint):
    path = variant(text)
    (problem,) = inspect(path).problems
    assert (problem.level, problem.place.file) == (level, str(path))
    assert problem.place.line > 2
    assert said in problem.message
    assert hint in problem.hint


def test_two_stones_that_each_lie_behind_the_others_terrain(variant):
    river = "river-stone: {terrain: {n: cliff, se: cliff, sw: cliff}, paths: [n-c-se, c-sw, s-nw]}"
    forge = "forge: {stone: iron, paths: [n-c, s-sw], water: [n]}"
    problems = inspect(variant(f"{IRON}\n{CLIFF}\ntiles: {{{river}, {forge}}}")).problems
    assert [(found.level, "out of reach too" in found.message) for found in problems] == [("error", True)] * 2
    assert not inspect(variant(f"{IRON}\n{CLIFF}\ntiles: {{{forge}}}")).problems


def test_a_ninth_stone_is_refused():
    stones = {name: {"name": name, "colour": "grey", "icon": name} for name in "abcde"}
    tiles = {name: {"stone": name, "paths": "n-c"} for name in stones}
    (problem,) = inspect("linwood", {"stones": stones, "tiles": tiles}).problems
    assert "9 stones, but may have at most 8" in problem.message


def test_the_printed_dice_and_the_rulebook_follow_the_powers(variant):
    loaded = load(variant(f"{NO_FOREST}\nrules: {{white_die: d8}}"))
    dice = loaded.definition.printed_dice
    assert not loaded.problems
    assert (dice["white"].copies, len(dice["white"].faces), dice["black"].copies) == (2, 8, 0)
    expected = loaded.game.rulebook(loaded.definition, 5)
    assert (expected["dice"], expected["stone-cards"]) == (2, 15)
    assert load("linwood", {"dice": {"white": {"count": 3}}}).definition.printed_dice["white"].copies == 3
    assert not inspect(variant("dice: {white: {count: 0}, black: {count: 0}}")).problems


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ("stones: {river: {colour: navy}}", {"river", "wind"}),
        ("stones: {wind: {powers: [Two Dice]}}", {"river", "wind"}),
        ("stones: {wind: {powers: none}}", {"river"}),
        ("stones: {wind: {powers: none, ability: Nothing.}}", {"river", "wind"}),
        ("terrains: {water: {unless: fire}}", {"wind"}),
        ("terrains: {water: {unless: wind}}", set()),
    ],
)
def test_an_inherited_ability_goes_when_its_stone_does_something_else(variant, change, kept):
    variant("stones: {river: {ability: Swim.}, wind: {ability: Two dice.}}", name="base.yaml")
    stones = load(variant(change, "base.yaml")).definition.stones
    assert {name for name, stone in stones.items() if stone.ability} == kept


def verdict(rules, *turns):
    judgement = judge(rules, 2, [turn.split(", ") for turn in turns])
    return judgement.illegal_move or position_of(rules, judgement.state)


@pytest.fixture(scope="module")
def marsh():
    """Each of its new tiles is a trail whose centre has the terrain of that name."""
    kinds = {"mud": {"cost": 3, "unless": "Moon Stone"}, "bog": {"cost": "all"}, "shrine": {"safe": True}}
    changes = {
        "terrains": {name: {"name": name, "colour": "grey", "icon": name} | keys for name, keys in kinds.items()},
        "stones": {"moon stone": {"name": "Moon", "colour": "grey", "icon": "moon", "powers": "bandit two-dice"}},
        "tiles": {name: {"paths": "n-c-s", "terrain": f"c: {name.upper()}"} for name in kinds}
        | {"moon": {"stone": "moon-stone", "paths": "n-c-s"}},
        "rules": {"white_die": [1, 2, 2, 2, 5, 9], "black_die": "d4"},
    }
    return load("linwood", changes)


def test_the_referee_charges_a_cost_and_explains_it(marsh):
    rules = rules_of(marsh)
    assert verdict(rules, "roll 5, lay mud 0, step c, step n")["pawns"][0] == "0 -1 n"
    assert verdict(rules, "roll 2, lay mud 0, step c")["pawns"][0] == "0 -1 c"
    assert verdict(rules, "roll 5, lay mud 0, step c").reason.endswith("1 pip left")
    assert "mud or bog can take more than one pip" in verdict(rules, "roll 9, lay bog 0, step c, step n").reason
    assert verdict(rules, "roll 3").reason == "a white die shows 1 or 2 or 5 or 9"


def test_one_stone_may_have_several_powers_and_any_id(marsh):
    rules, moon = rules_of(marsh), ["roll 2, lay moon 0, step c", "roll 2, lay shrine 1, step c"]
    assert "wind or moon stone" in verdict(rules, "roll 1 1").reason
    eased = "roll 2 2, step n, lay mud 0, step c, step n"
    assert verdict(rules, *moon, eased)["pawns"][0] == "0 -2 n"
    into_shrine = verdict(rules, *moon, "roll 1 black 3, step n, bandit ne, bandit cross, bandit c")
    assert (into_shrine.rule, into_shrine.reason) == ("L16", "the Bandit never enters shrine")
    robbed = verdict(rules, *moon, "roll 1 black 2, step s, bandit n, bandit cross, take  1  moon stone")
    assert robbed["stones"] == [[], []]


@pytest.mark.parametrize(("needed", "stuck"), [(2, False), (3, True)])
def test_a_closed_forest_is_no_stalemate_while_it_holds_enough_stones(needed, stuck):
    tiles = {name: {"paths": "n-c"} for name in ("fire-stone", "wind-stone", "trail")}
    rules = rules_of(load("linwood", {"tiles": tiles, "rules": {"stones_to_win": needed}}))
    names = ["fire-stone", "wind-stone", *["trail"] * 4]
    turns = [["roll 1", f"lay {name} {(seat + 3) % 6}"] for seat, name in enumerate(names)]
    judgement = judge(rules, 6, turns)
    assert judgement.illegal_move is None
    assert judgement.state.stalemate() == stuck


@pytest.mark.parametrize(("max_rounds", "follow_lead"), [(60, False), (60, True), (20, False), (20, True)])
def test_a_stalemate_is_called_in_the_turn_that_makes_it(dead_ends, max_rounds, follow_lead):
    seating, stalemates = seat_bots(load(dead_ends), 3, max_rounds=max_rounds), 0
    for number in range(12):
        played, state = play(seating, number, follow_lead), seating.rules.start(3)
        for action in played.history:
            assert state.phase != ROLL or not state.stalemate()
            state.apply(action)
        assert (state.turns, state.pawns) == (played.state.turns, played.state.pawns)
        if played.result.outcome == "stalemate":
            stalemates += 1
            assert state.stalemate()
            assert len(played.standings) == follow_lead * (played.result.rounds - 1)
    assert stalemates > 6


def test_a_face_that_repeats_comes_up_more_often(marsh):
    rules, random = rules_of(marsh), Random(1).random
    state = rules.start(2)
    rolls = Counter(rules.name(state, state.chance(random)) for _ in range(3000))
    assert len(state.legal()) == len(rolls) == 4
    assert rolls["roll 2"] == pytest.approx(1500, abs=100)


def test_a_story_tells_of_terrain(marsh):
    rules = rules_of(marsh)
    turns = ["roll 5, lay mud 0, step c, step n", "roll 2, lay shrine 1, step c", "roll 9, lay bog 0, step c"]
    state, stories = rules.start(2), []
    for actions in judge(rules, 2, [turn.split(", ") for turn in turns]).played:
        stories.append(marsh.game.reporting(marsh.definition).tell(state, actions))
        for action in actions:
            state.apply(action)
    assert stories == [
        "Orange rolls 5, walks 3 spaces, lays “mud” and is slowed by the mud.",
        "Purple rolls 2, walks 2 spaces, lays “shrine” and shelters at the shrine.",
        "Orange rolls 9, walks 2 spaces, lays “bog” and is stopped by the bog.",
    ]


def test_every_value_that_tune_may_try_is_a_setting_that_loads(marsh):
    wilds = load("linwood-wilds")
    parameters = {each.name: each for each in wilds.game.reporting(wilds.definition).parameters()}
    assert {name for name, each in parameters.items() if each.by_default} >= {"fen", "bramble.cost", "stones_to_win"}
    for name in ("bramble.cost", "bramble.unless", "shrine.safe", "iron.powers", "white_die", "stones_to_win"):
        assert parameters[name].value in parameters[name].usual
        change = parameters[name].usual[-1 if name != "bramble.unless" else 0]
        for key in reversed(parameters[name].path):
            change = {key: change}
        changed = load("linwood-wilds", change)
        now = {each.name: each.value for each in changed.game.reporting(changed.definition).parameters()}
        assert [other for other in parameters if now[other] != parameters[other].value] == [name]


class TestTheWilds:
    GAMES = 150

    @pytest.fixture(scope="class")
    @classmethod
    def summary(cls, summary_of):
        return summary_of("linwood-wilds", cls.GAMES, metrics=True)

    @pytest.mark.slow
    def test_it_is_won_in_about_the_time_that_linwood_takes(self, summary):
        linwoods_median = 28
        assert summary.outcomes["won"] >= 0.99 * self.GAMES
        assert median(summary.rounds) == pytest.approx(linwoods_median, rel=0.25)

    def test_it_only_adds_to_linwood(self):
        wilds, linwood = load("linwood-wilds").definition, load("linwood").definition
        assert wilds.tiles.items() >= linwood.tiles.items()
        assert wilds.stones.items() >= linwood.stones.items()
        assert all(wilds.terrains_eased_by(stone) == linwood.terrains_eased_by(stone) for stone in linwood.stones)

    @pytest.mark.slow
    def test_each_new_element_comes_into_play_in_an_average_game(self, summary):
        happenings = [("pips lost", "bramble"), ("pips lost", "bog"), ("ended", "shrine"), ("eased", "bramble")]
        assert all(summary.metrics[happening] > 2 * self.GAMES for happening in happenings)
        assert summary.metrics["brought home", "iron"] > self.GAMES / 2

    @pytest.mark.slow
    @pytest.mark.parametrize(
        "without",
        [{"bramble": {"cost": 1}}, {"bog": {"cost": 1}}, {"shrine": {"safe": False}}, {"bramble": {"unless": None}}],
    )
    def test_without_any_one_of_them_the_same_seeds_end_differently(self, without):
        whole, lesser = (seat_bots(load("linwood-wilds", {"terrains": changes})) for changes in ({}, without))
        assert sum(play(whole, number).result != play(lesser, number).result for number in range(20)) >= 4

    def test_the_report_covers_it_and_accounts_for_every_tile(self, summary):
        wilds = load("linwood-wilds")
        charts = {chart.title: chart for chart in wilds.game.reporting(wilds.definition).charts(summary.metrics, 150)}
        assert [bar.label for bar in charts["What each terrain does"].bars] == ["Water", "Bramble", "Bog", "Shrine"]
        assert charts["How much each ability is used"].bars[-1].text.endswith("steps in bramble")
        assert sum(bar.value for bar in charts["Which stones win"].bars) == pytest.approx(4, abs=0.1)
        tiles = charts["What each tile does to the length"]
        few_games = list(wilds.game.reporting(wilds.definition).charts({"won": 3, ("robberies", 0): 3}, 3))[-1]
        for chart in (tiles, few_games):
            shown = {bar.label for bar in chart.bars}
            assert all(name in shown or f"“{name}”" in chart.note for name in wilds.definition.deck if name != "start")
        assert tiles.bars
        assert not few_games.bars
