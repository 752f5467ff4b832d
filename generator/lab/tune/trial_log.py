"""The log of `tune`'s trials: a line of JSON for each stage of each, on disk before the next begins."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

from generator import __version__
from generator.files.versions import FORMAT, check_format
from generator.games.loading import LoadedGame
from generator.lab.tune.targets import Sample
from generator.problems import Place, fault
from generator.simulation.match import Seating

_KIND = "tilepress trials"


class TrialLog:
    """A trial's key covers everything that decides its games, so it is reused only for the same games."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.samples: dict[str, Sample] = {}
        lines = path.read_bytes().splitlines() if path.exists() else []
        self.begun = bool(lines)
        if lines:
            head = _parsed(lines[0])
            if head.get("kind") != _KIND:
                raise fault("this file is not a log of trials", Place(str(path)), "move it, or give -o another name")
            check_format(head, Place(str(path), 1, 1), "log of trials")
        for entry in map(_parsed, lines[1:]):
            try:
                rounds = {int(length): int(games) for length, games in entry["rounds"].items()}
                self.samples[entry["key"]] = Sample(int(entry["games"]), [int(won) for won in entry["wins"]], rounds)
            except (KeyError, TypeError, ValueError, AttributeError):
                continue  # The line that an interruption cut short. Its games are played again.

    def add(self, key: str, changes: dict[str, Any], sample: Sample) -> None:
        self.samples[key] = sample
        head = "" if self.begun else json.dumps({"format": FORMAT, "kind": _KIND})
        entry = {"key": key, "changes": changes, **sample._asdict(), "rounds": dict(sorted(sample.rounds.items()))}
        with self.path.open("a+b") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
            gap = "" if file.read(1) == b"\n" else "\n"
            file.write(f"{head}{gap}{json.dumps(entry)}\n".encode())
            file.flush()
            os.fsync(file.fileno())
        self.begun = True


def key_of(loaded: LoadedGame, seating: Seating, games: int) -> str:
    bots = [(bot.name, bot.code()) for bot in seating.bots]
    return hashlib.sha256(
        ascii((__version__, loaded.definition, bots, seating.seed, seating.max_rounds, games)).encode()
    ).hexdigest()[:24]


def _parsed(line: bytes) -> dict[str, Any]:
    try:
        entry = json.loads(line)
    except ValueError:
        return {}
    return entry if isinstance(entry, dict) else {}
