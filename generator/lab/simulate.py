"""One game, played many times."""

from generator.games.loading import LoadedGame
from generator.lab.options import Progress, RunOptions, no_progress
from generator.lab.record_files import record_keeper
from generator.lab.saving import claim, save
from generator.lab.seating import seat_bots
from generator.simulation.batches import run
from generator.simulation.processes import cores, start_workers
from generator.simulation.summary import Summary


def simulate_game(loaded: LoadedGame, options: RunOptions, progress: Progress = no_progress) -> Summary:
    """Plays the games, and writes the records and the report that were asked for."""
    seating = seat_bots(loaded, options.players, options.bots, options.seed, options.max_rounds)
    numbers, report = options.numbers, options.report
    if report:
        claim(report, options.force)
    keep = record_keeper(loaded, seating, numbers, options.records, options.force) if options.records else None
    jobs = min(options.jobs or cores(), options.games)
    with start_workers(jobs, options.cluster) as workers, progress(options.games) as advance:
        summary = run(seating, numbers, workers, metrics=bool(report), keep=keep, watch=lambda result: advance(1))
    if report:
        from generator.lab.report import report_page

        save(report, report_page(loaded, summary))
    return summary
