"""Linwood, as the referee sees it."""

from typing import Any

from generator.engine.rules import BrokenRule, Rules
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.play import notation
from generator.games.linwood.play.actions import DRAWING, DRAWN
from generator.games.linwood.play.forest import CENTRE, TileKind
from generator.games.linwood.play.illegal_moves import broken_rule
from generator.games.linwood.play.state import LinwoodState, Setup


class LinwoodRules(Rules[LinwoodState]):
    def __init__(self, definition: LinwoodDefinition) -> None:
        self.definition, deck, rules = definition, definition.deck, definition.rules
        self.setup = Setup(
            start=next(TileKind(name, tile) for name, tile in deck.items() if tile.start),
            designs=tuple(TileKind(name, tile) for name, tile in deck.items() if not tile.start),
            early=rules.stone_landing == "early",
            home=range(CENTRE if rules.home == "centre" else 0, CENTRE + 1),
            robs_mover=rules.bandit_robs_mover,
        )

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
        return state.phase != DRAWING or self.setup.designs[DRAWN - silent].name == notation.tile_in(text or "")

    def broken_rule(self, state: LinwoodState, text: str | None, ended: bool) -> BrokenRule:
        return broken_rule(state, text, ended)
