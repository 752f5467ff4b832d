"""For each sheet, the cuts and scores that lie over the printed page."""

from collections.abc import Iterator

from generator.definitions.problems import fault
from generator.drawing.geometry import bounds, overlap
from generator.drawing.shapes import Box, Point
from generator.layout.sheets import Side
from generator.printing.job import Job
from generator.writers.cutter import cutter_svg

_SQUARES = (10.0, 4.0)


def cutter_files(job: Job) -> Iterator[tuple[str, bytes]]:
    """The PDF comes too, so that the cuts are never used with sheets of another layout."""
    yield f"{job.checked.loaded.name}.pdf", job.pdf()
    fronts = {page: side for page, side in enumerate(job.sides, 1) if any(face.side == "front" for face in side.faces)}
    for (page, side), square in zip(fronts.items(), _squares(list(fronts.values()), job.settings.paper), strict=True):
        scores = [fold for face in side.faces for fold in face.folds] + ([side.fold] if side.fold else [])
        yield (
            f"sheet-{page:02}.svg",
            cutter_svg(job.settings.paper, (face.outline for face in side.faces), scores, square),
        )


def _squares(sides: list[Side], paper: Point) -> list[Box]:
    """On each sheet, a square of one size that touches no piece."""
    for size in _SQUARES:
        spots = [
            Box(x, y, size, size)
            for gap in (5, 2, 0.5)
            for y in (paper[1] - gap - size, gap)
            for x in (gap, paper[0] - gap - size)
        ]
        found = [next((spot for spot in spots if _is_clear(spot, side)), None) for side in sides]
        if all(found):
            return [square for square in found if square]
    raise fault(
        "the sheets have no room for the square that checks a cutter's scale", hint="--margin 5mm would leave some"
    )


def _is_clear(spot: Box, side: Side) -> bool:
    return all(min(overlap(spot, bounds(face.outline).inset(-0.4))[2:]) <= 0 for face in side.faces)
