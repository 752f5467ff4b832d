"""Whether the offset that cancels a printer's drift leaves the backs where they can be printed."""

import math
from collections.abc import Iterable

from generator.drawing.geometry import bounds, overlap
from generator.drawing.shapes import Box
from generator.layout.marks import lies_within
from generator.layout.sheets import PrintSettings, Side
from generator.problems import refusal


def check_offset(reverses: list[Side], settings: PrintSettings) -> None:
    cuts = _reach_of_backs(reverses)
    if cuts is None:
        return
    # A mat's bleed stops at the margin, and what a back has beyond the bleed that was asked for may be lost.
    dx, dy = settings.back_offset
    area = settings.printable
    reach = overlap(cuts.inset(-settings.bleed), area._replace(x=area.x + dx, y=area.y + dy))
    if not lies_within(reach, Box(0, 0, *settings.paper)):
        across = _tenths(dx - reach.x, settings.paper[0] - reach.right + dx)
        down = _tenths(dy - reach.y, settings.paper[1] - reach.bottom + dy)
        message = f"a back offset of {dx:g},{dy:g} mm pushes the backs off the page"
        raise refusal(message, f"X from {across} and Y from {down} would fit")


def _tenths(least: float, most: float) -> str:
    """A range, rounded inwards."""
    return f"{math.ceil(least * 10 - 1e-6) / 10:g} to {math.floor(most * 10 + 1e-6) / 10:g}"


def depth_in_margin(sides: list[Side], settings: PrintSettings) -> float:
    """How far the offset has moved any cut outline into the margin."""
    cuts = _reach_of_backs(sides) if any(settings.back_offset) else None
    if cuts is None:
        return 0
    area = settings.printable
    return round(max(area.x - cuts.x, cuts.right - area.right, area.y - cuts.y, cuts.bottom - area.bottom, 0), 1)


def _reach_of_backs(sides: Iterable[Side]) -> Box | None:
    outlines = {face.outline for side in sides for face in side.faces if face.side == "back"}
    return bounds(point for outline in outlines for point in outline) if outlines else None
