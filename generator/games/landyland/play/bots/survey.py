"""What a player learns about a board, once for all the games on it. Worth is in pips."""

from functools import lru_cache, partial
from itertools import permutations

from generator.games.landyland.play.board import Board, Table
from generator.games.landyland.play.dice import Dice
from generator.games.landyland.play.spaces import ENTRY, FINISH, HAND, space_at

_FINISHING = 5.0
_AWKWARD = {1: 2.0, 2: 1.0}  # A stone this close must wait for its number.

# What a move is worth whatever else is on the table, the move, its end, that space's colour, its pips, and how far the
# stone has then come. It is a plain tuple because the bots' innermost loop unpacks one fastest.
Prospect = tuple[float, int, int, int, int, int]


class Survey:
    def __init__(self, board: Board) -> None:
        self.board = board
        lengths = {path: len(board.paths[path]) for path in board.open_paths}
        self.longest_paths = [path for path in lengths if lengths[path] == max(lengths.values())]
        self.entry_choices = self._entry_choices()
        # By dice, then by origin.
        self.prospects: Table[Dice, Table[int, list[Prospect]]] = Table(
            lambda dice: Table(partial(self._appraise, dice))
        )

    def awkwardness(self, to_go: int) -> float:
        """What the exact count costs a stone this far from the Finish."""
        if to_go in self.board.dead_ends:
            return 2 * self.board.to_go[HAND]
        return _AWKWARD.get(to_go, 0) if self.board.rules.exact_finish else 0

    def _entry_choices(self) -> list[tuple[int, ...]]:
        """A move weighs two ways to enter, a shortest path among them: five would cost more than they gain."""
        board = self.board
        entries = [space_at(path, ENTRY) for path in board.open_paths]
        entries = [entry for entry in entries if board.to_go[entry] not in board.dead_ends] or entries
        shortest = min(board.to_go[entry] for entry in entries)
        return [choice for choice in permutations(entries, min(len(entries), 2)) if board.to_go[choice[0]] == shortest]

    def _appraise(self, dice: Dice, origin: int) -> list[Prospect]:
        """The most promising first, and of those the longest."""
        board = self.board
        to_go, whole_way = board.to_go[origin], board.to_go[HAND]
        appraised = []
        for action in board.fitting[dice][origin]:
            move = board.move[action]
            worth = self.awkwardness(to_go) - self.awkwardness(board.to_go[move.end])
            if move.stone == HAND:
                worth += whole_way - to_go  # What a short path saves.
            if move.end == FINISH:
                worth += _FINISHING + to_go - move.dice.pips
            appraised.append((worth, move))
        appraised.sort(key=lambda each: (-each[0], -each[1].dice.pips))
        return [
            (worth, move.action, move.end, move.colour, move.dice.pips, whole_way - board.to_go[move.end])
            for worth, move in appraised
        ]


survey_of = lru_cache(maxsize=8)(Survey)
