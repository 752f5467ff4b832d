"""The one game that a workshop has open, and the one way to edit it."""

from abc import abstractmethod
from collections.abc import Iterator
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
from generator.workshop.workspace.history import FileEdit, History, Step, follows

Name = Annotated[str, Field(max_length=200)]


class Edit(Ask):
    """A change that the page asks for."""

    version: int  # Of the game that the page shows.
    typing: str = ""  # The same for all the typing in one visit to a field, which is undone in one step.
    is_as_before: bool = False  # The field is back to the text that it had before that typing.

    @property
    @abstractmethod
    def subject(self) -> str:
        """What it changes, in the words that Undo uses."""

    @abstractmethod
    def plan(self, draft: Draft) -> FileEdit | list[FileEdit]:
        """The change to each file. Raises `InputError` if it cannot be made."""


class Workspace:
    def __init__(self, path: Path, options: JobOptions) -> None:
        self.path, self.folder, self.options = path, path.parent, options
        self.follower: Follower[Draft] = Follower(lambda: Draft(path, options, self.follower.snapshot.made))
        self.history = History(self.folder)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Inside, files are read within the same limits as in a build."""
        with allowing(self.options.allow), reading_from(self.folder):
            yield

    def draft(self) -> Draft:
        """The game as its files are now. Raises `InputError` if they cannot be read at all."""
        snapshot = self.follower.latest()
        if snapshot.failure or snapshot.made is None:
            raise InputError(*snapshot.failure)
        return snapshot.made

    def valid_draft(self) -> Draft:
        draft = self.draft()
        if has_errors(draft.problems):
            raise fault("the game has errors", hint="the red button at the top lists them")
        return draft

    def edit(self, asked: Edit) -> None:
        """Makes the edit only if the page shows the files as they are, and if the game can still be read after it."""
        with DRAWING, self.reading():
            self._require(asked.version)
            planned, typed = asked.plan(self.draft()), self.history.typed(asked.typing)
            self._require(asked.version)  # A save while it was planned may have moved the rows that it counted.
            edits = planned if isinstance(planned, list) else [planned]
            if asked.is_as_before and typed and follows(typed, edits):
                edits = Step(typed).reversed().edits
            self.history.apply(Step(edits, asked.subject, asked.typing), check=self.draft)

    def _require(self, version: int) -> None:
        if self.follower.latest().version != version:
            message = "the game changed just before this edit, so it was not made"
            raise OutdatedPage(Problem(message, hint="the page is up to date now, so try again"))

    def undo(self) -> str | None:
        with DRAWING:
            return self.history.undo()

    def redo(self) -> str | None:
        with DRAWING:
            return self.history.redo()
