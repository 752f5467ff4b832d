"""A PNG for each design and back, and a CSV of how many of each to order."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.definitions.problems import Problem, fault, quoted, warning
from generator.drawing.shapes import Page, Shape, at
from generator.layout import marks
from generator.layout.pieces import ART_OVERRUN, Component, Design, Kind
from generator.writers.names import file_names
from generator.writers.png import png_bytes, render

DPI = 300
SERVICE_BLEED = 25.4 / 8
_PIXEL = 25.4 / DPI
_MOST_PIXELS = 150_000_000


class Blank(NamedTuple):
    """A product of a print service, in pixels: the file, and the piece once it is cut."""

    file: tuple[int, int]
    cut: tuple[int, int]


_POKER = (750, 1050)
SERVICES = {
    "tgc": ("The Game Crafter", {Kind.CARD: Blank((825, 1125), _POKER), Kind.TILE: Blank((1200, 1050), (1125, 975))}),
    "mpc": ("MakePlayingCards", {Kind.CARD: Blank((822, 1122), _POKER)}),
}


def image_files(
    components: Sequence[Component], bleed: float, service: str | None, problems: list[Problem]
) -> Iterator[tuple[str, bytes]]:
    if bleed > ART_OVERRUN:
        raise fault(
            f"the art runs {ART_OVERRUN:g} mm past the cut, less than a bleed of {bleed:g} mm",
            hint=f"--bleed {ART_OVERRUN:g}mm or less would fit",
        )
    rows = [["component", "id", "quantity", "front", "back"]]
    folders = file_names(component.name for component in components)
    for component in components:
        blank = _blank(component, service, problems) if service else None
        first = component.designs[0]
        back = f"{folders[component.name]}/back.png" if first.back else ""
        names = file_names((design.id for design in component.designs), taken=["back"])
        pages = {back: _page(first.back, first, bleed, blank)} if first.back else {}
        for design in component.designs:
            front = f"{folders[component.name]}/{names[design.id]}.png"
            art = design.front(1) if design.cut.is_flat else marks.alone(component, design)
            pages[front] = _page(art, design, bleed, blank)
            rows.append([_as_text(component.name), _as_text(design.id), str(design.count), front, back])
        for name, image in zip(pages, render(list(pages.values()), DPI), strict=True):
            yield name, png_bytes(image, DPI)
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    # The byte-order mark is how Excel knows UTF-8.
    yield "quantities.csv", table.getvalue().encode("utf-8-sig")


def _blank(component: Component, service: str, problems: list[Problem]) -> Blank | None:
    """The service's product that has the component's shape, if any."""
    name, blanks = SERVICES[service]
    blank, (width, height) = blanks.get(component.kind), component.designs[0].size
    if blank and abs(width / height - blank.cut[0] / blank.cut[1]) < 0.01:
        if abs(blank.cut[1] * _PIXEL - height) > 2:
            sizes = f"from {height:.0f} mm to {blank.cut[1] * _PIXEL:.0f} mm tall"
            problems.append(warning(f"{component.name} are scaled {sizes}, the size that {name} cuts"))
        return blank
    if component.kind in (Kind.CARD, Kind.TILE):
        problems.append(
            warning(f"the {name} preset has no size for {quoted(component.name)}, so it is exported at its own")
        )
    return None


def _page(art: Shape, design: Design, bleed: float, blank: Blank | None) -> Page:
    width, height = design.size
    pixels = blank.file if blank else (round((width + 2 * bleed) / _PIXEL), round((height + 2 * bleed) / _PIXEL))
    if pixels[0] * pixels[1] > _MOST_PIXELS:
        raise fault(
            f'"{design.id}" would be {pixels[0]} x {pixels[1]} pixels, too large to export',
            hint="leave it out with --only",
        )
    scale = min(blank.cut[0] / width, blank.cut[1] / height) * _PIXEL if blank else 1
    size = pixels[0] * _PIXEL, pixels[1] * _PIXEL
    return Page(size, at(art, (size[0] - width * scale) / 2, (size[1] - height * scale) / 2, scale))


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from taking text for a formula, a number, a date or a truth value."""
    return f"'{cell}" if re.match(r"(?i)\s*([=+\-@]|[\d.,$(][\d.,:/%e)\s-]*$|(true|false)$)", cell) else cell
