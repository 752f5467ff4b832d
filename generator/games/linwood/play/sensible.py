"""Linwood's default bot. It fetches the nearest stone that it lacks, explores when it knows of none, and goes home."""

from collections.abc import Callable
from random import Random

from generator.games.linwood.play.actions import (
    BANDIT,
    BLACK,
    CHOOSE_DICE,
    DRAW,
    JUMP,
    LAY,
    ONE_DIE,
    STAY,
    STOP,
    TWO_WHITE,
    WALK,
)
from generator.games.linwood.play.distances import FAR, START_TILE, TUNNELS, around_bandit, distances
from generator.games.linwood.play.forest import ALL_STONES, CENTRE, FIRE, FOREST, NOWHERE, OPEN, RIVER, WIND
from generator.games.linwood.play.state import LinwoodState
from generator.games.linwood.play.tactics import apart, bandit_walk, best_turning, stone_to_take, worth_moving_bandit

# The steps that a stone is worth going out of one's way for, because of its ability.
_DETOUR = {FOREST: 0, RIVER: 2, WIND: 6, FIRE: 0}
_JUMP_COST = 4  # In steps: a jump loses the rest of the roll.
_ONE_DIE_WITHIN = 4


class Sensible:
    def __init__(self, seat: int, generator: Random) -> None:
        self.seat, self.random = seat, generator.random
        self.plan: list[int] = []  # The rest of this walk, its last step first.
        self.planned_in = NOWHERE
        self.goal: list[int] | None = None  # Distances to what it is after; None while it explores.
        self.heading: list[int] | None = None  # The same, or distances to a tunnel on the way there.
        self.must_land = self.shut_in = False

    def choose(self, state: LinwoodState) -> int:
        options, phase = state.options, state.phase
        if self.planned_in != state.turns:
            self.planned_in, self.plan = state.turns, []
            self._aim(state)
        if phase == WALK:
            if options[-1] >= STOP or options[-1] < 0:
                leap = self._leap(state)
                if leap is not None:
                    return leap
            if not self.plan:
                self.plan = self._walk(state)[::-1]
            return self.plan.pop()
        if phase == BANDIT:
            if state.came_from == NOWHERE:
                self.plan = bandit_walk(state)[::-1]
            return self.plan.pop()
        if phase == CHOOSE_DICE:
            return self._dice(state)
        if phase == LAY:
            self.planned_in = NOWHERE
            return best_turning(state, self.random)
        return stone_to_take(state)

    def _aim(self, state: LinwoodState) -> None:
        forest, here, held = state.forest, state.pawns[self.seat], state.held[self.seat]
        wading = held & RIVER > 0
        if held == ALL_STONES:
            goals = [(START_TILE if len(state.setup.home) > 1 else CENTRE, 0)]
        else:
            goals = [(space, _DETOUR[stone]) for stone, space in forest.stones.items() if not held & stone]
        exits = [space for space in forest.tunnels if space != state.bandit] if held & FIRE and goals else []
        self.goal = self.heading = None
        least = FAR // 2
        for goal, detour in goals:
            heading = table = around_bandit(forest, goal, wading, [here, *exits], state.bandit)
            steps = table[here]
            if len(exits) > 1 and (jumped := _JUMP_COST + min([table[space] for space in exits])) < steps:
                tunnels = around_bandit(forest, TUNNELS, wading, [here], state.bandit)
                if (jumped := jumped + (tunnels[here] or _JUMP_COST)) < steps:
                    heading, steps = tunnels, jumped
            if steps - detour < least:
                self.goal, self.heading, least = table, heading, steps - detour
        self.shut_in = False
        if self.goal is None and held & FOREST:
            for goal, _ in goals:
                if (table := distances(forest, goal, wading, NOWHERE))[here] < FAR:
                    self.goal, self.heading, self.shut_in = table, table, True
        self.must_land = held != ALL_STONES and self.heading is self.goal and not state.setup.early

    def _dice(self, state: LinwoodState) -> int:
        held, here = state.held[self.seat], state.pawns[self.seat]
        close = self.must_land and self.goal is not None and self.goal[here] <= _ONE_DIE_WITHIN
        white = TWO_WHITE if held & WIND and not close else 0
        black = BLACK if held & FOREST and (self.shut_in or worth_moving_bandit(state)) else 0
        return ONE_DIE - white - black

    def _leap(self, state: LinwoodState) -> int | None:
        """A stop or a jump, if one is on offer and is worth it."""
        if STOP in state.options:
            return STOP
        jumps = [action for action in state.options if action >= JUMP]
        if not jumps:
            return None
        if self.goal is None:
            lost = not self._explore(state)
            return jumps[int(self.random() * len(jumps))] if lost else None
        goal = self.goal
        jump = min(jumps, key=lambda action: goal[action - JUMP])
        gain = goal[state.pawns[self.seat]] - goal[jump - JUMP]
        return jump if gain > (state.pips if self.heading is goal else 0) else None

    def _walk(self, state: LinwoodState) -> list[int]:
        options = state.options
        if self.heading is None:
            if DRAW in options:
                return [DRAW]
            return self._explore(state)[: state.pips] or [self._wander(state)]
        if STAY in options:
            return [DRAW if DRAW in options else STAY]
        here = state.pawns[self.seat]
        return _approach(state.onward, self.heading, here, state.came_from, state.pips, self.must_land)

    def _wander(self, state: LinwoodState) -> int:
        steps = [action for action in state.options if action < STOP]
        return steps[int(self.random() * len(steps))]

    def _explore(self, state: LinwoodState) -> list[int]:
        """The way to the nearest edge at which to draw and, of several, to the one nearest home."""
        here, marks = state.pawns[self.seat], state.forest.marks
        if not state.pool:
            return []
        if marks[here] & OPEN and not state.pips:
            return [here]
        queue = state.onward(here, state.came_from)
        before = dict.fromkeys([here, *queue], here)
        while queue:
            if edges := [space for space in queue if marks[space] & OPEN]:
                path = [min(edges, key=lambda edge: apart(state.forest.beyond(edge), (0, 0)))]
                while before[path[-1]] != here:
                    path.append(before[path[-1]])
                return path[::-1]
            ring, queue = queue, []
            for space in ring:
                for way in state.onward(space, before[space]):
                    if way not in before:
                        before[way] = space
                        queue.append(way)
        return []


def _approach(
    onward: Callable[[int, int], list[int]], table: list[int], here: int, came_from: int, pips: int, must_land: bool
) -> list[int]:
    """The walk of `pips` steps that ends nearest the goal; unless it `must_land`, the walk ends on reaching it."""
    best: list[int] = []
    nearest = FAR + 1
    path: list[int] = []
    tried = set()

    def search(here: int, came_from: int, pips: int) -> None:
        nonlocal best, nearest
        ways = onward(here, came_from) if pips and (must_land or table[here] or not path) else []
        if not ways and table[here] < nearest:
            best, nearest = path[:], table[here]
        ways.sort(key=table.__getitem__)
        for way in ways:
            if nearest and table[way] - pips + 1 < nearest and (way, here, pips) not in tried:
                tried.add((way, here, pips))
                path.append(way)
                search(way, here, pips - 1)
                path.pop()

    search(here, came_from, pips)
    return best
