"""The bots that come with Linwood."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from generator.games.linwood.play.bots.expert import Expert
from generator.games.linwood.play.bots.styled import StyledBot
from generator.games.linwood.play.bots.styles import STYLES, Style
from generator.games.linwood.play.state import LinwoodState
from generator.simulation.bots import Bots, Chooser, Strategy


def _styled(style: Style, seat: int, generator: Random) -> Chooser[LinwoodState]:
    bot = StyledBot(style, seat, generator)
    return bot.choose_or_slip if style.slips else bot.choose


def _expert(seat: int, generator: Random) -> Chooser[LinwoodState]:
    return Expert(seat, generator).choose


class LinwoodBots(Bots[LinwoodState]):
    def strategies(self) -> Mapping[str, Strategy[LinwoodState]]:
        return {name: partial(_styled, style) for name, style in STYLES.items()} | {"expert": _expert}

    def panel(self) -> Sequence[str]:
        return list(STYLES)
