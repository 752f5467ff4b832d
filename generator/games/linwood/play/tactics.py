"""The default bot's judgement of tiles and of the Bandit."""

from collections.abc import Callable
from functools import lru_cache

from generator.games.linwood.play.forest import (
    ALL_STONES,
    BEYOND,
    CENTRE,
    FIRE,
    FOREST,
    NOWHERE,
    OPPOSITE,
    RIVER,
    WIND,
    TileKind,
)
from generator.games.linwood.play.state import LinwoodState

_ROBBERY = 100  # Against the tiles between the Bandit and its next victim.
_BANDIT_RANGE = 2  # In tiles: about as far as one die takes it.


def best_turning(state: LinwoodState, random: Callable[[], float]) -> int:
    """Reach a wanted stone if the tile has one; else keep ways open, above all those near home, and join paths."""
    forest, edge, held = state.forest, state.pawns[state.mover], state.held[state.mover]
    design, (q, r) = state.setup.designs[state.drawn], forest.beyond(edge)
    worth = []
    for side, (dq, dr) in enumerate(BEYOND):
        neighbour = forest.tile_at.get((q + dq, r + dr))
        if neighbour is None:
            worth.append(3 - 0.3 * (apart((q + dq, r + dr), (0, 0)) - apart((q, r), (0, 0))))
        else:
            worth.append(2 if forest.marks[neighbour * 8 + OPPOSITE[side]] else 0)
    wanted = design.faces[0].marks[CENTRE] & ALL_STONES & ~held
    best, most = 0, -1.0
    for turning in state.options:
        steps = _steps_within(design, turning, OPPOSITE[edge & 7], held & RIVER > 0)
        score = sum([worth[space] for space in steps if space != CENTRE]) + random() / 10
        if wanted and CENTRE in steps:
            score += 100 if steps[CENTRE] == state.pips - 1 else 50
        if score > most:
            best, most = turning, score
    return best


@lru_cache(maxsize=4096)
def _steps_within(design: TileKind, turning: int, entry: int, wading: bool) -> dict[int, int]:
    face = design.faces[turning]
    steps, queue = {entry: 0}, [entry]
    for here in queue:
        for way in (face.joined if wading else face.dry)[here]:
            if way not in steps:
                steps[way] = steps[here] + 1
                queue.append(way)
    return steps


def apart(a: tuple[int, int], b: tuple[int, int]) -> int:
    q, r = a[0] - b[0], a[1] - b[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def _tiles_between(state: LinwoodState, a: int, b: int) -> int:
    return apart(state.forest.tiles[a >> 3].place, state.forest.tiles[b >> 3].place)


def worth_moving_bandit(state: LinwoodState) -> bool:
    """When it could reach a rival who has as many stones as we have."""
    ours = state.held[state.mover].bit_count()
    return any(
        seat != state.mover
        and state.held[seat].bit_count() >= ours
        and _tiles_between(state, pawn, state.bandit) <= _BANDIT_RANGE
        for seat, pawn in enumerate(state.pawns)
    )


def bandit_walk(state: LinwoodState) -> list[int]:
    """The walk that robs rivals most and ourselves least, and ends nearest the leading rival."""
    stones = state.standings()
    loot = {
        space: sum(
            -3 * _ROBBERY if seat == state.mover else _ROBBERY * stones[seat] // 2 for seat in state.exposed(space)
        )
        for space in state.pawns
    }
    stones[state.mover] = -1
    leaders = [pawn for pawn, held in zip(state.pawns, stones, strict=True) if held == max(stones)]
    prey = min(leaders, key=lambda pawn: (_tiles_between(state, pawn, state.bandit), pawn))
    walks: list[tuple[int, list[int]]] = [(0, [NOWHERE, state.bandit])]
    for _ in range(state.black):
        # Of the walks that arrive the same way, only the richest is worth following.
        longer: dict[tuple[int, int], tuple[int, list[int]]] = {}
        for gain, path in walks:
            for way in state.bandit_onward(path[-1], path[-2]):
                total = gain + loot[way] if way in loot and way not in path[2:] else gain
                if (rival := longer.get((path[-1], way))) is None or total > rival[0]:
                    longer[path[-1], way] = total, [*path, way]
        walks = list(longer.values()) or walks
    return max(walks, key=lambda walk: walk[0] - _tiles_between(state, walk[1][-1], prey))[1][2:]


def stone_to_take(state: LinwoodState) -> int:
    """From a rival, the stone that lies furthest from home; from ourselves, the nearest."""
    sign = -1 if state.victims[0] == state.mover else 1
    useful = {WIND: 2, RIVER: 1, FIRE: 0, FOREST: 0}
    return max(
        state.options, key=lambda stone: sign * (_tiles_between(state, state.forest.stones[stone], 0) + useful[stone])
    )
