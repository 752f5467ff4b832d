"""A game of Landyland in progress: rules Y3 to Y20."""

from collections.abc import Callable, Sequence
from math import floor
from typing import NamedTuple, Self

from generator.engine.state import CHANCE, NOBODY, TOGETHER, State
from generator.games.landyland.play.actions import (
    DEFEND,
    DUEL,
    MOVE,
    NO_CARD,
    OVER,
    PASS,
    ROLL,
    SAVE,
    SEND,
    ZAP,
    card_of,
    cards_of,
    duel,
    pick,
)
from generator.games.landyland.play.board import NO_COLOUR, Board, deal
from generator.games.landyland.play.dice import NO_DICE
from generator.games.landyland.play.spaces import FINISH, HAND, NOWHERE, NUMBER, START, path_of, space_at


class Rank(NamedTuple):
    """What decides a round that is played out, in order (Y20). The highest wins."""

    finished: int
    spaces: int
    cards: int
    seat: int


class LandylandState(State):
    def __init__(self, board: Board, players: int) -> None:
        self.board, rules = board, board.rules
        self.stones_to_win, self.zapping, self.finish_round = rules.stones_to_win, rules.zapping, rules.finish_round
        self.stones = [[HAND] * rules.stones for _ in range(players)]
        self.cards, self.bank = deal(rules, players)
        self.most_held = list(map(max, *self.cards))  # Of each land, in any one hand.
        # Who holds each contested space. The mover's stones join it only when their landings are settled.
        self.holder: dict[int, int] = {}
        self.mover = self.turns = 0
        self.dice = NO_DICE  # Those still to be used.
        self.unmoved: list[int] = []
        self.landings: list[int] = []  # The spaces on which the mover stands to draw a card.
        self.duels: list[int] = []
        self.space, self.beaten = NOWHERE, NOBODY  # What is being fought over, and whose stone is to be sent away.
        self.first_home: int | None = None  # The seat that first had enough stones on the Finish.
        self.events: list[tuple[str, int]] = []
        self.winner = None
        self.phase, self.actor = ROLL, CHANCE

    def copy(self) -> Self:
        """Field by field, as the expert copies many states and `copy.copy` would slow it by a quarter."""
        twin = object.__new__(type(self))
        twin.stones_to_win, twin.zapping, twin.finish_round = self.stones_to_win, self.zapping, self.finish_round
        twin.board, twin.phase, twin.dice = self.board, self.phase, self.dice
        twin.actor, twin.turns, twin.winner = self.actor, self.turns, self.winner
        twin.mover, twin.space, twin.beaten, twin.first_home = self.mover, self.space, self.beaten, self.first_home
        twin.stones, twin.cards = [own[:] for own in self.stones], [hand[:] for hand in self.cards]
        twin.bank, twin.holder, twin.events = self.bank[:], self.holder.copy(), self.events[:]
        twin.unmoved, twin.landings, twin.duels = self.unmoved[:], self.landings[:], self.duels[:]
        twin.most_held = self.most_held[:]
        return twin

    def legal(self) -> Sequence[int]:
        phase = self.phase
        if phase == MOVE:
            return self.board.moves(self.unmoved, self.dice)
        if phase == ZAP:
            return [*self.targets_of(self.mover), PASS]
        if phase == SEND:
            return self.board.open_paths
        if phase == DEFEND:
            return SAVE, PASS
        if phase == DUEL:
            movers, defenders = (self.picks(seat) for seat in self.pickers())
            return [self.join((ours, theirs)) for ours in movers for theirs in defenders]
        return self.board.rolls if phase == ROLL else ()

    def chance(self, random: Callable[[], float]) -> int:
        return floor(random() * len(self.board.rolls))

    def pickers(self) -> tuple[int, int]:
        return self.mover, self.holder[self.space]

    def picks(self, seat: int) -> list[int]:
        """Whoever holds a card must play one (Y10)."""
        return [pick(land) for land, count in enumerate(self.cards[seat]) if count] or [pick(NO_CARD)]

    def join(self, picks: Sequence[int]) -> int:
        return duel(card_of(picks[0]), card_of(picks[1]))

    def standings(self) -> list[int]:
        """Minus the pips that each seat's best stones still need."""
        to_go = self.board.to_go.__getitem__
        return [-sum(sorted(map(to_go, own))[: self.stones_to_win]) for own in self.stones]

    def ranks(self) -> list[Rank]:
        return [
            Rank(own.count(FINISH), sum(NUMBER[stone] for stone in own), sum(self.cards[seat]), seat)
            for seat, own in enumerate(self.stones)
        ]

    def stalemate(self) -> bool:
        """Every stone is too near the Finish for any face of the die, and nobody can zap one back."""
        board = self.board
        if not board.dead_ends or self.first_home is not None:
            return False
        lowest = min(board.rules.die)
        if any(board.room[stone] >= lowest for own in self.stones for stone in own):
            return False
        return not any(self.targets_of(seat) for seat in range(len(self.stones)))

    def targets_of(self, seat: int) -> list[int]:
        """The rivals' stones for which a seat holds the card (Y14)."""
        if not self.zapping:
            return []
        hand, colour = self.cards[seat], self.board.colour
        return [space for space, holder in self.holder.items() if holder != seat and hand[colour[space]]]

    def apply(self, action: int) -> None:
        phase = self.phase
        if phase == MOVE:
            self._move(action)
        elif phase == ROLL:
            self._roll(action)
        elif phase == ZAP and action == PASS:
            self._end_turn()
        elif phase == ZAP:
            self._zap(action)
        elif phase == SEND:
            self._send(action)
        elif phase == DUEL:
            self._duel(*cards_of(action))
        elif action == SAVE:  # Y15
            self._spend(self.actor, self.board.colour[self.space])
            self._offer_zaps()
        else:
            self.phase, self.actor = SEND, self.mover

    def _roll(self, roll: int) -> None:
        self.phase, self.actor, self.dice = MOVE, self.mover, self.board.dice_rolled(roll)
        self.unmoved, self.landings = self.stones[self.mover].copy(), []
        while FINISH in self.unmoved:
            self.unmoved.remove(FINISH)
        self._offer_moves()

    def _move(self, action: int) -> None:
        """Y5 to Y7."""
        move, own = self.board.move(action), self.stones[self.mover]
        stone, end = move.stone, move.end
        own[own.index(stone)] = end
        self.unmoved.remove(stone)
        if stone in self.holder:
            del self.holder[stone]
        if move.colour != NO_COLOUR:
            self.landings.append(end)
        elif end == FINISH:
            self.events.append(("finish", path_of(move.origin)))
            if self.first_home is None and own.count(FINISH) >= self.stones_to_win:
                self.first_home = self.mover
        self.dice = self.dice.shares[move.dice]
        if self.dice is NO_DICE:
            self._settle_landings()
        else:
            self._offer_moves()

    def _offer_moves(self) -> None:
        """The moves go on while any stone can take any die (Y8)."""
        for stone in self.unmoved:
            if self.board.room[stone] >= self.dice.lowest:
                return
        self.events += [("lost", face) for face in self.dice.faces]
        self._settle_landings()

    def _settle_landings(self) -> None:
        mover = self.mover
        if self.first_home is not None and not self.finish_round:  # Y16
            self.turns += 1
            self._win(mover)
            return
        for space in self.landings:
            if space in self.holder:
                self._meet(space)
            else:
                self.holder[space] = mover
        self._offer_duel()

    def _meet(self, space: int) -> None:
        """A stone has landed where there is another."""
        own = self.stones[self.mover]
        while own.count(space) > 1:  # Y9
            own[own.index(space)] = HAND
        self.landings = list(dict.fromkeys(self.landings))
        if self.holder[space] != self.mover and space not in self.duels:
            self.duels.append(space)

    def _offer_duel(self) -> None:
        """After the last duel, the mover draws (Y13)."""
        if self.duels:
            self.phase, self.actor, self.space = DUEL, TOGETHER, self.duels[0]
            return
        hand, bank = self.cards[self.mover], self.bank
        for space in self.landings:
            colour = self.board.colour[space]
            if bank[colour]:
                bank[colour] -= 1
                hand[colour] += 1
                if hand[colour] > self.most_held[colour]:
                    self.most_held[colour] += 1
            else:
                self.events.append(("dry", colour))
        self._offer_zaps()

    def _duel(self, movers_card: int, defenders_card: int) -> None:
        """Y11 and Y12."""
        space, mover, defender = self.space, self.mover, self.holder[self.space]
        worth = self.board.worth[path_of(space)]
        self.events.append(("duel", space))
        for seat, card in ((mover, movers_card), (defender, defenders_card)):
            if card != NO_CARD:
                self._spend(seat, card)
        if worth[movers_card] > worth[defenders_card]:
            self.phase, self.actor, self.beaten = SEND, mover, defender
            return
        self.landings.remove(space)
        if worth[movers_card] < worth[defenders_card]:
            self.phase, self.actor, self.beaten = SEND, defender, mover
        else:
            for own in (self.stones[mover], self.stones[defender]):
                own[own.index(space)] = HAND
            del self.holder[space], self.duels[0]
            self._offer_duel()

    def _send(self, path: int) -> None:
        own = self.stones[self.beaten]
        own[own.index(self.space)] = space_at(path, START)
        if self.duels:
            self.holder[self.duels.pop(0)] = self.actor
            self._offer_duel()
        else:
            del self.holder[self.space]
            self._offer_zaps()

    def _offer_zaps(self) -> None:
        if self.zapping:
            mover, hand, colour = self.mover, self.cards[self.mover], self.board.colour
            for space in self.holder:
                if hand[colour[space]] and self.holder[space] != mover:
                    self.phase, self.actor = ZAP, mover
                    return
        self._end_turn()

    def _zap(self, space: int) -> None:
        """Y14."""
        colour = self.board.colour[space]
        self._spend(self.mover, colour)
        self.events.append(("zap", space))
        self.space, self.beaten = space, self.holder[space]
        if self.cards[self.beaten][colour]:
            self.phase, self.actor = DEFEND, self.beaten
        else:
            self.phase = SEND

    def _spend(self, seat: int, land: int) -> None:
        self.cards[seat][land] -= 1
        self.bank[land] += 1
        self.most_held[land] = max([hand[land] for hand in self.cards])

    def _end_turn(self) -> None:
        self.turns += 1
        next_seat = self.turns % len(self.stones)
        if self.first_home is not None and next_seat == 0:  # Y20
            self._win(max(self.ranks()).seat)
        else:
            self.phase, self.actor, self.mover = ROLL, CHANCE, next_seat

    def _win(self, seat: int) -> None:
        self.winner, self.phase, self.actor = seat, OVER, NOBODY
