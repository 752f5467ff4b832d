"""Rule L20: whether anyone could still win, with every doubt settled in the players' favour."""

from typing import TYPE_CHECKING, NamedTuple

from generator.games.linwood.play.spaces import CENTRE, NOWHERE, TUNNEL

if TYPE_CHECKING:
    from generator.games.linwood.play.state import LinwoodState


class Prospects(NamedTuple):
    """Whether a pawn could draw a tile or win and, if not, the stones that it holds or can reach."""

    hopeful: bool
    stones: int


def is_stalemate(state: "LinwoodState") -> bool:
    seats = range(len(state.pawns))
    bandit_moves = False
    # The last to move is asked first: having just laid a tile, that pawn is likely to be near an open edge.
    for seat in ((state.mover - 1 - back) % len(seats) for back in seats):
        hopeful, stones = prospects(state, [state.pawns[seat]], state.held[seat], state.bandit)
        if hopeful:
            return False
        bandit_moves = bandit_moves or state.setup.abilities[stones].bandit
    if not bandit_moves:
        return True
    # A Bandit that moves can clear any way, and can send any pawn back to the centre.
    return not any(prospects(state, [state.pawns[seat], CENTRE], state.held[seat], NOWHERE).hopeful for seat in seats)


def prospects(state: "LinwoodState", starts: list[int], stones: int, blocked: int) -> Prospects:
    """Each stone within reach may open more of the forest, so the search is repeated until it finds no new one."""
    forest, setup = state.forest, state.setup
    edges = forest.open_edges if state.pool else set()
    while True:
        abilities = setup.abilities[stones]
        ways = forest.ways(abilities.gait)
        reached, seen = starts.copy(), {*starts, blocked}
        for here in reached:
            if here in edges:
                return Prospects(True, stones)
            jumps = abilities.tunnels and forest.kinds[here] == TUNNEL
            for way in ways[here] + forest.tunnels if jumps else ways[here]:
                if way not in seen:
                    seen.add(way)
                    reached.append(way)
        with_found = stones | sum(stone for stone, space in forest.stones.items() if space in seen)
        if with_found == stones:
            return Prospects(abilities.may_win and any(space in setup.home for space in reached), stones)
        stones = with_found
