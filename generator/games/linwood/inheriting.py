"""Laying one Linwood file over another, without keeping words that the change has made untrue."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from generator.files.tree import fold, lookup, merge
from generator.games.linwood.definition import StoneCard, with_standard_powers
from generator.games.linwood.tiles import Terrain


def extend(base: Any, changes: Any) -> Any:
    """`changes` over `base`. A stone that now does something else loses the `ability` that it would inherit."""
    merged = merge(base, changes)
    inherited = [
        name
        for name, stone in _section(base, "stones").items()
        if _section(stone).get("ability") and not _section(changes, "stones", name).get("ability")
    ]
    for name in inherited:
        if _what_it_does(base, name) != _what_it_does(merged, name):
            merged = merge(merged, {"stones": {name: {"ability": None}}})
    return merged


def _section(tree: Any, *path: str) -> dict[str, Any]:
    """The mapping at `path`, with its keys folded; an empty one where the file has anything else."""
    for key in path:
        tree = lookup(tree, key) if isinstance(tree, dict) else None
    return {fold(key): value for key, value in tree.items()} if isinstance(tree, dict) else {}


def _what_it_does(tree: Any, name: str) -> object:
    """A stone's powers, and the terrains that it eases. None for a faulty file, which is reported later."""
    try:
        stone = with_standard_powers(name, StoneCard.model_validate(_section(tree, "stones", name)))
        terrains = TypeAdapter(dict[str, Terrain]).validate_python(_section(tree, "terrains"))
    except ValidationError:
        return None
    eased = [kind for kind in terrains.values() if fold(kind.unless or "") == name]
    return set(stone.powers), {(kind.name, kind.closed, kind.cost, kind.effect) for kind in eased}
