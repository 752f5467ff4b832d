"""Variants played side by side."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from generator.games.loading import LoadedGame
from generator.lab.compare.differences import Difference, differences
from generator.lab.options import Progress, RunOptions, no_progress
from generator.lab.record_files import record_keeper
from generator.lab.reports.findings import Finding, styles_json, tried_on
from generator.lab.saving import claim, save
from generator.lab.seating import panel_of, seat_bots, style_of, usual_players, with_style
from generator.lab.study import Study
from generator.problems import fault
from generator.problems.wording import listed
from generator.simulation.batches import Keeper, run
from generator.simulation.match import Result, Seating
from generator.simulation.processes import cores, start_workers
from generator.simulation.summary import Summary
from generator.simulation.workers import Workers

Entry = tuple[str, Seating, Keeper | None]


@dataclass(frozen=True)
class Variant:
    """`differences` are from the first variant, which has none. `panel` has the same for each style of play."""

    name: str
    summary: Summary
    differences: list[Difference]
    panel: Mapping[str, "Variant"] = field(default_factory=dict)

    @property
    def summaries(self) -> dict[str, Summary]:
        """By style."""
        return {style: variant.summary for style, variant in self.panel.items()}

    def finding(self, difference: Difference) -> Finding:
        """A difference holds for a style if it is clear in the same direction there too, or unclear there too."""
        by_style = {
            style: next((each for each in variant.differences if each.measure == difference.measure), None)
            for style, variant in self.panel.items()
        }
        return tried_on(difference.measure, difference, by_style, _in_words, _same_direction)

    def verdict(self, baseline: str) -> str:
        """The clear differences, in one sentence."""
        parts = []
        for each in self.differences:
            if each.clear:
                finding = self.finding(each)
                styles = f" (for {len(finding.holds_for)} of the {len(self.panel)} styles)"
                parts.append(each.in_brief + styles if finding.exceptions else each.in_brief)
        if not parts:
            return f"These games do not tell {self.name} from {baseline}."
        return f"Against {baseline}, {self.name} {listed(parts)}."

    def on_medians(self, baseline: "Variant") -> str:
        before, after = baseline.summary.median_rounds, self.summary.median_rounds
        if before is None or after is None:
            return "One of the two had no won game, so their lengths cannot be compared."
        if before == after:
            return f"The median game takes {after} rounds in both."
        return f"The median game takes {after} rounds, against {before}."

    def as_json(self) -> dict[str, Any]:
        study = Study(self.summary, self.summaries)
        shown = {"name": self.name, **study.as_json(), "differences": [each.as_json() for each in self.differences]}
        for style, variant in self.panel.items():
            shown["panel"][style]["differences"] = [each.as_json() for each in variant.differences]
        if self.panel:
            for entry, finding in zip(shown["differences"], map(self.finding, self.differences), strict=True):
                entry |= styles_json(finding.holds_for, list(finding.exceptions))
        return shown


def _in_words(difference: Difference | None) -> str:
    return f"{difference.short_verdict}, {difference.span}" if difference else "too few games were won"


def _same_direction(first: Difference | None, second: Difference | None) -> bool:
    return first is not None and second is not None and first.short_verdict == second.short_verdict


def compare_games(games: Sequence[LoadedGame], options: RunOptions, progress: Progress = no_progress) -> list[Variant]:
    """Plays each on the same seeds, and writes the records and the page that were asked for."""
    styles = _shared_styles(games) if options.panel else []
    entries = _entries(games, options)
    if options.report:
        claim(options.report, options.force)
    total = options.games * len(entries) * (1 + len(_still_to_play(styles, entries)))
    jobs = min(options.jobs or cores(), options.games)
    with start_workers(jobs, options.cluster) as workers, progress(total) as advance:
        play = partial(compare, numbers=options.numbers, workers=workers, advance=lambda: advance(1))
        variants = with_panel(games, entries, styles, play)
    if options.report:
        save(options.report, comparison_page(variants))
    return variants


def with_panel(
    games: Sequence[LoadedGame],
    entries: Sequence[Entry],
    styles: Sequence[str],
    play: Callable[[Sequence[Entry]], list[Variant]],
) -> list[Variant]:
    """Plays the entries as they are seated, and again with each style in every seat."""
    variants = play(entries)
    by_style = dict.fromkeys(styles, variants)
    for style in _still_to_play(styles, entries):
        styled = [
            (name, with_style(loaded, seating, style), None)
            for loaded, (name, seating, _) in zip(games, entries, strict=True)
        ]
        by_style[style] = play(styled)
    return [
        replace(variant, panel={style: its[index] for style, its in by_style.items()})
        for index, variant in enumerate(variants)
    ]


def _still_to_play(styles: Sequence[str], entries: Sequence[Entry]) -> list[str]:
    return [style for style in styles if any(style != style_of(seating) for _, seating, _ in entries)]


def _shared_styles(games: Sequence[LoadedGame]) -> list[str]:
    first, *others = map(panel_of, games)
    if shared := [style for style in first if all(style in panel for panel in others)]:
        return shared
    raise fault("these games have no style of play in common", hint="compare them without --panel")


def _entries(games: Sequence[LoadedGame], options: RunOptions) -> list[Entry]:
    players = options.players
    if players is None and len(options.bots) == 1:
        players = min(map(usual_players, games))
    entries = []
    for name, loaded in zip(distinct_names(games), games, strict=True):
        seating, keep = seat_bots(loaded, players, options.bots, options.seed, options.max_rounds), None
        if options.records:
            keep = record_keeper(loaded, seating, options.numbers, options.records / name, options.force)
        entries.append((name, seating, keep))
    return entries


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


def compare(
    entries: Sequence[Entry], numbers: range, workers: Workers, advance: Callable[[], object], metrics: bool = False
) -> list[Variant]:
    def play(seating: Seating, keep: Keeper | None) -> tuple[Summary, list[Result]]:
        results: list[Result] = []

        def watch(result: Result) -> None:
            results.append(result)
            advance()

        return run(seating, numbers, workers, metrics=metrics, keep=keep, watch=watch), results

    (name, seating, keep), *others = entries
    summary, baseline = play(seating, keep)
    variants = [Variant(name, summary, [])]
    for name, seating, keep in others:
        summary, results = play(seating, keep)
        variants.append(Variant(name, summary, differences(baseline, results, seating.players)))
    return variants


def comparison_json(variants: Sequence[Variant]) -> dict[str, Any]:
    first = variants[0].summary
    shared = {"games": first.games, "players": first.seating.players, "seed": first.seating.seed}
    return shared | {"variants": [variant.as_json() for variant in variants]}


def comparison_page(variants: Sequence[Variant]) -> str:
    from generator.lab.reports.general_charts import difference_charts, length_charts, wins_charts
    from generator.lab.reports.pages import page

    summaries = {variant.name: variant.summary for variant in variants}
    by_style = {
        f"{style}, {variant.name}": variant.panel[style].summary for style in variants[0].panel for variant in variants
    }
    changes = {variant.name: variant.differences for variant in variants[1:]}
    return page(
        "compare.html",
        variants=variants,
        summary=variants[0].summary,
        runs=summaries,
        differences=difference_charts(changes),
        wins=wins_charts(summaries),
        lengths=length_charts(summaries),
        by_style=by_style,
    )
