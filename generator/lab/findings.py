"""What a run shows, in words, and for which styles of play each thing holds."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from generator.problems.wording import listed
from generator.simulation.statistics import uneven_seats, wilson
from generator.simulation.summary import Summary

T = TypeVar("T")
_FIGURE = re.compile(r"\b(\d[\d,]*(?:\.\d+)?)(%?)")
# Two figures are alike if they are this near as a share of the larger, or are percentages so many points apart.
_NEAR, _NEAR_POINTS = 0.15, 2


@dataclass(frozen=True)
class Finding:
    """`exceptions` has what was found instead, by style. If the panel was not played, no style is named at all."""

    topic: str
    text: str
    holds_for: Sequence[str] = ()
    exceptions: Mapping[str, str] = field(default_factory=dict)

    @property
    def scope(self) -> str:
        return scope(self.holds_for, list(self.exceptions))

    def as_json(self) -> dict[str, Any]:
        styles = styles_json(self.holds_for, list(self.exceptions))
        return {"topic": self.topic, "text": self.text, **styles, "exceptions": dict(self.exceptions)}


def scope(holds_for: Sequence[str], fails_for: Sequence[str]) -> str:
    if not fails_for:
        return "Holds for every style" if holds_for else ""
    return f"Holds only for {listed(holds_for)}" if holds_for else "Holds for no style of the panel"


def styles_json(holds_for: Sequence[str], fails_for: Sequence[str]) -> dict[str, Any]:
    return {"holds_for_every_style": not fails_for, "holds_for": list(holds_for), "fails_for": list(fails_for)}


def tried_on(
    topic: str, found: T, panel: Mapping[str, T], words: Callable[[T], str], agree: Callable[[T, T], bool]
) -> Finding:
    """Compares what was `found` with the same measure for each style of the `panel`."""
    holds_for = [style for style, its in panel.items() if agree(found, its)]
    exceptions = {style: words(its) for style, its in panel.items() if style not in holds_for}
    return Finding(topic, words(found), holds_for, exceptions)


def main_findings(summary: Summary, panel: Mapping[str, Summary], seat_names: Sequence[str] = ()) -> list[Finding]:
    """Fairness, length and endings, which every game has."""
    return [
        tried_on("seats", summary, panel, lambda each: each.on_seats(seat_names), partial(_same_edge, len(panel))),
        tried_on("length", summary, panel, Summary.on_length, _same_length),
        tried_on("endings", summary, panel, Summary.on_endings, _same_endings),
    ]


def say_the_same(first: str, second: str) -> bool:
    """Whether two sentences have the same words, and figures that are alike. It suits any game's own findings."""
    if _FIGURE.sub("#", first) != _FIGURE.sub("#", second):
        return False
    for (one, percent_sign), (other, _) in zip(_FIGURE.findall(first), _FIGURE.findall(second), strict=True):
        low, high = sorted(float(figure.replace(",", "")) for figure in (one, other))
        if high - low > max(_NEAR * high, _NEAR_POINTS if percent_sign else 0):
            return False
    return True


def _same_edge(styles: int, first: Summary, second: Summary) -> bool:
    """Neither has an uneven seat; or both have, and each one of the first's leans the same way in the second."""
    named, theirs = uneven_seats(first.wins), uneven_seats(second.wins)
    if named == []:
        # Of many styles, one would often stand out by luck, so it takes more to be the exception.
        return uneven_seats(second.wins, styles) == []
    if not named or not theirs:
        return named == theirs
    return all(first.is_ahead(seat) == second.is_ahead(seat) for seat in named)


def _same_length(first: Summary, second: Summary) -> bool:
    return say_the_same(str(first.median_rounds), str(second.median_rounds))


def _same_endings(first: Summary, second: Summary) -> bool:
    unwon, theirs = (each.games - each.outcomes["won"] for each in (first, second))
    if not unwon:
        return not theirs
    (low, high), (their_low, their_high) = wilson(unwon, first.games), wilson(theirs, second.games)
    return low <= their_high and their_low <= high
