"""Landyland: a dice race with a bank of land cards."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from generator.definitions.bundled import DATA
from generator.definitions.problems import Problem
from generator.games.game import Game
from generator.games.landyland.checks import check
from generator.games.landyland.definition import LandylandDefinition

if TYPE_CHECKING:
    from generator.layout.pieces import Component
    from generator.referee.protocol import Rules
    from generator.studio import Studio
    from generator.studio.booklet_text import Figures


class Landyland(Game[LandylandDefinition]):
    model = LandylandDefinition
    standard = DATA / "landyland.yaml"

    def check(self, definition: LandylandDefinition) -> Iterable[Problem]:
        return check(definition)

    def rulebook(self, definition: LandylandDefinition, players: int) -> dict[str, int]:
        """Rule Y1, as the house rules amend it. The rule sheet has no bank mat."""
        rules = definition.rules
        return {"board": 1, "lands": 5 * rules.lands_per_player * players, "stones": rules.stones * players, "dice": 3}

    def components(self, definition: LandylandDefinition, studio: "Studio", players: int) -> "list[Component]":
        from generator.games.landyland.art.components import components

        return components(definition, studio, players)

    def figures(self, definition: LandylandDefinition, studio: "Studio", components: "list[Component]") -> "Figures":
        from generator.games.landyland.art.figures import figures

        return figures(definition, studio, components)

    def booklet_fields(self, definition: LandylandDefinition) -> dict[str, str]:
        from generator.games.landyland.art.figures import fields

        return fields(definition)

    def rules(self, definition: LandylandDefinition) -> "Rules[Any]":
        from generator.games.landyland.play import LandylandRules

        return LandylandRules(definition)


GAME = Landyland()
