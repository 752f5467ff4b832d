"""Bringing a font into the game."""

import os
from itertools import count
from pathlib import Path

from generator.files import limits
from generator.files.names import file_names
from generator.games.editor import Change
from generator.problems import InputError, fault
from generator.problems.wording import quoted
from generator.workshop.edits.definition_text import edit_definition
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit
from generator.workshop.workspace.workspace import Edit, Name

_ENDINGS = (".ttf", ".otf", ".woff", ".woff2", ".ttc", ".otc")


class AddFont(Edit):
    """It becomes a family that is named after its file."""

    name: Name
    content: bytes

    @property
    def subject(self) -> str:
        return "fonts"

    def plan(self, draft: Draft) -> list[FileEdit]:
        from generator.drawing.fonts.formats import choose, fonts_in

        given, folder = Path(self.name.replace("\\", "/")), draft.loaded.path.parent
        if (ending := given.suffix.lower()) not in _ENDINGS:
            raise fault(f"{quoted(given.name)} is not a font", hint="use a TTF, OTF, WOFF or WOFF2 file")
        try:
            choose(fonts_in(self.content, limits.FONT_BYTES), "", False, False)
        except InputError as error:
            raise fault(f"the font {quoted(given.name)} {error.message}", hint=error.hint) from None
        stem = file_names([given.stem])[given.stem].lower()
        for number in count(1):
            family = f"{stem}-{number}" if number > 1 else stem
            file = f"fonts/{family}{ending}"
            if family not in draft.context.families and not os.path.lexists(folder / file):
                break
        naming = edit_definition(draft, [Change(("fonts", family), {"regular": file})])
        return [FileEdit(folder / file, None, self.content), naming]
