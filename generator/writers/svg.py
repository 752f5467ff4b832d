"""A drawing to an SVG that needs no other file and no installed font."""

import base64
import io
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import svgwrite
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from generator.drawing.fonts import SLANT, THICKENING, Font
from generator.drawing.shapes import IDENTITY, Bitmap, Group, Outline, Path, Shape, Symbol, TextRun


def svg_text(drawing: Shape, width: float, height: float, title: str = "", id_prefix: str = "") -> str:
    """The SVG of a drawing that spans (0, 0) to (width, height) mm.

    `id_prefix` keeps ids apart where several SVGs stand in one HTML page.
    """
    size = _number(width), _number(height)
    document = svgwrite.Drawing(size=(f"{size[0]}mm", f"{size[1]}mm"), viewBox=f"0 0 {' '.join(size)}", debug=False)
    if title:
        document.set_desc(title="".join(each for each in title if each.isprintable()))
    writer = _Writer(id_prefix)
    body = Element("g", {"stroke-linecap": "round", "stroke-linejoin": "round"})
    writer.draw(drawing, body)
    for element in writer.definitions:
        document.defs.add(_Finished(element))
    document.add(_Finished(body))
    return str(document.tostring())


def svg_bytes(drawing: Shape, width: float, height: float, title: str = "") -> bytes:
    return f'<?xml version="1.0" encoding="utf-8"?>\n{svg_text(drawing, width, height, title)}\n'.encode()


class _Finished:
    """Hands svgwrite a finished element: a sheet has thousands, and its own wrapper for each doubles the time."""

    def __init__(self, element: Element) -> None:
        self.element, self.elementname = element, element.tag

    def get_xml(self) -> Element:
        return self.element


class _Writer:
    def __init__(self, id_prefix: str) -> None:
        self.id_prefix = id_prefix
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
            case Bitmap():
                source = f"data:image/{shape.kind};base64,{base64.b64encode(shape.data).decode()}"
                SubElement(parent, "image", {"xlink:href": source}, width="1", height="1", preserveAspectRatio="none")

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
        face, font = text.face, text.face.font
        em = _glyphs(font)[0]
        scale = text.size / em
        lean = scale * SLANT if face.slanted else 0
        matrix = f"matrix({scale:.6g} 0 {lean:.6g} {-scale:.6g} {text.x:.3f} {text.y:.3f})"
        run = SubElement(parent, "g", transform=matrix, fill=text.fill)
        if face.thickened:
            run.attrib |= {"stroke": text.fill, "stroke-width": _number(em * THICKENING)}
        x = 0.0
        for character in text.text:
            if outline := _glyph_outline(font, character):
                if outline not in self.ids:
                    self.define(outline, Element("path", d=outline))
                SubElement(run, "use", {"xlink:href": f"#{self.ids[outline]}", "x": f"{x * em:.0f}"})
            x += font.advances[character]
        unseen = {"font-size": _number(text.size), "fill-opacity": "0", "textLength": _number(x * text.size)}
        SubElement(parent, "text", unseen, x=_number(text.x), y=_number(text.y)).text = text.text


@lru_cache(maxsize=32)
def _glyphs(font: Font) -> tuple[int, Any, dict[int, str]]:
    file = TTFont(io.BytesIO(font.data), lazy=True)
    return file["head"].unitsPerEm, file.getGlyphSet(), dict(enumerate(file.getGlyphOrder()))


@lru_cache(maxsize=4096)
def _glyph_outline(font: Font, character: str) -> str:
    _, glyphs, names = _glyphs(font)
    pen = SVGPathPen(glyphs, ntos=_number)
    glyphs[names[font.embedded.face.charToGlyph[ord(character)]]].draw(pen)
    return str(pen.getCommands())


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=1024)
def _path_data(outline: Outline) -> str:
    words = []
    for segments, closed in outline:
        for index, segment in enumerate(segments):
            words.append(("C" if len(segment) == 6 else "L" if index else "M") + " ".join(map(_number, segment)))
        words.append("Z" if closed else "")
    return "".join(words)


def _path_attributes(path: Path) -> dict[str, str]:
    attributes = {"d": _path_data(path.outline), "fill": path.fill or "none"}
    if path.holes:
        attributes["fill-rule"] = "evenodd"
    if path.stroke:
        attributes |= {"stroke": path.stroke, "stroke-width": _number(path.width)}
    if path.dash:
        attributes |= {"stroke-dasharray": " ".join(map(_number, path.dash)), "stroke-linecap": "butt"}
    return attributes
