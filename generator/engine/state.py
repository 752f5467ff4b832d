"""A game in progress. Seats count from 0 here.

An action is an int that has meaning only in the state that offers it. A record writes those from 0 up. Those below 0
are silent, because the next written action or the turn's end implies them: which dice to roll, to draw, to pass.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Self, TypeVar

# Who acts, when it is not one seat.
CHANCE, TOGETHER, NOBODY = -1, -2, -3


def is_written(action: int) -> bool:
    return action >= 0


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

    def whose_turn(self, players: int) -> int:
        """A game in which turns can be skipped or repeated must say."""
        return self.turns % players

    def stalemate(self) -> bool:
        """Between turns: whether it is proven that nobody can win. Once so, it stays so."""
        return False

    def standings(self) -> Sequence[int]:
        """How near each seat is to winning, higher being nearer. Empty if the game has no such measure."""
        return ()


S = TypeVar("S", bound=State)
