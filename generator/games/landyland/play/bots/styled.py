"""The bot behind every style. It weighs each move in pips: ground gained, a card drawn, a duel's odds, a zap's risk."""

from itertools import compress
from math import inf
from random import Random

from generator.games.landyland.play.actions import DEFEND, DUEL, MOVE, NO_CARD, PASS, SAVE, ZAP, pick
from generator.games.landyland.play.board import NO_COLOUR, NO_WORTH
from generator.games.landyland.play.bots.styles import Style
from generator.games.landyland.play.bots.survey import Survey, survey_of
from generator.games.landyland.play.spaces import HAND, NUMBER, path_of
from generator.games.landyland.play.state import LandylandState

_CARDS_THAT_HALVE_A_LANDS_WORTH = 4
_NEAR_THE_START = 6
_HOARDS_WHILE_BANK_HOLDS = 5


class StyledBot:
    def __init__(self, style: Style, seat: int, generator: Random) -> None:
        self.style, self.seat, self.random = style, seat, generator.random
        self.survey: Survey | None = None
        # As of the turn `looked_in`: the most of each land in one hand, the pips that our last needed stone lacks,
        # and how far along a path we are willing to go.
        self.looked_in = -1
        self.threats: list[int] = []
        self.hindmost = 0
        self.is_hoarding = False

    def choose(self, state: LandylandState) -> int:
        phase = state.phase
        if phase == MOVE:
            return self._move(state)
        if phase == ZAP:
            return self._zap_blindly(state) if self.style.zaps_blindly else self._zap(state)
        if phase == DUEL:
            return pick(card_to_play(state, self.seat))
        if phase == DEFEND:
            return SAVE if NUMBER[state.space] >= self.style.defends_from else PASS
        longest = survey_of(state.board).longest_paths
        return longest[int(self.random() * len(longest))]

    def choose_or_slip(self, state: LandylandState) -> int:
        if self.random() >= self.style.slips:
            return self.choose(state)
        options = state.picks(self.seat) if state.phase == DUEL else state.legal()
        return options[int(self.random() * len(options))]

    def _look_round(self, state: LandylandState) -> None:
        hand, to_go = state.cards[self.seat], state.board.to_go
        self.looked_in = state.turns
        self.threats = list(map(max, *state.cards)) if state.zapping else hand
        self.hindmost = sorted(map(to_go.__getitem__, state.stones[self.seat]))[state.stones_to_win - 1]
        if state.finish_round and state.first_home is not None:
            self.hindmost = to_go[HAND]  # In the last round every stone counts (Y20).
        if self.style.hoard:
            self.is_hoarding = sum(hand) < self.style.hoard and sum(state.bank) >= _HOARDS_WHILE_BANK_HOLDS

    def _move(self, state: LandylandState) -> int:
        """The stones nearest the Finish are weighed first, and the search stops where nothing better is likely."""
        board, dice, holder, style = state.board, state.dice, state.holder, self.style
        survey = self.survey = self.survey or survey_of(board)
        if self.looked_in != state.turns:
            self._look_round(state)
        hand, bank, threats, to_go = state.cards[self.seat], state.bank, self.threats, board.to_go
        card, prospects, landings = style.card, survey.prospects[dice], state.landings

        origins = sorted(state.unmoved, key=to_go.__getitem__)
        # Y8 forbids nothing while two stones could each take every die, which spares listing the legal moves.
        is_free = len(dice.faces) == 1 or (len(origins) > 1 and board.room[origins[-2]] >= dice.pips)
        legal = () if is_free else state.legal()
        if origins[-1] == HAND:
            entries = survey.entry_choices
            origins[origins.index(HAND) :] = entries[int(self.random() * len(entries))]

        best, most = None, -inf
        for origin in origins:
            waste = style.waste if to_go[origin] > self.hindmost and not self.is_hoarding else 0
            if waste and most > 0:
                break
            for worth, move, end, colour, pips, gone in prospects[origin]:
                if worth + card + style.love_of_duels <= most:
                    break
                if colour != NO_COLOUR:
                    held = hand[colour]
                    if bank[colour]:
                        worth += card / (1 + held / _CARDS_THAT_HALVE_A_LANDS_WORTH)
                    if threats[colour] > held + 1:
                        worth -= style.fear * gone
                    if end in landings:
                        worth -= gone + card
                    elif end in holder:
                        worth += self._meeting(state, end, gone)
                    if self.is_hoarding and gone > _NEAR_THE_START:
                        worth -= gone - _NEAR_THE_START
                if waste:
                    worth -= waste * pips
                if worth > most and (is_free or move in legal):
                    best, most = move, worth
        return state.legal()[0] if best is None else best

    def _meeting(self, state: LandylandState, space: int, gone: int) -> float:
        """The worth of landing on another stone, with one that has come this far."""
        holder, card = state.holder[space], self.style.card
        if holder == self.seat:
            return -(gone + card)
        worth = state.board.worth[path_of(space)]
        ours, theirs = best_card(worth, state.cards[self.seat]), best_card(worth, state.cards[holder])
        harm = gone / (len(state.stones) - 1)  # A rival's loss is shared among all the others.
        if ours > theirs:
            return harm - card + self.style.love_of_duels
        return (harm if ours == theirs else 0) - gone - 2 * card + self.style.love_of_duels

    def _zap(self, state: LandylandState) -> int:
        """The stone whose loss hurts most, the leader's before others', if we can outlast its defence."""
        cards, colours, zaps_from = state.cards, state.board.colour, self.style.zaps_from
        hand, standings = cards[self.seat], None
        best, most = PASS, 0.0
        for space in state.targets:
            if NUMBER[space] < zaps_from:
                continue
            rival = state.holder[space]
            defence = cards[rival][colours[space]]
            harm = NUMBER[space] - zaps_from + 1
            if hand[colours[space]] > defence and harm - defence > most:
                standings = standings or state.standings()
                score = harm - (max(standings) - standings[rival]) / 2 - defence
                if score > most:
                    best, most = space, score
        return best

    def _zap_blindly(self, state: LandylandState) -> int:
        """The stone that has come furthest, whoever's it is and however it is defended."""
        furthest = max(state.targets, key=NUMBER.__getitem__)
        return furthest if NUMBER[furthest] >= self.style.zaps_from else PASS


def card_to_play(state: LandylandState, seat: int) -> int:
    """The cheapest card that is sure to win the duel; failing that one that ties; failing that the cheapest."""
    worth, (mover, defender) = state.board.worth[path_of(state.space)], state.pickers()
    theirs = best_card(worth, state.cards[defender if seat == mover else mover])
    lands = sorted((land for land, count in enumerate(state.cards[seat]) if count), key=worth.__getitem__)
    enough = [land for land in lands if worth[land] > theirs] or [land for land in lands if worth[land] == theirs]
    return (enough or lands or [NO_CARD])[0]


def best_card(worth: list[int], hand: list[int]) -> int:
    """The worth of the best card in a hand."""
    return max([NO_WORTH, *compress(worth, hand)])
