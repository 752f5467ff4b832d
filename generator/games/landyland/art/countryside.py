"""The board's background: each path winds through a band of its own land."""

import math
from collections.abc import Iterable, Iterator
from random import Random

from generator.components.artwork import illustration
from generator.components.context import DrawingContext
from generator.drawing.discs import Disc, Discs
from generator.drawing.geometry import bearing, polygon, smooth
from generator.drawing.shapes import Box, Path, Shape, at
from generator.games.landyland.art.spiral import ARMS, Spiral
from generator.games.landyland.definition import COLOURS

# What grows in each path's countryside: a motif, its colour, and its scale.
_SCENERY = {
    "white": [
        ("sheaf", "#c9a03c", 0.62),
        ("sheaf", "#d8b24e", 0.55),
        ("tuft", "#c9a03c", 1.2),
        ("sheaf", "#c9a03c", 0.5),
        ("windmill", "#ffffff", 0.42),
    ],
    "blue": [
        ("ripple", "#5fa6d6", 0.9),
        ("ripple", "#ffffff", 0.8),
        ("ripple", "#5fa6d6", 0.7),
        ("boat", "#ffffff", 0.75),
    ],
    "black": [
        ("reeds", "#5f6f52", 0.7),
        ("toadstool", "#8a5aa6", 0.95),
        ("snag", "#4a425c", 0.29),
        ("tuft", "#5f6f52", 1.2),
    ],
    "red": [("peak", "#c9714f", 0.5), ("peak", "#d98a66", 0.42), ("peak", "#b85c40", 0.46)],
    "green": [("fir", "#4f9c5e", 0.62), ("oak", "#68ab55", 0.62), ("fir", "#3d8550", 0.55), ("tuft", "#68ab55", 1.2)],
}


def countryside(
    context: DrawingContext, spiral: Spiral, whole: Box, scale: float, built_on: Iterable[Disc]
) -> Iterator[Shape]:
    shares = [step / 50 for step in range(-int(50 * whole.width / 4 / (spiral.outer - spiral.finish_radius)) - 15, 56)]
    borders = [[spiral.along(arm - 0.5, share) for share in shares] for arm in range(ARMS + 1)]
    for arm, path in enumerate(COLOURS):
        yield Path(polygon(borders[arm] + borders[arm + 1][::-1]), context.wash(context.colours[f"country_{path}"]))
    edge = context.colours["paper" if context.theme.ink == 100 else "trim"]
    yield from (Path(smooth(border), stroke=edge, width=0.7, dash=(0.7, 1.6)) for border in borders[:ARMS])
    yield context.scenery(*_scenery(spiral, whole.inset(13), scale, list(built_on)), pen=0.35)


def _scenery(spiral: Spiral, area: Box, scale: float, taken: list[Disc]) -> Iterator[Shape]:
    chance, step = Random(0).random, 6.5 * max(scale, area.width / 600)
    for row in range(int(area.height / step) + 1):
        # Asking only the discs that reach this row halves the time that a preview takes to follow an edit.
        near = Discs(disc for disc in taken if abs(disc[0][1] - area.y - row * step) < disc[1] + step)
        for column in range(int(area.width / step) + 1):
            x, y = area.x + (column + chance() * 0.8 - 0.2) * step, area.y + (row + chance() * 0.8 - 0.2) * step
            # The point lies this many arms round from the first one, measured at its own distance from the centre.
            share = (spiral.outer - math.hypot(x, y)) / (spiral.outer - spiral.finish_radius)
            arms = (bearing((0, 0), (x, y)) - spiral.sweep * share) * ARMS / 360
            if abs(arms - round(arms)) < 0.44 and near.gap((x, y)) > 0:
                taken.append(((x, y), (1.6 + chance() * 0.6) * step))
                near.add(*taken[-1])
                motifs = _SCENERY[COLOURS[round(arms) % ARMS]]
                motif, colour, size = motifs[int(chance() ** 1.3 * len(motifs))]
                yield at(illustration(motif, colour), x, y + (0 if motif == "ripple" else 5 * scale), size * scale)
