"""Where things stand: the board in the middle, piles to its left, the rest to its right, and hands at both sides."""

import math
from collections.abc import Iterator, Sequence

from generator.drawing.shapes import Point
from generator.exports.tts.things import UNIT, Thing, Unplaced, moved, thing

# In the table's units, from its middle.
_HALF_WIDTH, _HALF_DEPTH, _HANDS = 28.0, 16.0, 20.0
_LEAST_MIDDLE = 10.0
_GAP = 0.4
_LAYER = 1.5
_SEATS = ("Orange", "Purple", "Yellow", "Teal", "Pink", "Brown", "Red", "Blue", "Green", "White")


def laid_out(items: Sequence[Unplaced]) -> list[Thing]:
    """The largest thing that wants the middle has it. Any others are the first to its right."""
    mats = sorted((item for item in items if item.zone == "middle"), key=lambda item: -math.prod(item.size))
    edge = max([_LEAST_MIDDLE, *(mat.size[0] / UNIT / 2 + _GAP for mat in mats[:1])])
    left, right = ([item for item in items if item.zone == zone] for zone in ("left", "right"))
    return [*(mat.thing for mat in mats[:1]), *_columns(left, edge, -1), *_columns([*mats[1:], *right], edge, 1)]


def _columns(items: Sequence[Unplaced], edge: float, side: int) -> Iterator[Thing]:
    """Outwards from `edge`. What the table has no room for is dropped on top, but a locked thing can hang past it."""
    out, down, widest, layer = edge, 0.0, 0.0, 0
    for item in items:
        width, depth = _room(item)
        if down and down + depth > 2 * _HALF_DEPTH:
            out, down, widest = out + widest, 0.0, 0.0
        if out + width > _HALF_WIDTH and not item.thing.get("Locked"):
            out, down, widest, layer = min(edge, _HALF_WIDTH - 2 * width), 0.0, 0.0, layer + 1
        x, z = side * (out + width / 2), _HALF_DEPTH - down - depth / 2
        yield moved(
            item.thing, posX=round(x, 3), posZ=round(z, 3), posY=item.thing["Transform"]["posY"] + layer * _LAYER
        )
        down, widest = down + depth, max(widest, width)


def _room(item: Unplaced) -> Point:
    return item.size[0] / UNIT + _GAP, item.size[1] / UNIT + _GAP


def hands(players: int) -> Iterator[Thing]:
    seats = _SEATS[:players]
    on_a_side = math.ceil(len(seats) / 2)
    pitch = min(18.0, 2 * _HALF_WIDTH / on_a_side)
    for seat, colour in enumerate(seats):
        place, is_far = divmod(seat, 2)
        zone = thing("HandTrigger", "", FogColor=colour, Locked=True)
        spot = {"posX": pitch * (place - (on_a_side - 1) / 2), "posY": 4.0, "posZ": _HANDS if is_far else -_HANDS}
        yield moved(zone, **spot, rotY=180 if is_far else 0, scaleX=pitch - 4, scaleY=6, scaleZ=4)
