"""Part-filled sheets, whose spare paper other pieces may use."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.drawing.geometry import area_of, bounds, overlap
from generator.drawing.shapes import Box
from generator.layout import marks
from generator.layout.blocks import Plan, block_of, pages
from generator.layout.grids import Grid, Spacing, narrowest, shallowest
from generator.layout.pieces import Copy, Kind
from generator.layout.sheets import PrintSettings, Side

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
# Pieces look for room on no more sheets than this, so a game of many decks stays quick.
SHEETS_TRIED = 12

# What each component is laid out with, by its name.
SettingsOf = Mapping[str, PrintSettings]


class _Part(NamedTuple):
    copies: Sequence[Copy]
    grid: Grid
    box: Box


class _Packing:
    """Blocks in rows, or in columns, so that straight cuts separate them before each is cut up in its own way."""

    def __init__(self, room: Box, settings: SettingsOf, in_columns: bool = False) -> None:
        self.settings, self.in_columns = settings, in_columns
        self.spare = [room]
        self.parts: list[_Part] = []

    def place(self, copies: Sequence[Copy]) -> bool:
        arrange = narrowest if self.in_columns else shallowest
        needed, own = _area(copies), self.settings[copies[0][0].name]
        for index, spare in enumerate(self.spare):
            if needed > spare.width * spare.height:
                continue
            if grid := arrange(copies[0][1].cut, len(copies), spare[2:], Spacing(own.bleed, own.gap)):
                box = Box(spare.x, spare.y, *grid.size)
                self.spare[index : index + 1] = [each for each in self._left_by(box, spare) if min(each[2:]) > 0]
                self.parts.append(_Part(copies, grid, box))
                return True
        return False

    def _left_by(self, box: Box, spare: Box) -> tuple[Box, Box]:
        left, top = box.right + _BETWEEN_BLOCKS, box.bottom + _BETWEEN_BLOCKS
        beside = Box(left, box.y, spare.right - left, spare.height if self.in_columns else box.height)
        below = Box(box.x, top, box.width if self.in_columns else spare.width, spare.bottom - top)
        return (below, beside) if self.in_columns else (beside, below)


class SharedSheet:
    """A sheet with one or more `blocks`, each of pieces of one cut. `plan` is how the first would fill it."""

    def __init__(self, copies: Sequence[Copy], plan: Plan, settings: SettingsOf) -> None:
        self.blocks, self.plan, self.settings = [copies], plan, settings
        area = plan.frame.area
        self.room = area._replace(height=area.height - marks.STRIP)
        self.packing = _Packing(self.room, settings)

    @property
    def spare_area(self) -> float:
        return self.room.width * self.room.height - sum(map(_area, self.blocks))

    def take(self, copies: Sequence[Copy]) -> bool:
        """Adds all of the pieces after those that it has, if they want this paper and there is room."""
        if not self._suits(copies) or not _common_stocks([*self.blocks, copies]):
            return False
        if not self.packing.parts and not self.packing.place(self.blocks[0]):
            self.packing.spare = []
        if not self.packing.place(copies):
            return False
        self.blocks = [*self.blocks, copies]
        return True

    def squeeze_in(self, copies: Sequence[Copy]) -> int:
        """Adds as many of the pieces as any arrangement has room for, and says how many."""
        if not self._suits(copies) or not _common_stocks([*self.blocks, copies], cards_may_mix=True):
            return 0
        count = len(copies)
        if not (packing := self._repacked(copies)):
            # Pieces that are drawn blind were dealt to this sheet together.
            if count == 1 or copies[0][0].drawn_blind or not self._repacked(copies[:1]):
                return 0
            count = 1 + bisect_left(range(2, count), True, key=lambda count: not self._repacked(copies[:count]))
            packing = self._repacked(copies[:count])
        assert packing
        self.blocks, self.packing = [*self.blocks, copies[:count]], packing
        return count

    def _suits(self, copies: Sequence[Copy]) -> bool:
        """A sheet that is folded in half takes only pieces whose backs are made that way."""
        if not copies[0][0].has_backs:
            return not self.plan.frame.fold
        return self.plan.frame in self._own(copies).frames(has_backs=True)

    def _own(self, copies: Sequence[Copy]) -> PrintSettings:
        return self.settings[copies[0][0].name]

    def _repacked(self, copies: Sequence[Copy]) -> _Packing | None:
        if _area(copies) > self.spare_area:
            return None
        blocks = sorted([*self.blocks, copies], key=lambda block: -max(block[0][1].size))
        for in_columns in (False, True):
            packing = _Packing(self.room, self.settings, in_columns)
            if all(map(packing.place, blocks)):
                return packing
        return None

    def pages(self) -> Iterator[Side]:
        frame, slots, place = self.plan
        if len(self.blocks) == 1:
            # With the sheet to itself, a block stands as it would on a full one.
            block = block_of(self.blocks[0], slots, place.free, frame, self._own(self.blocks[0]))
            return pages([(block, self.blocks[0])], frame, place.strip)
        used = bounds(corner for part in self.packing.parts for corner in part.box.corners)
        across, down = (self.room.width - used.width) / 2, min(_HEADROOM, (self.room.height - used.height) / 2)
        filled = []
        for copies, grid, box in self.packing.parts:
            centred = Box(box.x + across, box.y + down, *grid.size)
            free = overlap(centred.inset(-_BETWEEN_BLOCKS / 2), self.room)
            filled.append((block_of(copies, grid.moved_to(centred[:2]), free, frame, self._own(copies)), copies))
        return pages(filled, frame, Box(self.room.x, self.room.bottom, self.room.width, marks.STRIP))


def save_sheets(sheets: Sequence[SharedSheet]) -> list[SharedSheet]:
    """Moves the pieces of the emptiest sheets onto the others, wherever that frees a whole sheet. Returns those."""
    kept = sorted(sheets, key=lambda sheet: -sheet.spare_area)
    freed = []
    for sheet in kept[:SHEETS_TRIED]:
        hosts = [host for host in kept if host is not sheet][:SHEETS_TRIED]
        before = [(host.blocks, host.packing) for host in hosts]
        if all(_move(block, hosts) for block in sheet.blocks):
            kept.remove(sheet)
            freed.append(sheet)
        else:
            for host, state in zip(hosts, before, strict=True):
                host.blocks, host.packing = state
    return freed


def _move(copies: Sequence[Copy], hosts: Sequence[SharedSheet]) -> bool:
    for host in hosts:
        if copies:
            copies = copies[host.squeeze_in(copies) :]
    return not copies


def _common_stocks(blocks: Sequence[Sequence[Copy]], cards_may_mix: bool = False) -> set[str]:
    """To save a sheet, cards may lie beside pieces that are folded: neither is glued to board."""
    wanted = [STOCKS[block[0][0].kind] for block in blocks]
    return set.intersection(*({"folded"} if cards_may_mix and each == {"cards"} else each for each in wanted))


def _area(copies: Sequence[Copy]) -> float:
    return area_of(copies[0][1].cut.outline) * len(copies)
