"""A drawing to an SVG that needs no installed font."""

import html
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from xml.etree.ElementTree import tostring

from generator.drawing.fonts.font import EM, SLANT, THICKENING
from generator.drawing.fonts.runs import Cluster, TextRun
from generator.drawing.shapes import IDENTITY, Box, Group, Matrix, Outline, Path, Shape, Symbol
from generator.writers.svg_pictures import SvgPictures

_SEGMENTS = {2: "L# #", 4: "Q# # # #", 6: "C# # # # # #"}
_TRANSFORM = ' transform="matrix(%.6g %.6g %.6g %.6g %.3f %.3f)"'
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

    `id_prefix` keeps ids apart where several SVGs are in one HTML page.
    """
    title = html.escape("".join(each for each in title if each.isprintable()), quote=False)
    writer = _SvgWriter(id_prefix, pictures or SvgPictures())
    body = writer.draw((drawing,))
    head = f"{title and f'<title>{title}</title>'}<defs>{''.join(writer.definitions)}</defs>"
    return in_mm(Box(0, 0, width, height), f'{head}<g stroke-linecap="round" stroke-linejoin="round">{body}</g>')


def in_mm(view: Box, content: str) -> str:
    """The root element. A sheet has thousands of others, which are three times faster to write as text."""
    x, y, width, height = map(_number, view)
    size = f'height="{height}mm" version="1.1" viewBox="{x} {y} {width} {height}" width="{width}mm"'
    return f'<svg {size} xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">{content}</svg>'


def as_file(svg: str) -> bytes:
    return f'<?xml version="1.0" encoding="utf-8"?>\n{svg}\n'.encode()


def svg_bytes(
    drawing: Shape, width: float, height: float, title: str = "", pictures: SvgPictures | None = None
) -> bytes:
    return as_file(svg_text(drawing, width, height, title, pictures=pictures))


class _SvgWriter:
    def __init__(self, id_prefix: str, pictures: SvgPictures) -> None:
        self.id_prefix, self.pictures = id_prefix, pictures
        self.definitions: list[str] = []
        self.ids: dict[object, str] = {}

    def new_id(self, key: object) -> str:
        name = self.ids[key] = f"{self.id_prefix}d{len(self.ids)}"
        return name

    def define(self, key: object, tag: str, rest: str) -> str:
        """The id of a new element among the definitions. `rest` is all that follows its id."""
        name = self.new_id(key)
        self.definitions.append(f'<{tag} id="{name}"{rest}')
        return name

    def draw(self, shapes: Iterable[Shape]) -> str:
        elements = []
        for shape in shapes:
            if isinstance(shape, Group):
                elements.append(self.group(shape))
            elif isinstance(shape, Path):
                elements.append(_path(shape))
            elif isinstance(shape, TextRun):
                elements.append(self.text(shape))
            elif isinstance(shape, Symbol):
                elements.append(self.use(shape))
            else:
                elements.append(tostring(self.pictures.element(shape, self.id_prefix), encoding="unicode"))
        return "".join(elements)

    def use(self, symbol: Symbol, attributes: str = "") -> str:
        """The first copy is written inline. A browser clones whatever `use` refers to, which is slow for a board."""
        if name := self.ids.get(symbol):
            return f'<use xlink:href="#{name}"{attributes}/>'
        children = self.draw(symbol.children)
        first = f'<g id="{self.new_id(symbol)}">{children}</g>'
        return f"<g{attributes}>{first}</g>" if attributes else first

    def group(self, group: Group) -> str:
        attributes = _transform(group.transform) if group.transform != IDENTITY else ""
        if group.opacity < 1:
            attributes += f' opacity="{_number(group.opacity)}"'
        if clip := group.clip:
            name = self.ids.get(clip) or self.define(clip, "clipPath", f'><path d="{_path_data(clip)}"/></clipPath>')
            attributes += f' clip-path="url(#{name})"'
        elif len(group.children) == 1 and isinstance(only := group.children[0], Symbol):
            return self.use(only, attributes)
        children = self.draw(group.children)
        return f"<g{attributes}>{children}</g>" if attributes else children

    def text(self, text: TextRun) -> str:
        """Glyph outlines to look at, over invisible real text to search, select and read aloud."""
        face, scale = text.face, text.size / EM
        slant = scale * SLANT if face.slanted else 0
        attributes = f'{_transform((scale, 0, slant, -scale, text.x, text.y))} fill="{text.fill}"'
        if face.thickened:
            attributes += f' stroke="{text.fill}" stroke-width="{_number(EM * THICKENING)}"'
        glyphs = []
        for cluster, x in text.placed():
            if cluster.contours:
                key = cluster.font, cluster.glyphs
                name = self.ids.get(key) or self.define(key, "path", f' d="{_glyph_data(cluster)}"/>')
                glyphs.append(f'<use xlink:href="#{name}" x="{round(x)}"/>')
        invisible = f'font-size="{_number(text.size)}" fill-opacity="0" textLength="{_number(text.width)}"'
        words = html.escape(_NOT_XML.sub("", text.text), quote=False)
        return f'<g{attributes}>{"".join(glyphs)}</g><text {invisible} x="{text.x:.3f}" y="{text.y:.3f}">{words}</text>'


def _transform(matrix: Matrix) -> str:
    return _TRANSFORM % matrix


@lru_cache(maxsize=4096)
def _glyph_data(cluster: Cluster) -> str:
    return "".join(_contour_data(contour, "%.0f") + "Z" for contour in cluster.contours)


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def _path_data(outline: Outline) -> str:
    data = "".join([_contour_data(segments, "%.3f") + ("Z" if closed else "") for segments, closed in outline])
    # The cache cannot tell a negative zero from a plain one, so they must be written alike.
    return data.replace("-0.000", "0").replace(".000", "")


def _contour_data(segments: Sequence[tuple[float, ...]], number: str) -> str:
    pattern = "M# #" + "".join([_SEGMENTS[len(segment)] for segment in segments[1:]])
    return pattern.replace("#", number) % tuple(chain.from_iterable(segments))


def _path(path: Path) -> str:
    attributes = f'd="{_path_data(path.outline)}" fill="{path.fill or "none"}"'
    if path.holes:
        attributes += ' fill-rule="evenodd"'
    if path.stroke:
        attributes += f' stroke="{path.stroke}" stroke-width="{_number(path.width)}"'
    if path.dash:
        attributes += f' stroke-dasharray="{" ".join(map(_number, path.dash))}" stroke-linecap="butt"'
    return f"<path {attributes}/>"
