"""Rule L20: whether anyone could still win. Every doubt is settled in the players' favour."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.games.linwood.play.forest import Forest
from generator.games.linwood.play.setup import Setup
from generator.games.linwood.play.spaces import CENTRE, NOWHERE, TUNNEL


class Reach(NamedTuple):
    """The spaces that a pawn could get to, and the stones that it holds or could collect."""

    spaces: set[int]
    stones: int


def is_stalemate(setup: Setup, forest: Forest, pawns: Sequence[tuple[int, int]], bandit: int, has_pool: bool) -> bool:
    """Whether no pawn can win or get to an edge at which to draw. Each pawn is given as its space and its stones."""
    edges = forest.open_edges if has_pool else {}

    def gives_hope(found: Reach) -> bool:
        can_win = setup.abilities[found.stones].may_win and not found.spaces.isdisjoint(setup.home)
        return can_win or not found.spaces.isdisjoint(edges)

    bandit_can_move = False
    for space, held in pawns:
        found = reach(setup, forest, [space], held, bandit, until=edges)
        if gives_hope(found):
            return False
        bandit_can_move = bandit_can_move or setup.abilities[found.stones].bandit
    if not bandit_can_move:
        return True
    # A Bandit that moves can clear any way, and can send any pawn back to the centre.
    return not any(gives_hope(reach(setup, forest, [space, CENTRE], held, NOWHERE, edges)) for space, held in pawns)


def reach(
    setup: Setup, forest: Forest, starts: list[int], stones: int, blocked: int, until: Collection[int] = ()
) -> Reach:
    """Each stone within reach may open more of the forest, so the search is repeated until it finds no new one.

    An effect that moves a pawn is a way even if a stone spares the pawn from it, as the stone may be lost. The search
    stops early if it comes to a space of `until`.
    """
    leaps = {kind: effect.leads_to(forest, kind, blocked) for kind, effect in setup.effects.items()}
    while True:
        abilities = setup.abilities[stones]
        if abilities.tunnels:
            leaps[TUNNEL] = [tunnel for tunnel in forest.tunnels if tunnel != blocked]
        ways = forest.ways(abilities.gait)
        queue, seen = starts.copy(), set(starts)
        for here in queue:
            if here in until:
                return Reach(seen, stones)
            for way in ways[here]:
                if way not in seen and way != blocked:
                    seen.add(way)
                    queue.append(way)
            if forest.kinds[here] in leaps:
                queue += [way for way in leaps[forest.kinds[here]] if way not in seen]
                seen.update(leaps[forest.kinds[here]])
        with_found = stones | sum(stone for stone, space in forest.stones.items() if space in seen)
        if with_found == stones:
            return Reach(seen, stones)
        stones = with_found
