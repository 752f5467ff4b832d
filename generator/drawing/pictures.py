"""Users' pictures: decoded with care, and fitted to a box."""

import io
import re
import warnings
from base64 import b64decode
from xml.etree import ElementTree

from PIL import Image, ImageOps

from generator.drawing.fonts import MissingGlyph, StyledFont, bundled_family, bundled_folder
from generator.drawing.geometry import rectangle
from generator.drawing.impossible import Impossible
from generator.drawing.shapes import Bitmap, Box, Group, Shape, Symbol

_SVG_DPI = 400
_SVG_MOST_PIXELS = 4800
_SVG_MOST_ELEMENTS = 50_000
_SVG_MOST_DEPTH = 100
_ORIENTATION = 0x0112
_SAVE_AGAIN = "save it again as PNG, JPEG or plain SVG"


def decode(data: bytes, most_pixels: int) -> Bitmap:
    """A PNG or JPEG, upright and in a form that PDF and SVG show alike."""
    too_large = Impossible(f"has more than the limit of {most_pixels:,} pixels", "scale it down")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
            if image.width * image.height > most_pixels:
                raise too_large
            image.load()
            kind = "png" if image.format == "PNG" else "jpeg"
            if (
                image.mode in ("RGB", "L")
                and not image.has_transparency_data
                and image.getexif().get(_ORIENTATION, 1) == 1
            ):
                return Bitmap(data, kind, image.size)
            image = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Impossible("is not a whole PNG, JPEG or SVG picture", _SAVE_AGAIN) from None
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")
    return _encode(image.convert("RGBA" if image.has_transparency_data else "RGB"), kind)


def _encode(image: Image.Image, kind: str) -> Bitmap:
    encoded = io.BytesIO()
    image.save(encoded, kind, quality=95, compress_level=3, icc_profile=None)
    return Bitmap(encoded.getvalue(), kind, image.size)


def in_grey(bitmap: Bitmap) -> Bitmap:
    image = Image.open(io.BytesIO(bitmap.data))
    return _encode(image.convert("LA" if image.has_transparency_data else "L"), bitmap.kind)


def rasterise_svg(svg: str, width: float, height: float, most_pixels: int) -> Bitmap:
    """An SVG as pixels fine enough for a box. resvg keeps the masks and filters that vector converters drop."""
    import resvg_py

    _refuse_unsafe(svg, most_pixels)

    def render(side: int) -> Bitmap:
        try:
            png = resvg_py.svg_to_bytes(
                svg_string=svg,
                width=side,
                height=side,
                dpi=96,
                skip_system_fonts=True,
                font_dirs=[str(bundled_folder("sans")), str(bundled_folder("serif"))],
                font_family="Source Sans Pro",
                sans_serif_family="Source Sans Pro",
                serif_family="Source Serif Pro",
            )
        except ValueError as error:
            raise Impossible(f"is not an SVG that can be drawn ({error})", _SAVE_AGAIN) from None
        return decode(bytes(png), most_pixels)

    across, down = render(200).pixels
    longer_side = max(width / across, height / down) * max(across, down)
    return render(min(round(longer_side / 25.4 * _SVG_DPI), _SVG_MOST_PIXELS))


def _refuse_unsafe(svg: str, most_pixels: int) -> None:
    """resvg would read any file that an SVG names, and skip in silence one that it cannot."""
    if "<!ENTITY" in svg:
        raise Impossible("declares XML entities, which can expand without limit", _SAVE_AGAIN)
    if svg.count("<") > 2 * _SVG_MOST_ELEMENTS:
        raise Impossible(f"has more than the limit of {_SVG_MOST_ELEMENTS:,} elements", "save it as PNG")
    try:
        level = [ElementTree.fromstring(svg)]
    except ElementTree.ParseError as error:
        raise Impossible(f"is not well-formed SVG ({error})", _SAVE_AGAIN) from None
    for _ in range(_SVG_MOST_DEPTH):
        for element in level:
            if element.tag.endswith("}text"):
                _refuse_missing_glyphs("".join("".join(element.itertext()).split()))
            for name, target in element.attrib.items():
                if name.endswith("href") and not re.search(r"(^|})a$", element.tag):
                    _refuse_link(element.tag, target.strip(), most_pixels)
        level = [child for element in level for child in element]
    if level:
        raise Impossible(f"nests deeper than the limit of {_SVG_MOST_DEPTH} levels", "save it as PNG")


def _refuse_missing_glyphs(text: str) -> None:
    try:
        StyledFont(bundled_family("sans").regular).width(text)
    except MissingGlyph as missing:
        raise Impossible(f"has text that cannot be drawn: {missing}", "convert its text to paths") from None


def _refuse_link(tag: str, target: str, most_pixels: int) -> None:
    if embedded := re.match(r"data:image/(?:png|jpe?g);base64,", target):
        try:
            decode(b64decode(target[embedded.end() :]), most_pixels)
        except ValueError:
            raise Impossible("embeds a picture that cannot be read", _SAVE_AGAIN) from None
    elif not re.fullmatch(r"#[^/\\]*", target) or re.search(r"(^|})image$", tag):
        raise Impossible(f'links to "{target[:60]}"', "embed that picture in the SVG as PNG or JPEG")


def fit_scale(content: tuple[float, float], box: Box, cover: bool) -> float:
    return (max if cover else min)(box.width / content[0], box.height / content[1])


def in_box(picture: Symbol, pixels: tuple[int, int], box: Box, cover: bool, bleeds: bool = False) -> Shape:
    """The picture centred in the box. If it `bleeds`, mirror images carry it on past the box's edges."""
    scale = fit_scale(pixels, box, cover)
    width, height = pixels[0] * scale, pixels[1] * scale
    x, y = box.centre[0] - width / 2, box.centre[1] - height / 2
    if not bleeds:
        return Group((Group((picture,), (width, 0, 0, height, x, y)),), clip=rectangle(box))
    # The mirror images lie a hair under the picture, so that no seam shows between them.
    across = ((-width, x + 0.05), (-width, x + 2 * width - 0.05), (width, x))
    down = ((-height, y + 0.05), (-height, y + 2 * height - 0.05), (height, y))
    return Group(tuple(Group((picture,), (a, 0, 0, d, e, f)) for a, e in across for d, f in down))
