"""Refusing what cannot be printed: a piece that does not fit the paper, or a job of too many sheets."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NoReturn

from generator.drawing.shapes import Point
from generator.files import limits
from generator.layout.pieces import Component, Design
from generator.layout.sheets import PAPERS, PrintSettings
from generator.problems import NOWHERE, Place, fault, refusal
from generator.problems.wording import quoted

_LARGEST_PAPER = 4500


def check_sheets(components: Iterable[Component], settings: PrintSettings, place: Place = NOWHERE) -> None:
    """Estimate the sheets from the pieces' sizes alone, so that too many are refused before any is laid out."""
    sheets: Counter[str] = Counter()
    for component in components:
        rooms = [frame.area[2:] for frame in settings.frames(component.has_backs)]
        copies: Counter[Point] = Counter()
        for design in component.designs:
            copies[design.size] += design.count
        sheets[component.name] = round(sum(count * _sheets_for(size, rooms) for size, count in copies.items()))
    if sheets.total() > limits.SHEETS:
        ((largest, most),) = sheets.most_common(1)
        message = f"this would take about {sheets.total():,} sheets, past the limit of {limits.SHEETS:,}"
        hint = f"{quoted(largest)} takes {most:,}: check its size and counts, or build a part at a time with --only"
        raise fault(message, place, hint)


def _sheets_for(size: Point, rooms: Iterable[tuple[float, ...]]) -> float:
    """The share of a sheet that one piece takes, or the number of its panels."""
    fits = [(room[0] / w + 1e-6, room[1] / h + 1e-6) for room in rooms if min(room) > 0 for w, h in (size, size[::-1])]
    if on_a_sheet := max((int(across) * int(down) for across, down in fits), default=0):
        return 1 / on_a_sheet
    return min((math.ceil(1 / across) * math.ceil(1 / down) for across, down in fits), default=1)


def refuse(
    component: Component, design: Design, settings: PrintSettings, fits: Callable[[PrintSettings], bool]
) -> NoReturn:
    """Say what does not fit, and each single change with which it would."""

    def margin(mm: float) -> Point:
        return min(mm, settings.margin[0]), min(mm, settings.margin[1])

    bleeds = (halves / 2 for halves in range(int(settings.bleed * 2), -1, -1))
    margins = range(int(max(settings.margin)), -1, -1)
    papers = sorted(PAPERS, key=PAPERS.__getitem__)
    enlarged = ((max(settings.paper[0], side), max(settings.paper[1], side)) for side in range(40, _LARGEST_PAPER, 10))
    changes = [
        next((f"--bleed {mm:g}mm" for mm in bleeds if fits(replace(settings, bleed=mm))), None),
        next((f"--margin {mm}mm" for mm in margins if fits(replace(settings, margin=margin(mm)))), None),
        "--backs duplex" if fits(replace(settings, backs="duplex")) else None,
        next((f"--paper {name}" for name in papers if fits(replace(settings, paper=PAPERS[name]))), None)
        or next((f"--paper {w:g}x{h:g}mm" for w, h in enlarged if fits(replace(settings, paper=(w, h)))), None),
    ]
    extras = [f"a {max(settings.margin):g} mm margin"]
    if settings.bleed and design.cut.bleeds:
        extras.append(f"{settings.bleed:g} mm of bleed")
    if settings.backs == "fold" and component.has_backs:
        extras.append("its back beside it")
    size = f"{design.size[0]:.0f} x {design.size[1]:.0f} mm{'' if design.cut.is_flat else ' before it is folded'}"
    message = (
        f'{component.name}: "{design.id}" is {size}, and does not fit on '
        f"{settings.paper[0]:g} x {settings.paper[1]:g} mm paper with {' and '.join(extras)}"
    )
    raise refusal(message, f"it would fit with {', or '.join(filter(None, changes)) or 'a smaller size'}")
