"""The Print tab: the same job that `build` makes, shown and then written to the game's `output` folder."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from starlette.responses import FileResponse, Response
from starlette.routing import Route

from generator.files.reading import is_file
from generator.printing.building import write_job
from generator.printing.first_page.advice import how_to_print, paper_name
from generator.printing.job import Job
from generator.printing.manifest import MANIFEST_NAME
from generator.printing.planning import plan_job
from generator.problems import fault
from generator.workshop.web.gallery import DRAWING, Gallery
from generator.workshop.web.routes import Ask, get, notices, post
from generator.workshop.workspace.history import within
from generator.workshop.workspace.workspace import Workspace

_OUTPUT = "output"


class PrintChoices(Ask):
    """`pieces` is the whole game, what has changed since the last build, or what it adds to the game it extends.

    None leaves a choice as `build` does: for a reprint, as it was in the last build.
    """

    paper: Literal["a4", "letter", "legal", "a3", "a5"] | None = None
    players: int | None = None
    backs: Literal["none", "duplex", "fold"] | None = None
    flip: Literal["long", "short"] | None = None
    theme: Literal["colour", "low-ink", "mono"] | None = None
    extras: tuple[str, ...] = ()
    booklet: Literal["pages", "folded"] = "pages"
    pieces: Literal["whole", "changed", "add-on"] = "whole"


class FileName(Ask):
    name: str


def job_view(job: Job, gallery: Gallery) -> dict[str, object]:
    """A job's counts, sheets and booklet, whose pictures are added to `gallery`."""
    expected = {name: tally.expected for name, tally in job.checked.counts.components.items()}
    return {
        "sheets": job.manifest.sheets,
        "pieces": job.pieces,
        "paper": paper_name(job.settings),
        "how": how_to_print(job.settings),
        "is_empty": job.is_empty,
        "booklet_changed": job.booklet_changed,
        "components": [
            {
                "title": each.title,
                "count": each.count,
                "expected": expected.get(each.name) if job.manifest.is_whole else None,
            }
            for each in job.components
        ],
        "take_out": [f"{held.count} × {held.id} ({held.component})" for held in job.manifest.take_out],
        "pages": gallery.sheets(job),
        "booklet": gallery.booklet(job),
        "problems": notices(job.warnings),
    }


class PrintJobs:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.gallery = workspace, Gallery()
        self.written: dict[str, Path] = {}

    def routes(self) -> list[Route]:
        return [
            post("/print/plan", PrintChoices, self.plan),
            post("/print/build", PrintChoices, self.build),
            get("/print/files/{name}", FileName, self.file),
        ]

    def galleries(self) -> list[Gallery]:
        return [self.gallery]

    def last_build(self) -> Path | None:
        draft = self.workspace.follower.snapshot.made
        manifest = self.workspace.folder / _OUTPUT / draft.loaded.name / MANIFEST_NAME if draft else None
        return manifest if manifest and is_file(manifest) else None

    def _job(self, asked: PrintChoices) -> Job:
        earlier = self.last_build() if asked.pieces == "changed" else None
        if asked.pieces == "changed" and not earlier:
            raise fault("there is no earlier PDF to compare with", hint="make the whole game's first")
        chosen = asked.model_dump(exclude={"pieces"})
        options = replace(self.workspace.options, **chosen, changed_since=earlier, add_on=asked.pieces == "add-on")
        return plan_job(self.workspace.path, options)

    def plan(self, asked: PrintChoices) -> dict[str, object]:
        with DRAWING:
            job, self.gallery = self._job(asked), Gallery()
            return job_view(job, self.gallery)

    def build(self, asked: PrintChoices) -> dict[str, object]:
        with DRAWING:
            job, output = self._job(asked), self.workspace.folder / _OUTPUT
            within(self.workspace.folder, output / job.checked.loaded.name)
            built = write_job(job, output, ["pdf"])
            self.written = {path.name: path for path in built.files if path.suffix == ".pdf"}
            return {
                "files": list(self.written),
                "folder": str(built.folder),
                "problems": notices(each for each in built.warnings if each not in job.warnings),
            }

    def file(self, asked: FileName) -> Response:
        if asked.name not in self.written:
            raise fault("there is no such file", hint="make the PDF again")
        return FileResponse(self.written[asked.name], media_type="application/pdf", filename=asked.name)
