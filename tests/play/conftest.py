import json
from functools import cache

import pytest

from generator.games.loading import load
from generator.lab.seating import rules_of, seat_bots
from generator.simulation.batches import run
from generator.simulation.workers import Workers


@pytest.fixture(scope="session")
def conformance(pytestconfig):
    return pytestconfig.rootpath / "tests" / "data" / "conformance"


@pytest.fixture(scope="session")
def rules_for():
    """The rules of a game, with changes laid over it."""
    unchanged = cache(lambda game: rules_of(load(game)))
    return lambda game, **changes: rules_of(load(game, changes)) if changes else unchanged(game)


@pytest.fixture(scope="session")
def summary_of():
    """Games played in this process."""

    def play(game, games, bots=("default",), players=None, metrics=False, max_rounds=500, seed=1, **changes):
        seating = seat_bots(load(game, changes), players, bots, seed, max_rounds)
        return run(seating, range(1, games + 1), Workers(), metrics=metrics)

    return play


@pytest.fixture
def answers(in_process):
    """A command's lines of JSON."""
    return lambda *args, **options: list(map(json.loads, in_process(*args, "--json", **options).stdout.splitlines()))


@pytest.fixture
def dead_ends(write):
    """A legal deck whose forest nearly always closes."""
    return write(
        "dead-ends.yaml",
        """
        format: 1
        game: linwood
        tiles:
          start: {start: true, paths: [n-c-s, ne-c-sw, se-c-nw, n-ne-se-s-sw-nw-n]}
          forest-stone: {stone: forest, paths: [n-c]}
          river-stone: {stone: river, paths: [n-c]}
          wind-stone: {stone: wind, paths: [n-c]}
          fire-stone: {stone: fire, paths: [n-c]}
          thicket: {count: 8, paths: [n-c]}
          fork: {count: 3, paths: [n-c-se, c-sw]}
        expect: {tiles: 16, tunnels: 0}
        """,
    )
