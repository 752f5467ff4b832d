"""A game of decks and dice alone, with no rules to referee."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.games.custom.definition import CustomDefinition
from generator.games.game import Game
from generator.problems import Problem

if TYPE_CHECKING:
    from generator.components.context import DrawingContext
    from generator.layout.pieces import Component


class Custom(Game[CustomDefinition]):
    model = CustomDefinition

    def check(self, definition: CustomDefinition) -> Iterator[Problem]:
        if not definition.decks and not definition.dice:
            hint = "add a deck, as in `decks: {events: {cards: events.csv}}`"
            yield Problem("a custom game has nothing to print", definition.place("game"), hint)

    def components(self, definition: CustomDefinition, context: "DrawingContext", players: int) -> "list[Component]":
        if not definition.dice:
            return []
        from generator.components.dice.nets import dice_component

        return [dice_component(context, definition.dice)]


GAME = Custom()
