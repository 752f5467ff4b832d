"""Which rule an illegal Linwood action breaks. The state alone decides what is legal; this only explains."""

from generator.engine.rules import BrokenRule
from generator.games.dice import numbered
from generator.games.linwood.effects import Choosing
from generator.games.linwood.play.actions import BANDIT, CHOOSE_DICE, EFFECT, LAY, ROLL, STAY, TAKE, WALK, is_jump
from generator.games.linwood.play.notation import choosing, direction, tile_in
from generator.games.linwood.play.setup import NO_STONE
from generator.games.linwood.play.spaces import CENTRE, CLOSED, NOWHERE, STONE
from generator.games.linwood.play.state import LinwoodState
from generator.problems.wording import counted, quoted

_WRONG_WAY_ROUND = BrokenRule("L11", "turned that way, the tile has no space that the pawn can step onto")


def broken_rule(state: LinwoodState, text: str | None, ended: bool) -> BrokenRule:
    verb, *words = (text or "end").split()
    if state.winner is not None:
        return BrokenRule("L19", f"seat {state.winner + 1} has won, and nothing may follow")
    of_effect = choosing(state.setup).get(verb)
    if of_effect and (ended or state.phase not in (CHOOSE_DICE, ROLL, EFFECT, WALK)):
        return _no_effect(state, of_effect)
    if ended:
        return _after_the_end(state, verb)
    if state.phase in (CHOOSE_DICE, ROLL):
        return _roll(state, words) if verb == "roll" else BrokenRule("L5", "a turn begins with a roll")
    if verb == "roll":
        return BrokenRule("L5", "the dice are rolled once in a turn")
    is_walk_over = verb in ("bandit", "end") or (of_effect and state.phase == WALK)
    if state.phase in (WALK, EFFECT) and STAY in state.legal() and is_walk_over:
        state = state.copy()
        state.apply(STAY)
        return broken_rule(state, text, state.phase in (CHOOSE_DICE, ROLL))
    if state.phase == EFFECT and isinstance(effect := state.effect, Choosing):
        terrain = state.setup.terrains[state.forest.kinds[state.pawns[state.mover]]]
        return BrokenRule("L24", effect.rule.format(terrain=terrain, bandit="Bandit"))
    if of_effect:
        return _no_effect(state, of_effect)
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


def _no_effect(state: LinwoodState, effect: Choosing) -> BrokenRule:
    terrains = " or ".join(state.setup.terrains[kind] for kind, each in state.setup.effects.items() if each is effect)
    reason = f"`{effect.verb}` is written once, straight after a walk that ends on {terrains}"
    return BrokenRule("L24", f"{reason}, and only if the player has that choice")


def _after_the_end(state: LinwoodState, verb: str) -> BrokenRule:
    happened = {event.kind for event in state.events if event.turn == state.turns - 1}
    if "collected" in happened:
        return BrokenRule("L13", "collecting a stone ends the turn")
    if "jumped" in happened:
        return BrokenRule("L14", "a jump ends the turn")
    stone = _any_of(state, state.setup.givers["tunnels"])
    reasons = {
        "roll": BrokenRule("L5", "the dice are rolled once in a turn"),
        "bandit": BrokenRule("L15", "the Bandit moves only by a black die, and as far as that and its way allow"),
        "take": BrokenRule("L17", "nobody is left to rob"),
        "tunnel": BrokenRule("L14", f"a jump needs {stone}, a step onto a tunnel, and another that is free"),
        "stop": BrokenRule("L13", "`stop` is only for a stone that the pawn lacks, with pips left"),
        "lay": BrokenRule("L10", "drawing needs a pip, an open edge and a tile in the pool"),
    }
    if verb in ("step", "cross") and (slow := _slow_ground(state)):
        return BrokenRule("L6", f"the pawn's walk is over, and entering {slow} can take more than one pip (L21)")
    return reasons.get("lay" if verb == "miss" else verb, BrokenRule("L6", "the pawn's walk is over"))


def _slow_ground(state: LinwoodState) -> str:
    """The terrains that cost the last mover extra pips, which a record's writer may have overlooked."""
    skipped = sum(event.kind == "skipped" and event.turn == state.turns - 1 for event in state.events)
    last_mover = state.mover if state.extra_turn == state.turns else (state.mover - 1 - skipped) % len(state.pawns)
    costs = state.setup.abilities[state.held[last_mover]].gait.costs
    return " or ".join(name for kind, name in state.setup.terrains.items() if costs[kind] > 1)


def _any_of(state: LinwoodState, stones: int) -> str:
    names = [state.setup.stones[stone] for stone in state.setup.stones_in(stones)]
    return f"the {' or '.join(names)} stone" if names else "a stone that this game lacks"


def _roll(state: LinwoodState, words: list[str]) -> BrokenRule:
    setup, white = state.setup, words[: words.index("black")] if "black" in words else words
    if len(white) > 1 and not state.abilities.two_dice:
        return BrokenRule("L5", f"two white dice need {_any_of(state, setup.givers['two-dice'])}")
    if "black" in words and not state.abilities.bandit:
        return BrokenRule("L5", f"the black die needs {_any_of(state, setup.givers['bandit'])}")
    if all(int(face) in setup.white_die for face in white):
        return BrokenRule("L5", f"the black die shows {_faces(setup.black_die)}")
    return BrokenRule("L5", f"a white die shows {_faces(setup.white_die)}")


def _faces(die: tuple[int, ...]) -> str:
    faces = tuple(sorted(set(die)))
    if faces == numbered(len(faces)) and len(faces) > 2:
        return f"1 to {len(faces)}"
    return " or ".join(map(str, faces))


def _target(state: LinwoodState, here: int, word: str) -> int:
    """The joined space that `cross` or a space's name means."""
    joined = state.forest.ways(state.setup.unhindered)[here]
    return next((way for way in joined if direction(here, way) == word), NOWHERE)


def _step(state: LinwoodState, word: str) -> BrokenRule:
    here = state.pawns[state.mover]
    target = _target(state, here, word)
    if not state.pips:
        return BrokenRule("L6", "the pawn has no pip left")
    if target == NOWHERE:
        return BrokenRule("L6", f"no path leads that way from {state.forest.label(here)}")
    if target == state.bandit:
        return BrokenRule("L8", "no pawn may enter the Bandit's space")
    kind = state.forest.kinds[target]
    if state.abilities.gait.costs[kind] == CLOSED:
        terrain, key = state.setup.terrains[kind], state.setup.keys.get(kind, NO_STONE)
        return BrokenRule("L8", f"{terrain} needs {_any_of(state, key)}" if key else f"no pawn may enter {terrain}")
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
    kind = state.forest.kinds[target]
    if state.setup.bandit_gait.costs[kind] == CLOSED:
        what = "a stone's space" if kind == STONE else state.setup.terrains[kind]
        return BrokenRule("L16", f"the Bandit never enters {what}")
    return BrokenRule("L7", "the Bandit may turn back only at a dead end")


def _jump(state: LinwoodState) -> BrokenRule:
    if not state.abilities.tunnels:
        return BrokenRule("L14", f"a jump needs {_any_of(state, state.setup.givers['tunnels'])}")
    if state.phase == WALK and any(is_jump(action) for action in state.legal()):
        return BrokenRule("L14", "a jump goes to another tunnel in the forest, and not to the Bandit's space")
    return BrokenRule("L14", "a jump comes straight after a step onto a tunnel, and needs another free tunnel")


def _stop(state: LinwoodState) -> BrokenRule:
    if state.setup.early:
        return BrokenRule("L13", "a pawn may stop only as it steps onto a stone that it lacks")
    return BrokenRule("L13", "stopping early needs the house rule `stone_landing: early`")


def _draw(state: LinwoodState, verb: str, tile: str) -> BrokenRule:
    if state.phase == LAY:  # The tile is in hand, and so no longer in the pool.
        return _WRONG_WAY_ROUND
    if not state.may_draw:
        return BrokenRule("L12", "after a tile that cannot be laid, the player draws no more this turn")
    if not state.pips or state.pawns[state.mover] not in state.forest.open_edges:
        return BrokenRule("L10", "drawing needs a pip, and an edge space with no tile beyond it")
    design = next((index for index in state.pool if state.setup.designs[index].name == tile), None)
    if design is None:
        return BrokenRule("L10", f"the pool has no tile {quoted(tile)}")
    if verb == "miss":
        return BrokenRule("L12", "a tile that can be laid must be laid")
    return _WRONG_WAY_ROUND
