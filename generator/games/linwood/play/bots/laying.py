"""How the bots choose a tile's turning."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

from generator.games.linwood.play.designs import TileDesign
from generator.games.linwood.play.spaces import CENTRE, OPPOSITE, Gait, neighbours
from generator.games.linwood.play.state import LinwoodState

# What a turning is worth: for each edge that the pawn could go on to, and for a stone that it wants.
_OPEN_EDGE, _EACH_TILE_FROM_HOME, _JOINED_EDGE = 3.0, 0.3, 2.0
_STONE_IN_REACH, _LANDS_ON_STONE = 50, 100
_TIE_BREAK = 0.1  # The most that chance adds, to settle ties.


class _Prospect(NamedTuple):
    """What a turning of a tile offers: the edges that a pawn could walk to, and the pips to its stone, if any."""

    edges: tuple[int, ...]
    to_stone: int | None


def best_turning(state: LinwoodState, random: Callable[[], float]) -> int:
    """Reach a wanted stone if the tile has one; else keep ways open, above all those near home, and join paths."""
    options = _turnings_by_prospect(state.setup.designs[state.drawn], state.abilities.gait, state.side)
    turnings = options[_best_prospect(state, options, random)]
    return turnings[int(random() * len(turnings))]


def _best_prospect(state: LinwoodState, prospects: Collection[_Prospect], random: Callable[[], float]) -> _Prospect:
    best, most = next(iter(prospects)), -1.0
    if len(prospects) == 1:
        return best
    worth = _worth_of_each_side(state)
    wants_stone = not state.setup.designs[state.drawn].stone & state.held[state.mover]
    for prospect in prospects:
        score = random() * _TIE_BREAK
        for side in prospect.edges:
            score += worth[side]
        if prospect.to_stone is not None and wants_stone:
            score += _LANDS_ON_STONE if prospect.to_stone == state.pips else _STONE_IN_REACH
        if score > most:
            best, most = prospect, score
    return best


def _worth_of_each_side(state: LinwoodState) -> list[float]:
    """What an edge space is worth on each side of the tile that is about to be laid."""
    forest, worth = state.forest, []
    position = forest.open_edges[state.pawns[state.mover]]
    for side, beyond in neighbours(position):
        if beyond in forest.first_at:
            worth.append(_JOINED_EDGE if forest.first_at[beyond] + OPPOSITE[side] in forest.open_edges else 0.0)
        else:
            worth.append(_OPEN_EDGE - _EACH_TILE_FROM_HOME * (beyond.from_start - position.from_start))
    return worth


@lru_cache(maxsize=4096)
def _turnings_by_prospect(design: TileDesign, gait: Gait, leaving: int) -> dict[_Prospect, list[int]]:
    """The legal turnings for a pawn on the edge at the side `leaving`. Most tiles have only one or two prospects."""
    options: dict[_Prospect, list[int]] = {}
    for turning in design.passage(gait).turnings[leaving]:
        options.setdefault(_prospect(design, gait, turning, OPPOSITE[leaving]), []).append(turning)
    return options


def _prospect(design: TileDesign, gait: Gait, turning: int, entry: int) -> _Prospect:
    ways = design.passage(gait).ways[turning].by_side
    costs = [gait.costs[kind] for kind in design.turned[turning].kinds]
    pips, queue = {entry: costs[entry]}, [entry]
    for here in queue:
        for way in ways[here]:
            if way not in pips or pips[here] + costs[way] < pips[way]:
                pips[way] = pips[here] + costs[way]
                queue.append(way)
    return _Prospect(tuple(sorted(pips.keys() - {CENTRE})), pips.get(CENTRE) if design.stone else None)
