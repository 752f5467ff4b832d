"""`{fields}` in a template or a definition, which are filled in from a row."""

import re
from collections.abc import Container, Iterable, Mapping
from pathlib import Path

from generator.files.reading import is_file, path_beside
from generator.files.tree import Text, place_of
from generator.problems import Place
from generator.spreadsheets.headers import field_name

Row = Mapping[str, str]

# Doubled braces are not a field, so `{{ x }}` prints as it is.
FIELD = re.compile(r"(?<!\{)\{(\w[\w -]*)\}(?!\})")
# Anything else in braces is a field only where a column has that heading: `{Atk/Def}` may be one, and `{+1}` is text.
BRACES = re.compile(r"(?<!\{)\{([^{}\n]+)\}(?!\})")


class Values(Text):
    """A cell with several values, such as the terrains of one tile. A condition may match any one of them."""

    each: tuple[str, ...] = ()

    @classmethod
    def of(cls, values: Iterable[str], place: Place) -> "Values":
        each = tuple(dict.fromkeys(filter(None, values)))
        cell = cls(", ".join(each), place)
        cell.each = each
        return cell


def values_in(cell: str) -> tuple[str, ...]:
    return cell.each if isinstance(cell, Values) and cell.each else (cell,)


class Phrase:
    """Text with fields, split once and filled many times. Without `headings`, all that is in braces is a field."""

    def __init__(self, written: str, headings: Container[str] | None = None) -> None:
        self.written = written
        self.fields: list[str] = []
        self._between: list[str] = []
        done = 0
        for found in BRACES.finditer(written):
            name = field_name(found[1])
            if headings is None or name in headings or FIELD.fullmatch(found[0]):
                self._between.append(written[done : found.start()])
                self.fields.append(name)
                done = found.end()
        self._ending = written[done:]
        self._is_one_field = self._between == [""] and not self._ending

    def fill(self, row: Row) -> Text:
        """The filled-in text, whose place is that of its first field's cell. Braces inside a cell are plain text."""
        if not self.fields:
            return self.written if isinstance(self.written, Text) else Text(self.written)
        first = row.get(self.fields[0], "")
        if self._is_one_field and isinstance(first, Text) and first.place.file and first == first.strip():
            return first
        parts = [before + row.get(field, "") for before, field in zip(self._between, self.fields, strict=True)]
        return Text(("".join(parts) + self._ending).strip(), place_of(first, place_of(self.written)))

    def file(self, row: Row) -> Text:
        """The filled-in text as a path, whose place is the file that it is relative to.

        That is the row's file if one cell holds the whole path, and otherwise the file where this phrase was written.
        A file that is only in the other of the two folders is found too.
        """
        from_row = self.fill(row)
        from_here = Text(from_row, place_of(self.written, from_row.place))
        if not from_row or Path(from_row.place.file).parent == Path(from_here.place.file).parent:
            return from_row
        names = (from_row, from_here) if self._is_one_field else (from_here, from_row)
        return next((name for name in names if is_file(path_beside(name, name.place))), names[0])
