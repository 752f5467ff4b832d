"""The walks that the mover's pawn could make with the pips that it has left."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from generator.games.linwood.play.bots.distances import FAR
from generator.games.linwood.play.forest import onward
from generator.games.linwood.play.spaces import START_PLACE, apart
from generator.games.linwood.play.state import LinwoodState


class Risk(NamedTuple):
    """Ending on a space that `is_exposed` is as bad as being `pips` further from the goal."""

    is_exposed: Callable[[int], bool]
    pips: int


NO_RISK = Risk(lambda space: False, 0)


def approach(state: LinwoodState, table: list[int], must_land: bool, risk: Risk) -> list[int]:
    """The walk that ends nearest a table's goal. Unless it `must_land` there, the walk ends on reaching it."""
    here = state.pawns[state.mover]
    overshoots = must_land and table[here] < state.pips
    if risk is NO_RISK and state.abilities.gait.is_even and not overshoots and (walk := _straight(state, table)):
        return walk
    return _search(state, table, must_land, risk)


def _straight(state: LinwoodState, table: list[int]) -> list[int]:
    """A walk whose every step comes nearer, as no other can be better; empty if the first that is tried is barred."""
    here, ways, barred = state.pawns[state.mover], state.ways, (state.bandit, state.came_from)
    walk = []
    for left in range(table[here] - 1, max(table[here] - state.pips, 0) - 1, -1):
        for way in ways[here]:
            if table[way] == left and way not in barred:
                break
        else:
            return []
        walk.append(way)
        here = way
    return walk


def _search(state: LinwoodState, table: list[int], must_land: bool, risk: Risk) -> list[int]:
    """Depth first, the nearer ways first, and never down one that cannot beat the best so far."""
    ways, kinds, costs, bandit = state.ways, state.forest.kinds, state.abilities.gait.costs, state.bandit
    distance = table.__getitem__
    best: list[int] = []
    nearest = 2 * FAR
    path: list[int] = []
    tried = set()

    def follow(here: int, came_from: int, pips: int) -> None:
        nonlocal best, nearest
        choices = onward(ways[here], came_from, bandit)
        if len(choices) > 1:
            choices.sort(key=distance)
        for way in choices:
            left = pips - costs[kinds[way]]
            if left <= 0 or not (must_land or table[way]):
                score = table[way] + risk.pips if risk.pips and table[way] and risk.is_exposed(way) else table[way]
                if score < nearest:
                    best, nearest = [*path, way], score
            elif table[way] - left < nearest and (way, here, left) not in tried:
                tried.add((way, here, left))
                path.append(way)
                follow(way, here, left)
                path.pop()
            if not nearest:
                return

    follow(state.pawns[state.mover], state.came_from, state.pips)
    return best


def way_to_edge(state: LinwoodState, roams: bool) -> list[int]:
    """To the nearest other edge at which to draw. Of several, to the one nearest home or, if it roams, the furthest."""
    forest, ways, here = state.forest, state.ways, state.pawns[state.mover]
    kinds, costs, open_edges = forest.kinds, state.abilities.gait.usual_costs, forest.open_edges
    rings: dict[int, list[int]] = defaultdict(list)  # The spaces found, by the pips that it takes to enter them.
    before = {here: here, state.bandit: here}
    for way in onward(ways[here], state.came_from, state.bandit):
        before[way] = here
        rings[costs[kinds[way]]].append(way)
    pips = 0
    while rings:
        pips += 1
        ring = rings.pop(pips, [])
        if not open_edges.isdisjoint(ring):
            edges = [space for space in ring if space in open_edges]
            if len(edges) > 1:
                edges.sort(key=lambda edge: apart(forest.beyond(edge), START_PLACE), reverse=roams)
            path = [edges[0]]
            while before[path[-1]] != here:
                path.append(before[path[-1]])
            return path[::-1]
        for space in ring:
            for way in ways[space]:
                if way not in before:
                    before[way] = space
                    rings[pips + costs[kinds[way]]].append(way)
    return []
