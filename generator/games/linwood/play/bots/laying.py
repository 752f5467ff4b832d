"""How the bots choose a tile's turning."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from generator.games.linwood.play.designs import TileDesign
from generator.games.linwood.play.spaces import CENTRE, OPPOSITE, Gait
from generator.games.linwood.play.state import LinwoodState

# What a turning is worth: for each edge that the pawn could go on to, and for a stone that it wants.
_OPEN_EDGE, _EACH_TILE_FROM_HOME, _JOINED_EDGE = 3.0, 0.3, 2.0
_STONE_IN_REACH, _LANDS_ON_STONE = 50, 100
_WHIM = 0.1  # The most that chance adds, to settle ties.


@dataclass(frozen=True, slots=True)
class _Prospect:
    """What some turnings of a tile offer: the edges that a pawn could walk to, and the pips to its stone, if any."""

    edges: tuple[int, ...]
    to_stone: int | None


@dataclass(frozen=True, slots=True)
class _Choice:
    """The turnings that could be laid, each with the index of its prospect. Most tiles have one or two prospects."""

    prospects: tuple[_Prospect, ...]
    turnings: tuple[tuple[int, int], ...]


def best_turning(state: LinwoodState, random: Callable[[], float]) -> int:
    """Reach a wanted stone if the tile has one; else keep ways open, above all those near home, and join paths."""
    choice = _choice(state.setup.designs[state.drawn], state.abilities.gait, state.side)
    scores = _scores(state, choice.prospects) if len(choice.prospects) > 1 else [0.0]
    best, most = 0, -1.0
    for turning, prospect in choice.turnings:
        score = scores[prospect] + random() * _WHIM
        if score > most:
            best, most = turning, score
    return best


def _scores(state: LinwoodState, prospects: tuple[_Prospect, ...]) -> list[float]:
    forest, stone = state.forest, state.setup.designs[state.drawn].stone
    place = forest.open_edges[state.pawns[state.mover]]
    worth = []
    for side, beyond in place.around():
        if beyond in forest.first_at:
            worth.append(_JOINED_EDGE if forest.first_at[beyond] + OPPOSITE[side] in forest.open_edges else 0.0)
        else:
            worth.append(_OPEN_EDGE - _EACH_TILE_FROM_HOME * (beyond.from_start - place.from_start))
    scores = []
    for prospect in prospects:
        score = 0.0
        for side in prospect.edges:
            score += worth[side]
        if prospect.to_stone is not None and not stone & state.held[state.mover]:
            score += _LANDS_ON_STONE if prospect.to_stone == state.pips else _STONE_IN_REACH
        scores.append(score)
    return scores


@lru_cache(maxsize=4096)
def _choice(design: TileDesign, gait: Gait, leaving: int) -> _Choice:
    """For a pawn on the edge at the side `leaving`."""
    turnings = design.passage(gait).turnings[leaving]
    by_turning = {turning: _prospect(design, gait, turning, OPPOSITE[leaving]) for turning in turnings}
    prospects = tuple(dict.fromkeys(by_turning.values()))
    return _Choice(prospects, tuple((turning, prospects.index(by_turning[turning])) for turning in turnings))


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
