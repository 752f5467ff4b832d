"""Fitting a picture to a box, and carrying it on into the bleed."""

from collections.abc import Iterable
from dataclasses import replace
from weakref import WeakKeyDictionary

from generator.drawing.geometry import rectangle
from generator.drawing.shapes import Box, Group, Point, Shape, Symbol

# Mirror images lie a hair under the picture, so that no seam shows between them.
_SEAM_OVERLAP = 0.05
# Less than this is taken for the difference between one maker's poker card and another's.
_NOTICED_CROP = 0.08
MIDDLE = (0.5, 0.5)
_PARENTS = {Group, Symbol}
# Each symbol without its bleed, so that pieces still share it. None if it has no bleed.
_TRIMMED: WeakKeyDictionary[Symbol, Shape | None] = WeakKeyDictionary()


def fit_scale(content: Point, box: Box, cover: bool) -> float:
    return (max if cover else min)(box.width / content[0], box.height / content[1])


def _placed(size: Point, box: Box, cover: bool, focus: Point) -> Box:
    """Where the whole picture lies. If it is cropped, its `focus` is as near the box's middle as leaves no gap."""
    scale = fit_scale(size, box, cover)
    width, height = size[0] * scale, size[1] * scale

    def start(middle: float, length: float, room: float, share: float) -> float:
        spare = max(0.0, length - room) / 2
        return middle - length / 2 + max(-spare, min(spare, (0.5 - share) * length))

    x, y = box.centre
    return Box(start(x, width, box.width, focus[0]), start(y, height, box.height, focus[1]), width, height)


def on_picture(points: Iterable[Point], size: Point, box: Box, focus: Point = MIDDLE) -> list[Point]:
    """Where points lie on the unit square of a picture that covers the box."""
    x, y, width, height = _placed(size, box, True, focus)
    return [((across - x) / width, (down - y) / height) for across, down in points]


def in_box(picture: Symbol, size: Point, box: Box, cover: bool, bleeds: bool = False, focus: Point = MIDDLE) -> Shape:
    """A picture on the unit square, set in the box with the proportions of `size`.

    If it `bleeds`, it runs past the box's edges, and mirror images carry it on past its own.
    """
    x, y, width, height = _placed(size, box, cover, focus)
    if not bleeds:
        return Group((Group((picture,), (width, 0, 0, height, x, y)),), clip=rectangle(box))
    *mirror_images, itself = (
        Group((picture,), (across, 0, 0, down, left, top))
        for across, left in _mirrored(x, width)
        for down, top in _mirrored(y, height)
    )
    return Group((Symbol(tuple(mirror_images), is_bleed=True), itself))


def _mirrored(start: float, length: float) -> list[tuple[float, float]]:
    """Along one axis, the scale and origin of the mirror image on each side, and last of the picture itself."""
    return [(-length, start + _SEAM_OVERLAP), (-length, start + 2 * length - _SEAM_OVERLAP), (length, start)]


def noticed_crop(aspect: float, size: Point, bleed: float) -> str:
    """What a picture loses when it fills a piece and so much bleed, in words; nothing if too little to notice."""
    stretch = aspect * (size[1] + 2 * bleed) / (size[0] + 2 * bleed)
    lost = 1 - min(stretch, 1 / stretch)
    return f"{lost:.0%} of its {'width' if stretch > 1 else 'height'}" if lost > _NOTICED_CROP else ""


def fits_only_sideways(aspect: float, size: Point, bleed: float) -> bool:
    return bool(noticed_crop(aspect, size, bleed)) and not noticed_crop(1 / aspect, size, bleed)


def without_mirror_images(shape: Shape) -> Shape:
    """For a piece that is printed with no bleed. Viewers and printers would decode each one, though none shows."""
    if isinstance(shape, Symbol):
        if shape not in _TRIMMED:
            _TRIMMED[shape] = Group(()) if shape.is_bleed else _trimmed(shape)
        return _TRIMMED[shape] or shape
    return (_trimmed(shape) or shape) if isinstance(shape, Group) else shape


def _trimmed(parent: Group | Symbol) -> Shape | None:
    """None if there is nothing to leave out, as in most drawings."""
    for child in parent.children:
        if type(child) in _PARENTS and without_mirror_images(child) is not child:
            return replace(parent, children=tuple(map(without_mirror_images, parent.children)))
    return None
