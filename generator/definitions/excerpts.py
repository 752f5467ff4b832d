"""The line of a file at which a problem stands, with the spot underlined."""

import re
import unicodedata
from bisect import bisect_right
from pathlib import Path

from generator.definitions.yaml_reader import LINE_BREAK
from generator.files.reading import read_text
from generator.problems import InputError, Place
from generator.problems.wording import plain_text
from generator.spreadsheets.delimited import DelimitedFile, cell_spans
from generator.spreadsheets.json_tables import JsonFile

_WIDEST = 140
_LEAD = 40  # How much of a long line is shown before the spot.
_LONGEST_UNDERLINE = 40
_QUOTED = re.compile(r'"([^"]+?)(?:\.\.\.)?"')


class Excerpts:
    def __init__(self) -> None:
        self.files: dict[str, tuple[str, list[int]]] = {}

    def of(self, place: Place, message: str = "") -> list[str]:
        """Within a long value, the spot is narrowed to the words that `message` quotes last."""
        if not place.line or Path(place.file).suffix.lower() in (".xlsx", ".xlsm", ".ods"):
            return []
        text, starts = self._file(place.file)
        if not text:
            return []
        # A bracket that is never closed is found out past the end of the file.
        row = starts[place.line - 1] if place.line <= len(starts) else len(text)
        if row >= len(text.rstrip()):
            start = end = len(text.rstrip())
        else:
            start, end = _span(text, row, place)
            limit = _end_of_long_value(text, row, start, end)
            start, end = _quoted_words(text, start, limit, message) or (start, end)
        return _shown(text, starts, start, end)

    def _file(self, file: str) -> tuple[str, list[int]]:
        """The file's text, and where each line starts."""
        if file not in self.files:
            try:
                text = read_text(Path(file), encoding=getattr(file, "encoding", None))
            except InputError:
                text = ""
            breaks = LINE_BREAK if file.lower().endswith((".yaml", ".yml")) else re.compile("\n")
            self.files[file] = text, [0, *(each.end() for each in breaks.finditer(text))]
        return self.files[file]


def _span(text: str, row: int, place: Place) -> tuple[int, int]:
    """The characters at `place`, whose line begins at `row`."""
    line_end = len(text) if (found := text.find("\n", row)) < 0 else found
    if not place.column or isinstance(place.file, JsonFile):
        return row, line_end
    if isinstance(place.file, DelimitedFile):  # Its columns count cells.
        spans = cell_spans(text, row, place.file.dialect)
        start, end = spans[min(place.column, len(spans)) - 1]
        cell = text[start:end]
        return (end - len(cell.lstrip()), start + len(cell.rstrip())) if cell.strip() else (start, start)
    start = min(row + place.column - 1, line_end)
    return start, start + place.length


def _end_of_long_value(text: str, row: int, start: int, end: int) -> int:
    """Where the value at `start` ends, if it is too long to be shown whole; otherwise `start` itself."""
    if end - start > _LONGEST_UNDERLINE or "\n" in text[start:end]:
        return end
    lead = text[row:start]
    indent = len(lead) - len(lead.lstrip(" -"))
    rest = re.compile(rf"([^\n]*)((?:\n+ {{{indent + 1},}}[^\n]*)*)").match(text, start)
    assert rest is not None
    # A YAML value that runs on over the deeper lines below is placed at its first character.
    runs_on = end - start == 1 and rest[2] and lead.rstrip().endswith((":", "-"))
    is_key_of_a_long_line = text.startswith(":", end) and len(rest[1]) > _WIDEST - _LEAD
    return rest.end() if runs_on else rest.end(1) if is_key_of_a_long_line else start


def _quoted_words(text: str, start: int, end: int, message: str) -> tuple[int, int] | None:
    # The first quotation names the piece, where there are several.
    quotations = _QUOTED.findall(message)
    for words in reversed(quotations[1:] or quotations):
        if (found := text.find(words, start, end)) >= 0:
            return found, found + len(words)
    return None


def _shown(text: str, starts: list[int], start: int, end: int) -> list[str]:
    number = bisect_right(starts, start)
    row = starts[number - 1]
    line = text[row : starts[number] - 1 if number < len(starts) else len(text)]
    column = start - row
    skipped = column - _LEAD if len(line) > _WIDEST and column > _WIDEST - _LEAD else 0
    before = plain_text(("..." if skipped else "") + line[skipped:column])
    rest = plain_text(line[column : skipped + _WIDEST]) + ("..." if len(line) > skipped + _WIDEST else "")
    underline = max(1, _width(rest[: min(end - start, _LONGEST_UNDERLINE)]))
    return [f"{number:>5} | {before}{rest}", f"      | {' ' * _width(before)}{'^' * underline}"]


def _width(text: str) -> int:
    """In a terminal's columns, of which a Chinese character takes two and an accent none."""
    marks = sum(unicodedata.category(each) in ("Mn", "Me", "Cf") for each in text)
    wide = sum(unicodedata.east_asian_width(each) in ("W", "F") for each in text)
    return len(text) - marks + wide
