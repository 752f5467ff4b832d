"""The few things that a drawing is made of. Our own art is flat and opaque, which every printer gets right."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar, dataclass_transform

from generator.drawing.fonts.runs import TextRun as TextRun
from generator.drawing.picture_source import Encoded, PictureSource, VectorKind

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
PT = 25.4 / 72
_Instance = TypeVar("_Instance")


@dataclass_transform(frozen_default=True)
def immutable(cls: type[_Instance]) -> type[_Instance]:
    """A dataclass that only mypy treats as frozen. A really frozen one takes four times as long to create."""
    return dataclass(slots=True, unsafe_hash=True)(cls)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Contour(NamedTuple):
    """A starting point, then lines (two numbers) and cubic curves (six)."""

    segments: tuple[tuple[float, ...], ...]
    closed: bool = True


Outline = tuple[Contour, ...]


@immutable
class Path:
    """Strokes have round ends unless `dash` is given. With `holes`, a contour inside another cuts it out."""

    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    holes: bool = False


@immutable
class Picture:
    """A user's picture, which fills the unit square."""

    source: PictureSource
    grey: bool = False

    def encoded(self, vector_kind: VectorKind, dpi: float | None = None) -> Encoded:
        return self.source.encoded(vector_kind, self.grey, dpi)


@immutable
class Group:
    """`clip` is in the children's coordinates. `tag` marks the group as a numbered piece in a PDF.

    `opacity`, from 0 to 1, fades the group as a whole: its children do not show through each other.
    """

    children: tuple["Shape", ...]
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    tag: int | None = None
    opacity: float = 1


@dataclass(frozen=True, eq=False)
class Symbol:
    """Art that repeats: a writer stores it once, however often this very object is used.

    Art that `is_bleed` lies wholly outside its piece's cut.
    """

    children: tuple["Shape", ...]
    is_bleed: bool = False


Shape = Path | TextRun | Picture | Group | Symbol


@dataclass(frozen=True)
class Page:
    size: Point
    drawing: Shape
    bookmarks: tuple[str, ...] = ()


def group(shapes: Iterable[Shape], clip: Outline | None = None) -> Group:
    return Group(tuple(shapes), clip=clip)


def placement(x: float, y: float, scale: float = 1, turn: float = 0) -> Matrix:
    """Scale, turn clockwise by `turn` degrees, then move the origin to x, y."""
    if not turn:
        return scale, 0, 0, scale, x, y
    cos, sin = round(math.cos(math.radians(turn)), 12) * scale, round(math.sin(math.radians(turn)), 12) * scale
    return cos, sin, -sin, cos, x, y


def at(shape: Shape, x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
    return Group((shape,), placement(x, y, scale, turn))


def compose(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def transformed(points: Iterable[Point], matrix: Matrix) -> tuple[Point, ...]:
    a, b, c, d, e, f = matrix
    return tuple((a * x + c * y + e, b * x + d * y + f) for x, y in points)
