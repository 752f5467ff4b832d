"""Rule L20: whether anyone could still win, with every doubt settled in the players' favour."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple

from generator.games.linwood.play.spaces import CENTRE, NOWHERE, TUNNEL

if TYPE_CHECKING:
    from generator.games.linwood.play.situation import Situation


class Reach(NamedTuple):
    """The spaces that a pawn could get to, and the stones that it holds or could collect."""

    spaces: set[int]
    stones: int


def hope(state: "Situation") -> int | None:
    """An edge at which some pawn could draw, or a space of home that one could win on. None is a stalemate."""
    edges = state.forest.open_edges if state.pool else {}
    bandit_moves = False
    for pawn, held in zip(state.pawns, state.held, strict=True):
        found = reach(state, [pawn], held, state.bandit, until=edges)
        if (space := _hope_in(state, found, edges)) is not None:
            return space
        bandit_moves = bandit_moves or state.setup.abilities[found.stones].bandit
    if bandit_moves:
        # A Bandit that moves can clear any way, and can send any pawn back to the centre.
        for pawn, held in zip(state.pawns, state.held, strict=True):
            found = reach(state, [pawn, CENTRE], held, NOWHERE, until=edges)
            if (space := _hope_in(state, found, edges)) is not None:
                return space
    return None


def _hope_in(state: "Situation", found: Reach, edges: Mapping[int, object]) -> int | None:
    hopes = edges.keys() & found.spaces
    if not hopes and state.setup.abilities[found.stones].may_win:
        hopes = found.spaces.intersection(state.setup.home)
    return min(hopes, default=None)


def reach(state: "Situation", starts: list[int], stones: int, blocked: int, until: Collection[int] = ()) -> Reach:
    """Each stone within reach may open more of the forest, so the search is repeated until it finds no new one.

    It gives up early on coming to a space of `until`.
    """
    forest = state.forest
    while True:
        abilities = state.setup.abilities[stones]
        ways = forest.ways(abilities.gait)
        queue, seen = starts.copy(), set[int]()
        for here in queue:
            if here not in seen and (here != blocked or here in starts):
                seen.add(here)
                if here in until:
                    return Reach(seen, stones)
                queue.extend(ways[here])
                if abilities.tunnels and forest.kinds[here] == TUNNEL:
                    queue.extend(forest.tunnels)
        with_found = stones | sum(stone for stone, space in forest.stones.items() if space in seen)
        if with_found == stones:
            return Reach(seen, stones)
        stones = with_found
