"""Wording that more than one game's rules need."""

from collections.abc import Sequence

from generator.games.sections import Emblem
from generator.phrases import Phrases


def named(emblem: Emblem, bold: bool = True) -> str:
    """A name behind its icon."""
    name = f"**{emblem.name.strip()}**" if bold else emblem.name
    return f"(icon:{emblem.icon.strip()})\u00a0{name}"


def faces_in_words(say: Phrases, faces: Sequence[int]) -> str:
    """`1 to 8`, or each face where some repeat or are missing."""
    ordered = sorted(faces)
    if ordered == list(range(ordered[0], ordered[-1] + 1)):
        return say("list.range", lowest=ordered[0], highest=ordered[-1])
    return say.join(map(str, ordered), "or")
