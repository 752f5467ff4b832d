"""A job as SVG: a file for each page, one for each design, and the larger pictures that they share."""

from collections.abc import Iterator

from generator.drawing.shapes import Point, Shape
from generator.layout import marks
from generator.printing.job import Job
from generator.writers.names import file_names
from generator.writers.svg import svg_bytes
from generator.writers.svg_pictures import SharedPictures


def svg_files(job: Job) -> Iterator[tuple[str, bytes]]:
    pictures = SharedPictures("svg/pictures")

    def file(name: str, drawing: Shape, size: Point, title: str) -> tuple[str, bytes]:
        return name, svg_bytes(drawing, *size, title, pictures=pictures.linked_from(name))

    for number, page in enumerate(job.pages, 1):
        yield file(f"svg/sheet-{number:02}.svg", page.drawing, page.size, f"{job.title}, page {number}")
    folders = file_names(component.name for component in job.components)
    for component in job.components:
        names = file_names(design.id for design in component.designs)
        for design in component.designs:
            name = f"svg/pieces/{folders[component.name]}/{names[design.id]}.svg"
            yield file(name, marks.alone(component, design), design.size, design.id)
    yield from pictures.files()
