from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import complete_game, example
from generator.cli.play_options import run_options

if TYPE_CHECKING:
    from generator.lab.compare import Variant


@click.command(epilog=example("compare linwood linwood-quick", "compare landyland my-game --players 6 --games 5000"))
@click.argument("variants", metavar="GAME GAME...", nargs=-1, required=True, shell_complete=complete_game)
@run_options
def compare(variants: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Play variants on the same seeds.

    Shows how each differs from the first in fairness, length and unwinnable games, and if that is more than chance.
    """
    from generator.cli.messages import say_json, show_problems
    from generator.cli.play_output import progress, say_written
    from generator.games.loading import load
    from generator.lab.compare import compare_games, comparison_json
    from generator.lab.options import RunOptions

    if len(variants) < 2:
        raise click.UsageError("Name at least two games to compare.")
    games, options = [load(game) for game in variants], RunOptions(**given)
    show_problems(dict.fromkeys(problem for loaded in games for problem in loaded.problems))
    compared = compare_games(games, options, progress)
    if as_json:
        say_json(comparison_json(compared))
    else:
        _summarise(compared)
    say_written("Records", options.records)
    say_written("Report", options.report)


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
