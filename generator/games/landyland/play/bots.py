"""The bots that come with Landyland."""

from collections.abc import Mapping
from random import Random

from generator.games.landyland.play.sensible import Sensible
from generator.games.landyland.play.state import LandylandState
from generator.simulation.bots import Bots, Chooser, Strategy


def _sensible(seat: int, generator: Random) -> Chooser[LandylandState]:
    return Sensible(seat, generator).choose


class LandylandBots(Bots[LandylandState]):
    def strategies(self) -> Mapping[str, Strategy[LandylandState]]:
        return {"sensible": _sensible}
