"""Landyland's default bot. It weighs each move in pips: ground gained, a card drawn, a duel's odds, a zap's risk."""

from functools import lru_cache
from itertools import compress, permutations
from math import inf
from random import Random

from generator.games.landyland.play.board import ENTRIES, FINISH, HAND, NO_COLOUR, PIPS, SHARES, Board
from generator.games.landyland.play.state import DEFEND, DUEL, MOVE, NO_CARD, PASS, PICK, SAVE, ZAP, LandylandState

_CARD = 2.0
_FINISH = 5.0
_AWKWARD = {1: 2.0, 2: 1.0}  # A stone this close must wait for its number.
_SPARE = 0.6  # Of a pip, lost on a stone beyond those that the win needs.
_RISK = 0.6  # Of a stone's progress, where a rival could zap it.
_ZAP_FROM = 7  # Short of this space, a card is worth more kept.

# A move, its end, that space's colour, its pips, how far the stone has then come, and what that is worth in any game.
Prospect = tuple[int, int, int, int, int, float]


class _Survey:
    """What a player learns about a board, once for all the games on it."""

    def __init__(self, board: Board) -> None:
        lengths = [len(path) for path in board.paths]
        self.longest = [path for path in range(5) if lengths[path] == max(lengths)]
        # A turn weighs two ways to enter, a shortest path among them: five would cost more than they gain.
        self.entries = [(ENTRIES[a], ENTRIES[b]) for a, b in permutations(range(5), 2) if lengths[a] == min(lengths)]
        self.prospects: dict[int, list[Prospect]] = {}  # By origin and dice, filled as they come up.


_survey = lru_cache(maxsize=8)(_Survey)


def _appraise(board: Board, origin: int, dice: int) -> list[Prospect]:
    """The most promising first."""
    awkward = _AWKWARD if board.rules.exact_finish else {}
    left, whole = board.to_go[origin], board.to_go[HAND]
    prospects = []
    for move in [origin * 64 + part for part in SHARES[dice] if PIPS[part] <= board.room[origin]]:
        end, pips = board.end(move), PIPS[move & 63]
        worth = awkward.get(left, 0) - awkward.get(left - pips, 0) + (whole - left if origin in ENTRIES else 0)
        worth += _FINISH + left - pips if end == FINISH else 0
        prospects.append((move, end, board.colour[end], pips, whole - board.to_go[end], worth))
    return sorted(prospects, key=lambda prospect: (-prospect[-1], -prospect[3]))


class Sensible:
    def __init__(self, seat: int, generator: Random) -> None:
        self.seat, self.random = seat, generator.random
        # As of the turn `looked_in`: the most of each land in one hand, and the pips that our last needed stone lacks.
        self.looked_in = self.hindmost = -1
        self.threats: list[int] = []

    def choose(self, state: LandylandState) -> int:
        phase = state.phase
        if phase == MOVE:
            return self._move(state)
        if phase == ZAP:
            return self._zap(state)
        if phase == DUEL:
            return self._pick(state)
        if phase == DEFEND:
            return SAVE if state.space & 127 > 2 else PASS
        return self._start(state)

    def _move(self, state: LandylandState) -> int:
        board, seat, dice, holder, options = state.board, self.seat, state.dice, state.holder, state.options
        survey, hand, to_go = _survey(board), state.cards[seat], board.to_go
        if self.looked_in != state.turns:
            self.looked_in = state.turns
            self.threats = list(map(max, *state.cards)) if state.zapping else hand
            self.hindmost = sorted(map(to_go.__getitem__, state.stones[seat]))[state.stones_to_win - 1]
        threats, hindmost, bank = self.threats, self.hindmost, state.bank
        origins = sorted(state.unmoved, key=to_go.__getitem__)
        if HAND in origins:
            origins = [stone for stone in origins if stone != HAND]
            origins += survey.entries[int(self.random() * len(survey.entries))]
        best, most = options[0], -inf
        for origin in origins:
            waste = _SPARE if to_go[origin] > hindmost else 0
            if waste and most > 0:
                break
            prospects = survey.prospects.get(origin * 64 + dice)
            if prospects is None:
                prospects = survey.prospects[origin * 64 + dice] = _appraise(board, origin, dice)
            for move, end, colour, pips, gone, worth in prospects:
                if worth + _CARD <= most:
                    break
                if colour != NO_COLOUR:
                    held = hand[colour]
                    if bank[colour]:
                        worth += _CARD / (1 + held / 4)  # Worth more, the fewer of it we hold.
                    if threats[colour] > held + 1:
                        worth -= _RISK * gone
                    if holder.get(end) == seat or end in state.landings:
                        worth -= gone + _CARD
                    elif end in holder:
                        worth += self._duel_worth(state, end, gone)
                worth -= waste * pips
                if worth > most and move in options:
                    best, most = move, worth
        return best

    def _duel_worth(self, state: LandylandState, space: int, gone: int) -> float:
        worth = state.board.worth[space >> 7]
        ours, theirs = _best(worth, state.cards[self.seat]), _best(worth, state.cards[state.holder[space]])
        harm = gone / (len(state.stones) - 1)
        return harm - _CARD if ours > theirs else (harm if ours == theirs else 0) - gone - 2 * _CARD

    def _pick(self, state: LandylandState) -> int:
        """The cheapest card that is sure to win; failing that one that ties; failing that the cheapest."""
        worth = state.board.worth[state.space >> 7]
        theirs = _best(worth, state.cards[sum(state.pickers()) - self.seat])
        lands = sorted(compress(range(5), state.cards[self.seat]), key=worth.__getitem__)
        enough = [land for land in lands if worth[land] > theirs] or [land for land in lands if worth[land] == theirs]
        return PICK - (enough or lands or [NO_CARD])[0]

    def _zap(self, state: LandylandState) -> int:
        """The stone whose loss hurts most, the leader's before others', if we can outlast its defence."""
        hand, colours = state.cards[self.seat], state.board.colour
        standings: list[int] = []
        best, most = PASS, 0.0
        for space in state.options:
            if space & 127 < _ZAP_FROM or space == PASS:
                continue
            rival = state.holder[space]
            defence = state.cards[rival][colours[space]]
            if hand[colours[space]] > defence:
                standings = standings or state.standings()
                score = (space & 127) - _ZAP_FROM + 1 - (max(standings) - standings[rival]) / 2 - defence
                if score > most:
                    best, most = space, score
        return best

    def _start(self, state: LandylandState) -> int:
        longest = _survey(state.board).longest
        return longest[int(self.random() * len(longest))]


def _best(worth: list[int], hand: list[int]) -> int:
    """The worth of a hand's best card; -1 for no card."""
    return max([-1, *compress(worth, hand)])
