"""Landyland: a dice race with a bank of land cards."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from generator.games.game import Game
from generator.games.landyland.checks import check
from generator.games.landyland.definition import COLOURS, LANDS, STANDARD, LandylandDefinition
from generator.problems import Problem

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


class Landyland(Game[LandylandDefinition]):
    model = LandylandDefinition
    standard = STANDARD

    def check(self, definition: LandylandDefinition) -> Iterable[Problem]:
        return check(definition)

    def rulebook(self, definition: LandylandDefinition, players: int) -> dict[str, int]:
        """Rule Y1, as the house rules amend it. The rule sheet has no bank mat."""
        rules = definition.rules
        lands = len(LANDS) * rules.lands_per_player * players
        return {"board": 1, "lands": lands, "stones": rules.stones * players, "dice": rules.dice}

    def components(self, definition: LandylandDefinition, context: "DrawingContext", players: int) -> "list[Component]":
        from generator.games.landyland.art.components import components

        return components(definition, context, players)

    def diagrams(
        self, definition: LandylandDefinition, context: "DrawingContext", components: "list[Component]"
    ) -> "Diagrams":
        from generator.games.landyland.art.diagrams import diagrams

        return diagrams(definition, context, components)

    def cover(self, definition: LandylandDefinition, context: "DrawingContext") -> "Cover":
        from generator.games.landyland.art.cover import box_cover

        return box_cover(definition, context)

    def booklet_fields(self, definition: LandylandDefinition, context: "DrawingContext") -> dict[str, str]:
        from generator.games.landyland.wording import booklet_fields

        return booklet_fields(definition, context.theme.grey)

    def paper_saving_tips(
        self, definition: LandylandDefinition, players: int, components: list[str]
    ) -> dict[str, list[tuple[str, str]]]:
        from generator.games.landyland.wording import ways_to_print_fewer_lands

        return {"lands": ways_to_print_fewer_lands(definition, players, components)}

    def piece_names(self, definition: LandylandDefinition) -> dict[str, dict[str, str]]:
        emblems = {"lands": definition.lands.items(), "stones": definition.stones.items()}
        return {part: {key: emblem.name for key, emblem in named} for part, named in emblems.items()}

    def piece_fields(self, definition: LandylandDefinition) -> dict[str, dict[str, dict[str, object]]]:
        lands = {name: dict(land) | {"path": COLOURS[LANDS.index(name)]} for name, land in definition.lands.items()}
        return {
            "lands": {str(name): fields for name, fields in lands.items()},
            "stones": {name: dict(stone) for name, stone in definition.stones.items()},
            "dice": {name: {"colour": die.colour, "faces": die.faces} for name, die in definition.printed_dice.items()},
        }

    def rules(self, definition: LandylandDefinition) -> "Rules[Any]":
        from generator.games.landyland.play.rules import LandylandRules

        return LandylandRules(definition)

    def bots(self, definition: LandylandDefinition) -> "Bots[Any]":
        from generator.games.landyland.play.bots import LandylandBots

        return LandylandBots()

    def reporting(self, definition: LandylandDefinition) -> "Reporting[Any]":
        from generator.games.landyland.play.reporting import LandylandReporting

        return LandylandReporting(definition)

    def table_view(self, definition: LandylandDefinition, context: "DrawingContext") -> "TableView[Any]":
        from generator.games.landyland.play.table_view import LandylandTableView

        return LandylandTableView(definition, context)

    def editor(self, definition: LandylandDefinition, context: "DrawingContext") -> "Editor":
        from generator.games.landyland.editor import BoardEditor

        return BoardEditor(definition, context)

    def controls(self, definition: LandylandDefinition, context: "DrawingContext") -> "Controls[Any]":
        from generator.games.landyland.controls import LandylandControls

        return LandylandControls(definition, context)


GAME = Landyland()
