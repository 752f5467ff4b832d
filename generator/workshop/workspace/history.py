"""Changing a user's files: within the game's folder, whole or not at all, never over someone else's edit, with undo."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator.files import limits
from generator.files.encodings import decode_file
from generator.files.writing import replace_file
from generator.problems import InputError, Place, Problem, fault
from generator.spreadsheets.rows import WORKBOOK_ENDINGS
from generator.workshop.web.routes import OutdatedPage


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


class Step(NamedTuple):
    """One undo. `subject` says what was changed, and `typing` names the run of typing that it holds, if any."""

    edit: FileEdit
    subject: str = ""
    typing: str = ""


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def apply(self, step: Step, check: Callable[[], object] = bool) -> None:
        """Writes the edit, and takes it back if `check` then raises `InputError`."""
        edit = step.edit
        if edit.before == edit.after:
            return
        self._write(edit)
        try:
            check()
        except InputError:
            self._write(edit.reversed())
            raise
        if (earlier := self.typed(step.typing)) and earlier.after == edit.before:
            step = self.done.pop()._replace(edit=edit._replace(before=earlier.before))
        kept = [step] if step.edit.before != step.edit.after else []
        self.done, self.undone = [*self.done, *kept][-limits.WORKSHOP_UNDO_STEPS :], []

    def typed(self, typing: str) -> FileEdit | None:
        """All that a run of typing has changed, if it was the last edit."""
        last = self.done[-1] if typing and self.done and self.done[-1].typing == typing else None
        return last.edit if last else None

    def undo(self) -> str | None:
        """Returns the subject of what was undone, if anything was."""
        return self._reverse(self.done, self.undone)

    def redo(self) -> str | None:
        return self._reverse(self.undone, self.done)

    def _reverse(self, source: list[Step], target: list[Step]) -> str | None:
        """Both lists hold edits as they were last made, so undo and redo each reverse one."""
        if not source:
            return None
        edit = source[-1].edit.reversed()
        try:
            self._write(edit)
        except OutdatedPage:
            message = "this file has been edited elsewhere since, so going back would lose that edit"
            raise OutdatedPage(Problem(message, Place(str(edit.path)), "undo it in the editor that made it")) from None
        target.append(Step(edit, source.pop().subject))
        return target[-1].subject

    def _write(self, edit: FileEdit) -> None:
        path = within(self.folder, edit.path)
        if not os.access(path, os.W_OK):
            raise fault("this file is read-only", Place(str(edit.path)), "allow writing to it, or work on a copy")

        def require_unchanged() -> None:
            if path.read_bytes() != edit.before:
                message = "this file has just been edited elsewhere"
                raise OutdatedPage(Problem(message, Place(str(edit.path)), "try again"))

        replace_file(path, edit.after, require_unchanged)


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
