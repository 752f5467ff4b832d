"""Which rule an illegal Linwood action breaks. The state alone decides what is legal; this only explains."""

from generator.definitions.problems import counted, quoted
from generator.engine.rules import BrokenRule
from generator.games.linwood.definition import SPACES
from generator.games.linwood.play.actions import BANDIT, CHOOSE_DICE, JUMP, ROLL, STAY, TAKE, WALK
from generator.games.linwood.play.forest import ALL_STONES, CENTRE, FIRE, FOREST, NOWHERE, OPEN, RIVER, WATER, WIND
from generator.games.linwood.play.notation import tile_in
from generator.games.linwood.play.state import LinwoodState


def broken_rule(state: LinwoodState, text: str | None, ended: bool) -> BrokenRule:
    verb, *words = (text or "end").split()
    if state.winner is not None:
        return BrokenRule("L19", f"seat {state.winner + 1} has won, and nothing may follow")
    if ended:
        return _after_the_end(state, verb)
    if state.phase in (CHOOSE_DICE, ROLL):
        return _roll(state, words) if verb == "roll" else BrokenRule("L5", "a turn begins with a roll")
    if verb == "roll":
        return BrokenRule("L5", "the dice are rolled once in a turn")
    if state.phase == WALK and STAY in state.options and verb in ("bandit", "end"):
        state = state.copy()
        state.apply(STAY)
        return broken_rule(state, text, state.phase in (CHOOSE_DICE, ROLL))
    if state.phase == TAKE:
        return BrokenRule("L17", f"seat {state.victims[0] + 1} is robbed next, and must lose a stone that it holds")
    if verb == "take":
        return BrokenRule("L17", "the Bandit has not just entered the space of a pawn with a stone")
    if verb == "tunnel":
        return _jump(state)
    if state.phase == BANDIT:
        return _bandit(state, verb, words)
    if verb == "stop":
        return _stop(state)
    if verb in ("lay", "miss"):
        return _draw(state, verb, tile_in(text or ""))
    if verb in ("end", "bandit"):
        return BrokenRule("L6", f"the pawn must use its whole roll, and has {counted(state.pips, 'pip')} left")
    return _step(state, words[0] if words else verb)


def _after_the_end(state: LinwoodState, verb: str) -> BrokenRule:
    last = state.events[-1] if state.events else None
    if last and last.turn == state.turns - 1 and last.kind == "collected":
        return BrokenRule("L13", "collecting a stone ends the turn")
    if state.jumped_in == state.turns - 1:
        return BrokenRule("L14", "a jump ends the turn")
    reasons = {
        "roll": BrokenRule("L5", "the dice are rolled once in a turn"),
        "bandit": BrokenRule("L15", "the Bandit moves only by a black die, and as far as that and its way allow"),
        "take": BrokenRule("L17", "nobody is left to rob"),
        "tunnel": BrokenRule("L14", "a jump needs the fire stone, a step onto a tunnel, and another that is free"),
        "stop": BrokenRule("L13", "`stop` is only for a stone that the pawn lacks, with pips left"),
        "lay": BrokenRule("L10", "drawing needs a pip, an open edge and a tile in the pool"),
    }
    return reasons.get("lay" if verb == "miss" else verb, BrokenRule("L6", "the pawn's walk is over"))


def _roll(state: LinwoodState, words: list[str]) -> BrokenRule:
    held, white = state.held[state.mover], words[:-2] if "black" in words else words
    if len(white) > 1 and not held & WIND:
        return BrokenRule("L5", "two white dice need the wind stone")
    if "black" in words and not held & FOREST:
        return BrokenRule("L5", "the black die needs the forest stone")
    return BrokenRule("L5", "a die shows 1 to 6")


def _target(state: LinwoodState, here: int, word: str) -> int:
    """The joined space that `cross` or a space's name means."""
    for way in state.forest.joined[here]:
        if word == (SPACES[way & 7] if way >> 3 == here >> 3 else "cross"):
            return way
    return NOWHERE


def _step(state: LinwoodState, word: str) -> BrokenRule:
    here = state.pawns[state.mover]
    target = _target(state, here, word)
    if not state.pips:
        return BrokenRule("L6", "the pawn has no pip left")
    if target == NOWHERE:
        return BrokenRule("L6", f"no path leads that way from {state.forest.label(here)}")
    if target == state.bandit:
        return BrokenRule("L8", "no pawn may enter the Bandit's space")
    if state.forest.marks[target] & WATER and not state.held[state.mover] & RIVER:
        return BrokenRule("L8", "water needs the river stone")
    return BrokenRule("L7", "a pawn may turn back only at a dead end")


def _bandit(state: LinwoodState, verb: str, words: list[str]) -> BrokenRule:
    if verb == "end":
        return BrokenRule("L15", f"the Bandit must use the whole black die, and has {counted(state.black, 'pip')} left")
    if verb != "bandit":
        return BrokenRule("L6", "the pawn's walk is over, and the Bandit moves now")
    target = _target(state, state.bandit, words[0])
    if target == NOWHERE:
        return BrokenRule("L15", f"no path leads that way from {state.forest.label(state.bandit)}")
    if target == CENTRE:
        return BrokenRule("L16", "the Bandit never returns to the starting tile's centre")
    if state.forest.marks[target] & (WATER | ALL_STONES):
        return BrokenRule("L16", "the Bandit never enters water or a stone's space")
    return BrokenRule("L7", "the Bandit may turn back only at a dead end")


def _jump(state: LinwoodState) -> BrokenRule:
    if not state.held[state.mover] & FIRE:
        return BrokenRule("L14", "a jump needs the fire stone")
    if state.phase == WALK and any(action >= JUMP for action in state.options):
        return BrokenRule("L14", "a jump goes to another tunnel in the forest, and not to the Bandit's space")
    return BrokenRule("L14", "a jump follows straight on a step onto a tunnel, and needs another that is free")


def _stop(state: LinwoodState) -> BrokenRule:
    if state.setup.early:
        return BrokenRule("L13", "a pawn may stop only as it steps onto a stone that it lacks")
    return BrokenRule("L13", "stopping early needs the house rule `stone_landing: early`")


def _draw(state: LinwoodState, verb: str, tile: str) -> BrokenRule:
    if not state.may_draw:
        return BrokenRule("L12", "after a tile that cannot be laid, the player draws no more this turn")
    if not state.pips or not state.forest.marks[state.pawns[state.mover]] & OPEN:
        return BrokenRule("L10", "drawing needs a pip, and an edge space with no tile beyond it")
    design = next((index for index in state.pool if state.setup.designs[index].name == tile), None)
    if design is None:
        return BrokenRule("L10", f"the pool has no tile {quoted(tile)}")
    if verb == "miss":
        return BrokenRule("L12", "a tile that can be laid must be")
    return BrokenRule("L11", "turned that way, the tile has no space that the pawn can step onto")
