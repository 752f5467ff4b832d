"""How many more turns a pawn can expect to need, from any space: the expert's measure of a position."""

from collections import Counter
from functools import lru_cache
from statistics import fmean

from generator.games.linwood.play.bots.distances import FAR, START_TILE, TUNNELS, distances
from generator.games.linwood.play.bots.lookahead import landing_rolls
from generator.games.linwood.play.spaces import CENTRE, NOWHERE, STONE
from generator.games.linwood.play.state import LinwoodState

# All in turns.
NEVER, WON = 1000.0, -1.0
_TO_LAND = 1.6  # After a turn that ends near a stone but not on it.
_LOST_BY_STOPPING = 0.5  # A jump or an early stop gives up the rest of the roll.
_FOR_AN_UNFOUND_STONE = 5  # With one die.
_PULL_OF_HOME = 0.5  # Stones are found all round the start, so it is a fair place to wait for the next.


@lru_cache(maxsize=64)
def odds_of_pips(faces: tuple[int, ...], two_dice: bool) -> dict[int, float]:
    totals = [first + second for first in faces for second in (faces if two_dice else [0])]
    return {pips: count / len(totals) for pips, count in Counter(totals).items()}


class Outlook:
    """It holds until a tile is laid or the Bandit leaves the centre. Elsewhere the Bandit is taken to move on."""

    def __init__(self, state: LinwoodState) -> None:
        self.forest, self.setup = state.forest, state.setup
        self.tiles = len(state.forest.tiles)
        self.blocked = CENTRE if state.bandit == CENTRE else NOWHERE
        self.home = START_TILE if len(self.setup.home) > 1 else CENTRE
        self.one_die = fmean(self.setup.white_die)
        self._turns: dict[tuple[int, int], float] = {}

    def holds_for(self, state: LinwoodState) -> bool:
        return len(state.forest.tiles) == self.tiles and (state.bandit == CENTRE) == (self.blocked == CENTRE)

    def after_walk(self, space: int, held: int) -> float:
        """For a walk that ends on a space, and so collects its stone or wins there."""
        if self.setup.abilities[held].may_win and space in self.setup.home:
            return WON
        if self.forest.kinds[space] == STONE:
            held |= self.forest.stone_on[space]
        return self.turns(space, held)

    def turns(self, space: int, held: int) -> float:
        """By the best order of fetching the stones that have been found."""
        if (space, held) not in self._turns:
            self._turns[space, held] = self._best_errand(space, held)
        return self._turns[space, held]

    def _best_errand(self, space: int, held: int) -> float:
        if self.setup.abilities[held].may_win:
            return self._way_home(space, held)
        errands = [
            fetching + self.turns(goal, held | stone)
            for stone, goal in self.forest.stones.items()
            if not held & stone and (fetching := self._fetching(space, goal, held)) < NEVER
        ]
        if errands:
            return min(errands)
        unfound = self.setup.stones_to_win - held.bit_count()
        slowness = self.one_die / self._pace(held)
        return unfound * _FOR_AN_UNFOUND_STONE * slowness + _PULL_OF_HOME * self._way_home(space, held)

    def _way_home(self, space: int, held: int) -> float:
        # The Bandit must leave the centre before anyone can win there.
        return min(self._travel(space, self.home, held, NOWHERE if self.home == CENTRE else self.blocked), NEVER / 2)

    def _fetching(self, space: int, goal: int, held: int) -> float:
        """One turn if the next roll lands on the stone; else the walk, and the tries that it takes to land."""
        walk = self._travel(space, goal, held, self.blocked)
        if self.setup.early or walk >= NEVER:
            return walk + _LOST_BY_STOPPING
        misses = 1 - self._odds_of_landing(goal, held).get(space, 0)
        return 1 + misses * (_TO_LAND + max(walk - 1, 0))

    def _travel(self, space: int, goal: int, held: int, blocked: int) -> float:
        abilities, tunnels = self.setup.abilities[held], self.forest.tunnels
        table = distances(self.forest, goal, abilities.gait, blocked)
        pips: float = table[space]
        if abilities.tunnels and len(tunnels) > 1:
            to_tunnel = distances(self.forest, TUNNELS, abilities.gait, blocked)[space] or self.one_die
            from_tunnel = min([table[tunnel] for tunnel in tunnels])
            pips = min(pips, to_tunnel + _LOST_BY_STOPPING * self._pace(held) + from_tunnel)
        return pips / self._pace(held) if pips < FAR else NEVER

    def _pace(self, held: int) -> float:
        return 2 * self.one_die if self.setup.abilities[held].two_dice else self.one_die

    def _odds_of_landing(self, goal: int, held: int) -> dict[int, float]:
        """By space, with the better number of dice. It is kept with the forest, for every expert at the table."""
        abilities, faces = self.setup.abilities[held], self.setup.white_die
        key = "landing", goal, abilities.gait, abilities.two_dice, self.tiles
        if key not in self.forest.memory:
            choices = [odds_of_pips(faces, two_dice) for two_dice in {False, abilities.two_dice}]
            rolls = landing_rolls(self.forest, abilities.gait, [goal], max(max(choice) for choice in choices))
            self.forest.memory[key] = {
                space: max(sum([choice.get(pips, 0) for pips in sorted(exact)]) for choice in choices)
                for space, exact in rolls.items()
            }
        odds: dict[int, float] = self.forest.memory[key]
        return odds
