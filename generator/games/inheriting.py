"""Laying one definition over another, without keeping names that the change has made untrue."""

import math
from pathlib import Path
from typing import Any

from generator.definitions.extending import Additions, additions
from generator.definitions.values import parse_colour
from generator.files.bundled import DATA
from generator.files.tree import Text, lookup, merge, place_of
from generator.games.game import Game
from generator.problems import InputError

# Two colours that are closer than this, in red, green and blue, go by the same name.
_SAME_COLOUR = 60


def extended(game: Game[Any], base: Any, changes: Any) -> Any:
    """`changes` over `base`. A game with a new `name` is no longer the `variant` that it extends."""
    merged = game.extend(base, changes)
    if _at(changes, "name") and _at(base, "variant") and not _at(changes, "variant"):
        merged = merge(merged, {"variant": None})
    for name in decks if isinstance(decks := _at(changes, "decks"), dict) else ():
        # An expansion of an expansion has the rows of both.
        if (earlier := _at(base, "decks", name, "add")) and (later := _at(changes, "decks", name, "add")):
            merged = merge(merged, {"decks": {name: {"add": Additions([*additions(earlier), later])}}})
    for section in ("pawns", "stones"):
        for key in entries if isinstance(entries := _at(changes, section), dict) else ():
            if name := _new_name(key, _at(base, section, key), _at(merged, section, key)):
                merged = merge(merged, {section: {key: {"name": name}}})
    return merged


def _new_name(key: str, before: Any, after: Any) -> Text | None:
    """A bundled player colour such as Teal, once it is recoloured, goes by the new colour's name or by its symbol."""
    name, old, new = _at(after, "name"), _at(before, "colour"), _at(after, "colour")
    if Path(place_of(name).file).parent != DATA or str(name).lower() != key.lower() or not old or not new:
        return None
    try:
        if math.dist(*(bytes.fromhex(parse_colour(each)[1:]) for each in (old, new))) < _SAME_COLOUR:
            return None
    except InputError:
        return None  # It is reported with the definition's other faults.
    return Text((str(new) if str(new).isalpha() else str(_at(after, "icon"))).capitalize(), place_of(new))


def _at(tree: Any, *path: str) -> Any:
    for key in path:
        tree = lookup(tree, key) if isinstance(tree, dict) else None
    return tree
