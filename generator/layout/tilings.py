"""How a piece that is larger than the sheet is divided into panels, and how those fold up once they are hinged."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from generator.drawing.discs import Disc
from generator.drawing.fonts.runs import TextRun
from generator.drawing.geometry import area_of, common_area, overlap
from generator.drawing.shapes import IDENTITY, Box, Group, Matrix, Point, Shape, Symbol, compose, transformed
from generator.layout import blocks, marks
from generator.layout.cuts import Cut
from generator.layout.pieces import Component, Design, Kind
from generator.layout.sheets import Frame, PrintSettings

# The strip that a panel has beyond a seam, for the next one to be glued to.
WIDEST_FLAP, _NARROWEST_FLAP = 10.0, 5.0
_SMALLEST_PANEL = 40.0
# A card that is no longer than a tarot card is not worth gluing together: the paper is too small for it.
LONGEST_HAND_HELD = 120.0
_SEAM_CLEARANCE = 1.0
_FURTHEST_SLIDE = 50
# How many times the fewest sheets it is worth using, to keep every seam off what a design says must be kept clear.
_WORTH_FOR_CLEAR_SEAMS = 1.5
# Of a line of text, as shares of its size: how far its middle is above the baseline, and half of its height.
_MIDDLE, _HALF_HEIGHT = 0.3, 0.45


class Panel(NamedTuple):
    """`finished` is the part of the board that it shows, and `window` is that with its flaps."""

    number: int
    column: int
    row: int
    finished: Box
    window: Box


@dataclass(frozen=True)
class Tiling:
    """`across` and `down` are where the board's edges and seams are. A `turned` panel lies sideways on its sheet."""

    cut: Cut
    across: tuple[float, ...]
    down: tuple[float, ...]
    flap: float
    turned: bool
    frame: Frame
    keep_clear: tuple[Disc, ...]

    @cached_property
    def panels(self) -> tuple[Panel, ...]:
        """Row by row. The corners of a large circle, hex or triangle may need none."""
        found: list[Panel] = []
        for row, (top, bottom) in enumerate(pairwise(self.down)):
            for column, (left, right) in enumerate(pairwise(self.across)):
                finished = Box(left, top, right - left, bottom - top)
                if area_of(common_area(self.cut.outline, finished.corners)) > 0.01:
                    window = overlap(
                        Box(left, top, finished.width + self.flap, finished.height + self.flap), self.cut.box
                    )
                    found.append(Panel(len(found) + 1, column, row, finished, window))
        return tuple(found)

    @property
    def count(self) -> int:
        return len(self.panels)

    @property
    def room_for_bleed(self) -> float:
        """The least that the sheet leaves beside any cut. The last panel of a row has two, and the others a flap."""
        rooms = self.frame.area[2:][:: -1 if self.turned else 1]
        return min(
            min(_spare(edges, room) - self.flap, (room - edges[-1] + edges[-2]) / 2)
            for edges, room in zip((self.across, self.down), rooms, strict=True)
        )

    @cached_property
    def neighbours(self) -> tuple[tuple[Panel, Panel], ...]:
        """Each panel with the one to its right, and with the one below it."""
        placed = {(panel.column, panel.row): panel for panel in self.panels}
        return tuple(
            (panel, placed[next_to])
            for panel in self.panels
            for next_to in ((panel.column + 1, panel.row), (panel.column, panel.row + 1))
            if next_to in placed
        )

    @property
    def hinges(self) -> list[tuple[Panel, Panel]]:
        """The neighbours to tape: all along each row, but down one column only, or the board could not fold twice."""
        ((spine, _),) = Counter(panel.column for panel in self.panels).most_common(1)
        return [(a, b) for a, b in self.neighbours if a.row == b.row or a.column == spine]

    @property
    def folded_size(self) -> Point:
        """The hinged board's size once each row is folded in a zigzag, and then the rows are."""
        return _zigzag(self.across), _zigzag(self.down)


def _zigzag(edges: Sequence[float]) -> float:
    lengths = (end - start for start, end in pairwise(edges))
    reached = list(accumulate((-length if turn % 2 else length for turn, length in enumerate(lengths)), initial=0.0))
    return max(reached) - min(reached)


def tiling_of(component: Component, design: Design, settings: PrintSettings) -> Tiling | None:
    """None for a piece that is printed whole, or cannot be printed at all.

    A board that fits the sheet only with less bleed than was asked for is one panel.
    """
    cut, has_backs = design.cut, component.has_backs
    if not cut.is_flat or blocks.plan(cut, 1, has_backs, settings):
        return None
    if component.kind is not Kind.BOARD:
        fits_bare = all(
            side <= room for side, room in zip(sorted(cut.size), sorted(settings.printable[2:]), strict=True)
        )
        if fits_bare or max(cut.size) <= LONGEST_HAND_HELD:
            return None
    if design.keep_clear:
        return _best_tiling(cut, design.keep_clear, has_backs, settings, _WORTH_FOR_CLEAR_SEAMS)
    return _best_tiling(cut, tuple(discs_over_words(design.front(1))), has_backs, settings)


def discs_over_words(shape: Shape, matrix: Matrix = IDENTITY) -> Iterator[Disc]:
    """Where a drawing has words, for a mat that does not say what its seams must miss."""
    if isinstance(shape, Group | Symbol):
        inner = compose(shape.transform, matrix) if isinstance(shape, Group) else matrix
        for child in shape.children:
            yield from discs_over_words(child, inner)
    elif isinstance(shape, TextRun):
        radius, y = shape.size * _HALF_HEIGHT, shape.y - shape.size * _MIDDLE
        count = max(1, math.ceil(shape.width / radius))
        centres = ((shape.x + shape.width * (step + 0.5) / count, y) for step in range(count))
        yield from ((centre, radius * math.hypot(*matrix[:2])) for centre in transformed(centres, matrix))


@lru_cache(maxsize=8)
def _best_tiling(
    cut: Cut, keep_clear: tuple[Disc, ...], has_backs: bool, settings: PrintSettings, worth: float = 1
) -> Tiling | None:
    """The fewest panels; or up to `worth` times as many, if only that keeps the seams off all that players read."""
    options = list(_tilings(cut, keep_clear, has_backs, settings))
    if not options:
        return None

    def merit(option: tuple[int, Tiling]) -> tuple[float, ...]:
        crossed, each = option
        return each.count, crossed, -round(min(settings.bleed, each.room_for_bleed), 1), each.turned, -each.flap

    fewest = min(options, key=merit)
    clear = [(crossed, each) for crossed, each in options if not crossed and each.count <= fewest[1].count * worth]
    return min(clear, key=merit, default=fewest)[1]


def _tilings(
    cut: Cut, keep_clear: tuple[Disc, ...], has_backs: bool, settings: PrintSettings
) -> Iterator[tuple[int, Tiling]]:
    """Each with how many things its seams cross: the board either way round, and the ruler along either side."""
    axes = [_Axis(cut.size[axis], [(centre[axis], radius) for centre, radius in keep_clear]) for axis in (0, 1)]
    for frame in settings.frames(has_backs):
        rooms = list(marks.rooms_beside_strip(frame.area))
        if bleed := settings.bleed:
            # Seams slide to make room for the bleed.
            rooms += [(width - less, height - less) for width, height in rooms for less in (bleed, 2 * bleed)]
        for room, turned in product(rooms, (False, True)):
            if min(room) < _SMALLEST_PANEL:
                continue
            width, height = room[::-1] if turned else room
            for across, down in product(axes[0].divisions(width), axes[1].divisions(height)):
                spare = min(_spare(across.edges, width), _spare(down.edges, height))
                flap = min(WIDEST_FLAP, max(_NARROWEST_FLAP, spare - 2 * max(marks.TICK, settings.bleed)))
                yield (
                    across.crossed + down.crossed,
                    Tiling(cut, across.edges, down.edges, flap, turned, frame, keep_clear),
                )


def _spare(edges: Sequence[float], room: float) -> float:
    """The least that any panel with a flap leaves of the room."""
    return min((room - (end - start) for start, end in pairwise(edges[:-1])), default=math.inf)


class _Division(NamedTuple):
    """One axis cut into panels. The best sorts first: it crosses the fewest things, then has the most even panels."""

    crossed: int
    unevenness: float
    edges: tuple[float, ...]


class _Axis:
    """The board's width or its height, and the stretches of it where a seam would cross something."""

    def __init__(self, length: float, things: Sequence[tuple[float, float]]) -> None:
        self.length = length
        self.starts = sorted(centre - radius - _SEAM_CLEARANCE for centre, radius in things)
        self.ends = sorted(centre + radius + _SEAM_CLEARANCE for centre, radius in things)

    def divisions(self, room: float) -> list[_Division]:
        fewest = max(1, math.ceil((self.length - _NARROWEST_FLAP) / (room - _NARROWEST_FLAP) - 1e-9))
        best = self._divided(fewest, room)
        return [best, self._divided(fewest + 1, room)] if best.crossed else [best]

    def _divided(self, parts: int, room: float) -> _Division:
        """Seam by seam, keeping the best way to reach each place where that seam could be."""
        reached = [_Division(0, 0.0, (0.0,))]
        shortest, longest = self.length / parts / 2, room - _NARROWEST_FLAP + 1e-6
        slides = range(-_FURTHEST_SLIDE, _FURTHEST_SLIDE + 1) if self.starts else (0,)
        for seam in range(1, parts):
            even, always_fits = self.length * seam / parts, (self.length - _NARROWEST_FLAP) * seam / parts
            earlier, reached = sorted(reached), []
            for place in (always_fits, *(even + slide for slide in slides)):
                before = next((each for each in earlier if shortest <= place - each.edges[-1] <= longest), None)
                if before and place + shortest <= self.length:
                    crossed = before.crossed + bisect(self.starts, place) - bisect(self.ends, place)
                    reached.append(_Division(crossed, before.unevenness + (place - even) ** 2, (*before.edges, place)))
        best = min(each for each in reached if self.length - each.edges[-1] <= room + 1e-6)
        return best._replace(edges=(*best.edges, self.length))
