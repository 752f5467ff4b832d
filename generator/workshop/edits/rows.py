"""Edits to a deck's rows."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from generator.files.names import file_names
from generator.files.writing import write_new
from generator.problems import fault
from generator.problems.wording import quoted
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit, within
from generator.workshop.workspace.workspace import Edit, Name

_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_PICTURES = "pictures"


class _DeckEdit(Edit):
    deck: str
    row: int | None

    @property
    def subject(self) -> str:
        return self.deck if self.row is None else f"row {self.row + 1} of {self.deck}"

    def table(self, draft: Draft) -> DeckTable:
        if self.deck not in draft.definition.decks:
            raise fault(f"there is no deck {quoted(self.deck)}", hint="choose one of those that are listed")
        return DeckTable(draft, self.deck)


class SetCell(_DeckEdit):
    row: int
    field: Name
    value: str

    def plan(self, draft: Draft) -> FileEdit:
        return self.table(draft).set_cell(self.row, self.field, self.value)


class AddRow(_DeckEdit):
    row: int | None = None  # The one to copy.

    def plan(self, draft: Draft) -> FileEdit:
        return self.table(draft).add_row(self.row)


class RemoveRow(_DeckEdit):
    row: int

    def plan(self, draft: Draft) -> FileEdit:
        return self.table(draft).remove_row(self.row)


class AddPicture(_DeckEdit):
    """The file goes beside the rows, under a name that no other file has. Undoing this keeps the file."""

    row: int
    field: Name
    name: Name
    content: bytes

    def plan(self, draft: Draft) -> FileEdit:
        table = self.table(draft)
        with storing_picture(draft, table.file.parent, self.name, self.content) as written:
            return table.set_cell(self.row, self.field, written)


@contextmanager
def storing_picture(draft: Draft, folder: Path, name: str, content: bytes) -> Iterator[str]:
    """Gives the picture's path from `folder`, and saves it there unless the edit inside is refused."""
    given = Path(name.replace("\\", "/"))
    ending = given.suffix.lower()
    if ending not in _PICTURE_ENDINGS or not _is_picture(content, ending):
        raise fault(f"{quoted(given.name)} is not a picture that can be printed", hint="use a PNG, JPEG, WebP or SVG")
    # A free name, or that of this same picture.
    stem, numbers = file_names([given.stem])[given.stem], count(2)
    path = folder / _PICTURES / f"{stem}{ending}"
    while path.exists() and not (path.is_file() and path.read_bytes() == content):
        path = path.with_name(f"{stem}-{next(numbers)}{ending}")
    yield f"{_PICTURES}/{path.name}"
    if not within(draft.loaded.path.parent, path).exists():
        write_new({path: content})


def _is_picture(content: bytes, ending: str) -> bool:
    """A quick check. A damaged one is found when it is drawn, and named on its card."""
    if ending == ".svg":
        return b"<svg" in content.replace(b"\0", b"")
    from PIL import Image

    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP"]):
            return True
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
