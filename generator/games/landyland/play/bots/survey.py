"""What a player learns about a board, once for all the games on it. Worth is in pips."""

from collections import defaultdict
from functools import lru_cache
from itertools import permutations

from generator.games.landyland.play.board import Board, LazyTable, Move
from generator.games.landyland.play.dice import Dice
from generator.games.landyland.play.spaces import FINISH, HAND, NUMBER, SPACES

_FINISHING = 5.0
_AWKWARD = {1: 2.0, 2: 1.0}  # A stone this close must wait for its number.
_CARDS_THAT_HALVE_A_LANDS_WORTH = 4
_NEAR_THE_START = 6

# What a move is worth whatever else is on the table, the colour and the space where it ends, and the move. It is a
# plain tuple because the bots' innermost loop unpacks one fastest.
Prospect = tuple[float, int, int, Move]


def awkwardness(board: Board, to_go: int) -> float:
    """What the exact count costs a stone this far from the Finish."""
    if to_go in board.dead_ends:
        return 2.0 * board.to_go[HAND]
    return _AWKWARD.get(to_go, 0.0) if board.rules.exact_finish else 0.0


class Survey:
    """For one who would give `card` for a land that they lack, and who perhaps `lingers` near the Starts."""

    def __init__(self, board: Board, card: float, lingers: bool) -> None:
        self.board, self.lingers = board, lingers
        self.entry_choices = self._entry_choices()
        # By how many of that land are held already.
        self.another_card = [
            card / (1 + held / _CARDS_THAT_HALVE_A_LANDS_WORTH) for held in range(board.most_of_a_land)
        ]
        # By dice, then by origin. Empty until the bot has had to `learn` them.
        self.prospects: defaultdict[Dice, list[tuple[Prospect, ...]]] = defaultdict(lambda: [() for _ in SPACES])
        self._worths: dict[float, float] = {}  # Equal ones are shared, to keep the tables in the processor's cache.
        self._prospect = LazyTable(self._appraise)

    def _entry_choices(self) -> list[list[int]]:
        """A move weighs two ways to enter, a shortest path among them: five would cost more than they gain."""
        board = self.board
        entries = [entry for entry in board.entries if board.to_go[entry] not in board.dead_ends] or board.entries
        shortest = min(board.to_go[entry] for entry in entries)
        choices = permutations(entries, min(len(entries), 2))
        return [list(choice) for choice in choices if board.to_go[choice[0]] == shortest]

    def learn(self, dice: Dice, origin: int) -> tuple[Prospect, ...]:
        """The moves from one origin, the most promising first, and of those the longest."""

        def promise(prospect: Prospect) -> tuple[float, int]:
            worth, _, _, move = prospect
            return worth, move.dice.pips

        if actions := self.board.fitting[dice][origin]:
            prospects = [self._prospect[action] for action in actions]
            self.prospects[dice][origin] = tuple(sorted(prospects, key=promise, reverse=True))
        return self.prospects[dice][origin]

    def _appraise(self, action: int) -> Prospect:
        board, move = self.board, self.board.move[action]
        before, after, whole_way = board.to_go[move.origin], board.to_go[move.end], board.to_go[HAND]
        worth = awkwardness(board, before) - awkwardness(board, after)
        if move.stone == HAND:
            worth += whole_way - before  # What a short path saves.
        if move.end == FINISH:
            worth += _FINISHING + before - move.dice.pips
        elif self.lingers:
            worth -= max(NUMBER[move.end] - max(NUMBER[move.origin], _NEAR_THE_START), 0)
            worth -= len(move.dice.faces) - 1  # Each further die could have drawn a card with another stone.
        return self._worths.setdefault(worth, worth), move.colour, move.end, move


survey_of = lru_cache(maxsize=32)(Survey)
