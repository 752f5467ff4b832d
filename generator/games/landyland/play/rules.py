"""Landyland, as the referee and the lab see it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from generator.games.landyland.definition import LandylandDefinition
from generator.games.landyland.play import figures, notation
from generator.games.landyland.play.board import Board
from generator.games.landyland.play.bot import Sensible
from generator.games.landyland.play.objections import objection
from generator.games.landyland.play.state import Landyland
from generator.games.landyland.play.story import tell
from generator.referee.insights import Chart, Figures, HeatMap, Knob, Setting, Stage
from generator.referee.protocol import Objection, Rules, Strategy


class LandylandRules(Rules[Landyland]):
    def __init__(self, definition: LandylandDefinition) -> None:
        self.definition, self.board = definition, Board(definition)

    def start(self, players: int) -> Landyland:
        return Landyland(self.board, players)

    def name(self, state: Landyland, action: int) -> str:
        return notation.name(state, action)

    def position(self, state: Landyland) -> dict[str, Any]:
        return notation.position(state)

    def layout(self, state: Landyland) -> dict[str, Any]:
        return notation.layout(state)

    def strategies(self) -> Mapping[str, Strategy[Landyland]]:
        return {"sensible": lambda seat, generator: Sensible(seat, generator).choose}

    def tidy(self, text: str) -> str | None:
        return notation.tidy(text)

    def objection(self, state: Landyland, text: str | None, ended: bool) -> Objection:
        return objection(state, text, ended)

    def figures(self, state: Landyland) -> Figures:
        return figures.count(state)

    def charts(self, summed: Figures, games: int) -> Iterable[Chart | HeatMap]:
        return figures.charts(self.definition, summed, games)

    def knobs(self) -> Iterator[Knob]:
        for rule, value in self.definition.rules:
            usual: Sequence[Setting] = (True, False)
            if not isinstance(value, bool):
                usual = range(max(min(value, 1), value - 2), value + 3)
            yield Knob(rule, ("rules", rule), value, usual)

    def tell(self, before: Landyland, actions: Sequence[int]) -> str:
        return tell(self.definition, before, actions)

    def stage(self, studio: Any) -> Stage[Landyland]:
        from generator.games.landyland.play.stage import LandylandStage

        return LandylandStage(self.definition, studio)
