"""Spreading face-down pieces over the sheets, so that the rare ones share no sheet and no position.

Each sheet drifts in the printer in its own way, which players could otherwise learn to read from behind.
"""

from collections import Counter
from collections.abc import Sequence

from generator.layout.pieces import Copy

# Steps of the golden ratio round a circle never bunch up, however many are taken.
_STRIDE = 0.618


def dealt(copies: Sequence[Copy], sizes: Sequence[int]) -> list[list[Copy]]:
    """The pieces for each sheet. Pieces of one kind go to different sheets, and a part sheet gets its share."""

    def like(copy: Copy) -> tuple[str, str]:
        design = copy[1]
        return (design.category, "") if design.category else ("", design.id)

    totals = Counter(map(like, copies))
    first_seen = {each: index for index, each in enumerate(totals)}
    rarest_first = sorted(copies, key=lambda copy: (totals[like(copy)], first_seen[like(copy)]))
    turns = sorted(((place + 0.5) / size, sheet) for sheet, size in enumerate(sizes) for place in range(size))
    hands: list[list[Copy]] = [[] for _ in sizes]
    for copy, (_, sheet) in zip(rarest_first, turns, strict=True):
        hands[sheet].append(copy)
    splits = (int(sheet * _STRIDE % 1 * size) for sheet, size in enumerate(sizes))
    return [hand[split:] + hand[:split] for hand, split in zip(hands, splits, strict=True)]
