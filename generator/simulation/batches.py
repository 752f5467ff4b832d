"""Many games, in batches that any worker may play with the same result."""

import pickle
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any

from generator.engine.records import turns_of
from generator.problems import fault
from generator.simulation.match import PlayedGame, Result, Seating, play
from generator.simulation.summary import Summary
from generator.simulation.workers import Workers

# A batch takes long enough to be worth sending, and not so long that progress seems to stall.
_FIRST_BATCH, _SECONDS_A_BATCH = 10, 0.08
_FEWEST_BATCHES_A_WORKER = 8
Keeper = Callable[[Result, list[list[str]]], None]


@dataclass
class Batch:
    results: list[Result] = field(default_factory=list)
    turns: list[list[list[str]]] = field(default_factory=list)
    metrics: Counter[Any] = field(default_factory=Counter)
    seconds: float = 0


def run(
    seating: Seating,
    numbers: range,
    workers: Workers,
    *,
    metrics: bool = False,
    keep: Keeper | None = None,
    watch: Callable[[Result], object] | None = None,
) -> Summary:
    """Play the games of these numbers. In their order, `watch` is told each result, and `keep` each game's turns."""
    sent = _packed(seating) if workers.elsewhere else seating
    summary, seconds = Summary(seating), 0.0

    def tasks() -> Iterator[tuple[Seating | bytes, range, bool, bool]]:
        left, largest = numbers, len(numbers) // (_FEWEST_BATCHES_A_WORKER * workers.count)
        while left:
            size = int(_SECONDS_A_BATCH * summary.games / seconds) if seconds else _FIRST_BATCH
            size = max(1, min(size, largest))
            yield sent, left[:size], metrics, bool(keep)
            left = left[size:]

    for batch in workers.map(play_batch, tasks()):
        seconds += batch.seconds
        summary.metrics.update(batch.metrics)
        for index, result in enumerate(batch.results):
            summary.add(result)
            if keep:
                keep(result, batch.turns[index])
            if watch:
                watch(result)
    return summary


def play_batch(sent: Seating | bytes, numbers: range, metrics: bool, record: bool) -> Batch:
    seating = _unpacked(sent) if isinstance(sent, bytes) else sent
    batch, start = Batch(), time.perf_counter()
    for number in numbers:
        match = play(seating, number, follow_lead=metrics)
        batch.results.append(match.result)
        if record:
            batch.turns.append(turns_of(seating.rules, seating.players, match.history))
        if metrics:
            batch.metrics.update(seating.reporting.metrics(match.state))
            batch.metrics.update(_lead_changes(match))
    batch.seconds = time.perf_counter() - start
    return batch


def _packed(seating: Seating) -> bytes:
    try:
        return pickle.dumps(seating)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        hint = "define the bot at the top level of a module, or use jobs=1"
        raise fault(f"a bot cannot be sent to other processes: {error}", hint=hint) from error


@lru_cache(maxsize=4)
def _unpacked(sent: bytes) -> Seating:
    """Once for each worker, so that the rules' tables stay warm from batch to batch."""
    seating: Seating = pickle.loads(sent)
    return seating


def _lead_changes(match: PlayedGame) -> Iterator[tuple[str, object]]:
    """How often the sole lead changed hands in a won game, and where the winner stood at halfway."""
    winner, standings = match.result.winner, match.standings
    if winner is None or not standings or not standings[0]:
        return
    leaders = [scores.index(best) for scores in standings if scores.count(best := max(scores)) == 1]
    yield "lead changes", sum(old != new for old, new in pairwise([*leaders, winner]))
    halfway = standings[(len(standings) - 1) // 2]
    yield "ahead of the winner", sum(score > halfway[winner] for score in halfway)
