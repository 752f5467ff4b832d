"""Every way in which the mover's walk could end, for every roll."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.games.linwood.play.actions import STOP, is_step, jump_to
from generator.games.linwood.play.bots.distances import FAR, distances
from generator.games.linwood.play.forest import Forest, onward
from generator.games.linwood.play.spaces import NOWHERE, STONE, TUNNEL, Gait
from generator.games.linwood.play.state import LinwoodState

EACH_ROLL = 1000  # In `lucky_distances`, where one roll fewer counts for more than any pips.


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
                if kind == STONE and setup.early and not held & forest.stone_on[way]:
                    yield Ending(way, total + 1, most_pips, (*walk, STOP))
                elif kind == TUNNEL and abilities.tunnels:
                    for other in forest.tunnels:
                        if other not in (way, state.bandit):
                            yield Ending(other, total, most_pips, (*walk, jump_to(other)))
                if total < most_pips:
                    walks_by_spent[total].setdefault((here, way), walk)


def landing_rolls(
    forest: Forest, gait: Gait, goals: Iterable[int], most_pips: int, blocked: int = NOWHERE
) -> dict[int, set[int]]:
    """For the spaces round some goals, the rolls with which a walk from there can end on one exactly (L13).

    The walks are traced backwards from the goals. A walk may turn back only at a dead end, whichever way it is traced.
    """
    ways, kinds, costs = forest.ways(gait), forest.kinds, gait.costs
    rolls: dict[int, set[int]] = {}
    arrivals_by_pips: list[set[tuple[int, int]]] = [set() for _ in range(most_pips + 1)]
    for goal in goals:
        arrivals_by_pips[min(costs[kinds[goal]], most_pips)].update((way, goal) for way in ways[goal] if way != blocked)
    for pips, arrivals in enumerate(arrivals_by_pips):
        for here, going_to in arrivals:
            rolls.setdefault(here, set()).add(pips)
            if (more := pips + costs[kinds[here]]) <= most_pips:
                for way in onward(ways[here], going_to, blocked):
                    arrivals_by_pips[more].add((way, here))
    return rolls


def lucky_distances(forest: Forest, gait: Gait, goal: int, faces: tuple[int, ...], blocked: int) -> list[int]:
    """Distances for a pawn that must land on the goal: the fewest rolls of a die that could do it, and then the pips.

    With a die of even faces, say, the way to a stone next door may lead round a distant triangle, or not exist at all.
    """
    key = "lucky", goal, gait, blocked, len(forest.tiles)
    if key not in forest.memory:
        pips = distances(forest, goal, gait, blocked)
        table = [FAR] * len(pips)
        table[goal], ring, rolls = 0, [goal], 0
        while ring:
            rolls += 1
            exact = landing_rolls(forest, gait, ring, max(faces), blocked)
            ring = [space for space in exact if table[space] == FAR and not exact[space].isdisjoint(faces)]
            for space in ring:
                table[space] = rolls * EACH_ROLL + min(pips[space], EACH_ROLL - 1)
        forest.memory[key] = table
    found: list[int] = forest.memory[key]
    return found


def nearest_ending(state: LinwoodState, table: list[int]) -> list[int]:
    """The steps of the walk that ends lowest in any table; none if the pawn cannot move."""
    found = endings(state, state.came_from, state.pips)
    walks = [end for end in found if end.most_pips == state.pips and is_step(end.actions[-1])]
    return list(min(walks, key=lambda end: table[end.space]).actions) if walks else []
