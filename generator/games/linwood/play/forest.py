"""The tiles on the table, as a graph of spaces (L2)."""

from typing import Any

from generator.games.linwood.play.designs import TileDesign
from generator.games.linwood.play.spaces import (
    CENTRE,
    CLOSED,
    NO_SPACE,
    OPPOSITE,
    SPACES_PER_TILE,
    Gait,
    Hex,
    neighbours,
    space_name,
)

Spaces = tuple[int, ...]
Laid = tuple[Hex, TileDesign, int]  # The last is its turning.


class Forest:
    """Tiles are only ever added.

    | `tiles`            | The tiles, in the order of laying |
    | `first_at`         | By hex: the first space of the tile there |
    | `kinds`, `hexes`   | Each space's kind, and its tile's hex |
    | `stones`           | The space of each stone that has been found |
    | `stone_on`         | The same, the other way round |
    | `open_edges`       | Each edge space with no tile beyond it, and that empty hex |
    | `seams`            | The joins between tiles as they were made, each as the older space and the newer |
    """

    def __init__(self) -> None:
        self.tiles: list[Laid] = []
        self.first_at: dict[Hex, int] = {}
        self.kinds: list[int] = []
        self.hexes: list[Hex] = []
        self.stones: dict[int, int] = {}
        self.stone_on: dict[int, int] = {}
        self.tunnels: list[int] = []
        self.open_edges: dict[int, Hex] = {}
        self.seams: list[tuple[int, int]] = []
        self.memory: dict[Any, Any] = {}  # Tables that the bots work out from the forest, and share.
        self._ways: dict[Gait, list[Spaces]] = {}

    def copy(self) -> "Forest":
        twin = Forest()
        twin.tiles, twin.first_at = self.tiles.copy(), self.first_at.copy()
        twin.kinds, twin.hexes = self.kinds.copy(), self.hexes.copy()
        twin.stones, twin.stone_on, twin.tunnels = self.stones.copy(), self.stone_on.copy(), self.tunnels.copy()
        twin.open_edges, twin.seams = self.open_edges.copy(), self.seams.copy()
        twin._ways = {gait: ways.copy() for gait, ways in self._ways.items()}
        return twin

    def ways(self, gait: Gait) -> list[Spaces]:
        """For each space, the joined spaces that a gait may enter. It grows as tiles are laid; do not change it."""
        if gait not in self._ways:
            ways = self._ways[gait] = []
            for _, design, turning in self.tiles:
                ways += design.passage(gait).ways[turning].numbered_from(len(ways))
            _join(ways, gait, self.kinds, self.seams)
        return self._ways[gait]

    def spaces_of(self, kind: int) -> list[int]:
        key = "spaces", kind, len(self.tiles)
        if key not in self.memory:
            self.memory[key] = [space for space, each in enumerate(self.kinds) if each == kind]
        spaces: list[int] = self.memory[key]
        return spaces

    def label(self, space: int) -> str:
        return f"{self.hexes[space]} {space_name(space)}"

    def lay(self, position: Hex, design: TileDesign, turning: int) -> int:
        """Returns the number of the new tile's first space."""
        kinds, open_edges, first_at = self.kinds, self.open_edges, self.first_at
        turned = design.turned[turning]
        self.tiles.append((position, design, turning))
        first_at[position] = first = len(kinds)
        kinds += turned.kinds
        self.hexes += (position,) * SPACES_PER_TILE
        seams = []
        for side, beyond in neighbours(position):
            if beyond not in first_at:
                if turned.kinds[side] != NO_SPACE:
                    open_edges[first + side] = beyond
            elif (theirs := first_at[beyond] + OPPOSITE[side]) in open_edges:
                del open_edges[theirs]
                if turned.kinds[side] != NO_SPACE:
                    seams.append((theirs, first + side))
        self.seams += seams
        for gait, ways in self._ways.items():
            ways += design.passage(gait).ways[turning].numbered_from(first)
            _join(ways, gait, kinds, seams)
        if design.stone:
            self.stones[design.stone], self.stone_on[first + CENTRE] = first + CENTRE, design.stone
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
    choices = []
    for way in ways:
        if way != came_from and way != blocked:
            choices.append(way)
    if not choices and came_from != blocked and came_from in ways:
        choices.append(came_from)
    return choices
