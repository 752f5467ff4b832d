"""One export, from a definition to its folder."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.definitions.problems import Problem, fault
from generator.exports.cutter import best_margin, cutter_files, machine_files
from generator.exports.images import SERVICE_BLEED, image_files
from generator.exports.machines import MACHINES
from generator.exports.products import SERVICES
from generator.exports.report import Report
from generator.exports.tts import tts_files
from generator.layout.pieces import Component, Design, always
from generator.printing.checked_game import CheckedGame, check_game
from generator.printing.options import JobOptions
from generator.printing.output import write_output
from generator.printing.planning import chosen_components, plan_job, settings_of


class Export(NamedTuple):
    folder: Path
    files: tuple[Path, ...]
    notes: list[str]
    warnings: list[Problem]


def export_game(game: str, target: str, output: str, *, preset: str | None, url: str | None, **given: object) -> Export:
    options = JobOptions.of(**given)
    settings, checked = settings_of(options), check_game(game, options)
    name, components = checked.loaded.name, _components(checked, options)
    folder, report = Path(output, name, target), Report(warnings=list(checked.warnings))
    if target == "png":
        bleed = SERVICE_BLEED if options.bleed is None else settings.bleed
        files = image_files(components, bleed, SERVICES[preset] if preset else None, report)
    elif target == "cutter":
        files = _cutter(game, options, components, preset, report)
    else:
        components = [
            replace(each, designs=tuple(_in_theme(one, checked) for one in each.designs)) for each in components
        ]
        files = tts_files(name, checked.loaded.definition.name, components, checked.players, url or folder.resolve())
    written, in_the_way = write_output(folder, files)
    return Export(folder, written, report.notes, [*dict.fromkeys(report.warnings), *in_the_way])


def _components(checked: CheckedGame, options: JobOptions) -> list[Component]:
    if components := chosen_components(checked, options) if checked.components else []:
        return components
    hint = "add or change a piece, or leave out --add-on" if options.add_on else "give some piece a count above 0"
    raise fault("there is nothing to export", checked.loaded.definition.place("game"), hint)


def _in_theme(design: Design, checked: CheckedGame) -> Design:
    """A standee's upright sides are not printed as they are, so nothing has yet put them in the theme's inks."""
    if not (upright := design.upright):
        return design
    finish = checked.context.finish
    front, back = always(finish(upright.front(1))), upright.back and finish(upright.back)
    return replace(design, upright=replace(upright, front=front, back=back))


def _cutter(
    game: str, options: JobOptions, components: list[Component], preset: str | None, report: Report
) -> Iterator[tuple[str, bytes]]:
    if not preset:
        job = plan_job(game, options)
        report.warnings += job.warnings
        return cutter_files(job)
    settings = settings_of(options)
    machine = MACHINES[preset](settings)
    across, down = best_margin(components, settings, machine, preset)
    job = plan_job(game, replace(options, margin=f"{across:g}mm,{down:g}mm", cutter=preset))
    report.warnings += [*job.warnings, *machine.warnings()]
    if figures := machine.figures():
        report.notes.append("registration marks: " + ", ".join(f"{name} {mm:g} mm" for name, mm in figures.items()))
    return machine_files(job, machine)
