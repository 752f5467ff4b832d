"""The bots that come with Linwood."""

from collections.abc import Mapping
from random import Random

from generator.games.linwood.play.sensible import Sensible
from generator.games.linwood.play.state import LinwoodState
from generator.simulation.bots import Bots, Chooser, Strategy


def _sensible(seat: int, generator: Random) -> Chooser[LinwoodState]:
    return Sensible(seat, generator).choose


class LinwoodBots(Bots[LinwoodState]):
    def strategies(self) -> Mapping[str, Strategy[LinwoodState]]:
        return {"sensible": _sensible}
