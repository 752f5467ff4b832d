"""A bot that looks ahead: over every roll and every walk of this turn, to the turns that it would then still need.

It sees the table and nothing else: the pool has no order until a tile is drawn, and no die is rolled before its time.
"""

from random import Random

from generator.games.linwood.play.actions import STAY
from generator.games.linwood.play.bots import bandit
from generator.games.linwood.play.bots.lookahead import endings
from generator.games.linwood.play.bots.outlook import NEVER, WON, Outlook, odds_of_pips
from generator.games.linwood.play.bots.styled import StyledBot
from generator.games.linwood.play.bots.styles import Style
from generator.games.linwood.play.spaces import CENTRE, NOWHERE
from generator.games.linwood.play.state import LinwoodState

_TURNS_TO_REPLACE_A_STONE = 4
_WORST_ROBBERY = 20  # In turns.
_RIVALS_ZEAL = 0.7  # How likely a rival is to rob it when the dice allow.


class Expert(StyledBot):
    """It explores and lays tiles as `sensible` does. Fetching a stone or going home, it weighs every choice."""

    def __init__(self, seat: int, generator: Random) -> None:
        super().__init__(Style(robs_within=3, robs_the_poor=True), seat, generator)
        self.outlook: Outlook | None = None
        self.plan_has_leaps = False

    def _aim(self, state: LinwoodState) -> None:
        super()._aim(state)
        self.plan_has_leaps = False

    def _has_errand(self) -> bool:
        return self.goal is not None and not (self.shut_in or self.is_lost or self.counts_rolls)

    def _judge(self, state: LinwoodState) -> "_Judge":
        if self.outlook is None or not self.outlook.holds_for(state):
            self.outlook = Outlook(state)
        return _Judge(self.outlook, state)

    def _wants_two_dice(self, state: LinwoodState) -> bool:
        if not self._has_errand():
            return super()._wants_two_dice(state)
        one_die, two_dice = (odds_of_pips(state.setup.white_die, two) for two in (False, True))
        judge, highest = self._judge(state), max(two_dice)
        best = [NEVER] * (highest + 1)  # By roll.
        for space, fewest_pips, most_pips, _ in endings(state, NOWHERE, highest):
            turns = judge.turns(space)
            for pips in range(fewest_pips, most_pips + 1):
                if turns < best[pips]:
                    best[pips] = turns
        with_one, with_two = (sum(odds * best[pips] for pips, odds in dice.items()) for dice in (one_die, two_dice))
        return with_two <= with_one

    def _leap(self, state: LinwoodState) -> int | None:
        return None if self.plan_has_leaps else super()._leap(state)

    def _walk(self, state: LinwoodState) -> list[int]:
        if self._has_errand() and state.pips:
            found = endings(state, state.came_from, state.pips)
            if whole := [end for end in found if end.fewest_pips <= state.pips <= end.most_pips]:
                judge, self.plan_has_leaps = self._judge(state), True
                best = min(whole, key=lambda end: judge.turns(end.space))
                return [*best.actions, STAY]  # A walk that ends on a tunnel has a jump to turn down.
        return super()._walk(state)


class _Judge:
    """What each space is worth as the end of the mover's walk: the turns still needed, with the risk of robbery."""

    def __init__(self, outlook: Outlook, state: LinwoodState) -> None:
        self.outlook, self.held = outlook, state.held[state.mover]
        self.danger = bandit.odds_of_reaching(state)
        self.known: dict[int, float] = {}

    def turns(self, space: int) -> float:
        if space not in self.known:
            turns = self.outlook.after_walk(space, self.held)
            if space in self.danger and turns != WON:
                turns += _RIVALS_ZEAL * self.danger[space] * self._lost_by_robbery(turns)
            self.known[space] = turns
        return self.known[space]

    def _lost_by_robbery(self, turns: float) -> float:
        robbed = self.outlook.turns(CENTRE, self.held) + (_TURNS_TO_REPLACE_A_STONE if self.held else 0)
        return min(max(robbed - turns, 0), _WORST_ROBBERY)
