"""What a game implements in order to be refereed, played by bots and simulated. Seats count from 0 here.

An action is an int that has meaning only in the state that offers it. A record writes those from 0 up. Those below 0
are silent, because the next written action or the turn's end implies them: which dice to roll, to draw, to pass.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeVar

from generator.definitions.problems import Problem
from generator.referee.insights import Chart, Figures, HeatMap, Knob, Stage

# Who acts, when it is not one seat.
CHANCE, TOGETHER, NOBODY = -1, -2, -3


class State(ABC):
    """A game in progress. It holds no secret: chance is settled only when it acts, and picks are applied together."""

    actor: int = 0
    turns: int = 0  # Finished turns, the winning one included.
    winner: int | None = None

    @abstractmethod
    def legal(self) -> Sequence[int]:
        """What the actor may do, what chance may bring, or every way to join the picks. Empty only after a win."""

    @abstractmethod
    def apply(self, action: int) -> None:
        """Play one of the legal actions."""

    def chance(self, random: Callable[[], float]) -> int:
        """One of chance's actions, at its true odds."""
        legal = self.legal()
        return legal[int(random() * len(legal))]

    def pickers(self) -> Sequence[int]:
        """The seats that pick in secret, while the actor is `TOGETHER`."""
        return ()

    def picks(self, seat: int) -> Sequence[int]:
        """What one of the pickers may pick."""
        return ()

    def join(self, picks: Sequence[int]) -> int:
        """The action that reveals the pickers' picks."""
        raise NotImplementedError("a game with secret picks must join them")

    def copy(self) -> Self:
        return deepcopy(self)

    def stalemate(self) -> bool:
        """Between turns: whether it is proven that nobody can win."""
        return False

    def standings(self) -> Sequence[int]:
        """How near each seat is to winning, higher being nearer. Empty if the game has no such measure."""
        return ()


S = TypeVar("S", bound=State)
Chooser = Callable[[S], int]
Strategy = Callable[[int, Random], Chooser[S]]  # Makes one seat's bot for one game.


class Objection(NamedTuple):
    rule: str
    reason: str


class Rules(ABC, Generic[S]):
    """One definition's rules. A game needs only `start` and `name`; the rest enriches the tools. It must pickle."""

    @abstractmethod
    def start(self, players: int) -> S:
        """The game before the first turn."""

    @abstractmethod
    def name(self, state: S, action: int) -> str:
        """A legal action or pick, in the game's notation."""

    def position(self, state: S) -> dict[str, Any]:
        """All that the players can see, fit for JSON."""
        return {}

    def layout(self, state: S) -> dict[str, Any]:
        """What users' bots see besides the position: the board's shape, which is too long to print in a verdict."""
        return {}

    def strategies(self) -> Mapping[str, Strategy[S]]:
        """The game's own bots. The first is the default; `random` comes free."""
        return {}

    def tidy(self, text: str) -> str | None:
        """A record's action as `name` would spell it; None if it is not in the notation."""
        return " ".join(text.split())

    def may_lead_to(self, state: S, silent: int, text: str | None) -> bool:
        """False spares the referee from looking behind a silent action for `text` (None: for the turn's end)."""
        return True

    def objection(self, state: S, text: str | None, ended: bool) -> Objection:
        """Why the tidy action `text`, or for None the turn's end, is illegal. `ended`: the turn is already over."""
        return Objection("rules", "the turn is over" if ended else "the rules do not allow that here")

    def figures(self, state: S) -> Figures:
        """Counts from one finished game, to be summed over a run."""
        return {}

    def charts(self, summed: Figures, games: int) -> Iterable[Chart | HeatMap]:
        """The report's pictures of the summed figures."""
        return ()

    def advice(self, summed: Figures) -> Problem | None:
        """Why games went unwon, from the summed figures."""
        return None

    def knobs(self) -> Iterable[Knob]:
        """What `tune` may vary."""
        return ()

    def counts(self) -> Mapping[str, int]:
        """The numbers of pieces that the knobs can change, by component."""
        return {}

    def tell(self, before: S, actions: Sequence[int]) -> str | None:
        """A turn in words; None to show its notation."""
        return None

    def stage(self, studio: Any) -> Stage[S] | None:
        """Positions as pictures, in the art of a `generator.studio.Studio`."""
        return None
