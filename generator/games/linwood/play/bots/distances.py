"""Distances through the forest, in pips. Tiles are only ever added, so a table is mended, not made again."""

from dataclasses import dataclass

from generator.games.linwood.play.forest import Forest
from generator.games.linwood.play.spaces import CENTRE, NOWHERE, SPACES_PER_TILE, Gait

FAR = 1_000_000  # No way leads there.
START_TILE, TUNNELS = -1, -2  # Goals, besides single spaces.
_MOST_TABLES = 100


@dataclass(slots=True)
class _Table:
    pips: list[int]
    seams_known: int


def distances(forest: Forest, goal: int, gait: Gait, blocked: int) -> list[int]:
    """The pips from each space to the goal, never through `blocked`."""
    table: _Table | None = forest.memory.get((goal, gait, blocked))
    if table is None:
        if len(forest.memory) > _MOST_TABLES:
            forest.memory.clear()
        can_reuse = blocked == NOWHERE and goal not in (START_TILE, CENTRE) and (goal, gait, CENTRE) in forest.memory
        pips = _with_centre_open(forest, goal, gait) if can_reuse else _measure(forest, goal, gait, blocked)
        table = forest.memory[goal, gait, blocked] = _Table(pips, len(forest.seams))
    elif len(table.pips) < len(forest.kinds):
        _mend(table, forest, goal, gait, blocked)
    return table.pips


def _with_centre_open(forest: Forest, goal: int, gait: Gait) -> list[int]:
    """From the table that held until the Bandit left the centre. Few ways lead through there, so little changes."""
    pips = distances(forest, goal, gait, CENTRE).copy()
    _spread(pips, list(forest.ways(gait)[CENTRE]), forest, gait, NOWHERE)
    return pips


def _measure(forest: Forest, goal: int, gait: Gait, blocked: int) -> list[int]:
    pips, goals = [FAR] * len(forest.kinds), []
    for space in range(SPACES_PER_TILE) if goal == START_TILE else forest.tunnels if goal == TUNNELS else [goal]:
        if space != blocked:
            pips[space] = 0
            goals.append(space)
    spread = _spread_in_rings if gait.is_even else _spread
    spread(pips, goals, forest, gait, blocked)
    return pips


def _mend(table: _Table, forest: Forest, goal: int, gait: Gait, blocked: int) -> None:
    pips, known = table.pips, len(table.pips)
    pips += [FAR] * (len(forest.kinds) - known)
    queue = []
    if goal == TUNNELS:
        for tunnel in forest.tunnels:
            if tunnel >= known:
                pips[tunnel] = 0
                queue.append(tunnel)
    for older, _ in forest.seams[table.seams_known :]:
        if older < known and pips[older] < FAR:
            queue.append(older)
    table.seams_known = len(forest.seams)
    _spread(pips, queue, forest, gait, blocked)


def _spread(pips: list[int], queue: list[int], forest: Forest, gait: Gait, blocked: int) -> None:
    """Passes on what is known of the spaces in the queue, until no distance can be bettered."""
    ways, kinds, costs = forest.ways(gait), forest.kinds, gait.usual_costs
    for here in queue:
        further = pips[here] + costs[kinds[here]]
        for way in ways[here]:
            if pips[way] > further and way != blocked:
                pips[way] = further
                queue.append(way)


def _spread_in_rings(pips: list[int], goals: list[int], forest: Forest, gait: Gait, blocked: int) -> None:
    """The same, but quicker, for a new table on even ground. A ring may hold spaces that an earlier one reached."""
    ways, further = forest.ways(gait), 0
    ring: list[int] = []
    for goal in goals:
        ring.extend(ways[goal])
    if blocked != NOWHERE:
        pips[blocked] = 0  # Nothing can better that, so the search never goes there.
    while ring:
        further += 1
        inner, ring = ring, []
        for here in inner:
            if pips[here] > further:
                pips[here] = further
                ring.extend(ways[here])
    if blocked != NOWHERE:
        pips[blocked] = FAR
