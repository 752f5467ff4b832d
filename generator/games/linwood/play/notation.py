"""Linwood's actions and positions as text."""

import re
import unicodedata
from typing import Any

from generator.games.linwood.definition import SPACES, STONES
from generator.games.linwood.play.actions import (
    BANDIT,
    BLACK,
    CHOOSE_DICE,
    DRAW,
    DRAWING,
    DRAWN,
    JUMP,
    LAY,
    ONE_DIE,
    ROLL,
    STAY,
    STOP,
    TAKE,
    TWO_WHITE,
)
from generator.games.linwood.play.forest import OPEN, STONE_NAMES, TUNNEL, WATER
from generator.games.linwood.play.state import LinwoodState, Setup

_SPACE, _NUMBER = "|".join(SPACES), "(?:0|[1-9][0-9]{0,8})"
_ACTION = re.compile(
    rf"roll {_NUMBER}( {_NUMBER})?( black {_NUMBER})?|step ({_SPACE})|cross|stop|tunnel -?{_NUMBER} -?{_NUMBER}"
    rf"|bandit ({_SPACE}|cross)|take {_NUMBER} ({'|'.join(STONES)})|lay .+ [0-5]|miss .+"
)


def name(state: LinwoodState, action: int) -> str:
    phase, designs = state.phase, state.setup.designs
    if phase == CHOOSE_DICE:
        dice = ONE_DIE - action
        return "dice white" + " white" * bool(dice & TWO_WHITE) + " black" * bool(dice & BLACK)
    if phase == ROLL:
        second, black = action >> 3 & 7, action >> 6
        return f"roll {action & 7}" + f" {second}" * bool(second) + f" black {black}" * bool(black)
    if phase == DRAWING:
        return f"miss {designs[action].name}" if action >= 0 else f"drew {designs[DRAWN - action].name}"
    if phase == LAY:
        return f"lay {designs[state.drawn].name} {action}"
    if phase == TAKE:
        return f"take {state.victims[0] + 1} {STONE_NAMES[action]}"
    if phase == BANDIT:
        return f"bandit {SPACES[action & 7] if action >> 3 == state.bandit >> 3 else 'cross'}"
    if action >= JUMP:
        return "tunnel {} {}".format(*state.forest.tiles[action - JUMP >> 3].place)
    if action in (DRAW, STAY, STOP):
        return {DRAW: "draw", STAY: "stay", STOP: "stop"}[action]
    return f"step {SPACES[action & 7]}" if action >> 3 == state.pawns[state.mover] >> 3 else "cross"


def tile_in(text: str) -> str:
    """The id in a `lay` or a `miss`, which may have spaces in it."""
    return text[4:-2] if text.startswith("lay ") else text[5:] if text.startswith("miss ") else ""


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def tidy(setup: Setup, text: str) -> str | None:
    plain = _plain(text)
    if text.startswith(("lay ", "miss ")) or plain.startswith(("lay ", "miss ")):
        ids = [design.name for design in setup.designs]
        if tile_in(text) in ids and re.fullmatch("(?s)lay .* [0-5]|miss .*", text):
            return text
        meant = next((known for known in ids if _plain(known) == tile_in(plain)), tile_in(plain))
        if _ACTION.fullmatch(plain):
            return f"lay {meant} {plain[-1]}" if plain.startswith("lay") else f"miss {meant}"
    return plain if _ACTION.fullmatch(plain) else None


def stone_names(held: int) -> list[str]:
    return sorted(stone for bit, stone in STONE_NAMES.items() if held & bit)


def position(state: LinwoodState) -> dict[str, Any]:
    forest = state.forest
    return {
        "pawns": [forest.label(pawn) for pawn in state.pawns],
        "stones": [stone_names(held) for held in state.held],
        "bandit": forest.label(state.bandit),
        "tiles_left": len(state.pool),
        "tiles": {f"{q} {r}": [design.name, turning] for (q, r), design, turning in forest.tiles},
        "stone_spaces": {STONE_NAMES[stone]: forest.label(space) for stone, space in forest.stones.items()},
        "pips": state.pips,
        "black": state.black,
    }


def layout(state: LinwoodState) -> dict[str, Any]:
    """The forest's spaces with their neighbours, for bots that find their own way."""
    forest = state.forest
    spaces = [space for space, mark in enumerate(forest.marks) if mark]
    kinds = {"water": WATER, "tunnels": TUNNEL, "open_edges": OPEN}
    return {
        "joined": {forest.label(space): [forest.label(way) for way in forest.joined[space]] for space in spaces},
        **{kind: [forest.label(at) for at in spaces if forest.marks[at] & mark] for kind, mark in kinds.items()},
    }
