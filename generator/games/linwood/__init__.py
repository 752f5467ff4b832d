"""Linwood: a hex-tile race for four element stones."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from generator.games.game import Game
from generator.games.linwood.checks import check
from generator.games.linwood.definition import STANDARD, LinwoodDefinition
from generator.games.linwood.inheriting import extend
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


class Linwood(Game[LinwoodDefinition]):
    model = LinwoodDefinition
    standard = STANDARD

    def extend(self, base: Any, changes: Any) -> Any:
        return extend(base, changes)

    def check(self, definition: LinwoodDefinition) -> Iterable[Problem]:
        return check(definition)

    def rulebook(self, definition: LinwoodDefinition, players: int) -> dict[str, int]:
        """Rule L1. The Bandit is one of the pawns."""
        return {
            "tiles": 60,
            "stone-cards": len(definition.stones_in_play) * players,
            "reminder-cards": 2,
            "pawns": players + 1,
            "dice": definition.dice_rolled("white") + definition.dice_rolled("black"),
            "tunnels": 4,
        }

    def tallies(self, definition: LinwoodDefinition) -> dict[str, int]:
        tiles = definition.deck.values()
        return {"tiles": sum(tile.count for tile in tiles), "tunnels": sum(tile.count for tile in tiles if tile.tunnel)}

    def counted_at(self, definition: LinwoodDefinition, name: str) -> Place:
        return definition.place({"tunnels": "tiles", "stone-cards": "stones"}.get(name, name))

    def components(self, definition: LinwoodDefinition, context: "DrawingContext", players: int) -> "list[Component]":
        from generator.games.linwood.art.components import components

        return components(definition, context, players)

    def diagrams(
        self, definition: LinwoodDefinition, context: "DrawingContext", components: "list[Component]"
    ) -> "Diagrams":
        from generator.games.linwood.art.diagrams import diagrams

        return diagrams(definition, context, components)

    def booklet_fields(self, definition: LinwoodDefinition, context: "DrawingContext") -> dict[str, str]:
        from generator.games.linwood.wording import booklet_fields

        return booklet_fields(definition)

    def piece_names(self, definition: LinwoodDefinition) -> dict[str, dict[str, str]]:
        from generator.games.linwood.wording import piece_names

        return piece_names(definition)

    def piece_fields(self, definition: LinwoodDefinition) -> dict[str, dict[str, dict[str, object]]]:
        stones = definition.stones_in_play.items()
        return {
            "tiles": {name: tile.fields() for name, tile in definition.deck.items()},
            "stone-cards": {name: {"stone": name, "powers": stone.powers} for name, stone in stones},
            "dice": {name: {"colour": die.colour, "faces": die.faces} for name, die in definition.printed_dice.items()},
        }

    def cover(self, definition: LinwoodDefinition, context: "DrawingContext") -> "Cover":
        from generator.games.linwood.art.cover import box_cover

        return box_cover(definition, context)

    def rules(self, definition: LinwoodDefinition) -> "Rules[Any]":
        from generator.games.linwood.play.rules import LinwoodRules

        return LinwoodRules(definition)

    def bots(self, definition: LinwoodDefinition) -> "Bots[Any]":
        from generator.games.linwood.play.bots import LinwoodBots

        return LinwoodBots(any(terrain.effect for terrain in definition.terrains_in_play.values()))

    def reporting(self, definition: LinwoodDefinition) -> "Reporting[Any]":
        from generator.games.linwood.play.reporting import LinwoodReporting

        return LinwoodReporting(definition)

    def table_view(self, definition: LinwoodDefinition, context: "DrawingContext") -> "TableView[Any]":
        from generator.games.linwood.play.table_view import LinwoodTableView

        return LinwoodTableView(definition, context)

    def editor(self, definition: LinwoodDefinition, context: "DrawingContext") -> "Editor":
        from generator.games.linwood.editor import TileEditor

        return TileEditor(definition)

    def controls(self, definition: LinwoodDefinition, context: "DrawingContext") -> "Controls[Any]":
        from generator.games.linwood.controls import LinwoodControls

        return LinwoodControls(definition)


GAME = Linwood()
