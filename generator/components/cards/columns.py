"""A deck's `columns`: which heading is which field."""

import re
from collections.abc import Collection, Mapping
from typing import Protocol

from generator.files.tree import Map, Text
from generator.problems import Problem, fault
from generator.problems.wording import quoted, suggest
from generator.spreadsheets.copies import means_copies
from generator.spreadsheets.headers import find_header
from generator.spreadsheets.rows import Table, field_name

# The field that holds a row's copies where `columns` says which they are. No column can have this name.
COPIES = "[COPIES]"
_ONE = ("id", "count", "title", "cost", "image", "icon", "colour")  # The roles that only one column can have.
_SENTENCE = re.compile(r" \w{4,}[.!]\s*$")
# Each field or role, with the columns that it is stated to be. `none` leaves it with no column.
Stated = dict[str, tuple[str, ...]]


class Source(Protocol):
    @property
    def headings(self) -> Mapping[int, str]: ...

    def rows(self, shown: Collection[str], problems: list[Problem], may_be_blank: bool = False) -> list[Map]: ...


def _distrust_header(table: Table) -> None:
    """With no template to go by, a card that has a word such as "Type" in it may pass for the header."""
    if any(cell.strip().isdigit() or _SENTENCE.search(cell) for cell in table.header[1]):
        table.header_at = min(table.header_at, find_header(table.sheet.lines, ()).at)


class NamedColumns:
    """A source's rows. Each column keeps its own name, and is also the field that `columns` says it is.

    With `are_roles`, only `id` and `count` are such fields, as the other names are roles in the `auto` layout.
    """

    def __init__(self, source: Source, columns: object, are_roles: bool = False) -> None:
        self.source = source
        if are_roles and isinstance(source, Table) and source.header_at:
            _distrust_header(source)
        written = columns if isinstance(columns, dict) else {}
        self.own = [str(field) for field in source.headings.values()]
        self.stated: Stated = {field_name(key): self._columns(names) for key, names in written.items()}
        for key in written:
            if self.stated[name := field_name(key)][1:] and name != "notes" and (name in _ONE or not are_roles):
                raise fault(f"only one column can be the {quoted(key)}", key.place, "name one of them")
        self.aliases = {
            field: columns[0] if columns else ""
            for field, columns in self.stated.items()
            if field not in ("count", "notes") and (field == "id" or not are_roles)
        }
        if isinstance(source, Table) and "count" in self.stated and "count" not in self.own:
            source.stated_copies = next(iter(self.stated["count"]), "")

    def _columns(self, names: tuple[Text, ...]) -> tuple[str, ...]:
        if len(names) == 1 and field_name(names[0]) not in self.own:
            if names[0].strip().lower() == "none":
                return ()
            names = tuple(Text(part, names[0].place) for part in names[0].strip("[] ").split(","))
        for name in names:
            if field_name(name) not in self.own:
                hint = suggest(field_name(name), self.own) or "name one of the table's headings"
                raise fault(f"the table has no column {quoted(name.strip())}", name.place, hint)
        return tuple(map(field_name, names))

    @property
    def headings(self) -> dict[int, str]:
        fields = [*self.source.headings.values(), *self.aliases, *self.stated.get("count", ())]
        return dict(enumerate(dict.fromkeys(fields)))

    @property
    def spellings(self) -> dict[str, str]:
        """Each column's heading as it was typed."""
        if isinstance(self.source, Table):
            return {field_name(cell): " ".join(cell.split()) for cell in reversed(self.source.header[1])}
        return {field: field.replace("_", " ").capitalize() for field in self.own}

    @property
    def accounted_for(self) -> set[str]:
        """The fields that the user has said something about, and so needs no warning of."""
        return {COPIES, *self.aliases, *(column for columns in self.stated.values() for column in columns)}

    def rows(self, shown: Collection[str], problems: list[Problem], may_be_blank: bool = False) -> list[Map]:
        if not self.stated:
            return self.source.rows(shown, problems, may_be_blank)
        # A column that is said to be something else is not the count, whatever it is called.
        is_counted = "count" in self.stated
        others = [name for name in (self.own if is_counted else self.accounted_for) if means_copies(name) is not False]
        needed = {self.aliases.get(field, field) for field in shown} - {""}
        rows = self.source.rows(sorted(needed.union(others)), problems, may_be_blank)
        copies = next(iter(self.stated.get("count", ())), "")
        for row in rows:
            empty = Text("", row.place)
            if copies and copies not in row and "count" not in self.own:
                row[copies] = row.get("count", empty)
            row.update({field: row.get(column, empty) for field, column in self.aliases.items()})
            if is_counted:
                row[COPIES] = row.get(copies, empty)
        return rows
