"""The pictures and meshes of a save, and the addresses from which it loads them."""

import hashlib
import io
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from urllib.parse import quote

from PIL import Image

from generator.drawing.shapes import Page
from generator.writers.png import render

_LARGEST = 4096
_BEST_DPI = 300


class SaveFiles:
    """`home` is where the game will find the files: a web address, or a folder on this computer."""

    def __init__(self, home: str | Path) -> None:
        self.home = home
        self.files: dict[str, bytes] = {}
        self.sheet_keys = count(1)
        self._addresses: dict[str, str] = {}

    def picture(self, name: str, pages: Sequence[Page], across: int = 1, down: int = 1) -> str:
        """The address of pages of one size, set in a grid."""
        width, height = pages[0].size
        dpi = min(_BEST_DPI, (_LARGEST // across - 1) / width * 25.4, (_LARGEST // down - 1) / height * 25.4)
        cells = list(render(pages, dpi))
        sheet = Image.new("RGB", (cells[0].width * across, cells[0].height * down))
        for slot, cell in enumerate(cells):
            sheet.paste(cell, (slot % across * cell.width, slot // across * cell.height))
        encoded = io.BytesIO()
        sheet.save(encoded, "PNG", compress_level=4)
        return self.keep(name, "png", encoded.getvalue())

    def keep(self, name: str, suffix: str, content: bytes) -> str:
        """The file's address. The same content is kept once, under its first name."""
        digest = hashlib.sha256(content).hexdigest()
        if digest not in self._addresses:
            # The game caches a file by its address, so a changed one needs a new name.
            file = f"{name}-{digest[:8]}.{suffix}"
            self.files[file] = content
            self._addresses[digest] = self._address(file)
        return self._addresses[digest]

    def _address(self, file: str) -> str:
        if isinstance(self.home, Path):
            return str(self.home / file)
        return f"{quote(self.home.rstrip('/'), safe='%/:@?=&+~')}/{quote(file)}"
