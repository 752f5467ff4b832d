"""The tiles on the table, as a graph of spaces (L2)."""

from functools import lru_cache
from typing import Any, NamedTuple

from generator.games.linwood.play.designs import TileDesign, Ways
from generator.games.linwood.play.spaces import (
    CENTRE,
    CLOSED,
    NO_SPACE,
    OPPOSITE,
    SPACES_PER_TILE,
    TUNNEL,
    Gait,
    Place,
    around,
    side_of,
    space_name,
    tile_of,
)


class Laid(NamedTuple):
    place: Place
    design: TileDesign
    turning: int


class Forest:
    """Tiles are only ever added.

    `tiles` are in the order of laying, and `first_space_at` has the first space of the tile at each place. `kinds` and
    `places` are by space. `stones` has each laid stone's space. `open_edges` are the edge spaces with no tile beyond
    them, and `seams` the joins between tiles, each as the older space and the newer, in the order of laying.
    """

    def __init__(self) -> None:
        self.tiles: list[Laid] = []
        self.first_space_at: dict[Place, int] = {}
        self.kinds: list[int] = []
        self.places: list[Place] = []
        self.stones: dict[int, int] = {}
        self.tunnels: list[int] = []
        self.open_edges: set[int] = set()
        self.seams: list[tuple[int, int]] = []
        self.distance_tables: dict[Any, Any] = {}  # The bots' memory of what anyone could work out.
        self._ways: dict[Gait, list[list[int]]] = {}

    def copy(self) -> "Forest":
        twin = Forest()
        twin.tiles, twin.first_space_at = self.tiles.copy(), self.first_space_at.copy()
        twin.kinds, twin.places = self.kinds.copy(), self.places.copy()
        twin.stones, twin.tunnels = self.stones.copy(), self.tunnels.copy()
        twin.open_edges, twin.seams = self.open_edges.copy(), self.seams.copy()
        twin._ways = {gait: ways.copy() for gait, ways in self._ways.items()}
        return twin

    def ways(self, gait: Gait) -> list[list[int]]:
        """For each space, the joined spaces that a gait may enter. It is kept up as tiles are laid; never change it."""
        if gait not in self._ways:
            ways: list[list[int]] = []
            for _, design, turning in self.tiles:
                ways += _numbered_from(len(ways), design.passages[gait].ways[turning])
            self._join(ways, gait, self.seams)
            self._ways[gait] = ways
        return self._ways[gait]

    def beyond(self, edge: int) -> Place:
        """The place across from an edge space."""
        return around(self.places[edge])[side_of(edge)]

    def stone_on(self, space: int) -> int:
        """The stone of a space whose kind is STONE."""
        return self.tiles[tile_of(space)].design.stone

    def label(self, space: int) -> str:
        q, r = self.places[space]
        return f"{q} {r} {space_name(space)}"

    def lay(self, place: Place, design: TileDesign, turning: int) -> int:
        """Returns the number of the new tile's first space."""
        kinds, first = self.kinds, len(self.kinds)
        new_kinds = design.turned[turning].kinds
        self.first_space_at[place] = first
        self.tiles.append(Laid(place, design, turning))
        kinds += new_kinds
        self.places += [place] * SPACES_PER_TILE
        seams = []
        for side, beyond in enumerate(around(place)):
            if beyond in self.first_space_at:
                theirs = self.first_space_at[beyond] + OPPOSITE[side]
                if theirs in self.open_edges:
                    self.open_edges.remove(theirs)
                    if new_kinds[side] != NO_SPACE:
                        seams.append((theirs, first + side))
            elif new_kinds[side] != NO_SPACE:
                self.open_edges.add(first + side)
        self.seams += seams
        for gait, ways in self._ways.items():
            ways += _numbered_from(first, design.passages[gait].ways[turning])
            self._join(ways, gait, seams)
        if design.stone:
            self.stones[design.stone] = first + CENTRE
        if TUNNEL in new_kinds:
            self.tunnels.append(first + new_kinds.index(TUNNEL))
        return first

    def _join(self, ways: list[list[int]], gait: Gait, seams: list[tuple[int, int]]) -> None:
        """A space gets a new list, as its old one is shared with copies and with other games."""
        for older, newer in seams:
            if gait.costs[self.kinds[newer]] != CLOSED:
                ways[older] = [*ways[older], newer]
            if gait.costs[self.kinds[older]] != CLOSED:
                ways[newer] = [*ways[newer], older]


@lru_cache(maxsize=4096)
def _numbered_from(first: int, ways: Ways) -> list[list[int]]:
    return [[first + side for side in sides] for sides in ways]


def onward(ways: list[int], came_from: int, blocked: int) -> list[int]:
    """Of a space's ways, those that a walk may take: not `blocked` (L8), and back only at a dead end (L7)."""
    ways = ways.copy()
    if blocked in ways:
        ways.remove(blocked)
    if came_from in ways and len(ways) > 1:
        ways.remove(came_from)
    return ways
