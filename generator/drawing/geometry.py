"""Outlines of common figures, and a little arithmetic on points."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from generator.drawing.shapes import Box, Contour, Outline, Point

# How far a cubic curve's handles reach to draw a quarter of a unit circle.
_HANDLE = 0.5523
_Corner = TypeVar("_Corner")


def polar(radius: float, bearing: float, centre: Point = (0, 0)) -> Point:
    """The point at a compass bearing, in degrees clockwise from straight up."""
    angle = math.radians(bearing)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def sides(corners: Sequence[_Corner]) -> list[tuple[_Corner, _Corner]]:
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


def overlap(a: Box, b: Box) -> Box:
    """Its width or height is negative if the boxes are apart."""
    x, y = max(a.x, b.x), max(a.y, b.y)
    return Box(x, y, min(a.right, b.right) - x, min(a.bottom, b.bottom) - y)


def area_of(corners: Sequence[Point]) -> float:
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in sides(corners))) / 2 if corners else 0.0


def right_of(corners: Sequence[Point], start: Point, end: Point) -> list[Point]:
    """The part of a convex polygon that is on the right of one who walks from `start` to `end`."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    depths = [dx * (corner[1] - y) - dy * (corner[0] - x) for corner in corners]
    depths = [0 if abs(depth) < 1e-9 else depth for depth in depths]
    kept = []
    for index, (corner, depth) in enumerate(zip(corners, depths, strict=True)):
        before = depths[index - 1]
        if before * depth < 0:
            kept.append(between(corners[index - 1], corner, before / (before - depth)))
        if depth >= 0:
            kept.append(corner)
    return kept


def common_area(corners: Sequence[Point], clockwise: Sequence[Point]) -> tuple[Point, ...]:
    """What two convex polygons share."""
    for start, end in sides(clockwise):
        corners = right_of(corners, start, end)
    return tuple(corners)


def polygon(points: Iterable[Point]) -> Outline:
    return (Contour(tuple(points)),)


def line(*points: Point) -> Outline:
    return (Contour(points, closed=False),)


def lines(runs: Iterable[Sequence[Point]]) -> Outline:
    return tuple(Contour(tuple(run), closed=False) for run in runs)


def regular(count: int, radius: float, centre: Point = (0, 0), turn: float = 0) -> tuple[Point, ...]:
    return tuple(polar(radius, turn + 360 * corner / count, centre) for corner in range(count))


def star(count: int, outer: float, inner: float, turn: float = 0) -> Outline:
    return polygon(polar(inner if tip % 2 else outer, turn + 180 * tip / count) for tip in range(2 * count))


def rectangle(box: Box, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius) if radius > 0 else polygon(box.corners)


def ellipse(box: Box) -> Outline:
    (rounded,) = _rounded(box, box.width / 2, box.height / 2)
    # Its straight sides have no length.
    return (Contour((rounded.segments[0], *rounded.segments[2::2])),)


def circle(centre: Point, radius: float) -> Outline:
    return ellipse(Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius))


def _rounded(box: Box, rx: float, ry: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _HANDLE), ry * (1 - _HANDLE)
    segments = (
        (left + rx, top),
        (right - rx, top),
        (right - hx, top, right, top + hy, right, top + ry),
        (right, bottom - ry),
        (right, bottom - hy, right - hx, bottom, right - rx, bottom),
        (left + rx, bottom),
        (left + hx, bottom, left, bottom - hy, left, bottom - ry),
        (left, top + ry),
        (left, top + hy, left + hx, top, left + rx, top),
    )
    return (Contour(segments),)


def smooth(points: Sequence[Point], closed: bool = False) -> Outline:
    """A Catmull-Rom curve through the points."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curves = (
        (b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6, c[0] - (d[0] - b[0]) / 6, c[1] - (d[1] - b[1]) / 6, *c)
        for a, b, c, d in zip(ring, ring[1:], ring[2:], ring[3:], strict=False)
    )
    return (Contour((points[0], *curves), closed),)


def from_svg_path(data: str) -> Outline:
    """SVG path data, arcs and all. Raises ValueError if it is malformed."""
    from fontTools.pens.basePen import decomposeQuadraticSegment
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, AssertionError, ArithmeticError) as error:
        raise ValueError(str(error)) from None
    contours: list[Contour] = []
    segments: list[Any] = []
    for verb, points in pen.value:
        if verb in ("closePath", "endPath"):
            contours.append(Contour(tuple(segments), closed=verb == "closePath"))
            segments = []
        elif verb == "qCurveTo":
            for handle, end in decomposeQuadraticSegment(points):
                segments.append((*between(segments[-1][-2:], handle, 2 / 3), *between(end, handle, 2 / 3), *end))
        else:
            segments.append(tuple(number for point in points for number in point))
    if not all(abs(number) < 10_000 for contour in contours for segment in contour.segments for number in segment):
        raise ValueError("a coordinate is out of range")
    return tuple(contour for contour in contours if contour.segments)
