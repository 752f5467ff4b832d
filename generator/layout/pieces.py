"""What a game hands over to be printed."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from generator.drawing.discs import Disc
from generator.drawing.geometry import bounds, polygon
from generator.drawing.shapes import Group, Point, Shape

# Art runs at least this far past a card's or tile's cut, so that one drawing serves any bleed.
ART_OVERRUN = 30.0


class Kind(Enum):
    """What a piece is, which settles how it is laid out, cut and exported."""

    CARD = "card"
    TILE = "tile"
    BOARD = "board"
    PAWN = "pawn"
    TOKEN = "token"
    DIE = "die"

    @property
    def shares_cuts(self) -> bool:
        return self in (Kind.CARD, Kind.TILE)


@dataclass(frozen=True, eq=False)
class Design:
    """One design and its copies. `outline` is the cut, and touches x = 0 and y = 0.

    `front` draws a copy, counted from 1. `folds` are lines to score, and `keep_clear` is what a board's join marks
    must not cover. The rest is for a virtual table: the `colour` of a pawn or die, a die's `faces`, and whether a tile
    is `set_apart` from its shuffled pile.

    The fingerprints are of all that defines each face, from `DrawingContext.fingerprint`. A face without one is
    printed by every reprint.
    """

    id: str
    count: int
    outline: tuple[Point, ...]
    front: Callable[[int], Shape]
    back: Shape | None = None
    folds: tuple[tuple[Point, Point], ...] = ()
    keep_clear: tuple[Disc, ...] = ()
    colour: str = "#ffffff"
    faces: int = 0
    set_apart: bool = False
    front_fingerprint: str = ""
    back_fingerprint: str = ""

    @property
    def size(self) -> Point:
        return bounds(self.outline)[2:]

    def cut_out(self, copy: int = 1) -> Shape:
        """The front as it looks once it is cut."""
        return Group((self.front(copy),), clip=polygon(self.outline))


@dataclass(frozen=True)
class Component:
    """`name` is for commands and files and `title` for people. Unless `shuffled`, each design is a pile of its own."""

    name: str
    title: str
    kind: Kind
    designs: tuple[Design, ...]
    assembly: str = ""
    shuffled: bool = True

    @property
    def count(self) -> int:
        return sum(design.count for design in self.designs)


def always(drawing: Shape) -> Callable[[int], Shape]:
    """The front of a design whose copies are all alike."""
    return lambda copy: drawing
