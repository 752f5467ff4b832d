"""Linwood, as the referee sees it."""

from typing import Any

from generator.engine.rules import BrokenRule, Rules
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.play import notation
from generator.games.linwood.play.actions import DRAWING, design_of
from generator.games.linwood.play.illegal_moves import broken_rule
from generator.games.linwood.play.setup import Setup
from generator.games.linwood.play.state import LinwoodState


class LinwoodRules(Rules[LinwoodState]):
    def __init__(self, definition: LinwoodDefinition) -> None:
        self.definition, self.setup = definition, Setup(definition)

    def start(self, players: int) -> LinwoodState:
        return LinwoodState(self.setup, players)

    def name(self, state: LinwoodState, action: int) -> str:
        return notation.name(state, action)

    def position(self, state: LinwoodState) -> dict[str, Any]:
        return notation.position(state)

    def layout(self, state: LinwoodState) -> dict[str, Any]:
        return notation.layout(state)

    def tidy(self, text: str) -> str | None:
        return notation.tidy(self.setup, text)

    def may_lead_to(self, state: LinwoodState, silent: int, text: str | None) -> bool:
        return state.phase != DRAWING or self.setup.designs[design_of(silent)].name == notation.tile_in(text or "")

    def broken_rule(self, state: LinwoodState, text: str | None, ended: bool) -> BrokenRule:
        return broken_rule(state, text, ended)
