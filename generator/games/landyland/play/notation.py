"""Landyland's actions and positions as text."""

import re
from typing import Any

from generator.games.landyland.definition import COLOURS, LANDS
from generator.games.landyland.play.board import DICE, ENTRIES, FINISH, HAND, ROLLS
from generator.games.landyland.play.state import DEFEND, DUEL, MOVE, PASS, PICK, ROLL, SEND, LandylandState

CARDS = (*LANDS, "none")
_COLOUR, _CARD, _NUMBER = f"({'|'.join(COLOURS)})", f"({'|'.join(CARDS)})", "(0|[1-9][0-9]{0,8})"
_ACTION = re.compile(
    rf"roll( {_NUMBER}){{3}}|(enter {_COLOUR}|move {_COLOUR}{_NUMBER}) by( {_NUMBER})+"
    rf"|duel {_CARD} {_CARD}|zap {_COLOUR}{_NUMBER}|defend|send {_COLOUR}"
)


def label(space: int) -> str:
    return "hand" if space == HAND else "finish" if space == FINISH else f"{COLOURS[space >> 7]}{space & 127}"


def name(state: LandylandState, action: int) -> str:
    phase = state.phase
    if phase == ROLL:
        return "roll {} {} {}".format(*ROLLS[action])
    if phase == MOVE:
        origin, dice = action >> 6, " ".join(map(str, DICE[action & 63]))
        return f"enter {COLOURS[origin >> 7]} by {dice}" if origin in ENTRIES else f"move {label(origin)} by {dice}"
    if phase == DUEL:
        return f"duel {CARDS[action // 6]} {CARDS[action % 6]}" if action >= 0 else f"play {CARDS[PICK - action]}"
    if phase == SEND:
        return f"send {COLOURS[action]}"
    if action == PASS:
        return "pass"
    return "defend" if phase == DEFEND else f"zap {label(action)}"


def tidy(text: str) -> str | None:
    """A move's dice may be written in any order."""
    plain = " ".join(text.split())
    if not _ACTION.fullmatch(plain):
        return None
    stone, by, dice = plain.partition(" by ")
    return stone + by + " ".join(sorted(dice.split()))


def position(state: LandylandState) -> dict[str, Any]:
    return {
        "stones": [sorted(map(label, own)) for own in state.stones],
        "cards": [dict(zip(LANDS, hand, strict=True)) for hand in state.cards],
        "bank": dict(zip(LANDS, state.bank, strict=True)),
        "dice": list(DICE[state.dice]) if state.phase == MOVE else [],
        "contested": label(state.space) if state.phase in (DUEL, SEND, DEFEND) else None,
    }


def layout(state: LandylandState) -> dict[str, Any]:
    paths = zip(COLOURS, state.board.paths, strict=True)
    return {"paths": {path: [COLOURS[colour] for colour in colours] for path, colours in paths}}
