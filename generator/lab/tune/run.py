"""`tune`: a search for the deck and house rules that meet a designer's targets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from typing import Any

from generator.files.reading import is_file, noting_reads
from generator.games.loading import LoadedGame, load
from generator.lab.options import Advance, Progress, TuneOptions, no_progress
from generator.lab.saving import claim, save
from generator.lab.seating import not_played, panel_of, seat_bots, style_of, with_style
from generator.lab.tune.results import Effort, Tuned
from generator.lab.tune.search import Point, Search, bounded
from generator.lab.tune.targets import Targets
from generator.lab.tune.trial_log import TrialLog
from generator.lab.tune.trials import Confirmed, Tables, Trial
from generator.problems import InputError, Place, Problem, fault
from generator.simulation.batches import run
from generator.simulation.match import Seating
from generator.simulation.processes import start_workers
from generator.simulation.reporting import Parameter
from generator.simulation.workers import Workers

# The stages of a confirmation, in trials' worth of fresh games: for a style that was tuned for, and for any other.
_CONFIRMING, _SAMPLING = (2, 4), (1 / 3, 2 / 3)
_ACTIONS_PER_TRIAL, _FEWEST_GAMES_PER_TRIAL, _MOST_GAMES_PER_TRIAL = 300_000, 20, 3000
_PROBE_GAMES = 20
_COST_OF_A_CHANGE = 0.01  # Against the shortfalls: of two settings that do equally well, the shorter file wins.
_MOST_ILLEGAL = 300
_USUAL_UNWINNABLE, _USUAL_SEATS = 2.0, 3.0
_AS_SEATED = ""  # In place of a style's name, for bots that are mixed or the user's own.


def tune_game(base: LoadedGame, options: TuneOptions, progress: Progress = no_progress) -> Tuned:
    """Searches, confirms the best setting, and writes it to `output_file`."""
    seatings = [seat_bots(base, seats, options.bots, options.seed, options.max_rounds) for seats in options.players]
    search = Search(bounded(list(seatings[0].reporting.parameters()), options.vary), options.seed, options.keep_size)
    output = output_file(base, options)
    _refuse_a_source(output, base)
    claim(output, options.force, content="")
    log, own = TrialLog(log_file(output)), style_of(seatings[0]) or _AS_SEATED
    tables = {own: seatings}
    tables |= {style: [with_style(base, seating, style) for seating in seatings] for style in panel_of(base)}
    searched = list(tables) if options.panel else [own]
    with start_workers(options.jobs, options.cluster) as workers:
        games = options.games or _games_per_trial(seatings, workers)
        stages = {
            style: [ceil(games * share) for share in (_CONFIRMING if style in searched else _SAMPLING)]
            for style in tables
        }
        most_games = options.trials * games * len(searched) + sum(each[-1] for each in stages.values())
        with progress(most_games * len(seatings)) as advance:
            tuner = _Tuner(base, _targets(options), workers, log, advance)
            best, effort = tuner.search(search, {style: tables[style] for style in searched}, options.trials, games)
            confirmed = tuner.confirm(best, tables, stages)
    effort = effort._replace(confirmed=len(seatings) * sum(each.games for each in confirmed.values()))
    changes = best.changes | _expectations(base, best.loaded)
    panel = {style: confirmed[style] for style in panel_of(base)}
    tuned = Tuned(changes, effort, options.seed + 1, confirmed[own], panel, options.panel, not_played(best.loaded))
    save(output, tuned.definition(base, output.parent))
    return tuned


def output_file(base: LoadedGame, options: TuneOptions) -> Path:
    return options.output or Path(f"{base.name}-tuned.yaml")


def log_file(output: Path) -> Path:
    return output.with_suffix(".trials.jsonl")


@dataclass(frozen=True)
class _Tuner:
    """`advance` is told of games that are played, found in the log, or skipped."""

    base: LoadedGame
    targets: Targets
    workers: Workers
    log: TrialLog
    advance: Advance

    def search(self, search: Search, tables: Tables, trials: int, games: int) -> tuple[Trial, Effort]:
        """A trial's score is its worst style's shortfall, and a little for each change. The lowest wins."""
        best: Trial | None = None
        best_score = 0.0
        refusals: list[Problem] = []
        tried = dropped = reused = searched = 0
        whole_trial = games * sum(map(len, tables.values()))
        for point in search:
            changes = _changes(search.parameters, point)
            try:
                trial = self._trial(self._legal(changes), changes)
            except InputError as error:
                refusals.append(error.problems[0])
                if len(refusals) > _MOST_ILLEGAL:
                    break
                continue
            changed = [each for each, value in zip(search.parameters, point, strict=True) if value != each.value]
            cost = _COST_OF_A_CHANGE * len(changed)
            # One whose changes alone cost more than the best's whole score needs no game at all.
            has_hope = best is None or cost < best_score
            if has_hope and (shortfalls := trial.race(tables, games, best_score - cost if best else None)):
                best, best_score, search.best = trial, max(shortfalls.values()) + cost, point
                # The style that does worst is the most likely to rule out the next trial, so it plays first.
                tables = {style: tables[style] for style in sorted(tables, key=shortfalls.__getitem__, reverse=True)}
            self.advance(max(0, whole_trial - trial.used))
            tried, searched = tried + 1, searched + trial.used
            if trial.used < whole_trial:
                dropped += 1
            if trial.used and not trial.played:
                reused += 1
            if tried == trials or not best_score:
                break
        if best is None:
            why = refusals[0].message if refusals else "none has as many pieces as the game has now"
            raise fault(f"no setting within the bounds makes a legal game: {why}", hint="widen the bounds of --vary")
        self.advance((trials - tried) * whole_trial)
        return best, Effort(tried, games, dropped, reused, searched)

    def confirm(self, best: Trial, tables: Tables, stages: dict[str, list[int]]) -> dict[str, Confirmed]:
        """On the next seed, whose games the search has never seen."""
        fresh, confirmed = self._trial(best.loaded, best.changes), {}
        for style, seatings in tables.items():
            reseeded = [replace(seating, seed=seating.seed + 1) for seating in seatings]
            confirmed[style] = fresh.confirm(style, reseeded, stages[style])
            self.advance((stages[style][-1] - confirmed[style].games) * len(seatings))
        return confirmed

    def _trial(self, loaded: LoadedGame, changes: dict[str, Any]) -> Trial:
        return Trial(loaded, changes, self.targets, self.workers, self.log, self.advance)

    def _legal(self, changes: dict[str, Any]) -> LoadedGame:
        """A setting must not add a warning either, so that it passes `check --strict` if its base does."""
        loaded = load(self.base.path, changes)
        known = {problem.message for problem in self.base.problems}
        if new := [problem for problem in loaded.problems if problem.message not in known]:
            raise InputError(*new)
        return loaded


def _refuse_a_source(output: Path, base: LoadedGame) -> None:
    with noting_reads() as sources:
        load(base.path)
    if output.exists() and any(is_file(source) and output.samefile(source) for source in sources):
        raise fault(
            "the tuned game extends this file, so it cannot replace it", Place(str(output)), "give -o another name"
        )


def _targets(options: TuneOptions) -> Targets:
    if options.median_rounds is None and options.unwinnable is None and options.equal_seats is None:
        return Targets(_USUAL_UNWINNABLE, seats=_USUAL_SEATS)
    unwinnable = _USUAL_UNWINNABLE if options.unwinnable is None else options.unwinnable
    return Targets(unwinnable, options.median_rounds, options.equal_seats)


def _games_per_trial(seatings: Sequence[Seating], workers: Workers) -> int:
    """As many as a fixed amount of play allows, in tens, so that a quick game gets more of them than a slow one."""
    actions = sum(run(seating, range(1, _PROBE_GAMES + 1), workers).actions for seating in seatings) / _PROBE_GAMES
    games = min(_MOST_GAMES_PER_TRIAL / len(seatings), _ACTIONS_PER_TRIAL / max(actions, 1))
    return max(_FEWEST_GAMES_PER_TRIAL, int(games // 10) * 10)


def _expectations(base: LoadedGame, tuned: LoadedGame) -> dict[str, dict[str, int]]:
    """An `expect` section with the counts that differ from what the base game expects, if there are any."""
    game, definition = tuned.game, tuned.definition
    rulebook, before = (game.rulebook(each, definition.players) for each in (definition, base.definition))
    amended = {name: count for name, count in rulebook.items() if count != before.get(name)}
    found = amended | dict(game.reporting(definition).counts()) | game.tallies(definition)
    departures = {name: n for name, n in found.items() if definition.expected(name, n, rulebook.get(name, n)) != n}
    return {"expect": departures} if departures else {}


def _changes(parameters: Sequence[Parameter], point: Point) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for parameter, value in zip(parameters, point, strict=True):
        if value != parameter.value:
            section = changes
            for key in parameter.path[:-1]:
                section = section.setdefault(key, {})
            section[parameter.path[-1]] = value
    return changes
