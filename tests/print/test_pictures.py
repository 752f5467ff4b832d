"""Photos and other pictures made of pixels."""

import base64
import io
import os
import re
import struct

import numpy as np
import paper
import pytest
from picture_samples import (
    ADOBE_RGB,
    DISPLAY_P3,
    GROUND,
    Printed,
    cmyk_profile,
    flat,
    grainy,
    grey_profile,
    named,
    raw_png,
    rgb_profile,
    saved,
)
from PIL import Image, ImageCms, ImageOps, PngImagePlugin
from pypdf import PdfReader

from generator.components.assets import Assets
from generator.drawing.geometry import rectangle
from generator.drawing.restyle import Restyler, in_grey
from generator.drawing.shapes import Box, Group, Page, Path, at
from generator.files import limits
from generator.files.reading import noting_reads
from generator.pictures import cache, raster
from generator.writers.png import render
from generator.writers.svg import svg_text
from generator.writers.svg_pictures import SvgPictures

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
GREY, RGB, GREY_ALPHA = 0, 2, 4
HALF_BLACK = (127, 127, 0)


def stored_images(pdf):
    reader = PdfReader(io.BytesIO(pdf))
    objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    return [each for each in objects if isinstance(each, dict) and each.get("/Subtype") == "/Image"]


def embedded(svg):
    return [base64.b64decode(each) for each in re.findall(r"base64,([^\"]+)", svg)]


COLOURS = {
    "adobe rgb": (flat((60, 150, 90), kind="JPEG", icc_profile=rgb_profile(ADOBE_RGB)), (0, 151, 86)),
    "large adobe rgb": (flat((60, 150, 90), kind="JPEG", side=900, icc_profile=rgb_profile(ADOBE_RGB)), (0, 151, 86)),
    "display p3": (flat((200, 100, 80), icc_profile=rgb_profile(DISPLAY_P3)), (217, 93, 73)),
    "p3 webp": (flat((200, 100, 80), kind="WEBP", lossless=True, icc_profile=rgb_profile(DISPLAY_P3)), (217, 93, 73)),
    "cmyk profile": (flat((255, 0, 0, 0), "CMYK", "JPEG", icc_profile=cmyk_profile()), (119, 119, 119)),
    "bare cmyk": (flat((255, 0, 0, 0), "CMYK", "JPEG"), (0, 255, 255)),
    "grey profile": (flat(128, "L", icc_profile=grey_profile(1)), (188, 188, 188)),
    "linear gamma": (raw_png(8, RGB, bytes([128, 0, 255]) * 200, gAMA=struct.pack(">I", 100_000)), (188, 0, 255)),
    "usual gamma": (raw_png(8, RGB, bytes([20, 0, 255]) * 200, gAMA=struct.pack(">I", 45_455)), (20, 0, 255)),
    "grey with alpha": (flat((0, 128), "LA"), HALF_BLACK),
    "large with alpha": (flat((0, 0, 0, 128), "RGBA", side=600), HALF_BLACK),
    "clear grey": (flat(90, "L", transparency=90), GROUND),
    "clear 2-bit grey": (raw_png(2, GREY, bytes([0b01010101]) * 50, tRNS=b"\0\1"), GROUND),
    "clear palette": (flat(0, "P", transparency=0), GROUND),
    "one bit": (flat(0, "1"), (0, 0, 0)),
    "16-bit grey": (raw_png(16, GREY, b"\x60\x11" * 200, tRNS=b"\x60\x12"), (96, 96, 96)),
    "clear 16-bit grey": (raw_png(16, GREY, b"\x60\x11" * 200, tRNS=b"\x60\x11"), GROUND),
    "16-bit grey with alpha": (raw_png(16, GREY_ALPHA, b"\0\0\x80\0" * 200), HALF_BLACK),
    "16-bit colour": (raw_png(16, RGB, b"\x10\0\x80\0\xf0\0" * 200), (16, 128, 240)),
    "clear 16-bit colour": (raw_png(16, RGB, b"\x10\1\x80\2\xf0\3" * 200, tRNS=b"\x10\1\x80\2\xf0\3"), GROUND),
    "webp": (flat((200, 60, 40), kind="WEBP"), (200, 60, 40)),
    "webp with alpha": (flat((0, 0, 0, 128), "RGBA", "WEBP"), HALF_BLACK),
    "progressive": (flat((200, 60, 40), kind="JPEG", progressive=True), (200, 60, 40)),
    "grey jpeg": (flat(90, "L", "JPEG"), (90, 90, 90)),
}


@pytest.mark.parametrize("kind", COLOURS)
def test_a_picture_prints_in_the_colours_that_it_means_whatever_its_ending(write, kind):
    content, colour = COLOURS[kind]
    printed = Printed(write("a.png", content))
    assert printed.problems == []
    assert printed.shows(colour)


def test_a_damaged_profile_is_named_and_the_picture_still_prints(write):
    printed = Printed(write("a.jpg", flat("red", kind="JPEG", icc_profile=b"no profile")))
    assert "warning" in printed.messages[0]
    assert "wrong colours" in printed.messages[0]
    assert printed.shows((255, 0, 0))


def test_grey_keeps_transparency(write):
    assert Printed(write("a.jpg", flat("red", kind="JPEG")), grey=True).shows((76, 76, 76))
    assert Printed(write("a.png", flat((0, 0, 255, 128), "RGBA")), grey=True).shows((142, 142, 15))
    faded = Group((Path(rectangle(Box(0, 0, 9, 9)), "#ff0000"),), opacity=0.5)
    (page,) = render([Page((9, 9), Restyler(in_grey)(faded))], 25.4)
    assert page.getpixel((4, 4)) == pytest.approx((165, 165, 165), abs=1)


@pytest.mark.parametrize(("kind", "orientation"), [*(("JPEG", each) for each in range(1, 9)), ("PNG", 6), ("WEBP", 8)])
def test_a_photo_stands_as_its_exif_says(write, kind, orientation):
    image, exif = Image.new("RGB", (400, 200), "blue"), Image.Exif()
    image.paste("red", (0, 0, 200, 100))
    exif[0x0112] = orientation
    path = write("a.jpg", saved(image, kind, exif=exif))
    with Image.open(path) as opened:
        expected = np.array(ImageOps.pad(ImageOps.exif_transpose(opened), (100, 100), color=GROUND), dtype=int)
    assert all(paper.difference(pixels, expected) < 3 for pixels in Printed(path, cover=False).pixels())


@pytest.mark.parametrize("side", [300, 900], ids=["kept", "shrunk"])
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_no_metadata_reaches_the_output(write, kind, side):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x013B] = "Secret owner"
    text.add_text("Author", "Secret owner")
    content = flat("red", kind=kind, side=side, exif=exif, pnginfo=text, comment="Secret", xmp=b"<x>Secret</x>")
    printed = Printed(write("a.jpg", content + (b"" if kind == "WEBP" else b"Secret video")))
    (in_svg,) = embedded(printed.svg())
    assert b"Secret" in content
    assert b"Secret" not in printed.pdf() + in_svg


def test_a_small_picture_is_not_recompressed(write):
    jpeg = saved(grainy((440, 440)), "JPEG", icc_profile=SRGB)
    printed = Printed(write("a.jpg", jpeg))
    scan = jpeg[jpeg.index(b"\xff\xda") :]
    assert scan in printed.pdf()
    assert scan in embedded(printed.svg())[0]
    png = saved(grainy((300, 300)))
    assert png[100:20_000] in Printed(write("a.png", png)).pdf()


@pytest.mark.parametrize(("cover", "kept"), [(True, (450, 300)), (False, (300, 200))])
def test_a_large_picture_is_kept_at_300_dpi(write, cover, kept):
    (image,) = stored_images(Printed(write("a.jpg", saved(grainy((1500, 1000)), "JPEG")), cover=cover).pdf())
    assert all(0 <= image[side] - wanted <= 1 for side, wanted in zip(("/Width", "/Height"), kept, strict=True))


def test_a_baseline_jpeg_may_have_more_pixels_than_can_be_held(write, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 50_000)
    (image,) = stored_images(Printed(write("a.jpg", flat("teal", kind="JPEG", side=400))).pdf())
    assert image["/Width"] == 200
    for content in (flat("teal", side=400), flat("teal", kind="JPEG", side=400, progressive=True)):
        assert "limit of 50,000 pixels" in Printed(write("b.jpg", content)).messages[0]


def test_svg_files_share_only_the_picture_that_is_costly_to_repeat(write, deck, build):
    write("behind.jpg", saved(grainy((700, 980)), "JPEG", quality=98))
    write("own.jpg", saved(grainy((400, 400)), "JPEG", quality=98))
    write("t.yaml", "elements: {all: {picture: '{image}'}}")
    cards = ", ".join(f"{{id: c{number}, image: behind.jpg}}" for number in range(100))
    folder = build(deck(f"{{template: t.yaml, cards: [{cards}, {{id: own, image: own.jpg}}]}}"), formats=["svg"]).folder
    (shared,) = (folder / "svg/pictures").iterdir()
    linking, alone = ((folder / f"svg/pieces/events/{name}.svg").read_text(encoding="utf-8") for name in ("c7", "own"))
    assert f"../../pictures/{shared.name}" in linking
    assert not embedded(linking)
    assert len(embedded(alone)[0]) > 32_000
    assert "pictures/" not in alone
    assert sum(path.stat().st_size for path in folder.rglob("*.*")) < 5_000_000


@pytest.mark.slow
def test_a_picture_is_written_once_at_its_largest_size(write, deck, build):
    photo = saved(grainy((1600, 1600)), "JPEG")
    write("a.jpg", photo)
    write("copy.jpg", photo)
    large, small = "left: 4mm, top: 4mm, width: 55mm, height: 80mm", "left: 9mm, top: 9mm, width: 9mm, height: 9mm"
    write(
        "t.yaml", f"elements:\n  large: {{picture: '{{image}}', {large}}}\n  small: {{picture: '{{image}}', {small}}}"
    )
    cards = ", ".join(f"{{id: c{number}, image: {('a', 'copy')[number % 2]}.jpg}}" for number in range(3))
    built = build(deck(f"{{template: t.yaml, cards: [{cards}]}}"), formats=["pdf", "svg"])
    (image,) = stored_images(built.pdf.read_bytes())
    assert image["/Height"] == pytest.approx(80 / 25.4 * 300, abs=1)
    assert not (built.folder / "svg/pictures").exists(), "so few copies are cheap, and each SVG stands alone"
    in_svgs = [embedded(svg.read_text(encoding="utf-8")) for svg in built.folder.glob("svg/pieces/*/*.svg")]
    assert len(in_svgs) == 3
    assert all(in_svgs)
    assert len({each for copies in in_svgs for each in copies}) == 1
    card = paper.crop(built.pixels(2), built.pieces[0]["outline_mm"])
    assert paper.difference(card, paper.rendered_svg(built.folder / "svg/pieces/events/c0.svg")[: len(card)]) < 8
    assert paper.difference(built.pixels(2), paper.rendered_svg(built.folder / "svg/sheet-02.svg")) < 4


def test_a_screen_gets_a_smaller_copy(write):
    drawing = Printed(write("a.jpg", saved(grainy((900, 900)), "JPEG"))).drawing
    (copy,) = embedded(svg_text(drawing, 25.4, 25.4, pictures=SvgPictures(dpi=100)))
    assert Image.open(io.BytesIO(copy)).width in (100, 101)


def flipped_byte(data):
    return data[:-30] + bytes([data[-30] ^ 1]) + data[-29:]


@pytest.mark.parametrize(
    "content",
    [
        saved(grainy((300, 300)), "JPEG")[:-2000],
        saved(grainy((900, 900)), "JPEG")[:-2000],
        saved(grainy((300, 300)))[:-2000],
        flipped_byte(saved(grainy((300, 300)))),
        saved(grainy((300, 300)), "WEBP")[:-2000],
        raw_png(8, RGB, b"too short"),
        b"",
    ],
    ids=["jpeg", "large jpeg", "png", "bit of a png", "webp", "png's pixels", "empty"],
)
def test_a_damaged_picture_is_an_error_at_its_line(write, deck, error, content):
    write("a.jpg", content)
    found = error(deck("cards:\n      - {title: A}\n      - {title: B, image: a.jpg}"))
    assert "is not a whole" in found.message
    assert found.place.line == 8


def test_an_unchanged_picture_is_not_read_again_but_is_still_watched(write, monkeypatch):
    path = write("a.png", flat("orchid"))
    os.utime(path, (1e9, 1e9))
    Printed(path).pdf()
    with monkeypatch.context() as patched, noting_reads() as seen:
        patched.delattr(cache, "read_bytes")
        patched.delattr(raster, "prepare")
        assert Printed(path).shows((218, 112, 214))
        assert path in seen
    write("a.png", flat("orchid")[:-20])
    assert "is not a whole" in Printed(path).messages[0]


def test_a_picture_that_changes_after_the_check_is_never_printed_in_its_place(write):
    assets = Assets([write("a.png", flat("sienna")).parent], [])
    picture = assets.picture(named(write("a.png", flat("sienna"))), Box(0, 0, 20, 20))
    write("a.png", flat("navy"))
    with pytest.raises(OSError, match="changed while"):
        svg_text(picture, 20, 20)


def test_a_pictures_own_bleed_lies_outside_the_cut_and_is_carried_on(write):
    image = ImageOps.expand(Image.new("RGB", (200, 200), "red"), 30, "blue")
    path = write("a.png", saved(image))
    picture = Assets([path.parent], []).picture(named(path), Box(5, 5, 20, 20), bleeds=True, own_bleed=3)
    (page,) = render([Page((30, 30), picture)], 254)
    across = [(0, 0, 255), (0, 0, 255), (255, 0, 0), (255, 0, 0), (0, 0, 255), (0, 0, 255)]
    steps = (5, 45, 55, 245, 255, 295)
    assert [page.getpixel((x, 150)) for x in steps] == [page.getpixel((x, x)) for x in steps] == across


def test_an_icon_fits_the_unit_square_in_its_own_colours(write):
    path = write("a.png", saved(Image.new("RGB", (80, 40), "red")))
    assets = Assets([path.parent], [])
    (page,) = render([Page((10, 10), at(assets.icon(named(path), 8, "#00ff00"), 5, 5, 8))], 254)
    assert page.convert("L").point(lambda level: level < 128).getbbox() == pytest.approx((10, 30, 90, 70), abs=1)
    assert page.getpixel((50, 50)) == (255, 0, 0)
    assert assets.aspect(named(path)) == 2
