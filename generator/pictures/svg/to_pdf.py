"""A plain SVG as the vectors of a PDF.

The libraries that do this either lack wheels for many machines or are many times the size of Tilepress. It is short
because the SVG has been cleaned, and because resvg draws whatever it leaves: filters, markers and the like.
"""

import base64
import math
from typing import Any
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.transformPen import TransformPen

from generator.drawing.colours import channels
from generator.drawing.geometry import bounds
from generator.drawing.shapes import Box, Point
from generator.pictures.svg import vocabulary as known
from generator.pictures.svg.budget import REFERENCE, numbers
from generator.pictures.svg.outlines import Style, fitted, length, lengths, outlines, style_of, transform
from generator.pictures.svg.pdf_page import PathPen, PdfPage, Stop, written

_OUTLINED = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text")
_DRAWN = (*_OUTLINED, "svg", "g", "use", "image")
# A PDF draws a hairline for a width of 0, and for a fill that has no area.
_THINNEST = 1e-5
_MOST_TILES = 5000
# What is used again is stored once, if its operators are longer than this.
_WORTH_SHARING = 2000
_CAPS, _JOINS = {"butt": 0, "round": 1, "square": 2}, {"miter": 0, "round": 1, "bevel": 2}


def to_pdf(root: Element) -> bytes | None:
    """None if the SVG has something that only resvg can draw."""
    width, height = size = float(root.attrib["width"]), float(root.attrib["height"])
    painter = _Painter(root)
    try:
        content = painter.draw(root, {}, size)
    except (ValueError, LookupError, TypeError, ArithmeticError, AssertionError, RecursionError, OSError):
        return None
    return painter.page.file((width, height), f"1 0 0 -1 0 {written([height])} cm\n{content}")


class _Painter:
    """Its methods return a PDF's operators. `view` is the size that percentages are of."""

    def __init__(self, root: Element) -> None:
        self.page = PdfPage()
        self.by_id = {element.get("id"): element for element in root.iter()}
        self.styles: dict[Element, Style] = {root: root.attrib}
        self.parents = {child: parent for parent in root.iter() for child in parent}
        self.reused: dict[object, str] = {}

    def draw(self, element: Element, parent: Style, view: Point) -> str:
        if element.tag not in _DRAWN or element.get("display") == "none":
            return ""
        style = style_of(element, parent)
        if element.tag in _OUTLINED:
            content = "\n".join(self.painted(*each, view) for each in outlines(element, style, view))
        elif element.tag == "image":
            content = self.image(style, view)
        elif element.tag == "use":
            content = self.use(style, view)
        else:
            content = self.children(element, style, view) if element.tag == "g" else self.viewport(element, style, view)
        states = []
        if (opacity := length(style.get("opacity", "1"), 1)) < 1:
            states.append(self.page.faded(opacity))
        css = dict(each.split(":") for each in style.get("style", "").split(";") if each)
        if (blend := css.get("mix-blend-mode", "normal")) != "normal":
            states.append(self.page.state(f"/BM /{blend.title().replace('-', '')}"))
        if (mask := self.target(style.get("mask", ""))) is not None:
            kind = "Alpha" if mask.get("mask-type") == "alpha" else "Luminosity"
            states.append(self.page.mask(self.children(mask, self.style_at(mask), view), kind))
        if states or css.get("isolation") == "isolate":
            content = f"{' '.join(states)} {self.page.group(content)}"
        if (clip := self.target(style.get("clip-path", ""))) is not None:
            content = f"{self.clip(clip, view)} {content}"
        matrix = transform(style.get("transform", ""))
        if element.tag == "use":
            matrix = matrix.translate(*lengths(style, view, x=0, y=1))
        return f"q {_moved(matrix)} {content} Q"

    def children(self, element: Element, style: Style, view: Point) -> str:
        return "\n".join([self.draw(child, style, view) for child in element])

    def target(self, reference: str) -> Element | None:
        found = REFERENCE.match(reference)
        return self.by_id[found[1]] if found else None

    def style_at(self, element: Element) -> Style:
        """Of a definition, which inherits from where it is written and not from where it is used."""
        if element not in self.styles:
            self.styles[element] = style_of(element, self.style_at(self.parents[element]))
        return self.styles[element]

    def use(self, style: Style, view: Point) -> str:
        used = self.by_id[style["xlink:href"][1:]]
        size = {name: style[name] for name in ("width", "height") if name in style}
        key = used, view, *size.items(), *(each for each in style.items() if each[0] in known.INHERITED)
        if key not in self.reused:
            if used.tag in ("symbol", "svg"):
                self.reused[key] = self.viewport(used, {**style_of(used, style), **size}, view)
            else:
                self.reused[key] = self.draw(used, style, view)
            if len(self.reused[key]) > _WORTH_SHARING:
                self.reused[key] = self.page.group(self.reused[key])
        return self.reused[key]

    def viewport(self, element: Element, style: Style, view: Point) -> str:
        box = Box(*lengths(style, view, x=0, y=1), *lengths(style, view, "100%", width=0, height=1))
        inner = Box(*numbers(style["viewBox"])) if "viewBox" in style else Box(0, 0, box.width, box.height)
        clip = "" if style.get("overflow") in ("visible", "auto") else f"{written(box)} re W n"
        return f"q {clip} {_moved(fitted(inner, box, style))} {self.children(element, style, inner[2:])} Q"

    def image(self, style: Style, view: Point) -> str:
        image, (width, height) = self.page.image(base64.b64decode(style["xlink:href"].partition(",")[2]))
        box = Box(*lengths({"width": str(width), "height": str(height), **style}, view, x=0, y=1, width=0, height=1))
        matrix = fitted(Box(0, 0, width, height), box, style).transform((width, 0, 0, -height, 0, height))
        return f"{written(box)} re W n {_moved(matrix)} {image}" if _is_visible(style) else ""

    def clip(self, clip: Element, view: Point) -> str:
        pen, rule = PathPen(), ""
        for child in clip:
            style = style_of(child, self.style_at(clip))
            matrix = transform(f"{clip.get('transform', '')} {child.get('transform', '')}")
            if child.tag == "use":
                matrix = matrix.translate(*lengths(style, view, x=0, y=1))
                child = self.by_id[style["xlink:href"][1:]]
                style, matrix = style_of(child, style), matrix.transform(transform(child.get("transform", "")))
            if child.tag not in _OUTLINED or "clip-path" in style or "clip-path" in clip.attrib:
                raise ValueError(child.tag)
            for outline, _ in outlines(child, style, view) if style.get("display") != "none" else ():
                outline.replay(TransformPen(pen, matrix))
            rule = "*" if style.get("clip-rule") == "evenodd" else ""
        return f"{' '.join(pen.operators) or '0 0 0 0 re'} W{rule} n"

    def painted(self, outline: Any, style: Style, view: Point) -> str:
        pen = PathPen()
        outline.replay(pen)
        if not (pen.operators and _is_visible(style)):
            return ""
        path, layers = " ".join(pen.operators), []
        fill, rule = (
            style.get("fill", "#000000") if pen.has_area else "none",
            "*" if style.get("fill-rule") == "evenodd" else "",
        )
        opacity = length(style.get("fill-opacity", "1"), 1)
        if (server := self.target(fill)) is not None:
            layers.append(f"q {path} W{rule} n {self.spread(server, _bounds(outline), 0, opacity, view)} Q")
        elif fill != "none":
            layers.append(f"q {self.ink(fill, style, opacity, 'rg')} {path} f{rule} Q")
        stroke, (width,) = style.get("stroke", "none"), lengths({"w": style.get("stroke-width", "1")}, view, w=2)
        if stroke != "none" and width > _THINNEST:
            opacity, line = length(style.get("stroke-opacity", "1"), 1), f"{written([width])} w {_pen(style)} {path} S"
            if (server := self.target(stroke)) is not None:
                paint = self.spread(server, _bounds(outline), 2 * width, opacity, view)
                layers.append(f"q {self.page.mask(f'1 1 1 RG {line}')} {self.page.group(paint)} Q")
            else:
                layers.append(f"q {self.ink(stroke, style, opacity, 'RG')} {line} Q")
        order = [each for each in style.get("paint-order", "").split() if each != "markers"]
        return " ".join(reversed(layers) if order[:1] == ["stroke"] else layers)

    def ink(self, paint: str, style: Style, opacity: float, operator: str) -> str:
        levels, alpha = _colour(paint, style)
        return f"{self.page.faded(alpha * opacity)} {written(levels)} {operator}"

    def spread(self, server: Element, box: Box, overrun: float, opacity: float, view: Point) -> str:
        """A gradient or a pattern over a shape's `box`, and at least `overrun` beyond it."""
        # It may take its attributes and its children from another.
        family = [server]
        while (link := family[-1].get("xlink:href")) and self.by_id[link[1:]] not in family:
            family.append(self.by_id[link[1:]])
        given = {name: value for each in reversed(family) for name, value in each.items()}
        parent = next((each for each in family if len(each)), server)
        if server.tag != "pattern":
            return self.gradient(server.tag, given, parent, box, opacity, view)
        if given.get("patternUnits") == "userSpaceOnUse":
            tile = Box(*lengths(given, view, x=0, y=1, width=0, height=1))
        else:
            x, y, width, height = lengths(given, (1, 1), x=0, y=1, width=0, height=1)
            tile = Box(box.x + x * box.width, box.y + y * box.height, width * box.width, height * box.height)
        inner, matrix = Identity, transform(given.get("patternTransform", ""))
        if "viewBox" in given:
            inner = fitted(Box(*numbers(given["viewBox"])), tile._replace(x=0, y=0), given)
        elif given.get("patternContentUnits") == "objectBoundingBox":
            inner = Identity.scale(box.width, box.height)
        art = self.children(parent, self.style_at(parent), view)
        one = self.page.group(f"0 0 {written(tile[2:])} re W n {_moved(inner)} {art}")
        area = bounds(matrix.inverse().transformPoints(box.inset(-overrun).corners))
        columns = range(math.floor((area.x - tile.x) / tile.width), math.ceil((area.right - tile.x) / tile.width))
        rows = range(math.floor((area.y - tile.y) / tile.height), math.ceil((area.bottom - tile.y) / tile.height))
        if len(columns) * len(rows) > _MOST_TILES:
            raise ValueError("too many tiles")
        corners = ((tile.x + column * tile.width, tile.y + row * tile.height) for row in rows for column in columns)
        tiles = "\n".join(f"q 1 0 0 1 {written(corner)} cm {one} Q" for corner in corners)
        return f"{self.page.faded(opacity)} {_moved(matrix)} {tiles}"

    def gradient(self, kind: str, given: Style, stops: Element, box: Box, opacity: float, view: Point) -> str:
        if given.get("spreadMethod", "pad") != "pad":
            raise ValueError("a repeating gradient")
        matrix = transform(given.get("gradientTransform", ""))
        if given.get("gradientUnits") != "userSpaceOnUse":
            matrix, view = Transform(box.width, 0, 0, box.height, box.x, box.y).transform(matrix), (1, 1)
        if kind == "linearGradient":
            places = lengths({"x2": "100%", **given}, view, x1=0, y1=1, x2=0, y2=1)
        else:
            focus = {"fx": given.get("cx", "50%"), "fy": given.get("cy", "50%"), "fr": "0"}
            places = lengths({**focus, **given}, view, "50%", fx=0, fy=1, fr=2, cx=0, cy=1, r=2)
        colours: list[Stop] = []
        alphas: list[Stop] = []
        offset = 0.0
        for style in map(self.style_at, stops):
            offset = min(max(offset, length(style.get("offset", "0"), 1)), 1)
            levels, alpha = _colour(style.get("stop-color", "#000000"), style)
            colours.append((offset, levels))
            alphas.append((offset, (alpha * opacity * length(style.get("stop-opacity", "1"), 1),) * 3))
        is_opaque = all(levels[0] >= 1 for _, levels in alphas)
        fading = "" if is_opaque else self.page.mask(self.page.gradient(places, alphas))
        return f"{_moved(matrix)} {fading} {self.page.gradient(places, colours)}"


def _moved(matrix: Transform) -> str:
    if not all(map(math.isfinite, matrix)):
        raise ValueError(matrix)
    return "" if matrix == Identity else f"{written(matrix, 9)} cm"


def _bounds(outline: Any) -> Box:
    pen = BoundsPen(None)
    outline.replay(pen)
    left, top, right, bottom = pen.bounds
    return Box(left, top, right - left, bottom - top)


def _is_visible(style: Style) -> bool:
    return style.get("visibility", "visible") == "visible"


def _colour(paint: str, style: Style) -> tuple[tuple[float, ...], float]:
    """Its levels of red, green and blue, and its opacity."""
    paint = style["color"] if paint == "currentColor" else paint
    if not paint.startswith(("#", "rgba(")):
        raise ValueError(paint)
    *levels, alpha = (*channels(paint), 1) if paint.startswith("#") else numbers(paint)
    return tuple(level / 255 for level in levels), alpha


def _pen(style: Style) -> str:
    dashes = [length(each) for each in style.get("stroke-dasharray", "").replace(",", " ").split() if each != "none"]
    dashes = dashes if any(dashes) and min(dashes) >= 0 else []
    phase = length(style.get("stroke-dashoffset", "0")) % (2 * sum(dashes)) if dashes else 0
    cap, join = _CAPS[style.get("stroke-linecap", "butt")], _JOINS[style.get("stroke-linejoin", "miter")]
    limit = max(1, float(style.get("stroke-miterlimit", 4)))
    return f"{cap} J {join} j {written([limit])} M [{written(dashes)}] {written([phase])} d"
