"""Landyland: a dice race with a bank of land cards."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from generator.definitions.bundled import DATA
from generator.definitions.problems import Problem
from generator.games.game import Game
from generator.games.landyland.checks import check
from generator.games.landyland.definition import LandylandDefinition

if TYPE_CHECKING:
    from generator.referee.protocol import Rules


class Landyland(Game[LandylandDefinition]):
    model = LandylandDefinition
    standard = DATA / "landyland.yaml"

    def check(self, definition: LandylandDefinition) -> Iterable[Problem]:
        return check(definition)

    def rulebook(self, definition: LandylandDefinition, players: int) -> dict[str, int]:
        """Rule Y1, as the house rules amend it. The rule sheet has no bank mat."""
        rules = definition.rules
        return {"board": 1, "lands": 5 * rules.lands_per_player * players, "stones": rules.stones * players, "dice": 3}

    def rules(self, definition: LandylandDefinition) -> "Rules":
        from generator.games.landyland.play import LandylandRules

        return LandylandRules(definition)


GAME = Landyland()
