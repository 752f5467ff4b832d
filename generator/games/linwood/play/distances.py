"""Distances through the forest, for the bots. Tiles are only ever added, so a table is mended, not made again."""

from generator.games.linwood.play.forest import CENTRE, NOWHERE, Forest

FAR = 1 << 20
START_TILE, TUNNELS = -1, -2  # Goals, besides single spaces.
_MOST_TABLES = 100


def distances(forest: Forest, goal: int, wading: bool, closed: int) -> list[int]:
    """The steps from each space to the goal, never through `closed`, and through water only if `wading`."""
    table = forest.routes.get((goal, wading, closed))
    if table is None:
        if len(forest.routes) > _MOST_TABLES:
            forest.routes.clear()
        table = forest.routes[goal, wading, closed] = []
    known, size = len(table), len(forest.marks)
    if known == size:
        return table
    table += [FAR] * (size - known)
    ways = forest.joined if wading else forest.dry
    goals = range(7) if goal == START_TILE else forest.tunnels if goal == TUNNELS else [goal]
    queue = [space for space in goals if space >= known and space != closed]
    for space in queue:
        table[space] = 0
    if known:
        queue += [way for space in range(known, size) for way in ways[space] if way < known and table[way] < FAR]
    for here in queue:
        further = table[here] + 1
        for way in ways[here]:
            if table[way] > further and way != closed:
                table[way] = further
                queue.append(way)
    return table


def around_bandit(forest: Forest, goal: int, wading: bool, starts: list[int], bandit: int) -> list[int]:
    """Distances that are true from `starts`. The Bandit moves often, so it is reckoned with only when in the way."""
    if bandit == CENTRE:
        return distances(forest, goal, wading, CENTRE)
    table = distances(forest, goal, wading, NOWHERE)
    ways, level = forest.joined if wading else forest.dry, table[bandit]
    for here in starts:
        if level < table[here] < FAR:
            while table[here] > level:
                for way in ways[here]:
                    if table[way] < table[here]:
                        here = way
                        break
            if here == bandit:
                return distances(forest, goal, wading, bandit)
    return table
