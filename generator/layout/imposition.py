"""Components onto sheets, each in the way that suits its cut."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import accumulate, pairwise

from generator.drawing.fonts.families import Family, bundled_family
from generator.layout import blocks
from generator.layout.backs import check_offset
from generator.layout.cuts import Cut
from generator.layout.dealing import dealt
from generator.layout.panels import panel_pages
from generator.layout.pieces import Component, Copy, Kind
from generator.layout.refusals import refuse, refuse_grid
from generator.layout.sharing import SHEETS_TRIED, STOCKS, SettingsOf, SharedSheet, save_sheets
from generator.layout.sheets import PrintSettings, Side
from generator.layout.tilings import tiling_of
from generator.phrases import ENGLISH, Phrases

# With more sets of tiles than this, all of them are spaced for their bleed or none is.
_TILE_SETS_TRIED = 6


@dataclass
class _Run:
    """Pieces that are laid out as one, whichever components they belong to."""

    cut: Cut
    has_backs: bool
    settings: PrintSettings
    copies: list[Copy] = field(default_factory=list)


def gridded(components: Sequence[Component]) -> set[str]:
    """The components that a grid is for: cards and tiles; if there are none, tokens; or else whatever there is."""
    choices = (
        {each.name for each in components if each.kind in kinds and each.count}
        for kinds in ({Kind.CARD, Kind.TILE}, {Kind.TOKEN}, set(Kind))
    )
    return next(filter(None, choices), set())


def impose(
    components: Sequence[Component],
    settings: PrintSettings,
    say: Phrases = ENGLISH,
    family: Family | None = None,
    in_grid: Collection[str] | None = None,
) -> list[Side]:
    """The pages in order. For duplex, each front is followed by its reverse, even an empty one.

    `say` and `family` are for the notes beside a board's panels. `in_grid` names the components that the grid is for.
    """
    in_grid = gridded(components) if in_grid is None else in_grid
    own = {each.name: settings if each.name in in_grid else replace(settings, grid=None) for each in components}
    arrange = partial(_arranged, components, say=say, family=family or bundled_family("sans"))
    sheets = arrange(own)
    tiles = [each for each in components if each.kind is Kind.TILE and settings.bleed < settings.tile_bleed]
    for tried in [[each] for each in tiles] if len(tiles) <= _TILE_SETS_TRIED else [tiles]:
        spaced = own | {each.name: replace(own[each.name], bleed=settings.tile_bleed) for each in tried}
        if all(_plan(run) for run in _runs(tried, spaced)) and len(roomier := arrange(spaced)) <= len(sheets):
            own, sheets = spaced, roomier
    sides = [side for each in sheets for side in (each.pages() if isinstance(each, SharedSheet) else each)]
    if settings.backs == "duplex" and any(settings.back_offset):
        check_offset(sides[1::2], settings)
    return sides


def _arranged(
    components: Sequence[Component], own: SettingsOf, say: Phrases, family: Family
) -> list[Iterable[Side] | SharedSheet]:
    """Each sheet, or each piece in panels."""
    sheets = _Sheets(own)
    for run in _runs(components, own):
        if plan := _plan(run):
            sheets.add(run, plan)
            continue
        for copy in run.copies:
            component, design, _ = copy
            if not (tiling := tiling_of(component, design, run.settings)):
                is_too_many = run.settings.grid and blocks.plan(run.cut, 1, run.has_backs, run.settings)
                (refuse_grid if is_too_many else refuse)(component, design, run.settings, partial(_fits, run))
            sheets.in_order.append(panel_pages(copy, tiling, run.settings, say, family))
    freed = save_sheets([each for each in sheets.in_order if isinstance(each, SharedSheet)])
    return [each for each in sheets.in_order if each not in freed]


def _plan(run: _Run) -> blocks.Plan | None:
    plan = blocks.plan(run.cut, len(run.copies), run.has_backs, run.settings)
    return blocks.plan_to_order(run.cut, run.has_backs, run.settings) if plan and run.settings.grid else plan


def _fits(run: _Run, settings: PrintSettings) -> bool:
    component, design, _ = run.copies[0]
    if settings.grid:
        return bool(blocks.plan_to_order(run.cut, run.has_backs, settings))
    return bool(blocks.plan(run.cut, 1, run.has_backs, settings) or tiling_of(component, design, settings))


def _runs(components: Sequence[Component], own: SettingsOf) -> Iterable[_Run]:
    runs: dict[object, _Run] = {}
    for component in components:
        has_backs, settings = component.has_backs, own[component.name]
        # Components stay apart if they want other paper or another part of it, or if one is dealt out by itself.
        company = (
            frozenset(STOCKS[component.kind]),
            settings,
            tuple(settings.frames(has_backs)),
            component.name if component.drawn_blind else None,
        )
        for design in component.designs:
            if design.count:
                run = runs.setdefault((design.cut, company), _Run(design.cut, has_backs, settings))
                run.copies += [(component, design, number) for number in range(1, design.count + 1)]
    # Pieces that do with more than one kind of paper go last, to fill whichever sheets have room.
    return sorted(runs.values(), key=lambda run: len(STOCKS[run.copies[0][0].kind]))


class _Sheets:
    def __init__(self, settings: SettingsOf) -> None:
        self.settings = settings
        self.in_order: list[Iterable[Side] | SharedSheet] = []
        self.open: list[SharedSheet] = []

    def add(self, run: _Run, plan: blocks.Plan) -> None:
        """Full sheets, and what is left over on an earlier sheet that has room, or else on one of its own."""
        full_sheets, left_over = divmod(len(run.copies), len(plan.slots))
        sizes = [len(plan.slots)] * full_sheets
        if run.settings.grid:
            # A grid keeps its places on every sheet, so it shares none.
            hands = _hands(run.copies, [*sizes, left_over])
            self._add_full(hands[:-1], plan)
            self._add_full(hands[-1:] if left_over else [], plan)
            return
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
            settings = self.settings[hands[0][0][0].name]
            block = blocks.block_of(hands[0], plan.slots, plan.place.free, plan.frame, settings)
            self.in_order += [blocks.pages([(block, hand)], plan.frame, plan.place.strip) for hand in hands]


def _hands(copies: list[Copy], sizes: Sequence[int]) -> list[list[Copy]]:
    """The pieces for sheets of these sizes."""
    if copies[0][0].drawn_blind:
        return dealt(copies, sizes)
    return [copies[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
