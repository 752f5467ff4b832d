"""Any legal board, drawn from its definition."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from generator.components.art.artwork import illustration
from generator.components.context import DrawingContext
from generator.drawing.colours import darker
from generator.drawing.discs import Disc, Discs
from generator.drawing.geometry import bearing, polar, rectangle, smooth
from generator.drawing.organic import joined
from generator.drawing.shapes import (
    PT,
    Box,
    Group,
    Matrix,
    Path,
    Point,
    Shape,
    Symbol,
    at,
    group,
    placement,
    transformed,
)
from generator.games.landyland.art import castle
from generator.games.landyland.art.countryside import Countryside, scenery
from generator.games.landyland.art.spaces import SpaceArt, flagstone, marks
from generator.games.landyland.art.spiral import (
    FINISH_RADIUS,
    MARGIN,
    ROAD_WIDTH,
    SPACE_WIDTH,
    START_RADIUS,
    Arm,
    Sign,
    has_room,
    spiral,
)
from generator.games.landyland.definition import COLOURS, ColourName, LandylandDefinition
from generator.layout.pieces import ART_OVERRUN

_TITLE = 100.0, 22.0
_LONGEST_PAVED_GAP = 18.0
_CHEVRON_ROOM, _LANE_WIDTH = 5.5, 9.0


def title_scroll(context: DrawingContext, name: str) -> Shape:
    """A name on a scroll 100 by 22, around the origin."""
    ends = illustration("scroll", context.wash("#c8402c"))
    words = context.text(name, Box(-37, -9, 74, 16), context.heading(13.5 / PT, floor=5))
    return group([ends, illustration("scroll-face", context.colours["paper"]), *words])


class BoardArt:
    """The board spans (0, 0) to (`size`, `size`). The parts that diagrams borrow are drawn around the origin."""

    def __init__(self, definition: LandylandDefinition, context: DrawingContext) -> None:
        self.definition, self.context, self.colours = definition, context, context.colours
        self.scale = definition.board.space / SPACE_WIDTH
        self.paths = {arm: path for arm, colour in enumerate(COLOURS) if (path := definition.paths.get(colour))}
        lengths = {arm: len(path) for arm, path in self.paths.items()}
        self.spiral = spiral(lengths, definition.board.size / self.scale, 10 / self.scale)
        self.size = round(self.spiral.size * self.scale, 6)
        self.start_radius, self.finish_radius = START_RADIUS * self.scale, FINISH_RADIUS * self.scale
        self.spaces = SpaceArt(definition, context)
        self._to_board = placement(self.size / 2, self.size / 2, self.scale)

    def position(self, path: ColourName, number: int) -> Point:
        """The centre of a space; 1 is the Start. Past the path's end is the Finish."""
        arm = self.spiral.arms[COLOURS.index(path)]
        spots = [arm.start, *(arm.curve.at((near + far) / 2) for near, far in arm.spaces), (0, 0)]
        return transformed([spots[min(number, len(spots)) - 1]], self._to_board)[0]

    def markings(self) -> list[Disc]:
        """Discs over every word, number and emblem."""
        discs = [
            *castle.WORD_DISCS,
            *(disc for sign in [*self.spiral.plaques.values(), *self._titles] for disc in sign.discs()),
        ]
        for arm in self.spiral.arms.values():
            discs.append((arm.start, START_RADIUS - 6))
            for place, length in _places(arm):
                discs += [(transformed([spot], place)[0], radius) for spot, radius in marks(length)]
        return [(transformed([spot], self._to_board)[0], radius * self.scale) for spot, radius in discs]

    def drawing(self) -> Symbol:
        half = self.spiral.size / 2
        whole, arms = Box(-half, -half, 2 * half, 2 * half), self.spiral.arms
        shapes: list[Shape] = [group(self._background(whole), rectangle(whole))]
        shapes += [group(self._road(index, arm)) for index, arm in arms.items()]
        gates = [self._gate(index) for index in arms]
        shapes.append(castle.castle(self.context, self.definition.board.finish, gates))
        shapes += [group(self._path(index, arm)) for index, arm in arms.items()]
        shapes += self._frame(whole)
        return Symbol((at(group(shapes), self.size / 2, self.size / 2, self.scale),))

    def space(self, colour: ColourName, number: int) -> Shape:
        """A space of a straight path that runs to the right. A Start is shown smaller than it is."""
        return at(self.spaces.start(colour), 0, 0, 0.62) if number == 1 else self.spaces.straight(colour, number, 30)

    def finish(self) -> Shape:
        """The Finish, with a radius of 33."""
        return at(castle.castle(self.context, self.definition.board.finish), 0, 0, 0.72)

    def duel_values(self, path: ColourName) -> Shape:
        return self.spaces.duel_values(path)

    @cached_property
    def _titles(self) -> list[Sign]:
        """The game's name, across the corner that has most room for it."""
        taken, reach = Discs(self.spiral.built_on()), self.spiral.size / 2 * 2**0.5 - MARGIN
        for share in (1, 0.9, 0.8, 0.7, 0.6, 0.5):
            width, height = (side * share * min(self.spiral.size / 380, 1.5) for side in _TITLE)
            for corner in (315, 45, 135, 225):
                sign = Sign(polar(reach - width / 2 - height / 2 - 3, corner), (corner + 90) % 180 - 90, width, height)
                if has_room(self.spiral, taken, sign):
                    return [sign]
        return []

    def _gate(self, index: int) -> float:
        """The bearing at which an arm's lane comes through the castle's wall."""
        return bearing((0, 0), self.spiral.point(index, 0)) - 17

    def _road(self, index: int, arm: Arm) -> Iterator[Shape]:
        """A lane from the Start to the castle, which widens into paving round each space."""
        curve, gate, edge, paper = (
            arm.curve,
            self._gate(index),
            darker(self.colours["trim"], 0.45),
            self.colours["paper"],
        )
        approach = (polar(FINISH_RADIUS + out, gate + aside) for out, aside in ((11.5, 9), (7.5, 2.5), (-2, 0)))
        steps = int(arm.length / 12) + 1
        lane = smooth([*(curve.at(arm.length * step / steps) for step in range(steps, 0, -1)), *approach])
        # Paving runs on to the space or the Start behind, unless that is a long way off.
        behind = [arm.length - START_RADIUS + 7, *(near for near, _ in arm.spaces)]
        paved = [
            (near, back if back - far < _LONGEST_PAVED_GAP else far)
            for (near, far), back in zip(arm.spaces, behind, strict=False)
        ]
        paving = joined(flagstone(curve, near, far, (SPACE_WIDTH - ROAD_WIDTH) / 2) for near, far in paved)
        yield from (Path(lane, stroke=edge, width=_LANE_WIDTH + 0.6), Path(paving, stroke=edge, width=0.6))
        yield from (Path(lane, stroke=paper, width=_LANE_WIDTH), Path(paving, paper))
        ends = [arm.length - START_RADIUS, *(end for near, far in arm.spaces for end in (far, near)), -6]
        for far, near in list(pairwise(ends))[::2]:
            count = math.ceil((far - near - _CHEVRON_ROOM) / (2 * _CHEVRON_ROOM))
            for distance in (near + (far - near) * (step + 0.5) / count for step in range(count)):
                yield at(self.spaces.chevron(), *curve.at(distance), 1, curve.heading(distance))

    def _path(self, index: int, arm: Arm) -> Iterator[Shape]:
        path, plaque = COLOURS[index], self.spiral.plaques[index]
        for number, (colour, stretch, (place, length)) in enumerate(
            zip(self.paths[index][1:], arm.spaces, _places(arm), strict=True), 2
        ):
            yield from self.spaces.slab(colour, arm.curve, *stretch)
            yield Group((self.spaces.marks(colour, number, length),), place)
        yield at(self.spaces.start(path), *arm.start)
        yield at(self.spaces.duel_values(path), *plaque.centre, 1, plaque.turn)

    def _background(self, whole: Box) -> Iterator[Shape]:
        if image := self.definition.board.image:
            printed = Box(*(number * self.scale for number in whole))
            with self.context.drawing("the board"):
                yield at(self.context.assets.picture(image, printed), 0, 0, 1 / self.scale)
            return
        is_painted = self.context.theme.ink == 100
        yield from Countryside(self.spiral, is_painted).ground(self.context)
        yield castle.moat(self.context)
        built_on = (*self.spiral.built_on(), *(disc for sign in self._titles for disc in sign.discs()))
        yield self.context.scenery(scenery(self.spiral, built_on, is_painted), pen=0.25)

    def _frame(self, whole: Box) -> Iterator[Shape]:
        context, trim = self.context, self.colours["trim"]
        border = rectangle(whole.inset(-ART_OVERRUN / self.scale)) + rectangle(whole.inset(3.6), 5)
        yield Path(border, context.wash(self.colours["land_back"]), holes=True)
        yield Path(rectangle(whole.inset(3.6), 5), stroke=trim, width=0.9)
        for sign in self._titles:
            yield at(title_scroll(context, self.definition.name), *sign.centre, sign.width / _TITLE[0], sign.turn)


def _places(arm: Arm) -> list[tuple[Matrix, float]]:
    """Where each space after the Start stands, upright for a player on its side of the board; and its length."""
    middles = (((near + far) / 2, far - near) for near, far in arm.spaces)
    return [(placement(*arm.curve.at(middle), 1, arm.curve.heading(middle) - 90), length) for middle, length in middles]
