"""A game of Linwood in progress: rules L5 to L19 and L24, in the order of a turn."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import copy
from math import floor
from typing import Literal, NamedTuple, Self

from generator.engine.state import CHANCE, NOBODY, State
from generator.games.linwood.effects import Effect
from generator.games.linwood.play import actions
from generator.games.linwood.play.actions import (
    BANDIT,
    CHOOSE_DICE,
    DRAW,
    DRAWING,
    EFFECT,
    LAY,
    ROLL,
    STAY,
    STOP,
    TAKE,
    WALK,
)
from generator.games.linwood.play.forest import Forest, onward
from generator.games.linwood.play.setup import NO_STONE, Setup
from generator.games.linwood.play.spaces import (
    CENTRE,
    FIRST_TERRAIN,
    NOWHERE,
    OPPOSITE,
    STONE,
    TUNNEL,
    hex_at,
    side_of,
)
from generator.games.linwood.play.stalemate import is_stalemate


class Event(NamedTuple):
    """`stone` is NO_STONE where none was found, gained or lost. `skipped` is a seat's turn after the one numbered."""

    turn: int
    kind: Literal["found", "collected", "robbed", "jumped", "effect", "skipped"]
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
    | `side`            | In the phases DRAWING and LAY, the side of the edge that the pawn is on |
    | `drawn`           | In the phase LAY, the tile in hand, as an index in `setup.designs` |
    | `victims`         | In the phase TAKE, the seats still to be robbed, the next one first |
    | `extra_turn`      | The number of the latest turn that an effect gave, counted as `turns` is |
    | `skipping`        | The seats whose next turn is skipped |
    | `events`, `uses`  | What has happened, and how often each power and terrain has come into play |
    """

    # Only a game with effects changes these.
    extra_turn: int = -1
    skipping: frozenset[int] = frozenset()

    def __init__(self, setup: Setup, players: int) -> None:
        self.setup = setup
        self.forest = Forest()
        self.forest.lay(hex_at(0, 0), setup.start, 0)
        self.pool = list(setup.pool)
        self.pawns = list(range(players))
        self.held = [NO_STONE] * players
        self.bandit = CENTRE
        self.turns = self.pips = self.black = self.drawn = self.side = 0
        self.came_from = NOWHERE
        self.may_draw = True
        self.leaps: Sequence[int] = ()
        self.victims: list[int] = []
        self.events: list[Event] = []
        self.uses: defaultdict[str | tuple[str, int], int] = defaultdict(int)
        self.winner = None
        self._start_turn(0)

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
        if phase == BANDIT:  # L15 and L16
            return onward(self.forest.ways(self.setup.bandit_gait)[self.bandit], self.came_from, NOWHERE)
        if phase == CHOOSE_DICE:
            return self.abilities.dice_choices
        if phase == ROLL:
            return list(dict.fromkeys(self._rolls))
        if phase == DRAWING:
            return [self._draw(design) for design in dict.fromkeys(self.pool)]
        if phase == LAY:
            return self.turnings(self.drawn)
        if phase == EFFECT:
            return self.effect.options(self, self.pawns[self.mover])
        return self.setup.stones_in(self.held[self.victims[0]]) if phase == TAKE else ()

    def chance(self, random: Callable[[], float]) -> int:
        if self.phase == DRAWING:
            return self._draw(self.pool[floor(random() * len(self.pool))])
        return self._rolls[floor(random() * len(self._rolls))]

    def apply(self, action: int) -> None:
        phase = self.phase
        if phase == WALK:
            self.leaps = ()
            if 0 <= action < STOP:
                self._step(action)
            else:
                self._stop_stepping(action)
        elif phase == ROLL:
            self._roll(action)
        elif phase == CHOOSE_DICE:
            self._choose_dice(action)
        elif phase == DRAWING:
            self._show_tile(action)
        elif phase == LAY:
            self._lay(action)
        elif phase == BANDIT:
            self._move_bandit(action)
        elif phase == EFFECT:
            self._undergo(action)
        else:
            self._rob(self.victims.pop(0), action)
            self._offer_robbery()

    def whose_turn(self, players: int) -> int:
        return self.mover

    def standings(self) -> list[int]:
        return [held.bit_count() for held in self.held]

    def stalemate(self) -> bool:
        pawns = list(zip(self.pawns, self.held, strict=True))
        return is_stalemate(self.setup, self.forest, pawns, self.bandit, bool(self.pool))

    # Rolling (L5)

    def _start_turn(self, seat: int) -> None:
        self.mover = seat
        self.abilities = self.setup.abilities[self.held[seat]]
        self.ways = self.forest.ways(self.abilities.gait)
        if self.abilities.two_dice or self.abilities.bandit:
            self.phase, self.actor = CHOOSE_DICE, seat
        else:
            self.phase, self.actor, self._rolls = ROLL, CHANCE, self.setup.rolls[actions.ONE_DIE]

    def _choose_dice(self, action: int) -> None:
        if actions.DICE[action].second_white:
            self.uses["two-dice"] += 1
        self.phase, self.actor, self._rolls = ROLL, CHANCE, self.setup.rolls[action]

    def _roll(self, action: int) -> None:
        first, second, self.black = actions.roll_of(action)
        self.pips = first + second
        self.phase, self.actor, self.came_from, self.may_draw = WALK, self.mover, NOWHERE, True
        self._end_walk_if_stuck()

    # Walking (L6 to L9, L13, L14, L19, L21)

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

    def space_entered(self, action: int) -> int:
        """The space onto which a legal action makes the pawn step, or NOWHERE."""
        if self.phase == LAY:
            return len(self.forest.kinds) + OPPOSITE[self.side]
        return action if self.phase == WALK and actions.is_step(action) else NOWHERE

    def _step(self, space: int) -> None:
        self.came_from, self.pawns[self.mover] = self.pawns[self.mover], space
        kind = self.forest.kinds[space]
        if kind >= FIRST_TERRAIN:
            self._enter_terrain(kind)
        else:
            self.pips -= 1

        if self.abilities.may_win and space in self.setup.home:  # L19
            self.winner, self.phase, self.actor = self.mover, actions.OVER, NOBODY
            self.turns += 1
            return
        if kind == STONE and not self.held[self.mover] & self.forest.stone_on[space]:  # L13
            if not self.pips:
                self._collect()
                return
            self.leaps = [STOP] if self.setup.early else []
        elif kind == TUNNEL and self.abilities.tunnels:  # L14
            self.leaps = [actions.jump_to(other) for other in self.forest.tunnels if other not in (space, self.bandit)]

        if not self.pips and not self.leaps:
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

    def _stop_stepping(self, action: int) -> None:
        """The mover draws a tile, stays, stops on a stone, or jumps to another tunnel."""
        if action == DRAW:
            self.phase, self.actor, self.side = DRAWING, CHANCE, side_of(self.pawns[self.mover])
        elif action == STAY:
            self._end_walk()
        elif action == STOP:
            self._collect()
        else:
            self.pawns[self.mover] = actions.tunnel_of(action)
            self.uses["tunnels"] += 1
            self.events.append(Event(self.turns, "jumped", self.mover, NO_STONE))
            self._end_turn()

    def _collect(self) -> None:
        stone = self.forest.stone_on[self.pawns[self.mover]]
        self.held[self.mover] |= stone
        self.events.append(Event(self.turns, "collected", self.mover, stone))
        self._end_turn()

    def _end_walk_if_stuck(self) -> None:
        is_blocked = self.ways[self.pawns[self.mover]] in ((), (self.bandit,))
        if is_blocked and not self.leaps and not self.can_draw():
            self._end_walk()

    def _end_walk(self) -> None:
        if self.setup.effects and self._meets_effect():
            self._offer_effect()
        elif self.black:
            self._start_bandit()
        else:
            self._end_turn()

    # Effects (L24)

    @property
    def effect(self) -> Effect:
        """In the phase EFFECT, that of the mover's space."""
        return self.setup.effects[self.forest.kinds[self.pawns[self.mover]]]

    def _meets_effect(self) -> bool:
        """A pawn that has taken no step meets none."""
        kind = self.forest.kinds[self.pawns[self.mover]]
        if kind not in self.setup.effects or self.came_from == NOWHERE:
            return False
        self.uses["met" if kind in self.abilities.effects else "spared", kind] += 1
        return kind in self.abilities.effects

    def _offer_effect(self) -> None:
        self.phase, self.pips = EFFECT, 0
        if not self.legal():
            self._undergo(STAY)

    def _undergo(self, option: int) -> None:
        kind, held = self.forest.kinds[self.pawns[self.mover]], self.held[self.mover]
        if self.effect.act(self, option):
            self.uses["effect", kind] += 1
            self.events.append(Event(self.turns, "effect", self.mover, held - self.held[self.mover]))
        if self.black:
            self._start_bandit()
        else:
            self._end_turn()

    def _next_seat(self) -> int:
        if self.extra_turn == self.turns:
            return self.mover
        seat = (self.mover + 1) % len(self.pawns)
        while seat in self.skipping:
            self.skipping -= {seat}
            self.events.append(Event(self.turns - 1, "skipped", seat, NO_STONE))
            seat = (seat + 1) % len(self.pawns)
        return seat

    # Drawing and laying tiles (L10 to L12)

    def can_draw(self) -> bool:
        return self.pawns[self.mover] in self.forest.open_edges and self.pips > 0 and self.may_draw and bool(self.pool)

    def turnings(self, design: int) -> tuple[int, ...]:
        """How the mover could lay a design (L11)."""
        return self.setup.designs[design].passage(self.abilities.gait).turnings[self.side]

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
        self.phase = WALK
        self._step(first + OPPOSITE[self.side])

    # The Bandit (L15 to L17)

    def _start_bandit(self) -> None:
        self.uses["bandit"] += 1
        self.pips, self.came_from = 0, NOWHERE
        self._offer_bandit()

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

    def exposed(self, space: int) -> list[int]:
        """The seats that the Bandit would rob on a space (L17)."""
        spared = NOBODY if self.setup.robs_mover else self.mover
        return [seat for seat, pawn in enumerate(self.pawns) if pawn == space and seat != spared]

    def _end_turn(self) -> None:
        self.turns += 1
        self.pips = self.black = 0
        self._start_turn(self._next_seat() if self.setup.effects else self.turns % len(self.pawns))
