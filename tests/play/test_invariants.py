"""What holds in every game, whatever the deck, the board and the house rules."""

import pickle
from collections import Counter
from itertools import product
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from random_linwoods import linwoods

from generator.definitions.problems import has_errors
from generator.engine.judge import judge
from generator.engine.records import turns_of
from generator.engine.state import NOBODY
from generator.games.landyland.definition import COLOURS
from generator.games.landyland.play.board import DICE, HAND, SHARES
from generator.games.linwood.play.actions import LAY
from generator.games.linwood.play.spaces import NO_SPACE
from generator.games.loading import inspect
from generator.lab.seating import rules_of, seat_bots
from generator.simulation.bots import position_of
from generator.simulation.match import play


@st.composite
def landylands(draw):
    paths = {colour: [colour, *draw(st.lists(st.sampled_from(COLOURS), max_size=13))] for colour in COLOURS}
    stones = draw(st.integers(1, 6))
    rules = {"stones": stones, "stones_to_win": draw(st.integers(1, stones))}
    rules |= {"lands_per_player": draw(st.integers(0, 3))}
    rules |= {rule: draw(st.booleans()) for rule in ("exact_finish", "zapping", "starting_lands")}
    return "landyland", {"paths": paths, "rules": rules}, draw(st.integers(3, 6))


def linwood_is_whole(definition, state, position):
    laid = Counter(name for name, _ in position["tiles"].values())
    waiting = Counter(state.setup.designs[index].name for index in state.pool + [state.drawn] * (state.phase == LAY))
    assert laid + waiting == {name: tile.count for name, tile in definition.deck.items()}
    for seat, stones in enumerate(position["stones"]):
        kinds = [event.kind for event in state.events if event.seat == seat and event.stone]
        assert len(stones) == kinds.count("collected") - kinds.count("robbed")
        assert set(stones) <= set(position["stone_spaces"])
    assert all(state.forest.kinds[space] != NO_SPACE for space in [*state.pawns, state.bandit])
    ground = {
        state.forest.label(space): state.setup.terrains.get(state.forest.kinds[space])
        for space in [*state.pawns, state.bandit]
    }
    if under_bandit := definition.terrains.get(ground.get(position["bandit"])):
        assert not under_bandit.closed and not under_bandit.safe
    for pawn, stones in zip(position["pawns"], position["stones"], strict=True):
        if under_pawn := definition.terrains.get(ground.get(pawn)):
            assert not under_pawn.closed or under_pawn.unless in stones


def landyland_is_whole(definition, state, position):
    for land, pile in position["bank"].items():
        held = [hand[land] for hand in position["cards"]]
        assert min([pile, *held]) >= 0
        assert pile + sum(held) == definition.rules.lands_per_player * len(held)
    assert {len(own) for own in position["stones"]} == {definition.rules.stones}
    if state.actor < 0 and not state.duels and state.winner is None:
        contested = [(at, seat) for seat, own in enumerate(state.stones) for at in own if at < HAND and at & 127 > 1]
        assert sorted(contested) == sorted(state.holder.items())


@settings(max_examples=120)
@given(linwoods() | landylands(), st.sampled_from(["random", "default"]), st.integers(0, 1000))
def test_any_game_keeps_its_pieces_offers_an_action_and_is_accepted_by_the_referee(case, bot, seed):
    game, changes, players = case
    loaded = inspect(game, changes)
    assume(not has_errors(loaded.problems))
    rules, is_whole = rules_of(loaded), {"linwood": linwood_is_whole, "landyland": landyland_is_whole}[game]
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
        is_whole(loaded.definition, state, position_of(rules, state))
    assert bool(state.legal()) == (state.winner is None)
    turns = turns_of(rules, players, match.history)
    judgement = judge(rules, players, turns)
    assert judgement.illegal_move is None
    assert position_of(rules, judgement.state) == position_of(rules, match.state) == position_of(rules, state)
    assert sum(map(len, turns)) == match.result.actions

    # Any action of the game, put anywhere else in it, is either legal or explained.
    written = [action for turn in turns for action in turn]
    for _ in range(6):
        *kept, last = turns[: random.randrange(min(len(turns), 25)) + 1]
        spoilt = last[: random.randrange(len(last) + 1)] + [random.choice(written)] * random.randrange(2)
        if illegal_move := judge(rules, players, [*kept, spoilt]).illegal_move:
            assert illegal_move.turn == len(kept) + 1 and illegal_move.rule[0] in "LY" and illegal_move.allowed


@settings(max_examples=120)
@given(linwoods(), st.integers(0, 1000))
def test_a_stalemate_is_seen_at_once_and_is_never_won_by_playing_on(case, seed):
    game, changes, players = case
    loaded = inspect(game, changes)
    assume(not has_errors(loaded.problems))
    state, random = play(seat_bots(loaded, players, seed=seed, max_rounds=30), 1).state, Random(seed)
    afresh = state.copy()
    afresh.known_winnable = False
    assert state.winner is not None or afresh.stalemate() == state.stalemate()
    if state.winner is None and state.stalemate():
        tiles_laid = len(state.forest.tiles)
        for _ in range(3000):
            state.apply(random.choice(state.legal()))
            assert state.winner is None and len(state.forest.tiles) == tiles_laid


@settings(max_examples=30)
@given(landylands(), st.integers(0, 1000))
def test_the_moves_on_offer_are_those_that_use_the_most_dice(case, seed):
    """Y8, against trying every way to hand out the dice."""
    board, random = rules_of(inspect(*case[:2])).board, Random(seed)
    spaces = [128 * path + number + 1 for path, colours in enumerate(board.paths) for number in range(len(colours))]

    def most(stones, dice):
        ways = product(range(-1, len(stones)), repeat=len(dice))
        return max(
            len(way) - way.count(-1)
            for way in ways
            if all(
                sum(die for die, to in zip(dice, way, strict=True) if to == index) <= board.to_go[stone]
                or not board.rules.exact_finish
                for index, stone in enumerate(stones)
            )
        )

    for _ in range(10):
        stones, dice = random.choices([*spaces, HAND], k=random.randint(1, 6)), random.randrange(1, len(DICE))
        expected = set()
        for stone, (part, left) in product(stones, SHARES[dice].items()):
            others = stones[:]
            others.remove(stone)
            if len(DICE[part]) + most(others, DICE[left]) == most(stones, DICE[dice]):
                origins = range(0, HAND, 128) if stone == HAND else [stone]
                expected |= {at * 64 + part for at in origins if most([at], DICE[part]) == len(DICE[part])}
        assert set(board.moves(stones, dice)) == expected
