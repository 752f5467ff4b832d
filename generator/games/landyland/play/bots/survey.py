"""What each move on a board is worth in pips, worked out once for all the games on it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import permutations

from generator.games.landyland.play.board import Board, Move
from generator.games.landyland.play.dice import Dice
from generator.games.landyland.play.spaces import FINISH, HAND, NUMBER, SPACES

_FINISHING = 5.0
_AWKWARD = {1: 2.0, 2: 1.0}  # A stone this close must wait for its number.
_CARDS_THAT_HALVE_A_LANDS_WORTH = 4
_NEAR_THE_START = 6

# What a move is worth whatever else is on the table, the colour and the space where it ends, and the move.
Prospect = tuple[float, int, int, Move]


def awkwardness(board: Board, to_go: int) -> float:
    """What the exact count costs a stone this far from the Finish."""
    if to_go in board.dead_ends:
        return 2.0 * board.to_go[HAND]
    return _AWKWARD.get(to_go, 0.0) if board.rules.exact_finish else 0.0


class Survey:
    """For a bot that values a land that it lacks at `card` pips, and that perhaps `lingers` near the Starts."""

    def __init__(self, board: Board, card: float, lingers: bool) -> None:
        self.board, self.lingers = board, lingers
        self.entry_choices = self._entry_choices()
        # By how many of that land are held already.
        self.another_card = [
            card / (1 + held / _CARDS_THAT_HALVE_A_LANDS_WORTH) for held in range(board.most_of_a_land)
        ]
        # By dice, then by origin. Each is empty until `learn` has filled it in.
        self.prospects: defaultdict[Dice, list[Sequence[Prospect]]] = defaultdict(lambda: [() for _ in SPACES])
        self._appraised = cache(self._appraise)

    def _entry_choices(self) -> list[list[int]]:
        """A move weighs two ways to enter, a shortest path among them: five would cost more than they gain."""
        board = self.board
        entries = [entry for entry in board.entries if board.to_go[entry] not in board.dead_ends] or board.entries
        shortest = min(board.to_go[entry] for entry in entries)
        choices = permutations(entries, min(len(entries), 2))
        return [list(choice) for choice in choices if board.to_go[choice[0]] == shortest]

    def learn(self, dice: Dice, origin: int) -> Sequence[Prospect]:
        """The moves from one origin, the most promising first, and of those the longest."""
        if actions := self.board.fitting(dice, origin):
            found = sorted(map(self._appraised, actions), key=lambda each: (each[0], each[-1].dice.pips), reverse=True)
            self.prospects[dice][origin] = tuple(found)
        return self.prospects[dice][origin]

    def _appraise(self, action: int) -> Prospect:
        board, move = self.board, self.board.move(action)
        before, after, whole_way = board.to_go[move.origin], board.to_go[move.end], board.to_go[HAND]
        worth = awkwardness(board, before) - awkwardness(board, after)
        if move.stone == HAND:
            worth += whole_way - before  # What a short path saves.
        if move.end == FINISH:
            worth += _FINISHING + before - move.dice.pips
        elif self.lingers:
            worth -= max(NUMBER[move.end] - max(NUMBER[move.origin], _NEAR_THE_START), 0)
            worth -= len(move.dice.faces) - 1  # Each further die could have drawn a card with another stone.
        return worth, move.colour, move.end, move


survey_of = lru_cache(maxsize=32)(Survey)
