"""A template's gradient. To the writers it is a small vector picture, so they need to know nothing more about it."""

from dataclasses import dataclass
from functools import lru_cache

from generator.drawing.colours import grey as grey_of
from generator.drawing.picture_source import Encoded, VectorKind
from generator.drawing.shapes import Box, Group, Picture, Shape

# Where each direction starts and ends, in a box of size 1.
_LINES = {"down": (0, 0, 0, 1), "up": (0, 1, 0, 0), "right": (0, 0, 1, 0), "left": (1, 0, 0, 0)}
DIRECTIONS = (*_LINES, "outwards")


def gradient(start: str | None, end: str | None, direction: str, box: Box, reach: Box) -> Shape:
    """It runs across `box`, and keeps its first and last colours out to `reach`. A colour of None is clear."""
    x, y, width, height = box
    view = Box((reach.x - x) / width, (reach.y - y) / height, reach.width / width, reach.height / height)
    picture = Picture(_Gradient(start, end, direction, view))
    return Group((picture,), (reach.width, 0, 0, reach.height, reach.x, reach.y))


@dataclass(frozen=True)
class _Gradient:
    start: str | None
    end: str | None
    direction: str
    view: Box

    def encoded(self, vector_kind: VectorKind, grey: bool, dpi: float | None = None) -> Encoded:
        return _encoded(self, vector_kind, grey)


@lru_cache(maxsize=256)
def _encoded(gradient: _Gradient, kind: VectorKind, grey: bool) -> Encoded:
    stops = ""
    for offset, colour in enumerate((gradient.start, gradient.end)):
        shown = colour or gradient.start or gradient.end or "#ffffff"
        stops += f'<stop offset="{offset}" stop-color="{grey_of(shown) if grey else shown}"'
        stops += "/>" if colour else ' stop-opacity="0"/>'
    tag, place = "radialGradient", 'cx="50" cy="50" r="50"'
    if gradient.direction in _LINES:
        tag = "linearGradient"
        place = 'x1="{}" y1="{}" x2="{}" y2="{}"'.format(*(100 * each for each in _LINES[gradient.direction]))
    x, y, width, height = (round(100 * each, 4) for each in gradient.view)
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" preserveAspectRatio="none" '
        f'viewBox="{x} {y} {width} {height}"><{tag} id="g" gradientUnits="userSpaceOnUse" {place}>{stops}</{tag}>'
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="url(#g)"/></svg>'
    )
    if kind == "svg":
        return Encoded("svg", svg.encode())
    from generator.pictures.svg.plain_svg import from_text
    from generator.pictures.svg.to_pdf import to_pdf

    pdf = to_pdf(from_text(svg))
    assert pdf
    return Encoded("pdf", pdf)
