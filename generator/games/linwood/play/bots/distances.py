"""Distances through the forest, in pips. Tiles are only ever added, so a table is extended and never made again."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.games.linwood.play.forest import Forest
from generator.games.linwood.play.spaces import CENTRE, NOWHERE, SPACES_PER_TILE, Gait

FAR = 1_000_000  # No way leads there.
START_TILE, TUNNELS = -1, -2  # Goals, besides single spaces.
_MOST_TABLES = 100


@dataclass
class _Table:
    pips: list[int]
    seams_known: int


def distances(forest: Forest, goal: int, gait: Gait, blocked: int) -> list[int]:
    """The pips from each space to the goal, never through `blocked`."""
    table: _Table | None = forest.memory.get((goal, gait, blocked))
    if table is None:
        if len(forest.memory) > _MOST_TABLES:
            forest.memory.clear()
        table = forest.memory[goal, gait, blocked] = _new_table(forest, goal, gait, blocked)
    if len(table.pips) < len(forest.kinds):
        _extend(table, forest, goal, gait, blocked)
    return table.pips


def with_seeds(table: list[int], seeds: dict[int, int], forest: Forest, gait: Gait, blocked: int) -> list[int]:
    """A copy of a table, in which some spaces are known to be no further off than `seeds` says."""
    pips, nearer = table.copy(), [space for space, distance in seeds.items() if distance < table[space]]
    for space in nearer:
        pips[space] = seeds[space]
    _spread(pips, nearer, forest, gait, blocked)
    return pips


def _new_table(forest: Forest, goal: int, gait: Gait, blocked: int) -> _Table:
    """On uneven ground it starts empty, and is filled in as any table is when tiles are laid."""
    if blocked == NOWHERE and goal not in (START_TILE, CENTRE) and (goal, gait, CENTRE) in forest.memory:
        # Few distances change when the Bandit leaves the centre.
        pips = distances(forest, goal, gait, CENTRE).copy()
        _spread(pips, list(forest.ways(gait)[CENTRE]), forest, gait, NOWHERE)
    else:
        pips = _breadth_first(forest, goal, gait, blocked) if gait.is_even else []
    return _Table(pips, len(forest.seams))


def _spaces_of(goal: int, forest: Forest) -> Sequence[int]:
    return range(SPACES_PER_TILE) if goal == START_TILE else forest.tunnels if goal == TUNNELS else (goal,)


def _breadth_first(forest: Forest, goal: int, gait: Gait, blocked: int) -> list[int]:
    """Where every space costs one pip. The bots spend more time here than anywhere else."""
    ways, pips = forest.ways(gait), [FAR] * len(forest.kinds)
    ring, distance = list(_spaces_of(goal, forest)), 0
    while ring:
        inner, ring = ring, []
        for here in inner:
            if pips[here] > distance and here != blocked:
                pips[here] = distance
                ring.extend(ways[here])
        distance += 1
    return pips


def _extend(table: _Table, forest: Forest, goal: int, gait: Gait, blocked: int) -> None:
    """Adds the tiles that have been laid since: from any new goals, and across the new seams."""
    pips, known = table.pips, len(table.pips)
    pips += [FAR] * (len(forest.kinds) - known)
    queue = []
    for space in _spaces_of(goal, forest):
        if space >= known and space != blocked:
            pips[space] = 0
            queue.append(space)
    for older, _ in forest.seams[table.seams_known :]:
        if older < known and pips[older] < FAR:
            queue.append(older)
    table.seams_known = len(forest.seams)
    _spread(pips, queue, forest, gait, blocked)


def _spread(pips: list[int], queue: list[int], forest: Forest, gait: Gait, blocked: int) -> None:
    """Passes on the distances of the spaces in the queue, until none can be shortened."""
    ways, kinds, costs = forest.ways(gait), forest.kinds, gait.usual_costs
    for here in queue:
        further = pips[here] + costs[kinds[here]]
        for way in ways[here]:
            if pips[way] > further and way != blocked:
                pips[way] = further
                queue.append(way)
