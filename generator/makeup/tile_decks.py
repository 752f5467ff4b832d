"""The decks of a game whose rows are tiles that match."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.components.cards.rows import Cards, DeckCards
from generator.definitions.base import Definition
from generator.definitions.tiles import TileFormat
from generator.simulation.laying import Pile


@dataclass(frozen=True)
class TileDeck:
    name: str
    format: TileFormat
    cards: DeckCards

    @cached_property
    def copies(self) -> dict[str, int]:
        """By id."""
        return {name: self.cards[name][0] for name in self.cards.tiles}

    @cached_property
    def size(self) -> int:
        return sum(self.copies.values())

    @cached_property
    def kinds(self) -> dict[str, int]:
        """The number of edges of each kind that it has, in the definition's order."""
        edges: Counter[str] = Counter()
        for name, tile in self.cards.tiles.items():
            for kind in tile.edges:
                edges[kind] += self.copies[name]
        return {str(kind): edges[kind] for kind in self.format.kinds if edges[kind]}

    @cached_property
    def pile(self) -> Pile:
        """Its designs are numbered in the order of `copies`."""
        numbers = {kind: number for number, kind in enumerate(["", *self.kinds])}
        partners = self.format.partners
        return Pile(
            tuple(tuple(numbers[kind] for kind in tile.edges) for tile in self.cards.tiles.values()),
            tuple(self.copies.values()),
            tuple(number for number, name in enumerate(self.copies) if self.cards[name][1].get("start")),
            tuple(frozenset(numbers[other] for other in partners[kind] if other in numbers) for kind in numbers),
        )


def tile_decks(definition: Definition, rows: Mapping[str, Cards]) -> dict[str, TileDeck]:
    return {
        str(name): TileDeck(str(name), definition.tile_format(name), cards)
        for name, cards in rows.items()
        if isinstance(cards, DeckCards) and cards.tiles
    }
