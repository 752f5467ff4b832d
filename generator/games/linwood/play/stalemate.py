"""Rule L20: whether anyone could still win, with every doubt settled in the players' favour."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from generator.games.linwood.play.spaces import CENTRE, NOWHERE, TUNNEL

if TYPE_CHECKING:
    from generator.games.linwood.play.situation import Situation


class Reach(NamedTuple):
    """The spaces that a pawn could get to, and the stones that it holds or could collect."""

    spaces: set[int]
    stones: int


def has_hope(state: "Situation") -> bool:
    """Whether some pawn could get to an edge at which to draw, or win."""
    edges = state.forest.open_edges if state.pool else {}
    bandit_moves = False
    for pawn, held in zip(state.pawns, state.held, strict=True):
        found = reach(state, [pawn], held, state.bandit, until=edges)
        if _gives_hope(state, found, edges):
            return True
        bandit_moves = bandit_moves or state.setup.abilities[found.stones].bandit
    # A Bandit that moves can clear any way, and can send any pawn back to the centre.
    return bandit_moves and any(
        _gives_hope(state, reach(state, [pawn, CENTRE], held, NOWHERE, until=edges), edges)
        for pawn, held in zip(state.pawns, state.held, strict=True)
    )


def _gives_hope(state: "Situation", found: Reach, edges: Collection[int]) -> bool:
    can_win = state.setup.abilities[found.stones].may_win and not found.spaces.isdisjoint(state.setup.home)
    return can_win or not found.spaces.isdisjoint(edges)


def reach(state: "Situation", starts: list[int], stones: int, blocked: int, until: Collection[int] = ()) -> Reach:
    """Each stone within reach may open more of the forest, so the search is repeated until it finds no new one.

    It gives up early on coming to a space of `until`.
    """
    forest = state.forest
    while True:
        abilities = state.setup.abilities[stones]
        ways = forest.ways(abilities.gait)
        queue, seen = starts.copy(), set(starts)
        for here in queue:
            if here in until:
                return Reach(seen, stones)
            jumps = abilities.tunnels and forest.kinds[here] == TUNNEL
            for way in (*ways[here], *forest.tunnels) if jumps else ways[here]:
                if way not in seen and way != blocked:
                    seen.add(way)
                    queue.append(way)
        with_found = stones | sum(stone for stone, space in forest.stones.items() if space in seen)
        if with_found == stones:
            return Reach(seen, stones)
        stones = with_found
