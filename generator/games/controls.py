"""How people play a game by clicking on the table. The rules alone decide what is legal; this only presents it."""

import re
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from generator.engine.rules import BrokenRule
from generator.engine.state import S
from generator.games.editor import Spot
from generator.games.table_view import Sprite


class Choice(NamedTuple):
    """An action in the game's notation. It is made by clicking its `spot` or, without one, a button.

    Choices with a `preview` are ways to lay one piece, which the player turns through. Where there are many, the page
    rings one `group` at a time. A `warning` says what the action would cost the player, before it is made.
    """

    action: str
    label: str
    spot: str = ""
    preview: Sprite | None = None
    group: str = ""
    warning: str = ""


class Prompt(NamedTuple):
    """What to do now, the rule behind it for a first game, and the dice that are in play."""

    task: str
    help: str = ""
    dice: Sequence[int] = ()


class Controls(Generic[S]):
    """As it stands, it makes every action a button."""

    def goal(self) -> str:
        return ""

    def key(self) -> list[tuple[str, str]]:
        """The names of things on the table, each with what it does."""
        return []

    def plain_names(self, state: S) -> dict[str, str]:
        """A player's words for the referee's, such as the names of spaces."""
        return {}

    def prompt(self, state: S, legal: Sequence[str]) -> Prompt:
        return Prompt("Choose an action.")

    def choices(self, state: S, legal: Sequence[str]) -> list[Choice]:
        """One for each legal action. Others may be added, to be refused with their rule."""
        return [Choice(action, action) for action in legal]

    def spots(self, state: S) -> list[Spot]:
        """Every place that can be clicked, rightly or wrongly."""
        return []

    def meant_by(self, state: S, legal: Sequence[str], spot: str) -> str | BrokenRule | None:
        """For a spot that no choice has: the action that was meant or, if none fits, the rule against it."""
        return None


def reworded(text: str, names: Mapping[str, str]) -> str:
    """Whole words are replaced, the longest first, and none twice."""
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<![\w-])(?:{pattern})(?![\w-])", lambda found: names[found[0]], text) if names else text
