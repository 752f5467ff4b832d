"""Where a tile's paths run, and which of them are joined."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from generator.definitions.tiles import CENTRE, Tile
from generator.drawing.geometry import between
from generator.drawing.ports import Curve, TileShape
from generator.drawing.shapes import Point

# How far from the centre toward its port a path ends that must not seem to reach either.
_SHORT = 0.62


class Link(NamedTuple):
    """One stretch of path. It leaves the tile by its `ports`, and may have a `stop` inside it, or run into a lake."""

    kind: str
    curve: Curve
    ports: tuple[int, ...]
    stop: Point | None = None
    is_mouth: bool = False


Network = tuple[Link, ...]


def networks(shape: TileShape, tile: Tile, path_kinds: Collection[str]) -> list[Network]:
    """Links of one kind that share a port or a stop are one network. Others pass over and under each other.

    A path between edges that are not of a path's kind has the kind "".
    """
    kinds = ["", *(kind if kind in path_kinds else "" for kind in tile.edges for _ in range(tile.ports))]
    stated = [link for a, b in tile.paths for link in _links(shape, a, b, kinds[a], kinds[b])]
    found: list[tuple[set[object], Network]] = []
    for link in stated + _implied(shape, tile, kinds):
        ends: set[object] = {(link.kind, end) for end in (*link.ports, link.stop) if end}
        links: Network = (link,)
        for other in [each for each in found if not ends.isdisjoint(each[0])]:
            found.remove(other)
            ends, links = ends | other[0], other[1] + links
        found.append((ends, links))
    return [links for _, links in found]


def _implied(shape: TileShape, tile: Tile, kinds: list[str]) -> list[Link]:
    """Every port of a path's edge has its line. Those that `paths` leaves out are joined to others of their kind."""
    used = {port for path in tile.paths for port in path}
    loose: dict[str, list[int]] = {}
    for port, kind in enumerate(kinds):
        if kind and port not in used:
            loose.setdefault(kind, []).append(port)
    links: list[Link] = []
    is_centre_free = not tile.paths
    for kind, ports in sorted(loose.items(), key=lambda each: (-len(each[1]), each[0])):
        edges = {tile.edge_of(port) for port in ports}
        if len(edges) == 2 and len(ports) == 2 * tile.ports:
            pairs = list(zip(ports[: tile.ports], reversed(ports), strict=False))
        elif is_centre_free or len(edges) > 1:
            pairs = [(CENTRE, port) for port in ports]
        else:
            links += [_dead_end(shape, port, kind) for port in ports]
            continue
        links += [link for a, b in pairs for link in _links(shape, a, b, kind, kind)]
        is_centre_free = False
    return links


@lru_cache(maxsize=4096)
def _links(shape: TileShape, first: int, last: int, first_kind: str, last_kind: str) -> tuple[Link, ...]:
    if first == CENTRE:
        return (Link(last_kind, shape.way_in(last), (last,), (0, 0)),)
    way = shape.way_between(first, last)
    if first_kind == last_kind:
        return (Link(first_kind, way, (first, last)),)
    # It changes its kind halfway; or it ends inside an area, whose edge must stay as other tiles have it.
    share = 0.5 if first_kind and last_kind else 0.74 if first_kind else 0.26
    before, after = way.split(share)
    halves = Link(first_kind, before, (first,), way.at(share)), Link(last_kind, after, (last,), way.at(share))
    return tuple(half for half in halves if half.kind)


@lru_cache(maxsize=256)
def _dead_end(shape: TileShape, port: int, kind: str) -> Link:
    stop = between(shape.port(port, -shape.radius), shape.port(port), _SHORT)
    return Link(kind, shape.way_in(port, stop), (port,), stop)
