"""What holds in every game of Linwood, whatever the deck and the house rules."""

import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from random_linwoods import linwoods
from refereeing import accepted_record

from generator.engine.judge import judge
from generator.engine.state import NOBODY
from generator.games.linwood.play.actions import LAY
from generator.games.linwood.play.spaces import NO_SPACE
from generator.games.loading import inspect
from generator.lab.seating import rules_of, seat_bots
from generator.problems import has_errors
from generator.simulation.bots import position_of
from generator.simulation.match import play


def linwood_is_whole(definition, state, position):
    laid = Counter(name for name, _ in position["tiles"].values())
    waiting = Counter(state.setup.designs[index].name for index in state.pool + [state.drawn] * (state.phase == LAY))
    assert laid + waiting == {name: tile.count for name, tile in definition.deck.items()}
    for seat, stones in enumerate(position["stones"]):
        kinds = [event.kind for event in state.events if event.seat == seat and event.stone]
        assert len(stones) == kinds.count("collected") - kinds.count("robbed") - kinds.count("effect")
        assert set(stones) <= set(position["stone_spaces"])
    assert all(state.forest.kinds[space] != NO_SPACE for space in [*state.pawns, state.bandit])
    ground = {
        state.forest.label(space): state.setup.terrains.get(state.forest.kinds[space])
        for space in [*state.pawns, state.bandit]
    }
    if under_bandit := definition.terrains.get(ground.get(position["bandit"])):
        assert not under_bandit.closed
        assert not under_bandit.safe
    for pawn, stones in zip(position["pawns"], position["stones"], strict=True):
        if under_pawn := definition.terrains.get(ground.get(pawn)):
            assert not under_pawn.closed or under_pawn.unless in stones


@pytest.mark.slow
@settings(max_examples=60)
@given(linwoods(), st.sampled_from(["random", "default", "casual", "expert", "blind"]), st.integers(0, 1000))
def test_any_game_keeps_its_pieces_offers_an_action_and_is_accepted_by_the_referee(case, bot, seed):
    game, changes, players = case
    loaded = inspect(game, changes)
    assume(not has_errors(loaded.problems))
    rules = rules_of(loaded)
    match = play(seat_bots(loaded, players, [bot], seed, max_rounds=40), 1)
    state, random = rules.start(players), Random(seed)
    for step, action in enumerate(match.history):
        legal = state.legal()
        assert action in legal
        assert len({rules.name(state, each) for each in legal}) == len(legal)
        if step % 29 == 0:
            before, twin = pickle.dumps(position_of(rules, state)), state.copy()
            for _ in range(60):
                if twin.actor != NOBODY:
                    twin.apply(random.choice(twin.legal()))
            assert pickle.dumps(position_of(rules, state)) == before
        state.apply(action)
        linwood_is_whole(loaded.definition, state, position_of(rules, state))
    turns, _ = accepted_record(rules, players, match, state)

    # Any action of the game, put anywhere else in it, is either legal or explained.
    written = [action for turn in turns for action in turn]
    for _ in range(6):
        *kept, last = turns[: random.randrange(min(len(turns), 25)) + 1]
        spoilt = last[: random.randrange(len(last) + 1)] + [random.choice(written)] * random.randrange(2)
        if illegal_move := judge(rules, players, [*kept, spoilt]).illegal_move:
            assert illegal_move.turn == len(kept) + 1
            assert illegal_move.rule[0] == "L"
            assert illegal_move.allowed


@pytest.mark.slow
@settings(max_examples=120)
@given(linwoods(), st.integers(0, 1000))
def test_a_stalemate_is_seen_and_lasts_and_is_never_won_by_playing_on(case, seed):
    game, changes, players = case
    loaded = inspect(game, changes)
    assume(not has_errors(loaded.problems))
    played, random = play(seat_bots(loaded, players, seed=seed, max_rounds=30), 1), Random(seed)
    state = played.state
    assert (played.result.outcome == "stalemate") == (state.winner is None and state.stalemate())
    if played.result.outcome == "stalemate":
        tiles_laid = len(state.forest.tiles)
        for actions in range(3000):
            turn = state.turns
            state.apply(random.choice(state.legal()))
            assert state.winner is None
            assert len(state.forest.tiles) == tiles_laid
            assert actions > 300 or state.turns == turn or state.stalemate()
