"""The booklet's worked turn: the first of a game, found among the deck's own tiles and the die's own faces."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from generator.games.linwood.definition import EDGES, LinwoodDefinition, SpaceName, Tile

Position = tuple[int, int]
_NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
_BEST_ROLL = 5
_MOST_TRIES = 2000


class ExampleStep(NamedTuple):
    """Where a step ends. `space` is as the `tile` names it, before it is turned by `turn` sixths."""

    position: Position
    tile: str
    turn: int
    space: SpaceName
    is_laid: bool = False

    @property
    def on_table(self) -> SpaceName:
        return "c" if self.space == "c" else EDGES[(EDGES.index(self.space) + self.turn) % 6]


def worked_turn(definition: LinwoodDefinition) -> list[ExampleStep]:
    """Where seat 1 starts, and a step for each pip. It keeps to plain spaces, and is empty if no roll can."""
    start = next(name for name, tile in definition.deck.items() if tile.start)
    for roll in sorted(set(definition.rules.white_die), key=lambda face: (abs(face - _BEST_ROLL), face)):
        tries = islice(_walks(definition, [ExampleStep((0, 0), start, 0, "n")], roll), _MOST_TRIES)
        if walk := next((each for each in tries if len(each) == roll + 1), None):
            return walk
    return []


def _walks(definition: LinwoodDefinition, walk: list[ExampleStep], roll: int) -> Iterator[list[ExampleStep]]:
    """The walk and all that go on from it, depth first."""
    yield walk
    if len(walk) <= roll:
        for step in _next_steps(definition, walk):
            yield from _walks(definition, [*walk, step], roll)


def _next_steps(definition: LinwoodDefinition, walk: list[ExampleStep]) -> Iterator[ExampleStep]:
    """The most telling first. A walk that heads east lies well on the page."""
    here, tile = walk[-1], definition.tiles[walk[-1].tile]
    visited = {step.space for step in walk if step.position == here.position}
    joined = (b if a == here.space else a for a, b in tile.links if here.space in (a, b))
    along = [here._replace(space=space, is_laid=False) for space in joined if _is_plain(tile, space)]
    along = sorted((step for step in along if step.space not in visited), key=_preference)
    heads_east = here.on_table in ("ne", "se")
    laid = [] if here.space == "c" else _layings(definition, walk)
    yield from [*laid, *along] if heads_east else [*along, *laid]


def _preference(step: ExampleStep) -> int:
    return ("c", "se", "ne", "s", "n", "sw", "nw").index(step.on_table)


def _layings(definition: LinwoodDefinition, walk: list[ExampleStep]) -> list[ExampleStep]:
    """Each way to lay a tile beyond the edge on which the walk stands, the commonest designs first (L10, L11)."""
    edge = EDGES.index(walk[-1].on_table)
    (q, r), (dq, dr) = walk[-1].position, _NEIGHBOURS[edge]
    if any(step.position == (q + dq, r + dr) for step in walk):
        return []
    used = Counter(step.tile for step in walk if step.is_laid)
    pool = {name: tile for name, tile in definition.deck.items() if not tile.start and tile.count > used[name]}
    return [
        ExampleStep((q + dq, r + dr), name, (edge + 3 - EDGES.index(space)) % 6, space, is_laid=True)
        for name in sorted(pool, key=lambda name: (used[name], -pool[name].count))
        for space in EDGES
        if space in pool[name].spaces and _is_plain(pool[name], space)
    ]


def _is_plain(tile: Tile, space: SpaceName) -> bool:
    """The starting tile's centre is not, as the Bandit stands there."""
    is_taken = space == "c" and (tile.start or tile.stone is not None)
    return not is_taken and space not in tile.terrain_at and space != tile.tunnel
