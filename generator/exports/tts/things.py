"""The objects of a save. The table's unit is an inch; x runs to the right, y up, and z away from the first seat."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from generator.drawing.colours import WHITE, channels
from generator.drawing.shapes import Point

Thing = dict[str, Any]
T = TypeVar("T")

UNIT = 25.4
# The turns about y at which the first seat sees a picture upright, and one that was drawn a quarter clockwise.
UPRIGHT, SIDEWAYS = 180, 90
_SHUFFLE = 'function onSave() return "dealt" end\nfunction onLoad(state) if state == "" then self.shuffle() end end'


class Unplaced(NamedTuple):
    """A thing that waits for its place on the table, where it covers `size`, in mm."""

    thing: Thing
    size: Point
    zone: Literal["middle", "left", "right"]


def thing(kind: str, name: str, scale: float = 1, height: float | None = None, **more: Any) -> Thing:
    """`height` is the scale of its thickness, if that is not to grow with the rest."""
    scale = round(scale, 4)
    place = {"posX": 0, "posY": 1.5, "posZ": 0, "rotX": 0, "rotY": UPRIGHT, "rotZ": 0}
    size = {"scaleX": scale, "scaleY": height or scale, "scaleZ": scale}
    return {"Name": kind, "Nickname": name, "Transform": place | size, "ColorDiffuse": tint(WHITE), **more}


def moved(original: Thing, **transform: float) -> Thing:
    return original | {"Transform": original["Transform"] | transform}


def tint(colour: str) -> dict[str, float]:
    return {name: round(channel / 255, 3) for name, channel in zip("rgb", channels(colour), strict=True)}


def shuffled(things: Sequence[T]) -> list[T]:
    """In the same order on every export."""
    chance = Random(0).random
    return sorted(things, key=lambda _: chance())


def shuffling(pile: Thing) -> Thing:
    """The pile or bag, which is shuffled again when the save is first loaded."""
    return pile | {"LuaScript": _SHUFFLE, "LuaScriptState": ""}


def numbered(things: Sequence[Thing], serials: Iterator[int] | None = None) -> list[Thing]:
    """Copies, in which each thing and all that it holds have a GUID of their own."""
    serials = serials or count(1)
    copies = [{"GUID": f"{next(serials):06x}", **each} for each in things]
    for each in copies:
        if "ContainedObjects" in each:
            each["ContainedObjects"] = numbered(each["ContainedObjects"], serials)
    return copies
