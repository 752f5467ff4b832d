"""The tiles on the table, as a graph of spaces (L2)."""

from typing import Any, NamedTuple

from generator.games.linwood.play.designs import TileDesign
from generator.games.linwood.play.spaces import (
    CENTRE,
    CLOSED,
    OPPOSITE,
    SPACES_PER_TILE,
    Gait,
    Place,
    around,
    space_name,
    tile_of,
)

Spaces = tuple[int, ...]


class Laid(NamedTuple):
    place: Place
    design: TileDesign
    turning: int


class Forest:
    """Tiles are only ever added.

    | `tiles`, `taken`   | The tiles in the order of laying, and their places |
    | `kinds`, `places`  | Each space's kind, and its tile's place |
    | `stones`           | The space of each stone that has been found |
    | `open_edges`       | Each edge space with no tile beyond it, and that empty place |
    | `facing`           | By empty place: its sides that an open edge touches, each with that edge |
    | `seams`            | The joins between tiles as they were made, each as the older space and the newer |
    """

    def __init__(self) -> None:
        self.tiles: list[Laid] = []
        self.taken: set[Place] = set()
        self.kinds: list[int] = []
        self.places: list[Place] = []
        self.stones: dict[int, int] = {}
        self.tunnels: list[int] = []
        self.open_edges: dict[int, Place] = {}
        self.facing: dict[Place, tuple[tuple[int, int], ...]] = {}
        self.seams: list[tuple[int, int]] = []
        self.memory: dict[Any, Any] = {}  # The bots' memory of what anyone could work out.
        self._ways: dict[Gait, list[Spaces]] = {}

    def copy(self) -> "Forest":
        twin = Forest()
        twin.tiles, twin.taken, twin.facing = self.tiles.copy(), self.taken.copy(), self.facing.copy()
        twin.kinds, twin.places = self.kinds.copy(), self.places.copy()
        twin.stones, twin.tunnels = self.stones.copy(), self.tunnels.copy()
        twin.open_edges, twin.seams = self.open_edges.copy(), self.seams.copy()
        twin._ways = {gait: ways.copy() for gait, ways in self._ways.items()}
        return twin

    def ways(self, gait: Gait) -> list[Spaces]:
        """For each space, the joined spaces that a gait may enter. It is kept up as tiles are laid; never change it."""
        if gait not in self._ways:
            ways: list[Spaces] = []
            for _, design, turning in self.tiles:
                ways += design.passage(gait).ways[turning].numbered_from(len(ways))
            _join(ways, gait, self.kinds, self.seams)
            self._ways[gait] = ways
        return self._ways[gait]

    def stone_on(self, space: int) -> int:
        """The stone of a space whose kind is STONE."""
        return self.tiles[tile_of(space)].design.stone

    def label(self, space: int) -> str:
        q, r = self.places[space]
        return f"{q} {r} {space_name(space)}"

    def lay(self, place: Place, design: TileDesign, turning: int) -> int:
        """Returns the number of the new tile's first space."""
        kinds, open_edges, facing, first = self.kinds, self.open_edges, self.facing, len(self.kinds)
        turned, neighbours = design.turned[turning], around(place)
        self.tiles.append(Laid(place, design, turning))
        self.taken.add(place)
        kinds += turned.kinds
        self.places += (place,) * SPACES_PER_TILE
        seams = []
        for side, theirs in facing.pop(place, ()):
            del open_edges[theirs]
            if side in turned.edges:
                seams.append((theirs, first + side))
        for side in turned.edges:
            if (beyond := neighbours[side]) not in self.taken:
                open_edges[first + side] = beyond
                touching = ((OPPOSITE[side], first + side),)
                facing[beyond] = facing[beyond] + touching if beyond in facing else touching
        self.seams += seams
        for gait, ways in self._ways.items():
            ways += design.passage(gait).ways[turning].numbered_from(first)
            _join(ways, gait, kinds, seams)
        if design.stone:
            self.stones[design.stone] = first + CENTRE
        if turned.tunnel is not None:
            self.tunnels.append(first + turned.tunnel)
        return first


def _join(ways: list[Spaces], gait: Gait, kinds: list[int], seams: list[tuple[int, int]]) -> None:
    for older, newer in seams:
        if gait.costs[kinds[newer]] != CLOSED:
            ways[older] += (newer,)
        if gait.costs[kinds[older]] != CLOSED:
            ways[newer] += (older,)


def onward(ways: Spaces, came_from: int, blocked: int) -> list[int]:
    """Of a space's ways, those that a walk may take: not `blocked` (L8), and back only at a dead end (L7)."""
    choices = list(ways)
    if blocked in choices:
        choices.remove(blocked)
    if came_from in choices and len(choices) > 1:
        choices.remove(came_from)
    return choices
