"""Parsed input that remembers where each part was written."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Self

from generator.problems import NOWHERE, Place

_SPELLINGS = {"color": "colour", "colors": "colours", "center": "centre", "gray": "grey"}


class Text(str):
    """A scalar exactly as typed: `007`, `1.10` and `no` are turned into values only where a value is wanted."""

    __slots__ = ("place",)
    place: Place

    def __new__(cls, value: str = "", place: Place = NOWHERE) -> Self:
        text = super().__new__(cls, value)
        text.place = place
        return text

    def __reduce__(self) -> tuple[type[Self], tuple[str, Place]]:
        return type(self), (str(self), self.place)


class Map(dict[str, Any]):
    """A mapping whose keys are `Text`. A key with no value holds None."""

    place = NOWHERE


class Replacement(Map):
    """A mapping that takes the place of the one that it is laid over, and is not merged with it."""


class Seq(list[Any]):
    place = NOWHERE


def map_at(place: Place, items: Iterable[tuple[str, Any]] = ()) -> Map:
    mapping = Map(items)
    mapping.place = place
    return mapping


def place_of(node: object, otherwise: Place = NOWHERE) -> Place:
    place: Place = getattr(node, "place", NOWHERE)
    return place if place.file else otherwise


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without the differences that nobody means: case, padding, `-` or ` ` for `_`, US spelling."""
    folded = "_".join(name.casefold().replace("-", " ").split())
    return _SPELLINGS.get(folded, folded)


def find_key(mapping: Mapping[str, Any], name: str) -> str | None:
    """The key, as it was written, that `name` means."""
    if name in mapping:
        return next(key for key in mapping if key == name)
    folded = fold(name)
    return next((key for key in mapping if fold(key) == folded), None)


def lookup(mapping: Mapping[str, Any], name: str) -> Any:
    key = find_key(mapping, name)
    return None if key is None else mapping[key]


def locate(tree: object, path: Iterable[str | int]) -> Place:
    """Where `path` was written, or as near to it as the tree goes: a scalar itself, a collection by its key."""
    place = place_of(tree)
    for step in path:
        if isinstance(tree, dict) and (key := find_key(tree, str(step))) is not None:
            tree, place = tree[key], place_of(key, place)
        elif isinstance(tree, list) and isinstance(step, int) and step < len(tree):
            tree = tree[step]
            place = place_of(tree, place)
        else:
            break
    return place_of(tree, place) if isinstance(tree, Text) else place


def is_from(file: str, tree: object, path: Iterable[str]) -> bool:
    """Whether the scalar at `path` was written in this file, and not laid over it by another or by a program."""
    for step in path:
        if not isinstance(tree, dict) or (key := find_key(tree, step)) is None:
            return False
        tree = tree[key]
    return isinstance(tree, Text) and tree.place.file == file and tree.place.line > 0


def merge(base: Any, changes: Any) -> Any:
    """`changes` laid over `base`: mappings merge key by key, and anything else is replaced."""
    if not isinstance(base, dict) or not isinstance(changes, dict | None) or isinstance(changes, Replacement):
        return changes
    if changes is None:
        return base
    # A key that is spelt as in the base claims it first; `Ford` then means `ford` only if that is still free.
    unclaimed = {fold(key): key for key in base if key not in changes}
    matches = {key if key in base else unclaimed.pop(fold(key), key): key for key in changes}
    merged = map_at(place_of(changes, place_of(base)))
    for key, value in base.items():
        if key in matches:
            written = matches.pop(key)
            merged[Text(key, place_of(written, place_of(key)))] = merge(value, changes[written])
        else:
            merged[key] = value
    merged.update((key, changes[key]) for key in matches.values())
    return merged
