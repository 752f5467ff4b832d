"""Distances through the forest, in pips. Tiles are only ever added, so a table is mended, not made again."""

from dataclasses import dataclass, field

from generator.games.linwood.play.forest import Forest
from generator.games.linwood.play.spaces import CENTRE, NOWHERE, SPACES_PER_TILE, Gait

FAR = 1_000_000  # No way leads there.
START_TILE, TUNNELS = -1, -2  # Goals, besides single spaces.
_MOST_TABLES = 100


@dataclass(slots=True)
class _Table:
    pips: list[int] = field(default_factory=list)
    seams_known: int = 0


def distances(forest: Forest, goal: int, gait: Gait, blocked: int) -> list[int]:
    """The pips from each space to the goal, never through `blocked`."""
    table: _Table | None = forest.memory.get((goal, gait, blocked))
    if table is None:
        if len(forest.memory) > _MOST_TABLES:
            forest.memory.clear()
        table = forest.memory[goal, gait, blocked] = _Table()
    if len(table.pips) < len(forest.kinds):
        _mend(table, forest, goal, gait, blocked)
    return table.pips


def _mend(table: _Table, forest: Forest, goal: int, gait: Gait, blocked: int) -> None:
    pips, known = table.pips, len(table.pips)
    pips += [FAR] * (len(forest.kinds) - known)
    goals = range(SPACES_PER_TILE) if goal == START_TILE else forest.tunnels if goal == TUNNELS else [goal]
    queue = []
    for space in goals:
        if space >= known and space != blocked:
            pips[space] = 0
            queue.append(space)
    if known:
        for older, _ in forest.seams[table.seams_known :]:
            if older < known and pips[older] < FAR:
                queue.append(older)
    table.seams_known = len(forest.seams)
    ways, kinds, costs, is_even = forest.ways(gait), forest.kinds, gait.usual_costs, gait.is_even
    for here in queue:
        further = pips[here] + (1 if is_even else costs[kinds[here]])
        for way in ways[here]:
            if pips[way] > further and way != blocked:
                pips[way] = further
                queue.append(way)


def around_bandit(forest: Forest, goal: int, gait: Gait, starts: list[int], bandit: int) -> list[int]:
    """Distances that are true from `starts`. The Bandit moves often, so it is reckoned with only when in the way."""
    if bandit == CENTRE:
        return distances(forest, goal, gait, CENTRE)
    table = distances(forest, goal, gait, NOWHERE)
    level = table[bandit]
    for start in starts:
        if level < table[start] < FAR and _downhill(forest, gait, table, start, level) == bandit:
            return distances(forest, goal, gait, bandit)
    return table


def _downhill(forest: Forest, gait: Gait, table: list[int], here: int, level: int) -> int:
    """The first space on a shortest way from `here` that is no further from the goal than `level`."""
    ways, kinds, costs = forest.ways(gait), forest.kinds, gait.usual_costs
    while (left := table[here]) > level:
        for way in ways[here]:
            if table[way] + costs[kinds[way]] == left:
                here = way
                break
    return here
