"""Which rule an illegal Landyland action breaks. The state alone decides what is legal; this only explains."""

from collections import Counter

from generator.engine.rules import BrokenRule
from generator.games.dice import numbered
from generator.games.landyland.definition import COLOURS, LANDS
from generator.games.landyland.house_rules import STANDARD_DIE, HouseRules
from generator.games.landyland.play.actions import DEFEND, DUEL, MOVE, ROLL, SEND, pick
from generator.games.landyland.play.notation import CARDS
from generator.games.landyland.play.spaces import ENTRY, HAND, label, space_at
from generator.games.landyland.play.state import LandylandState
from generator.problems.wording import counted

_OUT_OF_PLACE = {
    "roll": BrokenRule("Y5", "the dice are rolled once in a turn"),
    "move": BrokenRule("Y5", "the turn's moves are over, as no die is left that could be used"),
    "enter": BrokenRule("Y5", "the turn's moves are over, as no die is left that could be used"),
    "duel": BrokenRule("Y10", "no duel is waiting to be fought"),
    "send": BrokenRule("Y12", "no stone has just been beaten; a tie sends both to their owners' hands"),
    "defend": BrokenRule("Y15", "a defence follows a zap, and takes a land of the space's colour"),
}


def broken_rule(state: LandylandState, text: str | None, ended: bool) -> BrokenRule:
    verb, *words = (text or "end").split()
    if state.winner is not None and not state.finish_round:
        return BrokenRule("Y16", f"seat {state.winner + 1} has won, and nothing may follow")
    if state.winner is not None and not ended:
        return BrokenRule("Y20", f"the last round is over and seat {state.winner + 1} has won, so nothing may follow")
    if state.phase == ROLL and not ended:
        return _roll(state.board.rules, words) if verb == "roll" else BrokenRule("Y5", "a turn begins with a roll")
    if verb in ("enter", "send") and COLOURS.index(words[0]) not in state.board.open_paths:
        return BrokenRule("Y18", f"this board has no {words[0]} path, and so no {words[0]} Start")
    if state.phase == MOVE and verb != "roll":
        if verb in ("move", "enter"):
            return _move(state, verb, words[0], [int(die) for die in words[2:]])
        return BrokenRule("Y8", "every die that can be used must be used")
    if state.phase == DUEL:
        return _duel(state, words) if verb == "duel" else BrokenRule("Y10", f"the duel on {label(state.space)} is next")
    if state.phase in (SEND, DEFEND) and (verb != "defend" or state.duels):
        return BrokenRule("Y12" if state.duels else "Y14", f"the stone on {label(state.space)} must be sent to a Start")
    if verb == "zap":
        turn = state.turns - 1 if ended else state.turns
        return _zap(state, turn % len(state.stones), words[0])
    return _OUT_OF_PLACE[verb]


def _roll(rules: HouseRules, faces: list[str]) -> BrokenRule:
    if len(faces) != rules.dice:
        return BrokenRule("Y17", f"the house rules roll {counted(rules.dice, 'die', 'dice')}")
    *lower, highest = shown = sorted(set(rules.die))
    if not lower:
        values = f"only {highest}"
    elif tuple(shown) == numbered(highest):
        values = f"1 to {highest}"
    else:
        values = f"{', '.join(map(str, lower))} or {highest}"
    return BrokenRule("Y5" if rules.die == STANDARD_DIE else "Y17", f"a die shows {values}")


def _move(state: LandylandState, verb: str, where: str, dice: list[int]) -> BrokenRule:
    if Counter(dice) - Counter(state.dice.faces):
        return BrokenRule("Y5", f"the dice that are left are {' '.join(map(str, state.dice.faces))}")
    if verb == "enter":
        if HAND not in state.unmoved:
            return BrokenRule("Y6", "no stone is left in the hand")
        origins = [space_at(COLOURS.index(where), ENTRY)]
    else:
        origins = [stone for stone in state.unmoved if label(stone) == where]
    if not origins:
        return BrokenRule("Y5", f"the player has no stone on {where} that has yet to move, and a stone moves once")
    if sum(dice) > state.board.room[origins[0]]:
        return BrokenRule("Y7", "that overshoots the Finish, which needs an exact count")
    return BrokenRule("Y8", "more of the dice can be used if they are shared another way")


def _duel(state: LandylandState, cards: list[str]) -> BrokenRule:
    played = zip(state.pickers(), cards, strict=True)
    seat, card = next((seat, card) for seat, card in played if pick(CARDS.index(card)) not in state.picks(seat))
    fault = "holds a card, and so must play one" if card == "none" else f"holds no {card}"
    return BrokenRule("Y10", f"in the duel on {label(state.space)}, seat {seat + 1} {fault}")


def _zap(state: LandylandState, mover: int, where: str) -> BrokenRule:
    if not state.zapping:
        return BrokenRule("Y14", "the house rules forbid zapping")
    space = next((space for space, seat in state.holder.items() if seat != mover and label(space) == where), None)
    if space is None:
        return BrokenRule("Y14", f"no rival's stone can be attacked on {where}; a Start and the Finish are safe")
    return BrokenRule("Y14", f"a zap on {where} takes one {LANDS[state.board.colour[space]]} card")
