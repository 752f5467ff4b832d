"""Pictures in SVG files: embedded in one that must stand alone, or shared among a job's."""

import base64
import hashlib
import posixpath
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate
from xml.etree.ElementTree import Element

from generator.drawing.picture_source import Encoded
from generator.drawing.shapes import Group, Picture, Shape, Symbol
from generator.pictures.svg.plain_svg import from_text

# A design's picture is in its own file and on its sheet. All copies beyond those two may add so many bytes to a job.
_EXPECTED_COPIES = 2
_MOST_REPEATED = 25_000_000
_BASE64_GROWTH = 4 / 3
_SUFFIXES = {"jpeg": "jpg", "png": "png", "svg": "svg"}
# A picture must not inherit the pen of the drawing around it.
_DEFAULT_PEN = {"stroke-linecap": "butt", "stroke-linejoin": "miter"}


class SvgPictures:
    """Embeds each picture: as it is printed or, for a screen, at a lower `dpi`."""

    def __init__(self, dpi: float | None = None) -> None:
        self.dpi = dpi

    def element(self, picture: Picture, id_prefix: str = "") -> Element:
        """It fills the unit square."""
        encoded = picture.encoded("svg", self.dpi)
        address = self.address(encoded)
        if encoded.kind == "svg":
            root = from_text(encoded.data)
            width, height = root.attrib["width"], root.attrib["height"]
            # At its own size and then scaled, as some programs turn a linked SVG into pixels at its stated size.
            element = Element("g", _DEFAULT_PEN, transform=f"scale({1 / float(width):.9g} {1 / float(height):.9g})")
            if b"mix-blend-mode" in encoded.data:
                element.set("style", "isolation:isolate")
            if address:
                element.append(_image(address, width, height))
            else:
                element.append(_with_own_ids(root, f"{id_prefix}p{_name(encoded)}"))
            return element
        return _image(
            address or f"data:image/{encoded.kind};base64,{base64.b64encode(encoded.data).decode()}", "1", "1"
        )

    def address(self, encoded: Encoded) -> str | None:
        """Of the picture's file, if it is not to be embedded."""
        return None


class SharedPictures:
    """The pictures that a set of SVG files would repeat at great cost, each written once in `folder`.

    There is one of the `drawings` for each file. All their other pictures are embedded.
    """

    def __init__(self, folder: str, drawings: Iterable[Shape]) -> None:
        self.folder = folder
        self.linked = _too_costly(drawings)
        self.names: dict[Encoded, str] = {}

    def linked_from(self, file: str) -> SvgPictures:
        return _LinkedPictures(self, posixpath.dirname(file))

    def add(self, encoded: Encoded) -> str:
        if encoded not in self.names:
            self.names[encoded] = f"{self.folder}/{_name(encoded)}.{_SUFFIXES[encoded.kind]}"
        return self.names[encoded]

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Those that have been linked so far."""
        return ((name, encoded.data) for encoded, name in self.names.items())


class _LinkedPictures(SvgPictures):
    def __init__(self, shared: SharedPictures, folder: str) -> None:
        super().__init__()
        self.shared, self.folder = shared, folder

    def address(self, encoded: Encoded) -> str | None:
        if encoded not in self.shared.linked:
            return None
        return posixpath.relpath(f"/{self.shared.add(encoded)}", f"/{self.folder}")


def _too_costly(drawings: Iterable[Shape]) -> set[Encoded]:
    """The fewest pictures to share, so that the repeats of the rest are within the limit."""
    shown = Counter(picture for drawing in drawings for picture in _pictures(drawing))
    copies: Counter[Encoded] = Counter()
    for picture, times in shown.items():
        copies[picture.encoded("svg")] += times
    costs = {each: max(0, times - _EXPECTED_COPIES) * len(each.data) * _BASE64_GROWTH for each, times in copies.items()}
    cheapest_first = sorted(costs, key=costs.__getitem__)
    totals = accumulate(costs[each] for each in cheapest_first)
    return {each for each, total in zip(cheapest_first, totals, strict=True) if total > _MOST_REPEATED}


def _pictures(drawing: Shape) -> Iterator[Picture]:
    """Each as often as one file would hold it: a symbol is stored once."""
    waiting, seen = [drawing], set()
    while waiting:
        shape = waiting.pop()
        if isinstance(shape, Group):
            waiting += shape.children
        elif isinstance(shape, Symbol) and shape not in seen:
            seen.add(shape)
            waiting += shape.children
        elif isinstance(shape, Picture):
            yield shape


def _name(encoded: Encoded) -> str:
    return hashlib.sha256(encoded.data).hexdigest()[:16]


def _image(address: str, width: str, height: str) -> Element:
    return Element("image", {"xlink:href": address}, width=width, height=height, preserveAspectRatio="none")


def _with_own_ids(root: Element, prefix: str) -> Element:
    for element in root.iter():
        for name, value in element.items():
            if name == "id":
                element.set(name, prefix + value)
            elif name == "xlink:href" and value.startswith("#"):
                element.set(name, f"#{prefix}{value[1:]}")
            elif "url(#" in value:
                element.set(name, value.replace("url(#", f"url(#{prefix}"))
    return root
