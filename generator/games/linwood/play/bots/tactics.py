"""How the bots judge a tile's turnings, and what they make the Bandit do."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from generator.games.linwood.play.designs import TileDesign
from generator.games.linwood.play.spaces import (
    CENTRE,
    NOWHERE,
    OPPOSITE,
    Gait,
    Place,
    apart,
    around,
    from_start,
    side_of,
)
from generator.games.linwood.play.state import LinwoodState

# What a turning is worth: for each edge that the pawn could go on to, and for a stone that it wants.
_OPEN_EDGE, _EACH_TILE_FROM_HOME, _JOINED_EDGE = 3, 0.3, 2
_STONE_IN_REACH, _LANDS_ON_STONE = 50, 100
_WHIM = 0.1  # The most that chance adds, to settle ties.
# What a walk of the Bandit is worth, against each tile that it ends from its next victim.
_EACH_STONE_OF_A_RIVAL, _ROBBING_ITSELF = 50, -300
# What it hurts to lose a power, as the tiles that one would walk to get it back.
_LOSS_OF_TWO_DICE, _LOSS_OF_TERRAIN = 2, 1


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
    passage, entry, found = design.passages[gait], OPPOSITE[leaving], []
    for turning in passage.turnings[leaving]:
        costs = [gait.costs[kind] for kind in design.turned[turning].kinds]
        pips, queue = {entry: costs[entry]}, [entry]
        for here in queue:
            for way in passage.ways[turning][here]:
                if way not in pips or pips[here] + costs[way] < pips[way]:
                    pips[way] = pips[here] + costs[way]
                    queue.append(way)
        found.append(_Reach(turning, tuple(side for side in pips if side != CENTRE), pips.get(CENTRE)))
    return found


def rival_near_bandit(state: LinwoodState, tiles: int, fewest_stones: int) -> bool:
    places = state.forest.places
    for seat, pawn in enumerate(state.pawns):
        rich = seat != state.mover and state.held[seat].bit_count() >= fewest_stones
        if rich and apart(places[pawn], places[state.bandit]) <= tiles:
            return True
    return False


BanditWalk = tuple[int, tuple[int, ...]]  # Its gain, and the spaces that it enters.


def loot(state: LinwoodState) -> dict[int, int]:
    """What the mover gains by the Bandit's entering each space that has a pawn."""
    gains = dict.fromkeys(state.pawns, 0)
    for seat, pawn in enumerate(state.pawns):
        if seat != state.mover:
            gains[pawn] += _EACH_STONE_OF_A_RIVAL * state.held[seat].bit_count()
        elif state.setup.robs_mover:
            gains[pawn] += _ROBBING_ITSELF
    return gains


def bandit_walks(state: LinwoodState, steps: int, gains: dict[int, int]) -> list[BanditWalk]:
    """The Bandit's walks, each with its gain. Of those that arrive the same way, only the richest is followed."""
    ways = state.forest.ways(state.setup.bandit_gait)
    walks: dict[tuple[int, int], BanditWalk] = {(NOWHERE, state.bandit): (0, ())}
    for _ in range(steps):
        longer: dict[tuple[int, int], BanditWalk] = {}
        for (came_from, here), (gain, path) in walks.items():
            for way in ways[here]:
                if way == came_from and len(ways[here]) > 1:  # L7
                    continue
                total = gain + gains[way] if way in gains and way not in path else gain
                arrival = here, way
                if arrival not in longer or total > longer[arrival][0]:
                    longer[arrival] = total, (*path, way)
        walks = longer or walks
    return list(walks.values())


def hunt(state: LinwoodState) -> list[int]:
    """The Bandit's walk that robs rivals most and its mover least, and ends nearest the leading rival."""
    places = state.forest.places
    rivals = [
        (-held.bit_count(), apart(places[pawn], places[state.bandit]), pawn)
        for seat, (pawn, held) in enumerate(zip(state.pawns, state.held, strict=True))
        if seat != state.mover
    ]
    _, _, prey = min(rivals)
    walks = bandit_walks(state, state.black, loot(state))
    scores = [gain - apart(places[path[-1]], places[prey]) for gain, path in walks]
    _, path = walks[scores.index(max(scores))]
    return list(path)


def stone_to_take(state: LinwoodState) -> int:
    """From a rival, the stone that is hardest to do without and to fetch again; from oneself, the easiest."""
    setup, forest = state.setup, state.forest

    def loss(stone: int) -> int:
        two_dice = _LOSS_OF_TWO_DICE if setup.abilities[stone].two_dice else 0
        terrain = _LOSS_OF_TERRAIN if stone in setup.keys.values() else 0
        return from_start(forest.places[forest.stones[stone]]) + two_dice + terrain

    return min(state.legal(), key=loss) if state.victims[0] == state.mover else max(state.legal(), key=loss)


def within_bandits_reach(state: LinwoodState) -> set[int]:
    """The spaces that a rival could send the Bandit to before the mover's next turn, if one roll does it."""
    rivals = (held for seat, held in enumerate(state.held) if seat != state.mover)
    if not any(state.setup.abilities[held].bandit for held in rivals):
        return set()
    ways = state.forest.ways(state.setup.bandit_gait)
    reached, ring = set(), {state.bandit}
    for _ in range(max(state.setup.black_die)):
        ring = {way for space in ring for way in ways[space] if way not in reached}
        reached |= ring
    return reached
