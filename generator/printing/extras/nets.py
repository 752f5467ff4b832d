"""A box's parts with its faces on them, and a picture of the box once it is folded."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.components.creases import creases, glue_mark
from generator.drawing.geometry import bounds, polygon, rectangle
from generator.drawing.shapes import Box, Group, Matrix, Path, Point, Shape, Symbol, at, group, transformed
from generator.layout import cuts
from generator.layout.folding.cartons import CartonPart, Size
from generator.layout.pieces import Always, Design
from generator.printing.extras.branding import Branding

# Where a millimetre of the box's width, depth and height is seen to lead, from above and to its right.
_ACROSS, _AWAY, _DOWN = (0.9, 0.2), (0.5, -0.42), (0.0, 0.9)
_EDGE = "#26211c"


class WallArt(NamedTuple):
    """The art of one side, upright at the origin, and all of the definition that it `shows`."""

    drawing: Shape
    shows: object = ()


def face(*shapes: Shape, shows: object = ()) -> WallArt:
    return WallArt(Symbol(shapes), shows)


def net_design(
    branding: Branding,
    name: str,
    part: CartonPart,
    faces: Mapping[str, WallArt],
    colour: str,
    folded: Design,
    label: str = "",
) -> Design:
    """`label` tells the part from the others. It goes on the last of its glue tabs, and so ends up hidden."""
    context = branding.context
    shapes: list[Shape] = [Path(polygon(part.cut.outline), context.wash(colour))]
    shown = [panel for panel in part.panels if panel.face in faces]
    shapes += [group([Group((faces[each.face].drawing,), each.matrix)], polygon(each.corners)) for each in shown]
    tabs = [panel.glued for panel in part.panels if panel.glued]
    for tab in tabs:
        shapes.append(Path(polygon(tab), context.colours["tab"]))
        if label and tab is tabs[-1]:
            style = context.style(8, colour=context.colours["note"], align="centre", valign="middle")
            area = bounds(tab)
            shapes += branding.words(
                label, area._replace(x=area.x + area.height, width=area.width - 2 * area.height), style
            )
        else:
            shapes += glue_mark(context, tab)
    shapes.append(creases(context, part.cut.folds))
    seen = [(panel.face, faces[panel.face].shows) for panel in shown]
    glue = context.say.changed("net.glue") if tabs else []
    fingerprint = context.fingerprint(part.cut.outline, colour, seen, label, glue)
    return Design(
        name, 1, part.cut, Always(group(shapes)), colour=colour, upright=folded, front_fingerprint=fingerprint
    )


def folded_view(
    branding: Branding, name: str, size: Size, colour: str, top: Shape, front: Shape, right: Shape
) -> Design:
    """A closed box from a corner, as a design whose cut is its silhouette."""
    width, depth, height = size
    front_matrix: Matrix = (*_ACROSS, *_DOWN, 0, 0)
    (corner,) = transformed([(width, 0)], front_matrix)
    sides: list[tuple[Shape, Point, Matrix]] = [
        (top, (width, depth), (*_ACROSS, -_AWAY[0], -_AWAY[1], depth * _AWAY[0], depth * _AWAY[1])),
        (front, (width, height), front_matrix),
        (right, (depth, height), (*_AWAY, *_DOWN, *corner)),
    ]
    shapes: list[Shape] = []
    seen = []
    for drawing, extent, matrix in sides:
        whole = Box(0, 0, *extent)
        seen.append(transformed(whole.corners, matrix))
        shapes.append(Group((Path(rectangle(whole), branding.context.wash(colour)), drawing), matrix, rectangle(whole)))
    shapes += [Path(polygon(corners), stroke=_EDGE, width=max(size) / 400) for corners in seen]
    of_top, of_front, of_right = seen
    silhouette = [of_top[0], of_top[1], of_right[2], of_front[2], of_front[3], of_front[0]]
    x, y, _, _ = bounds(silhouette)
    cut = cuts.net(((across - x, down - y) for across, down in silhouette), ())
    return Design(name, 1, cut, Always(at(group(shapes), -x, -y)))
