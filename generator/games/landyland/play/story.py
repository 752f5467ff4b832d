"""A Landyland turn in words."""

from collections.abc import Sequence

from generator.games.landyland.definition import COLOURS, LANDS, LandylandDefinition
from generator.games.landyland.play.board import ENTRIES, FINISH, HAND, ROLLS
from generator.games.landyland.play.state import DEFEND, DUEL, MOVE, NO_CARD, PASS, ROLL, SEND, ZAP, LandylandState
from generator.simulation.summary import listed


def _place(space: int) -> str:
    return "the Finish" if space == FINISH else f"{COLOURS[space >> 7]} {space & 127}"


def tell(definition: LandylandDefinition, before: LandylandState, actions: Sequence[int]) -> str:
    names = [stone.name for stone in definition.seats.values()]
    lands = [*(definition.lands[land].name for land in LANDS), "no card"]
    state, mover = before.copy(), names[before.mover]
    moves, sentences, roll = [], [], ""
    for action in actions:
        phase, space, hand = state.phase, state.space, state.cards[before.mover][:]
        in_hand, landed = state.stones[before.mover].count(HAND), phase in (MOVE, DUEL) or bool(state.duels)
        if phase == ROLL:
            roll = "{}, {}, {}".format(*ROLLS[action])
        elif phase == MOVE:
            origin, end = action >> 6, _place(state.board.end(action))
            moves.append(f"enters on {end}" if origin in ENTRIES else f"moves {_place(origin)} to {end}")
            in_hand -= origin in ENTRIES
        elif phase == DUEL:
            ours, theirs = divmod(action, 6)
            rival = names[state.holder[space]]
            sentences.append(f"Duel on {_place(space)}: {mover} plays {lands[ours]} and {rival} {lands[theirs]}.")
            if ours != NO_CARD:
                hand[ours] -= 1
        elif phase == SEND:
            sentences.append(f"{names[state.beaten]} is sent to the {COLOURS[action]} Start.")
        elif phase == ZAP and action != PASS:
            sentences.append(f"{mover} zaps {names[state.holder[action]]} on {_place(action)}.")
        elif phase == DEFEND and action != PASS:
            sentences.append(f"{names[state.actor]} defends.")
        state.apply(action)
        if phase == MOVE and state.stones[before.mover].count(HAND) > in_hand:
            sentences.append(f"Stones of {mover}'s meet, and only one stays.")
        if phase == DUEL and state.phase != SEND:
            sentences.append("It is a tie, and both stones go back to hand.")
        drawn = [lands[land] for land in range(5) for _ in range(state.cards[before.mover][land] - hand[land])]
        if landed and drawn:
            sentences.append(f"{mover} draws {listed(drawn)}.")
    opening = f"{mover} rolls {roll}" + (f", then {listed(moves)}." if moves else ", and cannot move.")
    return " ".join([opening, *sentences, *[f"{mover} wins."] * (state.winner is not None)])
