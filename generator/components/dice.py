"""Dice as nets, with glue tabs and fold lines."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from generator.components.context import DrawingContext
from generator.drawing.colours import darker
from generator.drawing.geometry import (
    bearing,
    between,
    bounds,
    circle,
    lines,
    polar,
    polygon,
    rectangle,
    regular,
    sides,
)
from generator.drawing.shapes import PT, Box, Path, Point, Shape, Symbol, at, group, placement, transformed
from generator.drawing.text import label, plain
from generator.layout.pieces import Component, Design, Kind, always

Line = tuple[Point, Point]
_ASSEMBLY = "Cut round the outline, score the dashed lines, fold, and glue the tabs inside."
_PIPS = {1: [(0, 0)], 2: [(-1, 1), (1, -1)], 4: [(-1, -1), (-1, 1), (1, -1), (1, 1)]}
_PIPS |= {3: _PIPS[1] + _PIPS[2], 5: _PIPS[1] + _PIPS[4], 6: [*_PIPS[4], (-1, 0), (1, 0)]}
# Where each number lies on the cross, so that opposite faces add up to seven.
_CUBE_FACES = {1: (0, 1), 2: (1, 1), 6: (2, 1), 5: (3, 1), 3: (1, 0), 4: (1, 2)}
_CUBE_RIM = [
    (0, 1),
    (1, 1),
    (1, 0),
    (2, 0),
    (2, 1),
    (3, 1),
    (4, 1),
    (4, 2),
    (3, 2),
    (2, 2),
    (2, 3),
    (1, 3),
    (1, 2),
    (0, 2),
]
_CUBE_TABS = (0, 4, 5, 6, 7, 8, 12)


class DieLook(Protocol):
    @property
    def count(self) -> int: ...
    @property
    def colour(self) -> str: ...
    @property
    def size(self) -> float: ...


def dice_component(context: DrawingContext, dice: Mapping[str, DieLook], faces: int) -> Component:
    """Dice of four or six `faces`."""
    net = _cube if faces == 6 else _tetrahedron
    designs = tuple(net(context, name, die) for name, die in dice.items() if die.count)
    reading = " Read the number that stands upright at the top." if faces == 4 else ""
    return Component("dice", "Dice", Kind.DIE, designs, _ASSEMBLY + reading)


def cube_face(square: Box, number: int, ink: str) -> Shape:
    (x, y), side = square.centre, square.width
    radius = side * (0.14 if number == 1 else 0.088)
    return Path(
        tuple(part for dx, dy in _PIPS[number] for part in circle((x + dx * side / 4, y + dy * side / 4), radius)), ink
    )


def _cube(context: DrawingContext, name: str, die: DieLook) -> Design:
    side, ink = die.size, context.on(die.colour)
    squares = {number: Box(x * side, y * side, side, side) for number, (x, y) in _CUBE_FACES.items()}
    art: list[Shape] = []
    for number, square in squares.items():
        art += [
            Path(rectangle(square.inset(side * 0.06), side * 0.14), stroke=context.colours["trim"]),
            cube_face(square, number, ink),
        ]
    rim = [(x * side, y * side) for x, y in _CUBE_RIM]
    creases = [*sides(squares[2].corners), sides(squares[5].corners)[3]]
    return _net(context, name, die, 6, rim, _CUBE_TABS, creases, art)


def _tetrahedron(context: DrawingContext, name: str, die: DieLook) -> Design:
    """Each corner of the solid has one number, written upright on the three faces that meet there."""
    tips = regular(3, 2 * die.size / math.sqrt(3))
    middles = [between(a, b) for a, b in sides(tips)]
    numbers = dict.fromkeys(tips, 4) | {middle: index + 1 for index, middle in enumerate(middles)}
    style = context.heading(max(7, die.size * 0.235 / PT), colour=context.on(die.colour))
    art: list[Shape] = []
    for face in [middles, *([tips[index], middles[index], middles[index - 1]] for index in range(3))]:
        centre = between(face[0], between(face[1], face[2]), 2 / 3)
        art.append(Path(polygon(between(centre, corner, 0.86) for corner in face), stroke=context.colours["trim"]))
        for corner in face:
            digit = group(label(str(numbers[corner]), 0, 0, style))
            art.append(at(digit, *between(centre, corner, 0.36), turn=bearing(centre, corner)))
    rim = [point for pair in zip(tips, middles, strict=True) for point in pair]
    return _net(context, name, die, 4, rim, (0, 2, 4), sides(middles), art)


def _net(
    context: DrawingContext,
    name: str,
    die: DieLook,
    faces: int,
    rim: Sequence[Point],
    tabbed: Collection[int],
    creases: list[Line],
    art: list[Shape],
) -> Design:
    """`rim` runs clockwise round the faces, and a tab grows from each side whose index is `tabbed`."""
    depth = min(6.0, die.size * 0.28)
    outline: list[Point] = []
    tabs: list[Shape] = []
    folds = list(creases)
    for index, (a, b) in enumerate(sides(rim)):
        outline.append(a)
        if index in tabbed:
            along, taper = bearing(a, b), 45 if faces == 6 else 32
            reach = depth / math.sin(math.radians(taper))
            tip = [polar(reach, along - taper, a), polar(reach, along + 180 + taper, b)]
            outline += tip
            folds.append((a, b))
            word = group(label("glue", 0, 0, plain(7, context.colours["note"], align="centre")))
            upright = along % 180 - 90
            tabs += [
                Path(polygon([a, *tip, b]), context.colours["tab"]),
                at(word, *polar(depth / 2, along - 90, between(a, b)), turn=upright),
            ]
    crease = darker(context.colours["tab"], 0.45)
    drawing = group(
        [*tabs, Path(polygon(rim), die.colour), *art, Path(lines(folds), stroke=crease, width=0.2, dash=(1.5, 1))]
    )
    left, top = bounds(outline)[:2]
    shift = placement(-left, -top)
    scored = tuple((a, b) for a, b in (transformed(fold, shift) for fold in folds))
    front = always(Symbol((at(drawing, -left, -top),)))
    return Design(
        name,
        die.count,
        transformed(outline, shift),
        front,
        folds=scored,
        colour=die.colour,
        faces=faces,
        front_fingerprint=context.fingerprint(faces, die.size, die.colour),
    )
