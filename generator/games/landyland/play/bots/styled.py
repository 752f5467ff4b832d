"""The bot behind every style. It weighs each move in pips: ground gained, a card drawn, a duel's odds, a zap's risk."""

from math import floor, inf
from random import Random

from generator.games.landyland.play.actions import DEFEND, DUEL, MOVE, NO_CARD, PASS, SAVE, ZAP, pick
from generator.games.landyland.play.board import NO_COLOUR
from generator.games.landyland.play.bots.styles import Style
from generator.games.landyland.play.bots.survey import Survey, survey_of
from generator.games.landyland.play.spaces import FINISH, HAND, NUMBER, path_of
from generator.games.landyland.play.state import LandylandState

_HOARDS_WHILE_BANK_HOLDS = 5


class StyledBot:
    def __init__(self, style: Style, seat: int, generator: Random) -> None:
        self.style, self.seat, self.random = style, seat, generator.random
        self.hope = style.card + style.love_of_duels  # The most that a landing usually adds to a move's worth.
        # As of the turn `looked_in`: what moves are worth to us, and the pips that our last needed stone lacks.
        self.looked_in = -1
        self.survey: Survey
        self.hindmost = 0
        self.waiting: list[int] = []  # Our stones that have yet to move, the nearest the Finish first.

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
        longest = state.board.longest_paths
        return longest[int(self.random() * len(longest))]

    def choose_or_slip(self, state: LandylandState) -> int:
        if self.random() >= self.style.slips:
            return self.choose(state)
        self.looked_in = -1
        options = state.picks(self.seat) if state.phase == DUEL else state.legal()
        return options[int(self.random() * len(options))]

    def _look_round(self, state: LandylandState) -> None:
        """Before the turn's first move, and again after a slip."""
        board, style = state.board, self.style
        self.waiting = waiting = state.unmoved[:]
        waiting.sort(key=board.to_go.__getitem__)
        needed = state.stones_to_win - state.stones[self.seat].count(FINISH)
        # In a last round every stone counts (Y20).
        last_needed = waiting[needed - 1] if state.first_home is None and needed <= len(waiting) else HAND
        if style.hoard:
            is_short = sum(state.cards[self.seat]) < style.hoard and sum(state.bank) >= _HOARDS_WHILE_BANK_HOLDS
            self.survey = survey_of(board, style.card, is_short)
            last_needed = HAND if is_short else last_needed
        elif self.looked_in < 0:
            self.survey = survey_of(board, style.card, False)
        self.looked_in, self.hindmost = state.turns, board.to_go[last_needed]

    def _move(self, state: LandylandState) -> int:
        """The stones nearest the Finish are weighed first, and the search stops where nothing better is likely."""
        if self.looked_in != state.turns:
            self._look_round(state)
        board, dice, survey = state.board, state.dice, self.survey
        origins = self.waiting
        # Listing the legal moves takes longer than choosing one, and Y8 forbids none if two stones have room for all.
        legal = None if len(origins) > 1 and board.room[origins[-2]] >= dice.pips else state.legal()
        if origins[-1] == HAND:
            entries = survey.entry_choices
            origins = origins[: origins.index(HAND)] + entries[floor(self.random() * len(entries))]

        hand, prospects, hope = state.cards[self.seat], survey.prospects[dice], self.hope
        best, most = None, -inf
        for origin in origins:
            is_spare = board.to_go[origin] > self.hindmost
            if is_spare and most > 0.0:
                break
            for worth, colour, move in prospects[origin] or survey.learn(dice, origin):
                if worth + hope <= most:
                    break
                if colour != NO_COLOUR:
                    held = hand[colour]
                    if state.bank[colour]:
                        worth += survey.another_card[held]
                    if state.most_held[colour] > held + 1 and state.zapping:
                        worth -= self.style.fear * move.gone
                    if move.end in state.holder or move.end in state.landings:
                        worth += self._meeting(state, move.end, move.gone)
                if is_spare:
                    worth -= self.style.waste * move.dice.pips
                if worth > most and (legal is None or move.action in legal):
                    best, most = move, worth
        best = best or board.move[state.legal()[0]]
        self.waiting.remove(best.stone)
        return best.action

    def _meeting(self, state: LandylandState, space: int, gone: int) -> float:
        """The worth of landing on another stone, with one that has come this far."""
        card = self.style.card
        if space in state.landings or (holder := state.holder[space]) == self.seat:
            return -(gone + card)
        path, best_card = path_of(space), state.board.best_card
        ours, theirs = best_card(path, state.cards[self.seat]), best_card(path, state.cards[holder])
        harm = gone / (len(state.stones) - 1)  # A rival's loss is shared among all the others.
        if ours > theirs:
            return harm - card + self.style.love_of_duels
        return (harm if ours == theirs else 0) - gone - 2 * card + self.style.love_of_duels

    def _zap(self, state: LandylandState) -> int:
        """The stone whose loss hurts most, the leader's before others', if we can outlast its defence."""
        cards, hand, zaps_from = state.cards, state.cards[self.seat], self.style.zaps_from
        best, most, standings = PASS, 0.0, None
        for space, rival in state.holder.items():
            if NUMBER[space] < zaps_from or rival == self.seat:
                continue
            colour = state.board.colour[space]
            defence = cards[rival][colour]
            if hand[colour] > defence and (harm := NUMBER[space] - zaps_from + 1 - defence) > most:
                standings = standings or state.standings()
                score = harm - (max(standings) - standings[rival]) / 2
                if score > most:
                    best, most = space, score
        return best

    def _zap_blindly(self, state: LandylandState) -> int:
        """The stone that has come furthest, whoever's it is and however it is defended."""
        furthest = max(state.targets_of(self.seat), key=NUMBER.__getitem__)
        return furthest if NUMBER[furthest] >= self.style.zaps_from else PASS


def card_to_play(state: LandylandState, seat: int) -> int:
    """The cheapest card that is sure to win the duel; failing that one that ties; failing that the cheapest."""
    worth, (mover, defender) = state.board.worth[path_of(state.space)], state.pickers()
    theirs = state.board.best_card(path_of(state.space), state.cards[defender if seat == mover else mover])
    lands = sorted((land for land, count in enumerate(state.cards[seat]) if count), key=worth.__getitem__)
    enough = [land for land in lands if worth[land] > theirs] or [land for land in lands if worth[land] == theirs]
    return (enough or lands or [NO_CARD])[0]
