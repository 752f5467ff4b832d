"""What the preview shows, kept up to date with the files that it was made from."""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from generator.definitions.excerpts import Excerpts
from generator.definitions.files import Stamp, noting_reads, stamp
from generator.definitions.problems import InputError, Problem
from generator.drawing.geometry import polygon
from generator.drawing.shapes import Group, Page, Point
from generator.layout import marks
from generator.layout.pieces import Component, Design
from generator.printing.job import Job
from generator.writers.svg import svg_bytes

_POLL_SECONDS = 0.05
_MOST_PROBLEMS = 200


class Picture(NamedTuple):
    address: str
    caption: str
    size: Point
    copies: int = 0


@dataclass(frozen=True)
class Snapshot:
    """`job` is the last one that could be made, and `problems` are the latest attempt's."""

    version: int = 0
    job: Job | None = None
    problems: list[tuple[Problem, str]] = field(default_factory=list)
    pieces: dict[str, list[Picture]] = field(default_factory=dict)
    sheets: list[Picture] = field(default_factory=list)
    booklet: list[Picture] = field(default_factory=list)
    art: dict[str, Callable[[], Page]] = field(default_factory=dict)


class Follower:
    """Makes the job again whenever a file that went into it changes.

    It asks those files for their times and does not watch folders, which also covers a file that is still missing, one
    in another folder, and editors that save by renaming.
    """

    def __init__(self, make_job: Callable[[], Job]) -> None:
        self.make_job = make_job
        self.view = Snapshot()
        self.sources: dict[Path, Stamp] = {}
        self.changed = threading.Condition()
        self.stopped = threading.Event()
        self.drawing = threading.Lock()

    def follow(self) -> None:
        while not self.stopped.wait(_POLL_SECONDS):
            if any(stamp(path) != seen for path, seen in self.sources.items()):
                self.refresh()

    def refresh(self) -> None:
        with self.drawing, noting_reads() as sources:
            view = replace(self.view, version=self.view.version + 1)
            try:
                job = self.make_job()
                view, problems = _showing(job, view.version), job.warnings
            except InputError as error:
                problems = error.problems
                # A fault may stop the reading early, so the files that were read before stay of interest.
                sources.update({path: stamp(path) for path in self.sources if path not in sources})
            except Exception as error:  # The preview outlives whatever a half-typed file sets off.
                problems = (Problem(f"unexpected {type(error).__name__}: {error}"),)
        excerpts = Excerpts()
        located = [(problem, "\n".join(excerpts.of(problem.place))) for problem in problems[:_MOST_PROBLEMS]]
        with self.changed:
            self.sources, self.view = sources, replace(view, problems=located)
            self.changed.notify_all()

    def svg(self, address: str) -> bytes | None:
        """A picture of the present view, drawn when it is first looked at."""
        if draw := self.view.art.get(address):
            with self.drawing:
                page = draw()
                return svg_bytes(page.drawing, *page.size)
        return None


def _showing(job: Job, version: int) -> Snapshot:
    view = Snapshot(version, job)

    def picture(identity: Any, caption: str, size: Point, draw: Callable[[], Page], count: int = 0) -> Picture:
        address = f"/art/{hashlib.sha256(repr(identity).encode()).hexdigest()[:20]}.svg"
        view.art[address] = draw
        return Picture(address, caption, size, count)

    # A piece's address is its fingerprint, so the browser keeps those that did not change.
    fingerprints = {(held.component, held.id): held.front for held in job.manifest.box}
    edition = (version, id(job))
    for component in job.components:
        pictures = view.pieces[component.name] = [
            picture(
                fingerprints[component.name, each.id], each.id, each.size, partial(_front, component, each), each.count
            )
            for each in component.designs
        ]
        if (first := component.designs[0]).back:
            pictures.append(picture((edition, component.name), "back", first.size, partial(_back, first)))
    for index, side in enumerate(job.sides):
        if side.strip:
            view.sheets.append(
                picture((edition, index), f"Page {index + 1}", job.settings.paper, partial(job.page, index))
            )
    for index, page in enumerate(job.checked.booklet):
        view.booklet.append(
            picture(
                (edition, "booklet", index),
                f"Page {index + 1}",
                page.size,
                partial(job.checked.booklet.__getitem__, index),
            )
        )
    return view


def _front(component: Component, design: Design) -> Page:
    return Page(design.size, marks.alone(component, design))


def _back(design: Design) -> Page:
    return Page(design.size, Group((design.back,) if design.back else (), clip=polygon(design.outline)))
