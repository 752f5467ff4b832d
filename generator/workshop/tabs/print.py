"""The Print tab: the same job that `build` makes, shown and then written to the game's `output` folder."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from starlette.responses import FileResponse, Response
from starlette.routing import Route

from generator.files.reading import is_file
from generator.printing.building import file_names_of, write_job
from generator.printing.first_page.advice import how_to_print, paper_name
from generator.printing.job import Job
from generator.printing.manifest import MANIFEST_NAME
from generator.printing.planning import plan_job
from generator.printing.reprints.earlier_builds import read_manifest
from generator.problems import InputError, fault
from generator.workshop.web.gallery import DRAWING, Gallery
from generator.workshop.web.routes import Ask, get, notices, post
from generator.workshop.workspace.history import is_within, within
from generator.workshop.workspace.workspace import Workspace

_OUTPUT = "output"


class PrintChoices(Ask):
    """`pieces` is the whole game, what has changed since the last build, or what it adds to the game it extends.

    None leaves a choice as `build` does: for a reprint, as it was in the last build.
    """

    paper: str | None = None
    margin: str | None = None
    bleed: str | None = None
    gap: str | None = None
    grid: str | None = None
    marks: str | None = None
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

    def routes(self) -> list[Route]:
        return [
            post("/print/plan", PrintChoices, self.plan),
            post("/print/build", PrintChoices, self.build),
            get("/print/files", Ask, self.saved),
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
            names = file_names_of(job)
            owned = [names.whole_sheets]
            if asked.pieces == "changed" and not job.booklet_changed:
                owned += [names.booklet, names.folded_booklet]
            return self.saved(asked) | {
                "downloads": [
                    name for name, path in self._pdfs().items() if path in built.files and path.name not in owned
                ],
                "problems": notices(each for each in built.warnings if each not in job.warnings),
            }

    def _pdfs(self) -> dict[str, Path]:
        """The last build's PDFs, by their names as downloads. Only the whole game's sheets have just its name."""
        if (manifest := self.last_build()) is None:
            return {}
        folder, names = manifest.parent, {}
        with suppress(InputError), self.workspace.reading():
            if not (build := read_manifest(manifest)).is_whole:
                part = "add-on" if build.kind == "add-on" else "reprint"
                names = {folder.name: f"{folder.name}-{part}"}
        paths = sorted(folder.glob("*.pdf"), key=lambda path: (path.stem != folder.name, path.stem))
        own = (path for path in paths if is_file(path) and is_within(self.workspace.folder, path))
        named = {path: names.get(path.stem, path.stem) for path in own}
        return {
            f"{stem if stem.startswith(folder.name) else f'{folder.name}-{stem}'}.pdf": path
            for path, stem in named.items()
        }

    def saved(self, asked: Ask) -> dict[str, object]:
        manifest = self.last_build()
        return {"files": list(self._pdfs()), "folder": str(manifest.parent) if manifest else None}

    def file(self, asked: FileName) -> Response:
        if (path := self._pdfs().get(asked.name)) is None:
            raise fault("there is no such file", hint="make the PDF again")
        return FileResponse(path, media_type="application/pdf", filename=asked.name)
