"""The board and the dice as tables (Y2, Y17, Y18), and the moves that they allow (Y5 to Y8)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, TypeVar

from generator.games.landyland.definition import COLOURS, LandylandDefinition
from generator.games.landyland.house_rules import HouseRules
from generator.games.landyland.play.actions import faces_rolled, move_by, origin_and_dice
from generator.games.landyland.play.dice import Dice, best_parts, dice_of, exact_counts
from generator.games.landyland.play.setup import deal
from generator.games.landyland.play.spaces import ENTRY, FINISH, HAND, NUMBER, SPACES, START, space_at

_MOST_PLAYERS = 6
NO_COLOUR = -1
NO_WORTH = -1  # Of no card, which any card beats (Y11).

Key = TypeVar("Key")
Value = TypeVar("Value")
Paths = tuple[tuple[int, ...], ...]


class LazyTable(dict[Key, Value]):
    """Works out each value when it is first asked for, as four twenty-sided dice have too many to list."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self.work_out = work_out

    def __missing__(self, key: Key) -> Value:
        self[key] = value = self.work_out(key)
        return value


@dataclass(frozen=True, slots=True)
class Move:
    """A `stone`, which is the space where it stands or the hand, goes by some dice from its `origin` to its `end`."""

    action: int
    stone: int
    origin: int
    dice: Dice
    end: int
    colour: int  # Of its end.
    gone: int  # How far the stone has then come.


class Board:
    def __init__(self, paths: Paths, rules: HouseRules) -> None:
        self.paths, self.rules = paths, rules
        self.open_paths = tuple(path for path, colours in enumerate(paths) if colours)
        self.entries = [space_at(path, ENTRY) for path in self.open_paths]
        self.most_of_a_land = rules.lands_per_player * _MOST_PLAYERS
        longest = max(map(len, paths))
        self.longest_paths = [path for path in self.open_paths if len(paths[path]) == longest]
        # By path, then by card (Y11).
        self.worth = [[*map(colours.count, range(len(COLOURS))), NO_WORTH] for colours in paths]
        self.best_first = [sorted(range(len(COLOURS)), key=worth.__getitem__, reverse=True) for worth in self.worth]

        # By space. Only those that hold a single stone have a `colour`. `room` is the most pips a stone there can take.
        self.colour = [NO_COLOUR for _ in SPACES]
        self.to_go = [0 for _ in SPACES]
        for path in self.open_paths:
            for number, colour in enumerate((NO_COLOUR, *paths[path]), ENTRY):
                self.colour[space_at(path, number)] = colour if number > START else NO_COLOUR
                self.to_go[space_at(path, number)] = len(paths[path]) + 1 - number
        self.to_go[HAND] = furthest = max(self.to_go)
        self.largest_roll = rules.dice * max(rules.die)
        self.room = [self._room(left) for left in self.to_go]
        self.any_die_enters = self.room[HAND] >= max(rules.die)
        # The distances from which no throws of these dice could ever reach the Finish.
        reachable = exact_counts(rules.die, furthest)
        self.dead_ends = {left for left in range(furthest + 1) if rules.exact_finish and left not in reachable}

        self.deals = LazyTable(partial(deal, rules))  # By the number of players.
        self.rolls = range(len(rules.die) ** rules.dice)
        self.dice_rolled: LazyTable[int, Dice] = LazyTable(lambda roll: dice_of(self.faces_rolled(roll)))
        self.move: LazyTable[int, Move] = LazyTable(self._move)
        # By dice, then by stone or origin: the moves that do not overshoot.
        self.fitting: LazyTable[Dice, LazyTable[int, list[int]]] = LazyTable(
            lambda dice: LazyTable(partial(self._fitting, dice))
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _board, (self.paths, self.rules)

    def faces_rolled(self, roll: int) -> list[int]:
        return faces_rolled(roll, self.rules.die, self.rules.dice)

    def best_card(self, path: int, hand: list[int]) -> int:
        """The worth, on a path, of the best card in a hand."""
        for land in self.best_first[path]:
            if hand[land]:
                return self.worth[path][land]
        return NO_WORTH

    def moves(self, stones: list[int], dice: Dice) -> list[int]:
        """The moves of these unmoved stones after which as many dice can be used as ever could (Y8)."""
        room, fitting = self.room, self.fitting[dice]
        moves: list[int] = []
        roomy = 0
        for stone in dict.fromkeys(stones):
            moves += fitting[stone]
            if room[stone] >= dice.pips:
                roomy += 1
        # With two stones that could each take every die, any move that fits leaves the rest usable.
        if roomy > 1 or len(dice.faces) == 1 or (stones.count(HAND) > 1 and room[HAND] >= dice.pips):
            return moves
        roomiest = tuple(sorted([room[stone] for stone in stones])[-len(dice.faces) - 1 :])
        fitting_moves = [self.move[action] for action in moves]
        return [move.action for move in fitting_moves if move.dice in best_parts(dice, roomiest, room[move.stone])]

    def _room(self, to_go: int) -> int:
        may_overshoot = to_go > 0 and not self.rules.exact_finish
        return self.largest_roll if may_overshoot else min(to_go, self.largest_roll)

    def _fitting(self, dice: Dice, stone: int) -> list[int]:
        origins = self.entries if stone == HAND else [stone]
        return [move_by(origin, part) for origin in origins for part in dice.shares if part.pips <= self.room[origin]]

    def _move(self, action: int) -> Move:
        origin, dice = origin_and_dice(action)
        end = SPACES[origin + dice.pips] if dice.pips < self.to_go[origin] else FINISH
        stone = HAND if NUMBER[origin] == ENTRY else SPACES[origin]
        return Move(action, stone, origin, dice, end, self.colour[end], self.to_go[HAND] - self.to_go[end])


def board_of(definition: LandylandDefinition) -> Board:
    paths = tuple(tuple(map(COLOURS.index, definition.paths.get(path, ()))) for path in COLOURS)
    return _board(paths, definition.rules)


@lru_cache(maxsize=8)
def _board(paths: Paths, rules: HouseRules) -> Board:
    """One for each game, so that a worker keeps the tables that its earlier batches filled."""
    return Board(paths, rules)
