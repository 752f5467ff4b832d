"""Rule L20: whether anyone could still win, with every doubt settled in the players' favour."""

from typing import TYPE_CHECKING

from generator.games.linwood.play.spaces import CENTRE, NOWHERE, TUNNEL

if TYPE_CHECKING:
    from generator.games.linwood.play.state import LinwoodState


def hope(state: "LinwoodState") -> int | None:
    """An edge at which some pawn could draw, or a space of home that one could win on. None is a stalemate."""
    setup, seats = state.setup, range(len(state.pawns))
    bandit_moves = False
    for seat in seats:
        found, stones = _prospects(state, [state.pawns[seat]], state.held[seat], state.bandit)
        if found is not None:
            return found
        bandit_moves = bandit_moves or setup.abilities[stones].bandit
    # A Bandit that moves can clear any way, and can send any pawn back to the centre.
    for seat in seats if bandit_moves else ():
        found, _ = _prospects(state, [state.pawns[seat], CENTRE], state.held[seat], NOWHERE)
        if found is not None:
            return found
    return None


def _prospects(state: "LinwoodState", starts: list[int], stones: int, blocked: int) -> tuple[int | None, int]:
    """One pawn's hope and, if it has none, the stones that it holds or can reach.

    Each stone within reach may open more of the forest, so the search is repeated until it finds no new one.
    """
    forest, setup = state.forest, state.setup
    edges = forest.open_edges if state.pool else {}
    while True:
        abilities = setup.abilities[stones]
        ways = forest.ways(abilities.gait)
        reached, seen = starts.copy(), {*starts, blocked}
        for here in reached:
            if here in edges:
                return here, stones
            jumps = abilities.tunnels and forest.kinds[here] == TUNNEL
            for way in (*ways[here], *forest.tunnels) if jumps else ways[here]:
                if way not in seen:
                    seen.add(way)
                    reached.append(way)
        with_found = stones | sum(stone for stone, space in forest.stones.items() if space in seen)
        if with_found == stones:
            home = next((space for space in reached if space in setup.home), None)
            return home if abilities.may_win else None, stones
        stones = with_found
