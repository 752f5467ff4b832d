"""The board and the dice (Y2, Y17, Y18), the moves that they allow (Y5 to Y8), and the opening deal (Y3, Y19)."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from generator.games.landyland.definition import COLOURS, LANDS, LandylandDefinition
from generator.games.landyland.house_rules import HouseRules
from generator.games.landyland.play.actions import faces_rolled, move_by, origin_and_dice
from generator.games.landyland.play.dice import Dice, best_parts, dice_of, exact_counts
from generator.games.landyland.play.spaces import ENTRY, FINISH, HAND, NUMBER, SPACES, START, space_at

_FEWEST_PLAYERS, _MOST_PLAYERS = 3, 6
NO_COLOUR = -1
NO_WORTH = -1  # Of no card, which any card beats (Y11).

Paths = tuple[tuple[int, ...], ...]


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
        # The distances from which no throws of these dice could ever reach the Finish.
        reachable = exact_counts(rules.die, furthest)
        self.dead_ends = {left for left in range(furthest + 1) if rules.exact_finish and left not in reachable}

        self.rolls = range(len(rules.die) ** rules.dice)
        # Answers are kept as they are asked for, since four twenty-sided dice have too many to list.
        self.dice_rolled, self.move, self.fitting = cache(self._dice_rolled), cache(self._move), cache(self._fitting)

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
        room = self.room
        moves: list[int] = []
        roomy = 0
        for stone in dict.fromkeys(stones):
            moves += self.fitting(dice, stone)
            if room[stone] >= dice.pips:
                roomy += 1
        # With two stones that could each take every die, any move that fits leaves the rest usable.
        if roomy > 1 or len(dice.faces) == 1 or (stones.count(HAND) > 1 and room[HAND] >= dice.pips):
            return moves
        roomiest = tuple(sorted([room[stone] for stone in stones])[-len(dice.faces) - 1 :])
        fitting_moves = [self.move(action) for action in moves]
        return [move.action for move in fitting_moves if move.dice in best_parts(dice, roomiest, room[move.stone])]

    def _room(self, to_go: int) -> int:
        may_overshoot = to_go > 0 and not self.rules.exact_finish
        return self.largest_roll if may_overshoot else min(to_go, self.largest_roll)

    def _dice_rolled(self, roll: int) -> Dice:
        return dice_of(self.faces_rolled(roll))

    def _fitting(self, dice: Dice, stone: int) -> list[int]:
        """The moves of a stone, or from an entry, that do not overshoot."""
        origins = self.entries if stone == HAND else [stone]
        return [move_by(origin, part) for origin in origins for part in dice.shares if part.pips <= self.room[origin]]

    def _move(self, action: int) -> Move:
        origin, dice = origin_and_dice(action)
        end = origin + dice.pips if dice.pips < self.to_go[origin] else FINISH
        stone = HAND if NUMBER[origin] == ENTRY else origin
        return Move(action, stone, origin, dice, end, self.colour[end], self.to_go[HAND] - self.to_go[end])


def board_of(definition: LandylandDefinition) -> Board:
    paths = tuple(tuple(map(COLOURS.index, definition.paths.get(path, ()))) for path in COLOURS)
    return _board(paths, definition.rules)


@lru_cache(maxsize=8)
def _board(paths: Paths, rules: HouseRules) -> Board:
    """One for each game, so that a worker keeps the tables that its earlier batches filled."""
    return Board(paths, rules)


def deal(rules: HouseRules, players: int) -> tuple[list[list[int]], list[int]]:
    """Every seat's hand and the bank, as the number of each land."""
    hands = [[rules.opening_hand for _ in LANDS] for _ in range(players)]
    bank = [(rules.lands_per_player - rules.opening_hand) * players for _ in LANDS]
    if rules.starting_lands:
        for seat, hand in enumerate(hands):
            for land in range(_starting_lands(seat, players)):
                if bank[land]:
                    bank[land] -= 1
                    hand[land] += 1
    return hands, bank


def _starting_lands(seat: int, players: int) -> int:
    """One of each land for the last seat; for the others, one for each seat before them, or two among three."""
    if seat == players - 1:
        return len(LANDS)
    return 2 * seat if players == _FEWEST_PLAYERS else seat
