"""From a game and its options to a job: which pieces to print, and where each goes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.components.templates import FOLDERS
from generator.drawing.shapes import Page
from generator.files.bundled import bundled_files
from generator.layout.backs import depth_in_margin
from generator.layout.bleed import narrowest_bleeds
from generator.layout.imposition import impose
from generator.layout.pieces import Component
from generator.layout.sheets import PrintSettings, Side
from generator.printing.checked_game import CheckedGame, check_game
from generator.printing.first_page.facts import Occasion
from generator.printing.first_page.fitting import first_page
from generator.printing.job import Job
from generator.printing.manifest import BoxEntry, JobKind, Manifest, PrintedFace, box_entries
from generator.printing.options import JobOptions, PathName
from generator.printing.reprints.add_on import base_game, matching_pieces
from generator.printing.reprints.changes import changes, merged, surprises
from generator.printing.reprints.earlier_builds import earlier_theme, read_manifest, theme_reference
from generator.printing.reprints.selection import select
from generator.printing.settings import print_settings
from generator.problems import InputError, Problem, fault, has_errors, warning
from generator.problems.wording import quoted

_LEAST_PRINTABLE_MM = 30


class _ToPrint(NamedTuple):
    """What a job prints, and what the box holds afterwards."""

    kind: JobKind
    components: list[Component]
    box: list[BoxEntry]
    take_out: list[BoxEntry]
    base: str | None
    warnings: list[Problem]


def settings_of(options: JobOptions, earlier: Manifest | None = None) -> PrintSettings:
    settings = print_settings(
        options.printer,
        earlier.settings if earlier else None,
        paper=options.paper,
        margin=options.margin,
        bleed=options.bleed,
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


def plan_job(game: PathName, options: JobOptions) -> Job:
    """Raises `InputError` for faulty input. Nothing is written."""
    earlier = read_manifest(Path(options.changed_since)) if options.changed_since else None
    settings = settings_of(options, earlier)
    if earlier:
        options = _following(earlier, game, options)
    checked = check_game(game, options, settings)
    choice = _choose(checked, options, settings, earlier)
    warnings = [*checked.warnings, *choice.warnings]
    sides = _sides(checked, settings, options, choice, warnings)
    folded = _folded_booklet(checked, settings, options.booklet)
    if has_errors(checked.context.problems):
        raise InputError(*checked.context.problems)
    is_bundled_theme = options.theme in bundled_files(FOLDERS["theme"])
    manifest = Manifest(
        game=_game_of(checked),
        name=checked.loaded.definition.name,
        kind=choice.kind,
        base=choice.base,
        reprints=earlier.generation + 1 if earlier else None,
        players=checked.players,
        paper_mm=settings.paper,
        margin_mm=settings.margin,
        extras=options.extras or None,
        overrides=options.overrides or None,
        theme=options.theme if is_bundled_theme else None,
        theme_file=theme_reference(options.theme, game) if options.theme and not is_bundled_theme else None,
        backs=settings.backs,
        flip=settings.flip,
        bleed_mm=settings.bleed,
        back_offset_mm=settings.back_offset,
        pages=len(sides),
        sheets=len(sides) // 2 if settings.backs == "duplex" else len(sides),
        booklet=checked.wording,
        box=choice.box,
        take_out=choice.take_out,
        pieces=_printed_faces(sides),
    )
    booklet_changed = earlier is not None and earlier.booklet != checked.wording
    return Job(checked, settings, choice.components, sides, manifest, tuple(warnings), options, folded, booklet_changed)


def chosen_components(checked: CheckedGame, options: JobOptions) -> list[Component]:
    """What `--only` and `--add-on` leave of a game, for a destination that takes backs and has no sheets."""
    return _choose(checked, options, PrintSettings(backs="duplex"), earlier=None).components


def _following(earlier: Manifest, game: PathName, options: JobOptions) -> JobOptions:
    """A reprint is of the game as it was printed, unless the user says otherwise."""
    return replace(
        options,
        players=options.players or earlier.players,
        theme=options.theme or earlier_theme(earlier, game),
        overrides=options.overrides or earlier.overrides or (),
        extras=options.extras or earlier.extras or (),
        add_on=options.add_on or earlier.base is not None,
    )


def _game_of(checked: CheckedGame) -> str:
    return checked.loaded.definition.game.strip().lower()


def _choose(checked: CheckedGame, options: JobOptions, settings: PrintSettings, earlier: Manifest | None) -> _ToPrint:
    definition, with_backs = checked.loaded.definition, settings.backs != "none"
    if earlier and earlier.game != _game_of(checked):
        message = f"the earlier build is of another game, {quoted(earlier.name)}"
        raise fault(message, hint="give --changed-since a PDF or manifest of this game")
    selection = select(definition.name, checked.components, options.only)
    base = base_game(checked, options) if options.add_on else None
    components = selection.chosen(matching_pieces(checked, base, options) if base else checked.components)
    if earlier:
        owned = earlier.box
    elif base:
        owned = box_entries(base.components, with_backs)
    else:
        if not components:
            raise fault("there is nothing to print", definition.place("game"), "give some piece a count above 0")
        components = selection.counted(components)
        return _ToPrint(
            "chosen" if selection else "whole", components, box_entries(components, with_backs), [], None, []
        )

    wanted = box_entries(components, with_backs)
    changed = changes(components, wanted, [held for held in owned if selection.includes(held.component, held.id)])
    untouched = [held for held in owned if not selection.includes(held.component, held.id)]
    to_print = selection.counted(changed.to_print, at_most=True)
    box = merged([*changed.kept, *box_entries(to_print, with_backs), *untouched])
    base_name = str(base.loaded.definition.name) if base else None
    if earlier:
        warnings = list(surprises(definition.name, settings, wanted, earlier))
        return _ToPrint("reprint", to_print, box, changed.take_out, base_name, warnings)
    if not to_print and not changed.take_out and base and base.wording == checked.wording:
        message = f"{quoted(definition.name)} adds nothing to {quoted(base_name)}"
        raise fault(message, definition.place("extends"), "add or change a piece, or leave out --add-on")
    return _ToPrint("add-on", to_print, box, changed.take_out, base_name, [])


def _sides(
    checked: CheckedGame, settings: PrintSettings, options: JobOptions, choice: _ToPrint, warnings: list[Problem]
) -> list[Side]:
    """Page one and the sheets. Adds to `warnings`."""
    try:
        sheets = impose(choice.components, settings, checked.context.say, checked.context.family("sans"))
    except InputError as error:
        raise InputError(*warnings, Problem(error.message, hint=error.hint)) from None
    if depth := depth_in_margin(sheets, settings):
        message = f"the back offset moves art {depth:.1f} mm into the margin, where the printer may leave it out"
        warnings.append(warning(message, hint="if the backs come out cropped, give --margin that much more"))
    for name, bleed in narrowest_bleeds(sheets, settings.bleed).items():
        message = f"the paper leaves room for only {bleed:g} mm of bleed round {quoted(name)}"
        warnings.append(warning(message, hint="cut it with care, or use a smaller --margin or larger paper"))
    # Where each page is just one piece, the file is for a print shop, which would print page one as a piece too.
    if sheets and not any(side.strip for side in sheets):
        return sheets
    sides = [*(Side() for _ in range(2 if settings.backs == "duplex" else 1)), *sheets]
    sides[0] = first_page(checked, settings, sides, Occasion(choice.kind, choice.take_out, choice.base, options))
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
