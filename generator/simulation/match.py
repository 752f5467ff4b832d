"""One game, played by bots."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, NamedTuple

from generator.definitions.problems import InputError
from generator.engine.rules import Rules
from generator.engine.state import CHANCE, State
from generator.simulation.bots import SeatedBot
from generator.simulation.reporting import Reporting

Outcome = Literal["won", "stalemate", "turn_limit"]
OUTCOMES: tuple[Outcome, ...] = ("won", "stalemate", "turn_limit")
MAX_ROUNDS = 500


@dataclass(frozen=True)
class Seating:
    """All that decides a game, but for its number."""

    rules: Rules[Any]
    reporting: Reporting[Any]
    bots: tuple[SeatedBot, ...]
    seed: int = 1
    max_rounds: int = MAX_ROUNDS

    @property
    def players(self) -> int:
        return len(self.bots)


class Result(NamedTuple):
    number: int
    outcome: Outcome
    winner: int | None
    rounds: int
    actions: int


class Match(NamedTuple):
    result: Result
    state: State
    history: list[int]
    standings: list[Sequence[int]]  # After each round, if they were asked for.


def play(seating: Seating, number: int, follow_lead: bool = False) -> Match:
    try:
        return _play(seating, number, follow_lead)
    except InputError as error:
        where = f"in game {number} of seed {seating.seed}, "
        raise InputError(*(replace(found, message=where + found.message) for found in error.problems)) from error


def _play(seating: Seating, number: int, follow_lead: bool) -> Match:
    rules, players = seating.rules, seating.players
    # Each bot has its own generator, so it can neither foresee nor disturb the dice.
    random = Random(f"{seating.seed}/{number}").random
    bots = [
        bot.chooser(rules, seat, Random(f"{seating.seed}/{number}/{seat}")) for seat, bot in enumerate(seating.bots)
    ]
    state: State = rules.start(players)
    history: list[int] = []
    standings = []
    note, apply, chance = history.append, state.apply, state.chance
    outcome: Outcome = "turn_limit"
    for turn in range(seating.max_rounds * players):
        while state.turns == turn:
            actor = state.actor
            if actor >= 0:
                action = bots[actor](state)
            elif actor == CHANCE:
                action = chance(random)
            else:
                action = state.join([bots[seat](state) for seat in state.pickers()])
            note(action)
            apply(action)
        if state.winner is not None or state.stalemate():
            outcome = "stalemate" if state.winner is None else "won"
            break
        if follow_lead and state.turns % players == 0:
            standings.append(state.standings())
    written = len([action for action in history if action >= 0])
    return Match(Result(number, outcome, state.winner, -(-state.turns // players), written), state, history, standings)
