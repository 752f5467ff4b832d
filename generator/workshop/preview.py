"""The preview: one read-only page with every piece and sheet, which follows the game's files."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

import jinja2
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from generator.files.bundled import TEMPLATES
from generator.files.reading import is_file
from generator.printing.checked_game import check_game
from generator.printing.job import Job
from generator.printing.options import JobOptions
from generator.printing.planning import plan_job
from generator.problems import InputError
from generator.workshop.follower import Follower
from generator.workshop.gallery import Gallery, Shown, picture_response
from generator.workshop.notices import notices

_FOLDER = TEMPLATES / "preview"
_STATIC = {"preview.css": "text/css", "preview.js": "text/javascript"}
_POLL_SECONDS = 0.05


class _Pictured(NamedTuple):
    job: Job
    gallery: Gallery
    pieces: dict[str, list[Shown]]
    sheets: list[Shown]
    booklet: list[Shown]


def preview_app(game: str, options: JobOptions) -> Starlette:
    """Raises `InputError` for what no edit of the game could mend."""
    follower = Follower(lambda: _pictured(plan_job(game, options)))
    _refuse_a_false_start(follower, game, options)
    template = jinja2.Template((_FOLDER / "page.html").read_text(encoding="utf-8"), autoescape=True)

    def page(request: Request) -> Response:
        snapshot = follower.latest()
        problems = snapshot.failure or (snapshot.made.job.warnings if snapshot.made else ())
        return HTMLResponse(template.render(snapshot=snapshot, shown=snapshot.made, notices=notices(problems)))

    def static(request: Request) -> Response:
        name = request.url.path.lstrip("/")
        return FileResponse(_FOLDER / name, media_type=_STATIC[name])

    def picture(request: Request) -> Response:
        made = follower.latest().made
        return picture_response(request, [made.gallery] if made else [])

    async def versions() -> AsyncIterator[str]:
        told = 0
        while True:
            if (version := (await run_in_threadpool(follower.latest)).version) != told:
                yield f"retry: 500\ndata: {(told := version)}\n\n"
            await asyncio.sleep(_POLL_SECONDS)

    return Starlette(
        routes=[
            Route("/", page),
            *(Route(f"/{name}", static) for name in _STATIC),
            Route("/art/{file}", picture),
            # The page asks for the version again and again: a browser keeps only six streams open to one server.
            Route("/version", lambda request: PlainTextResponse(str(follower.latest().version))),
            Route("/changes", lambda request: StreamingResponse(versions(), media_type="text/event-stream")),
        ]
    )


def _pictured(job: Job) -> _Pictured:
    gallery = Gallery("/art/", paper=False)
    pieces = {
        component.name: [*(gallery.front(component, design) for design in component.designs), *gallery.backs(component)]
        for component in job.components
    }
    return _Pictured(job, gallery, pieces, gallery.sheets(job), gallery.booklet(job))


def _refuse_a_false_start(follower: Follower[_Pictured], game: str, options: JobOptions) -> None:
    """A fault in a file can be mended while the preview runs. A missing game or a faulty option cannot."""
    failure = follower.latest().failure
    errors = [problem for problem in failure if problem.level == "error"]
    in_no_file = [problem for problem in errors if not is_file(Path(problem.place.file))]
    if in_no_file and any(map(is_file, follower.sources)):
        try:
            check_game(game, JobOptions(allow=options.allow))
        except InputError as error:
            in_no_file = [problem for problem in in_no_file if problem not in error.problems]
    if in_no_file:
        raise InputError(*in_no_file)
