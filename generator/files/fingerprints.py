"""Fingerprints of what defines a piece, by which a reprint tells whether it has changed.

They are taken from what the user wrote and never from the drawing, so that a release which draws better does not ask
for the whole game again.
"""

import hashlib
import json
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel

from generator.files.bundled import TEMPLATES
from generator.files.tree import lookup, place_of

# Raise it when the same piece would get another fingerprint. The first release's fingerprints have no version.
VERSION = "v2"
_DIGITS = 16
_REMOVED = False  # No value in a tree is a bool, as each is still text.


def fingerprint(*parts: object) -> str:
    """A short hash of plain values, models and bytes."""
    return f"{VERSION}:{_hash(_as_json(parts).encode())}"


def is_comparable(stored: str) -> bool:
    return stored.startswith(f"{VERSION}:")


def users_part(tree: object, bundled: object) -> object:
    """A template without the values that came from the `bundled` files, which later releases may restyle."""
    if not isinstance(tree, dict):
        # A null leaves no value behind, but it changes the look if it takes a bundled value away.
        if tree is None and bundled is not None:
            return _REMOVED
        return None if is_bundled(place_of(tree).file) else tree
    below = bundled if isinstance(bundled, dict) else {}
    parts = {key: users_part(value, lookup(below, key)) for key, value in tree.items()}
    return {key: part for key, part in parts.items() if part is not None} or None


@lru_cache(maxsize=64)
def is_bundled(file: str) -> bool:
    return Path(file).is_relative_to(TEMPLATES)


def _plain(value: object) -> object:
    if isinstance(value, BaseModel):
        # Values at their defaults are left out, so that a key which a later release adds changes nothing.
        fields = type(value).model_fields
        return {name: each for name, each in value if each != fields[name].default}
    if isinstance(value, bytes):
        return _hash(value)
    raise TypeError(f"a {type(value).__name__} cannot be fingerprinted")


_as_json = json.JSONEncoder(default=_plain, check_circular=False).encode


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGITS]
