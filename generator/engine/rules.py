"""A game's rules, as the referee sees them: how a game starts, how actions are written, and why one is illegal."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, NamedTuple

from generator.engine.state import S, State


class BrokenRule(NamedTuple):
    rule: str
    reason: str


class Rules(ABC, Generic[S]):
    """One definition's rules. A game needs only `start` and `name`; the rest is optional. It must pickle."""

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

    def tidy(self, text: str) -> str | None:
        """A record's action as `name` would spell it; None if it is not in the notation."""
        return " ".join(text.split())

    def candidates(self, state: S, text: str | None) -> Iterable[int]:
        """The legal actions among which to look for `text`. A game narrows them where there are too many to name."""
        return state.legal()

    def may_lead_to(self, state: S, silent: int, text: str | None) -> bool:
        """False saves the referee from looking behind a silent action for `text` (None: for the turn's end)."""
        return True

    def broken_rule(self, state: S, text: str | None, ended: bool) -> BrokenRule:
        """Why the tidy action `text`, or for None the turn's end, is illegal. `ended`: the turn is already over."""
        return BrokenRule("rules", "the turn is over" if ended else "the rules do not allow that here")


def position_of(rules: Rules[Any], state: State) -> dict[str, Any]:
    return {"winner": None if state.winner is None else state.winner + 1, **rules.position(state)}
