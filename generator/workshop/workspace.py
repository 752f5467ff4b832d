"""The one game that a workshop has open."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.files.fence import allowing, reading_from
from generator.printing.options import JobOptions
from generator.problems import InputError, Problem, fault, has_errors
from generator.workshop.draft import Draft
from generator.workshop.follower import DRAWING, Follower
from generator.workshop.history import FileEdit, History
from generator.workshop.web import OutdatedPage


class Workspace:
    def __init__(self, path: Path, options: JobOptions) -> None:
        self.path, self.folder, self.options = path, path.parent, options
        self.follower = Follower(lambda: Draft(path, options))
        self.history = History(self.folder)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Inside, files are read within the same limits as in a build."""
        with allowing(self.options.allow), reading_from(self.folder):
            yield

    def draft(self) -> Draft:
        """The game as its files stand. Raises `InputError` if they cannot be read at all."""
        snapshot = self.follower.latest()
        if snapshot.failure or snapshot.made is None:
            raise InputError(*snapshot.failure)
        return snapshot.made

    def sound_draft(self) -> Draft:
        draft = self.draft()
        if has_errors(draft.problems):
            raise fault("the game has errors", hint="mend them under Design or Rules first")
        return draft

    def edit(self, version: int, plan: Callable[[Draft], FileEdit], continues: bool = False) -> None:
        """Makes the edit only if the page that asks for it shows the files as they are."""
        with DRAWING, self.reading():
            self._require(version)
            edit = plan(self.draft())
            self._require(version)  # A save while it was planned may have moved the rows that it counted.
            self.history.apply(edit, continues)

    def _require(self, version: int) -> None:
        if self.follower.latest().version != version:
            message = "the game was changed elsewhere just now, so this edit was not made"
            raise OutdatedPage(Problem(message, hint="it is up to date again: try once more"))

    def undo(self) -> None:
        with DRAWING:
            self.history.undo()

    def redo(self) -> None:
        with DRAWING:
            self.history.redo()
