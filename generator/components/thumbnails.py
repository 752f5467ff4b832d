"""Small pictures of components, for the first page and the booklet."""

from collections.abc import Iterable
from dataclasses import replace

from generator.components.booklets.figures import DIAGRAM_WIDTH, Diagram
from generator.components.dice.folded import folded_die
from generator.drawing.shapes import Box, Group, Path, Point, Shape, at, group
from generator.layout.pieces import Component, Design, Kind

_EDGE = "#4a4540"
_FAN_HEIGHT = 32.0
_LARGEST_SCALE = 0.7
_MOST_DICE = 4


def piece(design: Design, scale: float) -> Shape:
    """A piece as it lies on a table, around the origin, with a fine edge."""
    outline = design.cut.path()
    face = design.front(1)
    paper, edge = Path(outline, "#ffffff"), Path(outline, stroke=_EDGE, width=0.15 / scale)
    width, height = design.size
    return at(group([paper, Group((face,), clip=outline), edge]), -width * scale / 2, -height * scale / 2, scale)


def finished_piece(design: Design, room: Point) -> tuple[Shape, Point]:
    """A piece as it looks once it is made, around the origin, with its size. A die is folded and a standee stands."""
    if design.faces and not design.cut.is_flat:
        side = min(*room, max(design.size) * _LARGEST_SCALE / 3)
        return folded_die(design, side), (side, side)
    shown = design.upright or design
    scale = min(room[0] / shown.size[0], room[1] / shown.size[1], _LARGEST_SCALE)
    return piece(shown, scale), (shown.size[0] * scale, shown.size[1] * scale)


def distinct_pieces(component: Component) -> tuple[Design, ...]:
    """Its designs, but only one of those that are parts of the same box."""
    return tuple({(design.upright or design).id: design for design in component.designs}.values())


def spread(component: Component, box: Box, align: float = 0.5) -> Shape:
    """As many of the pieces as show well side by side, face up. `align` runs from 0 at the left to 1 at the right."""
    designs = distinct_pieces(component)
    different = designs
    if component.kind is Kind.DIE:
        designs = tuple(design for design in designs for _ in range(min(design.count, 4)))
    room = box[2:] if len(designs) == 1 else (box.width * 0.6, box.height * (0.7 if component.kind is Kind.DIE else 1))
    width = finished_piece(designs[0], room)[1][0]
    # Cards overlap as in a hand. Other pieces are hard to make out unless they lie nearly apart.
    least_step = width * (0.3 if component.kind is Kind.CARD else 0.55)
    most = int((box.width - width) / least_step) + 1
    if component.kind is Kind.DIE and len(designs) > most:
        # A game has few dice, and each kind matters, so they are drawn smaller before any is left out.
        designs = designs if len(designs) <= _MOST_DICE else different
        most = max(most, min(len(designs), _MOST_DICE))
        width = min(width, box.width / (1 + 0.8 * (most - 1)))
        room = width, width
    shown = designs[:: max(1, len(designs) // most)][:most]
    step = min(width + 1, (box.width - width) / max(len(shown) - 1, 1))
    first = box.x + width / 2 + (box.width - width - step * (len(shown) - 1)) * align
    return group(
        at(finished_piece(each, room)[0], first + index * step, box.centre[1]) for index, each in enumerate(shown)
    )


def fan(component: Component) -> list[Diagram]:
    """A component's pieces as a booklet's figure."""
    tallest = max((design.upright or design).size[1] for design in component.designs)
    height = min(_FAN_HEIGHT, tallest * 0.6)
    return [Diagram(spread(component, Box(0, 0, DIAGRAM_WIDTH, height)), height)]


def sample(component: Component, most: int) -> Component:
    """A few of its designs, evenly spaced."""
    designs = component.designs
    return replace(component, designs=designs[:: max(1, len(designs) // most)][:most])


def hand(component: Component, most: int) -> list[Design]:
    """A sample, filled up with more copies if there are few designs."""
    designs = sample(component, most).designs
    return [design for copy in range(most) for design in designs if copy < design.count][:most]


def front_fingerprints(designs: Iterable[Design]) -> list[str]:
    """For the fingerprint of a face that shows these pieces."""
    return [design.front_fingerprint for design in designs]
