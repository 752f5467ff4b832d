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
        # Our stones that have yet to move: those on the board, the nearest the Finish first, and the number in hand.
        self.waiting: list[int] = []
        self.in_hand = 0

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

    def _look_at_table(self, state: LandylandState) -> None:
        """Before the turn's first move, and again after a slip."""
        board, style = state.board, self.style
        self.waiting = waiting = [stone for stone in state.unmoved if stone != HAND]
        self.in_hand = len(state.unmoved) - len(waiting)
        if len(waiting) > 1:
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
            self._look_at_table(state)
        board, dice, survey = state.board, state.dice, self.survey
        origins = self.waiting
        # Listing the legal moves takes longer than choosing one, and Y8 forbids none if two stones have room for all.
        legal = None if board.room[HAND if self.in_hand > 1 else self._last_but_one()] >= dice.pips else state.legal()
        if self.in_hand:
            entries, random = survey.entry_choices, self.random
            origins = origins + entries[floor(random() * len(entries))]

        hand, prospects, hope = state.cards[self.seat], survey.prospects[dice], self.hope
        best, most = None, -inf
        for origin in origins:
            is_spare = board.to_go[origin] > self.hindmost
            if is_spare and most > 0.0:
                break
            for worth, colour, end, move in prospects[origin] or survey.learn(dice, origin):
                if worth + hope <= most:
                    break
                if colour != NO_COLOUR:
                    held = hand[colour]
                    if state.bank[colour]:
                        worth += survey.another_card[held]
                    if state.most_held[colour] > held + 1 and state.zapping:
                        worth -= self.style.fear * move.gone
                    if end in state.holder or end in state.landings:
                        worth += self._meeting(state, end, move.gone)
                if is_spare:
                    worth -= self.style.waste * move.dice.pips
                if worth > most and (legal is None or move.action in legal):
                    best, most = move, worth
        best = best or board.move(state.legal()[0])
        if best.stone == HAND:
            self.in_hand -= 1
        else:
            self.waiting.remove(best.stone)
        return best.action

    def _last_but_one(self) -> int:
        """Of the stones that have yet to move, with at most one in hand. If there is none, the Finish has no room."""
        from_end = 1 if self.in_hand else 2
        return self.waiting[-from_end] if len(self.waiting) >= from_end else FINISH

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
        for space in state.holder:
            if NUMBER[space] < zaps_from:
                continue
            colour, rival = state.board.colour[space], state.holder[space]
            defence = cards[rival][colour]  # We can never outlast our own.
            if hand[colour] > defence and (harm := NUMBER[space] - zaps_from + 1 - defence) > most:
                standings = standings or state.standings()
                score = harm - (max(standings) - standings[rival]) / 2
                if score > most:
                    best, most = space, score
        return best

    def _zap_blindly(self, state: LandylandState) -> int:
        """The stone that has come furthest, however it is defended."""
        targets = [space for space in state.targets_of(self.seat) if NUMBER[space] >= self.style.zaps_from]
        if self.style.picks_on_the_leader:
            standings = state.standings()
            lead = max(standings[: self.seat] + standings[self.seat + 1 :])
            targets = [space for space in targets if standings[state.holder[space]] == lead]
        return max(targets, key=NUMBER.__getitem__, default=PASS)


def card_to_play(state: LandylandState, seat: int) -> int:
    """The cheapest card that is sure to win the duel; failing that one that ties; failing that the cheapest."""
    worth, (mover, defender) = state.board.worth[path_of(state.space)], state.pickers()
    theirs = state.board.best_card(path_of(state.space), state.cards[defender if seat == mover else mover])
    lands = sorted((land for land, count in enumerate(state.cards[seat]) if count), key=worth.__getitem__)
    enough = [land for land in lands if worth[land] > theirs] or [land for land in lands if worth[land] == theirs]
    return (enough or lands or [NO_CARD])[0]
