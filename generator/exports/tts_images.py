"""The pictures of a Tabletop Simulator save, and the addresses from which it loads them."""

import hashlib
import io
import math
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from PIL import Image

from generator.drawing.shapes import Page, Point, Shape
from generator.layout.pieces import Component, Kind
from generator.writers.png import render

_LARGEST = 4096
_MOST_ACROSS, _MOST_DOWN = 10, 7
_BEST_DPI = 300
_ROUNDED_CARD, _HEX_CARD = 0, 3


class Pictures:
    """`address` is that of the folder in which the pictures will be."""

    def __init__(self, address: str) -> None:
        self.address = quote(address.rstrip("/"), safe="%/:@?=&+~")
        self.files: dict[str, bytes] = {}
        self.sheets: dict[str, dict[str, Any]] = {}

    def single(self, name: str, art: Shape, size: Point) -> str:
        (image,) = render([Page(size, art)], min(_BEST_DPI, (_LARGEST - 1) / max(size) * 25.4))
        return self._keep(name, image)

    def cards(self, name: str, component: Component) -> dict[str, int]:
        """Each design's CardID: its sheet's key times 100, plus its slot."""
        first = component.designs[0]
        back = self.single(f"{name}-back", first.back or first.front(1), first.size)
        ids: dict[str, int] = {}
        for start in range(0, len(component.designs), _MOST_ACROSS * _MOST_DOWN):
            designs = component.designs[start : start + _MOST_ACROSS * _MOST_DOWN]
            key = len(self.sheets) + 1
            # The game's own importer allows no sheet smaller than two by two.
            across = min(_MOST_ACROSS, max(2, math.ceil(math.sqrt(len(designs) * _MOST_ACROSS / _MOST_DOWN))))
            down = max(2, math.ceil(len(designs) / across))
            faces = self._grid([Page(first.size, design.front(1)) for design in designs], across, down)
            self.sheets[str(key)] = {
                "FaceURL": self._keep(f"{name}-{key}", faces),
                "BackURL": back,
                "NumWidth": across,
                "NumHeight": down,
                "BackIsHidden": True,
                "UniqueBack": False,
                "Type": _HEX_CARD if component.kind is Kind.TILE else _ROUNDED_CARD,
            }
            ids |= {design.id: key * 100 + slot for slot, design in enumerate(designs)}
        return ids

    def _grid(self, pages: Sequence[Page], across: int, down: int) -> Image.Image:
        width, height = pages[0].size
        cells = list(
            render(
                pages, min(_BEST_DPI, (_LARGEST // across - 1) / width * 25.4, (_LARGEST // down - 1) / height * 25.4)
            )
        )
        sheet = Image.new("RGB", (cells[0].width * across, cells[0].height * down))
        for slot, cell in enumerate(cells):
            sheet.paste(cell, (slot % across * cell.width, slot // across * cell.height))
        return sheet

    def _keep(self, name: str, image: Image.Image) -> str:
        encoded = io.BytesIO()
        image.save(encoded, "PNG", compress_level=4)
        # The game caches a picture by its address, so a changed picture needs a new name.
        file = f"{name}-{hashlib.sha256(encoded.getvalue()).hexdigest()[:8]}.png"
        self.files[file] = encoded.getvalue()
        return f"{self.address}/{quote(file)}"
