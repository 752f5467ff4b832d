"""The nearest of the mover's goals, on foot or by tunnel, with the Bandit where it stands."""

from generator.games.linwood.play.bots.distances import FAR, TUNNELS, distances
from generator.games.linwood.play.spaces import CENTRE, NOWHERE
from generator.games.linwood.play.state import LinwoodState

_JUMP_COST = 4  # In pips: a jump loses the rest of the roll.
_HOPELESS = FAR // 2

Goal = tuple[int, int]  # As `distances` takes it, and the detour that it is worth.
# The distances to a goal; the same, or those to a tunnel on the way there; and the pips to go, less the detour.
Route = tuple[list[int] | None, list[int] | None, int]


def best_route(state: LinwoodState, goals: list[Goal]) -> Route:
    """A Bandit that has left the centre moves often, so it counts only if it blocks what could be the best route."""
    forest, gait, here = state.forest, state.abilities.gait, state.pawns[state.mover]
    exits = forest.tunnels.copy() if state.abilities.tunnels else []
    if state.bandit in exits:
        exits.remove(state.bandit)
    blocked = CENTRE if state.bandit == CENTRE else NOWHERE
    target = heading = None
    least = _HOPELESS
    for goal, detour in goals:
        table = distances(forest, goal, gait, blocked)
        from_tunnel = _from_tunnel(table, exits) if exits else FAR
        might_be_best = table[here] - detour < least or from_tunnel - detour < least
        if might_be_best and blocked == NOWHERE and _is_in_the_way(state, table, [here, *exits]):
            table = distances(forest, goal, gait, state.bandit)
            from_tunnel = _from_tunnel(table, exits)
        if table[here] - detour < least:
            target, heading, least = table, table, table[here] - detour
        if from_tunnel - detour < least:
            tunnels = distances(forest, TUNNELS, gait, blocked)
            might_be_best = tunnels[here] + from_tunnel - detour < least
            if might_be_best and blocked == NOWHERE and _is_in_the_way(state, tunnels, [here]):
                tunnels = distances(forest, TUNNELS, gait, state.bandit)
            # A pawn that stands on a tunnel has to step off it and back.
            if (pips := (tunnels[here] or _JUMP_COST) + from_tunnel - detour) < least:
                target, heading, least = table, tunnels, pips
    return target, heading, least


def _from_tunnel(table: list[int], exits: list[int]) -> int:
    """The jump to the best exit, and the walk from there."""
    return _JUMP_COST + min(map(table.__getitem__, exits)) if len(exits) > 1 else FAR


def _is_in_the_way(state: LinwoodState, table: list[int], starts: list[int]) -> bool:
    """Whether the Bandit may stand on the way that a table shows from one of `starts`."""
    ways, level = state.ways, table[state.bandit]
    for here in starts:
        if level < table[here] < FAR:
            # On uneven ground, a step that comes nearer need not be on a shortest way.
            if not state.abilities.gait.is_even:
                return True
            while (left := table[here]) > level:
                for way in ways[here]:
                    if table[way] < left:
                        here = way
                        break
            if here == state.bandit:
                return True
    return False
