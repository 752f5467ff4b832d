"""What a position is worth to each seat, in pips, once rivals have had their chance to zap."""

from functools import lru_cache
from math import exp, log

from generator.games.landyland.play.board import NO_COLOUR, Board
from generator.games.landyland.play.bots.survey import awkwardness
from generator.games.landyland.play.spaces import FINISH, HAND, SPACES
from generator.games.landyland.play.state import LandylandState

WON = 10_000.0
_FINISHED = 9.0
_FINISHED_IN_LAST_ROUND = 100.0
_CARD_THAT_SETTLES_A_TIE = 3.0
SPARE = 0.3  # What a stone beyond those that the win needs is worth, as a share of its progress.
_FIRST_CARD, _FADING = 1.1, 0.85  # Each further card of a land is worth this share of the one before.
# The odds of losing a stone, by how many more cards of its colour the best-stocked rival holds than its owner.
_ODDS_OF_A_ZAP = {-1: 0.02, 0: 0.2, 1: 0.4, 2: 0.7}
_SPREAD = 8.0  # A rival who trails another by this much matters about a third as much.


class Outlook:
    def __init__(self, board: Board) -> None:
        self.board = board
        whole_way = board.to_go[HAND]
        # By space: what a stone there has achieved, and what a zap would be likely to cost it.
        self.progress = [whole_way - board.to_go[space] - awkwardness(board, board.to_go[space]) for space in SPACES]
        self.progress[HAND] = max(self.progress[entry] for entry in board.entries)
        self.progress[FINISH] = whole_way + _FINISHED
        self.at_stake = [self._at_stake(space) for space in SPACES]
        most_cards = board.most_of_a_land
        self.cards = [_FIRST_CARD * (1 - _FADING**held) / (1 - _FADING) for held in range(most_cards + 2)]
        self.odds = {
            lead: _ODDS_OF_A_ZAP.get(min(lead, max(_ODDS_OF_A_ZAP)), 0.0)
            for lead in range(-most_cards - 1, most_cards + 1)
        }

    def _at_stake(self, space: int) -> float:
        if self.board.colour[space] == NO_COLOUR or not self.board.rules.zapping:
            return 0.0
        return max(self.progress[space] - 1, 0)

    def stone(self, space: int, hand: list[int], threats: list[int]) -> float:
        """`threats` are the most of each land that one rival holds."""
        if at_stake := self.at_stake[space]:
            colour = self.board.colour[space]
            return self.progress[space] - at_stake * self.odds[threats[colour] - hand[colour]]
        return self.progress[space]

    def seat(self, state: LandylandState, seat: int, threats: list[int]) -> float:
        hand, own = state.cards[seat], state.stones[seat]
        stones = sorted([self.stone(space, hand, threats) for space in own], reverse=True)
        if state.first_home is not None:  # Every stone counts, and cards settle a tie (Y20).
            finished = own.count(FINISH)
            card = _CARD_THAT_SETTLES_A_TIE if finished == len(own) else 0
            return sum(stones) + _FINISHED_IN_LAST_ROUND * finished + card * sum(hand)
        needed = state.stones_to_win
        return sum(stones[:needed]) + SPARE * sum(stones[needed:]) + sum([self.cards[held] for held in hand])

    def rivals(self, state: LandylandState, seat: int, turn_owed: float) -> float:
        """The worth of the best rival, and a little more for each one who is close behind."""
        others = [other for other in range(len(state.stones)) if other != seat]
        if state.first_home is not None:
            others = [other for other in others if _is_contender(state, other, has_moved=other < seat)]
        worths = [
            self.seat(state, other, threats_to(state, other)) + (turn_owed if other > seat else 0) for other in others
        ] or [0.0]
        best = max(worths)
        return best + _SPREAD * log(sum(exp((worth - best) / _SPREAD) for worth in worths))


def worth_of_a_turn_owed(state: LandylandState) -> float:
    """Where the round is played out, a seat that has yet to move is sure of a turn, worth the pace so far."""
    if not state.finish_round:
        return 0.0
    to_go = state.board.to_go
    return sum(to_go[HAND] - to_go[stone] for own in state.stones for stone in own) / (state.turns + 1)


def _is_contender(state: LandylandState, seat: int, has_moved: bool) -> bool:
    """Whether a seat could end the last round with as many stones on the Finish as anyone has now."""
    board, most = state.board, max(own.count(FINISH) for own in state.stones)
    pips_needed = sum(sorted(board.to_go[stone] for stone in state.stones[seat])[:most])
    return pips_needed <= (0 if has_moved else board.largest_roll)


def threats_to(state: LandylandState, seat: int) -> list[int]:
    """The most of each land that one rival holds."""
    return list(map(max, *state.cards[:seat], *state.cards[seat + 1 :]))


outlook_of = lru_cache(maxsize=8)(Outlook)
