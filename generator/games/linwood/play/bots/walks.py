"""The walks that the mover's pawn could make with the pips that it has left."""

from collections.abc import Callable
from typing import NamedTuple

from generator.games.linwood.play.bots.bandit import odds_of_reaching
from generator.games.linwood.play.bots.distances import FAR
from generator.games.linwood.play.forest import onward
from generator.games.linwood.play.state import LinwoodState


class Risk(NamedTuple):
    """Ending on a space that `is_exposed` is as bad as being `pips` further from the goal."""

    is_exposed: Callable[[int], bool]
    pips: int


NO_RISK = Risk(lambda space: False, 0)


def risk_of_robbery(state: LinwoodState, hides: bool, detour: int) -> Risk:
    """A bot that `hides` avoids every space that the Bandit could reach. Others seek safe terrain once it is close."""
    if not detour or not state.held[state.mover]:
        return NO_RISK
    threatened, here = odds_of_reaching(state).keys(), state.pawns[state.mover]
    if hides and threatened:
        return Risk(threatened.__contains__, detour)
    if not threatened.isdisjoint([here, *state.ways[here]]):
        return Risk(lambda space: state.forest.kinds[space] not in state.setup.shelters, detour)
    return NO_RISK


def approach(state: LinwoodState, table: list[int], must_land: bool, risk: Risk) -> list[int]:
    """The walk that ends nearest a table's goal. Unless it `must_land` there, the walk ends on reaching it."""
    here = state.pawns[state.mover]
    to_go = table[here]
    beyond_walk = to_go - state.pips
    if risk is not NO_RISK or not state.abilities.gait.is_even or (must_land and beyond_walk < 0) or not to_go:
        return _search(state, table, must_land, risk)
    # Most often every step can come nearer, and then no other walk can be better.
    ways, walk = state.ways, []
    while to_go and to_go > beyond_walk:
        to_go -= 1
        for way in ways[here]:
            if table[way] == to_go and way != state.bandit and way != state.came_from:
                break
        else:
            return _search(state, table, must_land, risk)
        walk.append(way)
        here = way
    return walk


def _search(state: LinwoodState, table: list[int], must_land: bool, risk: Risk) -> list[int]:
    """Depth first, the nearer ways first, and never down one that cannot beat the best so far."""
    ways, kinds, costs = state.ways, state.forest.kinds, state.abilities.gait.costs
    best: tuple[int, ...] = ()
    nearest, forks_tried = 2 * FAR, set()
    untried = [(state.pips, state.pawns[state.mover], state.came_from, best)]
    while untried and nearest:
        pips, here, came_from, path = untried.pop()
        to_go = table[here]
        if pips <= 0 or (path and not to_go and not must_land):  # An expensive space may take more than is left.
            score = to_go + risk.pips if to_go and risk.pips and risk.is_exposed(here) else to_go
            if score < nearest:
                best, nearest = path, score
        elif to_go - pips < nearest:
            choices = onward(ways[here], came_from, state.bandit)
            if len(choices) > 1:
                if (fork := (pips, here, came_from)) in forks_tried:
                    continue
                forks_tried.add(fork)
                choices.sort(key=table.__getitem__)
                choices.reverse()
            for way in choices:
                untried.append((pips - costs[kinds[way]], way, here, (*path, way)))
    return list(best)


def way_to_edge(state: LinwoodState, roams: bool) -> list[int]:
    """To the nearest other edge at which to draw. Of several, to the one nearest home or, if it roams, the furthest."""
    ways, open_edges, here = state.ways, state.forest.open_edges, state.pawns[state.mover]
    ring = onward(ways[here], state.came_from, state.bandit)  # The spaces that one more pip enters.
    if len(ring) == 1 and ring[0] in open_edges:
        return ring
    before = {here: here, state.bandit: here}
    for way in ring:
        before[way] = here
    owed: dict[int, int] = {}
    is_even = state.abilities.gait.is_even
    while ring:
        further: list[int] = []
        if not is_even:
            ring, further = _pay_a_pip(state, ring, owed)
        best, best_rank = None, FAR
        for space in ring:
            if space in open_edges:
                rank = -open_edges[space].from_start if roams else open_edges[space].from_start
                if rank < best_rank:
                    best, best_rank = space, rank
        if best is not None:
            return _path_to(best, here, before)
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
