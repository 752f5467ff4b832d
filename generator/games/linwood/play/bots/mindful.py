"""The bot of every style in a game with effects (L24). It asks each effect what ending a walk there would cost."""

from random import Random
from statistics import fmean

from generator.games.linwood.effects import Plans
from generator.games.linwood.play.actions import DRAW, LAY, STAY, is_step
from generator.games.linwood.play.bots.distances import FAR, distances, with_seeds
from generator.games.linwood.play.bots.lookahead import EACH_ROLL, Ending, endings
from generator.games.linwood.play.bots.routes import Goal, Route, best_route
from generator.games.linwood.play.bots.styled import StyledBot
from generator.games.linwood.play.bots.styles import Style
from generator.games.linwood.play.bots.walks import risk_of_robbery
from generator.games.linwood.play.spaces import NOWHERE, apart
from generator.games.linwood.play.state import LinwoodState

# All in turns.
_TO_LAND = 1.5  # On one space, once it is near.
_WITHOUT_TWO_DICE, _NEVER_REPLACED = 3, 100
_FEW_PIPS = 3  # With more, a walk seldom has to end on the tile that is being laid.


def best_option(state: LinwoodState, plans: Plans, space: int) -> tuple[float, int]:
    """For a walk that ends on a space: the fewest turns that the mover would still need, and the choice for that."""
    if not (effect := state.abilities.effects.get(state.forest.kinds[space])):
        return plans.turns_from(space), STAY
    options = effect.options(state, space) or [STAY]
    return min((effect.turns_needed(state, plans, space, option), option) for option in options)


class MindfulBot(StyledBot):
    """It seeks an extra turn, avoids a toll, and heads for an effect that moves it if that shortens its way."""

    def __init__(self, style: Style, seat: int, generator: Random) -> None:
        super().__init__(style, seat, generator)
        self.find_route = self._route
        self.takes_shortcut = False

    def choose(self, state: LinwoodState) -> int:
        action = super().choose(state)
        if state.phase == LAY and state.pips <= _FEW_PIPS and not state.setup.designs[state.drawn].stone:
            return _kindest_turning(state, action)
        return action

    def _route(self, state: LinwoodState, goals: list[Goal]) -> Route:
        route, here = best_route(state, goals), state.pawns[self.seat]
        self.takes_shortcut = False
        can_leap = any(
            effect.leads_to(state.forest, kind, state.bandit) and state.forest.spaces_of(kind)
            for kind, effect in state.abilities.effects.items()
        )
        for goal, detour in goals if can_leap else ():
            on_foot = distances(state.forest, goal, state.abilities.gait, _blocked(state))
            table = _with_shortcuts(state, on_foot)
            if table[here] - detour < route[2]:
                route, self.takes_shortcut = (table, table, table[here] - detour), table[here] < on_foot[here]
        return route

    def _plans(self, state: LinwoodState) -> "_Distances":
        if self.heading is not None:
            return _Distances(state, self.heading, EACH_ROLL if self.counts_rolls else _pace(state))
        forest, edges = state.forest, dict.fromkeys(state.forest.open_edges if state.pool else (), 0)
        table = with_seeds([FAR] * len(forest.kinds), edges, forest, state.abilities.gait, _blocked(state))
        return _Distances(state, _with_shortcuts(state, table), _pace(state))

    def _meet_effect(self, state: LinwoodState) -> int:
        turns, option = best_option(state, self._plans(state), state.pawns[self.seat])
        if turns > _NEVER_REPLACED * 2:  # Nothing that it wants is within reach, so it tries its luck.
            legal = state.legal()
            return legal[int(self.random() * len(legal))]
        return option

    def _walk(self, state: LinwoodState) -> list[int]:
        """The walk that it would take if there were no effects, unless they make another better."""
        usual, effects, kinds = super()._walk(state), state.abilities.effects, state.forest.kinds
        arrives = self.heading and is_step(usual[-1]) and not self.heading[usual[-1]]
        if arrives or self.is_lost or not state.pips or not _is_near_effect(state):
            return usual
        whole = _whole_walks(state)
        if not any(kinds[end.space] in effects for end in whole):
            return usual
        plans = self._plans(state)
        risk = risk_of_robbery(state, self.style.hides, self.style.detour_for_safety)

        def turns(space: int) -> float:
            return best_option(state, plans, space)[0] + risk.is_exposed(space) * risk.pips / plans.pace

        if usual[-1] in (DRAW, STAY) or sum(state.abilities.gait.costs[kinds[way]] for way in usual) < state.pips:
            usual_turns = plans.turns_from(state.pawns[self.seat]) - state.pips / plans.pace  # No pip is wasted.
        else:
            usual_turns = turns(usual[-1])
        best = min(whole, key=lambda end: turns(end.space))
        return list(best.actions) if turns(best.space) < usual_turns else usual


class _Distances:
    """Plans from a table of the pips to go."""

    def __init__(self, state: LinwoodState, table: list[int], pace: float) -> None:
        self.state, self.table, self.pace = state, table, pace

    def turns_from(self, space: int) -> float:
        return _pips_from(self.state, self.table, space) / self.pace

    def turns_to_replace(self, stone: int, space: int) -> float:
        state = self.state
        then = state.setup.abilities[state.held[state.mover] - stone]
        if then.may_win:
            return 0
        pips = distances(state.forest, state.forest.stones[stone], then.gait, NOWHERE)[space]
        slower = _WITHOUT_TWO_DICE if state.abilities.two_dice and not then.two_dice else 0
        return min(2 * pips / _pace(state) + _TO_LAND + slower, _NEVER_REPLACED)


def _pace(state: LinwoodState) -> float:
    """The mover's pips in an average turn."""
    return fmean(state.setup.white_die) * (2 if state.abilities.two_dice else 1)


def _blocked(state: LinwoodState) -> int:
    return NOWHERE if state.pawns[state.mover] == state.bandit else state.bandit


def _pips_from(state: LinwoodState, table: list[int], space: int) -> int:
    """A pawn that is put on the Bandit's space can step off it, though no table leads there."""
    if space != state.bandit:
        return table[space]
    return 1 + min((table[way] for way in state.ways[space]), default=FAR)


def _with_shortcuts(state: LinwoodState, table: list[int]) -> list[int]:
    """A table in which a pawn may also land on an effect that moves it."""
    forest, landing = state.forest, round(_TO_LAND * _pace(state))
    seeds: dict[int, int] = {}
    for kind, effect in state.abilities.effects.items():
        if exits := effect.leads_to(forest, kind, state.bandit):
            pips = landing + min(_pips_from(state, table, space) for space in exits)
            seeds |= {space: pips for space in forest.spaces_of(kind) if space != state.bandit}
    return with_seeds(table, seeds, forest, state.abilities.gait, _blocked(state))


def _is_near_effect(state: LinwoodState) -> bool:
    """Whether the pips left could reach one. It takes at least two to pass through a tile."""
    forest, tiles = state.forest, (state.pips + 1) // 2
    here = forest.hexes[state.pawns[state.mover]]
    spaces = (space for kind in state.abilities.effects for space in forest.spaces_of(kind))
    return any(apart(here, forest.hexes[space]) <= tiles for space in spaces)


def _whole_walks(state: LinwoodState) -> list[Ending]:
    """Those that use up the mover's pips, without a jump or a new tile."""
    found = endings(state, state.came_from, state.pips)
    return [end for end in found if end.most_pips == state.pips and is_step(end.actions[-1])]


def _kindest_turning(state: LinwoodState, usual: int) -> int:
    """The usual turning, unless another lets the walk end on a better effect."""
    design, effects = state.setup.designs[state.drawn], state.abilities.effects
    if effects.keys().isdisjoint(design.turned[0].kinds):
        return usual
    return min([usual, *state.legal()], key=lambda turning: _toll_after(state, turning))


def _toll_after(state: LinwoodState, turning: int) -> float:
    """The turns lost at the best end of the walk, as if every space were equally near the goal."""
    entry, after = state.space_entered(turning), state.copy()
    after.forest.lay(state.forest.open_edges[state.pawns[state.mover]], state.setup.designs[state.drawn], turning)
    after.came_from, after.pawns[state.mover] = state.pawns[state.mover], entry
    after.pips -= state.abilities.gait.costs[after.forest.kinds[entry]]
    ends = [end.space for end in _whole_walks(after)] if after.pips > 0 else []
    plans = _Distances(after, [0] * len(after.forest.kinds), _pace(state))
    return min(best_option(after, plans, space)[0] for space in ends or [entry])
