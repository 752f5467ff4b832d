"""What all edits have in common."""

import re
from abc import abstractmethod
from typing import Annotated

from pydantic import Field

from generator.files.tree import find_key
from generator.problems import fault
from generator.problems.wording import quoted
from generator.workshop.draft import Draft
from generator.workshop.history import FileEdit
from generator.workshop.web import Ask

Name = Annotated[str, Field(max_length=200)]


class Edit(Ask):
    version: int  # Of the game that the page shows.
    continues: bool = False  # More typing in the same field, to be undone together with the edit before.

    @abstractmethod
    def plan(self, draft: Draft) -> FileEdit:
        """Raises `InputError` if it cannot be made."""


def new_id(draft: Draft, section: str, name: str) -> str:
    wanted, taken = "-".join(re.findall(r"\w+", name.lower())), draft.written(section)
    if not wanted:
        raise fault("it needs a name", hint="use letters or digits, as in bramble")
    if isinstance(taken, dict) and find_key(taken, wanted):
        raise fault(f"there is a {quoted(wanted)} already", hint="choose another name")
    return wanted
