"""The bundled icons and illustrations, which are path data under `templates/art`."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from generator.components.art.lighting import NOON, SEASONAL_WORDS, Light, own_colour
from generator.drawing.colours import mix
from generator.drawing.geometry import circle, from_svg_path, rectangle
from generator.drawing.shapes import Box, Outline, Path, Shape, Symbol, at
from generator.files.bundled import TEMPLATES

ICON_GRID = 24
SCENE_WIDTH = 100
GEM_WIDTH = 20.6
DETAILS = 3
_OVERRUN = 40
_FADE_STEPS = 16
_FILES = ("motifs", "from-above", "landmarks", "figures", "scenes")

Layer = dict[str, Any]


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
def illustration(name: str, colour: str = "#808080", light: Light = NOON) -> Symbol:
    """A scene or a motif. `colour` is what its layers call `main`."""
    return Symbol(tuple(_drawn([layer for layer in _layers(name) if "detail" not in layer], colour, light)))


def details(name: str, number: int, colour: str, light: Light) -> list[Shape]:
    """What a scene has in one of its `DETAILS` versions only."""
    return list(_drawn([layer for layer in _layers(name) if layer.get("detail") == number], colour, light))


def _layers(name: str) -> list[Layer]:
    return next(list(_read(file)[name]) for file in _FILES if name in _read(file))


def _drawn(layers: list[Layer], main: str, light: Light) -> Iterator[Shape]:
    now = {light.season, light.hour, "sketch" if light.sketch else "paint"}
    for layer in layers:
        if now.isdisjoint(layer.get("unless", ())) and not now.isdisjoint(layer.get("when", now)):
            own = light._replace(haze=layer.get("haze", light.haze), glows=layer.get("glows", light.glows))
            yield from _layer(layer, main, own)


def _layer(layer: Layer, main: str, light: Light) -> Iterator[Shape]:
    def own(written: str) -> str:
        return own_colour(written, main, light.season, light.hour)

    def lit(key: str) -> str | None:
        return light.falling_on(own(layer[key])) if key in layer else None

    if "use" in layer:
        # Most motifs are the same all year, and are then stored once for all four seasons.
        motif_light = light if _is_seasonal(layer["use"]) else light._replace(season=NOON.season)
        motif = illustration(layer["use"], own(layer.get("fill", "main")), motif_light)
        yield from (at(motif, *spot) for spot in layer.get("at", [(0, 0)]))
    elif "fade" in layer:
        top, bottom = (light.falling_on(own(written)) for written in layer["fade"])
        start, end = layer["between"]
        area = Box(-_OVERRUN, start, SCENE_WIDTH + 2 * _OVERRUN, end - start)
        yield from fade(top, bottom, area, 1 if light.sketch else _FADE_STEPS)
    else:
        discs = [contour for x, y, radius in layer.get("discs", []) for contour in circle((x, y), radius)]
        yield Path((*_outline(layer.get("d", "")), *discs), lit("fill"), lit("stroke"), layer.get("width", 0.5))


@cache
def _is_seasonal(name: str) -> bool:
    written = str(_layers(name))
    used = (layer["use"] for layer in _layers(name) if "use" in layer)
    return any(word in written for word in SEASONAL_WORDS) or any(map(_is_seasonal, used))


def fade(top: str, bottom: str, area: Box, steps: int) -> Iterator[Shape]:
    """Flat bands, each running on under the next. The last runs on below the area, to the foot of any scene."""
    depth = area.height / steps
    for step in range(steps):
        band = Box(area.x, area.y + step * depth, area.width, 1.5 * depth if step + 1 < steps else depth + SCENE_WIDTH)
        yield Path(rectangle(band), mix(top, bottom, (step + 0.5) / steps))
