"""Users' own decks: their rows, drawn with a card template."""

from generator.components.cards import ASSEMBLY, card_designs
from generator.components.context import DrawingContext
from generator.components.deck_rows import Cards, deck_fields
from generator.definitions.base import Definition
from generator.layout.pieces import Component, Kind


def deck_component(definition: Definition, name: str, cards: Cards, context: DrawingContext) -> Component:
    deck, fields = definition.decks[name], deck_fields(definition, name, {})
    back = {**fields, "title": fields["deck"]}
    designs = card_designs(context, deck, cards, back, definition.place("decks", name))
    return Component(name, fields["deck"], Kind.CARD, designs, ASSEMBLY)
