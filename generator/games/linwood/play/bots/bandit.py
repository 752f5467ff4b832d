"""What the bots make the Bandit do, and how they keep out of its way."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from generator.games.linwood.play.bots.distances import FAR
from generator.games.linwood.play.setup import Setup
from generator.games.linwood.play.spaces import CENTRE, EDGE_SIDES, NOWHERE, apart
from generator.games.linwood.play.stalemate import reach
from generator.games.linwood.play.state import LinwoodState

# What a walk of the Bandit is worth, against each tile that it ends from its next victim.
_EACH_STONE_OF_A_RIVAL, _ROBBING_ITSELF = 50, -300
# What it hurts to lose a power, as the tiles that one would walk to get it back.
_LOSS_OF_TWO_DICE, _LOSS_OF_TERRAIN = 2, 1
_ENOUGH_OPEN_EDGES = 3


def rival_near_bandit(state: LinwoodState, tiles: int, fewest_stones: int) -> bool:
    hexes = state.forest.hexes
    for seat, pawn in enumerate(state.pawns):
        is_worth_robbing = seat != state.mover and state.held[seat].bit_count() >= fewest_stones
        if is_worth_robbing and apart(hexes[pawn], hexes[state.bandit]) <= tiles:
            return True
    return False


BanditWalk = tuple[int, tuple[int, ...]]  # What the mover gains by it, and the spaces that it enters.


def loot(state: LinwoodState) -> dict[int, int]:
    """What the mover gains by the Bandit's entering each space that has a pawn."""
    gains = dict.fromkeys(state.pawns, 0)
    for seat, pawn in enumerate(state.pawns):
        if seat != state.mover:
            gains[pawn] += _EACH_STONE_OF_A_RIVAL * state.held[seat].bit_count()
        elif state.setup.robs_mover:
            gains[pawn] += _ROBBING_ITSELF
    return gains


def bandit_walks(state: LinwoodState, steps: int) -> list[BanditWalk]:
    """Of the walks that end with the same step, only the one that gains most is followed."""
    ways, gains = state.forest.ways(state.setup.bandit_gait), loot(state)
    walks: dict[tuple[int, int], BanditWalk] = {(NOWHERE, state.bandit): (0, ())}
    for _ in range(steps):
        longer: dict[tuple[int, int], BanditWalk] = {}
        for (came_from, here), (gain, path) in walks.items():
            choices = ways[here]
            if not choices:  # L15: it stays where it is.
                longer[came_from, here] = gain, path
            for way in choices:
                if way != came_from or len(choices) == 1:  # L7
                    total = gain + gains[way] if way in gains and way not in path else gain
                    if (step := (here, way)) not in longer or total > longer[step][0]:
                        longer[step] = total, (*path, way)
        walks = longer
    return list(walks.values())


def hunt(state: LinwoodState) -> BanditWalk:
    """The walk that robs rivals most and the mover least, and ends nearest the leading rival."""
    hexes = state.forest.hexes
    _, _, prey = min(
        (-state.held[seat].bit_count(), apart(hexes[pawn], hexes[state.bandit]), pawn)
        for seat, pawn in enumerate(state.pawns)
        if seat != state.mover
    )
    best: BanditWalk = 0, ()
    most = -FAR
    for gain, path in bandit_walks(state, state.black):
        if gain > most and (score := gain - apart(hexes[path[-1]], hexes[prey])) > most:
            best, most = (gain, path), score
    return best


def stone_to_take(state: LinwoodState) -> int:
    """From a rival, the stone that is hardest to do without and to fetch again; from oneself, the easiest."""
    setup, forest = state.setup, state.forest

    def loss(stone: int) -> int:
        two_dice = _LOSS_OF_TWO_DICE if setup.abilities[stone].two_dice else 0
        terrain = _LOSS_OF_TERRAIN if stone in setup.keys.values() else 0
        return forest.hexes[forest.stones[stone]].from_start + two_dice + terrain

    return min(state.legal(), key=loss) if state.victims[0] == state.mover else max(state.legal(), key=loss)


def odds_of_reaching(state: LinwoodState) -> dict[int, float]:
    """For the spaces near the Bandit, the odds that some rival of the mover rolls enough to send it there."""
    setup = state.setup
    robbers = sum(setup.abilities[held].bandit for seat, held in enumerate(state.held) if seat != state.mover)
    if not robbers:
        return {}
    ways = state.forest.ways(setup.bandit_gait)
    odds: dict[int, float] = {}
    ring = {state.bandit}
    for steps in range(1, max(setup.black_die) + 1):
        ring = {way for space in ring for way in ways[space] if way not in odds}
        too_low = sum(face < steps for face in setup.black_die) / len(setup.black_die)
        odds |= dict.fromkeys(ring, 1 - too_low**robbers)
    return odds


@lru_cache(maxsize=8)
def can_be_trapped(setup: Setup) -> bool:
    """Whether the starting tile lacks a way round its centre. The Bandit never returns there (L16), so it must stay
    in whichever arm of the forest it first enters, and may bar that arm for good."""
    ways = setup.start.passage(setup.bandit_gait).ways[0].by_side
    joined = [EDGE_SIDES[0]]
    for side in joined:
        joined += [way for way in ways[side] if way not in joined]
    return len(joined) < len(EDGE_SIDES)


class Freedom(NamedTuple):
    """What the Bandit leaves open to the mover's pawn, the most important first."""

    can_win: bool
    stones: int
    open_edges: int


def freedom(state: LinwoodState, pawn: int, bandit: int) -> Freedom:
    """Stones count even if they are held, as they may have to be fetched again."""
    forest, setup = state.forest, state.setup
    found = reach(setup, forest, [pawn], state.held[state.mover], bandit)
    is_home_open = any(space in found.spaces and space != bandit for space in setup.home)
    edges = len(found.spaces.intersection(forest.open_edges)) if state.pool else 0
    return Freedom(
        can_win=is_home_open and setup.abilities[found.stones].may_win,
        stones=sum(space in found.spaces for space in forest.stones.values()),
        open_edges=min(edges, _ENOUGH_OPEN_EDGES),
    )


def clear_the_way(
    state: LinwoodState, steps: int, left_open: Callable[[int, int], Freedom] | None = None
) -> tuple[Freedom, int, BanditWalk]:
    """The Bandit's walk that leaves most freedom and then gains most, with that freedom and its gain."""
    pawn, left_open = state.pawns[state.mover], left_open or cache(partial(freedom, state))
    unblocked, judged = left_open(pawn, NOWHERE), []
    for walk in sorted(bandit_walks(state, steps), key=lambda walk: -walk[0]):
        gain, path = walk
        then = left_open(
            CENTRE if pawn in path and state.setup.robs_mover else pawn, path[-1] if path else state.bandit
        )
        judged.append((then, gain, walk))
        if then >= unblocked:
            break
    return max(judged, key=lambda entry: entry[:2])


def worth_clearing(state: LinwoodState) -> bool:
    """Whether to roll the black die, for a bot that moves the Bandit only with care."""
    left_open = cache(partial(freedom, state))
    now = left_open(state.pawns[state.mover], state.bandit)
    if not now.can_win and not now.open_edges:
        return True
    could_gain = False
    for face in sorted(set(state.setup.black_die)):
        then, gain, _ = clear_the_way(state, face, left_open)
        if then < now or gain < 0:
            return False
        could_gain = could_gain or then > now or gain > 0
    return could_gain
