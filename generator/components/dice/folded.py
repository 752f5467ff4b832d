"""A die as it looks once its net is folded."""

import math
from collections.abc import Sequence

from generator.drawing.geometry import bounds, polygon
from generator.drawing.shapes import Group, Matrix, Path, Point, Shape, at, group
from generator.layout.folding.solids import Solid, Vector, solid
from generator.layout.pieces import Design

_TURN, _TILT = math.radians(33), math.radians(24)
_EDGE = "#26211c"


def folded_die(design: Design, size: float) -> Shape:
    """Seen from a corner, around the origin and within `size` each way."""
    body = solid(design.faces)
    # A d4 is read with a corner on top.
    corners = [_seen(*corner) for corner in (_standing(body) if design.faces == 4 else body.corners)]
    outline = bounds(corners)
    scale = size / max(outline[2:])
    net = design.net
    shapes: list[Shape] = []
    for index, face in enumerate(body.faces):
        seen = [corners[corner] for corner in face]
        if _cross(*seen[:3]) > 0:
            art = [Group((design.front(1),), _mapping(net.faces[index], seen))] if net else []
            edge = Path(polygon(seen), stroke=_EDGE, width=0.2 / scale)
            shapes += [Path(polygon(seen), design.colour), group(art, polygon(seen)), edge]
    return at(group(shapes), -outline.centre[0] * scale, -outline.centre[1] * scale, scale)


def _standing(tetrahedron: Solid) -> list[Vector]:
    """Its corners, with the last face on the table. That face runs clockwise as seen from below."""
    corners: list[Vector] = [(0, -math.sqrt(2), 0)] * 4
    for place, corner in enumerate(tetrahedron.faces[-1]):
        angle = math.radians(120 * place + 105)
        corners[corner] = (math.cos(angle), 0, math.sin(angle))
    return corners


def _seen(x: float, y: float, z: float) -> Point:
    across, away = x * math.cos(_TURN) - z * math.sin(_TURN), x * math.sin(_TURN) + z * math.cos(_TURN)
    return across, y * math.cos(_TILT) - away * math.sin(_TILT)


def _cross(a: Point, b: Point, c: Point) -> float:
    """Above 0 where the three run clockwise on the page, as the corners of a face that is turned to us do."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _mapping(flat: Sequence[Point], seen: Sequence[Point]) -> Matrix:
    """The transform that takes a face's first three corners on the net to where they are seen."""
    a, b, c = flat[:3]

    def mapped(point: Point) -> Point:
        shares = [area / _cross(a, b, c) for area in (_cross(point, b, c), _cross(a, point, c), _cross(a, b, point))]
        x, y = (sum(share * corner[axis] for share, corner in zip(shares, seen, strict=False)) for axis in (0, 1))
        return x, y

    (x, y), right, down = mapped((0, 0)), mapped((1, 0)), mapped((0, 1))
    return right[0] - x, right[1] - y, down[0] - x, down[1] - y, x, y
