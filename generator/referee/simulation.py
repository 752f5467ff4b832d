"""Many games, in batches that any worker may play with the same result."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any

from generator.definitions.problems import fault
from generator.referee.match import Match, Result, Table, play
from generator.referee.records import turns_of
from generator.referee.tally import Tally
from generator.referee.workers import Workers

_LARGEST_BATCH = 50
Keeper = Callable[[Result, list[list[str]]], None]


@dataclass
class Batch:
    results: list[Result] = field(default_factory=list)
    turns: list[list[list[str]]] = field(default_factory=list)
    figures: Counter[Any] = field(default_factory=Counter)


def run(
    table: Table,
    numbers: range,
    workers: Workers,
    *,
    figures: bool = False,
    keep: Keeper | None = None,
    watch: Callable[[Result], object] | None = None,
) -> Tally:
    """Play the games of these numbers. In their order, `watch` is told each result, and `keep` each game's turns."""
    size = max(1, min(_LARGEST_BATCH, len(numbers) // (8 * workers.count)))
    sent = _packed(table) if workers.elsewhere else table
    tasks = ((sent, numbers[at : at + size], figures, bool(keep)) for at in range(0, len(numbers), size))
    tally = Tally(table)
    for batch in workers.map(play_batch, tasks):
        tally.figures.update(batch.figures)
        for index, result in enumerate(batch.results):
            tally.add(result)
            if keep:
                keep(result, batch.turns[index])
            if watch:
                watch(result)
    return tally


def play_batch(sent: Table | bytes, numbers: range, figures: bool, record: bool) -> Batch:
    table = _unpacked(sent) if isinstance(sent, bytes) else sent
    batch = Batch()
    for number in numbers:
        match = play(table, number, follow_lead=figures)
        batch.results.append(match.result)
        if record:
            batch.turns.append(turns_of(table.rules, table.players, match.history))
        if figures:
            batch.figures.update(table.rules.figures(match.state))
            batch.figures.update(_swings(match))
    return batch


def _packed(table: Table) -> bytes:
    try:
        return pickle.dumps(table)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        hint = "define the bot at the top level of a module, or use jobs=1"
        raise fault(f"a bot cannot be sent to other processes: {error}", hint=hint) from error


@lru_cache(maxsize=4)
def _unpacked(sent: bytes) -> Table:
    """Once for each worker, so that the rules' tables stay warm from batch to batch."""
    table: Table = pickle.loads(sent)
    return table


def _swings(match: Match) -> Iterator[tuple[str, object]]:
    """How often the sole lead changed hands in a won game, and where the winner stood at halfway."""
    winner, standings = match.result.winner, match.standings
    if winner is None or not standings or not standings[0]:
        return
    leaders = [scores.index(best) for scores in standings if scores.count(best := max(scores)) == 1]
    yield "lead changes", sum(old != new for old, new in pairwise([*leaders, winner]))
    halfway = standings[(len(standings) - 1) // 2]
    yield "ahead of the winner", sum(score > halfway[winner] for score in halfway)
