"""The workshop's routes: its page, the first screen, and the tabs of the game that is open."""

import os
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import Annotated, Self

from pydantic import Field
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from generator.drawing.fonts.families import bundled_folder
from generator.files import limits
from generator.files.bundled import TEMPLATES
from generator.games.registry import bundled_definitions, definition_file
from generator.games.sheet_games import is_sheet_game
from generator.printing.options import JobOptions
from generator.problems import InputError, fault
from generator.simulation.bots import built_in
from generator.workshop import start
from generator.workshop.decks.panels import Panel, deck_heading, has_panel, panel_view, question_routes
from generator.workshop.designer.face import Side
from generator.workshop.designer.view import designer_view
from generator.workshop.edits.fixes import Fixes
from generator.workshop.edits.routes import edit_routes
from generator.workshop.play.table import sample_table
from generator.workshop.preview import PreviewedGame
from generator.workshop.tabs.design import component_list, component_view, icon_pictures
from generator.workshop.tabs.play import Play
from generator.workshop.tabs.print import PrintJobs
from generator.workshop.tabs.rules import forms
from generator.workshop.tabs.test import BotRuns
from generator.workshop.web.gallery import DRAWING, Gallery, picture_response
from generator.workshop.web.page_words import without_commands
from generator.workshop.web.routes import Ask, get, notices, post, upload
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.workspace import Workspace

_PAGE = TEMPLATES / "workshop"
_FONTS = {"sans": ("sans", "Regular"), "sans-bold": ("sans", "Semibold"), "serif-bold": ("serif", "Bold")}
# Windows takes these from its registry, where they are often wrong, and a browser refuses a module of another type.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


class Looking(Ask):
    """The part of the game that the page is showing."""

    component: str = ""
    page: Annotated[int, Field(ge=0)] = 0
    forms: bool = False
    side: Side | None = None  # Of a deck that is being designed, which is shown on this card.
    card: Annotated[int, Field(ge=0)] = 0
    panel: Panel | None = None


class NewSample(Ask):
    seed: int


class OpenGame:
    """The tabs of one game."""

    def __init__(self, path: Path, options: JobOptions) -> None:
        self.workspace = Workspace(path, options)
        self.play, self.tests, self.prints = Play(self.workspace), BotRuns(self.workspace), PrintJobs(self.workspace)
        self.follower, self.samples = self.workspace.follower, Gallery()

    def routes(self) -> list[Route]:
        tabs = [*edit_routes(self.workspace), *self.play.routes(), *self.tests.routes(), *self.prints.routes()]
        return [post("/sample", NewSample, self.sample), *question_routes(self.workspace), *tabs]

    def galleries(self) -> list[Gallery]:
        draft = self.workspace.follower.snapshot.made
        return [*([draft.gallery] if draft else []), self.samples, *self.play.galleries(), *self.prints.galleries()]

    def shown(self, asked: Looking) -> dict[str, object]:
        with DRAWING, self.workspace.reading():
            snapshot, history = self.workspace.follower.latest(), self.workspace.history
            draft = snapshot.made
            shown: dict[str, object] = {
                "version": snapshot.version,
                "file": str(self.workspace.path),
                "is_unreadable": bool(snapshot.failure),
                # A file that cannot be read has no controls, so its hints are for a text editor.
                "problems": notices(snapshot.failure, without_commands) or notices(draft.problems if draft else ()),
                "offers": Fixes(draft).offers(draft.problems) if draft and not snapshot.failure else {},
                "can_undo": bool(history.done),
                "can_redo": bool(history.undone),
            }
            if draft is None:
                return shown
            game, definition = draft.loaded.game, draft.definition
            components = component_list(draft)
            names = [str(each["name"]) for each in components]
            chosen = asked.component if asked.component in names else next(iter(names), None)
            return shown | {
                "name": definition.title,
                "extends": draft.base.title if draft.base else None,
                "players": [definition.fewest_players, definition.players],
                "bots": list(built_in(game.bots(definition))) if draft.is_playable else [],
                "has_booklet": bool(definition.booklet),
                "has_last_build": self.prints.last_build() is not None,
                "components": components,
                "component": _component(draft, chosen, asked) if chosen and not asked.forms else None,
                "forms": forms(draft) if asked.forms else None,
                "icons": icon_pictures(draft) if asked.forms else None,
            }

    def sample(self, asked: NewSample) -> object:
        with DRAWING:
            draft = self.workspace.valid_draft()
            if (page := sample_table(draft.loaded, draft.context, asked.seed)) is None:
                raise fault("this game has no table to lay out")
            self.samples = Gallery()
            return self.samples.add("sample", "A sample, laid by bots", page.size, lambda: page)

    def close(self) -> None:
        self.tests.stop()


class Workshop:
    """With no game of the user's own, it begins by copying a bundled one into the working folder.

    One that is `read_only` shows any game as it would be printed with `options`, and has no route that writes.
    """

    def __init__(self, game: str | None, options: JobOptions, read_only: bool = False) -> None:
        self.options = options
        self.open_game: OpenGame | PreviewedGame | None = None
        self.suggested: str | None = None
        self.app = Starlette(
            routes=[
                Route("/", partial(_static, _PAGE / "index.html")),
                *(
                    Route(f"/{path.relative_to(_PAGE).as_posix()}", partial(_static, path))
                    for path in _PAGE.rglob("*.*")
                ),
                *(Route(f"/fonts/{name}.ttf", partial(_static, _font(*font))) for name, font in _FONTS.items()),
                Route("/report.css", partial(_static, TEMPLATES / "lab" / "lab.css")),
                Route("/art/{file}", self.picture),
                get("/version", Ask, self.version),
                get("/game", Looking, self.shown),
            ]
        )
        if read_only:
            self._open(PreviewedGame(game or "", options))
            return
        self.app.router.routes.extend(
            [
                post("/start", start.NewCopy, self.start_copy),
                upload("/start-from", start.BroughtGame, self.start_from, limits.WORKSHOP_DROP_BYTES),
                post("/open", start.OwnGame, self.open_own),
            ]
        )
        if game is not None and game.lower() == "custom" and not os.path.lexists(game):
            self.suggested = "custom"
        elif game is not None:
            self._begin_with(definition_file(game))

    def _begin_with(self, path: Path) -> None:
        self.suggested = next((name for name, bundled in bundled_definitions().items() if bundled == path), None)
        if self.suggested is None:
            path = start.definition_beside(path) if is_sheet_game(path) else path
            self._open(game := OpenGame(path, self.options))
            if not Path(path).exists():
                raise InputError(*game.follower.latest().failure)

    def _open(self, game: OpenGame | PreviewedGame) -> None:
        self.open_game = game
        self.app.router.routes.extend(game.routes())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        if self.open_game:
            self.open_game.close()

    def version(self, asked: Ask) -> int:
        return self.open_game.follower.latest().version if self.open_game else 0

    def shown(self, asked: Looking) -> dict[str, object]:
        if self.open_game:
            return self.open_game.shown(asked)
        with DRAWING:
            return {
                "version": 0,
                "games": start.bundled_games(),
                "own_games": start.own_games(Path()),
                "suggested": self.suggested,
                "folder": str(Path.cwd()),
            }

    def start_copy(self, asked: start.NewCopy) -> None:
        with DRAWING:
            self._require_no_game()
            self._open(OpenGame(start.make_copy(asked, Path()), self.options))

    def start_from(self, asked: start.BroughtGame) -> None:
        with DRAWING:
            self._require_no_game()
            self._open(OpenGame(start.make_from(asked, Path()), self.options))

    def open_own(self, asked: start.OwnGame) -> None:
        with DRAWING:
            self._require_no_game()
            if asked.file not in (each["file"] for each in start.own_games(Path())):
                raise fault("that game is no longer in this folder", hint="reload the page to see those that are")
            self._open(OpenGame(Path(asked.file), self.options))

    def _require_no_game(self) -> None:
        if self.open_game:
            raise fault("a game is open already", hint="start another workshop for another game")

    def picture(self, request: Request) -> Response:
        return picture_response(request, self.open_game.galleries() if self.open_game else [start.GALLERY])


def _component(draft: Draft, name: str, asked: Looking) -> dict[str, object]:
    if asked.side and name in draft.definition.decks:
        view = designer_view(draft, name, asked.side, asked.card)
    elif asked.panel and has_panel(draft, name, asked.panel):
        view = panel_view(draft, name, asked.panel, asked.page)
    else:
        view = component_view(draft, name, asked.page)
    return view | deck_heading(draft, name)


def _static(path: Path, request: Request) -> Response:
    return FileResponse(path, media_type=_MEDIA_TYPES.get(path.suffix))


def _font(kind: str, style: str) -> Path:
    return bundled_folder(kind) / f"Source{kind.title()}Pro-{style}.ttf"
