"""Changing a user's files: within the game's folder, whole or not at all, never over another's edit, and undoably."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator.files.encodings import decode_file
from generator.problems import Place, Problem, fault
from generator.spreadsheets.rows import WORKBOOK_ENDINGS
from generator.workshop.web.routes import OutdatedPage

_MOST_UNDONE = 200


class FileEdit(NamedTuple):
    path: Path
    before: bytes
    after: bytes

    def reversed(self) -> "FileEdit":
        return FileEdit(self.path, self.after, self.before)


def edit_text(path: Path, change: Callable[[str], str], encoding: str | None = None) -> FileEdit:
    """The file keeps its encoding."""
    before = path.read_bytes()
    file = decode_file(before, encoding)
    return FileEdit(path, before, file.encode(change(file.text)))


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.done: list[FileEdit] = []
        self.undone: list[FileEdit] = []

    def apply(self, edit: FileEdit, continues: bool = False) -> None:
        """An edit that `continues` the last one is undone together with it."""
        if edit.before == edit.after:
            return
        self._write(edit)
        if continues and self.done and (self.done[-1].path, self.done[-1].after) == (edit.path, edit.before):
            edit = edit._replace(before=self.done.pop().before)
        self.done, self.undone = [*self.done, edit][-_MOST_UNDONE:], []

    def undo(self) -> None:
        self._step(self.done, self.undone)

    def redo(self) -> None:
        self._step(self.undone, self.done)

    def _step(self, source: list[FileEdit], target: list[FileEdit]) -> None:
        """Both lists hold edits as they were last made, so a step either way reverses one."""
        if not source:
            return
        try:
            self._write(source[-1].reversed())
        except OutdatedPage:
            place = Place(str(source[-1].path))
            self.done, self.undone = [], []
            message = "this file has been edited elsewhere since, so going back would lose that edit"
            raise OutdatedPage(Problem(message, place, "undo it in the editor that made it")) from None
        target.append(source.pop().reversed())

    def _write(self, edit: FileEdit) -> None:
        path = within(self.folder, edit.path)
        if not os.access(path, os.W_OK):
            raise fault("this file is read-only", Place(str(edit.path)), "allow writing to it, or work on a copy")
        draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.part")
        try:
            with draft.open("xb") as file:
                file.write(edit.after)
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(path, draft)
            if path.read_bytes() != edit.before:
                raise OutdatedPage(
                    Problem("this file has just been edited elsewhere", Place(str(edit.path)), "try again")
                )
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def why_not_writable(folder: Path, file: Path) -> str | None:
    if file.suffix.lower() in WORKBOOK_ENDINGS:
        return (
            f"{file.name} is a workbook, and writing to it could lose its formulas and formats. "
            "Edit it in your spreadsheet program, and this page follows when you save; or save it as CSV."
        )
    if not is_within(folder, file):
        return f"{file.name} is outside the game's folder, and the workshop writes only within it."
    return None


def is_within(folder: Path, path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def within(folder: Path, path: Path) -> Path:
    """Where `path` leads, links followed, which must be in `folder`."""
    if not is_within(folder, path):
        message = "the workshop writes only within the game's folder, and this leads out of it"
        raise fault(message, Place(str(path)), "move it there, or edit it with another program")
    return Path(os.path.realpath(path))
