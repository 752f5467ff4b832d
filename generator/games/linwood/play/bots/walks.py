"""The walks that the mover's pawn could make with the pips that it has left."""

from collections.abc import Callable
from typing import NamedTuple

from generator.games.linwood.play.bots.distances import FAR
from generator.games.linwood.play.forest import onward
from generator.games.linwood.play.spaces import from_start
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
    best: tuple[int, ...] = ()
    nearest = 2 * FAR
    tried = set()
    stack: list[tuple[int, int, int, tuple[int, ...]]] = [(state.pawns[state.mover], state.came_from, state.pips, ())]
    while stack and nearest:
        here, came_from, pips, path = stack.pop()
        to_go = table[here]
        if path and (pips <= 0 or not (must_land or to_go)):
            score = to_go + risk.pips if risk is not NO_RISK and to_go and risk.is_exposed(here) else to_go
            if score < nearest:
                best, nearest = path, score
        elif to_go - pips < nearest and (arrival := (here, came_from, pips)) not in tried:
            tried.add(arrival)
            choices = onward(ways[here], came_from, bandit)
            if len(choices) > 1:
                choices.sort(key=distance)
                choices.reverse()
            for way in choices:
                stack.append((way, here, pips - costs[kinds[way]], (*path, way)))
    return list(best)


def way_to_edge(state: LinwoodState, roams: bool) -> list[int]:
    """To the nearest other edge at which to draw. Of several, to the one nearest home or, if it roams, the furthest."""
    ways, open_edges, here = state.ways, state.forest.open_edges, state.pawns[state.mover]
    ring = onward(ways[here], state.came_from, state.bandit)  # The spaces that one more pip enters.
    before = {here: here, state.bandit: here}
    for way in ring:
        before[way] = here
    owed: dict[int, int] = {}
    while ring:
        further: list[int] = []
        if not state.abilities.gait.is_even:
            ring, further = _pay_a_pip(state, ring, owed)
        edges = []
        for space in ring:
            if space in open_edges:
                edges.append(space)
        if edges:
            if len(edges) > 1:
                edges.sort(key=lambda edge: from_start(open_edges[edge]), reverse=roams)
            return _path_to(edges[0], here, before)
        for space in ring:
            for way in ways[space]:
                if way not in before:
                    before[way] = space
                    further.append(way)
        ring = further
    return []


def _pay_a_pip(state: LinwoodState, ring: list[int], owed: dict[int, int]) -> tuple[list[int], list[int]]:
    """The spaces that this pip enters, and the slow ones that take more. `owed` remembers how many more."""
    for space in ring:
        owed[space] = owed.get(space, state.abilities.gait.usual_costs[state.forest.kinds[space]]) - 1
    return [space for space in ring if not owed[space]], [space for space in ring if owed[space]]


def _path_to(space: int, start: int, before: dict[int, int]) -> list[int]:
    path = []
    while space != start:
        path.append(space)
        space = before[space]
    path.reverse()
    return path
