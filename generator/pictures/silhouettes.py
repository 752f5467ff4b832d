"""The shape of finished art, as seen in a thumbnail: how it matches a piece's cut, and what fills its clear edges."""

import io
from collections.abc import Sequence
from functools import cached_property

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from generator.drawing.picture_source import Encoded, PictureSource, VectorKind
from generator.drawing.shapes import Point
from generator.pictures import raster

THUMBNAIL_SIDE = 160
_OPAQUE_FROM, _WHITE_FROM = 250, 240


class Silhouette:
    """Outlines are given on the unit square that the picture fills."""

    def __init__(self, stored: Image.Image, orientation: int) -> None:
        self.thumbnail = raster.turned(stored, orientation).convert("RGBA")
        self.opaque = self.thumbnail.getchannel("A").point(lambda level: 255 * (level >= _OPAQUE_FROM))
        self.solid = _without_holes(self.opaque)
        self.has_clear_edges = self.solid.getextrema() == (0, 255)

    def share_of(self, outline: Sequence[Point]) -> float:
        """How much of the outline's area the picture covers."""
        inside = self._mask(outline)
        return _area(ImageChops.darker(self.solid, inside)) / max(1, _area(inside))

    def likeness(self, outline: Sequence[Point]) -> float:
        """From 0 to 1, how well the art and the outline coincide. Art with no clear edges may lie on white."""
        art, inside = self.solid, self._mask(outline)
        if not self.has_clear_edges:
            art = _without_holes(self.thumbnail.convert("L").point(lambda level: 255 * (level < _WHITE_FROM)))
        return _area(ImageChops.darker(art, inside)) / max(1, _area(ImageChops.lighter(art, inside)))

    @cached_property
    def backing(self) -> Image.Image:
        """What goes under the picture: the colours of its edge, carried outwards. It is white within, as paper is."""
        spread = self.thumbnail.copy()
        spread.putalpha(self.opaque)
        radius = 1
        while spread.getchannel("A").histogram()[0] and radius <= 2 * THUMBNAIL_SIDE:
            wider = spread.convert("RGBa").filter(ImageFilter.BoxBlur(radius)).convert("RGBA")
            # Colours that are nearly clear have lost their precision.
            wider.putalpha(wider.getchannel("A").point(lambda level: 255 * (level >= 48)))
            spread, radius = Image.alpha_composite(wider, spread), radius + 1 + radius // 3
        pixels = Image.alpha_composite(Image.new("RGBA", spread.size, "white"), spread).convert("RGB")
        pixels.paste("white", mask=self.solid.filter(ImageFilter.MinFilter(5)))
        return pixels

    def _mask(self, outline: Sequence[Point]) -> Image.Image:
        mask, (width, height) = Image.new("L", self.solid.size), self.solid.size
        ImageDraw.Draw(mask).polygon([(x * width, y * height) for x, y in outline], fill=255)
        return mask


class Backed:
    """A picture of pixels, flattened onto its backing. With no `picture`, the backing alone.

    Laid over it instead, the picture would have a dark fringe, as viewers blend in the colour of its clear pixels.
    """

    def __init__(self, art: Silhouette, picture: PictureSource | None = None, orientation: int = 1) -> None:
        self.art, self.picture, self.orientation = art, picture, orientation
        self._made: dict[tuple[Encoded | None, bool], Encoded] = {}

    def encoded(self, vector_kind: VectorKind, grey: bool, dpi: float | None = None) -> Encoded:
        over = self.picture.encoded(vector_kind, grey, dpi) if self.picture else None
        if (over, grey) not in self._made:
            pixels = self.art.backing
            if over:
                top = raster.turned(Image.open(io.BytesIO(over.data)).convert("RGBA"), self.orientation)
                pixels = Image.composite(top.convert("RGB"), pixels.resize(top.size), top)
            self._made[over, grey] = raster.encode(pixels.convert("L" if grey else "RGB"))
        return self._made[over, grey]


def _area(mask: Image.Image) -> int:
    return mask.histogram()[255]


def _without_holes(mask: Image.Image) -> Image.Image:
    """Each row is filled from its first pixel to its last."""
    filled, pixels = Image.new("L", mask.size), mask.tobytes()
    for y in range(mask.height):
        row = pixels[y * mask.width : (y + 1) * mask.width]
        if 255 in row:
            filled.paste(255, (row.index(255), y, row.rindex(255) + 1, y + 1))
    return filled
