"""A Linwood turn in words."""

from collections.abc import Sequence

from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.play.actions import (
    BANDIT,
    DRAWING,
    EFFECT,
    ROLL,
    TAKE,
    WALK,
    is_jump,
    is_miss,
    roll_of,
)
from generator.games.linwood.play.spaces import ALL_PIPS, NOWHERE
from generator.games.linwood.play.state import LinwoodState
from generator.problems.wording import counted, listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def tell(definition: LinwoodDefinition, before: LinwoodState, actions: Sequence[int]) -> str:
    names = [pawn.name for pawn in definition.seats.values()]
    stones = {stone: definition.stones[name].name for stone, name in before.setup.stones.items()}
    state, mover = before.copy(), before.mover
    deeds, later = [], []
    walked: list[int] = []
    bandit_walked = 0
    for action in actions:
        phase = state.phase
        if phase == ROLL:
            deeds.append(_rolls(action))
        elif phase == DRAWING and is_miss(action):
            later.append(f"draws “{state.setup.designs[action].name}” but cannot lay it")
        elif phase == WALK and is_jump(action):
            later.append("jumps to another tunnel")
        entered = state.space_entered(action)
        state.apply(action)
        if phase == BANDIT:
            bandit_walked += 1
        elif entered != NOWHERE:
            walked.append(state.forest.kinds[entered])
    is_walk_over = state.turns != before.turns or state.phase in (EFFECT, BANDIT, TAKE)
    if walked:
        deeds.append(f"walks {counted(len(walked), 'space')}")
    elif is_walk_over:
        deeds.append("cannot move")
    if laid := state.forest.tiles[len(before.forest.tiles) :]:
        deeds.append("lays " + ", ".join(f"“{design.name}”" for _, design, _ in laid))
    deeds += _terrain_met(definition, before, walked, is_walk_over)
    events = state.events[len(before.events) :]
    later += [f"collects the {stones[event.stone]}" for event in events if event.kind == "collected"]
    for event in events:
        if event.kind == "effect":
            terrain = definition.terrains[state.setup.terrains[walked[-1]]].name
            later.append(state.setup.effects[walked[-1]].deed.format(terrain=terrain, stone=stones.get(event.stone)))
    if state.winner is not None:
        later.append(f"comes home with {_haul(state.held[mover].bit_count(), len(stones))} to win")
    sentences = [f"{names[mover]} {listed(deeds + later)}."] if deeds else []
    if bandit_walked:
        sentences.append(f"The {definition.bandit.name} moves {counted(bandit_walked, 'space')}.")
    for event in events:
        if event.kind == "robbed":
            loss = f"loses the {stones[event.stone]} and " if event.stone else ""
            sentences.append(f"{names[event.seat]} {loss}is sent back to the start.")
        elif event.kind == "skipped":
            sentences.append(f"{names[event.seat]} skips a turn.")
    return " ".join(sentences)


def _rolls(action: int) -> str:
    first, second, black = roll_of(action)
    white = f"rolls {first} + {second}" if second else f"rolls {first}"
    return f"{white} (black {black})" if black else white


def _terrain_met(definition: LinwoodDefinition, before: LinwoodState, walked: list[int], is_over: bool) -> list[str]:
    """Why a walk was shorter than its roll, and where it found shelter. `walked` has the kind of each space entered."""
    setup, costs = before.setup, before.abilities.gait.costs
    met = []
    for kind in dict.fromkeys(walked):
        if costs[kind] > 1:
            name = definition.terrains[setup.terrains[kind]].name
            met.append(f"is stopped by the {name}" if costs[kind] == ALL_PIPS else f"is slowed by the {name}")
    if is_over and walked and walked[-1] in setup.shelters and walked[-1] not in before.abilities.effects:
        met.append(f"shelters at the {definition.terrains[setup.terrains[walked[-1]]].name}")
    return met


def _haul(held: int, in_game: int) -> str:
    if held == 1:
        return "the stone" if in_game == 1 else "one stone"
    if held == in_game:
        return "both stones" if held == 2 else f"all {_NUMBERS[held]} stones"
    return f"{_NUMBERS[held]} stones"
