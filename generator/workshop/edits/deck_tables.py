"""A deck's rows as a table, and edits to it as changes to the CSV or YAML file that holds them."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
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
from generator.definitions.yaml_reader import read_yaml
from generator.files.reading import path_beside
from generator.files.tree import Map, find_key, lookup, place_of
from generator.problems import InputError, fault
from generator.spreadsheets.rows import TEXT_ENDINGS, Table, field_name
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit, edit_text, why_not_writable

_SUPPLIED = {"game", "deck", "number", "total"}  # Fields that need no column.
_FIRST_COLUMNS = ("title", "text")
_ONE_FIELD = re.compile(r"\{([^{}]+)\}")
_Path = list[str | int]


class DeckTable:
    """Rows are counted from 0. Raises `InputError` if they cannot be read."""

    def __init__(self, draft: Draft, name: str) -> None:
        self.draft, self.name, self.deck = draft, name, draft.definition.decks[name]
        place = draft.definition.place("decks", name, "cards")
        cards = draft.checked.rows.get(name)
        self.layout = cards.layout if isinstance(cards, DeckCards) else None
        template = (
            self.layout.template if self.layout else self._template(isinstance(cards, DeckCards) and bool(cards.tiles))
        )
        self.shown = sorted(template.used_fields()) if template else []
        self.picture_fields = _picture_fields(template) if template else ["image"]
        source = row_source(self.deck, [*self.shown, "id", "count"], place, [])
        # The table shows each column under its own heading, whichever field `columns` makes of it.
        named = NamedColumns(source, self.deck.columns, are_roles=self.layout is not None)
        own = {*(named.aliases.get(field, field) for field in self.shown), *named.stated.get("count", ())}
        self.shown = sorted(filter(None, own))
        self.picture_fields = [named.aliases.get(field, field) for field in self.picture_fields]
        if self.layout:
            own -= {*self.layout.template.defaults(), "colour"}
        self.rows = source.rows(self.shown, [], may_be_blank=True)
        unused = [field for field in (*_FIRST_COLUMNS, *self.shown) if field in own and field not in _SUPPLIED]
        unused += [] if "count" in named.stated else ["count"]
        self.columns = list(dict.fromkeys([*map(str, source.headings.values()), *unused]))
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
            return f"Each picture in the folder {name} is one piece: add, rename or replace the files there."
        if not self.is_inline and self.file.suffix.lower() == ".json":
            return f"{name} is JSON. Edit it in a text editor, and this page follows when you save."
        if self._is_csv and self.deck.columns and isinstance(self.deck.columns, tuple):
            return f"{name} has no header. To edit it here, give it one, and take `columns` out of the deck."
        if self.is_inline and self.file != self.draft.loaded.path:
            return f"These rows belong to {name}, the game that this one extends. Open that game to edit them."
        return why_not_writable(self.draft.loaded.path.parent, self.file)

    def set_cell(self, row: int, field: str, value: str) -> FileEdit:
        if self._is_csv:
            line = self._row(row).place.line
            return self._edit(lambda text: csv_edits.set_cell(text, line, field, value, self.shown, self.file.name))
        self._row(row)
        return self._edit(lambda text: self._set_in_yaml(text, row, field, value))

    def add_row(self, like: int | None) -> FileEdit:
        cells = {} if like is None else {str(key): value for key, value in self._row(like).items() if value}
        cells.pop("id", None)
        title = self.layout.title if self.layout else "title"
        cells = cells or {title if title in self.columns else self.columns[0]: "New card"}
        if self._is_csv:
            return self._edit(lambda text: csv_edits.append_row(text, cells, self.shown, self.file.name))
        return self._edit(lambda text: self._add_in_yaml(text, cells))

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

    def _set_in_yaml(self, text: str, row: int, field: str, value: str) -> str:
        path, written = self._yaml_rows()
        text, step = self._as_rows(text), _step(written, row)
        item = _items(written)[row]
        if not isinstance(item, dict):
            is_bare_title = field == "title" and value
            return set_value(text, [*path, step], value if is_bare_title else {"title": item, field: value})
        key = next((key for key in item if field_name(key) == field), field)
        if isinstance(item.get(key), dict | list):
            raise fault(f"`{field}` has parts that a cell cannot hold", hint="change it in a text editor")
        # An emptied cell keeps its key, so that what is typed next goes back on the same line.
        return set_value(text, [*path, step, key], value) if value or key in item else text

    def _add_in_yaml(self, text: str, cells: Mapping[str, str]) -> str:
        path, written = self._yaml_rows()
        step: str | int = len(self.rows)
        if isinstance(written, dict) and _is_by_id(written):
            step = next(key for number in range(1, len(written) + 2) if not find_key(written, key := f"card-{number}"))
        return set_value(self._as_rows(text), [*path, step], dict(cells))


def _is_by_id(written: object) -> bool:
    return isinstance(written, dict) and bool(written) and all(isinstance(row, dict) for row in written.values())


def _items(written: object) -> list[object]:
    if isinstance(written, dict) and _is_by_id(written):
        return list(written.values())
    return written if isinstance(written, list) else [written]


def _step(written: object, row: int) -> str | int:
    return list(written)[row] if isinstance(written, dict) and _is_by_id(written) else row


def _picture_fields(template: CardTemplate) -> list[str]:
    """The fields that are the whole name of a picture, and so can take one that is dropped on the card."""
    elements = [each for each in lookup(template._tree, "elements").values() if isinstance(each, dict)]
    matches = (_ONE_FIELD.fullmatch(str(lookup(each, "picture"))) for each in elements)
    return [field_name(match[1]) for match in matches if match]
