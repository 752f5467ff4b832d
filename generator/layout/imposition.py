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
from generator.layout.sheets import Press, Side

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
}


def impose(components: Sequence[Component], press: Press) -> list[Side]:
    """The pages in order. For duplex, each front is followed by its reverse, even an empty one."""
    copies = [
        (each, design, copy) for each in components for design in each.designs for copy in range(1, design.count + 1)
    ]
    fronts = [side for _, run in groupby(copies, _sheet_mates) for side in _sheets(list(run), press)]
    if press.backs != "duplex":
        return fronts
    reverses = [reverse_of(front, press) for front in fronts]
    check_offset(reverses, press)
    return [side for pair in zip(fronts, reverses, strict=True) for side in pair]


def _sheet_mates(copy: Copy) -> object:
    """Neighbours for which this is equal may share a sheet."""
    component, design, number = copy
    return design.outline if component.kind.shares_cuts else (design, number) if component.kind is Kind.BOARD else None


def _sheets(run: list[Copy], press: Press) -> Iterator[Side]:
    component, design, _ = run[0]
    if component.kind.shares_cuts:
        chosen = blocks.plan(design.outline, press) or _refuse(
            component, design, press, partial(blocks.plan, design.outline)
        )
        yield from blocks.block_sheets(run, chosen, press)
    elif component.kind is Kind.BOARD:
        tiling = panels.tiling(design.size, press) or _refuse(
            component, design, press, partial(panels.tiling, design.size)
        )
        yield from panels.panel_sheets(run[0], tiling, press)
    else:
        for component, design in dict.fromkeys(copy[:2] for copy in run):
            if not shelves.stance(design.size, press):
                _refuse(component, design, press, partial(shelves.stance, design.size))
        yield from shelves.shelf_sheets(run, press)


def _refuse(component: Component, design: Design, press: Press, fits: Callable[[Press], object]) -> NoReturn:
    """Say what does not fit, and each single change with which it would."""

    def margin(mm: float) -> Point:
        return min(mm, press.margin[0]), min(mm, press.margin[1])

    bleeds = (halves / 2 for halves in range(int(press.bleed * 2), -1, -1))
    margins = range(int(max(press.margin)), -1, -1)
    papers = sorted(PAPERS, key=PAPERS.__getitem__)
    enlarged = ((max(press.paper[0], side), max(press.paper[1], side)) for side in range(40, 4500, 10))
    changes = [
        next((f"--bleed {mm:g}mm" for mm in bleeds if fits(replace(press, bleed=mm))), None),
        next((f"--margin {mm}mm" for mm in margins if fits(replace(press, margin=margin(mm)))), None),
        "--backs duplex" if fits(replace(press, backs="duplex")) else None,
        next((f"--paper {name}" for name in papers if fits(replace(press, paper=PAPERS[name]))), None)
        or next((f"--paper {w:g}x{h:g}mm" for w, h in enlarged if fits(replace(press, paper=(w, h)))), None),
    ]
    extras = [f"a {max(press.margin):g} mm margin"]
    if component.kind.shares_cuts:
        extras += [f"{press.bleed:g} mm of bleed"] * bool(press.bleed) + ["its back beside it"] * (
            press.backs == "fold"
        )
    message = (
        f'{component.name}: "{design.id}" is {design.size[0]:.0f} x {design.size[1]:.0f} mm, and does not fit on '
        f"{press.paper[0]:g} x {press.paper[1]:g} mm paper with {' and '.join(extras)}"
    )
    raise Impossible(message, f"it would fit with {', or '.join(filter(None, changes)) or 'a smaller size'}")
