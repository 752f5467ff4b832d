"""A game of Landyland in progress: rules Y3 to Y16."""

from collections.abc import Sequence
from typing import Self

from generator.engine.state import CHANCE, NOBODY, TOGETHER, State
from generator.games.landyland.play.board import DICE_OF_ROLL, ENTRIES, FINISH, HAND, NO_COLOUR, ROLLS, SHARES, Board

# The phases, each with the actions that it takes.
ROLL = 0  # An index into `ROLLS`.
MOVE = 1  # A move, as `board` numbers them.
DUEL = 2  # Six times the mover's card plus the defender's. A player's secret pick is PICK less the card.
SEND = 3  # The index of the Start's path.
ZAP = 4  # The space to attack, or PASS.
DEFEND = 5  # SAVE or PASS.
OVER = 6

PASS, PICK, SAVE, NO_CARD = -1, -2, 0, 5
EMPTY = -1
_ROLLS, _STARTS = range(len(ROLLS)), range(5)


class LandylandState(State):
    def __init__(self, board: Board, players: int) -> None:
        self.board, rules = board, board.rules
        self.stones_to_win, self.zapping = rules.stones_to_win, rules.zapping
        self.stones = [[HAND] * rules.stones for _ in range(players)]
        self.cards = [[0] * 5 for _ in range(players)]
        self.bank = [rules.lands_per_player * players] * 5
        if rules.starting_lands and rules.lands_per_player:
            self._deal(players)
        # Who holds each contested space. The mover's stones join it only when their landings are settled.
        self.holder: dict[int, int] = {}
        self.mover = self.turns = self.dice = 0
        self.unmoved: list[int] = []
        self.landings: list[int] = []
        self.duels: list[int] = []
        self.space = self.beaten = EMPTY  # What is being fought over, and whose stone is to be sent away.
        self.events: list[tuple[str, int]] = []
        self.winner = None
        self.phase, self.actor = ROLL, CHANCE
        self.options: Sequence[int] = _ROLLS

    def _deal(self, players: int) -> None:
        """One of each land for the last seat; for the others, one for each seat before them, or two among three."""
        for seat, hand in enumerate(self.cards):
            for land in range(5 if seat == players - 1 else seat * (2 if players == 3 else 1)):
                hand[land] += 1
                self.bank[land] -= 1

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name, part in vars(self).items():
            setattr(twin, name, part.copy() if isinstance(part, list | dict) else part)
        twin.stones, twin.cards = [own[:] for own in self.stones], [hand[:] for hand in self.cards]
        return twin

    def legal(self) -> Sequence[int]:
        if self.phase == DUEL:
            ours, theirs = (self.picks(seat) for seat in self.pickers())
            return [self.join((a, b)) for a in ours for b in theirs]
        return self.options

    def pickers(self) -> tuple[int, int]:
        return self.mover, self.holder[self.space]

    def picks(self, seat: int) -> list[int]:
        """Whoever holds a card must play one (Y10)."""
        return [PICK - land for land, count in enumerate(self.cards[seat]) if count] or [PICK - NO_CARD]

    def join(self, picks: Sequence[int]) -> int:
        return 6 * (PICK - picks[0]) + PICK - picks[1]

    def standings(self) -> list[int]:
        """Less the pips that each seat's best stones still need."""
        to_go, needed = self.board.to_go, self.stones_to_win
        return [-sum(sorted([to_go[stone] for stone in own])[:needed]) for own in self.stones]

    def apply(self, action: int) -> None:
        phase = self.phase
        if phase == MOVE:
            self._move(action)
        elif phase == ROLL:
            self.phase, self.actor, self.dice = MOVE, self.mover, DICE_OF_ROLL[action]
            self.unmoved = [stone for stone in self.stones[self.mover] if stone != FINISH]
            self.landings = []
            self._offer_moves()
        elif phase == ZAP:
            self._zap(action)
        elif phase == SEND:
            self._send(action)
        elif phase == DUEL:
            self._duel(action // 6, action % 6)
        elif action == SAVE:  # Y15
            self._spend(self.actor, self.board.colour[self.space])
            self._offer_zaps()
        else:
            self.phase, self.actor, self.options = SEND, self.mover, _STARTS

    def _move(self, move: int) -> None:
        origin, end, own = move >> 6, self.board.end(move), self.stones[self.mover]
        if origin in ENTRIES:
            origin = HAND
        own[own.index(origin)] = end
        self.unmoved.remove(origin)
        self.holder.pop(origin, None)
        if end == FINISH:
            self.events.append(("finish", move >> 13))
        elif self.board.colour[end] != NO_COLOUR and end not in self.landings:
            self.landings.append(end)
        self.dice = SHARES[self.dice][move & 63]
        self._offer_moves()

    def _offer_moves(self) -> None:
        if self.dice and (moves := self.board.moves(self.unmoved, self.dice)):
            self.options = moves
            return
        mover, own = self.mover, self.stones[self.mover]
        if own.count(FINISH) >= self.stones_to_win:  # Y16
            self.winner, self.phase, self.actor, self.options = mover, OVER, NOBODY, ()
            self.turns += 1
            return
        for space in self.landings:
            while own.count(space) > 1:  # Y9
                own[own.index(space)] = HAND
            if self.holder.setdefault(space, mover) != mover:
                self.duels.append(space)
        self._offer_duel()

    def _offer_duel(self) -> None:
        if self.duels:
            self.phase, self.actor, self.space = DUEL, TOGETHER, self.duels[0]
            return
        hand, bank = self.cards[self.mover], self.bank
        for space in self.landings:  # Y13
            if self.holder.get(space) == self.mover:
                colour = self.board.colour[space]
                if bank[colour]:
                    bank[colour] -= 1
                    hand[colour] += 1
                else:
                    self.events.append(("dry", colour))
        self._offer_zaps()

    def _duel(self, ours: int, theirs: int) -> None:
        """Y11 and Y12."""
        space, mover, rival = self.space, self.mover, self.holder[self.space]
        worth = [*self.board.worth[space >> 7], -1]
        self.events.append(("duel", space))
        for seat, card in ((mover, ours), (rival, theirs)):
            if card != NO_CARD:
                self._spend(seat, card)
        if worth[ours] != worth[theirs]:
            self.actor, self.beaten = (mover, rival) if worth[ours] > worth[theirs] else (rival, mover)
            self.phase, self.options = SEND, _STARTS
            return
        for seat in (mover, rival):
            self.stones[seat][self.stones[seat].index(space)] = HAND
        del self.holder[space], self.duels[0]
        self._offer_duel()

    def _send(self, path: int) -> None:
        own = self.stones[self.beaten]
        own[own.index(self.space)] = ENTRIES[path] + 1
        if self.duels:
            self.holder[self.duels.pop(0)] = self.actor
            self._offer_duel()
        else:
            del self.holder[self.space]
            self._offer_zaps()

    def _offer_zaps(self) -> None:
        """Y14."""
        mover, hand, colour = self.mover, self.cards[self.mover], self.board.colour
        targets = [space for space, seat in self.holder.items() if seat != mover and hand[colour[space]]]
        if targets and self.zapping:
            self.phase, self.actor, self.options = ZAP, mover, [*targets, PASS]
        else:
            self._end_turn()

    def _zap(self, space: int) -> None:
        if space == PASS:
            self._end_turn()
            return
        colour = self.board.colour[space]
        self._spend(self.mover, colour)
        self.events.append(("zap", space))
        self.space, self.beaten = space, self.holder[space]
        if self.cards[self.beaten][colour]:
            self.phase, self.actor, self.options = DEFEND, self.beaten, (SAVE, PASS)
        else:
            self.phase, self.options = SEND, _STARTS

    def _spend(self, seat: int, land: int) -> None:
        self.cards[seat][land] -= 1
        self.bank[land] += 1

    def _end_turn(self) -> None:
        self.turns += 1
        self.mover = self.turns % len(self.stones)
        self.phase, self.actor, self.options = ROLL, CHANCE, _ROLLS
