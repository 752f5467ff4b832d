"""A drawing to an SVG that needs no other file and no installed font."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from xml.etree.ElementTree import Element, SubElement

import svgwrite

from generator.drawing.fonts import EM, SLANT, THICKENING
from generator.drawing.shapes import IDENTITY, Group, Outline, Path, Picture, Shape, Symbol
from generator.drawing.shaping import Cluster
from generator.drawing.text_run import TextRun
from generator.writers.svg_pictures import SvgPictures

_SEGMENTS = {2: "L# #", 4: "Q# # # #", 6: "C# # # # # #"}
_TRAILING_ZEROS = re.compile(r"\.?0{1,3}(?![\d.])")
_NOT_XML = re.compile("[\0-\x1f\ufffe\uffff]")


def svg_text(
    drawing: Shape,
    width: float,
    height: float,
    title: str = "",
    id_prefix: str = "",
    pictures: SvgPictures | None = None,
) -> str:
    """The SVG of a drawing that spans (0, 0) to (width, height) mm.

    `id_prefix` keeps ids apart where several SVGs stand in one HTML page.
    """
    size = _number(width), _number(height)
    document = svgwrite.Drawing(size=(f"{size[0]}mm", f"{size[1]}mm"), viewBox=f"0 0 {' '.join(size)}", debug=False)
    if title:
        document.set_desc(title="".join(each for each in title if each.isprintable()))
    writer = _Writer(id_prefix, pictures or SvgPictures())
    body = Element("g", {"stroke-linecap": "round", "stroke-linejoin": "round"})
    writer.draw(drawing, body)
    for element in writer.definitions:
        document.defs.add(_Finished(element))
    document.add(_Finished(body))
    return str(document.tostring())


def svg_bytes(
    drawing: Shape, width: float, height: float, title: str = "", pictures: SvgPictures | None = None
) -> bytes:
    text = svg_text(drawing, width, height, title, pictures=pictures)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()


class _Finished:
    """Hands svgwrite a finished element: a sheet has thousands, and its own wrapper for each doubles the time."""

    def __init__(self, element: Element) -> None:
        self.element, self.elementname = element, element.tag

    def get_xml(self) -> Element:
        return self.element


class _Writer:
    def __init__(self, id_prefix: str, pictures: SvgPictures) -> None:
        self.id_prefix, self.pictures = id_prefix, pictures
        self.definitions: list[Element] = []
        self.ids: dict[object, str] = {}

    def define(self, key: object, element: Element) -> None:
        self.ids[key] = element.attrib["id"] = f"{self.id_prefix}d{len(self.ids)}"
        self.definitions.append(element)

    def draw(self, shape: Shape, parent: Element) -> None:
        match shape:
            case TextRun():
                self.text(shape, parent)
            case Path():
                SubElement(parent, "path", _path_attributes(shape))
            case Group():
                self.group(shape, parent)
            case Symbol():
                SubElement(parent, "use", {"xlink:href": self.symbol(shape)})
            case Picture():
                parent.append(self.pictures.element(shape, self.id_prefix))

    def symbol(self, symbol: Symbol) -> str:
        if symbol not in self.ids:
            element = Element("g")
            for child in symbol.children:
                self.draw(child, element)
            self.define(symbol, element)
        return f"#{self.ids[symbol]}"

    def group(self, group: Group, parent: Element) -> None:
        attributes = {}
        if group.transform != IDENTITY:
            attributes["transform"] = "matrix({:.6g} {:.6g} {:.6g} {:.6g} {:.3f} {:.3f})".format(*group.transform)
        if group.opacity < 1:
            attributes["opacity"] = _number(group.opacity)
        if group.clip:
            if group.clip not in self.ids:
                clip = Element("clipPath")
                SubElement(clip, "path", d=_path_data(group.clip))
                self.define(group.clip, clip)
            attributes["clip-path"] = f"url(#{self.ids[group.clip]})"
        elif len(group.children) == 1 and isinstance(only := group.children[0], Symbol):
            SubElement(parent, "use", {"xlink:href": self.symbol(only), **attributes})
            return
        element = SubElement(parent, "g", attributes) if attributes else parent
        for child in group.children:
            self.draw(child, element)

    def text(self, text: TextRun, parent: Element) -> None:
        """Glyph outlines to look at, over unseen real text to search, select and read aloud."""
        face, scale = text.face, text.size / EM
        lean = scale * SLANT if face.slanted else 0
        matrix = f"matrix({scale:.6g} 0 {lean:.6g} {-scale:.6g} {text.x:.3f} {text.y:.3f})"
        run = SubElement(parent, "g", transform=matrix, fill=text.fill)
        if face.thickened:
            run.attrib |= {"stroke": text.fill, "stroke-width": _number(EM * THICKENING)}
        for cluster, x in text.placed():
            if cluster.contours:
                key = cluster.font, cluster.glyphs
                if key not in self.ids:
                    self.define(key, Element("path", d=_glyph_data(cluster)))
                SubElement(run, "use", {"xlink:href": f"#{self.ids[key]}", "x": f"{x:.0f}"})
        unseen = {"font-size": _number(text.size), "fill-opacity": "0", "textLength": _number(text.width)}
        SubElement(parent, "text", unseen, x=_number(text.x), y=_number(text.y)).text = _NOT_XML.sub("", text.text)


@lru_cache(maxsize=4096)
def _glyph_data(cluster: Cluster) -> str:
    return "".join(_contour_data(contour, "%.0f") + "Z" for contour in cluster.contours)


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=1024)
def _path_data(outline: Outline) -> str:
    data = "".join([_contour_data(segments, "%.3f") + ("Z" if closed else "") for segments, closed in outline])
    # The cache cannot tell a negative zero from a plain one, so they must be written alike.
    return _TRAILING_ZEROS.sub("", data.replace("-0.000", "0.000"))


def _contour_data(segments: Sequence[tuple[float, ...]], number: str) -> str:
    pattern = "M# #" + "".join([_SEGMENTS[len(segment)] for segment in segments[1:]])
    return pattern.replace("#", number) % tuple(chain.from_iterable(segments))


def _path_attributes(path: Path) -> dict[str, str]:
    attributes = {"d": _path_data(path.outline), "fill": path.fill or "none"}
    if path.holes:
        attributes["fill-rule"] = "evenodd"
    if path.stroke:
        attributes |= {"stroke": path.stroke, "stroke-width": _number(path.width)}
    if path.dash:
        attributes |= {"stroke-dasharray": " ".join(map(_number, path.dash)), "stroke-linecap": "butt"}
    return attributes
