"""The bots that come with Landyland."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from generator.games.landyland.play.bots.expert import Expert
from generator.games.landyland.play.bots.styled import StyledBot
from generator.games.landyland.play.bots.styles import STYLES, Style
from generator.games.landyland.play.state import LandylandState
from generator.simulation.bots import Bots, Chooser, Strategy


def _styled(style: Style, seat: int, generator: Random) -> Chooser[LandylandState]:
    bot = StyledBot(style, seat, generator)
    return bot.choose_or_slip if style.slips else bot.choose


def _expert(seat: int, generator: Random) -> Chooser[LandylandState]:
    return Expert(seat, generator).choose


class LandylandBots(Bots[LandylandState]):
    def strategies(self) -> Mapping[str, Strategy[LandylandState]]:
        return {name: partial(_styled, style) for name, style in STYLES.items()} | {"expert": _expert}

    def panel(self) -> Sequence[str]:
        return list(STYLES)
