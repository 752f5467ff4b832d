"""A bot that looks ahead: it plays out the likeliest ways to take its turn, and weighs the table that each would leave.

It sees the table and nothing else. It knows no roll to come, and it guesses a pick from the rival's hand.
"""

from collections.abc import Iterator
from random import Random

from generator.games.landyland.play.actions import DEFEND, DUEL, MOVE, PASS, SAVE, SEND, ZAP, duel
from generator.games.landyland.play.board import NO_COLOUR, Move
from generator.games.landyland.play.bots.outlook import SPARE, WON, outlook_of, threats_to, worth_of_a_turn_owed
from generator.games.landyland.play.bots.styled import StyledBot, card_to_play
from generator.games.landyland.play.bots.styles import Style
from generator.games.landyland.play.spaces import FINISH, NUMBER, path_of
from generator.games.landyland.play.state import LandylandState

_BREADTH = (5, 2, 1, 1)  # How many moves it tries for the turn's first stone, for its second, and so on.
_WORTH_A_ZAP_FROM = 4


class Expert:
    """It picks cards, defends and sends stones away as `sensible` does."""

    def __init__(self, seat: int, generator: Random) -> None:
        self.seat, self.habit = seat, StyledBot(Style(), seat, generator)
        self.plan: list[int] = []  # The rest of this turn's moves.

    def choose(self, state: LandylandState) -> int:
        if state.phase == MOVE:
            self.plan = self.plan or _Search(state).best_moves()
            return self.plan.pop(0)
        return _Search(state).best_zap() if state.phase == ZAP else self.habit.choose(state)


class _Search:
    """The mover's search, from one position."""

    def __init__(self, state: LandylandState) -> None:
        self.start, self.seat, self.outlook = state, state.mover, outlook_of(state.board)
        self.threats, self.turn_owed = threats_to(state, self.seat), worth_of_a_turn_owed(state)
        self.rivals_now: float | None = None
        to_go = sorted(state.board.to_go[stone] for stone in state.stones[self.seat])
        self.hindmost = to_go[state.stones_to_win - 1 if state.first_home is None else -1]

    def best_moves(self) -> list[int]:
        moves, _ = max(self._turns(self.start, []), key=lambda turn: self._gain(turn[1]))
        return moves

    def best_zap(self) -> int:
        start, colour = self.start, self.start.board.colour
        gains = {}
        for space in start.targets_of(self.seat):
            cards, defence = (start.cards[seat][colour[space]] for seat in (self.seat, start.holder[space]))
            if cards > defence and NUMBER[space] >= _WORTH_A_ZAP_FROM:
                after = start.copy()
                while space in after.holder:
                    after.apply(space)
                    _fight(after)
                gains[space] = self._gain(after)
        if gains and max(gains.values()) > self._gain(start):
            return max(gains, key=gains.__getitem__)
        return PASS

    def _turns(self, state: LandylandState, made: list[int]) -> Iterator[tuple[list[int], LandylandState]]:
        """Ways to make the turn's moves, each with the table after its duels and draws."""
        moves = [state.board.move(action) for action in state.legal()]
        # The order of the moves hardly matters, so the highest die that can be used goes first.
        highest = max(move.dice.faces[-1] for move in moves)
        moves = [move for move in moves if highest in move.dice.faces]
        moves.sort(key=lambda move: self._promise(state, move), reverse=True)
        for move in moves[: _BREADTH[len(made)]]:
            after = state.copy()
            after.apply(move.action)
            if after.phase == MOVE:
                yield from self._turns(after, [*made, move.action])
            else:
                _fight(after)
                yield [*made, move.action], after

    def _promise(self, state: LandylandState, move: Move) -> float:
        """A quick guess at what a move gains beyond its pips, which decides whether it is tried."""
        outlook, hand, end, colour = self.outlook, state.cards[self.seat], move.end, move.colour
        if end == FINISH:
            return WON
        worth, card = outlook.progress[end], 0.0
        if colour != NO_COLOUR:
            held = hand[colour] + 1 if state.bank[colour] else hand[colour]
            worth -= outlook.at_stake[end] * outlook.odds[self.threats[colour] - held]
            card = outlook.cards[held] - outlook.cards[hand[colour]]
            if end in state.landings or (end in state.holder and not self._would_win(state, end)):
                worth = card = 0
        gain = worth - outlook.stone(move.stone, hand, self.threats)
        if state.board.to_go[end] > self.hindmost:
            gain *= SPARE
        return gain + card - move.dice.pips

    def _would_win(self, state: LandylandState, space: int) -> bool:
        ours, theirs = state.cards[self.seat], state.cards[state.holder[space]]
        return state.board.best_card(path_of(space), ours) > state.board.best_card(path_of(space), theirs)

    def _gain(self, state: LandylandState) -> float:
        """Our worth, less what the rivals' has grown by. Theirs is worked out only after a fight, to save time."""
        outlook, start, seat = self.outlook, self.start, self.seat
        if state.winner is not None:
            return WON if state.winner == seat else -WON
        has_fought = any(state.stones[other] != own for other, own in enumerate(start.stones) if other != seat)
        if not has_fought or state.first_home != start.first_home:  # A last round has a scale of its own.
            return outlook.seat(state, seat, self.threats)
        if self.rivals_now is None:
            self.rivals_now = outlook.rivals(start, seat, self.turn_owed)
        rivals_gain = outlook.rivals(state, seat, self.turn_owed) - self.rivals_now
        return outlook.seat(state, seat, threats_to(state, seat)) - rivals_gain


def _fight(state: LandylandState) -> None:
    """Settles the duels, or a zap, as sensible players would."""
    while state.phase in (DUEL, DEFEND, SEND):
        if state.phase == DUEL:
            state.apply(duel(*(card_to_play(state, seat) for seat in state.pickers())))
        else:
            state.apply(SAVE if state.phase == DEFEND else state.board.longest_paths[0])
