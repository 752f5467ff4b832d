"""Edits to a deck's rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.definitions.decks import Deck
from generator.files.writing import write_new
from generator.problems import fault
from generator.problems.wording import quoted
from generator.workshop.bringing.files import PICTURES, Brought, NewFiles
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit, within
from generator.workshop.workspace.workspace import Edit, Name


class DeckEdit(Edit):
    deck: str
    row: int | None = None

    @property
    def subject(self) -> str:
        return self.deck if self.row is None else f"row {self.row + 1} of {self.deck}"

    def deck_in(self, draft: Draft) -> Deck:
        if self.deck not in draft.definition.decks:
            raise fault(f"there is no deck {quoted(self.deck)}", hint="choose one of those that are listed")
        return draft.definition.decks[self.deck]

    def table(self, draft: Draft) -> DeckTable:
        self.deck_in(draft)
        return DeckTable(draft, self.deck)


class SetCell(DeckEdit):
    row: int
    field: Name
    value: str

    def plan(self, draft: Draft) -> FileEdit:
        return self.table(draft).set_cell(self.row, self.field, self.value)


class AddRow(DeckEdit):
    row: int | None = None  # The one to copy.

    def plan(self, draft: Draft) -> FileEdit:
        return self.table(draft).add_row(self.row)


class RemoveRow(DeckEdit):
    row: int

    def plan(self, draft: Draft) -> FileEdit:
        return self.table(draft).remove_row(self.row)


class AddPicture(DeckEdit):
    """The file goes beside the rows, under a name that no other file has. Undoing this keeps the file."""

    row: int
    field: Name
    name: Name
    content: bytes

    def plan(self, draft: Draft) -> FileEdit:
        table = self.table(draft)
        known = table.picture_folder
        with storing_picture(draft, table.file.parent, self.name, self.content, known or PICTURES) as written:
            return table.set_cell(self.row, self.field, written.removeprefix(known))


@contextmanager
def storing_picture(
    draft: Draft, folder: Path, name: str, content: bytes, within_folder: str = PICTURES
) -> Iterator[str]:
    """Gives the picture's path from `folder`, and saves it there unless the edit inside is refused."""
    files = NewFiles()
    path = files.add(folder / within_folder, Brought.checked(name, content, is_picture=True))
    yield f"{within_folder}{path.name}"
    write_new({within(draft.loaded.path.parent, edit.path): content for edit in files.edits()})
