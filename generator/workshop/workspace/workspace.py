"""The one game that a workshop has open, and the one way to edit it."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from pydantic import Field

from generator.files.fence import allowing, reading_from
from generator.printing.options import JobOptions
from generator.problems import InputError, Problem, fault, has_errors
from generator.workshop.web.gallery import DRAWING
from generator.workshop.web.routes import Ask, OutdatedPage
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.follower import Follower
from generator.workshop.workspace.history import FileEdit, History

Name = Annotated[str, Field(max_length=200)]


class Edit(Ask):
    """A change that the page asks for."""

    version: int  # Of the game that the page shows.
    continues: bool = False  # More typing in the same field, to be undone together with the edit before.

    @abstractmethod
    def plan(self, draft: Draft) -> FileEdit:
        """Raises `InputError` if it cannot be made."""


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
