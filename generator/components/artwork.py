"""The bundled icons and illustrations, which are path data under `templates/art`."""

from functools import cache
from typing import Any

import yaml

from generator.definitions.bundled import TEMPLATES
from generator.drawing.colours import darker, lighter
from generator.drawing.geometry import circle, from_svg_path
from generator.drawing.shapes import Group, Outline, Path, Shape, Symbol, at

ICON_GRID = 24
SCENE_WIDTH = 100
GEM_WIDTH = 20.6


@cache
def _read(name: str) -> dict[str, Any]:
    text = (TEMPLATES / "art" / f"{name}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def bundled_icons() -> dict[str, str]:
    return _read("icons")


def scene_names() -> list[str]:
    return list(_read("scenes"))


@cache
def _outline(data: str) -> Outline:
    return from_svg_path(data)


@cache
def icon_from(data: str, colour: str) -> Symbol:
    """One unit wide, around the origin."""
    ends = [number for contour in _outline(data) for segment in contour.segments for number in segment[-2:]]
    if len(ends) < 6 or not -1 <= min(ends) <= max(ends) <= ICON_GRID + 1:
        raise ValueError("it runs off the grid" if ends[5:] else "it has no shape")
    return Symbol((at(Path(_outline(data), colour, holes=True), -0.5, -0.5, 1 / ICON_GRID),))


@cache
def illustration(name: str, colour: str = "#808080") -> Symbol:
    """A scene or a motif. `colour` is what its layers call `main`."""
    layers = _read("scenes").get(name) or _read("motifs").get(name) or _read("from-above")[name]
    return Symbol(tuple(_layer(layer, colour) for layer in layers))


def _shade(written: str | None, main: str) -> str | None:
    """`main`, `main +30` (lighter), `main -20` (darker), or a colour of its own."""
    if not written or not written.startswith("main"):
        return written
    change = int(written.removeprefix("main") or 0) / 100
    return lighter(main, change) if change > 0 else darker(main, -change)


def _layer(layer: dict[str, Any], main: str) -> Shape:
    fill = _shade(layer.get("fill"), main)
    if "use" in layer:
        motif = illustration(layer["use"], fill or main)
        return Group(tuple(at(motif, *spot) for spot in layer["at"]))
    discs = [contour for x, y, radius in layer.get("discs", []) for contour in circle((x, y), radius)]
    outline = (*_outline(layer.get("d", "")), *discs)
    return Path(outline, fill, _shade(layer.get("stroke"), main), layer.get("width", 0.5))
