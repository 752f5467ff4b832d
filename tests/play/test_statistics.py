"""The statistics, on made-up games whose truth is known."""

import statistics
from collections import Counter
from random import Random

import pytest

from generator.lab.compare.differences import differences
from generator.simulation.match import Result
from generator.simulation.statistics import median, percentile, slope, uneven_seats, wilson


def test_known_values():
    assert wilson(251, 1000) == pytest.approx((0.2251, 0.2788), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    for values in ([3], [1, 2], [5, 1, 1, 9], [2, 2, 7, 8, 8]):
        assert median(Counter(values)) == statistics.median(values)
    assert percentile(Counter(range(1, 101)), 90) == 90
    assert median({}) is None


@pytest.mark.parametrize(("share", "games"), [(0.25, 200), (0.5, 100), (0.03, 500)])
def test_a_shares_interval_covers_the_truth(share, games):
    random = Random(1).random
    intervals = [wilson(sum(random() < share for _ in range(games)), games) for _ in range(2000)]
    assert 0.93 <= sum(low <= share <= high for low, high in intervals) / 2000 <= 0.97


def wins(random, weights, games):
    winners = Counter(random.choices(range(len(weights)), weights, k=games))
    return [winners[seat] for seat in range(len(weights))]


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4, 6])
@pytest.mark.parametrize("games", [60, 400])
def test_a_fair_game_is_seldom_called_unfair(players, games):
    random = Random(2)
    alarms = sum(bool(uneven_seats(wins(random, [1] * players, games))) for _ in range(3000)) / 3000
    assert 0.01 < alarms <= 0.055


def test_a_planted_bias_is_found_in_its_seat():
    random = Random(3)
    assert sum(2 in uneven_seats(wins(random, [23, 23, 31, 23], 1000)) for _ in range(200)) >= 190


def test_a_slopes_interval_covers_the_truth():
    random, covered = Random(4), 0
    for _ in range(1000):
        points = [(x, 2 * x + random.randrange(30)) for x in random.choices(range(4), k=100)]
        sums = map(sum, zip(*((x, y, x * x, x * y, y * y) for x, y in points), strict=True))
        _, (low, high) = slope(100, *sums)
        covered += low <= 2 <= high
    assert 930 <= covered <= 970


def games_of(luck, weights, longer=0, stalls=0.1):
    """Made-up games. Two variants that are given the same `luck` share it, as they share seeds."""
    games = []
    for number, (ending, length, seat) in enumerate(luck):
        winner = next(index for index in range(4) if seat * sum(weights) < sum(weights[: index + 1]))
        won = ending >= stalls
        games.append(
            Result(number, "won" if won else "stalemate", winner if won else None, int(20 * length) + longer, 0)
        )
    return games


def lucks(random, games, shared):
    first = [(random.random(), random.random(), random.random()) for _ in range(games)]
    return first, [
        each if random.random() < shared else (random.random(), random.random(), random.random()) for each in first
    ]


@pytest.mark.slow
@pytest.mark.parametrize("shared", [0, 0.7])
def test_the_differences_intervals_cover_the_truth(shared):
    random, covered = Random(5), Counter()
    truth = {"seat_gap": -20, "first_seat": -20, "rounds": 3, "unwinnable": 5}
    for _ in range(600):
        first, second = lucks(random, 300, shared)
        for found in differences(games_of(first, [35, 30, 20, 15]), games_of(second, [1] * 4, 3, 0.15), 4)[:4]:
            covered[found.measure] += (found.interval[0] <= truth[found.measure] <= found.interval[1]) / 600
    assert covered.pop("seat_gap") >= 0.95  # It holds for every pair of seats, and so errs on the safe side.
    assert len(covered) == 3, covered
    assert all(0.925 <= share <= 0.975 for share in covered.values()), covered


@pytest.mark.slow
def test_the_games_that_would_settle_it_do():
    random = Random(6)

    def rounds(games):
        first, second = lucks(random, games, 0)
        return differences(games_of(first, [1] * 4), games_of(second, [1] * 4, longer=1), 4)[2]

    unclear = next(found for found in iter(lambda: rounds(60), None) if not found.clear and 0.9 < found.value < 1.1)
    assert f"about {unclear.games_to_settle:,} games" in unclear.verdict
    assert 65 <= sum(rounds(unclear.games_to_settle).clear for _ in range(100)) <= 95


def test_an_ending_that_never_comes_is_settled_by_the_games_that_were_asked_for():
    def unwinnable(games):
        first, second = (games_of(luck, [1] * 4, stalls=0) for luck in lucks(Random(7), games, 0))
        return differences(first, second, 4)[3]

    assert unwinnable(5).games_to_settle == unwinnable(100).games_to_settle == 280
    assert unwinnable(280).verdict.endswith("it is under a point")
