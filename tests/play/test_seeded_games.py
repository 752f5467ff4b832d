"""`sensible` plays, action for action, the games that it played in the first release."""

import hashlib
import json
from pathlib import Path

import pytest

PINNED = json.loads((Path(__file__).parents[1] / "released" / "1" / "seeded-games.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("run", PINNED)
def test_a_seed_gives_the_same_games(run, answers, tmp_path):
    game, players = run.split()
    options = ["--players", players, "--games", 25, "--seed", 7, "--bots", "sensible", "--jobs", 1]
    (summary,) = answers("simulate", game, *options, "--records", "games")
    records = [path.read_text(encoding="utf-8") for path in sorted((tmp_path / "games").glob("*.yaml"))]
    turns = "".join(record.partition("turns:")[2] for record in records)
    assert PINNED[run] == {
        "actions": summary["actions"],
        "wins": [seat["wins"] for seat in summary["seats"]],
        "rounds": summary["rounds"],
        "turns_sha256": hashlib.sha256(turns.encode()).hexdigest()[:16],
    }
