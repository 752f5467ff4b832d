"""Picture files of every kind, made here, and a quick way to see how one prints."""

import io
import struct
import zlib
from random import Random

import numpy as np
import resvg_py
from PIL import Image

from generator.components.assets import Assets
from generator.drawing.geometry import rectangle
from generator.drawing.restyle import Restyler, in_grey
from generator.drawing.shapes import Box, Page, Path, group
from generator.files.tree import Text
from generator.problems import InputError, Place
from generator.writers.pdf import pdf_bytes
from generator.writers.png import render
from generator.writers.svg import svg_text

# The standards' primaries, adapted to D50, as XYZ.
ADOBE_RGB = ((0.60974, 0.31111, 0.01947), (0.20528, 0.62567, 0.06087), (0.14919, 0.06322, 0.74457))
DISPLAY_P3 = ((0.51512, 0.24120, -0.00105), (0.29198, 0.69225, 0.04189), (0.15710, 0.06657, 0.78407))
D50 = (0.9642, 1, 0.8249)
GROUND = (255, 255, 0)
BOX = Box(0, 0, 25.4, 25.4)


class Printed:
    """A picture that fills one square inch of a yellow ground. Pixels are at 100 dpi."""

    def __init__(self, path, grey=False, cover=True):
        self.problems = []
        assets = Assets([path.parent], self.problems)
        try:
            picture = assets.picture(named(path), BOX, cover)
        except InputError as error:
            self.problems += error.problems
            return
        assets.verify()
        self.drawing = group([Path(rectangle(BOX), "#ffff00"), Restyler(in_grey)(picture) if grey else picture])

    @property
    def messages(self):
        return [f"{problem.level}: {problem.message}" for problem in self.problems]

    def pdf(self):
        return pdf_bytes([Page(BOX[2:], self.drawing)], "")

    def svg(self):
        return svg_text(self.drawing, *BOX[2:])

    def pixels(self):
        """From the PDF, and from the SVG."""
        png = resvg_py.svg_to_bytes(svg_string=self.svg(), dpi=96, width=100, height=100, skip_system_fonts=True)
        (from_pdf,) = render([Page(BOX[2:], self.drawing)], 100)
        return [np.array(image.convert("RGB"), dtype=int) for image in (from_pdf, Image.open(io.BytesIO(bytes(png))))]

    def shows(self, colour, x=50, y=50, within=3):
        seen = [tuple(map(int, pixels[y, x])) for pixels in self.pixels()]
        assert np.abs(np.array(seen) - colour).max() <= within, f"{seen} at {x}, {y}"
        return True


def named(path):
    name = Text(path.name)
    name.place = Place(str(path.parent / "game.yaml"), 3)
    return name


def saved(image, kind="PNG", **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def flat(colour, mode="RGB", kind="PNG", side=200, **options):
    return saved(Image.new(mode, (side, side), colour), kind, **options)


def grainy(size, seed=1):
    """Like a photo in that it does not compress to nothing."""
    return Image.frombytes("RGB", (100, 100), Random(seed).randbytes(30_000)).resize(size)


def raw_png(bits, colour_type, row, side=200, **chunks):
    """For what Pillow cannot write. Every row is the same."""
    parts = {"IHDR": struct.pack(">IIBBBBB", side, side, bits, colour_type, 0, 0, 0), **chunks}
    parts |= {"IDAT": zlib.compress((b"\0" + row) * side), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + name.encode() + body + struct.pack(">I", zlib.crc32(name.encode() + body))
        for name, body in parts.items()
    )


def rgb_profile(primaries, gamma=2.2):
    tags = {f"{channel}XYZ": _xyz(primary) for channel, primary in zip("rgb", primaries, strict=True)}
    return _profile(b"mntr", b"RGB ", b"XYZ ", tags | {f"{channel}TRC": _curve(gamma) for channel in "rgb"})


def grey_profile(gamma):
    return _profile(b"mntr", b"GRAY", b"XYZ ", {"kTRC": _curve(gamma)})


def cmyk_profile():
    """A press whose cyan alone is a neutral grey of lightness 50, and whose other inks are black."""
    corners = [bytes([255 if inks == 0 else 128 if inks == 0b1000 else 0, 128, 128]) for inks in range(16)]
    table = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + _fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
    table += bytes(range(256)) * 4 + b"".join(corners) + bytes(range(256)) * 3
    return _profile(b"scnr", b"CMYK", b"Lab ", {"A2B0": table, "A2B1": table})


def _fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def _xyz(numbers):
    return b"XYZ \0\0\0\0" + _fixed(*numbers)


def _curve(gamma):
    return b"curv\0\0\0\0" + struct.pack(">IHxx", 1, round(gamma * 256))


def _profile(device, space, connection, tags):
    tags = {"wtpt": _xyz(D50), **tags}
    offset, table = 132 + 12 * len(tags), struct.pack(">I", len(tags))
    for name, body in tags.items():
        table += name.encode() + struct.pack(">II", offset, len(body))
        offset += len(body)
    header = struct.pack(">I4xI4s4s4s12x4s28x", offset, 0x02100000, device, space, connection, b"acsp") + _fixed(*D50)
    return header.ljust(128, b"\0") + table + b"".join(tags.values())
