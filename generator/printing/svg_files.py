"""A job as SVG: a file for each page, and one for each design."""

from collections.abc import Iterator

from generator.layout import marks
from generator.printing.job import Job
from generator.writers.names import file_names
from generator.writers.svg import svg_bytes


def svg_files(job: Job) -> Iterator[tuple[str, bytes]]:
    for number, page in enumerate(job.pages, 1):
        yield f"svg/sheet-{number:02}.svg", svg_bytes(page.drawing, *page.size, f"{job.title}, page {number}")
    folders = file_names(component.name for component in job.components)
    for component in job.components:
        names = file_names(design.id for design in component.designs)
        for design in component.designs:
            drawing = marks.alone(component, design)
            yield (
                f"svg/pieces/{folders[component.name]}/{names[design.id]}.svg",
                svg_bytes(drawing, *design.size, design.id),
            )
