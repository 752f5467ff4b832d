"""Uneven outlines for things that grow, and the seeded randomness that varies them."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from generator.drawing.geometry import circle, polar, smooth
from generator.drawing.shapes import Contour, Outline, Point

T = TypeVar("T")


class Luck:
    """Seeded choices made from `Random.random` alone, the one sequence that Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self.share = Random(seed).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.share()

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.share() * len(options))]

    def one_in(self, times: float) -> bool:
        return self.share() * times < 1


def joined(outlines: Iterable[Outline]) -> Outline:
    """One outline, so that one path paints them all."""
    return tuple(contour for outline in outlines for contour in outline)


def dots(spots: Iterable[Point], radius: float) -> Outline:
    return joined(circle(spot, radius) for spot in spots)


def blob(centre: Point, radius: float, luck: Luck, corners: int = 7, unevenness: float = 0.18) -> Outline:
    """A pebble or a puddle."""
    start = luck.between(0, 360)
    reaches = (radius * luck.between(1 - unevenness, 1 + unevenness) for _ in range(corners))
    return smooth([polar(reach, start + 360 * step / corners, centre) for step, reach in enumerate(reaches)], True)


def scallops(centre: Point, radius: float, luck: Luck, lobes: int = 7, depth: float = 0.2) -> Outline:
    """A mass of leaves or a cloud: round lobes, with dents between them of `depth` times the radius."""
    step, start = 360 / lobes, luck.between(0, 360)
    dents = [start + (index + luck.between(0, 0.45)) * step for index in range(lobes)]
    inner = radius * (1 - depth)
    segments: list[tuple[float, ...]] = [polar(inner, dents[0], centre)]
    for first, last in zip(dents, [*dents[1:], dents[0] + 360], strict=True):
        reach = radius * (1 + depth * luck.between(0.3, 0.9))
        segments.append(
            (*polar(reach, first + 2, centre), *polar(reach, last - 2, centre), *polar(inner, last, centre))
        )
    return (Contour(tuple(segments)),)
