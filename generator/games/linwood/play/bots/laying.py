"""How the bots choose a tile's turning."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from generator.games.linwood.play.designs import TileDesign
from generator.games.linwood.play.spaces import (
    CENTRE,
    OPPOSITE,
    Gait,
    Place,
    around,
    from_start,
    side_of,
)
from generator.games.linwood.play.state import LinwoodState

# What a turning is worth: for each edge that the pawn could go on to, and for a stone that it wants.
_OPEN_EDGE, _EACH_TILE_FROM_HOME, _JOINED_EDGE = 3, 0.3, 2
_STONE_IN_REACH, _LANDS_ON_STONE = 50, 100
_WHIM = 0.1  # The most that chance adds, to settle ties.


class _Reach(NamedTuple):
    """Within one turned tile: the edges that a pawn could walk to, and the pips to the centre (None: no way)."""

    turning: int
    edges: tuple[int, ...]
    to_centre: int | None


def best_turning(state: LinwoodState, random: Callable[[], float]) -> int:
    """Reach a wanted stone if the tile has one; else keep ways open, above all those near home, and join paths."""
    forest, edge, design = state.forest, state.pawns[state.mover], state.setup.designs[state.drawn]
    place = forest.open_edges[edge]
    worth = [0 if beyond in forest.taken else if_open for beyond, if_open in _worth_if_open(place)]
    for side, _ in forest.facing[place]:
        worth[side] = _JOINED_EDGE
    wanted = design.stone and not design.stone & state.held[state.mover]
    best, most = 0, -1.0
    for turning, edges, to_centre in _reaches(design, state.abilities.gait, side_of(edge)):
        score = random() * _WHIM
        for side in edges:
            score += worth[side]
        if wanted and to_centre is not None:
            score += _LANDS_ON_STONE if to_centre == state.pips else _STONE_IN_REACH
        if score > most:
            best, most = turning, score
    return best


@lru_cache(maxsize=4096)
def _worth_if_open(place: Place) -> list[tuple[Place, float]]:
    """The place beyond each edge, and the worth of an edge that opens onto it."""
    outward = {beyond: from_start(beyond) - from_start(place) for beyond in around(place)}
    return [(beyond, _OPEN_EDGE - _EACH_TILE_FROM_HOME * tiles) for beyond, tiles in outward.items()]


@lru_cache(maxsize=4096)
def _reaches(design: TileDesign, gait: Gait, leaving: int) -> list[_Reach]:
    """For each turning that a pawn could lay from the edge on the side `leaving`."""
    passage, entry, found = design.passage(gait), OPPOSITE[leaving], []
    for turning in passage.turnings[leaving]:
        costs = [gait.costs[kind] for kind in design.turned[turning].kinds]
        pips, queue = {entry: costs[entry]}, [entry]
        for here in queue:
            for way in passage.ways[turning].by_side[here]:
                if way not in pips or pips[here] + costs[way] < pips[way]:
                    pips[way] = pips[here] + costs[way]
                    queue.append(way)
        found.append(_Reach(turning, tuple(side for side in pips if side != CENTRE), pips.get(CENTRE)))
    return found
