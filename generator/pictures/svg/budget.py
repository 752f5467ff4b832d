"""How much work an SVG asks for, once each reuse is counted. This refuses the worst at once; a clock stops the rest."""

import math
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.files import limits
from generator.pictures.svg.worker import SIMPLIFY
from generator.problems import refusal

REFERENCE = re.compile(r"url\(#([^)]*)\)")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
# What these hold is drawn only where it is referred to.
_DEFINITIONS = ("defs", "symbol", "filter", "pattern", "marker", "mask", "clipPath")


class _Work(NamedTuple):
    elements: int
    window: float  # The area around each pixel that filters read, in the units of the element's parent.


def filter_window(root: Element) -> float:
    """The area, in the root's own units, that feMorphology filters read for each pixel that they draw."""
    by_id = {element.get("id"): element for element in root.iter()}
    counted: dict[Element, _Work] = {}

    def count(element: Element) -> _Work:
        if element not in counted:
            counted[element] = _Work(0, 0)  # A reference that leads back here draws nothing.
            parts = [child for child in element if child.tag not in _DEFINITIONS]
            parts += [by_id[name] for name in _references(element) if name in by_id]
            work = [count(part) for part in parts]
            window = _own_window(element) + sum(each.window for each in work)
            counted[element] = _Work(1 + sum(each.elements for each in work), window * _area_scale(element))
        return counted[element]

    try:
        whole = count(root)
    except RecursionError:
        raise refusal("has too long a chain of references", SIMPLIFY) from None
    if whole.elements > limits.SVG_DRAWN_ELEMENTS:
        raise refusal(f"draws more than the limit of {limits.SVG_DRAWN_ELEMENTS:,} elements", SIMPLIFY)
    return whole.window


def numbers(text: str) -> list[float]:
    return [float(each) for each in _NUMBER.findall(text)]


def _references(element: Element) -> list[str]:
    names = [name for value in element.attrib.values() if "url(" in value for name in REFERENCE.findall(value)]
    link = element.get("href", "")
    return [*names, link[1:]] if link.startswith("#") else names


def _own_window(element: Element) -> float:
    radii = numbers(element.get("radius", "")) if element.tag == "feMorphology" else []
    return abs(4 * radii[0] * radii[-1]) if radii else 0


def _area_scale(element: Element) -> float:
    factors = []
    for name, arguments in re.findall(r"(scale|matrix)\s*\((.*?)\)", element.get("transform", "")):
        values = numbers(arguments)
        if name == "scale" and values:
            factors.append(values[0] * values[-1])
        elif len(values) == 6:
            factors.append(values[0] * values[3] - values[1] * values[2])
    return abs(math.prod(factors))
