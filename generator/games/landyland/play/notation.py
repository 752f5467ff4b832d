"""Landyland's actions and positions as text."""

import re
from typing import Any

from generator.games.landyland.definition import COLOURS, LANDS
from generator.games.landyland.house_rules import STANDARD_DICE
from generator.games.landyland.play.actions import DEFEND, DUEL, MOVE, PASS, ROLL, SEND, card_of, cards_of
from generator.games.landyland.play.spaces import HAND, label, path_of
from generator.games.landyland.play.state import LandylandState

CARDS = (*LANDS, "none")
_COLOUR, _CARD, _NUMBER = f"({'|'.join(COLOURS)})", f"({'|'.join(CARDS)})", "(0|[1-9][0-9]{0,8})"
_ACTION = re.compile(
    rf"roll( {_NUMBER})+|(enter {_COLOUR}|move {_COLOUR}{_NUMBER}) by( {_NUMBER})+"
    rf"|duel {_CARD} {_CARD}|zap {_COLOUR}{_NUMBER}|defend|send {_COLOUR}"
)


def name(state: LandylandState, action: int) -> str:
    phase = state.phase
    if phase == ROLL:
        return "roll " + " ".join(map(str, state.board.faces_rolled(action)))
    if phase == MOVE:
        move = state.board.move(action)
        stone = f"enter {COLOURS[path_of(move.origin)]}" if move.stone == HAND else f"move {label(move.stone)}"
        return f"{stone} by {' '.join(map(str, move.dice.faces))}"
    if phase == DUEL and action < 0:
        return f"play {CARDS[card_of(action)]}"
    if phase == DUEL:
        movers_card, defenders_card = cards_of(action)
        return f"duel {CARDS[movers_card]} {CARDS[defenders_card]}"
    if phase == SEND:
        return f"send {COLOURS[action]}"
    if action == PASS:
        return "pass"
    return "defend" if phase == DEFEND else f"zap {label(action)}"


def tidy(text: str, dice_rolled: int) -> str | None:
    """A move's dice may be written in any order. A roll has three, unless a house rule changes that."""
    words = text.split()
    plain = " ".join(words)
    if not _ACTION.fullmatch(plain):
        return None
    if words[0] == "roll" and dice_rolled == STANDARD_DICE and len(words[1:]) != STANDARD_DICE:
        return None
    stone, by, dice = plain.partition(" by ")
    return stone + by + " ".join(sorted(dice.split(), key=int))


def position(state: LandylandState) -> dict[str, Any]:
    return {
        "stones": [sorted(map(label, own)) for own in state.stones],
        "cards": [dict(zip(LANDS, hand, strict=True)) for hand in state.cards],
        "bank": dict(zip(LANDS, state.bank, strict=True)),
        "dice": list(state.dice.faces) if state.phase == MOVE else [],
        "contested": label(state.space) if state.phase in (DUEL, SEND, DEFEND) else None,
    }


def layout(state: LandylandState) -> dict[str, Any]:
    board = state.board
    return {"paths": {COLOURS[path]: [COLOURS[colour] for colour in board.paths[path]] for path in board.open_paths}}
