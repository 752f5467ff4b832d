"""A bot that looks ahead: over every roll and every walk of this turn, to the turns that it would then still need.

It sees the table and nothing else: the pool has no order until a tile is drawn, and no die is rolled before its time.
"""

from random import Random

from generator.games.linwood.play.actions import STAY
from generator.games.linwood.play.bots import bandit
from generator.games.linwood.play.bots.distances import FAR, distances
from generator.games.linwood.play.bots.lookahead import endings
from generator.games.linwood.play.bots.mindful import MindfulBot, best_option
from generator.games.linwood.play.bots.outlook import NEVER, WON, Outlook, odds_of_pips
from generator.games.linwood.play.bots.styles import Style
from generator.games.linwood.play.spaces import CENTRE, NOWHERE, apart
from generator.games.linwood.play.state import LinwoodState

_HABITS = Style(robs_within=FAR, robs_the_poor=True)
_TURNS_TO_REPLACE_A_STONE = 4
_WORST_ROBBERY = 20  # In turns.
_RIVALS_EAGERNESS = 0.7  # How likely a rival is to rob it when the dice allow.
# What a walk of the Bandit is worth, in its `loot`: each tile that it ends from the leading rival, and each step
# that it ends within reach of the expert's own pawn.
_FROM_THE_LEADER, _WITHIN_REACH = 3, 8
_REACH_OF_TWO_ROLLS = 1.6  # In the black die's highest face.


class Expert(MindfulBot):
    """It explores and lays tiles as `sensible` does. Fetching a stone or going home, it weighs every choice."""

    def __init__(self, seat: int, generator: Random) -> None:
        super().__init__(_HABITS, seat, generator)
        self.outlook: Outlook | None = None
        self.plan_has_leaps = False

    def _aim(self, state: LinwoodState) -> None:
        super()._aim(state)
        self.plan_has_leaps = False

    def _has_errand(self) -> bool:
        return self.goal is not None and not (self.shut_in or self.is_lost or self.counts_rolls or self.takes_shortcut)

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
                best[pips] = min(best[pips], turns)
        with_one, with_two = (sum(odds * best[pips] for pips, odds in dice.items()) for dice in (one_die, two_dice))
        return with_two <= with_one

    def _bandit_walk(self, state: LinwoodState) -> list[int]:
        """It robs, but also sends the Bandit where rivals cannot turn it on their robber."""
        if self.is_careful:
            return super()._bandit_walk(state)
        forest, setup, here = state.forest, state.setup, state.pawns[self.seat]
        rivals = [seat for seat in range(len(state.pawns)) if seat != self.seat]
        outlook = self._judge(state).outlook
        leader = min(rivals, key=lambda seat: outlook.turns(state.pawns[seat], state.held[seat]))
        is_hunted = any(setup.abilities[state.held[seat]].bandit for seat in rivals)
        reach = _REACH_OF_TWO_ROLLS * max(setup.black_die) if is_hunted else 0
        from_here = distances(forest, here, setup.bandit_gait, NOWHERE)

        def worth(walk: bandit.BanditWalk) -> float:
            gain, path = walk
            end = path[-1]
            if state.pawns[leader] in path:
                gain += bandit.loot(state)[state.pawns[leader]]
            from_leader = apart(forest.hexes[end], forest.hexes[state.pawns[leader]])
            return gain - _FROM_THE_LEADER * from_leader - _WITHIN_REACH * max(reach - from_here[end], 0)

        _, path = max(bandit.bandit_walks(state, state.black), key=worth)
        return list(path)

    def _meet_effect(self, state: LinwoodState) -> int:
        if not self._has_errand():
            return super()._meet_effect(state)
        return best_option(state, self._judge(state), state.pawns[self.seat])[1]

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
        self.state = state
        self.danger = bandit.odds_of_reaching(state)
        if state.black and state.setup.robs_mover:
            # It moves the Bandit itself, so it need fear little but the spaces that the Bandit cannot avoid.
            walks = [set(path) for _, path in bandit.bandit_walks(state, state.black)]
            self.danger = {space: odds / 2 for space, odds in self.danger.items()}
            self.danger |= dict.fromkeys(set.intersection(*walks), 1 / _RIVALS_EAGERNESS)
        self.known: dict[int, float] = {}

    def turns(self, space: int) -> float:
        if space not in self.known:
            has_effect = self.state.forest.kinds[space] in self.state.abilities.effects
            self.known[space] = best_option(self.state, self, space)[0] if has_effect else self._at_rest(space)
        return self.known[space]

    def turns_from(self, space: int) -> float:
        """Being put on the starting tile wins nothing, and a pawn that shares the Bandit's space can step off it."""
        if space == CENTRE:
            return max(1, min(self.outlook.turns(way, self.held) for way in self.state.ways[CENTRE]))
        return self._at_rest(space)

    def turns_to_replace(self, stone: int, space: int) -> float:
        return min(self.outlook.turns(space, self.held - stone) - self.outlook.turns(space, self.held), NEVER / 2)

    def _at_rest(self, space: int) -> float:
        turns = self.outlook.after_walk(space, self.held)
        if space in self.danger and turns != WON:
            turns += _RIVALS_EAGERNESS * self.danger[space] * self._lost_by_robbery(turns)
        return turns

    def _lost_by_robbery(self, turns: float) -> float:
        robbed = self.outlook.turns(CENTRE, self.held) + (_TURNS_TO_REPLACE_A_STONE if self.held else 0)
        return min(max(robbed - turns, 0), _WORST_ROBBERY)
