"""A print job: a checked game's components on pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from generator.drawing.shapes import Page, group
from generator.layout import marks
from generator.layout.pieces import Component
from generator.layout.sheets import PrintSettings, Side
from generator.printing.checked_game import CheckedGame
from generator.printing.manifest import Manifest
from generator.printing.options import JobOptions
from generator.problems import Problem
from generator.writers.pdf import pdf_bytes

_MOST_TITLES = 3


@dataclass(frozen=True)
class Job:
    checked: CheckedGame
    settings: PrintSettings
    components: Sequence[Component]
    sides: list[Side]
    manifest: Manifest
    warnings: tuple[Problem, ...]
    options: JobOptions
    folded_booklet: Sequence[Page] = ()
    booklet_changed: bool = False  # Since the build that a reprint follows.

    @property
    def title(self) -> str:
        return str(self.checked.loaded.definition.title)

    @property
    def pieces(self) -> int:
        return sum(component.count for component in self.components)

    @property
    def is_empty(self) -> bool:
        """Whether this is a reprint that has nothing to say."""
        news = self.pieces or self.manifest.take_out or self.booklet_changed or self.folded_booklet
        return self.manifest.kind == "reprint" and not news

    @property
    def has_instructions(self) -> bool:
        """Whether page one says how to print, and holds no piece."""
        return not self.sides[0].faces

    def page(self, index: int) -> Page:
        side = self.sides[index]
        art = [face.drawing(tag) for tag, face in enumerate(side.faces, self._faces_before[index])]
        say, family = self.checked.context.say, self.checked.context.family("sans")
        legend = [marks.legend(side.strip, self.title, self._caption(index), family, say)] if side.strip else []
        bookmarks = (
            [each.title for each in side.components if self._first_pages[each.name] == index]
            if index or side.faces
            else [say("sheet.first")]
        )
        return Page(self.settings.paper, group([*side.under, *art, *side.over, *legend]), tuple(bookmarks))

    @cached_property
    def _faces_before(self) -> list[int]:
        return [0, *accumulate(len(side.faces) for side in self.sides)]

    @cached_property
    def _first_pages(self) -> dict[str, int]:
        return {face.component: face.page - 1 for face in reversed(self.manifest.pieces)}

    @cached_property
    def pages(self) -> list[Page]:
        return [self.page(index) for index in range(len(self.sides))]

    def _caption(self, index: int) -> str:
        side = self.sides[index]
        sheet, is_reverse = divmod(index, 2 if self.settings.backs == "duplex" else 1)
        say, titles = self.checked.context.say, [component.title for component in side.components]
        if len(titles) > _MOST_TITLES:
            titles[_MOST_TITLES:] = ["…"]
        what = say.join(titles, "comma") if titles else say("sheet.first")
        if side.faces and side.faces[0].panel:
            what = say("sheet.panel", what=what, number=side.faces[0].panel)
        phrase = "sheet.caption-back" if is_reverse else "sheet.caption"
        return say(phrase, what=what, number=sheet + 1, total=self.manifest.sheets)

    def pdf(self, pages: slice = slice(None)) -> bytes:
        # A file of fronts or of backs alone is fed by hand, one side at a time.
        flip = self.settings.flip if self.settings.backs == "duplex" and pages.step is None else None
        return pdf_bytes(self.pages[pages], self.title, self.manifest.as_note(), duplex=flip)
