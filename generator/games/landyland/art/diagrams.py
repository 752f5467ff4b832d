"""The figures of Landyland's booklet, played out on the definition's own longest path."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce

from generator.components.booklets.diagrams import arrow, badge, cover_figures, framed, rolled_die
from generator.components.booklets.figures import DIAGRAM_WIDTH, Diagram, Diagrams, Entry, FigurePart
from generator.components.context import DrawingContext
from generator.components.thumbnails import piece
from generator.drawing.shapes import Box, Point, Shape, at, group
from generator.games.landyland import wording
from generator.games.landyland.art.board import BoardArt
from generator.games.landyland.art.components import land_cards
from generator.games.landyland.art.cover import cover
from generator.games.landyland.art.stones import stone
from generator.games.landyland.definition import COLOURS, LAND_OF, ColourName, LandylandDefinition
from generator.games.landyland.example import WorkedTurn, duel_cards, example_path, worked_turn
from generator.games.sections import player_name
from generator.layout.pieces import Component

_PITCH = 30.0
_SPACES_SHOWN = 6
_BOARD_WIDTH = 64.0
_PATH_WIDTH = 76.0


def diagrams(definition: LandylandDefinition, context: DrawingContext, components: list[Component]) -> Diagrams:
    art = _DiagramArt(definition, context, components)
    covers = cover_figures(partial(cover, definition, context, titled=False))
    return {**covers, **{name: getattr(art, name) for name in ("board", "key", "example", "move", "duel", "zap")}}


def _x(space: int) -> float:
    """Of a space on the straightened path, whose Start is space 1."""
    return (space - 1) * _PITCH


class _DiagramArt:
    def __init__(self, definition: LandylandDefinition, context: DrawingContext, components: list[Component]) -> None:
        self.definition, self.context, self.art = definition, context, BoardArt(definition, context)
        self.say, self.seats = context.say, list(definition.seats.values())
        self.whole_board = next(each for each in components if each.name == "board").designs[0]
        self.cards = dict(zip(definition.lands, land_cards(definition, context, 1), strict=True))
        self.path = example_path(definition)
        self.spaces = definition.paths[self.path]

    def card(self, colour: ColourName, centre: Point, height: float, turn: float = 0) -> Shape:
        design = self.cards[LAND_OF[colour]]
        return at(piece(design, height / max(design.size)), *centre, turn=turn)

    def stone(self, seat: int, centre: Point, radius: float = 9.5) -> Shape:
        return at(stone(self.context, self.seats[seat], 9.5), *centre, radius / 9.5)

    def dice(self, numbers: Sequence[int], centre: Point, size: float = 15) -> Shape:
        faces, paper = self.definition.rules.die, self.context.colours["paper"]
        left = centre[0] - (len(numbers) - 1) * size * 0.7
        return group(
            at(rolled_die(self.context, faces, number, paper, size), left + index * size * 1.4, centre[1])
            for index, number in enumerate(numbers)
        )

    def on_path(self, shapes: list[Shape], above: float, below: float, shown: int = _SPACES_SHOWN) -> Diagram:
        """`shapes` over the path's first spaces, laid straight."""
        spaces = self.spaces[:shown]
        slabs = [at(self.art.space(colour, number), _x(number), 0) for number, colour in enumerate(spaces, 1)]
        return framed([*slabs[1:], slabs[0], *shapes], Box(-20, -above, _x(shown) + 39, above + below), _PATH_WIDTH)

    def board(self) -> list[Diagram]:
        drawn = piece(self.whole_board, _BOARD_WIDTH / max(self.whole_board.size))
        return [Diagram(at(drawn, DIAGRAM_WIDTH / 2, _BOARD_WIDTH / 2), _BOARD_WIDTH)]

    def key(self) -> list[Entry]:
        """The Start, each colour of space that the board has, and the Finish."""
        definition, say, board = self.definition, self.say, self.definition.board
        start = Entry(at(self.art.space(self.path, 1), 0, 0, 0.26), say("landyland.key.start", start=board.start), 10)
        finish = Entry(at(self.art.finish(), 0, 0, 0.14), say("landyland.key.finish", finish=board.finish), 10)
        numbers = {colour: spaces.index(colour, 1) + 1 for spaces in definition.paths.values() for colour in spaces[1:]}
        lands = [
            Entry(at(self.art.space(colour, numbers[colour]), 0, 0, 0.24), self._space_text(colour), size=6.5)
            for colour in COLOURS
            if colour in numbers
        ]
        return [start, *lands, finish]

    def _space_text(self, colour: ColourName) -> str:
        name = wording.colour_name(self.definition, colour, self.context.theme.grey)
        land = wording.land_of(self.definition, colour)
        if name:
            return self.say("landyland.key.space", colour=name, land=land)
        return self.say("landyland.key.space/by-symbol", colour=land, land=land)

    def example(self) -> list[FigurePart]:
        """The worked turn, with a line for each part of it."""
        turn = worked_turn(self.definition)
        if not turn:
            return []
        stops = [sum(dice) for dice in turn.moves]
        shapes: list[Shape] = []
        # One stone comes in from above the path, and the other from below.
        for dice, stop, side in zip(turn.moves, stops, (-1, 1), strict=False):
            hand = (0, 36 * side)
            shapes += [self.stone(0, hand), arrow(self.context, hand, (_x(stop), 7 * side), -8 * side, 1.3, 11)]
            shapes.append(self.dice(dice, (_x(stop) + len(dice) * 6, 38 * side + 2)))
        if turn.cards:
            shapes.append(self.stone(1, (_x(stops[-1]) + 9, -9)))
        picture = self.on_path(shapes, 50, 48 if len(stops) > 1 else 19, max(_SPACES_SHOWN, *stops))
        return [picture, *self._commentary(turn)]

    def _player(self, seat: int) -> str:
        return player_name(self.seats[seat], self.context.theme.grey)

    def _commentary(self, turn: WorkedTurn) -> Iterator[Entry]:
        definition, say, player = self.definition, self.say, self._player(0)
        roll = say.join(str(face) for dice in turn.moves for face in dice)
        yield Entry(self.stone(0, (0, 0), 2.4), say("landyland.example.roll", player=player, roll=roll), 5)
        lines, path = [], wording.path_name(definition, turn.path, self.context.theme.grey)
        for dice, phrase in zip(
            turn.moves, ("landyland.example.enter", "landyland.example.enter-second"), strict=False
        ):
            added = reduce(lambda first, last: say("landyland.example.sum", first=first, last=last), map(str, dice))
            lines.append(say(phrase, path=path, dice=added, space=sum(dice)))
        if turn.cards:
            high, low = turn.cards
            cards = {"high": wording.land_of(definition, high), "low": wording.land_of(definition, low)}
            worths = {"high_worth": self.spaces.count(high), "low_worth": self.spaces.count(low)}
            names = {"player": player, "rival": self._player(1), "start": definition.board.start}
            lines.append(say("landyland.example.duel", **cards, **worths, **names))
        if definition.rules.lands_per_player:
            lands = say.join(wording.land_of(definition, self.spaces[sum(dice) - 1]) for dice in turn.moves)
            lines.append(say("landyland.example.draw", player=player, lands=lands))
        for number, line in enumerate(lines, 1):
            yield Entry(badge(self.context, str(number), (0, 0), 2.3), line, 5)

    def move(self) -> list[Diagram]:
        """The standard game's roll of 3, 2 and 2."""
        shapes = [self.stone(0, (_x(2), 0)), self.stone(0, (0, -36))]
        shapes += [arrow(self.context, (0, -36), (_x(3), -5), 9, 1.3, 11), self.dice([3], (58, -40))]
        shapes += [arrow(self.context, (_x(2), 6), (_x(6), 6), -20, 1.3, 9), self.dice([2, 2], (99, 41))]
        return [self.on_path(shapes, 52, 48)]

    def duel(self) -> list[Diagram]:
        cards, where = duel_cards(self.definition, self.path), _x(min(4, len(self.spaces)))
        if not cards or not where:
            return []
        shapes = [self.stone(1, (where + 7, 3)), self.stone(0, (where - 7, -3))]
        for seat, (colour, x) in enumerate(zip(cards, (88, 146), strict=True)):
            worth = badge(self.context, str(self.spaces.count(colour)), (x + 18, -70), 7)
            shapes += [self.card(colour, (x, -48), 50), self.stone(seat, (x - 18, -27), 8), worth]
        return [self.on_path([*shapes, at(self.art.duel_values(self.path), 17, -48, 1.35)], 78, 19)]

    def zap(self) -> list[Diagram]:
        space = min(5, len(self.spaces))
        if space == 1:
            return []
        target, card = _x(space), max(_x(space) - 48, 5)
        shapes = [self.card(self.spaces[space - 1], (card, -45), 50, -6), self.stone(1, (target + 5, 5))]
        shapes += [
            arrow(self.context, (card + 16, -47), (target, -6), 9, 1.3, 8),
            at(self.context.icon("bolt", self.context.colours["text"]), target + 12, -42, 20),
            arrow(self.context, (target, 9), (0, 12), 17, 1.3, 11),
        ]
        return [self.on_path(shapes, 73, 31)]
