from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.options import complete_game, example
from generator.cli.play_options import run_options

if TYPE_CHECKING:
    from generator.lab.compare import Variant


@click.command(epilog=example("compare linwood linwood-quick", "compare landyland my-game --players 6 --games 5000"))
@click.argument("variants", metavar="GAME GAME...", nargs=-1, required=True, shell_complete=complete_game)
@run_options
def compare(
    variants: tuple[str, ...],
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
    """Play variants on the same seeds.

    Shows how each differs from the first in fairness, length and unwinnable games, and if that is more than chance.
    """
    from generator.cli.messages import say_json, show_problems
    from generator.cli.play_output import progress, say_written
    from generator.games.loading import load
    from generator.lab import compare as lab
    from generator.lab.record_files import record_keeper
    from generator.lab.saving import claim, save
    from generator.lab.seating import seat_bots, usual_players
    from generator.simulation.processes import cores, start_workers

    if len(variants) < 2:
        raise click.UsageError("Name at least two games to compare.")
    definitions, numbers = [load(game) for game in variants], range(first_game, first_game + games)
    show_problems(dict.fromkeys(problem for loaded in definitions for problem in loaded.problems))
    if players is None and len(bots) == 1:
        players = min(map(usual_players, definitions))
    entries = []
    for name, loaded in zip(lab.distinct_names(definitions), definitions, strict=True):
        seating = seat_bots(loaded, players, bots, seed, max_rounds)
        entries.append(
            (name, seating, record_keeper(loaded, seating, numbers, records / name, force) if records else None)
        )
    if report:
        claim(report, force)
    with start_workers(min(jobs or cores(), games), cluster) as workers, progress(games * len(entries)) as advance:
        compared = lab.compare(entries, numbers, workers, lambda: advance(1))
    if report:
        save(report, lab.comparison_page(compared))
    if as_json:
        shared = {"games": games, "players": entries[0][1].players, "seed": seed}
        say_json(shared | {"variants": [variant.as_json() for variant in compared]})
    else:
        _summarise(compared)
    say_written("Records", records)
    say_written("Report", report)


def _summarise(variants: "list[Variant]") -> None:
    from generator.cli.messages import say
    from generator.cli.play_output import printable, say_table
    from generator.definitions.problems import counted
    from generator.simulation.statistics import median

    base, summary = variants[0].name, variants[0].summary
    say(
        printable(f"{counted(summary.games, 'game')} of each by {summary.played_by()}, seed {summary.seating.seed}")
        + "\n"
    )
    rows = []
    for variant in variants:
        won = [f"{wins / summary.games:.1%}" for wins in (variant.summary.outcomes["won"], *variant.summary.wins)]
        rows.append([variant.name, median(variant.summary.rounds) or "-", *won])
    seats = [f"Seat {seat + 1}" for seat in range(summary.seating.players)]
    say_table(["Game", "Median rounds", "Won", *seats], rows, numbers=range(1, len(rows[0])))
    for variant in variants[1:]:
        say("\n" + printable(f"From {base} to {variant.name}:"))
        changes = [
            [each.title, each.shown(each.baseline), each.shown(each.variant), each.span, each.verdict]
            for each in variant.differences
        ]
        say_table(["", "From", "To", "Change (95% interval)", "Verdict"], changes, numbers=(1, 2))
