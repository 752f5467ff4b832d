"""Any legal board, drawn from its definition."""

import math
from collections.abc import Iterator
from itertools import pairwise

from generator.components.context import DrawingContext
from generator.drawing.colours import darker
from generator.drawing.discs import Disc
from generator.drawing.geometry import bearing, circle, line, polar, polygon, rectangle, smooth, star
from generator.drawing.shapes import PT, Box, Path, Point, Shape, Symbol, at, group
from generator.drawing.text import label
from generator.games.landyland.art.countryside import countryside
from generator.games.landyland.art.spiral import ARMS, Spiral
from generator.games.landyland.definition import COLOURS, LAND_OF, ColourName, Land, LandylandDefinition

# Spaces are drawn at this width, and scaled to the definition's.
SPACE_WIDTH = 26.0


class BoardArt:
    """The board spans (0, 0) to (`size`, `size`). The parts that diagrams borrow are drawn around the origin."""

    def __init__(self, definition: LandylandDefinition, context: DrawingContext) -> None:
        self.definition, self.context, self.colours = definition, context, context.colours
        self.spiral = Spiral(
            {path: len(definition.paths[path]) for path in COLOURS}, definition.board.size, definition.board.space
        )
        self.size, self.scale = self.spiral.size, definition.board.space / SPACE_WIDTH
        # How far along each axis the titles stand from the centre.
        self._corner = self.size * 0.387

    def position(self, path: str, number: int) -> Point:
        """The centre of a space; 1 is the Start. Past the path's end is the Finish."""
        spaces = self.spiral.positions(path)
        x, y = spaces[number - 1] if number <= len(spaces) else (0, 0)
        return x + self.size / 2, y + self.size / 2

    def land(self, colour: ColourName) -> Land:
        return self.definition.lands[LAND_OF[colour]]

    def drawing(self) -> Symbol:
        whole = Box(-self.size / 2, -self.size / 2, self.size, self.size)
        shapes = [*self._background(whole)]
        shapes += [shape for arm in range(ARMS) for shape in self._road(arm)]
        shapes += [shape for arm in range(ARMS) for shape in self._spaces(arm)]
        shapes += [at(self.finish(), 0, 0, self.scale), *self._frame(whole)]
        return Symbol((at(group(shapes, rectangle(whole)), self.size / 2, self.size / 2),))

    def space(self, colour: ColourName, number: int) -> Shape:
        """A numbered space, `SPACE_WIDTH` wide; a Start is larger."""
        land, context, is_start = self.land(colour), self.context, number == 1
        fill = context.wash(land.colour)
        ink = context.on(fill)
        emblem = context.icon(land.icon, context.emblem_ink(land.colour))
        radius = self.spiral.start_radius / self.scale if is_start else SPACE_WIDTH / 2
        shapes: list[Shape] = [
            Path(circle((0, 0), radius), self.colours["paper"], self.colours["text"], 0.5),
            Path(circle((0, 0), radius - 1.3), fill, darker(land.colour, 0.2), 0.3 if fill == land.colour else 0.8),
        ]
        if is_start:
            shapes += [
                Path(circle((0, 0), radius - 2.7), stroke=ink, width=0.45, dash=(1.2, 1.2)),
                at(emblem, 0, -6.6, 11),
            ]
            shapes += context.text(self.definition.board.start, Box(-13, -0.6, 26, 8), context.heading(19, colour=ink))
            return group([*shapes, *label("1", 0, 10.6, context.heading(12, colour=ink))])
        return group([*shapes, at(emblem, 0, -3.2, 11.5), *label(str(number), 0, 6.6, context.heading(16, colour=ink))])

    def finish(self) -> Shape:
        radius, context, trim = self.spiral.finish_radius / self.scale, self.context, self.colours["trim"]
        shapes: list[Shape] = [
            Path(star(30, radius + 1.5, radius - 1.2), context.wash(trim), self.colours["text"], 0.5),
            Path(circle((0, 0), radius - 3.5), self.colours["paper"], self.colours["text"], 0.4),
            Path(circle((0, 0), radius - 5), stroke=trim, width=0.4),
            at(context.icon("crown", trim), 0, -14.5, 15),
            *context.text(self.definition.board.finish, Box(-23, -7, 46, 14), context.heading(36)),
        ]
        for index, colour in enumerate(COLOURS):
            shapes.append(at(self.chip(colour), *polar(18.5, 230 - 25 * index), 0.82))
        return group(shapes)

    def chip(self, colour: ColourName) -> Shape:
        """A land's emblem on a disc 8 wide."""
        land = self.land(colour)
        emblem = self.context.icon(land.icon, self.context.on(land.colour))
        return group([Path(circle((0, 0), 4), land.colour, self.colours["text"], 0.25), at(emblem, 0, 0, 5.4)])

    def duel_values(self, path: ColourName) -> Shape:
        """What each land is worth on a path (Y11), the highest first, on a plaque 50 by 22."""
        spaces, context = self.definition.paths[path], self.context
        shapes: list[Shape] = [
            Path(rectangle(Box(-25, -11, 50, 22), 3), self.colours["paper"], self.colours["text"], 0.4)
        ]
        heading = context.style(10.2, bold=True, align="centre", valign="middle")
        shapes += context.text(self.definition.board.duel_values, Box(-23, -10.6, 46, 5), heading)
        for index, colour in enumerate(sorted(COLOURS, key=lambda each: -spaces.count(each))):
            x = (index - 2) * 9.4
            shapes += [at(self.chip(colour), x, -1.2), *label(str(spaces.count(colour)), x, 6.7, context.heading(15))]
        return group(shapes)

    def road(self, path: ColourName, points: list[Point], scale: float = 1) -> list[Shape]:
        way, colour = smooth(points), self.land(path).colour
        return [
            Path(way, stroke=self.colours["text"], width=13 * scale),
            Path(way, stroke=self.context.wash(colour), width=12.2 * scale),
        ]

    def arrow(self, path: ColourName) -> Shape:
        """A chevron that points up, to stand on a path's road."""
        ink = self.context.on(self.context.wash(self.land(path).colour))
        return Path(line((-2.6, 0.9), (0, -1), (2.6, 0.9)), stroke=ink, width=1)

    def _road(self, arm: int) -> Iterator[Shape]:
        path, spiral = COLOURS[arm], self.spiral
        yield from self.road(path, [spiral.along(arm, step / 60) for step in range(62)], self.scale)
        shares = spiral.shares(path)
        for index, (here, there) in enumerate(pairwise([*shares, 1.0])):
            lean = 0.8 if there == 1 else 0.57 if index == 0 else 0.5
            share = here + (there - here) * lean
            spot = spiral.along(arm, share)
            yield at(self.arrow(path), *spot, self.scale, bearing(spot, spiral.along(arm, share + 0.001)))

    def _plaque(self, arm: int) -> tuple[Point, float]:
        """Where a path's duel values stand, just behind its Start, and the turn that keeps them readable."""
        turn = 360 / ARMS * arm - math.degrees((self.spiral.start_radius + 28 * self.scale) / self.spiral.outer)
        return polar(self.spiral.outer + 2 * self.scale, turn), (turn + 90) % 180 - 90

    def _spaces(self, arm: int) -> Iterator[Shape]:
        path = COLOURS[arm]
        for number, (colour, spot) in enumerate(
            zip(self.definition.paths[path], self.spiral.positions(path), strict=True), 1
        ):
            yield at(self.space(colour, number), *spot, self.scale)
        spot, turn = self._plaque(arm)
        yield at(self.duel_values(path), *spot, self.scale, turn)

    def _background(self, whole: Box) -> Iterator[Shape]:
        if self.definition.board.image:
            with self.context.drawing("the board"):
                yield self.context.assets.picture(self.definition.board.image, whole)
            return
        built_on = [(spot, radius + 6 * self.scale) for spot, radius in self.markings()]
        roads = [(self.spiral.along(arm, share / 40), 13 * self.scale) for arm in range(ARMS) for share in range(40)]
        yield from countryside(self.context, self.spiral, whole, self.scale, built_on + roads)

    def markings(self) -> Iterator[Disc]:
        """Discs over all that players read, measured from the board's centre."""
        spiral, scale = self.spiral, self.scale
        yield (0, 0), spiral.finish_radius
        for arm, path in enumerate(COLOURS):
            yield spiral.along(arm, 0), spiral.start_radius
            yield from ((spot, spiral.space / 2) for spot in spiral.positions(path))
            plaque, turn = self._plaque(arm)
            yield from ((polar(offset * scale, turn + 90, plaque), 14 * scale) for offset in (-16, 0, 16))
        for corner in (-self._corner, self._corner):
            yield from (
                (polar(along * self.size / 380, 45, (corner, corner)), self.size / 33) for along in range(-36, 37, 12)
            )

    def _frame(self, whole: Box) -> Iterator[Shape]:
        context, scale = self.context, self.size / 380
        yield Path(rectangle(whole), stroke=context.wash(self.colours["text"]), width=7)
        yield Path(rectangle(whole.inset(3.5)), stroke=self.colours["trim"], width=1)
        banner = Box(-41, -11, 82, 22)
        ribbon = polygon([(-49, -8), (49, -8), (44, 0), (49, 8), (-49, 8), (-44, 0)])
        title = group(
            [
                Path(ribbon, context.wash(self.colours["trim"]), self.colours["text"], 0.4),
                Path(rectangle(banner, 2), self.colours["paper"], self.colours["text"], 0.5),
                *context.text(self.definition.name, banner.inset(2.5), context.heading(15 / PT)),
            ]
        )
        yield from (at(title, side * self._corner, side * self._corner, 0.84 * scale, -45) for side in (-1, 1))
