"""A game of Linwood in progress: what each action does, by rules L5 to L19."""

from generator.engine.state import CHANCE, NOBODY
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
from generator.games.linwood.play.forest import onward
from generator.games.linwood.play.setup import NO_STONE
from generator.games.linwood.play.situation import Event, Situation
from generator.games.linwood.play.spaces import (
    CENTRE,
    CLEARING,
    FIRST_TERRAIN,
    NOWHERE,
    OPPOSITE,
    STONE,
    TUNNEL,
    side_of,
)


class LinwoodState(Situation):
    """`Situation` lists the attributes."""

    __slots__ = ()

    def apply(self, action: int) -> None:
        if self.phase != WALK:
            _ACTS[self.phase](self, action)
            return
        self.leaps = ()
        if action < 0 or action >= STOP:
            self._leave_path(action)
            return
        # A step. Most actions are one, so it is spared a call of its own.
        self.came_from = self.pawns[self.mover]
        self.pawns[self.mover] = action
        kind = self.forest.kinds[action]
        if kind == CLEARING:
            self.pips -= 1
        elif kind >= FIRST_TERRAIN:
            self._enter_terrain(kind)
        else:
            self.pips -= 1
            if self._arrive(action, kind):
                return
        if not self.pips:
            if not self.leaps:
                self._end_walk()
        elif self.came_from == self.bandit:  # From anywhere else, the way back is open.
            self._end_walk_if_stuck()

    def _choose_dice(self, action: int) -> None:
        if DICE[action].second_white:
            self.uses["two-dice"] += 1
        self.phase, self.actor, self._rolls = ROLL, CHANCE, self.setup.rolls[action]

    def _roll(self, action: int) -> None:
        first, second, self.black = roll_of(action)
        self.pips = first + second
        self.phase, self.actor, self.came_from, self.may_draw = WALK, self.mover, NOWHERE, True
        if len(self.ways[self.pawns[self.mover]]) < 2:  # The Bandit can bar only one way.
            self._end_walk_if_stuck()

    def _take(self, stone: int) -> None:
        self._rob(self.victims.pop(0), stone)
        self._offer_robbery()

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
        if kind == STONE and not self.held[self.mover] & self.forest.stone_on[space]:  # L13
            if not self.pips:
                self._collect()
                return True
            self.leaps = [STOP] if self.setup.early else []
        elif kind == TUNNEL and self.abilities.tunnels:  # L14
            self.leaps = [actions.jump_to(other) for other in self.forest.tunnels if other not in (space, self.bandit)]
        return False

    def _end_walk_if_stuck(self) -> None:
        has_way = onward(self.ways[self.pawns[self.mover]], NOWHERE, self.bandit)
        if not has_way and not self.leaps and not self.can_draw():
            self._end_walk()

    def _leave_path(self, action: int) -> None:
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
        self.apply(first + OPPOSITE[self.side])

    def _collect(self) -> None:
        stone = self.forest.stone_on[self.pawns[self.mover]]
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


# What an action does in each phase but WALK.
_ACTS = {
    BANDIT: LinwoodState._move_bandit,
    CHOOSE_DICE: LinwoodState._choose_dice,
    ROLL: LinwoodState._roll,
    DRAWING: LinwoodState._show_tile,
    LAY: LinwoodState._lay,
    TAKE: LinwoodState._take,
}
