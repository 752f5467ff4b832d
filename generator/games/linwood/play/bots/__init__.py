"""The bots that come with Linwood."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from generator.games.linwood.play.bots.expert import Expert
from generator.games.linwood.play.bots.mindful import MindfulBot
from generator.games.linwood.play.bots.styled import StyledBot
from generator.games.linwood.play.bots.styles import STYLES, Style
from generator.games.linwood.play.state import LinwoodState
from generator.simulation.bots import Bots, Chooser, Strategy


def _styled(kind: type[StyledBot], style: Style, seat: int, generator: Random) -> Chooser[LinwoodState]:
    bot = kind(style, seat, generator)
    return bot.choose_or_slip if style.slips else bot.choose


def _expert(seat: int, generator: Random) -> Chooser[LinwoodState]:
    return Expert(seat, generator).choose


class LinwoodBots(Bots[LinwoodState]):
    def __init__(self, has_effects: bool) -> None:
        self.kind = MindfulBot if has_effects else StyledBot

    def strategies(self) -> Mapping[str, Strategy[LinwoodState]]:
        """`blind` is `sensible` with no thought for effects, to show what they are worth."""
        styled = {name: partial(_styled, self.kind, style) for name, style in STYLES.items()}
        return styled | {"expert": _expert, "blind": partial(_styled, StyledBot, STYLES["sensible"])}

    def panel(self) -> Sequence[str]:
        return list(STYLES)
