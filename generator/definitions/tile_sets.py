"""Every tile up to turning: `generate: {edges: [...]}` and `generate: {paths: pairs}`."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from generator.definitions.tiles import SHAPE_NAMES, Tile, TileFormat, as_one_cell
from generator.files.tree import fold, place_of
from generator.problems import Place, fault
from generator.problems.wording import counted, quoted

_Pairs = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class TileSet:
    """All the tiles with edges of these `kinds`, and, if `is_paired`, with all their ports joined in pairs."""

    sides: int
    ports: int
    kinds: tuple[str, ...]
    is_paired: bool

    @property
    def size(self) -> int:
        """By Burnside's lemma: the mean, over all turnings, of the number of tiles that the turning leaves alike."""
        unchanged = 0
        for steps in range(self.sides):
            cycles = math.gcd(steps, self.sides)
            pairings = _pairings_unchanged(cycles * self.ports, self.sides // cycles) if self.is_paired else 1
            unchanged += len(self.kinds) ** cycles * pairings
        return unchanged // self.sides

    def tiles(self) -> Iterator[Tile]:
        """Each in its least turning, so that the order in which the kinds were listed changes no tile."""
        pairings = list(_pairings(tuple(range(1, self.sides * self.ports + 1)))) if self.is_paired else [()]
        for edges in product(sorted(self.kinds), repeat=self.sides):
            turnings = [edges[self.sides - steps :] + edges[: self.sides - steps] for steps in range(self.sides)]
            if edges == min(turnings):
                alike = [steps for steps in range(1, self.sides) if turnings[steps] == edges]
                for paths in pairings:
                    tile = Tile(edges, paths, self.ports)
                    if all(tile <= tile.turned(steps) for steps in alike):
                        yield tile

    def rows(self) -> Iterator[dict[str, str]]:
        """With ids such as `city-road-field-road` and `1-2_3-5_4-6`."""
        for tile in self.tiles():
            words = ["-".join(tile.edges).replace(" ", "_")] if any(tile.edges) else []
            yield {"id": "_".join([*words, *(f"{a}-{b}" for a, b in tile.paths)]), **tile.cells()}


def tile_set(tiles: TileFormat, asked: Mapping[str, object], place: Place) -> TileSet:
    """From the `edges` and `paths` of a `generate`."""
    edges, paths = asked.get("edges"), asked.get("paths")
    words = edges if isinstance(edges, list) else str(edges or "").replace(",", " ").split()
    kinds = [tiles.kind_named(as_one_cell(word), place_of(word, place_of(edges, place))) for word in words]
    if "edges" in asked and not kinds:
        raise fault("`edges` lists no kinds", place_of(edges, place), "list them, as in `edges: [field, city]`")
    if "paths" in asked and fold(as_one_cell(paths)) != "pairs":
        hint = "write `paths: pairs`, or list the tiles under `cards`"
        raise fault(f"paths cannot be generated from {quoted(as_one_cell(paths))}", place_of(paths, place), hint)
    if paths and tiles.sides * tiles.ports % 2:
        shape = f"a {SHAPE_NAMES[tiles.sides]} with {counted(tiles.sides * tiles.ports, 'port')}"
        raise fault(f"{shape} cannot have them all in pairs", place_of(paths, place), "give the deck `ports: 2`")
    return TileSet(tiles.sides, tiles.ports, tuple(dict.fromkeys(kinds)) or ("",), bool(paths))


def _pairings(ports: tuple[int, ...]) -> Iterator[_Pairs]:
    if not ports:
        yield ()
    for index in range(1, len(ports)):
        for rest in _pairings(ports[1:index] + ports[index + 1 :]):
            yield ((ports[0], ports[index]), *rest)


def _pairings_unchanged(cycles: int, length: int) -> int:
    """How many pairings a turning leaves alike, if it moves the ports round so many cycles of this length.

    A cycle is paired with another in `length` ways, or, if its length is even, with itself in one way.
    """
    before, ways = 0, 1
    for others in range(cycles):
        before, ways = ways, (ways if length % 2 == 0 else 0) + others * length * before
    return ways
