"""Every way in which the mover's walk could end, for every roll."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.linwood.play.actions import STOP, jump_to
from generator.games.linwood.play.forest import Forest, onward
from generator.games.linwood.play.spaces import STONE, TUNNEL, Gait
from generator.games.linwood.play.state import LinwoodState


class Ending(NamedTuple):
    """The walk `actions` ends on `space` for any roll from `fewest_pips` to `most_pips`."""

    space: int
    fewest_pips: int
    most_pips: int
    actions: tuple[int, ...]


def endings(state: LinwoodState, came_from: int, most_pips: int) -> Iterator[Ending]:
    """Without drawing a tile. Walks that come to a space the same way, having spent the same, count as one."""
    forest, setup, abilities, held = state.forest, state.setup, state.abilities, state.held[state.mover]
    ways, kinds, costs = state.ways, forest.kinds, abilities.gait.costs
    walks_by_spent: list[dict[tuple[int, int], tuple[int, ...]]] = [{} for _ in range(most_pips)]
    walks_by_spent[0][came_from, state.pawns[state.mover]] = ()
    for spent, walks in enumerate(walks_by_spent):
        for (before, here), path in walks.items():
            for way in onward(ways[here], before, state.bandit):
                kind, walk = kinds[way], (*path, way)
                total = spent + costs[kind]
                if abilities.may_win and way in setup.home:
                    yield Ending(way, spent + 1, most_pips, walk)
                    continue
                yield Ending(way, spent + 1, min(total, most_pips), walk)
                if kind == STONE and setup.early and not held & forest.stone_on(way):
                    yield Ending(way, total + 1, most_pips, (*walk, STOP))
                elif kind == TUNNEL and abilities.tunnels:
                    for other in forest.tunnels:
                        if other not in (way, state.bandit):
                            yield Ending(other, total, most_pips, (*walk, jump_to(other)))
                if total < most_pips:
                    walks_by_spent[total].setdefault((here, way), walk)


def landing_rolls(forest: Forest, gait: Gait, goal: int, most_pips: int) -> dict[int, set[int]]:
    """For the spaces round a goal, the rolls with which a walk from there can end on it exactly (L13).

    The walks are traced backwards from the goal. A walk may turn back only at a dead end, whichever way it is traced.
    """
    ways, kinds, costs = forest.ways(gait), forest.kinds, gait.costs
    rolls: dict[int, set[int]] = {}
    arrivals_by_pips: list[set[tuple[int, int]]] = [set() for _ in range(most_pips + 1)]
    arrivals_by_pips[1] = {(way, goal) for way in ways[goal]}
    for pips, arrivals in enumerate(arrivals_by_pips):
        for here, going_to in arrivals:
            rolls.setdefault(here, set()).add(pips)
            if (more := pips + costs[kinds[here]]) <= most_pips:
                for way in ways[here]:
                    if way != going_to or len(ways[here]) == 1:
                        arrivals_by_pips[more].add((way, here))
    return rolls
