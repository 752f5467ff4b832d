"""Upright boxes inside a convex outline, for text on a piece that is not a rectangle."""

from collections.abc import Sequence
from itertools import combinations

from generator.components.cards.elements.canvas import HAIR
from generator.drawing.geometry import bounds, sides
from generator.drawing.shapes import Box, Point

# The box's height is tried in so many steps, and each quarter of them offers its widest box.
_STEPS = 24
_QUARTERS = (24, 18, 12, 6)


def lies_within(box: Box, outline: Sequence[Point]) -> bool:
    chords = [_chord(outline, y) for y in (box.y + HAIR, box.bottom - HAIR)]
    return all(left <= box.x + HAIR and box.right - HAIR <= right for left, right in chords)


def boxes_within(box: Box, outline: Sequence[Point]) -> list[Box]:
    """Parts of `box` that lie inside the outline: the largest first, and then taller and wider ones."""
    whole = bounds(outline)
    top, bottom = max(box.y, whole.y) + HAIR, min(box.bottom, whole.bottom) - HAIR
    levels = [top + (bottom - top) * step / _STEPS for step in range(_STEPS + 1)] if top < bottom else []
    chords = [_chord(outline, y) for y in levels]
    by_steps: dict[int, list[Box]] = {}
    for upper, lower in combinations(range(len(levels)), 2):
        left = max(box.x, chords[upper][0], chords[lower][0])
        right = min(box.right, chords[upper][1], chords[lower][1])
        if left < right:
            found = Box(left, levels[upper], right - left, levels[lower] - levels[upper])
            by_steps.setdefault(lower - upper, []).append(found)
    if not by_steps:
        return []

    def merit(part: Box) -> tuple[float, float]:
        return round(part.width * part.height, 3), -abs(part.centre[1] - box.centre[1])

    best = {steps: max(parts, key=merit) for steps, parts in by_steps.items()}
    return list(dict.fromkeys([max(best.values(), key=merit), *(best[steps] for steps in _QUARTERS if steps in best)]))


def _chord(outline: Sequence[Point], y: float) -> tuple[float, float]:
    """Where the outline begins and ends at a height; the wrong way round if it does not reach it."""
    crossings = [
        ax + (bx - ax) * (y - ay) / (by - ay) for (ax, ay), (bx, by) in sides(outline) if min(ay, by) <= y < max(ay, by)
    ]
    return min(crossings, default=float("inf")), max(crossings, default=float("-inf"))
