"""The line of a file at which a problem stands, with the spot underlined."""

from pathlib import Path

from generator.definitions.files import read_text
from generator.definitions.problems import InputError, Place, plain_text

__all__ = ["Excerpts", "plain_text"]

_WIDEST = 140


class Excerpts:
    def __init__(self) -> None:
        self.files: dict[str, list[str]] = {}

    def of(self, place: Place) -> list[str]:
        ending = Path(place.file).suffix.lower()
        if not place.line or ending in (".xlsx", ".ods"):
            return []
        if place.file not in self.files:
            try:
                self.files[place.file] = read_text(Path(place.file)).split("\n")
            except InputError:
                self.files[place.file] = []
        skipped = max(0, place.column - _WIDEST + 40)
        line = self.files[place.file][place.line - 1 : place.line]
        shown = [f"{place.line:>5} | {plain_text(text[skipped : skipped + _WIDEST])}" for text in line]
        # In a spreadsheet the column counts cells, not characters.
        if shown and ending not in (".csv", ".tsv", ".txt"):
            shown.append(f"      | {' ' * (place.column - 1 - skipped)}{'^' * min(place.length, 40)}")
        return shown
