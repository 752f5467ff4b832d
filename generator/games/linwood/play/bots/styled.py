"""The bot of every style. It fetches the nearest stone that it lacks, explores when it knows of none, and goes home."""

from math import gcd
from random import Random

from generator.games.linwood.play.actions import (
    BANDIT,
    CHOOSE_DICE,
    DRAW,
    EFFECT,
    LAY,
    STAY,
    STOP,
    TAKE,
    WALK,
    choose_dice,
    jump_to,
    tunnel_of,
)
from generator.games.linwood.play.bots import bandit, laying
from generator.games.linwood.play.bots.distances import FAR, START_TILE, distances
from generator.games.linwood.play.bots.lookahead import EACH_ROLL, lucky_distances, nearest_ending
from generator.games.linwood.play.bots.routes import Goal, best_route
from generator.games.linwood.play.bots.styles import Style
from generator.games.linwood.play.bots.walks import NO_RISK, approach, risk_of_robbery, way_to_edge
from generator.games.linwood.play.setup import NO_STONE
from generator.games.linwood.play.spaces import CENTRE, NOWHERE
from generator.games.linwood.play.state import LinwoodState

_AFTER_THE_WALK = frozenset({EFFECT, BANDIT, TAKE})
_CLOSE_AT_HAND = 5  # In pips.
_FEW_ROLLS = 4
_PATIENCE = 30  # In rounds.
_RANDOM_STEPS_WHEN_LOST = 0.3


class StyledBot:
    """It is blind to effects, so that a game without any pays nothing for them. `MindfulBot` weighs them."""

    def __init__(self, style: Style, seat: int, generator: Random) -> None:
        self.style, self.seat, self.random = style, seat, generator.random
        self.plan: list[int] = []  # The rest of this walk.
        self.planned_in = NOWHERE  # The turn for which the plan and the aim hold.
        self.goal: list[int] | None = None  # Distances to what it is after; None while it explores.
        self.heading: list[int] | None = None  # The same, or distances to a tunnel on the way there.
        self.must_land = self.shut_in = False
        self.next_review = 0
        self.tiles_laid = self.stones_collected = 0  # At the last review.
        self.fetches_within = style.fetches_within
        self.is_lost = False  # It then takes some steps at random.
        self.is_careful = False  # It then avoids blocking its own way with the Bandit.
        self.has_awkward_die = False  # With it, the shortest way to a stone may never land there.
        self.counts_rolls = False  # `goal` then holds `lucky_distances`.
        self.goals: list[Goal] = []
        self.find_route = best_route
        self.held, self.stones_found = NO_STONE, 0  # What its goals were worked out from.

    def choose(self, state: LinwoodState) -> int:
        if self.planned_in != state.turns:
            self._aim(state)
        phase = state.phase
        if phase == WALK:
            if state.leaps and (leap := self._leap(state)) is not None:
                return leap
            if not self.plan:
                self.plan = self._walk(state)
            return self.plan.pop(0)
        if phase == BANDIT:
            if state.came_from == NOWHERE:
                self.plan = self._bandit_walk(state)
            return self.plan.pop(0)
        if phase == CHOOSE_DICE:
            two_dice = state.abilities.two_dice and self._wants_two_dice(state)
            return choose_dice(two_dice, state.abilities.bandit and self._wants_bandit(state))
        if phase == LAY:
            if self.goals or state.setup.designs[state.drawn].stone:  # Else it goes on exploring.
                self.planned_in = NOWHERE
            return laying.best_turning(state, self.random)
        return bandit.stone_to_take(state) if phase == TAKE else self._meet_effect(state)

    def choose_or_slip(self, state: LinwoodState) -> int:
        """Sometimes chooses at random, but only until its walk ends. The Bandit's is planned as a whole."""
        if state.phase not in _AFTER_THE_WALK and self.random() < self.style.slips:
            self.planned_in = NOWHERE
            legal = state.legal()
            return legal[int(self.random() * len(legal))]
        return self.choose(state)

    def _meet_effect(self, state: LinwoodState) -> int:
        return state.legal()[0]

    def _review(self, state: LinwoodState) -> None:
        """Now and then, it checks whether the game has moved on, and changes its habits if not."""
        tiles, collected = len(state.forest.tiles), sum(event.kind == "collected" for event in state.events)
        self.is_lost = (tiles, collected) == (self.tiles_laid, self.stones_collected)
        self.is_careful = self.is_lost or bandit.can_be_trapped(state.setup)
        self.has_awkward_die = gcd(*state.setup.white_die) > 1 and not state.setup.early
        # Where everyone fights over the same few stones, one that is still in the pool may be the quicker way.
        if tiles == self.tiles_laid and state.setup.stones_to_win < len(state.setup.stones):
            self.fetches_within = _CLOSE_AT_HAND
        self.tiles_laid, self.stones_collected = tiles, collected
        self.next_review = state.turns + _PATIENCE * len(state.pawns)

    def _bandit_walk(self, state: LinwoodState) -> list[int]:
        _, path = bandit.clear_the_way(state, state.black)[-1] if self.is_careful else bandit.hunt(state)
        return list(path)

    def _goals(self, state: LinwoodState) -> list[Goal]:
        """What it could go for, each with the detour that it is worth."""
        if state.abilities.may_win:
            return [(START_TILE if len(state.setup.home) > 1 else CENTRE, 0)]
        held, found = state.held[self.seat], state.forest.stones
        return [(space, self._detour(state, stone)) for stone, space in found.items() if not held & stone]

    def _detour(self, state: LinwoodState, stone: int) -> int:
        """How much further it will go for a stone, because of what the stone gives."""
        now, then = state.abilities, state.setup.abilities[state.held[self.seat] | stone]
        detour = self.style.detour_for_terrain if then.gait is not now.gait else 0
        if then.two_dice and not now.two_dice:
            detour += self.style.detour_for_two_dice
        if then.bandit and not now.bandit:
            detour += self.style.detour_for_bandit
        return detour

    def _aim(self, state: LinwoodState) -> None:
        """As its turn begins, and again after each tile that it lays that may change its aim."""
        self.planned_in, self.plan = state.turns, []
        self.goal = self.heading = None
        self.shut_in = self.counts_rolls = False
        if state.turns >= self.next_review:
            self._review(state)
        if state.held[self.seat] != self.held or len(state.forest.stones) != self.stones_found:
            self.held, self.stones_found = state.held[self.seat], len(state.forest.stones)
            self.goals = self._goals(state)
        if not self.goals:
            return
        abilities = state.abilities
        self.goal, self.heading, least = self.find_route(state, self.goals)
        if self.goal is None and abilities.bandit:
            for goal, _ in self.goals:
                if (table := distances(state.forest, goal, abilities.gait, NOWHERE))[state.pawns[self.seat]] < FAR:
                    self.goal, self.heading, self.shut_in = table, table, True
        elif least > self.fetches_within and self._could_find_more(state):
            self.goal = self.heading = None
        self.must_land = not abilities.may_win and self.heading is self.goal and not state.setup.early
        if self.has_awkward_die and self.goal and not abilities.may_win and not self.shut_in:
            self._aim_by_rolls(state)

    def _aim_by_rolls(self, state: LinwoodState) -> None:
        """With no stone that it could land on, it explores, as a new tile may close a loop that helps."""
        gait, faces, here = state.abilities.gait, state.setup.white_die, state.pawns[self.seat]
        tables = [lucky_distances(state.forest, gait, goal, faces, state.bandit) for goal, _ in self.goals]
        nearest = min(tables, key=lambda table: table[here])
        self.counts_rolls = self.must_land = nearest[here] < FAR
        self.goal = self.heading = nearest if self.counts_rolls else None
        self.shut_in = not self.counts_rolls  # The Bandit may be standing on the loop.

    def _could_find_more(self, state: LinwoodState) -> bool:
        if state.abilities.may_win or len(state.forest.stones) == len(state.setup.stones):
            return False
        return state.pawns[self.seat] in state.forest.open_edges or bool(way_to_edge(state, self.style.roams))

    def _wants_two_dice(self, state: LinwoodState) -> bool:
        if self.goal is None or not self.must_land:
            return True
        if self.counts_rolls:
            return self.goal[state.pawns[self.seat]] > _FEW_ROLLS * EACH_ROLL
        return self.goal[state.pawns[self.seat]] > self.style.one_die_within

    def _wants_bandit(self, state: LinwoodState) -> bool:
        if self.is_careful and not (self.has_awkward_die and self.shut_in):
            return bandit.worth_clearing(state)
        fewest_stones = 0 if self.style.robs_the_poor else state.held[self.seat].bit_count()
        return self.shut_in or bandit.rival_near_bandit(state, self.style.robs_within, fewest_stones)

    def _leap(self, state: LinwoodState) -> int | None:
        """A stop or a jump, if one is on offer and is worth it."""
        if STOP in state.leaps:
            return STOP
        jumps = state.leaps
        if self.goal is None:
            return None if self._can_explore(state) else jumps[int(self.random() * len(jumps))]
        goal = self.goal
        tunnel = min(map(tunnel_of, jumps), key=goal.__getitem__)
        gain = goal[state.pawns[self.seat]] - goal[tunnel]
        return jump_to(tunnel) if gain > (state.pips if self.heading is goal else 0) else None

    def _walk(self, state: LinwoodState) -> list[int]:
        if self.is_lost and self.random() < _RANDOM_STEPS_WHEN_LOST:
            return [DRAW if state.can_draw() else self._wander(state)]
        if self.heading is None:
            if state.can_draw():
                return [DRAW]
            walk = way_to_edge(state, self.style.roams) if state.pool else []
            return walk[: state.pips] or [self._wander(state)]
        if self.counts_rolls and state.pips and (walk := nearest_ending(state, self.heading)):
            return walk
        risk = NO_RISK
        if self.style.hides or state.setup.shelters:
            risk = risk_of_robbery(state, self.style.hides, self.style.detour_for_safety)
        walk = approach(state, self.heading, self.must_land, risk) if state.pips else []
        return walk or [DRAW if state.can_draw() else STAY]

    def _wander(self, state: LinwoodState) -> int:
        steps = [action for action in state.legal() if action < STOP]
        return steps[int(self.random() * len(steps))]

    def _can_explore(self, state: LinwoodState) -> bool:
        will_start_on_edge = not state.pips and state.pawns[self.seat] in state.forest.open_edges
        return bool(state.pool) and (will_start_on_edge or bool(way_to_edge(state, self.style.roams)))
