"""Landylands with any board, dice and house rules, played by every bot."""

import pickle
from itertools import product
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from refereeing import accepted_record

from generator.engine.judge import judge
from generator.engine.rules import position_of
from generator.engine.state import NOBODY
from generator.games.landyland.definition import COLOURS
from generator.games.landyland.play.bots import LandylandBots
from generator.games.landyland.play.dice import dice_of
from generator.games.landyland.play.spaces import ENTRY, FINISH, HAND, NUMBER, START, space_at
from generator.games.loading import inspect
from generator.lab.seating import rules_of, seat_bots
from generator.problems import has_errors
from generator.simulation.match import play

pytestmark = pytest.mark.slow

BOTS = ["random", *LandylandBots().strategies()]


@st.composite
def landylands(draw, lowest_face=1, longest_path=14):
    kept = draw(st.sets(st.sampled_from(COLOURS), min_size=1))
    spaces = st.lists(st.sampled_from(COLOURS), max_size=longest_path - 1)
    paths = {colour: [colour, *draw(spaces)] if colour in kept else [] for colour in COLOURS}
    stones, lands, sides = draw(st.integers(1, 6)), draw(st.integers(0, 3)), draw(st.sampled_from([4, 4, 6, 8, 20]))
    faces = st.integers(lowest_face, draw(st.sampled_from([3, 6, 20])))
    rules = {
        "stones": stones,
        "stones_to_win": draw(st.integers(1, stones)),
        "lands_per_player": lands,
        "opening_hand": draw(st.integers(0, lands)),
        "starting_lands": lands > 0 and draw(st.booleans()),
        "dice": draw(st.integers(1, 4 if sides < 8 else 2)),
        "die": [lowest_face, *draw(st.lists(faces, min_size=sides - 1, max_size=sides - 1))],
        **{rule: draw(st.booleans()) for rule in ("exact_finish", "zapping", "finish_round")},
    }
    return {"paths": paths, "rules": rules}, draw(st.integers(3, 6))


def is_whole(rules, state):
    for land, pile in enumerate(state.bank):
        held = [hand[land] for hand in state.cards]
        assert min([pile, *held]) >= 0
        assert pile + sum(held) == rules.lands_per_player * len(held)
    assert {len(own) for own in state.stones} == {rules.stones}
    placed = [(space, seat) for seat, own in enumerate(state.stones) for space in own if space not in (HAND, FINISH)]
    assert all(state.board.to_go[space] > 0 for space, _ in placed)
    if state.actor < 0 and not state.duels and state.winner is None:
        assert sorted(each for each in placed if NUMBER[each[0]] != START) == sorted(state.holder.items())


@settings(max_examples=70)
@given(landylands() | landylands(lowest_face=2), st.integers(0, 1000))
def test_any_game_keeps_its_pieces_is_accepted_by_the_referee_and_can_be_told(case, seed):
    (changes, players), random = case, Random(seed)
    loaded = inspect("landyland", changes)
    assume(not has_errors(loaded.problems))
    seating = seat_bots(loaded, players, random.choices(BOTS, k=players), seed, max_rounds=15)
    rules, match = seating.rules, play(seating, 1)
    state = rules.start(players)
    for step, action in enumerate(match.history):
        assert action in state.legal()
        if step % 29 == 0:
            before, twin = pickle.dumps((position_of(rules, state), state.legal())), state.copy()
            for _ in range(30):
                if twin.actor != NOBODY:
                    twin.apply(random.choice(twin.legal()))
            assert pickle.dumps((position_of(rules, state), state.legal())) == before
        state.apply(action)
        is_whole(loaded.definition.rules, state)
    turns, judgement = accepted_record(rules, players, match, state)

    story = seating.reporting.tell(judge(rules, players, turns[:-1]).state, judgement.played[-1])
    assert (" wins" in story.replace("wins the duel", "")) == (state.winner is not None)
    assert all(chart.title for chart in seating.reporting.charts(seating.reporting.metrics(state), 1))

    # Any action of the game, put anywhere else in it, is either legal or explained.
    written = [action for turn in turns for action in turn]
    for _ in range(4):
        *kept, last = turns[: random.randrange(min(len(turns), 12)) + 1]
        spoilt = last[: random.randrange(len(last) + 1)] + random.sample(written, random.randrange(2))
        if illegal_move := judge(rules, players, [*kept, spoilt]).illegal_move:
            assert illegal_move.turn == len(kept) + 1
            assert illegal_move.rule[0] == "Y"
            assert illegal_move.allowed


@settings(max_examples=60)
@given(landylands(), st.integers(0, 1000))
def test_a_game_whose_die_has_a_one_is_played_to_a_win_by_its_own_rule(case, seed):
    changes, players = case
    rules = changes["rules"]
    match = play(seat_bots(inspect("landyland", changes), players, ["default"], seed, max_rounds=5000), 1)
    finished = [own.count(FINISH) for own in match.state.stones]
    assert match.result.outcome == "won"
    assert finished[match.result.winner] == max(finished) >= rules["stones_to_win"]
    last_to_move = (match.state.turns - 1) % players
    assert last_to_move == (players - 1 if rules["finish_round"] else match.result.winner)


@settings(max_examples=60)
@given(landylands(lowest_face=2, longest_path=6), st.integers(0, 1000))
def test_neither_a_stalemate_nor_a_game_that_is_refused_is_ever_won(case, seed):
    changes, players = case
    changes["rules"]["exact_finish"] = True
    loaded, random = inspect("landyland", changes), Random(seed)
    state, is_hopeless = loaded.game.rules(loaded.definition).start(players), has_errors(loaded.problems)
    for _ in range(600):
        turns = state.turns
        state.apply(random.choice(state.legal()))
        if state.winner is not None:
            assert not is_hopeless
            break
        is_hopeless = is_hopeless or (state.turns > turns and state.stalemate())


@settings(max_examples=30)
@given(landylands(), st.integers(0, 1000))
def test_the_moves_on_offer_are_those_that_use_the_most_dice(case, seed):
    """Y8, against trying every way to hand out the dice."""
    board, random = rules_of(inspect("landyland", case[0])).board, Random(seed)
    spaces = [space_at(path, number + 1) for path, colours in enumerate(board.paths) for number in range(len(colours))]
    entries = [space_at(path, ENTRY) for path in board.open_paths]

    def fits(stone, dice):
        return sum(dice) <= board.to_go[stone] or not board.rules.exact_finish

    for _ in range(6):
        stones = random.choices([*spaces, HAND], k=random.randint(1, 6))
        dice = sorted(random.choices(board.rules.die, k=random.randint(1, 4)))[: board.rules.dice]
        ways = []  # Each as the stones that move, with their dice.
        for takers in product([None, *range(len(stones))], repeat=len(dice)):
            shares = [
                (stones[taker], tuple(die for die, to in zip(dice, takers, strict=True) if to == taker))
                for taker in set(takers) - {None}
            ]
            if all(fits(stone, share) for stone, share in shares):
                ways.append((len(dice) - takers.count(None), shares))
        most = max(used for used, _ in ways)
        expected = {
            (origin, share)
            for used, shares in ways
            if used == most
            for stone, share in shares
            for origin in (entries if stone == HAND else [stone])
            if fits(origin, share)
        }
        moves = [board.move(action) for action in board.moves(stones, dice_of(dice))]
        assert sorted((move.origin, move.dice.faces) for move in moves) == sorted(expected)
