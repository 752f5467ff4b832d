"""Linwood: a hex-tile race for four element stones."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from generator.definitions.bundled import DATA
from generator.definitions.problems import Problem
from generator.games.game import Game
from generator.games.linwood.checks import check
from generator.games.linwood.definition import LinwoodDefinition

if TYPE_CHECKING:
    from generator.referee.protocol import Rules


class Linwood(Game[LinwoodDefinition]):
    model = LinwoodDefinition
    standard = DATA / "linwood.yaml"

    def check(self, definition: LinwoodDefinition) -> Iterable[Problem]:
        return check(definition)

    def rulebook(self, definition: LinwoodDefinition, players: int) -> dict[str, int]:
        """Rule L1. The Bandit is one of the pawns."""
        return {
            "tiles": 60,
            "stone-cards": 4 * players,
            "reminder-cards": 2,
            "pawns": players + 1,
            "dice": 3,
            "tunnels": 4,
        }

    def tallies(self, definition: LinwoodDefinition) -> dict[str, int]:
        return {"tunnels": sum(tile.count for tile in definition.deck.values() if tile.tunnel)}

    def rules(self, definition: LinwoodDefinition) -> "Rules":
        from generator.games.linwood.play import LinwoodRules

        return LinwoodRules(definition)


GAME = Linwood()
