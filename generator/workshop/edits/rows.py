"""Edits to a deck's rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.files.writing import write_new
from generator.workshop.bringing.files import PICTURES, Brought, NewFiles
from generator.workshop.edits.deck_edit import DeckEdit
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit, within
from generator.workshop.workspace.workspace import Name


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
