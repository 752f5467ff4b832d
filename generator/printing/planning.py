"""From a game and its options to a job: which pieces to print, and where each goes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.components.templates import FOLDERS
from generator.drawing.shapes import Page
from generator.files.bundled import bundled_files
from generator.layout.backs import depth_in_margin
from generator.layout.bleed import narrowest_bleeds
from generator.layout.imposition import gridded, impose
from generator.layout.pieces import Component
from generator.layout.refusals import check_sheets
from generator.layout.sheets import PrintSettings, Side
from generator.printing.checked_game import CheckedGame, check_game
from generator.printing.first_page.facts import Occasion
from generator.printing.first_page.fitting import first_page
from generator.printing.job import Job
from generator.printing.manifest import Manifest, PrintedFace
from generator.printing.options import EXTRAS, JobOptions, PathName
from generator.printing.reprints.choosing import Choice, choose
from generator.printing.reprints.earlier_builds import earlier_build, last_build, theme_reference, with_earlier_options
from generator.printing.settings import print_settings
from generator.problems import InputError, Problem, fault, has_errors, warning
from generator.problems.wording import quoted

_LEAST_PRINTABLE_MM = 30


def settings_of(options: JobOptions, earlier: Manifest | None = None) -> PrintSettings:
    settings = print_settings(
        options.printer,
        earlier.settings if earlier else None,
        paper=options.paper,
        margin=options.margin,
        bleed=options.bleed,
        gap=options.gap,
        grid=options.grid,
        marks=options.marks,
        backs=options.backs or ("duplex" if options.split else None),
        flip=options.flip,
        back_offset=options.back_offset,
    )
    if options.split and settings.backs != "duplex":
        raise fault("fronts and backs can be split only for two-sided printing", hint="use --backs duplex")
    if max(settings.margin) and min(settings.printable[2:]) < _LEAST_PRINTABLE_MM:
        widest = max(0.0, (min(settings.paper) - _LEAST_PRINTABLE_MM) / 2)
        message = f"a margin of {max(settings.margin):g} mm leaves no room on the paper for anything to fit"
        raise fault(message, hint=f"a margin of {widest:.0f}mm or less would, or larger paper")
    return settings


def plan_job(game: PathName, options: JobOptions, output: PathName | None = None) -> Job:
    """Raises `InputError` for faulty input. Nothing is written, but `--only` looks in `output` for the last build."""
    earlier = earlier_build(Path(options.changed_since)) if options.changed_since else None
    settings = settings_of(options, earlier)
    if earlier:
        options = with_earlier_options(earlier, game, options)
    checked = check_game(game, options, settings)
    last = last_build(Path(output, checked.loaded.name)) if output is not None and options.only else None
    choice = choose(checked, options, settings, earlier, last)
    followed, extras = earlier or choice.follows, [each.name for each in checked.components if each.name in EXTRAS]
    warnings = [*checked.warnings, *choice.warnings]
    settings, sheets = _sheets(checked, settings, options, choice, warnings)
    sides = _with_first_page(checked, settings, options, choice, sheets)
    folded = _folded_booklet(checked, settings, options.booklet)
    if has_errors(checked.context.problems):
        raise InputError(*checked.context.problems)
    is_bundled_theme = options.theme in bundled_files(FOLDERS["theme"])
    manifest = Manifest(
        game=checked.game,
        name=checked.loaded.definition.name,
        kind=choice.kind,
        base=choice.base.name if choice.base else None,
        backs_of=choice.base.backs_of if choice.base else None,
        reprints=followed.generation + 1 if followed else None,
        players=checked.players,
        paper_mm=settings.paper,
        margin_mm=settings.margin,
        extras=tuple(name for name in extras if name not in checked.rows) or None,
        overrides=options.overrides or None,
        theme=options.theme if is_bundled_theme else None,
        theme_file=theme_reference(options.theme, game) if options.theme and not is_bundled_theme else None,
        backs=settings.backs,
        flip=settings.flip,
        bleed_mm=settings.bleed,
        back_offset_mm=settings.back_offset,
        gap_mm=settings.gap,
        grid=settings.grid,
        marks=settings.marks,
        tile_bleed_mm=settings.tile_bleed,
        pages=len(sides),
        sheets=len(sides) // 2 if settings.backs == "duplex" else len(sides),
        booklet=checked.wording,
        follows=choice.follows,
        box=choice.box,
        take_out=choice.take_out,
        pieces=_printed_faces(sides),
    )
    booklet_changed = earlier is not None and earlier.booklet != checked.wording
    return Job(checked, settings, choice.components, sides, manifest, tuple(warnings), options, folded, booklet_changed)


def chosen_components(checked: CheckedGame, options: JobOptions) -> list[Component]:
    """What `--only` and `--add-on` leave of a game, for a destination that takes backs and has no sheets."""
    components = choose(checked, options, PrintSettings(backs="duplex")).components
    check_sheets(components, PrintSettings())
    return components


def _sheets(
    checked: CheckedGame, settings: PrintSettings, options: JobOptions, choice: Choice, warnings: list[Problem]
) -> tuple[PrintSettings, list[Side]]:
    """The sheets, and the settings that they were laid out with. Adds to `warnings`."""
    # A reprint puts in the grid what the whole game would.
    named = choice.components if options.only else checked.components
    in_grid = gridded([each for each in named if each.name not in EXTRAS] or named)
    check_sheets(choice.components, settings, in_grid=in_grid)
    context = checked.context
    lay_out = partial(impose, choice.components, say=context.say, family=context.family("sans"), in_grid=in_grid)
    try:
        sheets = lay_out(settings)
    except InputError as error:
        raise InputError(*warnings, Problem(error.message, hint=error.hint)) from None
    if depth_in_margin(sheets, settings):
        with suppress(InputError):  # What fits only with the whole sheet is printed as it is.
            narrower = replace(settings, room_for_offset=True)
            settings, sheets = narrower, lay_out(narrower)
    if depth := depth_in_margin(sheets, settings):
        message = f"the back offset moves art {depth:.1f} mm into the margin, where the printer may leave it out"
        warnings.append(warning(message, hint="the fronts have no room to move: use larger paper"))
    for name, bleed in narrowest_bleeds(sheets, settings.bleed).items():
        message = f"the paper leaves room for only {bleed:g} mm of bleed round {quoted(name)}"
        warnings.append(warning(message, hint="cut it with care, or use a smaller --margin or larger paper"))
    return settings, sheets


def _with_first_page(
    checked: CheckedGame, settings: PrintSettings, options: JobOptions, choice: Choice, sheets: list[Side]
) -> list[Side]:
    # Where each page is just one piece, the file is for a print shop, which would print page one as a piece too.
    if sheets and not any(side.strip for side in sheets):
        return sheets
    sides = [*(Side() for _ in range(2 if settings.backs == "duplex" else 1)), *sheets]
    base = choice.base.name if choice.base else None
    sides[0] = first_page(checked, settings, sides, Occasion(choice.kind, choice.take_out, base, options))
    return sides


def _folded_booklet(checked: CheckedGame, settings: PrintSettings, wanted: str | None) -> list[Page]:
    if wanted in (None, "pages"):
        return []
    if wanted != "folded":
        raise fault(f"unknown kind of booklet {quoted(wanted)}", hint="the choices are pages and folded")
    if not checked.booklet:
        definition = checked.loaded.definition
        message = f"{quoted(definition.name)} has no booklet to fold"
        raise fault(message, definition.place("game"), "name its text under `booklet`, or leave out --booklet")
    return checked.booklet.folded(settings)


def _printed_faces(sides: Sequence[Side]) -> list[PrintedFace]:
    return [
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
