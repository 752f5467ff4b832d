from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.options import example, game_argument
from generator.cli.play_options import run_options

if TYPE_CHECKING:
    from generator.referee.tally import Tally


@click.command(epilog=example("simulate linwood --players 3", "simulate landyland --games 5000 --report report.html"))
@game_argument
@run_options
def simulate(
    game: str,
    players: int | None,
    games: int,
    first_game: int,
    records: Path | None,
    report: Path | None,
    seed: int,
    bots: list[str],
    max_rounds: int,
    jobs: int | None,
    cluster: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Have bots play test games.

    Says how the games end, how long they take, and whether any seat has an edge.
    """
    from generator.cli.messages import say_json, show_problems
    from generator.cli.play_output import progress, say_written
    from generator.games.loading import load
    from generator.lab.hearings import record_keeper
    from generator.lab.saving import claim, save
    from generator.lab.tables import set_table
    from generator.referee.simulation import run
    from generator.referee.workers import cores, hire

    loaded, numbers = load(game), range(first_game, first_game + games)
    show_problems(loaded.problems)
    table = set_table(loaded, players, bots, seed, max_rounds)
    if report:
        claim(report, force)
    keep = record_keeper(loaded, table, numbers, records, force) if records else None
    with hire(min(jobs or cores(), games), cluster) as workers, progress(games) as advance:
        tally = run(table, numbers, workers, figures=bool(report), keep=keep, watch=lambda result: advance(1))
    if report:
        from generator.lab.report import report_page

        save(report, report_page(loaded, tally))
    if as_json:
        say_json(tally.as_json())
    else:
        _summarise(loaded.name, tally)
    say_written("Records", records)
    say_written("Report", report)


def _summarise(name: str, tally: "Tally") -> None:
    from generator.cli.messages import say
    from generator.cli.play_output import printable, say_table
    from generator.definitions.problems import counted
    from generator.referee.statistics import wilson
    from generator.referee.tally import ENDINGS

    def share(label: object, hits: int) -> list[object]:
        low, high = wilson(hits, tally.games)
        return [label, f"{hits:,}", f"{hits / tally.games:.1%}", f"{low:.1%} to {high:.1%}"]

    say(printable(f"{name}: {counted(tally.games, 'game')} by {tally.played_by()}, seed {tally.table.seed}") + "\n")
    endings = [share(label, tally.outcomes[outcome]) for outcome, label in ENDINGS.items()]
    say_table(["Ending", "Games", "Share", "95% interval"], endings, numbers=(1, 2))
    say()
    seats = [share(f"Seat {seat}".ljust(10), wins) for seat, wins in enumerate(tally.wins, 1)]
    say_table(["Winner", "Games", "Share", "95% interval"], seats, numbers=(1, 2))
    say("\n" + "\n".join(click.wrap_text(line, 100) for line in (tally.on_length(), tally.on_seats())))
