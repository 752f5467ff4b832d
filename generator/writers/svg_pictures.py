"""Pictures in SVG files: embedded in one that must stand alone, or shared among a job's."""

import base64
import hashlib
import posixpath
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.drawing.picture_source import Encoded
from generator.drawing.plain_svg import from_text
from generator.drawing.shapes import Picture

# Icons and the like are worth repeating, so that a file with no larger picture needs no other.
_LARGEST_EMBEDDED = 32_000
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
    """The larger pictures of a set of SVG files, each written once in `folder`."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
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
        if len(encoded.data) <= _LARGEST_EMBEDDED:
            return None
        return posixpath.relpath(f"/{self.shared.add(encoded)}", f"/{self.folder}")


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
