"""The geometry of a plain SVG: lengths, transforms, and the outlines of shapes and text.

Each function raises `ValueError` for what it cannot work out exactly.
"""

import math
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

import uharfbuzz
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

from generator.drawing.fonts.families import bundled_folder
from generator.drawing.shapes import Box, Point
from generator.pictures.svg import vocabulary as known
from generator.pictures.svg.budget import numbers
from generator.pictures.svg.fonts import SERIF

# An element's attributes, over the properties that it inherits.
Style = Mapping[str, str]

PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}
_WEIGHTS = {"normal": "", "400": "", "500": "", "300": "Light", "600": "Semibold", "bold": "Bold", "700": "Bold"}


def length(text: str, whole: float | None = None) -> float:
    """In pixels. A percentage is of `whole`."""
    number = text.strip().rstrip("abcdfghijklmnopqrstuvwxyz%")
    unit = text.strip()[len(number) :]
    if unit == "%" and whole is not None:
        return float(number) * whole / 100
    if unit not in PIXELS_IN:
        raise ValueError(text)
    return float(number) * PIXELS_IN[unit]


def lengths(style: Style, view: Point, default: str = "0", **axes: int) -> list[float]:
    """Each named attribute, with percentages of the view's width (axis 0), height (1) or diagonal (2)."""
    wholes = *view, math.hypot(*view) / math.sqrt(2)
    return [length(style.get(name, default), wholes[axis]) for name, axis in axes.items()]


def style_of(element: Element, parent: Style) -> Style:
    own = {name: value for name, value in element.items() if value != "inherit"}
    style = {name: value for name, value in parent.items() if name in known.INHERITED} | own
    for name, plain_values in known.ONLY_AS_PIXELS.items():
        if name in own and own[name] not in plain_values:
            raise ValueError(name)
    return style


def transform(text: str) -> Transform:
    matrix = Identity
    for name, arguments in re.findall(r"(\w+)\s*\((.*?)\)", text, re.DOTALL):
        match name, numbers(arguments):
            case "matrix", [_, _, _, _, _, _] as values:
                matrix = matrix.transform(values)
            case "translate", [x, *rest]:
                matrix = matrix.translate(x, *rest[:1])
            case "scale", [x, *rest]:
                matrix = matrix.scale(x, *rest[:1])
            case "rotate", [angle, *centre]:
                x, y = centre or (0, 0)
                matrix = matrix.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
            case "skewX", [angle]:
                matrix = matrix.skew(math.radians(angle), 0)
            case "skewY", [angle]:
                matrix = matrix.skew(0, math.radians(angle))
            case _:
                raise ValueError(text)
    return matrix


def fitted(content: Box, box: Box, style: Style) -> Transform:
    """Puts a viewBox or an image in its box, as `preserveAspectRatio` says."""
    fit = style.get("preserveAspectRatio", "")
    across, down = box.width / content.width, box.height / content.height
    if "none" not in fit:
        across = down = (max if "slice" in fit else min)(across, down)
    share_x, share_y = (0 if f"{axis}Min" in fit else 1 if f"{axis}Max" in fit else 0.5 for axis in "xY")
    x, y = (box.width - content.width * across) * share_x, (box.height - content.height * down) * share_y
    return Identity.translate(box.x + x, box.y + y).scale(across, down).translate(-content.x, -content.y)


def outlines(element: Element, style: Style, view: Point) -> list[tuple[Any, Style]]:
    """A shape's outline, or that of each run of a text, as a `RecordingPen` with the style to paint it in."""
    if element.tag == "text":
        return _text(element, style, view)
    pen = RecordingPen()
    parse_path(_path_data(element.tag, style, view), pen)
    return [(pen, style)]


def _path_data(tag: str, style: Style, view: Point) -> str:
    if tag == "path":
        return style.get("d", "")
    if tag == "line":
        return "M{} {} {} {}".format(*lengths(style, view, x1=0, y1=1, x2=0, y2=1))
    if tag in ("polygon", "polyline"):
        return f"M{style['points']}{'Z' if tag == 'polygon' else ''}"
    if tag == "circle":
        rx = ry = lengths(style, view, r=2)[0]
    else:
        rx, ry = lengths(style, view, style.get("rx", style.get("ry", "0")), rx=0, ry=1)
    if tag == "rect":
        x, y, width, height = lengths(style, view, x=0, y=1, width=0, height=1)
        rx, ry = min(rx, width / 2), min(ry, height / 2)
    else:
        x, y = lengths(style, view, cx=0, cy=1)
        x, y, width, height = x - rx, y - ry, 2 * rx, 2 * ry
    if min(width, height) <= 0:
        return ""
    right, bottom, arc = x + width, y + height, f"A{rx} {ry} 0 0 1"
    if min(rx, ry) <= 0:
        return f"M{x} {y}H{right}V{bottom}H{x}Z"
    top_side, right_side = f"H{right - rx}{arc} {right} {y + ry}", f"V{bottom - ry}{arc} {right - rx} {bottom}"
    bottom_side, left_side = f"H{x + rx}{arc} {x} {bottom - ry}", f"V{y + ry}{arc} {x + rx} {y}"
    if tag == "rect":
        return f"M{x + rx} {y}{top_side}{right_side}{bottom_side}{left_side}Z"
    return f"M{right} {y + ry}{arc} {x} {y + ry}{arc} {right} {y + ry}Z"


def _text(element: Element, style: Style, view: Point) -> list[tuple[Any, Style]]:
    """Each `x` or `y` starts a line, which `text-anchor` then moves as a whole."""
    lines: list[list[tuple[Style, Any, float, float]]] = []
    ends: list[float] = []
    x = y = 0.0
    for place, run_style, words in _runs(element, style):
        if "x" in place or "y" in place or not lines:
            lines.append([])
            ends.append(0)
        x = length(place.get("x", str(x)), view[0]) + length(place.get("dx", "0"))
        y = length(place.get("y", str(y)), view[1]) + length(place.get("dy", "0"))
        pen, width = _shaped(words, run_style)
        lines[-1].append((run_style, pen, x, y))
        x = ends[-1] = x + width
    placed = []
    for line, end in zip(lines, ends, strict=True):
        first_style, _, start, _ = line[0]
        shift = (end - start) * {"middle": 0.5, "end": 1}.get(first_style.get("text-anchor", ""), 0)
        for run_style, pen, x, y in line:
            moved = RecordingPen()
            pen.replay(TransformPen(moved, Identity.translate(x - shift, y)))
            placed.append((moved, run_style))
    return placed


def _runs(text: Element, style: Style) -> Iterator[tuple[dict[str, str], Style, str]]:
    """The position that each run is given, its style and its words, with spaces as SVG collapses them."""
    place: dict[str, str] = {}

    def spans(element: Element, style: Style) -> Iterator[tuple[Style, str]]:
        place.update({name: style[name] for name in ("x", "y", "dx", "dy") if name in style})
        yield style, element.text or ""
        for child in element:
            if child.tag != "tspan" or {"display", "opacity"}.intersection(child.attrib):
                raise ValueError(child.tag)
            yield from spans(child, style_of(child, style))
            yield style, child.tail or ""

    letters_left, after_space = len("".join("".join(text.itertext()).split())), True
    for span_style, words in spans(text, style):
        words = re.sub(r"[\t\r\n]", " ", words)
        letters_left -= len("".join(words.split()))
        if span_style.get("xml:space") != "preserve":
            words = re.sub(" +", " ", words.lstrip(" ") if after_space else words)
            words = words if letters_left else words.rstrip(" ")
        if words:
            yield dict(place), span_style, words
            place.clear()
            after_space = words.endswith(" ")


def _shaped(words: str, style: Style) -> tuple[Any, float]:
    """The outline of words that start at the origin, and their width."""
    face = _WEIGHTS[style.get("font-weight", "normal")] + (
        "" if style.get("font-style", "normal") == "normal" else "It"
    )
    font = _font("serif" if style["font-family"] == SERIF else "sans", face or "Regular")
    scale = length(style.get("font-size", "16")) / font.face.upem
    spacing = length(style.get("letter-spacing", "0").replace("normal", "0"))
    buffer = uharfbuzz.Buffer()
    buffer.add_str(words)
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer)
    pen, x = RecordingPen(), 0.0
    for glyph, spot in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        matrix = scale, 0, 0, -scale, x + spot.x_offset * scale, -spot.y_offset * scale
        font.draw_glyph_with_pen(glyph.codepoint, TransformPen(pen, matrix))
        x += spot.x_advance * scale + spacing
    return pen, x - spacing


@cache
def _font(kind: str, face: str) -> Any:
    path = bundled_folder(kind) / f"Source{kind.title()}Pro-{face}.ttf"
    return uharfbuzz.Font(uharfbuzz.Face(path.read_bytes()))
