"""Small pictures of components, for the first page and the booklet."""

from generator.components.booklet_text import DIAGRAM_WIDTH, Diagram
from generator.drawing.shapes import Box, Group, Path, Shape, at, group
from generator.layout.pieces import Component, Design, Kind

_EDGE = "#4a4540"
_FAN_HEIGHT = 32.0


def piece(design: Design, scale: float, face_down: bool = False) -> Shape:
    """A piece as it lies on a table, around the origin, with a fine edge."""
    outline = design.cut.path()
    face = design.back if face_down and design.back else design.front(1)
    paper, edge = Path(outline, "#ffffff"), Path(outline, stroke=_EDGE, width=0.15 / scale)
    width, height = design.size
    return at(group([paper, Group((face,), clip=outline), edge]), -width * scale / 2, -height * scale / 2, scale)


def spread(component: Component, box: Box, face_down: bool = False) -> Shape:
    """As many of the designs as show well side by side. `face_down` turns a shuffled deck over."""
    face_down = face_down and component.kind is Kind.CARD and component.shuffled
    designs = [design.upright or design for design in (component.designs[:1] * 3 if face_down else component.designs)]
    width, height = (max(design.size[axis] for design in designs) for axis in (0, 1))
    scale = min(box.height / height, box.width / width, 0.6)
    # Cards overlap as in a hand. Other pieces are hard to make out unless they lie apart.
    least_step = width * scale * (0.3 if component.kind is Kind.CARD else 0.7)
    room = int((box.width - width * scale) / least_step) + 1
    shown = designs[:: max(1, len(designs) // room)][:room]
    step = min(width * scale + 1, (box.width - width * scale) / max(len(shown) - 1, 1))
    x, y = box.centre
    return group(
        at(piece(each, scale, face_down), x + (index - (len(shown) - 1) / 2) * step, y)
        for index, each in enumerate(shown)
    )


def fan(component: Component) -> list[Diagram]:
    """A component's pieces as a booklet's figure."""
    tallest = max((design.upright or design).size[1] for design in component.designs)
    height = min(_FAN_HEIGHT, tallest * 0.6)
    return [Diagram(spread(component, Box(0, 0, DIAGRAM_WIDTH, height)), height)]
