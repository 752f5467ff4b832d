"""Walks that a search grows a step at a time, each linked to the one before it."""

from typing import Any

# Whatever else a search keeps, its tuple ends with the space that the walk is on, the one that it came from, and the
# walk one step shorter.
_SPACE, _SHORTER = -3, -1


def steps_of(walk: tuple[Any, ...]) -> list[int]:
    steps = []
    while shorter := walk[_SHORTER]:
        steps.append(walk[_SPACE])
        walk = shorter
    steps.reverse()
    return steps
