"""What can be said of tiles that match without laying them: their edges, what they lack, and what nothing meets."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice

from generator.definitions.base import Definition
from generator.definitions.tile_sets import TileSet
from generator.definitions.tiles import Tile
from generator.files.tree import place_of
from generator.makeup.tile_decks import TileDeck
from generator.problems import Problem, warning
from generator.problems.wording import counted, listed, quoted

_MOST_LISTED = 25_000


@dataclass(frozen=True)
class Edges:
    """A deck's edges by kind. Of all the `patterns` of those kinds, it has no tile for `missing_count`.

    `lacking` are those, up to the limit, each in the turning that comes first in the alphabet.
    """

    kinds: dict[str, int]
    patterns: int
    missing_count: int
    lacking: tuple[tuple[str, ...], ...]

    @property
    def missing(self) -> list[str]:
        """As a row's `edges` would have them."""
        return list(map(written, self.lacking))

    def likeliest(self, most: int) -> list[tuple[str, ...]]:
        """The missing patterns that edges picked at random would most often make."""

        def weight(edges: tuple[str, ...]) -> int:
            return len(set(_turnings(edges))) * math.prod(self.kinds[kind] for kind in edges)

        return sorted(self.lacking, key=weight, reverse=True)[:most]

    def summary(self, shown: int) -> str:
        """Leads up to the `likeliest` so many."""
        if not self.kinds:
            return "These tiles have no kinds of edge, so any of them fits anywhere."
        if not self.missing_count:
            return f"Every pattern of these kinds is on a tile: {self.patterns:,} in all."
        said = (
            f"No tile has {self.missing_count:,} of the {self.patterns:,} patterns of these kinds, "
            "so a hole that needs one can never be filled."
        )
        if self.missing_count <= shown:
            return said
        among = f" of the first {len(self.lacking):,}" if len(self.lacking) < self.missing_count else ""
        return f"{said} These are the {shown} likeliest{among}."

    def as_json(self) -> dict[str, object]:
        counts = {"missing_count": self.missing_count, "patterns": self.patterns}
        return {"kinds": self.kinds, "missing": self.missing, **counts}


def written(edges: tuple[str, ...]) -> str:
    return Tile(edges).cells()["edges"]


def _turnings(edges: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [edges[steps:] + edges[:steps] for steps in range(len(edges))]


def count_edges(deck: TileDeck) -> Edges:
    """Patterns are counted by formula, and only so many are listed: hexes of 12 kinds have half a million."""
    every = TileSet(deck.format.sides, 1, tuple(deck.kinds), is_paired=False)
    present = {min(_turnings(tile.edges)) for tile in deck.cards.tiles.values() if all(tile.edges)}
    lacking = islice((tile.edges for tile in every.tiles() if tile.edges not in present), _MOST_LISTED)
    return Edges(deck.kinds, every.size, every.size - len(present), tuple(lacking))


def unmet_warnings(definition: Definition, decks: Collection[TileDeck]) -> Iterator[Problem]:
    """Decks of one shape may share a table, as a deck of starting tiles does with the rest."""
    for sides in sorted({deck.format.sides for deck in decks}):
        alike = [deck for deck in decks if deck.format.sides == sides and deck.kinds]
        if sum(deck.size for deck in alike) > 1:
            yield from _unmet(definition, alike)


def _unmet(definition: Definition, decks: list[TileDeck]) -> Iterator[Problem]:
    partners = decks[0].format.partners
    rows = [(deck, name, set(tile.edges) - {""}) for deck in decks for name, tile in deck.cards.tiles.items()]
    bearers: Counter[str] = Counter()  # The copies that have each kind.
    for deck, name, kinds in rows:
        bearers.update(dict.fromkeys(kinds, deck.copies[name]))
    met: set[str] = set()
    for deck, name, kinds in rows:
        # A tile cannot lie against itself, though it can against another copy.
        own = {kind for kind in kinds if any(bearers[other] > (other in kinds) for other in partners[kind])}
        met |= own
        if kinds and not own:
            _, row, place = deck.cards[name]
            hint = f"give another tile an edge of {_wanted(kinds, partners)}"
            message = f"no other tile can lie against the tile {quoted(name)}"
            yield warning(message, place_of(row.get("edges"), place), hint)
    for kind in definition.edges:
        if bearers[kind] and kind not in met:
            wanted = _wanted({kind}, partners)
            having = sum(bearers[other] for other in partners[kind])
            why = f"{'just one' if having else 'no'} tile has an edge of {wanted}"
            hint = f"give {'another' if having else 'a'} tile such an edge, unless it is meant as a border"
            edges = counted(sum(deck.kinds.get(kind, 0) for deck in decks), "edge")
            message = f"nothing can meet the {edges} of {quoted(kind)}, as {why}"
            yield warning(message, definition.place("edges", kind), hint)


def _wanted(kinds: set[str], partners: dict[str, frozenset[str]]) -> str:
    return listed(sorted({quoted(other) for kind in kinds for other in partners[kind]}), "or")
