"""A box that was dragged, as new values for the keys that place an element, in the units and anchors that it has."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from generator.components.cards.elements.canvas import Canvas
from generator.components.cards.elements.element import Element
from generator.components.cards.elements.values import parse_extent
from generator.definitions.values import MM_PER_UNIT
from generator.drawing.shapes import Box
from generator.files.tree import lookup
from generator.problems import fault

_UNIT = re.compile(r"(%|mm|cm|in|pt)$")
# Lengths that differ by less than this, in mm, look the same, so the shorter number is written.
_CLOSE = 0.015
# An edge on the cut must not fall short of it, or it would not bleed. Nor may text pass it by much more than this.
_EXACT = 0.002


class _Axis(NamedTuple):
    before: str
    after: str
    extent: str


_AXES = (_Axis("left", "right", "width"), _Axis("top", "bottom", "height"))
PLACE_KEYS = (*_AXES[0], *_AXES[1])


def unit_of(written: object) -> str | None:
    """A bare number's is the empty text. Zero, like a value that is left out, has none."""
    typed = str(written or "0").strip().lower()
    found = _UNIT.search(typed)
    return found[1] if found else None if typed == "0" else ""


def placed(element: Element, written: Mapping[str, object], canvas: Canvas, box: Box) -> dict[str, str]:
    """The keys to change so that the element has this box."""
    changes: dict[str, str] = {}
    # A line that gains an edge may be read another way, and then needs its length stated.
    for states_extents in (False, True):
        changes = {}
        for index in range(len(_AXES)):
            changes |= _along(index, element, written, canvas, box, states_extents)
        moved = element.model_copy(update={key: parse_extent(value) for key, value in changes.items()})
        if all(abs(got - wanted) < 4 * _CLOSE for got, wanted in zip(moved.box(canvas), box, strict=True)):
            break
    if tied := [key for key in changes if "{" in str(lookup(written, key))]:
        raise fault(f"its {tied[0]} comes from a column", hint="change that under Place and size")
    return changes


def _along(
    index: int, element: Element, written: Mapping[str, object], canvas: Canvas, box: Box, states_extent: bool
) -> dict[str, str]:
    axis, area, inset = _AXES[index], canvas.area(element.within), canvas.measure(element.inset)
    whole = area[index + 2]

    def edges(of: Box) -> dict[str, float]:
        start, length = of[index] - inset - area[index], of[index + 2] + 2 * inset
        return {axis.before: start, axis.after: whole - start - length, axis.extent: length}

    was, now = edges(element.box(canvas)), edges(box)
    moved = {key for key in axis if abs(now[key] - was[key]) > _EXACT}
    if not moved and not states_extent:
        return {}
    given = [key for key in axis if getattr(element, key) is not None]
    if states_extent or axis.extent in given or was[axis.extent] == 0:
        is_centred = abs(now[axis.before] - now[axis.after]) < _CLOSE
        anchor = [key for key in given if key != axis.extent][:1] or ([] if is_centred else [axis.before])
        keys = [*anchor, *([axis.extent] if states_extent or axis.extent in given else [])]
        changed = [key for key in keys if key in moved or key not in given]
    else:
        keys = changed = [key for key in (axis.before, axis.after) if key in moved]

    def unit(key: str) -> str:
        units = (unit_of(lookup(written, each)) for each in (key, *axis, *PLACE_KEYS, "inset"))
        return next((each for each in units if each is not None), "mm")

    changes = {key: _length(now[key], unit(key), whole, _CLOSE) for key in changed}
    far_edge = axis.before if axis.after in keys else axis.after
    if axis.extent in keys and abs(now[far_edge]) < _CLOSE:
        anchors = [parse_extent(changes[key]) if key in changes else getattr(element, key) for key in keys[:-1]]
        rest = whole - sum(each.of(whole) for each in anchors)
        if axis.extent in changes or not 0 <= was[axis.extent] - rest + 1e-9 < 2 * _EXACT:
            changes[axis.extent] = _length(rest + _EXACT, unit(axis.extent), whole, _EXACT + 1e-9)
    return changes


def _length(mm: float, unit: str, whole: float, tolerance: float) -> str:
    """With as few decimals as will do."""
    size = whole / 100 if unit == "%" else MM_PER_UNIT[unit or "mm"]
    digits = next(digits for digits in range(9) if abs(round(mm / size, digits) * size - mm) <= tolerance)
    return f"{round(mm / size, digits):z.{digits}f}{unit}"
