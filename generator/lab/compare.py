"""Variants played side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from generator.games.loading import LoadedGame
from generator.lab.comparison import Difference, differences
from generator.lab.options import Progress, RunOptions, no_progress
from generator.lab.record_files import record_keeper
from generator.lab.saving import claim, save
from generator.lab.seating import seat_bots, usual_players
from generator.simulation.batches import Keeper, run
from generator.simulation.charts import Bar, Chart
from generator.simulation.match import Result, Seating
from generator.simulation.processes import cores, start_workers
from generator.simulation.summary import Summary
from generator.simulation.workers import Workers


@dataclass(frozen=True)
class Variant:
    """`differences` are from the first variant, which has none."""

    name: str
    summary: Summary
    differences: list[Difference]

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            **self.summary.as_json(),
            "differences": [each.as_json() for each in self.differences],
        }


def distinct_names(games: Sequence[LoadedGame]) -> list[str]:
    """Fit for folders too, where case may not count."""
    names: list[str] = []
    for loaded in games:
        name, copy = loaded.name, 1
        while name.casefold() in map(str.casefold, names):
            copy += 1
            name = f"{loaded.name}-{copy}"
        names.append(name)
    return names


def compare_games(games: Sequence[LoadedGame], options: RunOptions, progress: Progress = no_progress) -> list[Variant]:
    """Plays each on the same seeds, and writes the records and the page that were asked for."""
    players = options.players
    if players is None and len(options.bots) == 1:
        players = min(map(usual_players, games))
    entries = []
    for name, loaded in zip(distinct_names(games), games, strict=True):
        seating, keep = seat_bots(loaded, players, options.bots, options.seed, options.max_rounds), None
        if options.records:
            keep = record_keeper(loaded, seating, options.numbers, options.records / name, options.force)
        entries.append((name, seating, keep))
    if options.report:
        claim(options.report, options.force)
    jobs = min(options.jobs or cores(), options.games)
    with start_workers(jobs, options.cluster) as workers, progress(options.games * len(entries)) as advance:
        variants = compare(entries, options.numbers, workers, lambda: advance(1))
    if options.report:
        save(options.report, comparison_page(variants))
    return variants


def comparison_json(variants: Sequence[Variant]) -> dict[str, Any]:
    first = variants[0].summary
    shared = {"games": first.games, "players": first.seating.players, "seed": first.seating.seed}
    return shared | {"variants": [variant.as_json() for variant in variants]}


def compare(
    entries: Sequence[tuple[str, Seating, Keeper | None]],
    numbers: range,
    workers: Workers,
    advance: Callable[[], object],
    metrics: bool = False,
) -> list[Variant]:
    variants: list[Variant] = []
    played: list[list[Result]] = []

    def watch(result: Result) -> None:
        played[-1].append(result)
        advance()

    for name, seating, keep in entries:
        played[1:] = []
        played.append([])
        summary = run(seating, numbers, workers, metrics=metrics, keep=keep, watch=watch)
        variants.append(Variant(name, summary, differences(played[0], played[-1], seating.players) if variants else []))
    return variants


def comparison_page(variants: Sequence[Variant]) -> str:
    from generator.lab.pages import page
    from generator.lab.report import length_chart, wins_chart

    measures: dict[str, list[Bar]] = {}
    for variant in variants:
        for each in variant.differences:
            bar = Bar(variant.name, each.value, f"{each.value:+.1f} {each.unit}", each.interval)
            measures.setdefault(each.title, []).append(bar)
    note = f"The change from {variants[0].name}, with its 95% interval."
    charts = [Chart(title, note, bars, mark=0) for title, bars in measures.items()]
    details = [wins_chart(variant.summary, [], f"Wins by seat: {variant.name}") for variant in variants]
    for variant in variants:
        others = [other.summary for other in variants if other is not variant]
        details.append(length_chart(variant.summary, f"Game length: {variant.name}", others))
    return page("compare.html", variants=variants, summary=variants[0].summary, charts=charts, details=details)
