"""One game, played by bots, by people or by both."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal, NamedTuple

from generator.engine.rules import Rules
from generator.engine.state import CHANCE, TOGETHER, State
from generator.problems import InputError
from generator.simulation.bots import Chooser, SeatedBot
from generator.simulation.reporting import Reporting

Outcome = Literal["won", "stalemate", "turn_limit"]
OUTCOMES: tuple[Outcome, ...] = ("won", "stalemate", "turn_limit")
MAX_ROUNDS = 500
# A stalemate is slow to rule out but never ends, so it is looked for only now and then, and traced back to its turn.
_ROUNDS_BETWEEN_CHECKS = 30


@dataclass(frozen=True)
class Seating:
    """Everything that decides a game, except its number. `not_played` names what the rules leave out."""

    rules: Rules[Any]
    reporting: Reporting[Any]
    bots: tuple[SeatedBot, ...]
    seed: int = 1
    max_rounds: int = MAX_ROUNDS
    not_played: tuple[str, ...] = ()

    @property
    def players(self) -> int:
        return len(self.bots)


class Result(NamedTuple):
    number: int
    outcome: Outcome
    winner: int | None
    rounds: int
    actions: int


class Match:
    """A game that is stepped one decision at a time. A seat whose chooser is None is a person's, who must `decide`."""

    def __init__(self, rules: Rules[Any], choosers: Sequence[Chooser[Any] | None], random: Callable[[], float]) -> None:
        self.rules, self.choosers, self.random = rules, choosers, random
        self.state: State = rules.start(len(choosers))
        self.history: list[int] = []
        self.picks: dict[int, int] = {}  # People's secret picks, until all are made.

    def waiting_for(self) -> int | None:
        """The seat of the person who must decide before the game can go on."""
        actor = self.state.actor
        seats = self.state.pickers() if actor == TOGETHER else [actor] if actor >= 0 else []
        return next((seat for seat in seats if self.choosers[seat] is None and seat not in self.picks), None)

    def options(self, seat: int) -> Sequence[int]:
        return self.state.picks(seat) if self.state.actor == TOGETHER else self.state.legal()

    def decide(self, seat: int, action: int) -> None:
        """One of the `options` of the person whom the game is waiting for."""
        if self.state.actor == TOGETHER:
            self.picks[seat] = action
        else:
            self.history.append(action)
            self.state.apply(action)

    def play_until(self, turns: int) -> bool:
        """Chance and the bots act until a win, or until so many turns are over. False if a person must decide first."""
        state, choosers, random, history = self.state, self.choosers, self.random, self.history
        while state.turns < turns and state.winner is None:
            actor = state.actor
            if actor >= 0:
                choose = choosers[actor]
                if choose is None:
                    return False
                action = choose(state)
            elif actor == CHANCE:
                action = state.chance(random)
            elif (joined := self._joined_picks()) is None:
                return False
            else:
                action = joined
            history.append(action)
            state.apply(action)
        return True

    def replay(self, action: int) -> None:
        """Applies an action of a saved game. Chance and the bots choose too, so that their luck stays the same."""
        state = self.state
        if state.actor == CHANCE:
            state.chance(self.random)
        else:
            for seat in state.pickers() if state.actor == TOGETHER else [state.actor]:
                if choose := self.choosers[seat]:
                    choose(state)
        self.history.append(action)
        state.apply(action)

    def _joined_picks(self) -> int | None:
        if self.waiting_for() is not None:
            return None
        state = self.state
        picks = [choose(state) if (choose := self.choosers[seat]) else self.picks.pop(seat) for seat in state.pickers()]
        return state.join(picks)


class PlayedGame(NamedTuple):
    result: Result
    state: State
    history: list[int]
    standings: list[Sequence[int]]  # After each round, if they were asked for.


def start_match(rules: Rules[Any], bots: Sequence[SeatedBot | None], seed: str) -> Match:
    """Each bot has its own generator, so it can neither foresee nor disturb the dice."""
    choosers = [bot.chooser(rules, seat, Random(f"{seed}/{seat}")) if bot else None for seat, bot in enumerate(bots)]
    return Match(rules, choosers, Random(seed).random)


def play(seating: Seating, number: int, follow_lead: bool = False) -> PlayedGame:
    try:
        return _play(seating, number, follow_lead)
    except InputError as error:
        where = f"in game {number} of seed {seating.seed}, "
        raise InputError(*(replace(found, message=where + found.message) for found in error.problems)) from error


def _play(seating: Seating, number: int, follow_lead: bool) -> PlayedGame:
    match = start_match(seating.rules, seating.bots, f"{seating.seed}/{number}")
    state, history, players = match.state, match.history, seating.players
    standings: list[Sequence[int]] = []
    outcome: Outcome = "turn_limit"
    rounds = 0
    while rounds < seating.max_rounds:
        rounds = min(rounds + (1 if follow_lead else _ROUNDS_BETWEEN_CHECKS), seating.max_rounds)
        match.play_until(rounds * players)
        if state.winner is not None:
            outcome = "won"
            break
        if (rounds % _ROUNDS_BETWEEN_CHECKS == 0 or rounds == seating.max_rounds) and state.stalemate():
            outcome = "stalemate"
            state, history = _up_to_stalemate(seating, history)
            del standings[(state.turns - 1) // players :]
            break
        if follow_lead:
            standings.append(state.standings())
    written = len([action for action in history if action >= 0])
    result = Result(number, outcome, state.winner, math.ceil(state.turns / players), written)
    return PlayedGame(result, state, history, standings)


def _up_to_stalemate(seating: Seating, history: list[int]) -> tuple[State, list[int]]:
    """A game as it was after the turn that made it a stalemate."""
    state, played = seating.rules.start(seating.players), []
    for action in history:
        turn = state.turns
        state.apply(action)
        played.append(action)
        if state.turns != turn and state.stalemate():
            break
    return state, played
