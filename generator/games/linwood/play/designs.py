"""A tile design at each of its turnings, in the numbers that play uses."""

from collections.abc import Mapping
from dataclasses import dataclass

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


@dataclass(frozen=True, slots=True)
class TurnedTile:
    """A design at one turning: each side's kind of space, the sides that it is joined to, and which sides have an
    edge space and the tunnel."""

    kinds: tuple[int, ...]
    joined: Ways
    edges: tuple[int, ...]
    tunnel: int | None


@dataclass(frozen=True, slots=True)
class Passage:
    """A design as one gait finds it: its `ways` by turning, and the `turnings` that can be stepped onto (L11) by the
    side of the edge that the pawn leaves."""

    ways: tuple[Ways, ...]
    turnings: tuple[tuple[int, ...], ...]


class TileDesign:
    def __init__(self, name: str, tile: Tile, terrain_kinds: Mapping[str, int], stone: int) -> None:
        """`stone` is 0 for a tile without one."""
        self.name, self.count, self.stone = str(name), tile.count, stone
        kinds = {space: _kind(tile, space, terrain_kinds) for space in tile.spaces}
        self.turned = tuple(_turned(tile, kinds, turning) for turning in TURNINGS)
        self.passages = _Passages(self.turned)


class _Passages(dict[Gait, Passage]):
    """Each is worked out when first looked up, as eight stones could make hundreds of gaits."""

    def __init__(self, turned: tuple[TurnedTile, ...] = ()) -> None:
        self.turned = turned

    def __missing__(self, gait: Gait) -> Passage:
        open_sides = [
            {side for side, kind in enumerate(tile.kinds) if gait.costs[kind] != CLOSED} for tile in self.turned
        ]
        ways = tuple(
            tuple(tuple(side for side in sides if side in open_sides[turning]) for sides in self.turned[turning].joined)
            for turning in TURNINGS
        )
        turnings = tuple(
            tuple(turning for turning in TURNINGS if OPPOSITE[leaving] in open_sides[turning]) for leaving in EDGE_SIDES
        )
        self[gait] = Passage(ways, turnings)
        return self[gait]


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
        edges=tuple(edge for edge in EDGE_SIDES if kind_by_side[edge] != NO_SPACE),
        tunnel=side[tile.tunnel] if tile.tunnel else None,
    )
