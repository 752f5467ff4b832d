"""A game between people at one screen and bots. The engine decides everything, and the page shows it."""

import os
from typing import Any

from generator.engine.records import record_text, turns_of
from generator.engine.rules import BrokenRule
from generator.engine.state import TOGETHER
from generator.games.controls import Choice, Controls, reworded
from generator.lab.saving import reference
from generator.lab.seating import rules_of
from generator.problems import fault
from generator.problems.wording import quoted
from generator.simulation.bots import SeatedBot, built_in
from generator.simulation.match import start_match
from generator.workshop.play.saved_games import RECORDS, SavedGame, SavedGames
from generator.workshop.play.table import TablePictures
from generator.workshop.workspace.draft import Draft

PERSON = "person"
_MOST_TURNS_TOLD = 40
Json = dict[str, object]


def seated_bots(draft: Draft, seats: list[str]) -> list[SeatedBot | None]:
    """None for a person. Only bundled bots: a name from a page must never be taken for a file of code."""
    draft.loaded.players(len(seats))
    strategies = built_in(draft.loaded.game.bots(draft.definition))
    if unknown := [name for name in seats if name != PERSON and name not in strategies]:
        raise fault(f"there is no bot called {quoted(unknown[0])}", hint=f"choose from {', '.join(strategies)}")
    return [None if name == PERSON else SeatedBot(name, strategy=strategies[name]) for name in seats]


class GameInPlay:
    """It resumes from `saved`, and keeps that up to date. `draft` is the design that it began with."""

    def __init__(self, draft: Draft, saved: SavedGame, store: SavedGames) -> None:
        game, definition = draft.loaded.game, draft.definition
        self.loaded, self.saved, self.store, self.players = draft.loaded, saved, store, saved.seats
        self.rules, self.reporting = rules_of(draft.loaded), game.reporting(definition)
        self.match = start_match(self.rules, seated_bots(draft, saved.seats), f"{saved.seed}/1")
        self.controls: Controls[Any] = game.controls(definition, draft.context) or Controls()
        self.view = game.table_view(definition, draft.context)
        self.pictures = TablePictures(self.view, draft.context) if self.view else None
        self.turn_began, self.turn_starts_at = self.match.state.copy(), 0
        self.story: list[str] = []
        self.turn_so_far = ""
        self.trails: list[tuple[str, list[tuple[float, float]]]] = []
        self.is_stalemate = False
        self.moment = _new_moment()
        self._replay(saved)

    def _replay(self, saved: SavedGame) -> None:
        state = self.match.state
        for action in saved.history:
            if state.winner is not None or action not in state.legal():
                raise fault("its moves do not follow the rules")
            self.match.replay(action)
            if state.turns != self.turn_began.turns:
                self._update_story()
        self._update_story()
        for seat, pick in saved.picks.items():
            if state.actor != TOGETHER or seat not in state.pickers() or pick not in state.picks(seat):
                raise fault("its moves do not follow the rules")
            self.match.decide(seat, pick)

    @property
    def is_over(self) -> bool:
        return self.match.state.winner is not None or self.is_stalemate

    @property
    def is_unfinished(self) -> bool:
        return bool(self.match.history) and not self.is_over

    def legal(self, seat: int) -> dict[str, int]:
        return {self.rules.name(self.match.state, action): action for action in self.match.options(seat)}

    def play_turn(self) -> None:
        """Chance and the bots act, to the end of the turn or the next person's decision."""
        if self.is_over:
            return
        is_turn_over = self.match.play_until(self.turn_began.turns + 1)
        self._played(is_turn_over)

    def decide(self, action: str | None, spot: str | None) -> BrokenRule | None:
        """For the person who is waited for. If that is illegal, nothing changes, and this is the rule against it."""
        if (broken := self._decide(action, spot)) is None:
            return None
        seats = self.view.seats(self.match.state) if self.view else []
        names = {f"seat {number}": seat.name for number, seat in enumerate(seats, 1)}
        return broken._replace(reason=reworded(broken.reason, names | self.controls.plain_names(self.match.state)))

    def _decide(self, action: str | None, spot: str | None) -> BrokenRule | None:
        seat, state = self.match.waiting_for(), self.match.state
        if self.is_over or seat is None:
            return None
        legal = self.legal(seat)
        meant: str | BrokenRule | None = action
        if spot and any(each.id == spot for each in self.controls.spots(state)):
            meant = self.controls.meant_by(state, list(legal), spot)
        if not isinstance(meant, str):
            return meant
        if meant not in legal:
            tidy = self.rules.tidy(meant)
            return (
                self.rules.broken_rule(state, tidy, False) if tidy else BrokenRule("notation", "that is not an action")
            )
        self.match.decide(seat, legal[meant])
        self._played(self.match.play_until(self.turn_began.turns + 1))
        return None

    def _played(self, is_turn_over: bool) -> None:
        self.moment = _new_moment()
        self._update_story()
        self.saved.history, self.saved.picks = self.match.history.copy(), self.match.picks.copy()
        self.store.keep(self.saved, self._record() if is_turn_over else None)

    def _update_story(self) -> None:
        """Describes the turn so far, and begins the next if it is over."""
        state, actions = self.match.state, self.match.history[self.turn_starts_at :]
        if not actions:
            return
        self.trails = self.view.trails(self.turn_began, actions) if self.view else []
        self.turn_so_far = self.reporting.tell(self.turn_began, actions) or ", ".join(self._turns()[-1])
        if state.turns != self.turn_began.turns:
            self.story.append(self.turn_so_far)
            self.turn_began, self.turn_starts_at, self.turn_so_far = state.copy(), len(self.match.history), ""
            self.is_stalemate = state.winner is None and state.stalemate()

    def _turns(self) -> list[list[str]]:
        return turns_of(self.rules, len(self.players), self.match.history)

    def _record(self) -> str:
        comment = f"Played in the workshop, by: {', '.join(self.players)}."
        return record_text(reference(self.loaded, self.store.records), len(self.players), self._turns(), comment)

    def shown(self) -> Json:
        state, seat = self.match.state, None if self.is_over else self.match.waiting_for()
        return {
            "moment": self.moment,
            "goal": self.controls.goal(),
            "key": self.controls.key(),
            "players": self.players,
            "seats": self.view.seats(state) if self.view else [],
            "mover": state.whose_turn(len(self.players)),
            "winner": state.winner,
            "is_over": self.is_over,
            "sprites": self.pictures.sprites(state) if self.pictures else [],
            "trails": self.trails,
            "turns": len(self.story),
            "story": self.story[-_MOST_TURNS_TOLD:],
            "turn_so_far": self.turn_so_far,
            "record": f"{RECORDS}/{self.saved.record}" if self.saved.record else None,
            "decision": None if seat is None else self._decision(seat),
        }

    def _decision(self, seat: int) -> Json:
        state, legal = self.match.state, list(self.legal(seat))
        pickers = state.pickers() if state.actor == TOGETHER else []
        return {
            "seat": seat,
            "is_secret_from_a_person": any(self.players[other] == PERSON for other in pickers if other != seat),
            "prompt": self.controls.prompt(state, legal),
            "choices": [self._choice(choice, choice.action in legal) for choice in self.controls.choices(state, legal)],
            "spots": self.controls.spots(state),
        }

    def _choice(self, choice: Choice, is_legal: bool) -> Json:
        preview = self.pictures.sprite(choice.preview) if choice.preview and self.pictures else None
        return choice._asdict() | {"preview": preview, "is_legal": is_legal}


def _new_moment() -> str:
    """A page names the moment that it shows, so that it cannot act on a game that has gone on in another."""
    return os.urandom(8).hex()
