"""What a click does to a tile that matches, and where on the tile one can click."""

import math
from collections.abc import Mapping
from contextlib import suppress

from generator.components.tiles.styles import ground_of, styles_of
from generator.definitions.tiles import CENTRE, Tile, TileFormat, as_one_cell, in_order
from generator.drawing.ports import TileShape
from generator.games.editor import Spot
from generator.layout.cuts import Cut
from generator.problems import NOWHERE, InputError


def ground(tiles: TileFormat) -> str:
    """The kind that an edge has until it is painted; nothing in a game with no kinds."""
    style = ground_of(styles_of(tiles.kinds))
    return (style.name if style else "") or next(map(str, tiles.kinds), "")


def fitted(tiles: TileFormat, row: Mapping[str, object]) -> Tile:
    """As much of a row's tile as the deck's shape and kinds allow, so that a faulty one can be painted right."""
    with suppress(InputError):
        return tiles.read(row, NOWHERE)
    edges, filler = [], ground(tiles)
    paths: list[tuple[int, int]] = []
    typed = as_one_cell(row.get("edges") or "")
    for word in typed.split("," if "," in typed else None):
        edges.append(filler)
        with suppress(InputError):
            edges[-1] = tiles.kind_named(word.strip(), NOWHERE)
    for path in as_one_cell(row.get("paths") or "").replace(",", " ").split():
        with suppress(InputError):
            paths += tiles.read_paths(path, NOWHERE)
    edges += [filler if edges else ""] * tiles.sides
    return Tile(tuple(edges[: tiles.sides]), in_order(paths), tiles.ports)


def painted(tiles: TileFormat, tile: Tile, edge: int, kind: str) -> Tile:
    """A road that is painted over takes its paths with it."""
    edges, paths = [each or ground(tiles) for each in tile.edges], tile.paths
    if _is_line(tiles, edges[edge]) and not _is_line(tiles, kind):
        paths = tuple(path for path in paths if all(port == CENTRE or tile.edge_of(port) != edge for port in path))
    edges[edge] = kind
    return Tile(tuple(edges), paths, tile.ports)


def joined(tiles: TileFormat, tile: Tile, first: int, last: int) -> Tile:
    """Or parted, if they were joined. A path that ends on bare ground makes that edge a road, so that it can be met."""
    (path,) = in_order([(first, last)])
    if path in tile.paths:
        return tile._replace(paths=tuple(each for each in tile.paths if each != path))
    ends = [tile.edge_of(port) for port in path if port != CENTRE]
    lines = [kind for kind in (*(tile.edges[end] for end in ends), *map(str, tiles.kinds)) if _is_line(tiles, kind)]
    for end in ends if lines and tile.ports == 1 else ():
        if tile.edges[end] == ground(tiles):
            tile = painted(tiles, tile, end, lines[0])
    return tile._replace(paths=in_order([*tile.paths, path]))


def _is_line(tiles: TileFormat, kind: str) -> bool:
    return kind in tiles.kinds and tiles.kinds[kind].path


def spots(tiles: TileFormat, cut: Cut) -> dict[str, list[Spot]]:
    """Edges count from 0, and ports from 1."""
    turn = 180 / tiles.sides if tiles.sides == 3 or cut.is_point_up else 0
    shape = TileShape(tiles.sides, cut.radius, turn, tiles.ports)

    def spot(number: int, label: str, point: tuple[float, float], radius: float) -> Spot:
        return Spot(str(number), label, cut.centre[0] + point[0], cut.centre[1] + point[1], radius, is_vacant=True)

    reach = cut.radius * 0.96 / (1 + 1 / math.sin(math.pi / tiles.sides))  # The largest that do not overlap.
    small = min(reach, shape.side / (tiles.ports + 1) / 2, cut.radius / 4)
    edges = [
        spot(edge, f"Edge {edge + 1}", shape.toward(edge, cut.radius - 0.8 * reach), 0.85 * reach)
        for edge in range(tiles.sides)
    ]
    ports = [
        spot(port, f"Port {port}", shape.port(port, -small / 3), small)
        for port in range(1, tiles.sides * tiles.ports + 1)
    ]
    return {"edges": edges, "ports": [*ports, spot(CENTRE, "The centre", (0, 0), small)]}
