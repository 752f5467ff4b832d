"""A game of decks alone, with no rules to referee."""

from collections.abc import Iterator

from generator.definitions.base import Definition
from generator.definitions.problems import Problem
from generator.games.game import Game


class Custom(Game[Definition]):
    model = Definition

    def check(self, definition: Definition) -> Iterator[Problem]:
        if not definition.decks:
            hint = "add a deck, as in `decks: {events: {cards: events.csv}}`"
            yield Problem("a custom game has nothing to print", definition.place("game"), hint)


GAME = Custom()
