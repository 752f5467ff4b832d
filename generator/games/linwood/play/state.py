"""A game of Linwood in progress: rules L3 to L19."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import copy
from typing import Literal, NamedTuple, Self

from generator.engine.state import CHANCE, NOBODY, State
from generator.games.linwood.play import actions
from generator.games.linwood.play.actions import (
    BANDIT,
    CHOOSE_DICE,
    DICE,
    DRAW,
    DRAWING,
    LAY,
    ONE_DIE,
    OVER,
    ROLL,
    STAY,
    STOP,
    TAKE,
    WALK,
    roll_of,
)
from generator.games.linwood.play.forest import Forest, onward
from generator.games.linwood.play.setup import NO_STONE, Setup
from generator.games.linwood.play.spaces import (
    CENTRE,
    CLEARING,
    FIRST_TERRAIN,
    NOWHERE,
    OPPOSITE,
    START_PLACE,
    STONE,
    TUNNEL,
    side_of,
)
from generator.games.linwood.play.stalemate import hope


class Event(NamedTuple):
    """`stone` is NO_STONE for a jump, and for a robbed pawn that had none."""

    turn: int
    kind: Literal["found", "collected", "robbed", "jumped"]
    seat: int
    stone: int


class LinwoodState(State):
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
    | `drawn`           | In the phase LAY, the tile in hand, as an index in `setup.designs` |
    | `victims`         | In the phase TAKE, the seats still to be robbed, the next one first |
    | `events`, `uses`  | What has happened, and how often each power and terrain has come into play |
    """

    # `State` gives these defaults, which would make Python look them up the slow way on every action.
    __slots__ = ("actor", "turns", "winner")

    def __init__(self, setup: Setup, players: int) -> None:
        self.setup = setup
        self.forest = Forest()
        self.forest.lay(START_PLACE, setup.start, 0)
        self.pool = list(setup.pool)
        self.pawns = list(range(players))
        self.held = [NO_STONE] * players
        self.bandit = CENTRE
        self.mover = self.turns = self.pips = self.black = self.drawn = 0
        self.came_from = NOWHERE
        self.may_draw = True
        self.victims: list[int] = []
        self.events: list[Event] = []
        self.uses: defaultdict[str | tuple[str, int], int] = defaultdict(int)
        self.known_winnable = False
        self._hope: int | None = None  # An edge that someone could draw at stays so until it is built on.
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
        at_open_edge = self.pawns[self.mover] in self.forest.open_edges
        return at_open_edge and self.pips > 0 and self.may_draw and bool(self.pool)

    def _bandit_steps(self) -> list[int]:
        """L15 and L16."""
        return onward(self.forest.ways(self.setup.bandit_gait)[self.bandit], self.came_from, NOWHERE)

    def chance(self, random: Callable[[], float]) -> int:
        if self.phase == DRAWING:
            return self._draw(self.pool[int(random() * len(self.pool))])
        return self._rolls[int(random() * len(self._rolls))]

    def standings(self) -> list[int]:
        return [held.bit_count() for held in self.held]

    def stalemate(self) -> bool:
        """Only a new tile, a robbery or a pawn leaving the Bandit's space can change the answer."""
        if self.known_winnable:
            return False
        if self._hope is None or self._hope not in self.forest.open_edges or not self.pool:
            self._hope = hope(self)
        if self._hope is None:
            return True
        self.known_winnable = self.bandit not in self.pawns
        if not self.known_winnable:
            self._hope = None
        return False

    def turnings(self, design: int) -> tuple[int, ...]:
        """How the mover could lay a design (L11)."""
        return self.setup.designs[design].passage(self.abilities.gait).turnings[side_of(self.pawns[self.mover])]

    def exposed(self, space: int) -> list[int]:
        """The seats that the Bandit would rob on a space (L17)."""
        spared = NOBODY if self.setup.robs_mover else self.mover
        return [seat for seat, pawn in enumerate(self.pawns) if pawn == space and seat != spared]

    def apply(self, action: int) -> None:
        phase = self.phase
        if phase == WALK:
            self.leaps = ()
            if 0 <= action < STOP:
                self._step(action)
            else:
                self._leave_path(action)
        elif phase == ROLL:
            first, second, self.black = roll_of(action)
            self.pips = first + second
            self.phase, self.actor, self.came_from, self.may_draw = WALK, self.mover, NOWHERE, True
            self._end_walk_if_stuck()
        elif phase == BANDIT:
            self._move_bandit(action)
        elif phase == CHOOSE_DICE:
            if DICE[action].second_white:
                self.uses["two-dice"] += 1
            self.phase, self.actor, self._rolls = ROLL, CHANCE, self.setup.rolls[action]
        elif phase == DRAWING:
            self._show_tile(action)
        elif phase == LAY:
            self._lay(action)
        else:
            self._rob(self.victims.pop(0), action)
            self._offer_robbery()

    def _step(self, space: int) -> None:
        self.came_from = self.pawns[self.mover]
        self.pawns[self.mover] = space
        kind = self.forest.kinds[space]
        if kind == CLEARING:
            self.pips -= 1
        elif kind >= FIRST_TERRAIN:
            self._enter_terrain(kind)
        else:
            self.pips -= 1
            if self._arrive(space, kind):
                return
        if not self.pips:
            if not self.leaps:
                self._end_walk()
        elif self.came_from == self.bandit:  # From anywhere else, the way back is open.
            self._end_walk_if_stuck()

    def _enter_terrain(self, kind: int) -> None:
        """L21: a pawn with too few pips spends those that it has."""
        paid = min(self.abilities.gait.costs[kind], self.pips)
        self.pips -= paid
        eased = self.held[self.mover] & self.setup.keys.get(kind, NO_STONE)
        self.uses["eased" if eased else "entered", kind] += 1
        if paid > 1:
            self.uses["pips lost", kind] += paid - 1
        if not self.pips:
            self.uses["ended", kind] += 1

    def _arrive(self, space: int, kind: int) -> bool:
        """On a stone, a tunnel or the starting tile. True if that ends the turn."""
        if self.abilities.may_win and space in self.setup.home:  # L19
            self.winner, self.phase, self.actor = self.mover, OVER, NOBODY
            self.turns += 1
            return True
        if kind == STONE and not self.held[self.mover] & self.forest.stone_on(space):  # L13
            if not self.pips:
                self._collect()
                return True
            self.leaps = [STOP] if self.setup.early else []
        elif kind == TUNNEL and self.abilities.tunnels:  # L14
            self.leaps = [actions.jump_to(other) for other in self.forest.tunnels if other not in (space, self.bandit)]
        return False

    def _end_walk_if_stuck(self) -> None:
        ways = self.ways[self.pawns[self.mover]]
        if len(ways) < 2 and not onward(ways, NOWHERE, self.bandit) and not self.leaps and not self.can_draw():
            self._end_walk()

    def _leave_path(self, action: int) -> None:
        if action == DRAW:
            self.phase, self.actor = DRAWING, CHANCE
        elif action == STAY:
            self._end_walk()
        elif action == STOP:
            self._collect()
        else:
            self.pawns[self.mover] = actions.tunnel_of(action)
            self.uses["tunnels"] += 1
            self.events.append(Event(self.turns, "jumped", self.mover, NO_STONE))
            self._end_turn()

    def _draw(self, design: int) -> int:
        return actions.drew(design) if self.turnings(design) else design

    def _show_tile(self, action: int) -> None:
        self.actor = self.mover
        if actions.is_miss(action):  # L12
            self.phase, self.may_draw = WALK, False
            self._end_walk_if_stuck()
        else:
            self.drawn = actions.design_of(action)
            self.pool.remove(self.drawn)
            self.phase = LAY

    def _lay(self, turning: int) -> None:
        edge, design = self.pawns[self.mover], self.setup.designs[self.drawn]
        first = self.forest.lay(self.forest.open_edges[edge], design, turning)
        if design.stone:
            self.events.append(Event(self.turns, "found", self.mover, design.stone))
        self.phase, self.known_winnable = WALK, False
        self._step(first + OPPOSITE[side_of(edge)])

    def _collect(self) -> None:
        stone = self.forest.stone_on(self.pawns[self.mover])
        self.held[self.mover] |= stone
        self.events.append(Event(self.turns, "collected", self.mover, stone))
        self._end_turn()

    def _end_walk(self) -> None:
        if self.black:
            self.uses["bandit"] += 1
            self.pips, self.came_from = 0, NOWHERE
            self._offer_bandit()
        else:
            self._end_turn()

    def _offer_bandit(self) -> None:
        if self.black and self.forest.ways(self.setup.bandit_gait)[self.bandit]:
            self.phase = BANDIT
        else:
            self._end_turn()

    def _move_bandit(self, space: int) -> None:
        self.came_from, self.bandit = self.bandit, space
        self.black -= 1
        if space in self.pawns:
            self.victims = self.exposed(space)
            self.known_winnable, self._hope = False, None
            self._offer_robbery()
        else:
            self._offer_bandit()

    def _offer_robbery(self) -> None:
        while self.victims:
            if self.held[self.victims[0]]:
                self.phase = TAKE
                return
            self._rob(self.victims.pop(0), NO_STONE)
        self._offer_bandit()

    def _rob(self, seat: int, stone: int) -> None:
        self.held[seat] -= stone
        self.pawns[seat] = CENTRE
        self.events.append(Event(self.turns, "robbed", seat, stone))

    def _end_turn(self) -> None:
        self.turns += 1
        self.mover = mover = self.turns % len(self.pawns)
        self.pips = self.black = 0
        abilities = self.setup.abilities[self.held[mover]]
        if abilities.gait is not self.abilities.gait:
            self.ways = self.forest.ways(abilities.gait)
        self.abilities = abilities
        if abilities.two_dice or abilities.bandit:  # L5
            self.phase, self.actor = CHOOSE_DICE, mover
        else:
            self.phase, self.actor, self._rolls = ROLL, CHANCE, self.setup.rolls[ONE_DIE]
