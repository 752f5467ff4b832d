"""Components onto sheets, each in the way that suits its cut."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, pairwise

from generator.drawing.fonts.families import Family, bundled_family
from generator.layout import blocks
from generator.layout.backs import check_offset
from generator.layout.cuts import Cut
from generator.layout.dealing import dealt
from generator.layout.panels import panel_pages
from generator.layout.pieces import Component, Copy
from generator.layout.refusals import refuse
from generator.layout.sharing import SHEETS_TRIED, STOCKS, SharedSheet, save_sheets
from generator.layout.sheets import PrintSettings, Side
from generator.layout.tilings import tiling_of
from generator.phrases import ENGLISH, Phrases


@dataclass
class _Run:
    """Pieces that are laid out as one, whichever components they belong to."""

    cut: Cut
    has_backs: bool
    copies: list[Copy] = field(default_factory=list)


def impose(
    components: Sequence[Component], settings: PrintSettings, say: Phrases = ENGLISH, family: Family | None = None
) -> list[Side]:
    """The pages in order. For duplex, each front is followed by its reverse, even an empty one.

    `say` and `family` are for the notes beside a board's panels.
    """
    sheets = _Sheets(settings)
    for run in _runs(components, settings):
        if plan := blocks.plan(run.cut, len(run.copies), run.has_backs, settings):
            sheets.add(run, plan)
            continue
        for copy in run.copies:
            component, design, _ = copy
            tiling = tiling_of(component, design, settings) or refuse(component, design, settings, partial(_fits, run))
            sheets.in_order.append(panel_pages(copy, tiling, settings.bleed, say, family or bundled_family("sans")))
    freed = save_sheets([each for each in sheets.in_order if isinstance(each, SharedSheet)])
    kept = [each for each in sheets.in_order if each not in freed]
    sides = [side for each in kept for side in (each.pages() if isinstance(each, SharedSheet) else each)]
    if settings.backs == "duplex" and any(settings.back_offset):
        check_offset(sides[1::2], settings)
    return sides


def _fits(run: _Run, settings: PrintSettings) -> bool:
    component, design, _ = run.copies[0]
    return bool(blocks.plan(run.cut, 1, run.has_backs, settings) or tiling_of(component, design, settings))


def _runs(components: Sequence[Component], settings: PrintSettings) -> Iterable[_Run]:
    runs: dict[object, _Run] = {}
    for component in components:
        has_backs = component.has_backs
        # Components stay apart if they want other paper, if only one is folded, or if one is dealt out by itself.
        company = (
            frozenset(STOCKS[component.kind]),
            has_backs and settings.backs == "fold",
            component.name if component.drawn_blind else None,
        )
        for design in component.designs:
            if design.count:
                run = runs.setdefault((design.cut, company), _Run(design.cut, has_backs))
                run.copies += [(component, design, number) for number in range(1, design.count + 1)]
    # Pieces that do with more than one kind of paper go last, to fill whichever sheets have room.
    return sorted(runs.values(), key=lambda run: len(STOCKS[run.copies[0][0].kind]))


class _Sheets:
    def __init__(self, settings: PrintSettings) -> None:
        self.settings = settings
        self.in_order: list[Iterable[Side] | SharedSheet] = []
        self.open: list[SharedSheet] = []

    def add(self, run: _Run, plan: blocks.Plan) -> None:
        """Full sheets, and what is left over on an earlier sheet that has room, or else on one of its own."""
        full_sheets, left_over = divmod(len(run.copies), len(plan.slots))
        sizes = [len(plan.slots)] * full_sheets
        hands = _hands(run.copies, [left_over, *sizes])
        # A long run keeps its sheets together, so it may begin only on the one just before it.
        hosts = [sheet for sheet in self.open if not full_sheets or sheet is self.in_order[-1]]
        if left_over and any(host.take(hands[0]) for host in hosts):
            self._add_full(hands[1:], plan)
            return
        *full, last = _hands(run.copies, [*sizes, left_over]) if left_over else hands[1:]
        # A sheet that is full of one cut may still have room for another, above all if it holds just one large piece.
        first_shared = max(0, len(full) - SHEETS_TRIED) if len(plan.slots) == 1 else len(full)
        self._add_full(full[:first_shared], plan)
        shared = [SharedSheet(hand, plan, self.settings) for hand in (*full[first_shared:], last)]
        self.in_order += shared
        if left_over:
            self.open = [*self.open, shared[-1]][-SHEETS_TRIED:]

    def _add_full(self, hands: Sequence[Sequence[Copy]], plan: blocks.Plan) -> None:
        if hands:
            block = blocks.block_of(hands[0], plan.slots, plan.place.free, plan.frame, self.settings.bleed)
            self.in_order += [blocks.pages([(block, hand)], plan.frame, plan.place.strip) for hand in hands]


def _hands(copies: list[Copy], sizes: Sequence[int]) -> list[list[Copy]]:
    """The pieces for sheets of these sizes."""
    if copies[0][0].drawn_blind:
        return dealt(copies, sizes)
    return [copies[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
