"""Intervals and tests. They are few and short, so they are written out rather than taken from SciPy."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil, fsum, sqrt
from statistics import NormalDist

Interval = tuple[float, float]


def critical(comparisons: int = 1) -> float:
    """The standard errors within which so many estimates all fall 95% of the time (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)


def wilson(hits: float, trials: float, z: float = critical()) -> Interval:
    """The 95% interval of a share."""
    if not trials:
        return 0.0, 1.0
    centre = (hits + z * z / 2) / (trials + z * z)
    half = z * sqrt(hits * (trials - hits) / trials + z * z / 4) / (trials + z * z)
    return 0.0 if hits == 0 else centre - half, 1.0 if hits == trials else centre + half


def mean_interval(counts: Mapping[int, int], trials: int, most: int) -> tuple[float, Interval]:
    """The mean of a histogram of numbers from 0 to `most`, whose zeros may be left out, and its 95% interval.

    It is Wilson's, for as many independent trials as would vary so much (Kish), and so holds for rare events too.
    """
    total = sum(value * count for value, count in counts.items())
    spread = trials * sum(value * value * count for value, count in counts.items()) - total * total
    alike = trials * min(most, total * (trials * most - total) / spread) if spread else trials
    low, high = wilson(total / (trials * most) * alike, alike)
    return total / trials, (low * most, high * most)


def uneven_seats(wins: Sequence[int], runs: int = 1) -> list[int] | None:
    """The seats whose share of the wins is further from equal than chance explains; None if the wins are too few.

    The more `runs` are looked at together, the more chance explains.
    """
    total, seats = sum(wins), len(wins)
    if seats < 2 or total < 10 * seats:
        return None
    error = sqrt(total * (seats - 1)) / seats
    # Two seats' shares mirror each other, so they make one test.
    limit = critical(runs * (seats if seats > 2 else 1)) * error + 0.5
    return [seat for seat, won in enumerate(wins) if abs(won - total / seats) > limit]


def _ranked(counts: Mapping[int, int], rank: int) -> int:
    values = sorted(counts)
    running = accumulate(counts[value] for value in values)
    return next(value for value, seen in zip(values, running, strict=True) if seen >= rank)


def percentile(counts: Mapping[int, int], percent: int) -> int | None:
    """The least value with at least `percent` of a histogram at or below it."""
    total = sum(counts.values())
    return _ranked(counts, max(1, ceil(total * percent / 100))) if total else None


def median(counts: Mapping[int, int]) -> float | None:
    total = sum(counts.values())
    if not total:
        return None
    both = _ranked(counts, (total + 1) // 2) + _ranked(counts, total // 2 + 1)
    return both / 2 if both % 2 else both // 2


def standard_error(values: Sequence[float]) -> float:
    """Of the mean of two or more values."""
    mean = fsum(values) / len(values)
    return sqrt(fsum((value - mean) ** 2 for value in values) / (len(values) - 1) / len(values))


def slope(n: int, x: int, y: int, xx: int, xy: int, yy: int, z: float = critical()) -> tuple[float, Interval] | None:
    """The least-squares slope and its interval, from the sums over `n` points; None if `x` hardly varies."""
    spread = n * xx - x * x
    if n < 30 or spread < 10 * n:
        return None
    joint = n * xy - x * y
    half = z * sqrt(max(0, n * yy - y * y - joint * joint / spread) / (n - 2) / spread)
    return joint / spread, (joint / spread - half, joint / spread + half)
