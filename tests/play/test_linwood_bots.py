"""Linwood's styles and its expert, on the standard deck and on decks that lead a bot astray."""

from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from random_linwoods import linwoods

from generator.engine.judge import judge
from generator.games.linwood.play.actions import BANDIT, CHOOSE_DICE, DRAW, ROLL, STAY, WALK, rolled
from generator.games.linwood.play.bots import LinwoodBots
from generator.games.linwood.play.bots.distances import FAR, distances
from generator.games.linwood.play.bots.lookahead import endings, landing_rolls
from generator.games.linwood.play.spaces import CENTRE, NOWHERE, apart, hex_at, neighbours
from generator.games.loading import inspect, load
from generator.lab.seating import rules_of, seat_bots
from generator.problems import has_errors
from generator.simulation.match import play

BOTS = LinwoodBots(has_effects=False).strategies()
NO_RING = {"start": {"paths": ["n-c-s", "ne-c-sw", "se-c-nw"]}}


@pytest.fixture(scope="module")
def linwood():
    return load("linwood")


@pytest.mark.slow
def test_each_style_finishes_its_games_and_they_are_its_own(linwood):
    panel = LinwoodBots(has_effects=False).panel()
    assert len(panel) >= 5
    assert panel[0] == "sensible"
    assert "expert" not in panel
    games = {style: [play(seat_bots(linwood, 3, [style]), number) for number in range(8)] for style in panel}
    assert all(game.result.outcome == "won" for played in games.values() for game in played)
    for one, other in combinations(panel, 2):
        assert sum(a.history != b.history for a, b in zip(games[one], games[other], strict=True)) >= 5


@pytest.mark.slow
def test_at_one_table_each_style_does_most_of_what_it_is_named_for(linwood):
    panel, done = LinwoodBots(has_effects=False).panel(), defaultdict(Counter)
    for number in range(36):
        seats = [panel[(number + seat) % len(panel)] for seat in range(len(panel))]
        seating = seat_bots(linwood, len(seats), seats)
        state = seating.rules.start(len(seats))
        for action in play(seating, number).history:
            if action < 0 and state.actor >= 0:
                done[seating.rules.name(state, action)][seats[state.actor]] += 1
                done["offered two"][seats[state.actor]] += state.phase == CHOOSE_DICE and state.abilities.two_dice
            state.apply(action)
    draws, black = done["draw"], done["dice white black"] + done["dice white white black"]
    two_dice = done["dice white white"] + done["dice white white black"]
    assert draws["explorer"] == max(draws.values()) > 2 * draws["sensible"]
    assert black["raider"] > 1.5 * black["sensible"] > 15 * black["racer"]
    declined = {style: 1 - two_dice[style] / done["offered two"][style] for style in panel}
    assert declined["racer"] == 0
    assert declined["cautious"] > 1.5 * declined["sensible"] > 0


@pytest.mark.slow
def test_the_expert_wins_more_than_its_share():
    """benchmarks/play.py has the games that it takes to show by how much."""
    quick, wins = load("linwood-quick"), 0
    for seat in range(4):
        seating = seat_bots(quick, 4, ["expert" if other == seat else "sensible" for other in range(4)], seed=seat)
        wins += sum(play(seating, number).result.winner == seat for number in range(60))
    assert wins > 1.15 * 240 / 4


def test_the_expert_chooses_the_same_whatever_order_the_pool_is_in(linwood):
    rules, random = rules_of(linwood), Random(3).random
    state, bots = rules.start(2), [[BOTS["expert"](seat, Random(seat)) for seat in range(2)] for _ in range(2)]
    twin = state.copy()
    twin.pool.reverse()
    while state.winner is None:
        if state.actor < 0:
            action = state.chance(random)
        else:
            action = bots[0][state.actor](state)
            assert bots[1][state.actor](twin) == action
        state.apply(action)
        twin.apply(action)


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["sensible", "raider", "expert"])
@pytest.mark.parametrize("home", ["tile", "centre"])
def test_five_tiles_and_no_ring_round_the_bandit(linwood, summary_of, bot, home):
    dropped = {name: {"count": 0} for name, tile in linwood.definition.tiles.items() if not tile.stone}
    summary = summary_of("linwood", 20, [bot], max_rounds=100, tiles=dropped | NO_RING, rules={"home": home})
    assert summary.outcomes["won"] == 20


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["sensible", "expert"])
def test_a_die_of_even_faces_takes_a_detour_to_land(summary_of, bot):
    rules = {"white_die": [2, 2, 4, 4, 6, 6], "stone_landing": "exact"}
    assert summary_of("linwood-quick", 4, [bot], players=2, max_rounds=150, rules=rules).outcomes["won"] == 4


def turn_of(bot, changes, turns, roll):
    """What a bot does with a roll, after some turns of a game for two."""
    rules = rules_of(load("linwood", changes))
    judgement = judge(rules, 2, [turn.split(", ") for turn in turns])
    assert judgement.illegal_move is None
    state = judgement.state
    choose, turn, done = BOTS[bot](state.mover, Random(1)), state.turns, []
    while state.turns == turn and state.phase != BANDIT:
        action = rolled(roll, 0, 0) if state.phase == ROLL else choose(state)
        done.append(rules.name(state, action))
        state.apply(action)
    return ", ".join(name for name in done if name.split()[0] not in ("dice", "roll"))


def terrain(**keys):
    return {"terrains": {"odd": {"name": "Odd", "colour": "grey", "icon": "rocks", **keys}}}


@pytest.mark.parametrize(("cost", "first_steps"), [(1, "step c, step n, cross"), (4, "step se, step ne, step n")])
def test_a_bot_goes_round_slow_ground(cost, first_steps):
    changes = terrain(cost=cost) | {"tiles": {"x": {"paths": ["n-c-s", "s-se-ne-n"], "terrain": {"c": "odd"}}}}
    changes["rules"] = {"white_die": "d12"}
    turns = [
        "roll 6, lay x 0, step se, step ne, step n, lay wind-stone 1, step c",
        "roll 2, step n, cross",
        "roll 1, step ne",
    ]
    assert turn_of("sensible", changes, turns, roll=3) == first_steps


@pytest.mark.parametrize(("safe", "steps"), [(False, "cross, step c"), (True, "cross, step se")])
def test_with_the_bandit_near_a_bot_takes_shelter(safe, steps):
    changes = terrain(safe=safe) | {"tiles": {"x": {"paths": ["n-c-s", "s-se-c"], "terrain": {"se": "odd"}}}}
    turns = [
        "roll 5, lay x 0, step c, step n, lay forest-stone 1, step c",
        "roll 2, lay wind-stone 4, step c",
        "roll 1, step ne",
        "roll 3, step sw, cross, step n",
        "roll 1, step c",
    ]
    assert turn_of("sensible", changes, turns, roll=2) == steps


@pytest.mark.slow
@settings(max_examples=40)
@given(linwoods(), st.sampled_from(sorted(BOTS)), st.integers(0, 1000))
def test_every_bot_plays_any_expansion_legally_and_the_lab_can_tell_of_it(case, bot, seed):
    game, changes, players = case
    loaded = inspect(game, changes)
    assume(not has_errors(loaded.problems))
    seating = seat_bots(loaded, players, [bot], seed, max_rounds=65)
    played, state, turn = play(seating, 1), seating.rules.start(players), []
    before = state.copy()
    for action in played.history:
        assert action in state.legal()
        state.apply(action)
        turn.append(action)
        if state.turns > before.turns:
            assert state.turns > 12 or seating.reporting.tell(before, turn).endswith(".")
            before, turn = state.copy(), []
    metrics = Counter(seating.reporting.metrics(state))
    assert len(list(seating.reporting.charts(metrics, 1))) >= 3
    assert (seating.reporting.advice(metrics) is None) == (state.winner is not None)


def test_a_table_that_is_extended_tile_by_tile_has_the_cheapest_ways():
    seating = seat_bots(load("linwood-wilds"), 4)
    state = seating.rules.start(4)
    gait = state.abilities.gait
    for action in play(seating, 1).history:
        state.apply(action)
        table = distances(state.forest, CENTRE, gait, NOWHERE)
    costs = [gait.usual_costs[kind] for kind in state.forest.kinds]
    reached = [space for space, pips in enumerate(table) if 0 < pips < FAR]
    assert len(reached) > 100
    assert any(costs[space] > 1 for space in reached)
    for space in reached:
        assert table[space] == min(costs[way] + table[way] for way in state.forest.ways(gait)[space])


def ends_by_playing(state):
    """Every space on which the rules let the walk end, without drawing."""
    ends, stack = set(), [state]
    while stack:
        now = stack.pop()
        for action in now.legal():
            if action != DRAW and (action != STAY or not now.pips):
                after = now.copy()
                after.apply(action)
                if after.turns == state.turns and after.phase == WALK:
                    stack.append(after)
                else:
                    ends.add(after.pawns[state.mover])
    return ends


@pytest.mark.slow
@settings(max_examples=25)
@given(linwoods(), st.integers(0, 1000))
def test_the_experts_lookahead_agrees_with_the_rules(case, seed):
    game, changes, players = case
    loaded = inspect(game, changes)
    assume(not has_errors(loaded.problems))
    seating = seat_bots(loaded, players, seed=seed, max_rounds=8)
    state = seating.rules.start(players)
    for action in play(seating, 1).history:
        was_roll = state.phase == ROLL
        state.apply(action)
        here = state.pawns[state.mover]
        if was_roll and state.phase == WALK and state.pips <= 6 and here != state.bandit:
            foreseen = {
                end.space for end in endings(state, NOWHERE, 6) if end.fewest_pips <= state.pips <= end.most_pips
            }
            assert foreseen == ends_by_playing(state)
            if state.bandit == CENTRE and here > CENTRE and state.pips <= 2 and not state.setup.early:
                for goal in state.forest.stones.values():
                    rolls = landing_rolls(state.forest, state.abilities.gait, [goal], 6)
                    assert (state.pips in rolls.get(here, ())) == (goal in foreseen) or state.abilities.may_win


def test_hexes_are_as_far_apart_as_the_fewest_tiles_between_them():
    origin = hex_at(2, -1)
    seen, ring = {origin}, {origin}
    for tiles in range(1, 6):
        ring = {beyond for place in ring for _, beyond in neighbours(place)} - seen
        seen |= ring
        assert len(ring) == 6 * tiles
        assert all(apart(origin, place) == apart(place, origin) == tiles for place in ring)
    assert all(place.from_start == apart(place, hex_at(0, 0)) for place in seen)
