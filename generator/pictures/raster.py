"""PNG, JPEG and WebP pictures, decoded at no more than the size that is wanted."""

import io
import math
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFile, JpegImagePlugin, PngImagePlugin

from generator.drawing.picture_source import Encoded
from generator.files import limits
from generator.pictures import png_chunks
from generator.pictures.colour_spaces import Conversion, colour_mode, conversion_for
from generator.pictures.metadata import bare_jpeg, bare_png
from generator.problems import InputError, refusal

SAVE_AGAIN = "save it again as PNG, JPEG, WebP or plain SVG"
# Shrinking a picture by less than this would cost sharpness and save little.
_WORTH_SHRINKING = 1.5
_SHRUNK_QUALITY, _FULL_SIZE_QUALITY = 88, 95
_ORIENTATION_TAG = 0x0112
# Pictures of more pixels than this take turns, so that memory does not grow with the number of cores.
_LARGE_PIXELS = 16_000_000
_one_large_picture = threading.Lock()

Pixels = tuple[int, int]


class Raster(NamedTuple):
    """What a file's header says. `size` is as it is stored, before EXIF's `orientation` (1 to 8) turns it."""

    size: Pixels
    orientation: int
    may_be_clear: bool
    notes: tuple[tuple[str, str], ...]  # Each warning's message and hint.


def kind_of(data: bytes) -> str | None:
    """By its content, as a downloaded picture often has the wrong ending."""
    if data.startswith(png_chunks.SIGNATURE):
        return "png"
    if data.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    return "webp" if data[:4] == b"RIFF" and data[8:12] == b"WEBP" else None


def inspect(data: bytes) -> Raster:
    with _opened(data) as image:
        notes = []
        try:
            conversion_for(image)
        except ValueError as error:
            notes.append((f"may print in the wrong colours: {error}", "save it again with an sRGB colour profile"))
        return Raster(image.size, _orientation(image, data), image.has_transparency_data, tuple(notes))


def prepare(data: bytes, wanted: Pixels, grey: bool = False) -> Encoded:
    """The picture as it is stored, not turned, with at least the `wanted` pixels if it has them.

    All of it is decoded even if it is passed on as it is, which is how damage is found.
    """
    with _opened(data) as image:
        conversion = None
        with suppress(ValueError):  # `inspect` has warned of it.
            conversion = conversion_for(image)
        size = _kept_size(image.size, wanted)
        shrinks = size != image.size
        bare = None if shrinks or conversion or grey else _bare(image, data)
        image.draft(None, (1, 1) if bare else size)
        with _one_large_picture if image.width * image.height > _LARGE_PIXELS else nullcontext():
            image.load()
            if bare:
                return bare
            pixels = _eight_bit(image, data)
            if pixels.size != size:
                pixels = pixels.resize(size, Image.Resampling.HAMMING, reducing_gap=3)
            lossy = image.format == "JPEG" or (shrinks and image.format == "WEBP" and b"VP8L" not in data[:4096])
            quality = _SHRUNK_QUALITY if shrinks else _FULL_SIZE_QUALITY
            return encode(_in_srgb(pixels, conversion, grey), quality if lossy else None)


def thumbnail(data: bytes, side: int) -> Image.Image:
    """The picture as it is stored, stretched to a small square."""
    with _opened(data) as image:
        image.draft(None, (side, side))
        small = _eight_bit(image, data).resize((side, side), Image.Resampling.BOX)
        with suppress(ValueError):
            return _in_srgb(small, conversion_for(image), grey=False)
        return _in_srgb(small, None, grey=False)


def upright(data: bytes, grey: bool = False) -> Encoded:
    """The whole picture with its pixels turned, for where it cannot be turned as it is placed."""
    header = inspect(data)
    encoded = prepare(data, header.size, grey)
    if header.orientation == 1:
        return encoded
    with _opened(encoded.data) as image:
        pixels = turned(_eight_bit(image, encoded.data), header.orientation)
        return encode(pixels, _FULL_SIZE_QUALITY if encoded.kind == "jpeg" else None)


def turned(image: Image.Image, orientation: int) -> Image.Image:
    from PIL import ImageOps

    image.getexif()[_ORIENTATION_TAG] = orientation
    return ImageOps.exif_transpose(image)


@contextmanager
def _opened(data: bytes) -> Iterator[ImageFile.ImageFile]:
    """`Image.open` is not used, as its own limit on pixels would refuse the photos of some phones."""
    try:
        image: ImageFile.ImageFile
        match kind_of(data):
            case "png":
                image = PngImagePlugin.PngImageFile(io.BytesIO(data))
            case "jpeg":
                image = JpegImagePlugin.JpegImageFile(io.BytesIO(data))
            case "webp":
                from PIL import WebPImagePlugin

                image = WebPImagePlugin.WebPImageFile(io.BytesIO(data))
            case _:
                raise ValueError("no picture")
        is_baseline_jpeg = image.format == "JPEG" and "progressive" not in image.info
        most = limits.JPEG_PIXELS if is_baseline_jpeg else limits.PICTURE_PIXELS
        if image.width * image.height > most:
            raise _too_large(most)
        with image:
            yield image
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(limits.PICTURE_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error):
        raise refusal("is not a whole PNG, JPEG, WebP or SVG picture", SAVE_AGAIN) from None


def _too_large(most: int) -> InputError:
    return refusal(f"has more than the limit of {most:,} pixels", "scale it down")


def _orientation(image: Image.Image, data: bytes) -> int:
    if image.format == "PNG":
        # Pillow's own way to a PNG's EXIF decodes the whole picture.
        for name, body in png_chunks.chunks(data):
            if name == b"eXIf":
                image.info["exif"] = body
    try:
        orientation = Image.Image.getexif(image).get(_ORIENTATION_TAG, 1)
    except Exception:  # Damaged EXIF fails in every way, and viewers then show the picture as it is stored.
        return 1
    return int(orientation) if orientation in range(1, 9) else 1


def _kept_size(size: Pixels, wanted: Pixels) -> Pixels:
    width, height = size
    share = max(wanted[0] / width, wanted[1] / height)
    if width * height > limits.PICTURE_PIXELS:
        # Such a JPEG is decoded at a half or a quarter of its width, whichever is within the limit.
        share = min(share, 1 / 2 if width * height / 4 <= limits.PICTURE_PIXELS else 1 / 4)
        return max(1, int(width * share)), max(1, int(height * share))
    if share * _WORTH_SHRINKING >= 1:
        return size
    return math.ceil(width * share), math.ceil(height * share)


def _bare(image: Image.Image, data: bytes) -> Encoded | None:
    """The file itself without its metadata, if every viewer shows that alike."""
    if image.format == "PNG":
        bits = png_chunks.png_header(data).bits
        is_plain = bits == 8 or (bits < 8 and (image.mode == "P" or "transparency" not in image.info))
        return Encoded("png", bare_png(data)) if is_plain else None
    if isinstance(image, JpegImagePlugin.JpegImageFile) and image.mode != "CMYK":
        # Channels that are named R, G and B are coded in a way that not every viewer notices.
        bare = bare_jpeg(data) if image.layer[0][0] != ord("R") else None
        return Encoded("jpeg", bare) if bare else None
    return None


def _eight_bit(image: Image.Image, data: bytes) -> Image.Image:
    """In the mode L, LA, RGB, RGBA or CMYK."""
    clear = image.info.get("transparency")
    bits = png_chunks.png_header(data).bits if kind_of(data) == "png" else 8
    if image.mode.startswith("I"):
        levels = Image.frombytes("LA", image.size, image.tobytes("raw", "I;16B"))
        high, low = levels.split()
        if clear is not None:
            clear_high, clear_low = divmod(clear, 256)
            high.putalpha(ImageChops.lighter(_opaque_but(high, clear_high), _opaque_but(low, clear_low)))
        return high
    # Pillow scales the pixels to eight bits, but not the one colour that is clear.
    if clear is not None and image.mode == "RGB" and bits == 16:
        image.info["transparency"] = tuple(level // 256 for level in clear)
    elif clear is not None and image.mode == "L" and clear < 2**bits:
        image.info["transparency"] = clear * 255 // (2**bits - 1)
    mode = colour_mode(image) + ("A" if image.has_transparency_data else "")
    return image if image.mode == mode else image.convert(mode)


def _opaque_but(channel: Image.Image, clear: int) -> Image.Image:
    return channel.point(lambda level: 0 if level == clear else 255)


def _in_srgb(pixels: Image.Image, conversion: Conversion | None, grey: bool) -> Image.Image:
    alpha = pixels.getchannel("A") if pixels.mode.endswith("A") else None
    colours = pixels.convert(pixels.mode.removesuffix("A")) if alpha else pixels
    if conversion:
        colours = conversion(colours)
    if colours.mode == "CMYK":
        colours = colours.convert("RGB")
    if grey:
        colours = colours.convert("L")
    if alpha and alpha.getextrema() != (255, 255):
        colours.putalpha(alpha)
    return colours


def encode(image: Image.Image, jpeg_quality: int | None = None) -> Encoded:
    """As a JPEG if it has a quality and no transparency."""
    output = io.BytesIO()
    image.info = {}
    if jpeg_quality and not image.mode.endswith("A"):
        image.save(output, "JPEG", quality=jpeg_quality, subsampling="4:4:4")
        return Encoded("jpeg", output.getvalue())
    image.save(output, "PNG", compress_level=3)
    return Encoded("png", output.getvalue())
