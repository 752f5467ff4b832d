"""Changing a user's files: within the game's folder, whole or not at all, never over someone else's edit, with undo."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from generator.files import limits
from generator.files.encodings import decode_file
from generator.files.writing import replace_file
from generator.problems import InputError, Place, Problem, fault
from generator.spreadsheets.rows import WORKBOOK_ENDINGS
from generator.workshop.web.routes import OutdatedPage


class FileEdit(NamedTuple):
    """None stands for no file."""

    path: Path
    before: bytes | None
    after: bytes | None

    def reversed(self) -> "FileEdit":
        return FileEdit(self.path, self.after, self.before)


def edit_text(path: Path, change: Callable[[str], str], encoding: str | None = None) -> FileEdit:
    """The file keeps its encoding."""
    before = path.read_bytes()
    file = decode_file(before, encoding)
    return FileEdit(path, before, file.encode(change(file.text)))


class Step(NamedTuple):
    """One undo. `subject` says what was changed, and `typing` names the run of typing that it holds, if any."""

    edits: list[FileEdit]
    subject: str = ""
    typing: str = ""

    def reversed(self) -> "Step":
        return Step([edit.reversed() for edit in reversed(self.edits)], self.subject)


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def apply(self, step: Step, check: Callable[[], object] = bool) -> None:
        """Writes the edits, and takes them back if `check` then raises `InputError`."""
        step = step._replace(edits=_joined(step.edits))
        if not step.edits:
            return
        self._write_all(step)
        try:
            check()
        except InputError:
            self._write_all(step.reversed())
            raise
        if (earlier := self.typed(step.typing)) and follows(earlier, step.edits):
            step = self.done.pop()._replace(edits=_joined([*earlier, *step.edits]))
        kept = [step] if step.edits else []
        self.done, self.undone = [*self.done, *kept][-limits.WORKSHOP_UNDO_STEPS :], []

    def typed(self, typing: str) -> list[FileEdit]:
        """All that a run of typing has changed, if it was the last edit."""
        return self.done[-1].edits if typing and self.done and self.done[-1].typing == typing else []

    def undo(self) -> str | None:
        """Returns the subject of what was undone, if anything was."""
        return self._reverse(self.done, self.undone)

    def redo(self) -> str | None:
        return self._reverse(self.undone, self.done)

    def _reverse(self, source: list[Step], target: list[Step]) -> str | None:
        """Both lists hold steps as they were last made, so undo and redo each reverse one."""
        if not source:
            return None
        step = source[-1].reversed()
        try:
            self._write_all(step)
        except OutdatedPage as error:
            message = "this file has been edited elsewhere since, so going back would lose that edit"
            place = error.problems[0].place
            raise OutdatedPage(Problem(message, place, "undo it in the editor that made it")) from None
        source.pop()
        target.append(step)
        return step.subject

    def _write_all(self, step: Step) -> None:
        """All of its files or, if one cannot be written, none."""
        with ExitStack() as taking_back:
            for edit in step.edits:
                self._write(edit)
                taking_back.callback(self._write, edit.reversed())
            taking_back.pop_all()

    def _write(self, edit: FileEdit) -> None:
        path = within(self.folder, edit.path)
        if path.exists() and not os.access(path, os.W_OK):
            raise fault("this file is read-only", Place(str(edit.path)), "allow writing to it, or work on a copy")

        def require_unchanged() -> None:
            if (path.read_bytes() if path.exists() else None) != edit.before:
                message = "this file has just been edited elsewhere"
                raise OutdatedPage(Problem(message, Place(str(edit.path)), "try again"))

        if edit.after is None:
            require_unchanged()
            path.unlink()
        else:
            replace_file(path, edit.after, require_unchanged)


def follows(earlier: list[FileEdit], later: list[FileEdit]) -> bool:
    """Whether nobody changed their files in between."""
    left = {edit.path: edit.after for edit in earlier}
    return all(left.get(edit.path, edit.before) == edit.before for edit in later)


def _joined(edits: list[FileEdit]) -> list[FileEdit]:
    """One for each file that ends up changed."""
    by_file: dict[Path, FileEdit] = {}
    for edit in edits:
        by_file[edit.path] = by_file.get(edit.path, edit)._replace(after=edit.after)
    return [edit for edit in by_file.values() if edit.before != edit.after]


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
