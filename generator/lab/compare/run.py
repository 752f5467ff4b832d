"""`compare`: plays each variant on the same seeds, and writes the page that shows the differences."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from generator.games.loading import LoadedGame
from generator.lab.compare.differences import differences
from generator.lab.compare.variants import Variant
from generator.lab.options import Progress, RunOptions, no_progress
from generator.lab.record_files import record_keeper
from generator.lab.saving import claim, save
from generator.lab.seating import panel_of, seat_bots, style_of, usual_players, with_style
from generator.problems import fault
from generator.simulation.batches import Keeper, run
from generator.simulation.match import Result, Seating
from generator.simulation.processes import cores, start_workers
from generator.simulation.summary import Summary
from generator.simulation.workers import Workers

Entry = tuple[str, Seating, Keeper | None]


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
        from generator.lab.reports.comparison import comparison_page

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
    """A different name for each game, even on a disk that ignores case, as they also name folders."""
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
