"""Changes to a section of a definition, such as `tiles`, that is kept in a CSV file."""

from collections.abc import Iterable
from pathlib import Path

from generator.definitions.editing import csv_edits
from generator.definitions.sheet_sections import ID_COLUMNS
from generator.files.tree import fold
from generator.games.editor import Change, KeyPath
from generator.problems import fault
from generator.problems.wording import quoted
from generator.spreadsheets.rows import read_table
from generator.workshop.workspace.draft import Draft, value_in
from generator.workshop.workspace.history import FileEdit, edit_text, why_not_writable


class SectionSheet:
    """An empty cell can mean "none" or "one copy", so a new row or column is filled in with what was inherited."""

    def __init__(self, draft: Draft, section: str, file: Path) -> None:
        if reason := why_not_writable(draft.loaded.path.parent, file):
            raise fault(reason)
        self.draft, self.section, self.file = draft, section, file
        self.model = draft.definition.tabular[section]
        self.known = [*ID_COLUMNS, *self.model.model_fields]
        table = read_table(file, self.known, draft.definition.place(section))
        rows = table.rows(self.known, [])  # This also settles which heading is the count.
        self.columns = [str(heading) for heading in table.headings.values()]
        self.id_column = next((column for column in ID_COLUMNS if column in self.columns), ID_COLUMNS[0])
        self.lines = {fold(row.get(self.id_column, "")): row.place.line for row in rows}

    def edit(self, changes: Iterable[Change], removed: Iterable[KeyPath]) -> FileEdit:
        def edited(text: str) -> str:
            for name, cells in self._cells(changes).items():
                text = self._with_cells(text, name, cells)
            for _, name in removed:
                text = csv_edits.remove_row(text, self.lines[fold(name)], self.known, self.file.name)
            return text

        return edit_text(self.file, edited)

    def _cells(self, changes: Iterable[Change]) -> dict[str, dict[str, str]]:
        """The cells that change, for each piece."""
        values: dict[str, dict[str, object]] = {}
        for change in changes:
            (_, name, *keys), value = change.path, change.value
            fields = values.setdefault(name, {})
            if not keys and isinstance(value, dict):
                fields.update(value)
            elif len(keys) == 1:
                fields[keys[0]] = value
            else:
                field, key = keys
                pairs = fields.get(field, value_in(self.draft.definition, (self.section, name, field)))
                fields[field] = (pairs if isinstance(pairs, dict) else {}) | {key: value}
        return {name: {field: _as_cell(value) for field, value in each.items()} for name, each in values.items()}

    def _with_cells(self, text: str, name: str, cells: dict[str, str]) -> str:
        for field, cell in cells.items():
            is_inherited = bool(value_in(self.draft.base, (self.section, name, field)))
            if not cell and is_inherited and field not in self.model.cleared_by_empty_cell:
                message = f"in {self.file.name}, an empty `{field}` keeps what {quoted(name)} has in the base game"
                raise fault(message, hint="drop this design, and change a copy of it")
            if field not in self.columns:
                text = self._with_column(text, field)
        if fold(name) not in self.lines:
            kept = {field: self._inherited_cell(name, field) for field in self.columns}
            return csv_edits.append_row(text, kept | {self.id_column: name} | cells, self.known, self.file.name)
        for field, cell in cells.items():
            text = self._with_cell(text, name, field, cell)
        return text

    def _with_column(self, text: str, field: str) -> str:
        self.columns.append(field)
        text = csv_edits.add_column(text, field, self.known, self.file.name)
        for name in self.lines:
            if cell := self._inherited_cell(name, field):
                text = self._with_cell(text, name, field, cell)
        return text

    def _with_cell(self, text: str, name: str, field: str, cell: str) -> str:
        return csv_edits.set_cell(text, self.lines[fold(name)], field, cell, self.known, self.file.name)

    def _inherited_cell(self, name: str, field: str) -> str:
        """Empty where that says the same."""
        if field == "count" or field in self.model.cleared_by_empty_cell:
            return _as_cell(value_in(self.draft.base, (self.section, name, field)))
        return ""


def _as_cell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {each}" for key, each in value.items() if each is not None)
    if isinstance(value, list | tuple):
        return " ".join(map(str, value))
    return "" if value is None else str(value)
