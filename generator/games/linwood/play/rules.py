"""Linwood, as the referee and the lab see it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from generator.definitions.problems import Problem
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.play import figures, notation
from generator.games.linwood.play.actions import DRAWING, DRAWN
from generator.games.linwood.play.bot import Sensible
from generator.games.linwood.play.forest import CENTRE, Design
from generator.games.linwood.play.objections import objection
from generator.games.linwood.play.state import Linwood, Setup
from generator.games.linwood.play.story import tell
from generator.referee.insights import Chart, Figures, Knob, Setting, Stage
from generator.referee.protocol import Objection, Rules, Strategy


class LinwoodRules(Rules[Linwood]):
    def __init__(self, definition: LinwoodDefinition) -> None:
        self.definition, deck, rules = definition, definition.deck, definition.rules
        self.setup = Setup(
            start=next(Design(name, tile) for name, tile in deck.items() if tile.start),
            designs=tuple(Design(name, tile) for name, tile in deck.items() if not tile.start),
            early=rules.stone_landing == "early",
            home=range(CENTRE if rules.home == "centre" else 0, CENTRE + 1),
            robs_mover=rules.bandit_robs_mover,
        )

    def start(self, players: int) -> Linwood:
        return Linwood(self.setup, players)

    def name(self, state: Linwood, action: int) -> str:
        return notation.name(state, action)

    def position(self, state: Linwood) -> dict[str, Any]:
        return notation.position(state)

    def layout(self, state: Linwood) -> dict[str, Any]:
        return notation.layout(state)

    def strategies(self) -> Mapping[str, Strategy[Linwood]]:
        return {"sensible": lambda seat, generator: Sensible(seat, generator).choose}

    def tidy(self, text: str) -> str | None:
        return notation.tidy(self.setup, text)

    def may_lead_to(self, state: Linwood, silent: int, text: str | None) -> bool:
        return state.phase != DRAWING or self.setup.designs[DRAWN - silent].name == notation.tile_in(text or "")

    def objection(self, state: Linwood, text: str | None, ended: bool) -> Objection:
        return objection(state, text, ended)

    def figures(self, state: Linwood) -> Figures:
        return figures.count(state)

    def charts(self, summed: Figures, games: int) -> Iterable[Chart]:
        return figures.charts(self.definition, summed, games)

    def advice(self, summed: Figures) -> Problem | None:
        return figures.advice(self.definition, summed)

    def knobs(self) -> Iterator[Knob]:
        """The starting tile and the stones are not among them, since a deck has one of each."""
        for name, tile in self.definition.tiles.items():
            if not tile.start and not tile.stone:
                usual = range(max(2 * tile.count, 4) + 1)
                yield Knob(str(name), ("tiles", str(name), "count"), tile.count, usual, tile.count > 0)
        choices: dict[str, Sequence[Setting]] = {
            "stone_landing": ("exact", "early"),
            "home": ("tile", "centre"),
            "bandit_robs_mover": (True, False),
        }
        for rule, value in self.definition.rules:
            yield Knob(rule, ("rules", rule), value, choices[rule])

    def counts(self) -> Mapping[str, int]:
        return {"tiles": sum(tile.count for tile in self.definition.tiles.values())}

    def tell(self, before: Linwood, actions: Sequence[int]) -> str:
        return tell(self.definition, before, actions)

    def stage(self, studio: Any) -> Stage[Linwood]:
        from generator.games.linwood.play.stage import LinwoodStage

        return LinwoodStage(self.definition, studio)
