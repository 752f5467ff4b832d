"""Refusing what cannot be printed: a piece that does not fit the paper, or a job of too many sheets."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import NoReturn

from generator.drawing.shapes import Point
from generator.files import limits
from generator.layout.pieces import Component, Design
from generator.layout.sheets import PAPERS, PrintSettings
from generator.problems import NOWHERE, Place, fault, refusal
from generator.problems.wording import quoted

_LARGEST_PAPER = 4500
_COMMON_PAPERS = ("a5", "a4", "letter", "legal", "a3")

Fits = Callable[[PrintSettings], bool]


def check_sheets(
    components: Iterable[Component], settings: PrintSettings, place: Place = NOWHERE, in_grid: Collection[str] = ()
) -> None:
    """Estimate the sheets from the pieces' sizes alone, so that too many are refused before any is laid out."""
    sheets: Counter[str] = Counter()
    for component in components:
        rooms = [frame.area[2:] for frame in settings.frames(component.has_backs)]
        copies: Counter[Point] = Counter()
        for design in component.designs:
            copies[design.size] += design.count
        least = 1 / math.prod(settings.grid) if settings.grid and component.name in in_grid else 0
        shares = (count * max(least, _sheets_for(size, rooms, settings.gap or 0)) for size, count in copies.items())
        sheets[component.name] = round(sum(shares))
    if sheets.total() > limits.SHEETS:
        ((largest, most),) = sheets.most_common(1)
        message = f"this would take about {sheets.total():,} sheets, past the limit of {limits.SHEETS:,}"
        hint = f"{quoted(largest)} takes {most:,}: check its size and counts, or build a part at a time with --only"
        raise fault(message, place, hint)


def _sheets_for(size: Point, rooms: Iterable[tuple[float, ...]], gap: float) -> float:
    """The share of a sheet that one piece takes, or the number of its panels."""
    fits = [
        ((room[0] + gap) / (w + gap) + 1e-6, (room[1] + gap) / (h + gap) + 1e-6)
        for room in rooms
        if min(room) > 0
        for w, h in (size, size[::-1])
    ]
    if on_a_sheet := max((int(across) * int(down) for across, down in fits), default=0):
        return 1 / on_a_sheet
    return min((math.ceil(1 / across) * math.ceil(1 / down) for across, down in fits), default=1)


def refuse(component: Component, design: Design, settings: PrintSettings, fits: Fits) -> NoReturn:
    """Say what does not fit, and each single change with which it would."""
    size = f"{_size(design)}{'' if design.cut.is_flat else ' before it is folded'}"
    message = f'{component.name}: "{design.id}" is {size}, and does not fit on {_room(component, design, settings)}'
    raise refusal(message, f"it would fit with {', or '.join(_cures(settings, fits)) or 'a smaller size'}")


def refuse_grid(component: Component, design: Design, settings: PrintSettings, fits: Fits) -> NoReturn:
    """Say which is the largest part of the grid that fits, and each single change with which all of it would."""
    assert settings.grid
    (columns, rows), fitting = settings.grid, [(1, 1)]
    message = f"{component.name}: a grid of {columns}x{rows} pieces of {_size(design)} does not fit on "
    for across in range(1, columns + 1):
        while rows and not fits(replace(settings, grid=(across, rows))):
            rows -= 1
        fitting.append((across, rows))
    largest = "--grid {}x{}".format(*max(fitting, key=lambda grid: (math.prod(grid), min(grid))))
    hint = f"it would fit with {', or '.join([largest, *_cures(settings, fits)])}"
    raise refusal(message + _room(component, design, settings), hint)


def _size(design: Design) -> str:
    return f"{design.size[0]:.0f} x {design.size[1]:.0f} mm"


def _room(component: Component, design: Design, settings: PrintSettings) -> str:
    extras = [f"a {max(settings.margin):g} mm margin"]
    if settings.grid and settings.gap:
        extras.append(f"a {settings.gap:g} mm gap")
    if settings.bleed and design.cut.bleeds:
        extras.append(f"{settings.bleed:g} mm of bleed")
    if settings.backs == "fold" and component.has_backs:
        extras.append("its back beside it")
    return f"{settings.paper[0]:g} x {settings.paper[1]:g} mm paper with {' and '.join(extras)}"


def _cures(settings: PrintSettings, fits: Fits) -> list[str]:
    def margin(mm: float) -> Point:
        return min(mm, settings.margin[0]), min(mm, settings.margin[1])

    def down_from(mm: float) -> Iterable[float]:
        return (halves / 2 for halves in range(int(mm * 2), -1, -1))

    gaps = down_from(2 * settings.bleed if settings.gap is None else settings.gap) if settings.grid else ()
    margins = range(int(max(settings.margin)), -1, -1)
    papers = sorted(PAPERS, key=lambda name: (name not in _COMMON_PAPERS, PAPERS[name]))
    enlarged = ((max(settings.paper[0], side), max(settings.paper[1], side)) for side in range(40, _LARGEST_PAPER, 10))
    changes = [
        next((f"--gap {mm:g}mm" for mm in gaps if fits(replace(settings, gap=mm))), None),
        next((f"--bleed {mm:g}mm" for mm in down_from(settings.bleed) if fits(replace(settings, bleed=mm))), None),
        next((f"--margin {mm}mm" for mm in margins if fits(replace(settings, margin=margin(mm)))), None),
        "--backs duplex" if fits(replace(settings, backs="duplex")) else None,
        next((f"--paper {name}" for name in papers if fits(replace(settings, paper=PAPERS[name]))), None)
        or next((f"--paper {w:g}x{h:g}mm" for w, h in enlarged if fits(replace(settings, paper=(w, h)))), None),
    ]
    return list(filter(None, changes))
