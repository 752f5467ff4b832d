"""What a game hands over to be printed."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from generator.drawing.discs import Disc
from generator.drawing.shapes import Group, Point, Shape, immutable
from generator.layout.cuts import Cut
from generator.layout.folding.nets import Net

# Art runs at least this far past a flat piece's cut, so that one drawing serves any bleed.
ART_OVERRUN = 30.0
_SMALLEST_CARD = 30.0
_LARGEST_CARD = 180.0


class Kind(Enum):
    """What a piece is for, which settles its paper, its advice and its export. Its cut settles its layout."""

    CARD = "card"
    TILE = "tile"
    BOARD = "board"
    PAWN = "pawn"
    TOKEN = "token"
    DIE = "die"
    BOX = "box"


def usual_kind(cut: Cut) -> Kind:
    """What a piece of this shape and size is most likely for."""
    if not cut.is_flat:
        return Kind.PAWN
    if max(cut.size) > _LARGEST_CARD:
        return Kind.BOARD
    if cut.shape == "circle" or min(cut.size) < _SMALLEST_CARD:
        return Kind.TOKEN
    return Kind.CARD if cut.shape == "rectangle" else Kind.TILE


@dataclass(frozen=True, eq=False)
class Design:
    """One design and its copies.

    `front` draws a copy, counted from 1. `keep_clear` is what the seams and join marks of a piece in panels must
    miss. Pieces of one `category`, such as the rare tiles of a face-down pile, are spread over the sheets.
    The rest is for pictures and a virtual table: the `colour` of a pawn or die, a die's number of `faces`, their
    `values` as written, by rank, and its `net`; a standee's `upright` design before it was folded, or a picture of the
    box that a net makes; and whether one copy is `set_apart` from its shuffled pile.

    The fingerprints are of all that defines each face, from `DrawingContext.fingerprint`. A face without one is
    printed by every reprint.
    """

    id: str
    count: int
    cut: Cut
    front: Callable[[int], Shape]
    back: Shape | None = None
    keep_clear: tuple[Disc, ...] = ()
    colour: str = "#ffffff"
    faces: int = 0
    set_apart: bool = False
    upright: "Design | None" = None
    front_fingerprint: str = ""
    back_fingerprint: str = ""
    category: str = ""
    values: tuple[str, ...] = ()
    net: Net | None = None

    @property
    def outline(self) -> tuple[Point, ...]:
        return self.cut.trimmed

    @property
    def size(self) -> Point:
        return self.cut.size

    def cut_out(self, copy: int = 1) -> Shape:
        """The front as it looks once it is cut."""
        return Group((self.front(copy),), clip=self.cut.path())


@dataclass(frozen=True)
class Component:
    """`name` is for commands and files and `title` for people. Unless `shuffled`, each design is a pile of its own.

    Pieces that are `drawn_blind` must not be told apart from behind, so layout takes care that the printer's drift
    says nothing about them.
    """

    name: str
    title: str
    kind: Kind
    designs: tuple[Design, ...]
    shuffled: bool = True
    drawn_blind: bool = False

    @property
    def count(self) -> int:
        return sum(design.count for design in self.designs)

    @property
    def has_backs(self) -> bool:
        return any(design.back for design in self.designs)


# One piece: its component, its design, and which copy of that it is, from 1.
Copy = tuple[Component, Design, int]


@immutable
class Always:
    """The front of a design whose copies are all alike."""

    drawing: Shape

    def __call__(self, copy: int) -> Shape:
        return self.drawing
