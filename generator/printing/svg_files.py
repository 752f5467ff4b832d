"""A job as SVG: a file for each page, one for each design, and any pictures that are too costly to repeat in them."""

from collections.abc import Iterator

from generator.drawing.shapes import Page
from generator.files.names import file_names
from generator.layout import marks
from generator.printing.job import Job
from generator.writers.svg import svg_bytes
from generator.writers.svg_pictures import SharedPictures


def svg_files(job: Job) -> Iterator[tuple[str, bytes]]:
    files = list(_files(job))
    pictures = SharedPictures("svg/pictures", (page.drawing for _, page, _ in files))
    for name, page, title in files:
        yield name, svg_bytes(page.drawing, *page.size, title, pictures=pictures.linked_from(name))
    yield from pictures.files()


def _files(job: Job) -> Iterator[tuple[str, Page, str]]:
    """The name, the content and the title of each."""
    for number, page in enumerate(job.pages, 1):
        yield f"svg/sheet-{number:02}.svg", page, f"{job.title}, page {number}"
    folders = file_names(component.name for component in job.components)
    for component in job.components:
        names = file_names(design.id for design in component.designs)
        for design in component.designs:
            name = f"svg/pieces/{folders[component.name]}/{names[design.id]}.svg"
            yield name, Page(design.size, marks.alone(component, design)), design.id
