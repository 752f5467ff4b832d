"""A Linwood turn in words."""

from collections.abc import Sequence

from generator.definitions.problems import counted
from generator.games.linwood.definition import LinwoodDefinition
from generator.games.linwood.play.actions import BANDIT, DRAWING, JUMP, ROLL
from generator.games.linwood.play.forest import STONE_NAMES
from generator.games.linwood.play.state import LinwoodState
from generator.simulation.summary import listed


def tell(definition: LinwoodDefinition, before: LinwoodState, actions: Sequence[int]) -> str:
    names = [pawn.name for pawn in definition.seats.values()]
    stones = {bit: definition.stones[stone].name for bit, stone in STONE_NAMES.items()}
    state, mover = before.copy(), before.mover
    deeds, later = [], []
    walked = bandit_walked = 0
    for action in actions:
        phase, pips = state.phase, state.pips
        if phase == ROLL:
            white = " + ".join(str(die) for die in (action & 7, action >> 3 & 7) if die)
            deeds.append(f"rolls {white}" + (f" (black {action >> 6})" if action >> 6 else ""))
        elif phase == DRAWING and action >= 0:
            later.append(f"draws “{state.setup.designs[action].name}” but cannot lay it")
        elif action >= JUMP:
            later.append("jumps to another tunnel")
        here = state.pawns[mover]
        state.apply(action)
        bandit_walked += phase == BANDIT
        walked += bool(pips) and action < JUMP and state.pawns[mover] != here
    deeds.append(f"walks {counted(walked, 'space')}" if walked else "cannot move")
    if laid := state.forest.tiles[len(before.forest.tiles) :]:
        deeds.append("lays " + ", ".join(f"“{tile.design.name}”" for tile in laid))
    events = state.events[len(before.events) :]
    later += [f"collects the {stones[event.stone]}" for event in events if event.kind == "collected"]
    later += ["comes home with all four stones to win"] * (state.winner is not None)
    sentences = [f"{names[mover]} {listed(deeds + later)}."]
    if bandit_walked:
        sentences.append(f"The {definition.bandit.name} moves {counted(bandit_walked, 'space')}.")
    for event in events:
        if event.kind == "robbed":
            loss = f"loses the {stones[event.stone]} and " if event.stone else ""
            sentences.append(f"{names[event.seat]} {loss}is sent back to the start.")
    return " ".join(sentences)
