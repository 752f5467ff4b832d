"""Landyland's styles, its expert, and the variants that are meant to be fair."""

from collections import Counter, defaultdict
from random import Random

import pytest

from generator.games.landyland.play.actions import DUEL, MOVE, PASS, ZAP
from generator.games.landyland.play.bots import LandylandBots
from generator.games.landyland.play.spaces import FINISH, HAND, NUMBER, space_at
from generator.games.loading import load
from generator.lab.seating import seat_bots
from generator.simulation.match import play

BOTS, PANEL = LandylandBots().strategies(), LandylandBots().panel()


@pytest.fixture(scope="module")
def landyland():
    return load("landyland")


def test_each_style_does_most_of_what_it_is_named_for(landyland):
    assert len(PANEL) >= 5
    assert PANEL[0] == "sensible"
    assert "expert" not in PANEL
    done = defaultdict(Counter)
    for style in PANEL:
        seating = seat_bots(landyland, 4, [style])
        for number in range(30):
            game, state = play(seating, number), seating.rules.start(4)
            assert game.result.outcome == "won"
            for action in game.history:
                if state.phase == ZAP:
                    done["passes" if action == PASS else "zaps"][style] += 1
                    rivals = {seat: pips for seat, pips in enumerate(state.standings()) if seat != state.mover}
                    if action != PASS and rivals[state.holder[action]] < max(rivals.values()):
                        done["zaps of a laggard"][style] += 1
                elif state.phase == DUEL:
                    done["duels"][style] += 1
                elif state.phase == MOVE and state.turns < 8:
                    done["early moves"][style] += 1
                    done["early ventures"][style] += NUMBER[state.board.move(action).end] > 6
                state.apply(action)
    assert done["zaps"]["racer"] == 0 == done["passes"]["zapper"]
    assert done["zaps"]["zapper"] > 3 * done["zaps"]["sensible"] > 0
    assert done["zaps"]["leveller"] > done["zaps"]["sensible"]
    assert done["zaps of a laggard"]["leveller"] == 0 < done["zaps of a laggard"]["sensible"]
    assert done["duels"]["duellist"] > 2 * done["duels"]["sensible"]
    assert done["early moves"]["hoarder"] == max(done["early moves"].values())
    assert done["early ventures"]["hoarder"] < done["early ventures"]["sensible"] / 2


def wins_against_three_sensible(landyland, bot, games_in_each_seat):
    wins = 0
    for seat in range(4):
        seating = seat_bots(landyland, 4, [bot if other == seat else "sensible" for other in range(4)], seed=seat)
        wins += sum(play(seating, number).result.winner == seat for number in range(games_in_each_seat))
    return wins / (4 * games_in_each_seat)


@pytest.mark.slow
def test_skill_pays(landyland):
    """benchmarks/play.py has the games that it takes to show by how much."""
    assert wins_against_three_sensible(landyland, "expert", 50) > 0.36
    assert wins_against_three_sensible(landyland, "casual", 50) < 0.18


def test_the_expert_changes_nothing_on_the_table_and_draws_no_lot_to_move(landyland):
    seating = seat_bots(landyland, 3)
    rules, state = seating.rules, seating.rules.start(3)
    for action in play(seating, 1).history:
        if state.phase in (MOVE, ZAP):
            before = rules.position(state), state.most_held[:], dict(state.holder)
            (choice,) = {BOTS["expert"](state.actor, Random(seed))(state) for seed in range(2)}
            assert choice in state.legal()
            assert (rules.position(state), state.most_held, state.holder) == before
        state.apply(action)


def test_the_expert_finds_the_only_way_to_share_the_dice_that_wins(landyland):
    rules = seat_bots(landyland, 3).rules
    state, choose = rules.start(3), BOTS["expert"](0, Random(1))
    state.stones[0] = [FINISH, space_at(0, 13), space_at(1, 12), space_at(2, 14), HAND]
    state.apply(next(roll for roll in state.legal() if rules.name(state, roll) == "roll 1 3 3"))
    while state.phase == MOVE:
        state.apply(choose(state))
    assert state.winner == 0


def test_the_default_bot_keeps_off_paths_that_its_dice_cannot_finish(summary_of):
    changes = {"paths": {"red": ["red"] * 4}, "rules": {"die": [2, 2, 4, 4], "lands_per_player": 0}}
    assert summary_of("landyland", 20, **changes).outcomes["won"] == 20


@pytest.mark.slow
@pytest.mark.parametrize(("players", "games"), [(3, 3000), (4, 2400), (5, 2000), (6, 1800)])
def test_every_seat_of_the_fair_landyland_is_within_three_points_among_sensible_bots(summary_of, players, games):
    """A smaller share varies less, so these games measure every table's shares equally well."""
    wins = summary_of("landyland-fair", games, players=players).wins
    assert max(abs(100 * won / games - 100 / players) for won in wins) <= 3


@pytest.mark.slow
@pytest.mark.parametrize("style", ["racer", "zapper", "leveller"])
def test_the_even_landyland_is_even_for_the_styles_to_which_the_fair_one_is_not(summary_of, style):
    """benchmarks/even.py has every style and table."""
    fair = summary_of("landyland-fair", 1000, [style], players=3).wins
    even = summary_of("landyland-even", 1500, [style], players=3).wins
    assert max(abs(won / 1000 - 1 / 3) for won in fair) > 0.07
    assert max(abs(won / 1500 - 1 / 3) for won in even) <= 0.03


def test_in_a_last_round_the_expert_zaps_only_a_rival_who_could_still_catch_up():
    state = seat_bots(load("landyland-even"), 3).rules.start(3)
    state.turns = state.mover = state.actor = state.first_home = 1
    state.phase, state.stones[1], state.cards[1] = ZAP, [FINISH] * 4, [1] * 5
    spaces = {0: space_at(0, 14), 2: space_at(1, 9)}
    for seat, space in spaces.items():
        state.stones[seat], state.holder[space] = [FINISH, FINISH, FINISH, space], seat
    choose = BOTS["expert"](1, Random(1))
    assert choose(state) == spaces[2]
    state.stones[2][0] = HAND
    assert choose(state) == PASS
