"""One export, from a definition to its folder, and what the destinations have in common."""

import csv
import importlib
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from generator.drawing.shapes import Page, Point, Shape, at
from generator.exports.registry import DESTINATIONS
from generator.files.writing import write_folder
from generator.layout.cuts import Cut
from generator.layout.pieces import Component, Design
from generator.printing.checked_game import CheckedGame, check_game
from generator.printing.options import JobOptions
from generator.printing.planning import chosen_components, settings_of
from generator.problems import Problem, fault

# A file's path within the export's folder, and its content.
File = tuple[str, bytes]

_NOT_TAKEN_AS_TEXT = re.compile(r"\s*([=+\-@]|[\d.,$(][\d.,:/%e)\s-]*$|(true|false)$)", re.IGNORECASE)


@dataclass
class Export:
    """What the user asked for, and what to tell them afterwards: `warnings`, other `notes`, and the `next_step`."""

    game: str
    destination: str
    output: str
    options: JobOptions
    preset: str | None = None
    url: str | None = None
    warnings: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    next_step: str = ""
    folder: Path = field(init=False)

    def write(self) -> tuple[Path, ...]:
        """Makes the destination's files, and returns their paths."""
        files = importlib.import_module(DESTINATIONS[self.destination].module).files(self)
        # The folder is named after the game, which is not loaded until the first file is made.
        first = next(files)
        written, _, problems = write_folder(self.folder, chain([first], files))
        self.warnings += problems
        return written

    def load(self) -> tuple[CheckedGame, Sequence[Component]]:
        """The game and the chosen components, for a destination that needs no sheets."""
        checked = check_game(self.game, self.options, settings_of(self.options))
        components = chosen_components(checked, self.options) if checked.components else []
        self.begin(checked, components, checked.warnings)
        return checked, components

    def begin(self, checked: CheckedGame, components: Sequence[Component], warnings: Iterable[Problem]) -> None:
        """A destination calls this, or `load`, before it gives its first file."""
        if not components:
            add_on = "add or change a piece, or leave out --add-on"
            hint = add_on if self.options.add_on else "give at least one piece a count above 0"
            raise fault("there is nothing to export", checked.loaded.definition.place("game"), hint)
        self.folder = Path(self.output, checked.loaded.name, self.destination)
        self.warnings += warnings


def is_sideways(cut: Cut) -> bool:
    """Whether a piece must turn a quarter: print services and virtual tables have portrait cards and flat hexes."""
    width, height = cut.size
    return (cut.shape == "rectangle" and width > height) or (cut.shape == "hex" and height > width)


def centred(art: Shape, size: Point, page: Point, scale: float = 1, turn: float = 0) -> Page:
    """Art of a `size`, scaled and turned clockwise about its middle, in the middle of a page."""
    about_origin = at(art, -size[0] / 2, -size[1] / 2)
    return Page(page, at(about_origin, page[0] / 2, page[1] / 2, scale, turn))


def back_key(design: Design) -> object:
    """Equal for designs whose backs look alike."""
    return design.back and (design.back_fingerprint or id(design.back), design.cut)


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    # The byte-order mark is how Excel knows UTF-8.
    return table.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from taking text for a formula, a number, a date or a truth value."""
    return f"'{cell}" if _NOT_TAKEN_AS_TEXT.match(cell) else cell
