"""What a game offers the rest of Tilepress."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from generator.definitions.base import Definition
from generator.definitions.problems import Place, Problem

if TYPE_CHECKING:
    from generator.layout.pieces import Component
    from generator.referee.protocol import Rules
    from generator.studio import Studio
    from generator.studio.booklet_text import Figures

D = TypeVar("D", bound=Definition)


class Game(Generic[D]):
    """Methods import a game's art or rules when called, so that printing and playing never load each other."""

    model: type[D]
    standard: Path | None = None

    def check(self, definition: D) -> Iterable[Problem]:
        """What cannot be printed or played, and what plays badly."""
        return ()

    def rulebook(self, definition: D, players: int) -> dict[str, int]:
        """How many of each component the rulebook calls for."""
        return {}

    def tallies(self, definition: D) -> dict[str, int]:
        """Numbers that the rulebook or `expect` may fix and that need no drawing, such as the tunnels."""
        return {}

    def counted_at(self, definition: D, name: str) -> Place:
        """Where the number of a component or tally is set."""
        return definition.place(name)

    def components(self, definition: D, studio: "Studio", players: int) -> "list[Component]":
        """The game's own pieces. The definition's `decks` are added to them."""
        return []

    def figures(self, definition: D, studio: "Studio", components: "list[Component]") -> "Figures":
        """The diagrams that its booklet may show, by name."""
        return {}

    def booklet_fields(self, definition: D) -> dict[str, str]:
        """What its booklet may write in braces, besides the house rules and the components' counts."""
        return {}

    def rules(self, definition: D) -> "Rules[Any] | None":
        """The playable rules; None for a game that is only printed."""
        return None
