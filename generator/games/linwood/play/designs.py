"""A tile design at each of its turnings, in the numbers that play uses."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from generator.games.linwood.play.spaces import (
    CENTRE,
    CLEARING,
    CLOSED,
    EDGE_SIDES,
    NO_SPACE,
    OPPOSITE,
    SPACES_PER_TILE,
    START_CENTRE,
    START_EDGE,
    STONE,
    TUNNEL,
    Gait,
)
from generator.games.linwood.tiles import SPACES, SpaceName, Tile

Ways = tuple[tuple[int, ...], ...]  # For each side of a tile, the sides that a walker may go on to.
TURNINGS = range(6)
_SPACES_WORTH_KEEPING = 100 * SPACES_PER_TILE


@dataclass(frozen=True, slots=True)
class TurnedTile:
    """A design at one turning: each side's kind of space, the sides that it is joined to, and the tunnel's side."""

    kinds: tuple[int, ...]
    joined: Ways
    tunnel: int | None


class TileWays:
    """The ways within a turned tile, by side."""

    def __init__(self, by_side: Ways) -> None:
        self.by_side = by_side
        self._by_first: dict[int, Ways] = {}

    def numbered_from(self, first: int) -> Ways:
        """The same by space, for a tile whose first space has this number. Keeping them saves a tenth of a game."""
        if first in self._by_first:
            return self._by_first[first]
        ways = tuple(tuple(first + side for side in sides) for sides in self.by_side)
        if first < _SPACES_WORTH_KEEPING:
            self._by_first[first] = ways
        return ways


_shared_ways = lru_cache(maxsize=1024)(TileWays)  # Tiles that are alike for a walker share one.


@dataclass(frozen=True, slots=True)
class Passage:
    """A design as one gait finds it: its `ways` by turning, and the `turnings` that can be stepped onto (L11) by the
    side of the edge that the pawn leaves."""

    ways: tuple[TileWays, ...]
    turnings: tuple[tuple[int, ...], ...]


class TileDesign:
    def __init__(self, name: str, tile: Tile, terrain_kinds: Mapping[str, int], stone: int) -> None:
        """`stone` is 0 for a tile without one."""
        self.name, self.count, self.stone = str(name), tile.count, stone
        kinds = {space: _kind(tile, space, terrain_kinds) for space in tile.spaces}
        self.turned = tuple(_turned(tile, kinds, turning) for turning in TURNINGS)
        self._passages: dict[Gait, Passage] = {}

    def passage(self, gait: Gait) -> Passage:
        """Each is worked out when first needed, as eight stones could make hundreds of gaits."""
        if gait not in self._passages:
            self._passages[gait] = _passage(self.turned, gait)
        return self._passages[gait]


def _passage(turned: tuple[TurnedTile, ...], gait: Gait) -> Passage:
    ways = []
    turnings: list[list[int]] = [[] for _ in EDGE_SIDES]
    for turning, tile in enumerate(turned):
        is_open = [gait.costs[kind] != CLOSED for kind in tile.kinds]
        ways.append(_shared_ways(tuple(tuple(side for side in sides if is_open[side]) for sides in tile.joined)))
        for entry in EDGE_SIDES:
            if is_open[entry]:
                turnings[OPPOSITE[entry]].append(turning)
    return Passage(tuple(ways), tuple(map(tuple, turnings)))


def _kind(tile: Tile, space: SpaceName, terrain_kinds: Mapping[str, int]) -> int:
    if tile.start:
        return START_CENTRE if space == "c" else START_EDGE
    if tile.stone and space == "c":
        return STONE
    if space == tile.tunnel:
        return TUNNEL
    return terrain_kinds[tile.terrain_at[space]] if space in tile.terrain_at else CLEARING


def _turned(tile: Tile, kinds: Mapping[SpaceName, int], turning: int) -> TurnedTile:
    side = {name: CENTRE if name == "c" else (at + turning) % len(EDGE_SIDES) for at, name in enumerate(SPACES)}
    kind_by_side = [NO_SPACE] * SPACES_PER_TILE
    for name, kind in kinds.items():
        kind_by_side[side[name]] = kind
    joined: list[list[int]] = [[] for _ in SPACES]
    for a, b in tile.links:
        joined[side[a]].append(side[b])
        joined[side[b]].append(side[a])
    return TurnedTile(
        kinds=tuple(kind_by_side),
        joined=tuple(tuple(sorted(sides)) for sides in joined),
        tunnel=side[tile.tunnel] if tile.tunnel else None,
    )
