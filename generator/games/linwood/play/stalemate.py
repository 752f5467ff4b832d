"""Rule L20: whether anyone could still win, with every doubt settled in the players' favour."""

from collections.abc import Sequence

from generator.games.linwood.play.forest import ALL_STONES, CENTRE, FIRE, FOREST, NOWHERE, OPEN, RIVER, TUNNEL, Forest


def is_stalemate(
    forest: Forest, pawns: Sequence[int], held: Sequence[int], bandit: int, may_draw: bool, home: range
) -> bool:
    bandit_moves = False
    for pawn, stones in zip(pawns, held, strict=True):
        hopeful, within_reach = _prospects(forest, [pawn], stones, bandit, may_draw, home)
        if hopeful:
            return False
        bandit_moves |= bool(within_reach & FOREST)
    # A Bandit that moves can clear any way, and can send any pawn back to the centre.
    return not bandit_moves or not any(
        _prospects(forest, [pawn, CENTRE], stones, NOWHERE, may_draw, home)[0]
        for pawn, stones in zip(pawns, held, strict=True)
    )


def _prospects(
    forest: Forest, starts: list[int], stones: int, closed: int, may_draw: bool, home: range
) -> tuple[bool, int]:
    """Whether a pawn could draw a tile or win and, if not, the stones that it holds or can reach."""
    marks, edge = forest.marks, OPEN if may_draw else 0
    while True:
        ways = forest.joined if stones & RIVER else forest.dry
        queue, seen, met = starts[:], {*starts, closed}, stones
        for here in queue:
            met |= marks[here]
            if met & edge:
                return True, stones
            for way in ways[here] + forest.tunnels if stones & FIRE and marks[here] & TUNNEL else ways[here]:
                if way not in seen:
                    seen.add(way)
                    queue.append(way)
        if met & ALL_STONES == ALL_STONES and any(space in home for space in queue):
            return True, ALL_STONES
        if met & ALL_STONES == stones:
            return False, stones
        stones = met & ALL_STONES
