"""A job's files, written to its folder."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.drawing.shapes import Page
from generator.files.names import file_names
from generator.files.writing import write_folder
from generator.layout import marks
from generator.printing.job import Job
from generator.printing.manifest import MANIFEST_NAME, WHOLE_MANIFEST_NAME
from generator.printing.options import PathName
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
    )


def check_formats(formats: Collection[str]) -> None:
    if unknown := [name for name in formats if name not in FORMATS]:
        raise fault(f"unknown format {quoted(unknown[0])}", hint="the formats are pdf and svg")


def write_job(job: Job, output: PathName, formats: Collection[str]) -> Build:
    """Write the job's files. An empty reprint writes nothing, and files of a format that was not asked for stay."""
    folder, manifest, names = Path(output, job.checked.loaded.name), job.manifest, file_names_of(job)
    take_out = tuple((held.component, held.id, held.count) for held in manifest.take_out)
    if job.is_empty:
        return Build(folder, (), 0, 0, (), job.warnings)

    def stays(name: str) -> bool:
        if name in (names.whole_sheets, WHOLE_MANIFEST_NAME) and not manifest.is_whole:
            return True
        return name != WHOLE_MANIFEST_NAME and _format_of(name) not in formats

    written = write_folder(folder, chain(_files(job, formats), _last_whole_build(job, folder, formats)), stays)
    whole = [path for path in written.left if path.name in (names.whole_sheets, WHOLE_MANIFEST_NAME)]
    files = (*written.files, *(() if manifest.is_whole else whole))
    return Build(folder, files, manifest.sheets, job.pieces, take_out, job.warnings + written.warnings)


def _format_of(name: str) -> str:
    return "svg" if name.startswith("svg/") else "pdf"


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
        yield from _svg_files(job)
    yield MANIFEST_NAME, job.manifest.as_file()


def _svg_files(job: Job) -> Iterator[tuple[str, bytes]]:
    """A file for each page, one for each design, and any pictures that are too large to repeat in them."""
    from generator.writers.svg import svg_bytes
    from generator.writers.svg_pictures import SharedPictures

    files = [(f"svg/sheet-{n:02}.svg", page, f"{job.title}, page {n}") for n, page in enumerate(job.pages, 1)]
    folders = file_names(component.name for component in job.components)
    for component in job.components:
        names = file_names(design.id for design in component.designs)
        for design in component.designs:
            name = f"svg/pieces/{folders[component.name]}/{names[design.id]}.svg"
            files.append((name, Page(design.size, marks.alone(component, design)), design.id))
    pictures = SharedPictures("svg/pictures", (page.drawing for _, page, _ in files))
    for name, page, title in files:
        yield name, svg_bytes(page.drawing, *page.size, title, pictures=pictures.linked_from(name))
    yield from pictures.files()


def _last_whole_build(job: Job, folder: Path, formats: Collection[str]) -> Iterator[tuple[str, bytes]]:
    """The whole game's PDF and manifest under their other names, if a partial build is about to replace them."""
    if job.manifest.is_whole:
        return
    names = file_names_of(job)
    renamed = {MANIFEST_NAME: WHOLE_MANIFEST_NAME} | ({names.sheets: names.whole_sheets} if "pdf" in formats else {})
    for name, new_name in renamed.items():
        # Each file speaks for itself: after --format svg, the PDF is of another build than the manifest.
        with suppress(InputError):
            if (folder / name).is_file() and read_manifest(folder / name).is_whole:
                yield new_name, (folder / name).read_bytes()
