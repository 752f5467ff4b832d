"""A deck's rows as a table, and edits to it as changes to the CSV or YAML file that holds them."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from generator.components.cards.columns import NamedColumns
from generator.components.cards.deck_style import deck_look
from generator.components.cards.row_sources import row_source
from generator.components.cards.rows import DeckCards
from generator.components.cards.template import CardTemplate
from generator.components.picture_folders import is_folder
from generator.components.templates import load_template
from generator.definitions.editing import csv_edits
from generator.definitions.editing.yaml_edits import remove_value, set_value
from generator.definitions.fields import Phrase
from generator.definitions.tiles import TILE_FIELDS
from generator.definitions.yaml_reader import read_yaml
from generator.files.reading import path_beside
from generator.files.tree import Map, find_key, lookup, place_of
from generator.games.editor import Change
from generator.problems import InputError, fault
from generator.spreadsheets.copies import means_copies
from generator.spreadsheets.rows import TEXT_ENDINGS, Table, field_name
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit, edit_text, why_not_writable

_SUPPLIED = {"game", "deck", "number", "total"}  # Fields that need no column.
_FIRST_COLUMNS = ("title", "text")
_FOLDER_AND_FIELD = re.compile(r"((?:[^{}]*/)?)\{([^{}]+)\}")
_Path = list[str | int]


class DeckTable:
    """Rows are counted from 0. Raises `InputError` if they cannot be read."""

    def __init__(self, draft: Draft, name: str) -> None:
        self.draft, self.name, self.deck = draft, name, draft.definition.decks[name]
        place = draft.definition.place("decks", name, "cards")
        cards = draft.checked.rows.get(name)
        self.layout = cards.layout if isinstance(cards, DeckCards) else None
        self.template = template = (
            self.layout.template if self.layout else self._template(isinstance(cards, DeckCards) and bool(cards.tiles))
        )
        self.shown = sorted(template.used_fields() if template else Phrase(self.deck.template, None).fields)
        # A picture that a cell names goes in that folder, from the rows' own.
        self.picture_folder, self.picture_fields = _picture_fields(template) if template else ("", ["image"])
        source = row_source(self.deck, [*self.shown, "id", "count"], place, [])
        self.template_fields = self.shown
        # The table shows each column under its own heading, whichever field `columns` makes of it.
        self.named = named = NamedColumns(source, self.deck.columns, are_roles=self.layout is not None)
        own = {*(named.aliases.get(field, field) for field in self.shown), *named.stated.get("count", ())}
        self.shown = sorted(filter(None, own))
        self.picture_fields = [named.aliases.get(field, field) for field in self.picture_fields]
        if self.layout:
            own -= {*self.layout.template.defaults(), "colour"}
        # What is said to be something else is not taken for the count, whatever it is called.
        said = named.own if "count" in named.stated else named.accounted_for
        self.shown = sorted({*self.shown, *(field for field in said if means_copies(field) is not False)})
        self.rows = source.rows(self.shown, [], may_be_blank=True)
        unused = [field for field in (*_FIRST_COLUMNS, *self.shown) if field in own and field not in _SUPPLIED]
        unused += [] if "count" in named.stated else ["count"]
        self.own = list(map(str, source.headings.values()))  # The columns that the rows have.
        self.columns = list(dict.fromkeys([*self.own, *unused]))
        self.headings: dict[str, str] = {}  # As the sheet spells them.
        if isinstance(source, Table):
            self.headings = {str(field): source.header[1][column].strip() for column, field in source.headings.items()}
        self.is_inline = not isinstance(self.deck.cards, str)
        self.file = Path(place_of(draft.written("decks", name, "cards"), place).file)
        if not self.is_inline:
            self.file = path_beside(self.deck.cards, place)

    def _template(self, are_tiles: bool) -> CardTemplate | None:
        with suppress(InputError):
            look = deck_look(self.draft.definition, self.name, are_tiles)
            return load_template(CardTemplate, "card", look.template, [])
        return None

    @property
    def why_read_only(self) -> str | None:
        name = self.file.name
        if is_folder(self.deck.cards):
            return f"Each picture in the folder {name} is one piece. Drop more here, or change the files there."
        if not self.is_inline and self.file.suffix.lower() == ".json":
            return f"{name} is JSON. Edit it in a text editor, and this page follows when you save."
        if self._is_csv and self.deck.columns and isinstance(self.deck.columns, tuple):
            return f"{name} has no header, so it cannot be edited here. This page follows when you save it."
        if self.is_inline and self.file != self.draft.loaded.path:
            return f"These rows belong to {name}, the game that this one extends. Open that game to edit them."
        return why_not_writable(self.draft.loaded.path.parent, self.file)

    @property
    def title_field(self) -> str:
        title = self.layout.title if self.layout else self.named.aliases.get("title", "title")
        return title if title in self.columns else self.columns[0]

    def set_cell(self, row: int, field: str, value: str) -> FileEdit:
        return self.put({row: {field: value}})

    def put(self, changed: Mapping[int, Mapping[str, str]], added: Sequence[Mapping[str, str]] = ()) -> FileEdit:
        """Sets cells of the rows that are `changed`, and appends those that are `added`."""
        lines = {self._row(row).place.line: self._as_headed(cells) for row, cells in changed.items()}
        if self._is_csv:
            rows = list(map(self._as_headed, added))
            return self._edit(lambda text: csv_edits.put_rows(text, lines, rows, self.shown, self.file.name))
        return self._edit(lambda text: self._put_in_yaml(text, changed, added))

    def heading(self, field: str) -> str:
        """As the rows' file spells it."""
        return self.headings.get(field, field)

    def _as_headed(self, cells: Mapping[str, str]) -> dict[str, str]:
        """A column that is stated to be the count has that name only in the deck."""
        is_stated = "count" in self.named.stated
        return {self.heading(field) if is_stated else field: cell for field, cell in cells.items()}

    def add_column(self, heading: str) -> FileEdit:
        if self._is_csv:
            return self._edit(lambda text: csv_edits.add_column(text, heading, self.shown, self.file.name))
        self._row(0)
        path, rows = self._yaml_with(lambda index, row: row if index else row | {heading: ""})
        return self._edit(lambda text: set_value(text, path, rows))

    def change_column(self, field: str, heading: str | None) -> FileEdit | Change:
        """Renames a column or, with no `heading`, removes it. Rows in the definition give a change to that."""
        if self._is_csv:
            own, known = next(iter(self._as_headed({field: ""}))), (self.shown, self.file.name)
            if heading:
                return self._edit(lambda text: csv_edits.rename_column(text, field_name(own), heading, *known))
            return self._edit(lambda text: csv_edits.remove_column(text, field_name(own), *known))

        def changed(index: int, row: dict[str, object]) -> dict[str, object]:
            keys = {key: heading if field_name(key) == field else key for key in row}
            return {new: row[key] for key, new in keys.items() if new}

        path, rows = self._yaml_with(changed)
        edit = self._edit(lambda text: set_value(text, path, rows))
        return Change(tuple(map(str, path)), rows) if self.is_inline else edit

    def add_row(self, like: int | None) -> FileEdit:
        cells = {} if like is None else {str(key): value for key, value in self._row(like).items() if value}
        cells.pop("id", None)
        return self.put({}, [cells or {self.title_field: "New card"}])

    def remove_row(self, row: int) -> FileEdit:
        line = self._row(row).place.line
        if self._is_csv:
            return self._edit(lambda text: csv_edits.remove_row(text, line, self.shown, self.file.name))
        path, written = self._yaml_rows()
        return self._edit(lambda text: remove_value(self._as_rows(text), [*path, _step(written, row)]))

    @property
    def _is_csv(self) -> bool:
        return not self.is_inline and self.file.suffix.lower() in TEXT_ENDINGS

    def _row(self, row: int) -> Map:
        if not 0 <= row < len(self.rows):
            raise fault("the deck has no such row", hint="choose one of those in the table")
        return self.rows[row]

    def _edit(self, change: Callable[[str], str]) -> FileEdit:
        if reason := self.why_read_only:
            raise fault(reason)
        return edit_text(self.file, change, self.deck.encoding if self._is_csv else None)

    def _yaml_rows(self) -> tuple[_Path, object]:
        """Where in their file the rows stand, and how they are written."""
        if self.is_inline:
            return ["decks", self.name, "cards"], self.draft.written("decks", self.name, "cards")
        tree = read_yaml(self.file, [])
        return (["cards"], lookup(tree, "cards")) if isinstance(tree, Map) and lookup(tree, "cards") else ([], tree)

    def _as_rows(self, text: str) -> str:
        """One card may stand for a list of one."""
        path, written = self._yaml_rows()
        if isinstance(written, list) or _is_by_id(written):
            return text
        return set_value(text, path, [written] if written else [])

    def _yaml_with(self, change: Callable[[int, dict[str, object]], dict[str, object]]) -> tuple[_Path, object]:
        """Where the rows stand, and what they become. A row that is only a title stays so if it can."""
        path, written = self._yaml_rows()
        rows: list[object] = []
        for index, item in enumerate(_items(written) if written else ()):
            row = change(index, dict(item) if isinstance(item, dict) else {"title": item})
            rows.append(row["title"] if not isinstance(item, dict) and list(row) == ["title"] and row["title"] else row)
        if isinstance(written, dict) and _is_by_id(written):
            return path, dict(zip(written, rows, strict=True))
        return path, rows

    def _put_in_yaml(
        self, text: str, changed: Mapping[int, Mapping[str, str]], added: Sequence[Mapping[str, str]]
    ) -> str:
        def with_cells(index: int, row: dict[str, object]) -> dict[str, object]:
            for field, value in changed.get(index, {}).items():
                key = next((key for key in row if field_name(key) == field), field)
                # A tile's edges or paths mean the same as a list and in one cell.
                if isinstance(row.get(key), dict if field in TILE_FIELDS else dict | list):
                    raise fault(f"`{field}` has parts that a cell cannot hold", hint="change it in a text editor")
                # An emptied cell keeps its key, so that what is typed next goes back on the same line.
                if value or key in row:
                    row[key] = value
            return row

        path, rows = self._yaml_with(with_cells)
        new = [{field: cell for field, cell in cells.items() if cell} for cells in added]
        if isinstance(rows, dict):
            free = (key for number in count(1) if not find_key(rows, key := f"card-{number}"))
            return set_value(text, path, rows | dict(zip(free, new, strict=False)))
        return set_value(self._as_rows(text), path, [*_items(rows), *new])


def _is_by_id(written: object) -> bool:
    return isinstance(written, dict) and bool(written) and all(isinstance(row, dict) for row in written.values())


def _items(written: object) -> list[object]:
    if isinstance(written, dict) and _is_by_id(written):
        return list(written.values())
    return written if isinstance(written, list) else [written]


def _step(written: object, row: int) -> str | int:
    return list(written)[row] if isinstance(written, dict) and _is_by_id(written) else row


def _picture_fields(template: CardTemplate) -> tuple[str, list[str]]:
    """A folder, and the fields that are the whole name of a picture in it, and so can take one that is dropped."""
    elements = [each for each in lookup(template._tree, "elements").values() if isinstance(each, dict)]
    found = [match for each in elements if (match := _FOLDER_AND_FIELD.fullmatch(str(lookup(each, "picture"))))]
    folder = found[0][1] if found else ""
    return folder, [field_name(match[2]) for match in found if match[1] == folder]
