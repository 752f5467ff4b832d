"""A job's files, written to its folder."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.printing.job import Job
from generator.printing.manifest import MANIFEST_NAME
from generator.printing.options import PathName
from generator.printing.output import write_output
from generator.printing.reprints.earlier_builds import read_manifest
from generator.problems import InputError, Problem, fault
from generator.problems.wording import quoted
from generator.writers.pdf import pdf_bytes

FORMATS = ("pdf", "svg")


@dataclass(frozen=True)
class Build:
    """What `build` wrote. `take_out` lists component, id and count of the pieces that a reprint makes obsolete."""

    folder: Path
    files: tuple[Path, ...]
    sheets: int
    pieces: int
    take_out: tuple[tuple[str, str, int], ...]
    warnings: tuple[Problem, ...]


class FileNames(NamedTuple):
    sheets: str
    fronts: str
    backs: str
    booklet: str
    folded_booklet: str
    whole_sheets: str
    whole_manifest: str


def file_names_of(job: Job) -> FileNames:
    name = job.checked.loaded.name
    booklet = "rules-booklet" if name.lower() in ("rules", "rules-folded") else "rules"
    return FileNames(
        f"{name}.pdf",
        f"{name}-fronts.pdf",
        f"{name}-backs.pdf",
        f"{booklet}.pdf",
        f"{booklet}-folded.pdf",
        f"{name}-whole.pdf",
        "manifest-whole.json",
    )


def check_formats(formats: Collection[str]) -> None:
    if unknown := [name for name in formats if name not in FORMATS]:
        raise fault(f"unknown format {quoted(unknown[0])}", hint="the formats are pdf and svg")


def write_job(job: Job, output: PathName, formats: Collection[str]) -> Build:
    """A reprint with nothing to say writes nothing."""
    folder, manifest = Path(output, job.checked.loaded.name), job.manifest
    take_out = tuple((held.component, held.id, held.count) for held in manifest.take_out)
    if job.is_empty:
        return Build(folder, (), 0, 0, (), job.warnings)
    written, notes = write_output(folder, _files(job, formats), lambda: _last_whole_build(job, folder))
    return Build(folder, written, manifest.sheets, job.pieces, take_out, job.warnings + notes)


def _files(job: Job, formats: Collection[str]) -> Iterator[tuple[str, bytes]]:
    names, title = file_names_of(job), job.checked.context.say("sheet.rules", name=job.title)
    if "pdf" in formats:
        yield names.sheets, job.pdf()
        if job.options.split:
            yield names.fronts, job.pdf(slice(0, None, 2))
            yield names.backs, job.pdf(slice(1, None, 2))
        if job.checked.booklet:
            yield names.booklet, pdf_bytes(job.checked.booklet_pages, title)
        if job.folded_booklet:
            yield names.folded_booklet, pdf_bytes(job.folded_booklet, title, duplex="short")
    if "svg" in formats:
        from generator.printing.svg_files import svg_files

        yield from svg_files(job)
    yield MANIFEST_NAME, job.manifest.as_file()


def _last_whole_build(job: Job, folder: Path) -> Iterator[tuple[str, bytes]]:
    """A part of the game never replaces the whole: that stays in the folder, under other names."""
    if job.manifest.is_whole:
        return
    names = file_names_of(job)
    sources = {names.whole_sheets: names.whole_sheets, names.whole_manifest: names.whole_manifest}
    with suppress(InputError):
        if read_manifest(folder / MANIFEST_NAME).is_whole:
            sources = {names.whole_sheets: names.sheets, names.whole_manifest: MANIFEST_NAME}
    for name, source in sources.items():
        if (folder / source).is_file():
            yield name, (folder / source).read_bytes()
