"""A search for the deck and house rules that meet a designer's targets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import fsum, inf
from pathlib import Path
from typing import Any

import yaml

from generator.definitions.files import is_file, noting_reads
from generator.definitions.problems import InputError, Place, Problem, fault
from generator.definitions.versions import FORMAT
from generator.games.loading import LoadedGame, load
from generator.lab.options import Progress, TuneOptions, no_progress
from generator.lab.saving import claim, reference, save
from generator.lab.search import Point, Search, bounded
from generator.lab.seating import rules_of, seat_bots
from generator.lab.targets import Check, Sample, Targets
from generator.lab.trials import TrialLog, key_of
from generator.simulation.batches import run
from generator.simulation.match import Seating
from generator.simulation.processes import start_workers
from generator.simulation.reporting import Parameter
from generator.simulation.workers import Workers

CONFIRMING = 5  # Trials' worth of fresh games.
_ACTIONS_PER_TRIAL, _MOST_GAMES_PER_TRIAL = 300_000, 3000
_PROBE_GAMES = 20
_COST_OF_A_CHANGE = 0.01  # Against the shortfalls: of two finds that do as well, the shorter file wins.
_MOST_ILLEGAL = 300
_USUAL_UNWINNABLE, _USUAL_SEATS = 2.0, 3.0


@dataclass(frozen=True)
class Tuned:
    """The best find. `checks` are from `games` fresh games for each number of players, on `seed`."""

    changes: dict[str, Any]
    checks: list[Check]
    trials: int
    reused: int
    games: int
    seed: int

    @property
    def met(self) -> bool:
        return all(check.met for check in self.checks)

    def as_json(self) -> dict[str, Any]:
        checks = [{key: value for key, value in check._asdict().items() if key != "shortfall"} for check in self.checks]
        confirmed = {"games": self.games, "seed": self.seed, "targets": checks}
        return {"met": self.met, "changes": self.changes, "trials": self.trials, "confirmed": confirmed}

    def definition(self, base: LoadedGame, folder: Path) -> str:
        notes = [f"Found by `tilepress tune`. In {self.games:,} fresh games by bots, on seed {self.seed}:"]
        for check in self.checks:
            verdict = "met" if check.met else "NOT MET"
            notes.append(f"  {check.players} players, {check.target}: {check.found}; {check.wanted}: {verdict}")
        head = {"format": FORMAT, "game": str(base.definition.game), "extends": reference(base, folder)}
        body = yaml.safe_dump(head, sort_keys=False, allow_unicode=True, width=inf)
        if self.changes:
            body += yaml.safe_dump(self.changes, sort_keys=False, allow_unicode=True, default_flow_style=None)
        return "".join(f"# {note}\n" for note in notes) + body


def tune_game(base: LoadedGame, options: TuneOptions, progress: Progress = no_progress) -> Tuned:
    """Searches, confirms the best find, and writes it to `output_file`."""
    seatings = [seat_bots(base, seats, options.bots, options.seed, options.max_rounds) for seats in options.players]
    search = Search(bounded(list(seatings[0].reporting.parameters()), options.vary), options.seed, options.keep_size)
    output = output_file(base, options)
    _refuse_a_source(output, base)
    claim(output, options.force, content="")
    log = TrialLog(log_file(output))
    with start_workers(options.jobs, options.cluster) as workers:
        games = options.games or games_per_trial(seatings, workers)
        with progress((options.trials + CONFIRMING) * games * len(seatings)) as advance:
            tuned = Tuner(base, seatings, _targets(options), workers, log, advance).tune(search, options.trials, games)
    save(output, tuned.definition(base, output.parent))
    return tuned


def output_file(base: LoadedGame, options: TuneOptions) -> Path:
    return options.output or Path(f"{base.name}-tuned.yaml")


def log_file(output: Path) -> Path:
    return output.with_suffix(".trials.jsonl")


def _refuse_a_source(output: Path, base: LoadedGame) -> None:
    with noting_reads() as sources:
        load(base.path)
    if output.exists() and any(is_file(source) and output.samefile(source) for source in sources):
        raise fault("the find builds on this file, so it cannot replace it", Place(str(output)), "give -o another name")


def _targets(options: TuneOptions) -> Targets:
    if options.median_rounds is None and options.unwinnable is None and options.equal_seats is None:
        return Targets(_USUAL_UNWINNABLE, seats=_USUAL_SEATS)
    unwinnable = _USUAL_UNWINNABLE if options.unwinnable is None else options.unwinnable
    return Targets(unwinnable, options.median_rounds, options.equal_seats)


def games_per_trial(seatings: Sequence[Seating], workers: Workers) -> int:
    """As many as a fixed amount of play allows, so that a quick game gets more of them than a slow one."""
    actions = sum(run(seating, range(1, _PROBE_GAMES + 1), workers).actions for seating in seatings) / _PROBE_GAMES
    return int(max(2, min(_MOST_GAMES_PER_TRIAL / len(seatings), _ACTIONS_PER_TRIAL / max(actions, 1)) // 10)) * 10


@dataclass
class Tuner:
    """`seatings` has the base game's, one for each number of players. `advance` is told of settled games."""

    base: LoadedGame
    seatings: Sequence[Seating]
    targets: Targets
    workers: Workers
    log: TrialLog
    advance: Callable[[int], object]
    played: int = 0

    def tune(self, search: Search, trials: int, games: int) -> Tuned:
        best: tuple[float, LoadedGame, dict[str, Any]] | None = None
        refusals: list[Problem] = []
        tried = reused = 0
        for point in search:
            changes = _changes(search.parameters, point)
            try:
                loaded = self._legal(changes)
            except InputError as error:
                refusals.append(error.problems[0])
                if len(refusals) > _MOST_ILLEGAL:
                    break
                continue
            before, checks = self.played, self._measure(loaded, changes, games)
            changed = sum(value != parameter.value for parameter, value in zip(search.parameters, point, strict=True))
            score = fsum(check.shortfall for check in checks) + _COST_OF_A_CHANGE * changed
            if best is None or score < best[0]:
                best, search.best = (score, loaded, changes), point
            tried, reused = tried + 1, reused + (self.played == before)
            if tried == trials or not score:
                break
        if best is None:
            why = refusals[0].message if refusals else "none has as many pieces as the game has now"
            raise fault(f"no setting within the bounds makes a legal game: {why}", hint="widen the bounds of --vary")
        self.advance((trials - tried) * games * len(self.seatings))
        _, loaded, changes = best
        checks = self._measure(loaded, changes, CONFIRMING * games, later=1)
        changes = changes | ({"expect": expect} if (expect := self._expectations(loaded)) else {})
        return Tuned(changes, checks, tried, reused, CONFIRMING * games, self.seatings[0].seed + 1)

    def _legal(self, changes: dict[str, Any]) -> LoadedGame:
        """A find must not bring a warning either, so that it passes `check --strict` if its base does."""
        loaded = load(self.base.path, changes)
        known = {problem.message for problem in self.base.problems}
        if new := [problem for problem in loaded.problems if problem.message not in known]:
            raise InputError(*new)
        return loaded

    def _measure(self, loaded: LoadedGame, changes: dict[str, Any], games: int, later: int = 0) -> list[Check]:
        samples, rules, reporting = [], rules_of(loaded), loaded.game.reporting(loaded.definition)
        for usual in self.seatings:
            seating = replace(usual, rules=rules, reporting=reporting, seed=usual.seed + later)
            if (key := key_of(loaded, seating, games)) in self.log.samples:
                self.advance(games)
            else:
                summary = run(seating, range(1, games + 1), self.workers, watch=lambda result: self.advance(1))
                self.log.add(key, changes, Sample(games, summary.wins, dict(summary.rounds)))
                self.played += games
            samples.append(self.log.samples[key])
        return self.targets.check(samples)

    def _expectations(self, loaded: LoadedGame) -> dict[str, int]:
        """The counts in which the find departs from what its base expects."""
        game, definition = loaded.game, loaded.definition
        rulebook, before = (game.rulebook(each, definition.players) for each in (definition, self.base.definition))
        amended = {name: count for name, count in rulebook.items() if count != before.get(name)}
        expected = rulebook | definition.expect
        found = amended | dict(game.reporting(definition).counts()) | game.tallies(definition)
        return {name: count for name, count in found.items() if expected.get(name, count) != count}


def _changes(parameters: Sequence[Parameter], point: Point) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for parameter, value in zip(parameters, point, strict=True):
        if value != parameter.value:
            section = changes
            for key in parameter.path[:-1]:
                section = section.setdefault(key, {})
            section[parameter.path[-1]] = value
    return changes
