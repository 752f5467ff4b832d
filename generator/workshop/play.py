"""The Play tab: a game between people at this screen and bots. The engine decides everything, and the page shows it."""

import os
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from starlette.routing import Route

from generator.definitions.problems import Problem, fault, quoted
from generator.engine.records import record_text, turns_of
from generator.engine.rules import BrokenRule
from generator.engine.state import TOGETHER
from generator.games.controls import Controls
from generator.lab.saving import reference, save
from generator.lab.seating import rules_of
from generator.simulation.bots import SeatedBot, built_in
from generator.simulation.match import start_match
from generator.workshop.draft import Draft
from generator.workshop.follower import DRAWING
from generator.workshop.gallery import Gallery
from generator.workshop.history import within
from generator.workshop.table import TablePictures
from generator.workshop.web import Ask, OutdatedPage, get, post
from generator.workshop.workspace import Workspace

PERSON = "person"
_RECORDS = "records"
_MOST_TURNS_TOLD = 40


class NewGame(Ask):
    seats: Annotated[list[str], Field(max_length=100)]
    seed: int | None = None


class Step(Ask):
    """`moment` is the one that the page shows. With no `action` or `spot`, the bots play a turn."""

    moment: str
    action: str | None = None
    spot: str | None = None


class GameInPlay:
    """It keeps the definition that it began with, whatever is edited meanwhile."""

    def __init__(self, draft: Draft, asked: NewGame, record: Path) -> None:
        game, definition = draft.loaded.game, draft.definition
        self.draft, self.players, self.record = draft, asked.seats, record
        self.rules, self.reporting = rules_of(draft.loaded), game.reporting(definition)
        draft.loaded.players(len(asked.seats) or -1)
        # Only bundled bots: a name from a page must never be taken for a file of code.
        strategies = built_in(game.bots(definition))
        if unknown := [name for name in asked.seats if name != PERSON and name not in strategies]:
            raise fault(f"there is no bot called {quoted(unknown[0])}", hint=f"choose from {', '.join(strategies)}")
        bots = [None if name == PERSON else SeatedBot(name, strategy=strategies[name]) for name in asked.seats]
        self.id = os.urandom(8).hex()
        self.match = start_match(self.rules, bots, self.id if asked.seed is None else f"{asked.seed}/1")
        self.controls: Controls[Any] = game.controls(definition, draft.context) or Controls()
        view = game.table_view(definition, draft.context)
        self.pictures = TablePictures(view, draft.context) if view else None
        self.turn_began, self.turn_starts_at = self.match.state.copy(), 0
        self.steps = 0
        self.story: list[str] = []
        self.trails: list[tuple[str, list[tuple[float, float]]]] = []
        self.is_stalemate = False

    @property
    def moment(self) -> str:
        return f"{self.id}-{self.steps}"

    @property
    def is_over(self) -> bool:
        return self.match.state.winner is not None or self.is_stalemate

    def legal(self, seat: int) -> dict[str, int]:
        return {self.rules.name(self.match.state, action): action for action in self.match.options(seat)}

    def step(self, asked: Step) -> BrokenRule | None:
        """The rule against what was asked, if it is illegal. Nothing changes then."""
        seat = self.match.waiting_for()
        if self.is_over or (seat is None) != (asked.action is None and asked.spot is None):
            return None
        if seat is not None:
            legal, state = self.legal(seat), self.match.state
            meant: str | BrokenRule | None = asked.action
            if asked.spot and any(spot.id == asked.spot for spot in self.controls.spots(state)):
                meant = self.controls.meant_by(state, list(legal), asked.spot)
            if not isinstance(meant, str):
                return meant
            if meant not in legal:
                tidy = self.rules.tidy(meant)
                return (
                    self.rules.broken_rule(state, tidy, False) if tidy else BrokenRule("notation", "that is no action")
                )
            self.match.decide(seat, legal[meant])
        self.steps += 1
        self._play_on()
        return None

    def _play_on(self) -> None:
        """To the next person's decision, or the end of the turn."""
        match = self.match
        is_turn_over = match.play_turn(self.turn_began.turns)
        actions = match.history[self.turn_starts_at :]
        self.trails = self.pictures.view.trails(self.turn_began, actions) if self.pictures else []
        if is_turn_over:
            turns = turns_of(self.rules, len(self.players), match.history)
            self.story.append(self.reporting.tell(self.turn_began, actions) or ", ".join(turns[-1]))
            self.turn_began, self.turn_starts_at = match.state.copy(), len(match.history)
            self.is_stalemate = match.state.winner is None and match.state.stalemate()
            self._save(turns)

    def _save(self, turns: list[list[str]]) -> None:
        self.record.parent.mkdir(exist_ok=True)
        definition = reference(self.draft.loaded, self.record.parent)
        comment = f"Played in the workshop, by: {', '.join(self.players)}."
        save(self.record, record_text(definition, len(self.players), turns, comment))

    def shown(self) -> dict[str, object]:
        state, seat = self.match.state, None if self.is_over else self.match.waiting_for()
        view = self.pictures.view if self.pictures else None
        shown: dict[str, object] = {
            "moment": self.moment,
            "goal": self.controls.goal(),
            "key": self.controls.key(),
            "players": self.players,
            "seats": view.seats(state) if view else [],
            "mover": state.turns % len(self.players),
            "winner": state.winner,
            "is_over": self.is_over,
            "sprites": self.pictures.sprites(state) if self.pictures else [],
            "trails": self.trails,
            "turns": len(self.story),
            "story": self.story[-_MOST_TURNS_TOLD:],
            "record": f"{_RECORDS}/{self.record.name}" if self.story else None,
            "decision": None if seat is None else self._decision(seat),
        }
        return shown

    def _decision(self, seat: int) -> dict[str, object]:
        state, legal = self.match.state, list(self.legal(seat))
        people = [each for each in state.pickers() if self.players[each] == PERSON] if state.actor == TOGETHER else []
        choices = [
            choice._asdict()
            | {"preview": self.pictures.sprite(choice.preview) if choice.preview and self.pictures else None}
            | {"is_legal": choice.action in legal}
            for choice in self.controls.choices(state, legal)
        ]
        return {
            "seat": seat,
            "is_secret_from_a_person": len(people) > 1,
            "prompt": self.controls.prompt(state, legal),
            "choices": choices,
            "spots": self.controls.spots(state),
        }


class Play:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.game: GameInPlay | None = None

    def routes(self) -> list[Route]:
        return [
            get("/play", Ask, self.shown),
            post("/play/new", NewGame, self.start),
            post("/play/step", Step, self.step),
        ]

    def galleries(self) -> list[Gallery]:
        return [self.game.pictures.gallery] if self.game and self.game.pictures else []

    def shown(self, asked: Ask) -> dict[str, object]:
        with DRAWING:
            if self.game is None:
                return {"game": None}
            is_outdated = self.game.draft is not self.workspace.follower.latest().made
            return {"game": self.game.shown() | {"is_outdated": is_outdated}}

    def start(self, asked: NewGame) -> dict[str, object]:
        with DRAWING:
            folder = self.workspace.folder / _RECORDS
            within(self.workspace.folder, folder)
            records = (folder / f"game-{number:04}.yaml" for number in range(1, 100_000))
            record = next(path for path in records if not os.path.lexists(path))
            self.game = GameInPlay(self.workspace.sound_draft(), asked, record)
            return self.shown(asked)

    def step(self, asked: Step) -> dict[str, object]:
        with DRAWING:
            if self.game is None or asked.moment != self.game.moment:
                raise OutdatedPage(Problem("the game has gone on in another tab", hint="it is up to date again"))
            refusal = self.game.step(asked)
            return self.shown(asked) | {"refusal": refusal}
