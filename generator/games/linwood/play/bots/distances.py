"""Distances through the forest, in pips. Tiles are only ever added, so a table is mended, not made again."""

from dataclasses import dataclass

from generator.games.linwood.play.forest import Forest, Spaces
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
        table = forest.memory[goal, gait, blocked] = _Table([], 0)
    if len(table.pips) < len(forest.kinds):
        _mend(table, forest, goal, gait, blocked)
    return table.pips


def _mend(table: _Table, forest: Forest, goal: int, gait: Gait, blocked: int) -> None:
    pips, known = table.pips, len(table.pips)
    pips += [FAR] * (len(forest.kinds) - known)
    queue = []
    for space in range(SPACES_PER_TILE) if goal == START_TILE else forest.tunnels if goal == TUNNELS else [goal]:
        if space >= known and space != blocked:
            pips[space] = 0
            queue.append(space)
    if known:
        for older, _ in forest.seams[table.seams_known :]:
            if older < known and pips[older] < FAR:
                queue.append(older)
    table.seams_known = len(forest.seams)
    if blocked != NOWHERE:
        pips[blocked] = 0  # Nothing can better that, so the search never goes there.
    if gait.is_even and not known:
        _spread_in_rings(pips, queue, forest.ways(gait))
    else:
        _spread(pips, queue, forest, gait)
    if blocked != NOWHERE:
        pips[blocked] = FAR


def _spread(pips: list[int], queue: list[int], forest: Forest, gait: Gait) -> None:
    """Passes on what is known of the spaces in the queue, until no distance can be bettered."""
    ways, kinds, costs = forest.ways(gait), forest.kinds, gait.usual_costs
    for here in queue:
        further = pips[here] + costs[kinds[here]]
        for way in ways[here]:
            if pips[way] > further:
                pips[way] = further
                queue.append(way)


def _spread_in_rings(pips: list[int], ring: list[int], ways: list[Spaces]) -> None:
    """The same, but quicker, for a new table on even ground."""
    further = 0
    while ring:
        further += 1
        inner, ring = ring, []
        for here in inner:
            for way in ways[here]:
                if pips[way] > further:
                    pips[way] = further
                    ring.append(way)


def around_bandit(forest: Forest, goal: int, gait: Gait, starts: list[int], bandit: int) -> list[int]:
    """Distances that are true from `starts`. The Bandit moves often, so it is reckoned with only when in the way."""
    if bandit == CENTRE:
        return distances(forest, goal, gait, CENTRE)
    table = distances(forest, goal, gait, NOWHERE)
    ways, level = forest.ways(gait), table[bandit]
    for here in starts:
        if level < table[here] < FAR:
            # On uneven ground, a step that comes nearer need not be on a shortest way.
            if not gait.is_even:
                return distances(forest, goal, gait, bandit)
            while (left := table[here]) > level:
                for way in ways[here]:
                    if table[way] < left:
                        here = way
                        break
            if here == bandit:
                return distances(forest, goal, gait, bandit)
    return table
