"""A game of Linwood in progress: rules L3 to L19."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from generator.engine.state import CHANCE, NOBODY, State
from generator.games.linwood.play.actions import (
    BANDIT,
    CHOOSE_DICE,
    DICE_CHOICES,
    DRAW,
    DRAWING,
    DRAWN,
    JUMP,
    LAY,
    ONE_DIE,
    OVER,
    ROLL,
    ROLLS,
    STAY,
    STOP,
    TAKE,
    TWO_WHITE,
    WALK,
)
from generator.games.linwood.play.forest import (
    ALL_STONES,
    CENTRE,
    FIRE,
    FOREST,
    NOWHERE,
    OPEN,
    OPPOSITE,
    RIVER,
    STONE_BITS,
    TUNNEL,
    WATER,
    WIND,
    Forest,
    TileKind,
)
from generator.games.linwood.play.stalemate import is_stalemate


class Setup(NamedTuple):
    """A definition, as far as play needs it."""

    start: TileKind
    designs: tuple[TileKind, ...]
    early: bool
    home: range
    robs_mover: bool


class Event(NamedTuple):
    """`found`, `collected` or `robbed`, with the stone (0 for a pawn that had none)."""

    turn: int
    kind: str
    seat: int
    stone: int


class LinwoodState(State):
    def __init__(self, setup: Setup, players: int) -> None:
        self.setup = setup
        self.forest = Forest()
        self.forest.lay((0, 0), setup.start, 0)
        self.pool = [index for index, design in enumerate(setup.designs) for _ in range(design.count)]
        self.pawns = list(range(players))
        self.held = [0] * players
        self.bandit = CENTRE
        self.mover = self.turns = self.pips = self.black = self.drawn = 0
        self.came_from = self.jumped_in = NOWHERE
        self.may_draw = True
        self.victims: list[int] = []
        self.events: list[Event] = []
        self.uses = dict.fromkeys(STONE_BITS, 0)
        self.known_winnable = False
        self.winner = None
        self.phase, self.actor = ROLL, CHANCE
        self.options: Sequence[int] = ROLLS[0]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name, part in vars(self).items():
            setattr(twin, name, part.copy() if isinstance(part, list | dict | Forest) else part)
        return twin

    def legal(self) -> Sequence[int]:
        if self.phase == DRAWING:
            return [self._draw(index) for index in dict.fromkeys(self.pool)]
        return self.options

    def chance(self, random: Callable[[], float]) -> int:
        if self.phase == DRAWING:
            return self._draw(self.pool[int(random() * len(self.pool))])
        return self.options[int(random() * len(self.options))]

    def standings(self) -> list[int]:
        return [held.bit_count() for held in self.held]

    def stalemate(self) -> bool:
        """Only a new tile, a robbery or a pawn leaving the Bandit's space can change the answer."""
        if self.known_winnable:
            return False
        stuck = is_stalemate(self.forest, self.pawns, self.held, self.bandit, bool(self.pool), self.setup.home)
        self.known_winnable = not stuck and self.bandit not in self.pawns
        return stuck

    def onward(self, here: int, came_from: int) -> list[int]:
        """The spaces that the mover's pawn may enter next (L8): back the way it came only at a dead end (L7)."""
        ways = (self.forest.joined if self.held[self.mover] & RIVER else self.forest.dry)[here][:]
        if self.bandit in ways:
            ways.remove(self.bandit)
        if came_from in ways and len(ways) > 1:
            ways.remove(came_from)
        return ways

    def bandit_onward(self, here: int, came_from: int) -> list[int]:
        """The spaces that the Bandit may enter next (L15, L16)."""
        marks = self.forest.marks
        ways = [way for way in self.forest.dry[here] if way != CENTRE and not marks[way] & ALL_STONES]
        if came_from in ways and len(ways) > 1:
            ways.remove(came_from)
        return ways

    def turnings(self, design: int) -> tuple[int, ...]:
        """How the mover could lay a design (L11)."""
        return self.setup.designs[design].turnings[self.held[self.mover] & RIVER > 0][self.pawns[self.mover] & 7]

    def apply(self, action: int) -> None:
        phase = self.phase
        if phase == WALK:
            if 0 <= action < STOP:
                self._step(action)
            else:
                self._leave_path(action)
        elif phase == ROLL:
            self.pips, self.black = (action & 7) + (action >> 3 & 7), action >> 6
            self.phase, self.actor, self.came_from, self.may_draw = WALK, self.mover, NOWHERE, True
            self._offer_walk([])
        elif phase == BANDIT:
            self._move_bandit(action)
        elif phase == CHOOSE_DICE:
            dice = ONE_DIE - action
            self.uses[WIND] += dice & TWO_WHITE
            self.phase, self.actor, self.options = ROLL, CHANCE, ROLLS[dice]
        elif phase == DRAWING:
            self._show_tile(action)
        elif phase == LAY:
            self._lay(action)
        else:
            self._rob(self.victims.pop(0), action)
            self._offer_robbery()

    def _step(self, space: int) -> None:
        mover = self.mover
        self.came_from, self.pawns[mover] = self.pawns[mover], space
        self.pips -= 1
        held, mark = self.held[mover], self.forest.marks[space]
        if held == ALL_STONES and space in self.setup.home:  # L19
            self.winner, self.phase, self.actor, self.options = mover, OVER, NOBODY, ()
            self.turns += 1
        elif not mark & (ALL_STONES | WATER | TUNNEL):
            self._offer_walk([])
        elif mark & ALL_STONES & ~held:  # L13
            if self.pips:
                self._offer_walk([STOP] if self.setup.early else [])
            else:
                self._collect()
        elif mark & TUNNEL and held & FIRE:  # L14
            self._offer_walk([JUMP + other for other in self.forest.tunnels if other not in (space, self.bandit)])
        else:
            self.uses[RIVER] += mark & WATER > 0
            self._offer_walk([])

    def _offer_walk(self, extras: list[int]) -> None:
        """L6 and L10: a pawn must walk while it can; else it may stay, whatever else it is offered."""
        ways = []
        if self.pips:
            here = self.pawns[self.mover]
            ways = self.onward(here, self.came_from)
            if self.forest.marks[here] & OPEN and self.may_draw and self.pool:
                extras.append(DRAW)
        if ways:
            self.options = ways + extras if extras else ways
        elif extras:
            self.options = [*extras, STAY]
        else:
            self._end_walk()

    def _leave_path(self, action: int) -> None:
        if action == DRAW:
            self.phase, self.actor = DRAWING, CHANCE
        elif action == STAY:
            self._end_walk()
        elif action == STOP:
            self._collect()
        else:
            self.pawns[self.mover] = action - JUMP
            self.uses[FIRE] += 1
            self.jumped_in = self.turns
            self._end_turn()

    def _draw(self, design: int) -> int:
        return DRAWN - design if self.turnings(design) else design

    def _show_tile(self, action: int) -> None:
        self.actor = self.mover
        if action >= 0:  # L12
            self.phase, self.may_draw = WALK, False
            self._offer_walk([])
        else:
            self.drawn = DRAWN - action
            self.pool.remove(self.drawn)
            self.phase, self.options = LAY, self.turnings(self.drawn)

    def _lay(self, turning: int) -> None:
        forest, edge = self.forest, self.pawns[self.mover]
        first = forest.lay(forest.beyond(edge), self.setup.designs[self.drawn], turning)
        if stone := forest.marks[first + CENTRE] & ALL_STONES:
            self.events.append(Event(self.turns, "found", self.mover, stone))
        self.phase, self.known_winnable = WALK, False
        self._step(first + OPPOSITE[edge & 7])

    def _collect(self) -> None:
        stone = self.forest.marks[self.pawns[self.mover]] & ALL_STONES
        self.held[self.mover] |= stone
        self.events.append(Event(self.turns, "collected", self.mover, stone))
        self._end_turn()

    def _end_walk(self) -> None:
        if self.black:
            self.uses[FOREST] += 1
            self.pips, self.came_from = 0, NOWHERE
            self._offer_bandit()
        else:
            self._end_turn()

    def _offer_bandit(self) -> None:
        if self.black and (ways := self.bandit_onward(self.bandit, self.came_from)):
            self.phase, self.options = BANDIT, ways
        else:
            self._end_turn()

    def _move_bandit(self, space: int) -> None:
        self.came_from, self.bandit = self.bandit, space
        self.black -= 1
        if space in self.pawns:
            self.victims = self.exposed(space)
            self.known_winnable = False
            self._offer_robbery()
        else:
            self._offer_bandit()

    def exposed(self, space: int) -> list[int]:
        """The seats that the Bandit would rob on a space (L17)."""
        spared = NOWHERE if self.setup.robs_mover else self.mover
        return [seat for seat, pawn in enumerate(self.pawns) if pawn == space and seat != spared]

    def _offer_robbery(self) -> None:
        while self.victims:
            if held := self.held[self.victims[0]]:
                self.phase, self.options = TAKE, [stone for stone in STONE_BITS if held & stone]
                return
            self._rob(self.victims.pop(0), 0)
        self._offer_bandit()

    def _rob(self, seat: int, stone: int) -> None:
        self.held[seat] &= ~stone
        self.pawns[seat] = CENTRE
        self.events.append(Event(self.turns, "robbed", seat, stone))

    def _end_turn(self) -> None:
        self.turns += 1
        self.mover = mover = self.turns % len(self.pawns)
        self.pips = self.black = 0
        if abilities := self.held[mover] & (WIND | FOREST):  # L5
            self.phase, self.actor, self.options = CHOOSE_DICE, mover, DICE_CHOICES[abilities]
        else:
            self.phase, self.actor, self.options = ROLL, CHANCE, ROLLS[0]
