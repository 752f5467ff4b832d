"""Editing a game's own pieces by clicking on them. An editor says what to change; the workshop writes it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from generator.drawing.shapes import Point

KeyPath = tuple[str, ...]


class Change(NamedTuple):
    """A value of the definition, as it would be written. None leaves the key without a value.

    `equals` says whether a checked value means the same, where it could be written in several ways. For a
    list, `at` is the index at which an item was added or removed, which tells equal items apart.
    """

    path: KeyPath
    value: object
    equals: Callable[[Any], bool] | None = None
    at: int | None = None


class Spot(NamedTuple):
    """A round place to click, in mm. One that `is_vacant` shows where something could be added."""

    id: str
    label: str
    x: float
    y: float
    radius: float
    is_vacant: bool = False


class Tool(NamedTuple):
    """It acts after this many `clicks`. One that `renumbers` can change which spot an id stands for.

    One that `restores` a list of the definition puts back what that last held. It is only used if that is not known.
    """

    id: str
    label: str
    hint: str
    colour: str = ""
    icon: str = ""
    clicks: int = 1
    renumbers: bool = False
    restores: KeyPath = ()


class EditedDesign(NamedTuple):
    """`written_at` is its place in the definition. `copies` is None if there is always just one.

    `lines` join the spots that a path joins.
    """

    id: str
    written_at: KeyPath
    spots: Sequence[Spot]
    lines: Sequence[tuple[Point, Point]] = ()
    copies: int | None = None


class Editor(ABC):
    """For one component. A request that makes no sense raises `InputError`, whose message the user sees."""

    component: str
    section: str  # Of the definition. It has no form, as the editor replaces that.

    @abstractmethod
    def designs(self) -> list[EditedDesign]:
        """Also those that are dropped, with no copies."""

    @abstractmethod
    def tools(self) -> list[Tool]:
        """The first is selected at the start."""

    @abstractmethod
    def use(self, tool: str, design: str, spots: Sequence[str]) -> list[Change]:
        """What clicking these spots with a tool changes."""

    def new_design(self, like: str | None) -> dict[str, object] | None:
        """The entry of a blank design, or of a copy. None if designs cannot be added."""
        return None
