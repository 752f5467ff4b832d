"""A wooden table seen from a chair, on which drawings lie or stand. Lengths are in mm from the table's middle."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter

from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Page, Path, Point, Shape, at, group
from generator.writers.png import render

Spot = tuple[float, float, float]
SIZE = 1400, 900
# It is drawn at twice the size, and reduced to smooth its edges.
_OVERSAMPLING = 2
_TILT = math.radians(33)
_SHADOW = (38, 20, 8)


def cut_out(drawing: Shape, box: Box, per_mm: float) -> Image.Image:
    """The part of a drawing in a box, clear wherever nothing is drawn: there it differs on white and on black."""
    grounds = (Path(rectangle(box.inset(-1)), colour) for colour in ("#ffffff", "#000000"))
    pages = [Page(box[2:], at(group([ground, drawing]), -box.x, -box.y)) for ground in grounds]
    on_white, on_black = render(pages, per_mm * 25.4)
    alpha = ImageChops.invert(ImageChops.subtract(on_white, on_black).convert("L"))
    return Image.merge("RGBa", (*on_black.split(), alpha)).convert("RGBA")


class Table:
    """The picture spans `width` mm across its middle."""

    def __init__(self, width: float) -> None:
        self.distance, self.per_mm = 1.5 * width, SIZE[0] * _OVERSAMPLING / width
        self.area = Box(-0.62 * width, -0.48 * width, 1.24 * width, 0.84 * width)
        self.top = self._wood()
        self.faces: list[tuple[Image.Image, Sequence[Spot]]] = []

    def lay(self, shapes: Sequence[Shape], thickness: float = 0.5) -> None:
        """Flat pieces, with their edges and shadows."""
        layer = cut_out(group(shapes), self.area, self.per_mm)
        outline, depth = layer.getchannel("A"), round(thickness * self.per_mm * math.sin(_TILT))
        self._shade(ImageChops.offset(outline, depth + 3, 2 * depth + 4), 1 + thickness, 0.55)
        self.top.paste((150, 128, 96), mask=ImageChops.offset(outline, 0, depth))
        self.top.paste(layer, mask=outline)

    def stand(self, faces: Sequence[tuple[Shape, Box, Sequence[Spot], float]]) -> None:
        """A solid. Each face is a drawing, its box, where that box's corners go, and its brightness."""
        shadow = Image.new("L", self.top.size)
        for drawing, box, corners, brightness in faces:
            image = cut_out(drawing, box, self.per_mm * 1.3)
            self.faces.append((ImageEnhance.Brightness(image).enhance(brightness), corners))
            cast = [self._on_top((x + 0.45 * z, y + 0.12 * z)) for x, y, z in corners]
            silhouette, corner = _warped(image, cast)
            shadow.paste(255, corner, silhouette)
        self._shade(shadow, 1.3, 0.42)

    def picture(self) -> Image.Image:
        image = Image.new("RGB", (SIZE[0] * _OVERSAMPLING, SIZE[1] * _OVERSAMPLING))
        surface = self.top.convert("RGBA"), [(x, y, 0.0) for x, y in self.area.corners]
        for face, corners in [surface, *self.faces]:
            warped, corner = _warped(face, [self._seen(spot) for spot in corners])
            image.paste(warped, corner, warped)
        return image.reduce(_OVERSAMPLING)

    def _seen(self, spot: Spot) -> Point:
        x, y, z = spot
        zoom = self.per_mm * self.distance / (self.distance - y * math.sin(_TILT) - z * math.cos(_TILT))
        down = y * math.cos(_TILT) - z * math.sin(_TILT)
        return SIZE[0] * _OVERSAMPLING / 2 + x * zoom, SIZE[1] * _OVERSAMPLING / 2 + down * zoom

    def _on_top(self, point: Point) -> Point:
        return (point[0] - self.area.x) * self.per_mm, (point[1] - self.area.y) * self.per_mm

    def _shade(self, mask: Image.Image, blur: float, strength: float) -> None:
        if (covered := mask.getbbox()) is None:
            return
        margin = round(3 * blur * self.per_mm)
        left, top, right, bottom = covered
        near = mask.crop((left - margin, top - margin, right + margin, bottom + margin))
        soft = near.filter(ImageFilter.GaussianBlur(blur * self.per_mm)).point(lambda level: level * strength)
        self.top.paste(_SHADOW, (left - margin, top - margin), soft)

    def _wood(self) -> Image.Image:
        """Planks, whose grain is noise drawn out along them, under a lamp."""
        size = round(self.area.width * self.per_mm), round(self.area.height * self.per_mm)
        chance = np.random.RandomState(3)

        def noise(across: int, down: int) -> np.ndarray:
            coarse = Image.fromarray(chance.standard_normal((down, across)).astype("float32"))
            return np.asarray(coarse.resize(size, Image.Resampling.BICUBIC))

        grain = 1 + 0.035 * noise(5, 40) + 0.025 * noise(14, 260) + 0.016 * noise(60, 900)
        x, y = np.linspace(-1, 1, size[0], dtype="float32"), np.linspace(-1, 1, size[1], dtype="float32")
        lit = grain * (1.06 - 0.2 * x[None, :] ** 2 - 0.2 * y[:, None] ** 2)
        wood = Image.merge(
            "RGB", [Image.fromarray((lit * level).clip(0, 255).astype("uint8")) for level in (196, 150, 102)]
        )
        for joint in range(size[1] // 11, size[1], size[1] // 5):
            ImageDraw.Draw(wood).line([(0, joint), (size[0], joint)], (128, 90, 56), 3)
        return wood


def _warped(image: Image.Image, corners: Sequence[Point]) -> tuple[Image.Image, tuple[int, int]]:
    """The image with its corners, clockwise from the top left, moved to these points; and where to paste it."""
    xs, ys = zip(*corners, strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    rows, wanted = [], []
    for (x, y), (u, v) in zip(((x - left, y - top) for x, y in corners), Box(0, 0, *image.size).corners, strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
        wanted += [u, v]
    size = math.ceil(max(xs)) - left, math.ceil(max(ys)) - top
    perspective = np.linalg.solve(rows, wanted).tolist()
    return image.transform(size, Image.Transform.PERSPECTIVE, perspective, Image.Resampling.BICUBIC), (left, top)
