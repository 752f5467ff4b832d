"""Linwood's actions and positions as text."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from generator.games.linwood.effects import Choosing
from generator.games.linwood.play import actions
from generator.games.linwood.play.actions import (
    BANDIT,
    CHOOSE_DICE,
    DICE,
    DRAW,
    DRAWING,
    EFFECT,
    LAY,
    ROLL,
    STAY,
    STOP,
    TAKE,
)
from generator.games.linwood.play.setup import Setup
from generator.games.linwood.play.spaces import NO_SPACE, space_name, tile_of
from generator.games.linwood.play.state import LinwoodState
from generator.games.linwood.tiles import SPACES, WATER

_SPACE, _NUMBER = "|".join(SPACES), "(?:0|[1-9][0-9]{0,8})"
_WITHOUT_ID = re.compile(
    rf"roll {_NUMBER}( {_NUMBER})?( black {_NUMBER})?|step ({_SPACE})|cross|stop|tunnel -?{_NUMBER} -?{_NUMBER}"
    rf"|bandit ({_SPACE}|cross)"
)
# An id may have spaces, or anything else, in it.
_LAY = re.compile("lay (?P<id>.*) [0-5]", re.DOTALL)
_MISS = re.compile("miss (?P<id>.*)", re.DOTALL)
_TAKE = re.compile(f"take {_NUMBER} (?P<id>.*)", re.DOTALL)
_WORDS = {DRAW: "draw", STAY: "stay", STOP: "stop"}


def name(state: LinwoodState, action: int) -> str:
    phase, designs = state.phase, state.setup.designs
    if phase == CHOOSE_DICE:
        white = "dice white white" if DICE[action].second_white else "dice white"
        return f"{white} black" if DICE[action].black else white
    if phase == ROLL:
        first, second, black = actions.roll_of(action)
        white = f"roll {first} {second}" if second else f"roll {first}"
        return f"{white} black {black}" if black else white
    if phase == DRAWING:
        return f"{'miss' if actions.is_miss(action) else 'drew'} {designs[actions.design_of(action)].name}"
    if phase == LAY:
        return f"lay {designs[state.drawn].name} {action}"
    if phase == TAKE:
        return f"take {state.victims[0] + 1} {state.setup.stones[action]}"
    if phase == BANDIT:
        return f"bandit {direction(state.bandit, action)}"
    if phase == EFFECT and action != STAY and isinstance(effect := state.effect, Choosing):
        return f"{effect.verb} {effect.written(state, state.setup.stones, action)}"
    if actions.is_jump(action):
        return f"tunnel {state.forest.hexes[actions.tunnel_of(action)]}"
    if action in _WORDS:
        return _WORDS[action]
    way = direction(state.pawns[state.mover], action)
    return way if way == "cross" else f"step {way}"


def direction(here: int, there: int) -> str:
    """The name of a joined space on the same tile, or else `cross`."""
    return space_name(there) if tile_of(there) == tile_of(here) else "cross"


def tile_in(text: str) -> str:
    """The id in a `lay` or a `miss`."""
    found = _LAY.fullmatch(text) or _MISS.fullmatch(text)
    return found["id"] if found else ""


def choosing(setup: Setup) -> dict[str, Choosing]:
    """The game's effects that add to the notation, by their verbs."""
    return {effect.verb: effect for effect in setup.effects.values() if isinstance(effect, Choosing)}


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def tidy(setup: Setup, text: str) -> str | None:
    """A tile that the game lacks is a matter for the rules. A stone or effect that it lacks is not notation."""
    plain = _plain(text)
    if _WITHOUT_ID.fullmatch(plain):
        return plain
    of_effects = [re.compile(f"{verb} {effect.pattern}", re.DOTALL) for verb, effect in choosing(setup).items()]
    for pattern in (_LAY, _MISS, _TAKE, *of_effects):
        if "id" not in pattern.groupindex:
            if pattern.fullmatch(plain):
                return plain
            continue
        names_a_tile = pattern in (_LAY, _MISS)
        ids = [design.name for design in setup.designs] if names_a_tile else list(setup.stones.values())
        if (exact := pattern.fullmatch(text)) and exact["id"] in ids:
            return text
        if found := pattern.fullmatch(plain):
            meant = next((known for known in ids if _plain(known) == found["id"]), None)
            if meant is None:
                return plain if names_a_tile else None
            return plain[: found.start("id")] + meant + plain[found.end("id") :]
    return None


def position(state: LinwoodState) -> dict[str, Any]:
    forest, setup = state.forest, state.setup
    return {
        "pawns": [forest.label(pawn) for pawn in state.pawns],
        "stones": [sorted(setup.stones[stone] for stone in setup.stones_in(held)) for held in state.held],
        "bandit": forest.label(state.bandit),
        "tiles_left": len(state.pool),
        "tiles": {str(place): [design.name, turning] for place, design, turning in forest.tiles},
        "stone_spaces": {setup.stones[stone]: forest.label(space) for stone, space in forest.stones.items()},
        "pips": state.pips,
        "black": state.black,
    } | (_turn_order(state) if setup.effects else {})


def _turn_order(state: LinwoodState) -> dict[str, Any]:
    return {
        "mover": state.mover + 1,
        "is_extra_turn": state.extra_turn == state.turns,
        "skipping": sorted(seat + 1 for seat in state.skipping),
    }


def layout(state: LinwoodState) -> dict[str, Any]:
    """The forest's spaces with their neighbours, for bots that find their own way."""
    forest, terrains = state.forest, state.setup.terrains

    def labels(spaces: Iterable[int]) -> list[str]:
        return [forest.label(space) for space in spaces]

    joined = forest.ways(state.setup.unhindered)
    kinds = {space: kind for space, kind in enumerate(forest.kinds) if kind != NO_SPACE}
    terrain = {forest.label(space): terrains[kind] for space, kind in kinds.items() if kind in terrains}
    return {
        "joined": {forest.label(space): labels(joined[space]) for space in kinds},
        "water": [label for label, name in terrain.items() if name == WATER],
        "tunnels": labels(forest.tunnels),
        "open_edges": labels(sorted(forest.open_edges)),
        "terrain": terrain,
        "effects": {terrains[kind]: effect.name for kind, effect in state.setup.effects.items()},
    }
