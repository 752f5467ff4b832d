"""The pictures that a page may ask for. Each is drawn when it is first looked at, and nothing else is served."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterable
from functools import partial
from http import HTTPStatus
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from generator.drawing.geometry import polygon
from generator.drawing.shapes import Group, Page, Path, Point, Shape, at, group
from generator.layout import marks
from generator.layout.pieces import Component, Design
from generator.printing.job import Job
from generator.writers.svg import svg_bytes
from generator.writers.svg_pictures import SvgPictures

# Fonts, pictures and their caches are not made for threads, so one request draws at a time.
DRAWING = threading.RLock()
_SCREEN_DPI = 150
_NAME_LENGTH = 20
_BLEED = 3.0
_PAPER = "#ffffff"
_CUT_GUIDE, _SAFE_GUIDE = "#d6246e", "#0b7fd6"


class Shown(NamedTuple):
    """`link` leads to the picture's latest version, and `address` to this version, which a browser may cache."""

    link: str
    address: str
    caption: str
    size: Point
    copies: int = 0


class Gallery:
    def __init__(self) -> None:
        self.pictures: dict[str, tuple[str, Callable[[], Page]]] = {}
        self.own_look = os.urandom(_NAME_LENGTH).hex()  # For pictures that have no fingerprint.

    def add(self, name: object, caption: str, size: Point, draw: Callable[[], Page], look: str = "") -> Shown:
        file, look = f"{_short(name)}.svg", _short(look or self.own_look)
        self.pictures[file] = look, draw
        return Shown(f"art/{file}", f"art/{file}?look={look}", caption, size)

    def _piece(self, design: Design, face: Shape) -> Page:
        return Page(design.size, group([Path(polygon(design.outline), _PAPER), face]))

    def front(self, component: Component, design: Design) -> Shown:
        def draw() -> Page:
            return self._piece(design, marks.alone(component, design))

        shown = self.add((component.name, design.id), design.id, design.size, draw, design.front_fingerprint)
        return shown._replace(copies=design.count)

    def back(self, component: Component, design: Design, caption: str = "back") -> Shown:
        def draw() -> Page:
            return self._piece(design, Group((design.back,) if design.back else (), clip=polygon(design.outline)))

        return self.add((component.name, design.id, "back"), caption, design.size, draw, design.back_fingerprint)

    def guided(self, component: Component, design: Design) -> Shown:
        """The front with its bleed, its cut, and the line within which words are safe from the knife."""
        flat = design.upright or design
        size = flat.size[0] + 2 * _BLEED, flat.size[1] + 2 * _BLEED

        def draw() -> Page:
            cut = flat.cut
            shapes: list[Shape] = [
                Path(cut.path(-_BLEED), _PAPER),
                Group((flat.front(1),), clip=cut.path(-_BLEED)),
                Group((Path(cut.path(-_BLEED) + cut.path(), "#ffffff", holes=True),), opacity=0.55),
                Path(cut.path(), stroke=_CUT_GUIDE, width=0.3),
                Path(cut.path(cut.safe_margin), stroke="#ffffff", width=0.25),
                Path(cut.path(cut.safe_margin), stroke=_SAFE_GUIDE, width=0.25, dash=(1.2, 0.8)),
            ]
            return Page(size, at(group(shapes), _BLEED, _BLEED))

        return self.add((component.name, design.id, "guides"), design.id, size, draw, design.front_fingerprint)

    def backs(self, component: Component) -> list[Shown]:
        """Each different back once."""
        designs = {design.back_fingerprint: design for design in reversed(component.designs) if design.back}
        if len(designs) == 1:
            return [self.back(component, next(iter(designs.values())))]
        return [self.back(component, design, f"back of {design.id}") for design in reversed(designs.values())]

    def pieces(self, component: Component) -> list[Shown]:
        """Each design's front, and then the backs."""
        return [*(self.front(component, each) for each in component.designs if each.count), *self.backs(component)]

    def sheets(self, job: Job) -> list[Shown]:
        shown = []
        for index, side in enumerate(job.sides):
            caption = f"Page {index + 1}"
            if job.settings.backs == "duplex" and index % 2:
                caption += f", the {'back' if side.faces else 'blank back'} of page {index}"
            shown.append(self.add(("sheet", index), caption, job.settings.paper, partial(job.page, index)))
        return shown

    def booklet(self, job: Job) -> list[Shown]:
        pages = job.checked.booklet_pages
        return [
            self.add(("booklet", index), f"Page {index + 1}", page.size, partial(pages.__getitem__, index))
            for index, page in enumerate(pages)
        ]


def picture_response(request: Request, galleries: Iterable[Gallery]) -> Response:
    file = request.path_params["file"]
    found = next((gallery.pictures[file] for gallery in galleries if file in gallery.pictures), None)
    if found is None:
        return PlainTextResponse("The game has no such picture now.\n", HTTPStatus.NOT_FOUND)
    look, draw = found
    with DRAWING:
        page = draw()
        svg = svg_bytes(page.drawing, *page.size, pictures=SvgPictures(_SCREEN_DPI))
    keeping = "private, max-age=3600" if request.query_params.get("look") == look else "no-store"
    # Users' SVG pictures may be inside, so this is never allowed to run or load anything.
    policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
    return Response(
        svg, media_type="image/svg+xml", headers={"Cache-Control": keeping, "Content-Security-Policy": policy}
    )


def _short(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:_NAME_LENGTH]
