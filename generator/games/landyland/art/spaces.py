"""A board's spaces, Starts and duel values. Each is drawn upright around the origin, with travel to the right."""

from collections.abc import Iterator

from generator.components.art.scenes import scene
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, lighter, mix
from generator.drawing.discs import Disc
from generator.drawing.geometry import circle, from_svg_path, line, polar, polygon, rectangle
from generator.drawing.shapes import Box, Outline, Path, Point, Shape, at, group
from generator.drawing.text.fitting import label
from generator.games.landyland.art.spiral import PLAQUE, SPACE_WIDTH, START_RADIUS, Curve
from generator.games.landyland.definition import COLOURS, LAND_OF, ColourName, Land, LandylandDefinition

_VIEW_RADIUS = 22.7
_JOINT, _POINT = 0.55, 1.7
# Without colour, the lands are five tones that no printer confuses.
_GREYS = {"white": "#ffffff", "green": "#d6d6d6", "blue": "#a8a8a8", "red": "#747474", "black": "#3a3a3a"}
_LEAST_TINT = 0.2


def marks(length: float) -> tuple[Disc, Disc, Disc]:
    """Where a space of this length has its number, its emblem, and a second emblem that a stone leaves uncovered.

    A seam between two spaces runs aslant, and clips only the other two corners.
    """
    corner = min(length / 2, 16)
    return ((3.4 - corner, 8.6), 2.9), ((0, 0), 6.2), ((corner - 5.5, -9.2), 2.8)


class SpaceArt:
    def __init__(self, definition: LandylandDefinition, context: DrawingContext) -> None:
        self.definition, self.context, self.colours = definition, context, context.colours

    def land(self, colour: ColourName) -> Land:
        return self.definition.lands[LAND_OF[colour]]

    def fill(self, colour: ColourName) -> str:
        theme = self.context.theme
        return (
            _GREYS[colour] if theme.grey else lighter(self.land(colour).colour, 1 - max(theme.ink / 100, _LEAST_TINT))
        )

    def ink(self, colour: ColourName) -> str:
        """For an emblem on that fill."""
        if self.context.theme.grey:
            return self.context.on(self.fill(colour))
        return self.context.emblem_ink(self.land(colour).colour)

    def slab(self, colour: ColourName, curve: Curve, near: float, far: float) -> Iterator[Shape]:
        fill, own = self.fill(colour), self.land(colour).colour
        is_painted = self.context.theme.ink == 100
        edge = self.colours["text"] if self.context.theme.grey else darker(own, 0.3)
        yield Path(flagstone(curve, near, far, 0.2), fill, edge, 0.4 if is_painted else 0.6)
        if is_painted:
            yield Path(flagstone(curve, near, far, 1.2), stroke=mix(fill, self.ink(colour), 0.22), width=0.3)

    def marks(self, colour: ColourName, number: int, length: float) -> Shape:
        (corner, _), *emblems = marks(length)
        emblem = self.context.icon(self.land(colour).icon, self.ink(colour))
        style = self.context.heading(13 if number < 100 else 10, colour=self.context.on(self.fill(colour)))
        return group(
            [*(at(emblem, *spot, 1.8 * radius) for spot, radius in emblems), *label(str(number), *corner, style)]
        )

    def straight(self, colour: ColourName, number: int, length: float) -> Shape:
        curve = Curve([(length, 0), (-length, 0)])
        return group([*self.slab(colour, curve, length / 2, length * 1.5), self.marks(colour, number, length)])

    def start(self, colour: ColourName) -> Shape:
        """A round view of the path's own land. Its rim has emblems, which stay visible when stones cover it."""
        context, fill, land = self.context, self.fill(colour), self.land(colour)
        window, words = circle((0, 0), _VIEW_RADIUS), context.on(fill)
        view = at(scene(context, LAND_OF[colour]), -_VIEW_RADIUS, -_VIEW_RADIUS - 6, _VIEW_RADIUS / 50)
        band = Path(from_svg_path("M-30 8 Q0 1 30 8 V30 H-30 Z"), fill, self.colours["trim"], 0.7)
        emblem = context.icon(land.icon, self.ink(colour))
        return group(
            [
                Path(circle((0, 0), START_RADIUS), self.colours["paper"], darker(self.colours["trim"], 0.45), 0.4),
                Path(circle((0, 0), START_RADIUS - 1.3), fill, darker(land.colour, 0.3), 0.35),
                group([view, band], window),
                Path(circle((0, 0), _VIEW_RADIUS), stroke=self.colours["trim"], width=0.7),
                *(at(emblem, *polar(START_RADIUS - 3.4, turn), 3.1, turn) for turn in range(0, 360, 30)),
                *context.text(self.definition.board.start, Box(-16.5, 6.2, 33, 9.6), context.heading(24, colour=words)),
                at(emblem, 2.4, 18.3, 5),
                *label("1", -3.2, 18.3, context.heading(14, colour=words)),
            ]
        )

    def chip(self, colour: ColourName) -> Shape:
        """A land's emblem on a disc 8 wide."""
        land = self.land(colour)
        fill = self.fill(colour) if self.context.theme.grey else land.colour
        emblem = self.context.icon(land.icon, self.context.on(fill))
        return group([Path(circle((0, 0), 4), fill, self.colours["text"], 0.25), at(emblem, 0, 0, 5.4)])

    def duel_values(self, path: ColourName) -> Shape:
        """What each land is worth on a path (Y11), the highest first."""
        spaces, context, (width, height) = self.definition.paths[path], self.context, PLAQUE
        board = Box(-width / 2, -height / 2, width, height)
        shapes: list[Shape] = [
            Path(rectangle(board, 4), self.fill(path), self.colours["text"], 0.4),
            Path(rectangle(board.inset(1), 3.1), self.colours["paper"], self.colours["text"], 0.2),
        ]
        heading = context.style(10.2, bold=True, align="centre", valign="middle", leading=1, floor=6)
        shapes += context.text(self.definition.board.duel_values, Box(-21.5, -8.6, 43, 4.2), heading)
        for index, colour in enumerate(sorted(COLOURS, key=lambda each: -spaces.count(each))):
            x = (index - 2) * 8.5
            shapes += [
                at(self.chip(colour), x, -0.6, 0.88),
                *label(str(spaces.count(colour)), x, 5.5, context.heading(13)),
            ]
        return group(shapes)

    def chevron(self) -> Shape:
        """It points up, and shows the way where a road has no space."""
        return Path(line((-2.6, 0.9), (0, -0.9), (2.6, 0.9)), stroke=self.colours["trim"], width=1)


def flagstone(curve: Curve, near: float, far: float, inset: float) -> Outline:
    """The outline of the space on a stretch of a curve. It is pointed like an arrow."""
    front, back, half = near + _JOINT + inset, far - _JOINT - inset, SPACE_WIDTH / 2 - inset

    def side(outward: float) -> list[Point]:
        return [curve.at(front + _POINT + (back - front) * step / 4, outward) for step in range(5)]

    return polygon([curve.at(front - _POINT), *side(half), curve.at(back - _POINT), *side(-half)[::-1]])
