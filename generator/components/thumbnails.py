"""Small pictures of components, for the first page and the booklet."""

from generator.drawing.geometry import polygon
from generator.drawing.shapes import Box, Group, Path, Shape, at, group
from generator.layout.pieces import Component, Design, Kind

_EDGE = "#4a4540"


def piece(design: Design, scale: float, face_down: bool = False) -> Shape:
    """A piece as it lies on a table, around the origin, with a fine edge."""
    outline = polygon(design.outline)
    face = design.back if face_down and design.back else design.front(1)
    paper, edge = Path(outline, "#ffffff"), Path(outline, stroke=_EDGE, width=0.15 / scale)
    width, height = design.size
    return at(group([paper, Group((face,), clip=outline), edge]), -width * scale / 2, -height * scale / 2, scale)


def spread(component: Component, box: Box) -> Shape:
    """As many of the designs as show well side by side. A shuffled deck lies face down."""
    face_down = component.kind is Kind.CARD and component.shuffled
    designs = component.designs[:1] * 3 if face_down else component.designs
    width, height = (max(design.size[axis] for design in designs) for axis in (0, 1))
    scale = min(box.height / height, box.width / width, 0.6)
    # Cards overlap as in a hand. Other pieces are hard to make out unless they lie apart.
    least_step = width * scale * (0.3 if component.kind is Kind.CARD else 0.9)
    room = int((box.width - width * scale) / least_step) + 1
    shown = designs[:: max(1, len(designs) // room)][:room]
    step = min(width * scale + 1, (box.width - width * scale) / max(len(shown) - 1, 1))
    x, y = box.centre
    return group(
        at(piece(each, scale, face_down), x + (index - (len(shown) - 1) / 2) * step, y)
        for index, each in enumerate(shown)
    )
