"""The tiles on the table, as a graph (L2). A space is a number: eight times its tile's, plus its index in `SPACES`."""

from typing import NamedTuple

from generator.games.linwood.definition import SPACES, STONES, Tile

# What a space bears. The stones' bits also make up a player's holding.
FOREST, RIVER, WIND, FIRE = STONE_BITS = (1, 2, 4, 8)
ALL_STONES, WATER, TUNNEL, EXISTS = 15, 16, 32, 64
OPEN = 128  # An edge space with no tile beyond it.
STONE_NAMES = dict(zip(STONE_BITS, STONES, strict=True))
CENTRE = 6
NOWHERE = -1
BEYOND = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
OPPOSITE = (3, 4, 5, 0, 1, 2)


class TurnedTile(NamedTuple):
    """A design at one turning, by space."""

    marks: tuple[int, ...]
    joined: tuple[tuple[int, ...], ...]
    dry: tuple[tuple[int, ...], ...]


class TileKind:
    def __init__(self, name: str, tile: Tile) -> None:
        self.name, self.count = str(name), tile.count
        self.faces = tuple(_face(tile, turning) for turning in range(6))
        # By whether the pawn may enter water, then by the edge that it leaves (L11).
        self.turnings = tuple(
            tuple(
                tuple(turning for turning, face in enumerate(self.faces) if face.marks[entry] & closed == EXISTS)
                for entry in OPPOSITE
            )
            for closed in (EXISTS | WATER, EXISTS)
        )


def _face(tile: Tile, turning: int) -> TurnedTile:
    index = {name: CENTRE if name == "c" else (at + turning) % 6 for at, name in enumerate(SPACES)}
    marks = [0] * 8
    joined: list[list[int]] = [[] for _ in marks]
    for name in tile.spaces:
        marks[index[name]] = EXISTS | WATER * (name in tile.water) | TUNNEL * (name == tile.tunnel)
    if tile.stone:
        marks[CENTRE] |= STONE_BITS[STONES.index(tile.stone)]
    for a, b in tile.links:
        joined[index[a]].append(index[b])
        joined[index[b]].append(index[a])
    dry = tuple(tuple(way for way in sorted(ways) if not marks[way] & WATER) for ways in joined)
    return TurnedTile(tuple(marks), tuple(tuple(sorted(ways)) for ways in joined), dry)


class Laid(NamedTuple):
    place: tuple[int, int]
    design: TileKind
    turning: int


class Forest:
    def __init__(self) -> None:
        self.tiles: list[Laid] = []
        self.tile_at: dict[tuple[int, int], int] = {}
        self.marks: list[int] = []
        # Each space's neighbours: all of them, and those that are not water. The inner lists are never changed.
        self.joined: list[list[int]] = []
        self.dry: list[list[int]] = []
        self.stones: dict[int, int] = {}
        self.tunnels: list[int] = []
        self.routes: dict[tuple[int, bool, int], list[int]] = {}  # Kept by `routes.distances`.

    def copy(self) -> "Forest":
        twin = Forest.__new__(Forest)
        twin.__dict__ = {name: part.copy() for name, part in vars(self).items()} | {"routes": {}}
        return twin

    def beyond(self, edge: int) -> tuple[int, int]:
        """The place across from an edge space."""
        (q, r), (dq, dr) = self.tiles[edge >> 3].place, BEYOND[edge & 7]
        return q + dq, r + dr

    def label(self, space: int) -> str:
        q, r = self.tiles[space >> 3].place
        return f"{q} {r} {SPACES[space & 7]}"

    def lay(self, place: tuple[int, int], design: TileKind, turning: int) -> int:
        """Returns the number of the new tile's first space."""
        face, marks, joined, dry = design.faces[turning], self.marks, self.joined, self.dry
        first = len(marks)
        self.tile_at[place] = len(self.tiles)
        self.tiles.append(Laid(place, design, turning))
        marks += face.marks
        joined += [[first + way for way in ways] for ways in face.joined]
        dry += [[first + way for way in ways] for ways in face.dry]
        for edge, (dq, dr) in enumerate(BEYOND):
            ours, neighbour = first + edge, self.tile_at.get((place[0] + dq, place[1] + dr))
            if neighbour is None:
                marks[ours] |= OPEN if marks[ours] else 0
                continue
            theirs = neighbour * 8 + OPPOSITE[edge]
            marks[theirs] &= ~OPEN
            if marks[ours] and marks[theirs]:
                for here, there in ((ours, theirs), (theirs, ours)):
                    joined[here] = [*joined[here], there]
                    if not marks[there] & WATER:
                        dry[here] = [*dry[here], there]
        if stone := face.marks[CENTRE] & ALL_STONES:
            self.stones[stone] = first + CENTRE
        self.tunnels += [first + space for space in range(7) if face.marks[space] & TUNNEL]
        return first
