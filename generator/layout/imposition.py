"""Components onto sheets, each kind in the way that suits its cutting."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NoReturn

from generator.drawing.impossible import Impossible
from generator.drawing.shapes import Point
from generator.layout import blocks, panels, shelves
from generator.layout.backs import check_offset, reverse_of
from generator.layout.blocks import Copy
from generator.layout.pieces import Component, Design, Kind
from generator.layout.sheets import PrintSettings, Side

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
}


def impose(components: Sequence[Component], settings: PrintSettings) -> list[Side]:
    """The pages in order. For duplex, each front is followed by its reverse, even an empty one."""
    copies = [
        (each, design, copy) for each in components for design in each.designs for copy in range(1, design.count + 1)
    ]
    fronts = [side for _, run in groupby(copies, _sheet_mates) for side in _sheets(list(run), settings)]
    if settings.backs != "duplex":
        return fronts
    reverses = [reverse_of(front, settings) for front in fronts]
    check_offset(reverses, settings)
    return [side for pair in zip(fronts, reverses, strict=True) for side in pair]


def _sheet_mates(copy: Copy) -> object:
    """Neighbours for which this is equal may share a sheet."""
    component, design, number = copy
    return design.outline if component.kind.shares_cuts else (design, number) if component.kind is Kind.BOARD else None


def _sheets(run: list[Copy], settings: PrintSettings) -> Iterator[Side]:
    component, design, _ = run[0]
    if component.kind.shares_cuts:
        chosen = blocks.plan(design.outline, settings) or _refuse(
            component, design, settings, partial(blocks.plan, design.outline)
        )
        yield from blocks.block_sheets(run, chosen, settings)
    elif component.kind is Kind.BOARD:
        tiling = panels.tiling(design.size, settings) or _refuse(
            component, design, settings, partial(panels.tiling, design.size)
        )
        yield from panels.panel_sheets(run[0], tiling, settings)
    else:
        for component, design in dict.fromkeys(copy[:2] for copy in run):
            if not shelves.stance(design.size, settings):
                _refuse(component, design, settings, partial(shelves.stance, design.size))
        yield from shelves.shelf_sheets(run, settings)


def _refuse(
    component: Component, design: Design, settings: PrintSettings, fits: Callable[[PrintSettings], object]
) -> NoReturn:
    """Say what does not fit, and each single change with which it would."""

    def margin(mm: float) -> Point:
        return min(mm, settings.margin[0]), min(mm, settings.margin[1])

    bleeds = (halves / 2 for halves in range(int(settings.bleed * 2), -1, -1))
    margins = range(int(max(settings.margin)), -1, -1)
    papers = sorted(PAPERS, key=PAPERS.__getitem__)
    enlarged = ((max(settings.paper[0], side), max(settings.paper[1], side)) for side in range(40, 4500, 10))
    changes = [
        next((f"--bleed {mm:g}mm" for mm in bleeds if fits(replace(settings, bleed=mm))), None),
        next((f"--margin {mm}mm" for mm in margins if fits(replace(settings, margin=margin(mm)))), None),
        "--backs duplex" if fits(replace(settings, backs="duplex")) else None,
        next((f"--paper {name}" for name in papers if fits(replace(settings, paper=PAPERS[name]))), None)
        or next((f"--paper {w:g}x{h:g}mm" for w, h in enlarged if fits(replace(settings, paper=(w, h)))), None),
    ]
    extras = [f"a {max(settings.margin):g} mm margin"]
    if component.kind.shares_cuts:
        extras += [f"{settings.bleed:g} mm of bleed"] * bool(settings.bleed) + ["its back beside it"] * (
            settings.backs == "fold"
        )
    message = (
        f'{component.name}: "{design.id}" is {design.size[0]:.0f} x {design.size[1]:.0f} mm, and does not fit on '
        f"{settings.paper[0]:g} x {settings.paper[1]:g} mm paper with {' and '.join(extras)}"
    )
    raise Impossible(message, f"it would fit with {', or '.join(filter(None, changes)) or 'a smaller size'}")
