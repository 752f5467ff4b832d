"""A plain SVG to what each writer stores: vectors where they look as they should, and otherwise resvg's pixels."""

import base64
import io
import re
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image, ImageChops

from generator.drawing.colours import grey as grey_of
from generator.drawing.picture_source import Encoded, VectorKind
from generator.pictures import raster
from generator.pictures.raster import Pixels
from generator.pictures.svg.fonts import SANS, font_folders
from generator.pictures.svg.plain_svg import from_text, to_text
from generator.pictures.svg.to_pdf import to_pdf
from generator.pictures.svg.vocabulary import COLOUR_PROPERTIES

# PDF has just these shapes, so they need no proof.
_SIMPLE_ELEMENTS = {"svg", "g", "defs", "use", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
# Any other PDF is compared with resvg's picture at this size, in blocks that hide differences in smoothing.
_PROOF_SIDE, _PROOF_BLOCK = 480, 8
_UNLIKE_LEVELS, _MOST_UNLIKE_SHARE = 40, 0.002
_PROOF_GROUND = (128, 160, 192, 255)


def convert(svg: str, pixels: Pixels, grey: bool, ink: str) -> dict[VectorKind, Encoded]:
    root = from_text(svg)
    root.attrib.setdefault("color", ink)
    # PDF has no filters, and programs differ in how they draw them.
    has_filters = any(element.get("filter", "none") != "none" for element in root.iter())
    has_text = any("".join(text.itertext()).strip() for text in root.iter("text"))
    if grey and not has_filters:
        _make_grey(root)
    svg = to_text(root)
    versions: dict[VectorKind, Encoded] = {}
    if not has_filters:
        is_simple = all(element.tag in _SIMPLE_ELEMENTS and "style" not in element.attrib for element in root.iter())
        pdf = to_pdf(root)
        if pdf and (is_simple or _looks_like(pdf, _rendered(svg, _PROOF_SIDE, has_text))):
            versions["pdf"] = Encoded("pdf", pdf)
        # Whoever opens the SVG may not have our fonts.
        if not has_text:
            versions["svg"] = Encoded("svg", svg.encode())
    if len(versions) < 2:
        fallback = raster.prepare(_rendered(svg, max(pixels), has_text), pixels, grey)
        versions = {"pdf": versions.get("pdf", fallback), "svg": versions.get("svg", fallback)}
    return versions


def thumbnail(svg: str, longer_side: int) -> bytes:
    return _rendered(svg, longer_side, has_text=False)


def natural_size(svg: str) -> Pixels:
    """Of an SVG that states none: as far as its drawing reaches."""
    return raster.inspect(_rendered(svg, None, has_text=True)).size


def _rendered(svg: str, longer_side: int | None, has_text: bool) -> bytes:
    png = resvg_py.svg_to_bytes(
        svg_string=svg,
        width=longer_side,
        height=longer_side,
        dpi=96,
        skip_system_fonts=True,
        font_dirs=font_folders() if has_text else None,
        font_family=SANS,
    )
    return bytes(png)


def _looks_like(pdf: bytes, png: bytes) -> bool:
    import pypdfium2

    proof = Image.open(io.BytesIO(png))
    with pypdfium2.PdfDocument(pdf) as document:
        bitmap = pypdfium2.PdfBitmap.new_native(*proof.size, pypdfium2.raw.FPDFBitmap_BGRA)
        bitmap.fill_rect((0, 0, 0, 0), 0, 0, *proof.size)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, document[0], 0, 0, *proof.size, 0, 0)
        drawn = bitmap.to_pil()
    difference = ImageChops.difference(_in_blocks(drawn), _in_blocks(proof))
    red, green, blue = difference.split()
    levels = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(levels[_UNLIKE_LEVELS:]) <= _MOST_UNLIKE_SHARE * sum(levels)


def _in_blocks(image: Image.Image) -> Image.Image:
    ground = Image.new("RGBA", image.size, _PROOF_GROUND)
    return Image.alpha_composite(ground, image.convert("RGBA")).convert("RGB").reduce(_PROOF_BLOCK)


def _make_grey(element: Element) -> None:
    if element.tag == "mask":  # Its colours stand for opacity.
        return
    for name in COLOUR_PROPERTIES.intersection(element.attrib):
        element.set(name, _grey_paint(element.attrib[name]))
    if element.tag == "image" and (link := element.get("xlink:href")):
        picture = raster.upright(base64.b64decode(link.partition(",")[2]), grey=True)
        element.set("xlink:href", f"data:image/{picture.kind};base64,{base64.b64encode(picture.data).decode()}")
    for child in element:
        _make_grey(child)


def _grey_paint(paint: str) -> str:
    reference, space, colour = paint.rpartition(" ")
    if translucent := re.fullmatch(r"rgba\((\d+),(\d+),(\d+),(.*)\)", colour):
        level = int(grey_of(f"#{bytes(map(int, translucent.groups()[:3])).hex()}")[-2:], 16)
        colour = f"rgba({level},{level},{level},{translucent[4]})"
    elif colour.startswith("#"):
        colour = grey_of(colour)
    return reference + space + colour
