"""Looking at built files as a printer and a ruler would."""

import io
import json
import math
from itertools import pairwise

import numpy as np
import pypdfium2
import resvg_py
from PIL import Image

MM = 25.4


class Built:
    """A build's folder."""

    def __init__(self, folder):
        self.folder = folder
        self.pdf = folder / f"{folder.name}.pdf"
        self.manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
        self.pieces = self.manifest["pieces"]

    def faces(self, **wanted):
        return [piece for piece in self.pieces if all(piece.get(key) == value for key, value in wanted.items())]

    def texts(self):
        return page_texts(self.pdf)

    def pixels(self, page, dpi=100):
        return rendered(self.pdf, page, dpi)


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split()) for page in document]


def all_text(pdf):
    return " ".join(page_texts(pdf))


def rendered(pdf, page, dpi=100):
    """A page, counted from 1, as rows of RGB."""
    with pypdfium2.PdfDocument(pdf) as document:
        # pdfium rounds a page's size up, and would stretch one that is a hair over a whole number of pixels.
        return _rgb(document[page - 1].render(scale=dpi / 72 * (1 - 1e-6)).to_pil())


def close_up(pdf, page, outline, dpi):
    """What `crop` would give, without drawing the whole page."""
    left, top, right, bottom = (round(edge / MM * dpi) for edge in box(outline))
    with pypdfium2.PdfDocument(pdf) as document:
        whole = document[page - 1]
        bitmap = pypdfium2.PdfBitmap.new_native(right - left, bottom - top, pypdfium2.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, right - left, bottom - top)
        width, height = (round(each * dpi / 72) for each in whole.get_size())
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, whole, -left, -top, width, height, 0, 0)
        return _rgb(bitmap.to_pil())


def _rgb(image):
    return np.array(image.convert("RGB"), dtype=np.int32)


def rendered_svg(path, dpi=100):
    png = resvg_py.svg_to_bytes(
        svg_path=str(path), resources_dir=str(path.parent), dpi=dpi, background="white", skip_system_fonts=True
    )
    return _rgb(Image.open(io.BytesIO(bytes(png))))


def at(pixels, point, dpi=100):
    return tuple(pixels[int(point[1] / MM * dpi), int(point[0] / MM * dpi)])


def crop(pixels, outline, dpi=100, inset=0.0):
    left, top, right, bottom = (round(edge / MM * dpi) for edge in box(outline, inset))
    return pixels[top:bottom, left:right]


def difference(a, b):
    """The mean difference of two pictures, from 0 to 255, with a pixel's misalignment in the first blurred away."""
    size = (max(1, a.shape[1] // 6), max(1, a.shape[0] // 6))
    a, b = (
        np.array(Image.fromarray(each.astype("uint8")).resize(size, Image.Resampling.BOX), dtype=int) for each in (a, b)
    )
    return np.abs(a - b).mean()


def darkest(pixels):
    """Each pixel's lowest channel, many times faster than numpy's `min` finds it."""
    return np.minimum(np.minimum(pixels[..., 0], pixels[..., 1]), pixels[..., 2])


def ink(pixels):
    return (255 - pixels).mean() / 255


def box(outline, inset=0.0):
    xs, ys = zip(*outline, strict=True)
    return min(xs) + inset, min(ys) + inset, max(xs) - inset, max(ys) - inset


def corners(edges):
    left, top, right, bottom = edges
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def size(outline):
    left, top, right, bottom = box(outline)
    return right - left, bottom - top


def centre(outline):
    left, top, right, bottom = box(outline)
    return (left + right) / 2, (top + bottom) / 2


def edges(outline):
    return list(pairwise([*outline, outline[0]]))


def toward(start, end, distance):
    share = distance / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def side_of(a, b, point):
    """A point's distance from the line through a and b, with a sign for its side."""
    return ((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])) / math.dist(a, b)


def overlap(first, second, tolerance=0.01):
    """Whether two polygons overlap. Concave ones count as filled in, which only makes the test stricter."""
    (left, top, right, bottom), other = box(first), box(second)
    if left >= other[2] or top >= other[3] or right <= other[0] or bottom <= other[1]:
        return False
    for a, b in edges(first) + edges(second):
        if math.dist(a, b) > 1e-3:
            one, other = ([side_of(a, b, point) for point in outline] for outline in (first, second))
            if max(one) <= min(other) + tolerance or max(other) <= min(one) + tolerance:
                return False
    return True


def same_points(first, second, tolerance=0.1):
    return len(first) == len(second) and all(any(math.dist(a, b) <= tolerance for b in second) for a in first)


def png(colour, pixels=(900, 900), mode="RGB", kind="PNG", **options):
    output = io.BytesIO()
    Image.new(mode, pixels, colour).save(output, kind, **options)
    return output.getvalue()
