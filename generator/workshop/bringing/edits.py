"""Edits that bring tables, pictures and pasted rows into a game that is open."""

import re
from contextlib import suppress
from pathlib import Path, PurePosixPath

from generator.components.assets import PICTURE_SUFFIXES
from generator.components.cards.deck_style import PICTURE
from generator.components.picture_folders import BACK_IMAGE, is_folder
from generator.files.names import hyphenated
from generator.files.reading import path_beside
from generator.files.tree import fold, place_of
from generator.games.editor import Change, KeyPath
from generator.games.starters import sheet_layouts
from generator.problems import InputError, Problem, fault
from generator.problems.wording import quoted
from generator.spreadsheets.headers import field_name
from generator.spreadsheets.rows import Table
from generator.workshop.bringing.files import PICTURES, Brought, Bundle, NewFiles, Things
from generator.workshop.bringing.new_decks import (
    Decks,
    add_to_folder,
    as_csv,
    new_decks,
    pasted_rows,
    place_named,
    table_decks,
)
from generator.workshop.edits.deck_edit import DeckEdit
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.edits.definition_text import edit_definition
from generator.workshop.tabs.rules import NEW_DECK_ROWS
from generator.workshop.workspace.draft import Draft, usual_title
from generator.workshop.workspace.history import FileEdit
from generator.workshop.workspace.workspace import Edit

_MISSING = re.compile(r'cannot find the file "(.+)"$')
_OF_ONE_FILE = ("sheet", "encoding", "columns")  # The keys of a deck that describe the file of its rows.


def missing_picture(problem: Problem) -> Path | None:
    found = _MISSING.search(problem.message)
    return Path(found[1]) if found and found[1].lower().endswith(PICTURE_SUFFIXES) else None


def missing_pictures(draft: Draft) -> list[Path]:
    return list(dict.fromkeys(filter(None, map(missing_picture, draft.problems))))


class Bring(Edit, Bundle):
    """Things that are dropped or pasted on a `deck`, or else on the game, where they make new decks."""

    deck: str = ""
    replaces: bool = False  # A table takes the place of the deck's own, whose file stays.
    row: int | None = None  # With `fields`, the cell that rows are pasted into.
    fields: str = ""  # The columns, a line each, from the one that pasted rows begin in.

    @property
    def subject(self) -> str:
        return f"{self.deck or 'the decks'} ({'pasted rows' if self.is_pasted else 'files brought in'})"

    def plan(self, draft: Draft) -> list[FileEdit]:
        things, files, folder = Things.of(self), NewFiles(), draft.loaded.path.parent
        deck = draft.definition.decks.get(self.deck)
        is_new = deck is not None and deck.cards == NEW_DECK_ROWS and self.row is None
        if self.is_pasted and deck and not is_new:
            return [self._pasted(DeckTable(draft, self.deck), pasted_rows(things.tables[0]))]
        if not things.tables:
            things = Things([], place_named(things.pictures, missing_pictures(draft), folder, files))
            if not things.pictures:
                return files.edits()
            if deck and not (is_new and "template" not in deck.model_fields_set):
                edits = _with_pictures(DeckTable(draft, self.deck), things.pictures, files)
                return [*files.edits(), *edits]
        earlier = _earlier_versions(draft, things.tables)
        title = (deck.name or usual_title(self.deck)) if deck and is_new else ""
        taken = [*draft.definition.decks, *draft.components, ""]
        decks = new_decks(things, folder, files, taken, title)
        changes: list[Change] = []
        removed: list[KeyPath] = []
        if deck and (is_new or (self.replaces and not earlier)):
            first = decks.pop(next(iter(decks)))
            kept = {"name", *(["template"] if "template" in deck.model_fields_set else [])}
            changes += [Change(("decks", self.deck, key), value) for key, value in first.items() if key not in kept]
            removed += [("decks", self.deck, key) for key in _OF_ONE_FILE]
        elif earlier:
            changes += _updated(draft, earlier, decks)
        changes += [Change(("decks", key), value) for key, value in decks.items()]
        return [*files.edits(), edit_definition(draft, changes, removed)]

    def _pasted(self, table: DeckTable, rows: list[list[str]]) -> FileEdit:
        """From a cell rightwards and down, or else as new rows: under their own header, if they have one."""
        fields = self.fields.split("\n") if self.fields else table.columns
        known = {field_name(table.heading(field)): field for field in table.columns}
        first = [cell.strip() for cell in rows[0]]
        if self.row is None and rows[1:] and 2 * sum(field_name(cell) in known for cell in first) >= len(first):
            fields, rows = [known.get(field_name(cell), cell) for cell in first], rows[1:]
        if any(cell.strip() for row in rows for at, cell in enumerate(row) if at >= len(fields) or not fields[at]):
            message = f"the pasted rows have more columns than the {len(list(filter(None, fields)))} that they go into"
            raise fault(message, hint="add a column first, or copy their headings with them")
        cells = [{field: cell for field, cell in zip(fields, row, strict=False) if field} for row in rows]
        start = len(table.rows) if self.row is None else self.row
        changed = dict(zip(range(start, len(table.rows)), cells, strict=False))
        return table.put(changed, [row for row in cells[len(changed) :] if "".join(row.values()).strip()])


def _earlier_versions(draft: Draft, tables: list[Brought]) -> list[str]:
    """The decks that are made from a file of the same name, if one table is brought."""
    if len(tables) != 1:
        return []
    # A browser adds (1) to a second download, and `NewFiles` adds -2 to a second copy.
    given = PurePosixPath(tables[0].name)
    stem = hyphenated(re.sub(r" ?\(\d+\)$", "", given.stem))
    alike = re.compile(rf"{re.escape(stem)}(-\d{{1,2}})*{re.escape(given.suffix)}", re.IGNORECASE)
    decks = draft.definition.decks.items()
    return [
        name for name, deck in decks if isinstance(deck.cards, str) and alike.fullmatch(deck.cards.replace(" ", "-"))
    ]


def _updated(draft: Draft, names: list[str], decks: Decks) -> list[Change]:
    """Those decks take the new file. Its sheets that they read are taken out of `decks`, and the others are new."""
    file = next(iter(decks.values()))["cards"]
    changes = [Change(("decks", name, "cards"), file) for name in names]
    offered = [deck.get("sheet") for deck in decks.values()]
    read: set[str | None] = {None}
    for name in names:
        sheet: str | None = draft.definition.decks[name].sheet
        if not sheet and offered[1:]:  # It had only one sheet, and so named none.
            with suppress(InputError):
                source = DeckTable(draft, name).named.source
                sheet = source.sheet.title if isinstance(source, Table) else None
            sheet = sheet if sheet in offered else str(offered[0])
            changes.append(Change(("decks", name, "sheet"), sheet))
        read.add(sheet)
    for key in [key for key, deck in decks.items() if deck.get("sheet") in read]:
        del decks[key]
    return changes


class AddSheets(DeckEdit):
    """A deck for each sheet of this deck's workbook that has none."""

    def plan(self, draft: Draft) -> FileEdit:
        all_decks, cards = draft.definition.decks, self.deck_in(draft).cards
        if not isinstance(cards, str):
            raise fault("this deck has no workbook", hint="drop one on it")
        sheets = list(sheet_layouts(path_beside(cards, place_of(cards)), []))
        decks = table_decks(cards, sheets, self.deck, [*all_decks, *draft.components])
        changes = _updated(draft, [name for name, deck in all_decks.items() if deck.cards == cards], decks)
        if not decks:
            raise fault(f"every sheet of cards in {quoted(cards)} has a deck already", hint="add a sheet, and save")
        return edit_definition(draft, [*changes, *(Change(("decks", key), deck) for key, deck in decks.items())])


def _with_pictures(table: DeckTable, pictures: list[Brought], files: NewFiles) -> list[FileEdit]:
    """Each goes to the card of its name if that has no picture, and otherwise makes a card."""
    if is_folder(table.deck.cards):
        add_to_folder(pictures, table.file, files)
        return []
    field, known = next(iter(table.picture_fields), "image"), table.picture_folder
    named = [table.file.parent / known / cell for row in table.rows if isinstance(cell := row.get(field), str) and cell]
    pictures = place_named(pictures, named, table.draft.loaded.path.parent, files)
    if pictures and table.why_read_only:
        if files.contents:
            for picture in pictures:  # Ready for when a row names it.
                files.add_at(table.file.parent / known / picture.name, picture.content)
            return []
        hint = "type its name in a column of pictures there, save, and drop it again; or edit a copy of the table here"
        raise fault(f"no row of {table.file.name} is waiting for {quoted(pictures[0].name)}", hint=hint)
    title = table.title_field
    waiting = {fold(str(row.get(title))): index for index, row in enumerate(table.rows) if not row.get(field)}
    changed, added = {}, []
    for picture in pictures:
        path = files.add(table.file.parent / (known or PICTURES), picture)
        cell = path.name if known else PICTURES + path.name
        if (index := waiting.pop(fold(picture.title), None)) is not None:
            changed[index] = {field: cell}
        else:
            added.append({title: picture.title.lstrip("=+-@ "), field: cell})
    if table.deck.cards == NEW_DECK_ROWS and added and not changed:
        changed[0] = added.pop(0)
    return [table.put(changed, added)] if pictures else []


class CopyAsCsv(DeckEdit):
    """Rows that cannot be edited where they are become a CSV file. Their own file stays as it is."""

    def plan(self, draft: Draft) -> list[FileEdit]:
        table, files, folder = self.table(draft), NewFiles(), draft.loaded.path.parent
        if not can_be_copied(table):
            raise fault("these rows cannot be copied to a table", hint="change them where they are")
        fields = [field for field in table.own if field != BACK_IMAGE]
        rows = [list(map(table.heading, fields)), *([row.get(field, "") for field in fields] for row in table.rows)]
        path = files.add(folder, Brought(f"{self.deck}.csv", as_csv(rows)))
        changes: dict[str, object] = {"cards": path.name}
        if is_folder(table.deck.cards):
            changes |= _of_pictures(draft, self.deck)
        stale = _OF_ONE_FILE[: 2 if isinstance(table.deck.columns, dict) else 3]
        written = [Change(("decks", self.deck, key), value) for key, value in changes.items()]
        return [*files.edits(), edit_definition(draft, written, [("decks", self.deck, key) for key in stale])]


def can_be_copied(table: DeckTable) -> bool:
    """Not if that would lose a back or a nested value, or move the rows away from the pictures that they name."""
    cells = (cell for row in table.rows for cell in row.values())
    is_beside = is_folder(table.deck.cards) or table.file.parent == table.draft.loaded.path.parent
    has_backs = any(row.get(BACK_IMAGE) for row in table.rows)
    return bool(table.why_read_only) and is_beside and not has_backs and all(isinstance(cell, str) for cell in cells)


def _of_pictures(draft: Draft, name: str) -> dict[str, object]:
    """What had followed from the deck's being a folder."""
    deck, component = draft.definition.decks[name], draft.components.get(name)
    keys: dict[str, object] = {} if "template" in deck.model_fields_set else {"template": PICTURE}
    keys |= {} if deck.columns else {"columns": {"id": "title"}}
    if component and component.designs and (cut := component.designs[0].cut):
        if cut.is_point_up and deck.shape == "hex":
            keys["point"] = "up"
        elif deck.shape == "rectangle" and cut.size != deck.piece_size:
            keys["size"] = "{:g}x{:g}mm".format(*cut.size)
    return keys
