"""Fonts for tests, installed or made on the spot, and ways to look at set text."""

import io
import os
from pathlib import Path

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import ImageChops, ImageFilter, ImageOps

from generator.drawing.fonts.families import Family, bundled_family
from generator.drawing.fonts.font import Font
from generator.drawing.fonts.runs import TextRun
from generator.drawing.shapes import Page, group
from generator.writers.pdf import pdf_bytes


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def installed(name):
    """A file of Debian's fonts-noto-core or fonts-cantarell."""
    return next(Path("/usr/share/fonts").rglob(name), None) or lacking(name)


def family_of(*files):
    first, *others = (Font(file.read_bytes if isinstance(file, Path) else lambda data=file: data) for file in files)
    return Family(first, fallbacks=(*map(Family, others), bundled_family("sans")))


def bars(characters, width=500, family="Bars", style="Regular", variable=False, blank="", licence=0, os2_version=4):
    """A font whose every letter is a bar `width` wide. If `variable`, weights of 100 to 900 add 0 to 800."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    empty = TTGlyphPen(None).glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "bar", "blank"])
    builder.setupCharacterMap({ord(each): "bar" for each in characters} | {ord(each): "blank" for each in f" {blank}"})
    builder.setupGlyf({".notdef": empty, "bar": pen.glyph(), "blank": empty})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "bar": (1000, 0), "blank": (250, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": f"{family}-{style}".replace(" ", "")})
    builder.setupOS2(fsType=licence, version=os2_version)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [{"location": {"wght": 800}, "stylename": "Extra Bold"}])
        deltas = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
        builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    return saved(builder.font)


def saved(font):
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def runs(shapes):
    return [shape for shape in shapes if isinstance(shape, TextRun)]


def lines_of(shapes):
    lines = {}
    for run in runs(shapes):
        lines[run.y] = lines.get(run.y, "") + run.text
    return list(lines.values())


def pdf_of(shapes, size=(200, 30)):
    return pdf_bytes([Page(size, group(shapes))], "")


def pixels(pdf, scale=3):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].render(scale=scale).to_pil().convert("RGB")


def ink(image):
    """Its dark parts in white, cut to their bounds."""
    dark = ImageOps.invert(image.convert("L")).point(lambda level: 255 if level > 127 else 0)
    return dark.crop(dark.getbbox())


def stray_ink(one, other):
    """How many pixels of either's ink are more than a pixel from all of the other's."""
    size = tuple(map(max, one.size, other.size))
    one, other = (image.crop((0, 0, *size)) for image in (one, other))
    pairs = ((one, other), (other, one))
    return sum(ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(3))).histogram()[255] for a, b in pairs)
