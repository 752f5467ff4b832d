"""Part-filled sheets, whose spare paper other small components may use."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.drawing.geometry import area_of, bounds, overlap
from generator.drawing.shapes import Box
from generator.layout import marks
from generator.layout.blocks import Plan, block_of, pages
from generator.layout.grids import Grid, shallowest
from generator.layout.pieces import Copy, Kind
from generator.layout.sheets import Side

# What each kind is printed on: card that shuffles, a sheet that is glued to board, card that is folded, or
# the stiffest that the printer takes.
STOCKS = {
    Kind.CARD: {"cards"},
    Kind.TILE: {"mounted"},
    Kind.BOARD: {"mounted"},
    Kind.TOKEN: {"mounted", "folded"},
    Kind.PAWN: {"folded"},
    Kind.DIE: {"folded"},
    Kind.BOX: {"boxes"},
}
_BETWEEN_BLOCKS = 6.0
_HEADROOM = 5.0


class _Part(NamedTuple):
    copies: Sequence[Copy]
    grid: Grid
    box: Box


class SharedSheet:
    """Blocks stand in rows, so that straight cuts part them before each is cut up in its own way."""

    def __init__(self, copies: Sequence[Copy], plan: Plan, bleed: float) -> None:
        self.copies, self.plan, self.bleed = copies, plan, bleed
        self.stocks = STOCKS[copies[0][0].kind]
        area = plan.frame.area
        self.room = area._replace(height=area.height - marks.STRIP)
        self.spare = [self.room]
        self.parts: list[_Part] = []

    def take(self, copies: Sequence[Copy]) -> bool:
        """Adds all of the pieces, if they want this paper and there is room."""
        stocks = self.stocks & STOCKS[copies[0][0].kind]
        if not stocks:
            return False
        if self.spare and not self.parts and not self._place(self.copies):
            self.spare = []
        if not self._place(copies):
            return False
        self.stocks = stocks
        return True

    def _place(self, copies: Sequence[Copy]) -> bool:
        cut = copies[0][1].cut
        needed = area_of(cut.outline) * len(copies)
        for index, spare in enumerate(self.spare):
            if needed > spare.width * spare.height or not (grid := shallowest(cut, len(copies), spare[2:], self.bleed)):
                continue
            box = Box(spare.x, spare.y, *grid.size)
            left, top = box.right + _BETWEEN_BLOCKS, box.bottom + _BETWEEN_BLOCKS
            beside, below = (
                Box(left, box.y, spare.right - left, box.height),
                Box(box.x, top, spare.width, spare.bottom - top),
            )
            self.spare[index : index + 1] = [each for each in (beside, below) if min(each[2:]) > 0]
            self.parts.append(_Part(copies, grid, box))
            return True
        return False

    def pages(self) -> Iterator[Side]:
        frame, slots, place = self.plan
        if len(self.parts) < 2:
            # With the sheet to itself, a block stands as it would on a full one.
            block = block_of(self.copies, slots, place.free, frame, self.bleed)
            return pages([(block, self.copies)], frame, place.strip)
        used = bounds(corner for part in self.parts for corner in part.box.corners)
        across, down = (self.room.width - used.width) / 2, min(_HEADROOM, (self.room.height - used.height) / 2)
        filled = []
        for copies, grid, box in self.parts:
            centred = Box(box.x + across, box.y + down, *grid.size)
            free = overlap(centred.inset(-_BETWEEN_BLOCKS / 2), self.room)
            filled.append((block_of(copies, grid.moved_to(centred[:2]), free, frame, self.bleed), copies))
        return pages(filled, frame, Box(self.room.x, self.room.bottom, self.room.width, marks.STRIP))
