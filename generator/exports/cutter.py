"""For each sheet, the cuts and scores that lie over the printed page.

The PDF comes too, so that the cuts are never used with sheets of another layout.
"""

from collections.abc import Iterator
from dataclasses import replace

from generator.drawing.geometry import bounds, overlap
from generator.drawing.shapes import Box, Point, Shape, at, group
from generator.drawing.text.fitting import Style, fitted, printable
from generator.drawing.text.markup import escape
from generator.exports.cutting_machines import MACHINES, Machine
from generator.exports.export import Export, File, csv_bytes
from generator.layout.marks import STRIP
from generator.layout.sheets import Side
from generator.printing.job import Job
from generator.printing.manifest import MANIFEST_NAME
from generator.printing.options import JobOptions
from generator.printing.planning import plan_job, settings_of
from generator.problems import InputError, fault
from generator.writers.cutter import Cuts, page_svg

_SQUARES = (10.0, 4.0)
# Captions keep this much further from the corners than the pieces do.
_CORNER_GAP = 6.0


def files(export: Export) -> Iterator[File]:
    machine = MACHINES[export.preset](settings_of(export.options)) if export.preset else None
    if machine:
        job = _plan_for(machine, export.game, replace(export.options, cutter=export.preset))
    else:
        job = plan_job(export.game, replace(export.options, cutter="any"))
    export.begin(job.checked, job.components, [*job.warnings, *(machine.warnings() if machine else ())])
    if machine and (figures := machine.figures()):
        export.notes.append("registration marks: " + ", ".join(f"{name} {mm:g} mm" for name, mm in figures.items()))
    how = "Its first page says how to cut. " if machine else ""
    export.next_step = f"Print {job.checked.loaded.name}.pdf at 100%. {how}Each cutting file is named after its page."
    yield from _machine_files(job, machine) if machine else _plain_files(job)


def _plain_files(job: Job) -> Iterator[File]:
    """For any machine: SVGs of the paper's size, each with a square that checks the scale."""
    yield f"{job.checked.loaded.name}.pdf", job.pdf()
    fronts = _fronts(job)
    for (page, side), square in zip(fronts.items(), _squares(list(fronts.values()), job.settings.paper), strict=True):
        cuts = _cuts(side)
        if side.fold:
            cuts.scores.append(side.fold)
        yield f"sheet-{page:02}.svg", page_svg(job.settings.paper, cuts, square)


def _machine_files(job: Job, machine: Machine) -> Iterator[File]:
    """The job must have one of the machine's margins. Its captions move out into them, clear of the corners."""
    paper, area = job.settings.paper, job.settings.printable
    ends = max(job.settings.margin) + _CORNER_GAP
    below, beside = (
        Box(ends, area.bottom, paper[0] - 2 * ends, STRIP),
        Box(area.right, ends, STRIP, paper[1] - 2 * ends),
    )
    # The lines that guide a ruler are left out, as a sensor or a user could take them for the machine's marks.
    sides = [replace(side, strip=below, under=[]) if side.faces else side for side in job.sides]
    rows: list[list[object]] = [["file", "page", "x_mm", "y_mm", "width_mm", "height_mm"]]
    files = {}
    for page, side in _fronts(job).items():
        name, cuts = f"sheet-{page:02}.{machine.suffix}", _cuts(side)
        files[name] = machine.file(cuts)
        rows.append([name, page, *(f"{mm:.2f}" for mm in cuts.reach)])
        note = _note(job, name, cuts.reach._asdict() | machine.figures(), beside)
        sides[page - 1].over = [*side.over, machine.marks(cuts.reach), note]
    yield f"{job.checked.loaded.name}.pdf", replace(job, sides=sides).pdf()
    yield from files.items()
    yield "placement.csv", csv_bytes(rows)
    yield MANIFEST_NAME, job.manifest.as_file()


def _plan_for(machine: Machine, game: str, options: JobOptions) -> Job:
    """The job with whichever of the machine's margins takes the fewest sheets."""
    jobs, refusals = [], []
    for across, down in machine.margins():
        try:
            jobs.append(plan_job(game, replace(options, margin=f"{across:g}mm,{down:g}mm")))
        except InputError as error:
            refusals.append(error)
    if jobs:
        return min(jobs, key=lambda job: len(job.sides))
    across, down = machine.margins()[0]
    needs = f"--preset {options.cutter} needs margins of {across:g} and {down:g} mm"
    hint = f"{needs}: use larger paper or less bleed, or choose other pieces with --only"
    # The usual advice for what does not fit is a smaller margin, which the machine does not allow.
    raise InputError(
        *(
            replace(each, hint=hint) if "margin" in each.message and not each.place.file else each
            for each in refusals[0].problems
        )
    )


def _fronts(job: Job) -> dict[int, Side]:
    """By page number."""
    return {page: side for page, side in enumerate(job.sides, 1) if any(face.side == "front" for face in side.faces)}


def _cuts(side: Side) -> Cuts:
    return Cuts([face.outline for face in side.faces], [fold for face in side.faces for fold in face.folds])


def _note(job: Job, file: str, figures: dict[str, float], strip: Box) -> Shape:
    """Where the sheet's cuts belong, reading up the strip."""
    context = job.checked.context
    written = {name: f"{round(mm, 2):g}" for name, mm in figures.items()}
    style = Style(context.family("sans"), 7, valign="middle", floor=1)
    words = printable(context.say(f"cutter.{job.options.cutter}-note", file=escape(file), **written), style)
    return at(group(fitted(words, Box(0, 0, strip.height, strip.width), style)), strip.x, strip.bottom, turn=-90)


def _squares(sides: list[Side], paper: Point) -> list[Box]:
    """On each sheet, a square of one size that touches no piece."""
    for size in _SQUARES:
        spots = [
            Box(x, y, size, size)
            for gap in (5, 2, 0.5)
            for y in (paper[1] - gap - size, gap)
            for x in (gap, paper[0] - gap - size)
        ]
        found = [next((spot for spot in spots if _is_clear(spot, side)), None) for side in sides]
        if all(found):
            return [square for square in found if square]
    raise fault("the sheets have no room for the square that checks a cutter's scale", hint="use --margin 5mm or more")


def _is_clear(spot: Box, side: Side) -> bool:
    return all(min(overlap(spot, bounds(face.outline).inset(-0.4))[2:]) <= 0 for face in side.faces)
