"""A position as a picture: the printed pieces, laid out as they stand on the table."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from generator.drawing.shapes import Shape

S_contra = TypeVar("S_contra", contravariant=True)


class Sprite(NamedTuple):
    """A piece with its centre at `x`, `y` (mm), turned clockwise. It keeps its `key` from turn to turn."""

    key: str
    piece: Hashable
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    layer: Literal["ground", "top"] = "top"


class SpriteArt(NamedTuple):
    """A drawing around the origin, with its size in mm."""

    drawing: Shape
    width: float
    height: float


class Seat(NamedTuple):
    """A player, with the name and colour of each thing that they hold."""

    name: str
    colour: str
    holds: Sequence[tuple[str, str]] = ()
    note: str = ""


class TableView(ABC, Generic[S_contra]):
    """Lays out the printed pieces as they stand in a game."""

    @abstractmethod
    def piece(self, piece: Any) -> SpriteArt:
        """The art that a sprite names."""

    @abstractmethod
    def sprites(self, state: S_contra) -> list[Sprite]:
        """All that is on the table, from the bottom up."""

    @abstractmethod
    def seats(self, state: S_contra) -> list[Seat]:
        """Each player, and what they hold."""

    def trails(self, before: S_contra, actions: Sequence[int]) -> list[tuple[str, list[tuple[float, float]]]]:
        """The lines along which pieces moved in a turn, each with its colour."""
        return []

    def spot(self, name: str) -> tuple[float, float, float]:
        """The centre and radius of a place that a heat map counts."""
        raise KeyError(name)
