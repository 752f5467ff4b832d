"""The Play tab's routes: starting a game, carrying on with the last one, and each step of it."""

import os
from contextlib import suppress
from typing import Annotated

from pydantic import Field
from starlette.routing import Route

from generator.files.reading import is_file
from generator.problems import InputError, Place, Problem, fault, has_errors, in_order
from generator.workshop.play.game_in_play import GameInPlay, seated_bots
from generator.workshop.play.saved_games import DesignCopy, SavedGame, SavedGames
from generator.workshop.web.gallery import DRAWING, Gallery
from generator.workshop.web.routes import Ask, OutdatedPage, get, notices, post
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import within
from generator.workshop.workspace.workspace import Workspace

_UNOPENED = "unopened"  # The moment of a saved game that cannot be opened.


class NewGame(Ask):
    seats: Annotated[list[str], Field(min_length=1, max_length=100)]
    seed: int | None = None
    ends: str | None = None  # The moment of the unfinished game that the user has agreed to end.


class Step(Ask):
    """`moment` is the one that the page shows. With no `action` or `spot`, chance and the bots play a turn."""

    moment: str
    action: str | None = None
    spot: str | None = None


class Play:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.store = workspace, SavedGames(workspace.folder)
        self.game: GameInPlay | None = None
        self.unopened: list[Problem] = []  # Why the saved game cannot be opened, if it cannot.
        self.design_names: dict[int, str] = {}  # What a copy of each version of the design would be called.

    def routes(self) -> list[Route]:
        return [
            get("/play", Ask, self.shown),
            get("/play/moment", Ask, lambda asked: self.game.moment if self.game else None),
            post("/play/new", NewGame, self.start),
            post("/play/step", Step, self.step),
        ]

    def galleries(self) -> list[Gallery]:
        return [self.game.pictures.gallery] if self.game and self.game.pictures else []

    def shown(self, asked: Ask) -> dict[str, object]:
        with DRAWING:
            if self.game is None:
                self._resume()
            if self.game is None:
                unopened = {"moment": _UNOPENED, "problems": notices(self.unopened)} if self.unopened else None
                return {"game": None, "unopened": unopened}
            return {"game": self.game.shown() | {"is_outdated": self.game.saved.design != self._design_name()}}

    def _resume(self) -> None:
        self.unopened = []
        try:
            with self.workspace.reading():
                saved = self.store.last()
            if saved and not is_file(design := self.workspace.folder / saved.design):
                raise fault("the copy of the design that it began with is gone", Place(str(design)))
            self.game = self._opened(saved) if saved else None
        except InputError as error:
            first = in_order(error.problems)[0]
            hint = "put that file back as it was, or start a new game" if first.place.file else "start a new game"
            self.unopened = [Problem(f"your saved game cannot be opened: {first.message}", first.place, hint)]

    def _opened(self, saved: SavedGame) -> GameInPlay:
        draft = Draft(self.workspace.folder / saved.design, self.workspace.options)
        if has_errors(draft.problems):
            raise InputError(*draft.problems)
        return GameInPlay(draft, saved, self.store)

    def _design_name(self) -> str | None:
        version = self.workspace.follower.latest().version
        if version not in self.design_names:
            with suppress(InputError, OSError), self.workspace.reading():
                self.design_names = {version: DesignCopy(self.workspace.draft().loaded).path.name}
        return self.design_names.get(version)

    def start(self, asked: NewGame) -> dict[str, object]:
        with DRAWING, self.workspace.reading():
            self.shown(asked)  # This opens the saved game, if there is one.
            is_unfinished = self.game and self.game.is_unfinished and asked.ends != self.game.moment
            if is_unfinished or (self.game is None and self.unopened and asked.ends != _UNOPENED):
                raise OutdatedPage(Problem("a game is in progress", hint="finish it, or choose to end it"))
            draft = self.workspace.valid_draft()
            seated_bots(draft, asked.seats)  # Nothing is written for a game that cannot begin.
            within(self.workspace.folder, self.store.records)
            design = DesignCopy(draft.loaded)
            design.write()
            seed = os.urandom(8).hex() if asked.seed is None else str(asked.seed)
            self.game = self._opened(SavedGame(design=design.path.name, seats=asked.seats, seed=seed))
            self.store.keep(self.game.saved)
            return self.shown(asked)

    def step(self, asked: Step) -> dict[str, object]:
        with DRAWING:
            if self.game is None or asked.moment != self.game.moment:
                raise OutdatedPage(Problem("the game has moved on in another tab", hint="the page is up to date now"))
            refusal = None
            if asked.action is None and asked.spot is None:
                self.game.play_turn()
            else:
                refusal = self.game.decide(asked.action, asked.spot)
            return self.shown(asked) | {"refusal": refusal}
