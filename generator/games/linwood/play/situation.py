"""How a game of Linwood stands, and what may be done next. `state.py` adds what each action does."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import copy
from math import floor
from typing import Literal, NamedTuple, Self

from generator.engine.state import CHANCE, NOBODY, State
from generator.games.linwood.play import actions
from generator.games.linwood.play.actions import (
    BANDIT,
    CHOOSE_DICE,
    DRAW,
    DRAWING,
    LAY,
    ONE_DIE,
    ROLL,
    STAY,
    TAKE,
    WALK,
)
from generator.games.linwood.play.forest import Forest, onward
from generator.games.linwood.play.places import START_PLACE
from generator.games.linwood.play.setup import NO_STONE, Setup
from generator.games.linwood.play.spaces import CENTRE, NOWHERE
from generator.games.linwood.play.stalemate import has_hope


class Event(NamedTuple):
    """`stone` is NO_STONE for a jump, and for a robbed pawn that had none."""

    turn: int
    kind: Literal["found", "collected", "robbed", "jumped"]
    seat: int
    stone: int


class Situation(State):
    """Seats count from 0; `spaces.py` numbers the spaces, and `setup.py` the stones. Read these, but change none:

    | `phase`, `mover`  | Which part of whose turn it is; `actions.py` has the phases and their actions |
    | `forest`, `pool`  | The tiles on the table, and the others as indexes in `setup.designs` |
    | `pawns`, `bandit` | The space of each seat's pawn, and the Bandit's |
    | `held`            | Each seat's stones |
    | `pips`, `black`   | What is left of the white dice, and of the black one |
    | `abilities`       | What the mover's stones allowed as the turn began |
    | `ways`            | `forest.ways` for the mover's gait |
    | `leaps`           | In the phase WALK, the jumps or the STOP that the last step has put on offer |
    | `came_from`       | The space that the walking pawn or Bandit has just left, or NOWHERE |
    | `side`            | In the phases DRAWING and LAY, the side of the edge that the pawn is on |
    | `drawn`           | In the phase LAY, the tile in hand, as an index in `setup.designs` |
    | `victims`         | In the phase TAKE, the seats still to be robbed, the next one first |
    | `events`, `uses`  | What has happened, and how often each power and terrain has come into play |
    """

    __slots__ = (
        "_rolls", "abilities", "actor", "bandit", "black", "came_from", "drawn", "events", "forest", "held", "leaps",
        "may_draw", "mover", "pawns", "phase", "pips", "pool", "setup", "side", "turns", "uses", "victims", "ways",
        "winner",
    )  # fmt: skip

    def __init__(self, setup: Setup, players: int) -> None:
        self.setup = setup
        self.forest = Forest()
        self.forest.lay(START_PLACE, setup.start, 0)
        self.pool = list(setup.pool)
        self.pawns = list(range(players))
        self.held = [NO_STONE] * players
        self.bandit = CENTRE
        self.mover = self.turns = self.pips = self.black = self.drawn = self.side = 0
        self.came_from = NOWHERE
        self.may_draw = True
        self.victims: list[int] = []
        self.events: list[Event] = []
        self.uses: defaultdict[str | tuple[str, int], int] = defaultdict(int)
        self.winner = None
        self.phase, self.actor = ROLL, CHANCE
        self.leaps: Sequence[int] = ()
        self._rolls = setup.rolls[ONE_DIE]
        self.abilities = setup.abilities[NO_STONE]
        self.ways = self.forest.ways(self.abilities.gait)

    def copy(self) -> Self:
        twin = copy(self)
        twin.forest, twin.pool = self.forest.copy(), self.pool.copy()
        twin.pawns, twin.held, twin.victims = self.pawns.copy(), self.held.copy(), self.victims.copy()
        twin.events, twin.uses = self.events.copy(), self.uses.copy()
        twin.ways = twin.forest.ways(self.abilities.gait)
        return twin

    def legal(self) -> Sequence[int]:
        phase = self.phase
        if phase == WALK:
            return self._walking_choices()
        if phase == BANDIT:
            return self._bandit_steps()
        if phase == CHOOSE_DICE:
            return self.abilities.dice_choices
        if phase == ROLL:
            return list(dict.fromkeys(self._rolls))
        if phase == DRAWING:
            return [self._draw(design) for design in dict.fromkeys(self.pool)]
        if phase == LAY:
            return self.turnings(self.drawn)
        return self.setup.stones_in(self.held[self.victims[0]]) if phase == TAKE else ()

    def _walking_choices(self) -> list[int]:
        """L6: a pawn must walk while it can; else it may stay, whatever else it is offered."""
        choices = onward(self.ways[self.pawns[self.mover]], self.came_from, self.bandit) if self.pips else []
        must_walk = bool(choices)
        choices += self.leaps
        if self.can_draw():
            choices.append(DRAW)
        if not must_walk:
            choices.append(STAY)
        return choices

    def can_draw(self) -> bool:
        """L10 and L12."""
        return self.pawns[self.mover] in self.forest.open_edges and self.pips > 0 and self.may_draw and bool(self.pool)

    def _bandit_steps(self) -> list[int]:
        """L15 and L16."""
        return onward(self.forest.ways(self.setup.bandit_gait)[self.bandit], self.came_from, NOWHERE)

    def chance(self, random: Callable[[], float]) -> int:
        if self.phase == DRAWING:
            return self._draw(self.pool[floor(random() * len(self.pool))])
        return self._rolls[floor(random() * len(self._rolls))]

    def standings(self) -> list[int]:
        return [held.bit_count() for held in self.held]

    def stalemate(self) -> bool:
        return not has_hope(self)

    def turnings(self, design: int) -> tuple[int, ...]:
        """How the mover could lay a design (L11)."""
        return self.setup.designs[design].passage(self.abilities.gait).turnings[self.side]

    def exposed(self, space: int) -> list[int]:
        """The seats that the Bandit would rob on a space (L17)."""
        spared = NOBODY if self.setup.robs_mover else self.mover
        return [seat for seat, pawn in enumerate(self.pawns) if pawn == space and seat != spared]

    def _draw(self, design: int) -> int:
        return actions.drew(design) if self.turnings(design) else design
