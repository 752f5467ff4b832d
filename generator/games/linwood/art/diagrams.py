"""The figures of Linwood's booklet. Where one shows a single rule, example tiles stand in, so it suits any deck."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise

from generator.components.booklets.diagrams import arrow, badge, barred, cover_figures, framed, rolled_die
from generator.components.booklets.figures import CELL, DIAGRAM_WIDTH, Cell, Diagram, Diagrams, Entry, FigurePart
from generator.components.context import DrawingContext
from generator.drawing.geometry import bounds, circle, polygon
from generator.drawing.shapes import Box, Group, Path, Point, Shape, at, group, placement, transformed
from generator.drawing.text.fitting import printable
from generator.games.linwood import wording
from generator.games.linwood.art.cover import cover
from generator.games.linwood.art.pawns import figure
from generator.games.linwood.art.routes import CORNERS, space_position, tile_position
from generator.games.linwood.art.tiles import TileArt
from generator.games.linwood.definition import LinwoodDefinition, Tile
from generator.games.linwood.example import ExampleStep, worked_turn
from generator.games.sections import named, player_name
from generator.layout.pieces import Component

_WEST, _EAST, _FORD, _FORK = "nw-c-se c-n", "nw-c-ne c-s", "nw-c-se nw-n", "sw-c-se c-n"
_TILE_SCALE = 0.46  # Of a tile in a diagram.
_KEY_RADIUS = 11.5  # How much of a tile round a space the key shows.
_KEY_SIZE = 12.0


def diagrams(definition: LinwoodDefinition, context: DrawingContext, components: list[Component]) -> Diagrams:
    art = _DiagramArt(definition, context)
    names = (
        "key",
        "abilities",
        "gallery",
        "setup",
        "example",
        "turn",
        "laying",
        "water",
        "tunnels",
        "bandit",
    )
    covers = cover_figures(partial(cover, definition, context, titled=False))
    return {**covers, **{name: getattr(art, name) for name in names}}


def _spot(q: int, r: int, space: str) -> Point:
    (x, y), (dx, dy) = tile_position(q, r), space_position(space)
    return x + dx, y + dy


def _framed(shapes: Sequence[Shape], window: Box) -> list[Diagram]:
    return [framed(shapes, window, min(DIAGRAM_WIDTH, window.width * _TILE_SCALE))]


class _DiagramArt:
    def __init__(self, definition: LinwoodDefinition, context: DrawingContext) -> None:
        self.definition, self.context, self.art = definition, context, TileArt(definition, context)
        self.say, self.seats = context.say, list(definition.seats.values())
        self.start = next(name for name, tile in definition.deck.items() if tile.start)

    def tile(self, paths: str, centre: Point = (0, 0), copy: int = 1, **more: object) -> Shape:
        return at(self.art.cut(paths, copy, Tile.model_validate({"paths": paths, **more})), *centre)

    def pawn(self, seat: int | None, spot: Point) -> Shape:
        """A seat's pawn, or for None the Bandit."""
        drawn = figure(
            self.context, self.definition.bandit if seat is None else self.seats[seat], seat is None, seat or 0
        )
        return at(drawn, spot[0], spot[1] + 4.5, 0.68)

    def walk(self, *spots: Point) -> list[Shape]:
        arrows = [arrow(self.context, a, b, weight=1.2, gap=4.8) for a, b in pairwise(spots)]
        return arrows + [badge(self.context, str(pip), spot, 4.4) for pip, spot in enumerate(spots[1:], 1)]

    def die(self, number: int, centre: Point, is_black: bool = False, size: float = 16) -> Shape:
        rules = self.definition.rules
        faces, colour = (rules.black_die, self.definition.bandit.colour) if is_black else (rules.white_die, "#ffffff")
        return at(rolled_die(self.context, faces, number, colour, size), *centre) if number in faces else group([])

    def gem(self, stone: str, centre: Point = (0, 0), width: float = 15) -> Shape:
        return at(self.art.gem(self.definition.stones[stone], width), *centre)

    def key(self) -> list[Entry]:
        """Each kind of space that the deck has, cut from a tile that has it."""
        definition, say, deck = self.definition, self.say, self.definition.deck
        entries = [
            self._close_up(self.tile(_FORK), (0, 0), say("linwood.key.space")),
            self._close_up(self.art.cut(self.start), self.art.spot(self.start, "n"), say("linwood.key.start")),
        ]
        stone = next(name for name, tile in deck.items() if tile.stone)
        entries.append(self._close_up(self.art.cut(stone), self.art.spot(stone, "c"), say("linwood.key.stone")))
        for name, terrain in definition.terrains_in_play.items():
            text = say("linwood.key.entry", name=named(terrain), rule=wording.terrain_rule(definition, name))
            entries.append(self._close_up(self.tile(_FORD, terrain={"c": name}), (0, 0), text))
        if any(tile.tunnel for tile in deck.values()):
            holders = [named(definition.stones[name]) for name in definition.stones_with("tunnels")]
            phrase = "linwood.key.tunnel" if holders and wording.has_tunnels(definition) else "linwood.key.idle-tunnel"
            entries.append(
                self._close_up(self.tile(_FORK, tunnel="c"), (0, 0), say(phrase, stones=say.join(holders, "or")))
            )
        return entries

    def _close_up(self, tile: Shape, centre: Point, text: str) -> Entry:
        lens = circle((0, 0), _KEY_RADIUS)
        rim = Path(lens, stroke=self.context.colours["text"], width=0.35)
        picture = group([Group((at(tile, -centre[0], -centre[1]),), clip=lens), rim])
        return Entry(at(picture, 0, 0, _KEY_SIZE / 2 / _KEY_RADIUS), text, _KEY_SIZE)

    def abilities(self) -> list[Entry]:
        definition = self.definition
        return [
            Entry(
                self.gem(name, width=9),
                self.say("linwood.key.entry", name=f"**{stone.name.strip()}**", rule=wording.ability(definition, name)),
                size=10,
            )
            for name, stone in definition.stones_in_play.items()
        ]

    def gallery(self) -> list[Cell]:
        scale, cells = CELL[1] / bounds(CORNERS).height, []
        for name, tile in self.definition.deck.items():
            caption = self.say("linwood.gallery", name=wording.tile_name(self.definition, name), count=tile.count)
            cells.append(Cell(at(self.art.cut(name), 0, 0, scale), printable(caption, self.context.style(9))))
        return cells

    def setup(self) -> list[Diagram]:
        edge = Path(polygon(CORNERS), stroke=self.context.colours["text"], width=0.5)
        face_down = group([Group((self.art.back(),), clip=polygon(CORNERS)), edge])
        pool = [at(face_down, 82 - 1.5 * layer, 4 - 2 * layer, 0.8) for layer in range(4)]
        pawns = [self.pawn(seat, self.art.spot(self.start, space)) for seat, space in enumerate(("n", "ne"))]
        return _framed([self.art.cut(self.start), *pawns, self.pawn(None, (0, 0)), *pool], Box(-38, -39, 150, 70))

    def example(self) -> list[FigurePart]:
        """The worked turn, with a line for each stretch of it."""
        walk = worked_turn(self.definition)
        if not walk:
            return []
        laid = [walk[0], *(step for step in walk if step.is_laid)]
        tiles = [at(self.art.cut(step.tile), *tile_position(*step.position), turn=60 * step.turn) for step in laid]
        spots = [self._on_table(step) for step in walk]
        corners = [
            corner for step in laid for corner in transformed(CORNERS, placement(*tile_position(*step.position)))
        ]
        shapes = [*tiles, self.pawn(None, (0, 0)), *self.walk(*spots), self.pawn(0, spots[0])]
        window = bounds([*corners, (0, spots[0][1] - 19)]).inset(-0.5)
        width = min(DIAGRAM_WIDTH, window.width * 0.5, 60 * window.width / window.height)
        return [framed(shapes, window, width), *self._commentary(walk)]

    def _on_table(self, step: ExampleStep) -> Point:
        lying = placement(*tile_position(*step.position), turn=60 * step.turn)
        return transformed([self.art.spot(step.tile, step.space)], lying)[0]

    def _commentary(self, walk: list[ExampleStep]) -> Iterator[Entry]:
        say, player, roll = self.say, player_name(self.seats[0], self.context.theme.grey), len(walk) - 1
        yield Entry(self.die(roll, (0, 0), size=4.6), say("linwood.example.roll", player=player, roll=roll), 5)
        lay = "linwood.example.lay"
        # Steps along the path share a line, and each tile that is laid has its own.
        for _, same in groupby(enumerate(walk[1:], 1), key=lambda each: each[0] if each[1].is_laid else 0):
            stretch = list(same)
            pip, step = stretch[-1]
            if step.is_laid:
                text = say(lay, player=player, tile=wording.tile_name(self.definition, step.tile))
                lay = "linwood.example.lay-again"
            else:
                text = say("linwood.example.walk", player=player, count=len(stretch))
            if pip == roll:
                text = f"{text} {say('linwood.example.end')}"
            yield Entry(badge(self.context, str(pip), (0, 0), 2.3), text, 5)

    def turn(self) -> list[Diagram]:
        way = [_spot(0, 0, "c"), _spot(0, 0, "se"), _spot(1, 0, "nw"), _spot(1, 0, "c"), _spot(1, 0, "ne")]
        tiles = [self.tile(_WEST), self.tile(_EAST, tile_position(1, 0))]
        return _framed([*tiles, *self.walk(*way), self.pawn(0, way[0]), self.die(4, (58, -17))], Box(-36, -31, 124, 92))

    def laying(self) -> list[Diagram]:
        drawn = (76, 22)
        entry = drawn[0] + space_position("nw")[0], drawn[1] + space_position("nw")[1]
        edge = _spot(0, 0, "se")
        shapes = [self.tile(_WEST), self.tile(_EAST, drawn, 2), *self.walk(edge, entry), self.pawn(0, edge)]
        return _framed(shapes, Box(-36, -31, 148, 84))

    def water(self) -> list[Diagram]:
        """The first terrain that a stone opens, without the stone and with it."""
        terrains, stones = self.definition.terrains_in_play.items(), self.definition.stones_in_play
        opened = [(name, str(each.unless)) for name, each in terrains if each.closed and each.unless in stones]
        if not opened:
            return []
        terrain, stone = opened[0]
        ford, pawn = self.tile(_FORD, terrain={"c": terrain}), self.pawn(0, space_position("nw"))
        dry = [ford, barred((0, 0), 5), *self.walk(*map(space_position, ("nw", "n"))), pawn]
        wading = [ford, *self.walk(*map(space_position, ("nw", "c", "se"))), self.gem(stone, (-34, -22)), pawn]
        return _framed([*dry, at(group(wading), 84, 0)], Box(-36, -31, 156, 62))

    def tunnels(self) -> list[Diagram]:
        edge = space_position("sw")
        shapes = [self.tile(_FORK, tunnel="c"), self.tile(_FORK, (88, 0), 2, tunnel="c")]
        shapes += [arrow(self.context, edge, (0, 0), 0, 1.2, 5.5), arrow(self.context, (0, 0), (88, 0), 14, 1.4, 8)]
        shapes += [self.gem(stone, (44, -23)) for stone in self.definition.stones_with("tunnels")[:1]]
        return _framed([*shapes, self.pawn(0, edge)], Box(-36, -32, 160, 63))

    def bandit(self) -> list[Diagram]:
        steps = min(2, max(self.definition.rules.black_die))
        way = [_spot(1, 0, space) for space in ("ne", "c", "s")[: steps + 1]]
        shapes = [self.art.cut(self.start), self.tile(_EAST, tile_position(1, 0)), *self.walk(*way)]
        victim = way[1][0] - 9, way[1][1] - 1
        shapes += [arrow(self.context, victim, (0, 0), -14, 1.2, 7), self.pawn(1, victim), self.pawn(None, way[0])]
        return _framed([*shapes, self.die(steps, (58, -17), is_black=True)], Box(-36, -31, 124, 92))
