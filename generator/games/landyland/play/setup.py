"""The cards with which a game begins (Y3, Y19)."""

from generator.games.landyland.definition import LANDS
from generator.games.landyland.house_rules import HouseRules

_FEWEST_PLAYERS = 3


def deal(rules: HouseRules, players: int) -> tuple[list[list[int]], list[int]]:
    """Each seat's hand and the bank, as the number of each land."""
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
