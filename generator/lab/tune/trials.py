"""One setting's games, played in stages so that it can stop early once the result is clear."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import fsum
from typing import Any, NamedTuple

from generator.games.loading import LoadedGame
from generator.lab.options import Advance
from generator.lab.seating import rules_of
from generator.lab.tune.targets import Check, Sample, Targets
from generator.lab.tune.trial_log import TrialLog, key_of
from generator.simulation.batches import run
from generator.simulation.match import Seating
from generator.simulation.workers import Workers

Tables = Mapping[str, Sequence[Seating]]  # By style, a seating for each number of players.
_STAGES = (1 / 8, 1 / 4, 1 / 2)  # The shares of its games after which a trial may be dropped.
_FEWEST_TO_JUDGE = 10
_SETTLING = 4  # Times its games, for a best trial that narrowly misses a target.


class Confirmed(NamedTuple):
    """One style's checks, from so many games for each number of players."""

    games: int
    checks: Sequence[Check]

    @property
    def met(self) -> bool:
        return all(check.met for check in self.checks)


def _is_in_doubt(checks: Sequence[Check]) -> bool:
    """A target is missed, but by so little that the search treats it as chance."""
    return not any(check.shortfall for check in checks) and not all(check.met for check in checks)


@dataclass
class Trial:
    """`used` counts the games that its verdict rests on, and `played` those of them that the log did not have."""

    loaded: LoadedGame
    changes: dict[str, Any]
    targets: Targets
    workers: Workers
    log: TrialLog
    advance: Advance
    used: int = 0
    played: int = 0
    _so_far: dict[tuple[str, int], Sample] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._rules, self._reporting = rules_of(self.loaded), self.loaded.game.reporting(self.loaded.definition)

    def race(self, tables: Tables, games: int, to_beat: float | None) -> dict[str, float] | None:
        """Each style's shortfall; or None as soon as one has no hope of coming under `to_beat`."""
        stages = [games]
        if to_beat is not None:
            early = [int(share * games) for share in _STAGES]
            stages = [*(stage for stage in early if stage >= _FEWEST_TO_JUDGE), games, _SETTLING * games]
        checks: dict[tuple[str, int], list[Check]] = {}
        for stage in stages:
            shortfalls = dict.fromkeys(tables, 0.0)
            for style, seatings in tables.items():
                for seating in seatings:
                    table = style, seating.players
                    if stage <= games or _is_in_doubt(checks[table]):
                        checks[table] = self.targets.check(self._sample(style, seating, stage), max(stage, games))
                    shortfalls[style] += fsum(check.shortfall for check in checks[table])
                    if to_beat is not None and shortfalls[style] >= to_beat:
                        return None
        return shortfalls

    def confirm(self, style: str, seatings: Sequence[Seating], stages: Sequence[int]) -> Confirmed:
        """Stops at the first stage that clearly misses a target, or clearly meets them all."""
        for games in stages:
            checks = [check for each in seatings for check in self.targets.check(self._sample(style, each, games))]
            if all(check.is_clear for check in checks) or any(check.is_clear and not check.met for check in checks):
                break
        return Confirmed(games, checks)

    def _sample(self, style: str, usual: Seating, games: int) -> Sample:
        """Games 1 to `games`, of which only those past the last stage are played."""
        seating = replace(usual, rules=self._rules, reporting=self._reporting)
        before = self._so_far.get((style, seating.players), Sample(0, [0 for _ in seating.bots], {}))
        numbers = range(before.games + 1, games + 1)
        if (key := key_of(self.loaded, seating, games)) in self.log.samples:
            self.advance(len(numbers))
        else:
            summary = run(seating, numbers, self.workers, watch=lambda result: self.advance(1))
            self.log.add(key, self.changes, before.joined(Sample(summary.games, summary.wins, summary.rounds)))
            self.played += len(numbers)
        self.used += len(numbers)
        self._so_far[style, seating.players] = self.log.samples[key]
        return self.log.samples[key]
