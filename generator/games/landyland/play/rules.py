"""Landyland, as the referee sees it."""

from collections.abc import Iterable
from typing import Any

from generator.engine.rules import BrokenRule, Rules
from generator.games.landyland.definition import LandylandDefinition
from generator.games.landyland.play import notation
from generator.games.landyland.play.actions import ROLL, roll_of
from generator.games.landyland.play.board import board_of
from generator.games.landyland.play.illegal_moves import broken_rule
from generator.games.landyland.play.state import LandylandState


class LandylandRules(Rules[LandylandState]):
    def __init__(self, definition: LandylandDefinition) -> None:
        self.definition, self.board = definition, board_of(definition)

    def start(self, players: int) -> LandylandState:
        return LandylandState(self.board, players)

    def name(self, state: LandylandState, action: int) -> str:
        return notation.name(state, action)

    def position(self, state: LandylandState) -> dict[str, Any]:
        return notation.position(state)

    def layout(self, state: LandylandState) -> dict[str, Any]:
        return notation.layout(state)

    def tidy(self, text: str) -> str | None:
        return notation.tidy(text, self.definition.rules.dice)

    def candidates(self, state: LandylandState, text: str | None) -> Iterable[int]:
        """A roll is read, and not looked for, as four twenty-sided dice fall in 160,000 ways."""
        if state.phase != ROLL:
            return state.legal()
        rules, (verb, *words) = self.definition.rules, (text or "end").split()
        faces = [int(word) for word in words] if verb == "roll" else []
        return [roll_of(faces, rules.die)] if len(faces) == rules.dice and set(faces) <= set(rules.die) else []

    def broken_rule(self, state: LandylandState, text: str | None, ended: bool) -> BrokenRule:
        return broken_rule(state, text, ended)
