"""A print job: a checked game's components on pages, with the files that hold them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from generator.components.templates import FOLDERS
from generator.definitions.bundled import bundled_files
from generator.definitions.problems import InputError, Problem, fault, has_errors, warning
from generator.drawing.impossible import Impossible
from generator.drawing.shapes import Page, group
from generator.layout import marks
from generator.layout.backs import depth_in_margin
from generator.layout.imposition import impose
from generator.layout.pieces import Component
from generator.layout.sheets import PrintSettings, Side
from generator.printing.checked_game import CheckedGame
from generator.printing.cover import cover
from generator.printing.manifest import BoxEntry, Manifest, PrintedFace, box_entries
from generator.printing.reprint import changes, mismatches
from generator.writers.names import file_names
from generator.writers.pdf import pdf_bytes

_FIRST_PAGE = "How to print"


@dataclass(frozen=True)
class Job:
    checked: CheckedGame
    settings: PrintSettings
    components: Sequence[Component]
    sides: list[Side]
    manifest: Manifest
    warnings: tuple[Problem, ...]

    @property
    def title(self) -> str:
        return str(self.checked.loaded.definition.name)

    @property
    def booklet_name(self) -> str:
        return "rules-booklet.pdf" if self.checked.loaded.name.lower() == "rules" else "rules.pdf"

    def page(self, index: int) -> Page:
        side = self.sides[index]
        art = [face.drawing(tag) for tag, face in enumerate(side.faces, self._faces_before[index])]
        family = self.checked.context.family("sans")
        legend = [marks.legend(side.strip, self.title, self._caption(index), family)] if side.strip else []
        bookmarks = (
            [each.title for each in side.components if self._first_pages[each.name] == index]
            if index
            else [_FIRST_PAGE]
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
        titles = [component.title for component in side.components]
        what = ", ".join(titles[:3]) + ", …" * (len(titles) > 3) or _FIRST_PAGE
        panel = f", panel {side.faces[0].panel}" if side.faces and side.faces[0].panel else ""
        return f"{what}{panel} · sheet {sheet + 1} of {self.manifest.sheets}{', back' * is_reverse}"

    def pdf(self, pages: slice = slice(None)) -> bytes:
        return pdf_bytes(self.pages[pages], self.title, self.manifest.as_note())

    def files(self, formats: Collection[str], split: bool = False) -> Iterator[tuple[str, bytes]]:
        """Each file by its name in the output folder. `split` adds the fronts and the backs as files of their own."""
        name = self.checked.loaded.name
        if "pdf" in formats:
            yield f"{name}.pdf", self.pdf()
            if split:
                yield f"{name}-fronts.pdf", self.pdf(slice(0, None, 2))
                yield f"{name}-backs.pdf", self.pdf(slice(1, None, 2))
            if self.checked.booklet:
                yield self.booklet_name, pdf_bytes(self.checked.booklet, f"{self.title}: rules")
        if "svg" in formats:
            yield from self._svg_files()
        yield "manifest.json", self.manifest.as_file()

    def _svg_files(self) -> Iterator[tuple[str, bytes]]:
        from generator.writers.svg import svg_bytes

        for number, page in enumerate(self.pages, 1):
            yield f"svg/sheet-{number:02}.svg", svg_bytes(page.drawing, *page.size, f"{self.title}, page {number}")
        folders = file_names(component.name for component in self.components)
        for component in self.components:
            names = file_names(design.id for design in component.designs)
            for design in component.designs:
                drawing = marks.alone(component, design)
                yield (
                    f"svg/pieces/{folders[component.name]}/{names[design.id]}.svg",
                    svg_bytes(drawing, *design.size, design.id),
                )


def plan_job(
    checked: CheckedGame, settings: PrintSettings, only: Sequence[str] | None = None, earlier: Manifest | None = None
) -> Job:
    """With an `earlier` build, the job holds only the pieces that are new or changed since."""
    components: Sequence[Component] = checked.only(only)
    box = box_entries(components, with_backs=settings.backs != "none")
    take_out: list[BoxEntry] = []
    warnings = list(checked.warnings)
    if earlier:
        chosen = {component.name for component in components}
        compared = [held for held in earlier.box if not only or held.component in chosen]
        warnings += mismatches(checked, settings, box, earlier)
        components, take_out = changes(components, box, compared)
        box += [held for held in earlier.box if only and held.component not in chosen]
    elif not components:
        raise fault(
            "there is nothing to print", checked.loaded.definition.place("game"), "give some piece a count above 0"
        )
    if min(settings.printable[2:]) < 30:
        hint = f"a margin of {max(0.0, min(settings.paper) / 2 - 15):.0f}mm or less would, or larger paper"
        raise fault(
            f"a margin of {max(settings.margin):g} mm leaves no room on the paper for anything to fit", hint=hint
        )
    sides = [Side() for _ in range(2 if settings.backs == "duplex" else 1)]
    try:
        sides += impose(components, settings)
    except Impossible as error:
        raise InputError(*warnings, Problem(str(error), hint=error.hint)) from None
    if depth := depth_in_margin(sides, settings):
        message = f"the back offset moves art {depth:.1f} mm into the margin, where the printer may leave it out"
        warnings.append(warning(message, hint="if the backs come out cropped, give --margin that much more"))
    sides[0] = cover(checked, settings, components, sides, take_out, is_reprint=earlier is not None)
    if has_errors(checked.context.problems):
        raise InputError(*checked.context.problems)
    return Job(
        checked, settings, components, sides, _manifest(checked, settings, sides, box, take_out), tuple(warnings)
    )


def _manifest(
    checked: CheckedGame, settings: PrintSettings, sides: list[Side], box: list[BoxEntry], take_out: list[BoxEntry]
) -> Manifest:
    pieces = [
        PrintedFace(
            component=face.component.name,
            id=face.design.id,
            number=face.copy,
            page=page,
            side=face.side,
            panel=face.panel,
            outline_mm=[(round(x, 3), round(y, 3)) for x, y in face.outline],
        )
        for page, side in enumerate(sides, 1)
        for face in side.faces
    ]
    return Manifest(
        game=checked.loaded.definition.game.strip().lower(),
        name=checked.loaded.definition.name,
        players=checked.players,
        paper_mm=settings.paper,
        margin_mm=settings.margin,
        theme=checked.theme if checked.theme in bundled_files(FOLDERS["theme"]) else None,
        backs=settings.backs,
        flip=settings.flip,
        bleed_mm=settings.bleed,
        back_offset_mm=settings.back_offset,
        pages=len(sides),
        sheets=len(sides) // 2 if settings.backs == "duplex" else len(sides),
        booklet=checked.wording,
        box=box,
        take_out=take_out,
        pieces=pieces,
    )
