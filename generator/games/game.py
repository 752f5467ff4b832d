"""What a game offers the rest of Tilepress."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from generator.definitions.base import Definition
from generator.files.tree import merge
from generator.problems import Place, Problem

if TYPE_CHECKING:
    from generator.components.booklets.figures import Diagrams
    from generator.components.context import DrawingContext
    from generator.components.covers import Cover
    from generator.engine.rules import Rules
    from generator.games.controls import Controls
    from generator.games.editor import Editor
    from generator.games.table_view import TableView
    from generator.layout.pieces import Component
    from generator.simulation.bots import Bots
    from generator.simulation.reporting import Reporting

D = TypeVar("D", bound=Definition)


class Game(Generic[D]):
    """Methods import a game's art or rules when called, so that printing and playing never load each other."""

    model: type[D]
    standard: Path | None = None

    def extend(self, base: Any, changes: Any) -> Any:
        """One file's tree laid over the tree of those that it extends."""
        return merge(base, changes)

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

    def components(self, definition: D, context: "DrawingContext", players: int) -> "list[Component]":
        """The game's own pieces. The definition's `decks` are added to them."""
        return []

    def diagrams(self, definition: D, context: "DrawingContext", components: "list[Component]") -> "Diagrams":
        """The diagrams that its booklet may show, by name."""
        return {}

    def booklet_fields(self, definition: D, context: "DrawingContext") -> dict[str, str]:
        """What its booklet may write in braces, besides the house rules and the components' counts."""
        return {}

    def piece_names(self, definition: D) -> dict[str, dict[str, str]]:
        """What page one calls each piece, by component and id. One that is left out goes by its id."""
        return {}

    def piece_fields(self, definition: D) -> dict[str, dict[str, dict[str, object]]]:
        """What each piece can be tallied by, besides its id, title and count: by component, id and field."""
        return {}

    def paper_saving_tips(self, definition: D, players: int, components: list[str]) -> dict[str, list[tuple[str, str]]]:
        """For page one, by component: ways to print less of it, each in words and as options of `build`."""
        return {}

    def cover(self, definition: D, context: "DrawingContext") -> "Cover | None":
        """The art for its box. Without any, the box shows the game's own pieces."""
        return None

    def rules(self, definition: D) -> "Rules[Any] | None":
        """The playable rules; None for a game that is only printed."""
        return None

    def bots(self, definition: D) -> "Bots[Any]":
        """Its own bots. Without any, `random` plays."""
        from generator.simulation.bots import Bots

        return Bots()

    def reporting(self, definition: D) -> "Reporting[Any]":
        """What it adds to reports and replays, and what `tune` may vary."""
        from generator.simulation.reporting import Reporting

        return Reporting()

    def table_view(self, definition: D, context: "DrawingContext") -> "TableView[Any] | None":
        """Its positions as pictures; None shows them as text."""
        return None

    def editor(self, definition: D, context: "DrawingContext") -> "Editor | None":
        """How the workshop edits its own pieces by clicking on them. Without one, there are forms and decks."""
        return None

    def controls(self, definition: D, context: "DrawingContext") -> "Controls[Any] | None":
        """How people play it in the workshop. Without any, each action is a button."""
        return None
