"""Backs that land behind their fronts. Positions are mirrored, never art."""

import math
from dataclasses import replace

from generator.drawing.geometry import bounds
from generator.drawing.impossible import Impossible
from generator.drawing.shapes import Box, Matrix, compose, placement, transformed
from generator.layout.sheets import Face, PrintSettings, Side


def back_of(front: Face, mirror: Matrix) -> Face:
    """Two mirrorings leave the art as it was drawn, and upright when the piece is turned over left to right."""
    turned_over: Matrix = (-1, 0, 0, 1, front.design.size[0], 0)
    matrix = compose(compose(turned_over, front.matrix), mirror)
    outline, inked = transformed(front.outline, mirror), transformed(front.inked, mirror)
    return replace(front, side="back", matrix=matrix, outline=outline, inked=inked)


def reverse_of(front: Side, settings: PrintSettings) -> Side:
    """The page that prints behind `front`. It has no cut marks, which would show the printer's drift."""
    mirror = settings.mirror(settings.turns_sideways)
    shifted = compose(mirror, placement(*settings.back_offset))
    faces = [back_of(face, shifted) for face in front.faces if face.design.back]
    if not faces or not front.strip:
        return Side()
    return Side(faces, bounds(transformed(front.strip.corners, shifted)))


def check_offset(reverses: list[Side], settings: PrintSettings) -> None:
    inked = [point for side in reverses for face in side.faces for point in face.inked]
    if not inked:
        return
    reach = bounds(inked)
    page = Box(0, 0, *settings.paper).inset(-1e-6)
    if reach.x < page.x or reach.y < page.y or reach.right > page.right or reach.bottom > page.bottom:
        dx, dy = settings.back_offset
        least_x, least_y = (
            math.ceil((shift - edge) * 10 - 1e-6) / 10 for shift, edge in ((dx, reach.x), (dy, reach.y))
        )
        most_x = math.floor((settings.paper[0] - reach.right + dx) * 10 + 1e-6) / 10
        most_y = math.floor((settings.paper[1] - reach.bottom + dy) * 10 + 1e-6) / 10
        hint = f"X from {least_x:g} to {most_x:g} and Y from {least_y:g} to {most_y:g} would fit"
        raise Impossible(f"a back offset of {dx:g},{dy:g} mm pushes the backs off the page", hint)


def depth_in_margin(sides: list[Side], settings: PrintSettings) -> float:
    """How far the offset has moved any cut outline into the margin."""
    area = settings.printable
    points = (point for side in sides for face in side.faces if face.side == "back" for point in face.outline)
    return round(
        max((max(area.x - x, x - area.right, area.y - y, y - area.bottom, 0) for x, y in points), default=0), 1
    )
