"""The cards with which a game begins (Y3, Y19)."""

from typing import NamedTuple

from generator.games.landyland.definition import LANDS
from generator.games.landyland.house_rules import HouseRules

_FEWEST_PLAYERS = 3


class Deal(NamedTuple):
    """As the number of each land: every seat's hand, the bank, and the most in any one hand."""

    hands: list[list[int]]
    bank: list[int]
    most_held: list[int]


def deal(rules: HouseRules, players: int) -> Deal:
    hands = [[rules.opening_hand for _ in LANDS] for _ in range(players)]
    bank = [(rules.lands_per_player - rules.opening_hand) * players for _ in LANDS]
    if rules.starting_lands:
        for seat, hand in enumerate(hands):
            for land in range(_starting_lands(seat, players)):
                if bank[land]:
                    bank[land] -= 1
                    hand[land] += 1
    return Deal(hands, bank, [max(counts) for counts in zip(*hands, strict=True)])


def _starting_lands(seat: int, players: int) -> int:
    """One of each land for the last seat; for the others, one for each seat before them, or two among three."""
    if seat == players - 1:
        return len(LANDS)
    return 2 * seat if players == _FEWEST_PLAYERS else seat
