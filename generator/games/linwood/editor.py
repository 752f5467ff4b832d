"""Editing Linwood's tiles by clicking their spaces."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

from generator.drawing.geometry import bounds
from generator.drawing.shapes import Point
from generator.games.editor import Change, EditedDesign, Editor, Spot, Tool
from generator.games.linwood.art.routes import CORNERS, TILE_WIDTH, plan, space_position
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.tiles import SPACES, WATER, Tile
from generator.problems import fault

SPACE_NAMES = {
    "n": "north",
    "ne": "north-east",
    "se": "south-east",
    "s": "south",
    "sw": "south-west",
    "nw": "north-west",
    "c": "centre",
}
SPOT_RADIUS = 8.5
_TERRAIN, _STONE = "terrain:", "stone:"
Link = frozenset[str]


class TileEditor(Editor):
    component = section = "tiles"

    def __init__(self, definition: LinwoodDefinition) -> None:
        self.definition, self.scale = definition, definition.tile_size / TILE_WIDTH

    def designs(self) -> list[EditedDesign]:
        return [
            EditedDesign(
                name,
                ("tiles", name),
                [self._spot(tile, space) for space in SPACES],
                [(self._point(tile, start), self._point(tile, end)) for start, end in tile.links],
                tile.count,
            )
            for name, tile in self.definition.tiles.items()
        ]

    def _point(self, tile: Tile, space: str) -> Point:
        """On the first copy, whose trails wind; or where the space would be, if there is none yet."""
        x, y = plan(tile, 1).spots.get(space) or space_position(space)
        corners = bounds(CORNERS)
        return (x - corners.x) * self.scale, (y - corners.y) * self.scale

    def _spot(self, tile: Tile, space: str) -> Spot:
        joined = [SPACE_NAMES[other] for link in _links(tile) if space in link for other in link - {space}]
        facts = [
            f"joined to {', '.join(sorted(joined))}" if joined else "no path",
            next((terrain for at, terrain in tile.terrain_at.items() if at == space), ""),
            "tunnel" if tile.tunnel == space else "",
            f"{tile.stone} stone" if tile.stone and space == "c" else "",
        ]
        label = f"{SPACE_NAMES[space]}: {'; '.join(filter(None, facts))}"
        return Spot(space, label, *self._point(tile, space), SPOT_RADIUS * self.scale, is_vacant=not joined)

    def tools(self) -> list[Tool]:
        again = "Click it again to remove that."
        return [
            Tool("path", "Path", "Click two spaces to join them, or to separate them if they are joined.", clicks=2),
            *(
                Tool(
                    _TERRAIN + name, kind.name, f"Click a space to make it {kind.name}. {again}", kind.colour, kind.icon
                )
                for name, kind in self.definition.terrains.items()
            ),
            Tool("tunnel", "Tunnel", f"Click a space to put the tile's tunnel there. {again}", "#4a4038", "star"),
            *(
                Tool(
                    _STONE + name,
                    stone.name,
                    f"Click the centre to put the {stone.name} there. {again}",
                    stone.colour,
                    stone.icon,
                )
                for name, stone in self.definition.stones_in_play.items()
            ),
        ]

    def use(self, tool: str, design: str, spots: Sequence[str]) -> list[Change]:
        tile, space = self.definition.tiles[design], spots[0]
        if tool == "path":
            values = _with_link_toggled(tile, frozenset(spots))
        elif space not in tile.spaces:
            raise fault("there is no space there yet", hint="draw a path to it first")
        elif tool == "tunnel":
            values = _cleared(tile, [space]) | {("tunnel",): None if tile.tunnel == space else space}
        elif tool.startswith(_STONE):
            if space != "c":
                raise fault("a stone lies on its tile's centre (L2)", hint="click the centre")
            stone = tool.removeprefix(_STONE)
            values = _cleared(tile, [space]) | {("stone",): None if tile.stone == stone else stone}
        else:
            values = _painted(tile, space, tool.removeprefix(_TERRAIN))
        return [Change(("tiles", design, *path), value, _equality(path[0], value)) for path, value in values.items()]

    def new_design(self, like: str | None) -> dict[str, object]:
        """A deck has one starting tile and one tile for each stone, so a copy is neither."""
        if like is None:
            return {"paths": ["n-c-s"]}
        tile = self.definition.tiles[like]
        entry = {
            "paths": ["-".join(chain) for chain in tile.paths],
            "water": list(tile.water),
            "terrain": dict(tile.terrain),
            "tunnel": tile.tunnel,
            "image": tile.image,
        }
        return {key: value for key, value in entry.items() if value}


Values = dict[tuple[str, ...], object]


def _equality(key: str, value: Any) -> Callable[[Any], bool] | None:
    """Paths and water mean the same in any order."""
    if key == "paths":
        links = {frozenset(pair) for chain in value for pair in pairwise(chain.split("-"))}
        return lambda chains: links == {frozenset(pair) for chain in chains for pair in pairwise(chain)}
    return (lambda spaces: set(spaces) == set(value)) if key == "water" else None


def _links(tile: Tile) -> set[Link]:
    return {frozenset(link) for link in tile.links}


def _with_link_toggled(tile: Tile, link: Link) -> Values:
    """The other chains stay as they were written."""
    if len(link) < 2:
        raise fault("a path joins two spaces", hint="click one space, and then another")
    chains: list[list[str]] = [list(chain) for chain in tile.paths if chain[1:]]
    chains = _without(chains, link) if link in _links(tile) else _with(chains, link)
    lost = [space for space in tile.spaces if not any(space in chain for chain in chains)]
    return {("paths",): ["-".join(chain) for chain in chains]} | _cleared(tile, lost)


def _with(chains: list[list[str]], link: Link) -> list[list[str]]:
    for chain in reversed(chains):
        if chain[-1] in link:
            chain.extend(link - {chain[-1]})
            return chains
    return [*chains, [space for space in SPACES if space in link]]


def _without(chains: list[list[str]], link: Link) -> list[list[str]]:
    parts: list[list[str]] = []
    for chain in chains:
        parts.append([])
        for space in chain:
            if parts[-1] and {parts[-1][-1], space} == link:
                parts.append([])
            parts[-1].append(space)
    return [part for part in parts if part[1:]]


def _cleared(tile: Tile, spaces: Iterable[str]) -> Values:
    """A space holds at most one thing, so whatever is on these must go."""
    spaces = list(spaces)
    values: Values = {("terrain", space): None for space in spaces if space in tile.terrain}
    if any(space in tile.water for space in spaces):
        values["water",] = [space for space in tile.water if space not in spaces]
    if tile.tunnel in spaces:
        values["tunnel",] = None
    if tile.stone and "c" in spaces:
        values["stone",] = None
    return values


def _painted(tile: Tile, space: str, terrain: str) -> Values:
    values = _cleared(tile, [space])
    if (space, terrain) in tile.terrain_at.items():
        return values
    return values | ({("water",): [*tile.water, space]} if terrain == WATER else {("terrain", space): terrain})
