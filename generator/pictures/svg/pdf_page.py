"""A PDF of one page, and the operators and objects that an SVG needs in it."""

import io
import zlib
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from fontTools.pens.basePen import BasePen
from PIL import Image
from pydyf import PDF, Dictionary, Stream

from generator.drawing.shapes import Point

_KINDS = ("XObject", "ExtGState", "Shading")
# A gradient's offset from 0 to 1, and its levels of red, green and blue there.
Stop = tuple[float, tuple[float, ...]]


def written(values: Iterable[float], places: int = 5) -> str:
    return " ".join([f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values])


class PathPen(BasePen):  # type: ignore[misc]
    """Collects the operators of the outlines that are drawn with it."""

    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    @property
    def has_area(self) -> bool:
        verbs = "".join([each[-1] for each in self.operators])
        return "c" in verbs or "ll" in verbs

    def _moveTo(self, point: Point) -> None:
        self.operators.append(f"{written(point)} m")

    def _lineTo(self, point: Point) -> None:
        self.operators.append(f"{written(point)} l")

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.operators.append(f"{written((*first, *second, *end))} c")

    def _closePath(self) -> None:
        self.operators.append("h")


class PdfPage:
    """Each method but `file` adds an object, unless it has one like it, and returns the operator that uses it."""

    def __init__(self) -> None:
        self._document = PDF()
        self._numbers: dict[tuple[str, bytes | None], int] = {}
        self._kinds: dict[str, str] = {}

    def state(self, entries: str) -> str:
        return f"{self._named('ExtGState', self._add(entries))} gs"

    def faded(self, opacity: float) -> str:
        return self.state("/ca {0} /CA {0}".format(written([max(opacity, 0)]))) if opacity < 1 else ""

    def group(self, content: str) -> str:
        return f"{self._named('XObject', self._form(content))} Do"

    def mask(self, content: str, kind: str = "Luminosity") -> str:
        return self.state(f"/SMask <</S /{kind} /G {self._form(content)} 0 R>>")

    def gradient(self, coordinates: list[float], stops: list[Stop]) -> str:
        """A linear one has four coordinates, and a radial one six. It fills the whole clip."""
        stops = [(0, stops[0][1]), *stops, (1, stops[-1][1])]
        steps = [(before, after) for before, after in pairwise(stops) if after[0] > before[0]]
        blends = "".join(
            f"<</FunctionType 2 /Domain [0 1] /N 1 /C0 [{written(before[1])}] /C1 [{written(after[1])}]>>"
            for before, after in steps
        )
        ranges = f"/Bounds [{written(before[0] for before, _ in steps[1:])}] /Encode [{'0 1 ' * len(steps)}]"
        shading = self._add(
            f"/ShadingType {len(coordinates) // 2} /ColorSpace /DeviceRGB /Coords [{written(coordinates)}] "
            f"/Extend [true true] /Function <</FunctionType 3 /Domain [0 1] /Functions [{blends}] {ranges}>>"
        )
        return f"{self._named('Shading', shading)} sh"

    def image(self, data: bytes) -> tuple[str, Point]:
        """It fills the unit square, with y upward. Its size in pixels comes too."""
        image = Image.open(io.BytesIO(data))
        entries = f"/Subtype /Image /Width {image.width} /Height {image.height} /BitsPerComponent 8 /ColorSpace"
        if image.format == "JPEG":
            number = self._add(f"{entries} /Device{'Gray' if image.mode == 'L' else 'RGB'}", data, "DCTDecode")
        else:
            pixels: Any = image.convert("RGBA")
            alpha = self._add(f"{entries} /DeviceGray", zlib.compress(pixels.getchannel("A").tobytes()))
            mask = f"/SMask {alpha} 0 R" if image.has_transparency_data else ""
            number = self._add(f"{entries} /DeviceRGB {mask}", zlib.compress(pixels.convert("RGB").tobytes(), 3))
        return f"{self._named('XObject', number)} Do", image.size

    def file(self, size: Point, content: str) -> bytes:
        contents = self._add("", zlib.compress(content.encode()))
        page = {"Type": "/Page", "Parent": self._document.pages.reference, "MediaBox": f"[0 0 {written(size)}]"}
        self._document.add_page(
            Dictionary(page | {"Contents": f"{contents} 0 R", "Resources": self._resources(content)})
        )
        self._document.write(file := io.BytesIO())
        return file.getvalue()

    def _add(self, entries: str, stream: bytes | None = None, packing: str = "FlateDecode") -> int:
        """`entries` are written out already, so they follow the first entry's value."""
        if (entries, stream) not in self._numbers:
            first, rest = (
                entries.removeprefix("/").split(" ", 1) if stream is None else ("Filter", f"/{packing} {entries}")
            )
            added = Dictionary({first: rest}) if stream is None else Stream([stream], {first: rest})
            self._document.add_object(added)
            self._numbers[entries, stream] = added.number
        return self._numbers[entries, stream]

    def _form(self, content: str) -> int:
        entries = "/Subtype /Form /BBox [-1000000 -1000000 1000000 1000000]"
        group = "/Group <</S /Transparency /I true /CS /DeviceRGB>>"
        return self._add(f"{entries} {group} /Resources {self._resources(content)}", zlib.compress(content.encode()))

    def _named(self, kind: str, number: int) -> str:
        self._kinds[f"/R{number}"] = kind
        return f"/R{number}"

    def _resources(self, content: str) -> str:
        used = dict.fromkeys(word for word in content.split() if word in self._kinds)
        lists = {kind: [f"{name} {name[2:]} 0 R" for name in used if self._kinds[name] == kind] for kind in _KINDS}
        return f"<<{''.join(f'/{kind} <<' + ' '.join(each) + '>>' for kind, each in lists.items() if each)}>>"
