"""One export, from a definition to its folder."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.exports.cutter import cutter_files, machine_files, machine_job
from generator.exports.images import SERVICE_BLEED, image_files
from generator.exports.machines import MACHINES
from generator.exports.products import SERVICES
from generator.exports.report import Report
from generator.exports.tts import tts_files
from generator.files.writing import write_folder
from generator.printing.checked_game import check_game
from generator.printing.job import Job
from generator.printing.options import JobOptions
from generator.printing.planning import chosen_components, plan_job, settings_of
from generator.problems import Problem, fault


class Export(NamedTuple):
    folder: Path
    files: tuple[Path, ...]
    notes: list[str]
    warnings: list[Problem]


def export_game(game: str, target: str, output: str, *, preset: str | None, url: str | None, **given: object) -> Export:
    options, report = JobOptions.of(**given), Report()
    settings = settings_of(options)
    if target == "cutter":
        job, files = _for_cutter(game, options, preset, report)
        checked, components = job.checked, job.components
    else:
        checked = check_game(game, options, settings)
        components = chosen_components(checked, options) if checked.components else []
        report.warnings += checked.warnings
    name, title = checked.loaded.name, checked.loaded.definition.name
    folder = Path(output, name, target)
    if not components:
        hint = "add or change a piece, or leave out --add-on" if options.add_on else "give some piece a count above 0"
        raise fault("there is nothing to export", checked.loaded.definition.place("game"), hint)
    if target == "png":
        bleed = SERVICE_BLEED if options.bleed is None else settings.bleed
        files = image_files(components, bleed, SERVICES[preset] if preset else None, report)
    elif target == "tts":
        files = tts_files(name, title, components, checked.players, url or folder.resolve())
    written, _, in_the_way = write_folder(folder, files)
    return Export(folder, written, report.notes, [*report.warnings, *in_the_way])


def _for_cutter(
    game: str, options: JobOptions, preset: str | None, report: Report
) -> tuple[Job, Iterator[tuple[str, bytes]]]:
    if not preset:
        job = plan_job(game, options)
        report.warnings += job.warnings
        return job, cutter_files(job)
    machine = MACHINES[preset](settings_of(options))
    job = machine_job(game, replace(options, cutter=preset), machine)
    report.warnings += [*job.warnings, *machine.warnings()]
    if figures := machine.figures():
        report.notes.append("registration marks: " + ", ".join(f"{name} {mm:g} mm" for name, mm in figures.items()))
    return job, machine_files(job, machine)
