from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import example, game_argument
from generator.cli.play_options import run_options

if TYPE_CHECKING:
    from generator.simulation.summary import Summary


@click.command(epilog=example("simulate linwood --players 3", "simulate landyland --games 5000 --report report.html"))
@game_argument
@run_options
def simulate(game: str, as_json: bool, **given: Any) -> None:
    """Have bots play test games.

    Says how the games end, how long they take, and whether any seat has an edge.
    """
    from generator.cli.messages import say_json, show_problems
    from generator.cli.play_output import progress, say_written
    from generator.games.loading import load
    from generator.lab.options import RunOptions
    from generator.lab.simulate import simulate_game

    loaded, options = load(game), RunOptions(**given)
    show_problems(loaded.problems)
    summary = simulate_game(loaded, options, progress)
    if as_json:
        say_json(summary.as_json())
    else:
        _summarise(loaded.name, summary)
    say_written("Records", options.records)
    say_written("Report", options.report)


def _summarise(name: str, summary: "Summary") -> None:
    from generator.cli.messages import say
    from generator.cli.play_output import printable, say_table
    from generator.definitions.problems import counted
    from generator.simulation.statistics import wilson
    from generator.simulation.summary import ENDINGS

    def share(label: object, hits: int) -> list[object]:
        low, high = wilson(hits, summary.games)
        return [label, f"{hits:,}", f"{hits / summary.games:.1%}", f"{low:.1%} to {high:.1%}"]

    say(
        printable(f"{name}: {counted(summary.games, 'game')} by {summary.played_by()}, seed {summary.seating.seed}")
        + "\n"
    )
    endings = [share(label, summary.outcomes[outcome]) for outcome, label in ENDINGS.items()]
    say_table(["Ending", "Games", "Share", "95% interval"], endings, numbers=(1, 2))
    say()
    seats = [share(f"Seat {seat}".ljust(10), wins) for seat, wins in enumerate(summary.wins, 1)]
    say_table(["Winner", "Games", "Share", "95% interval"], seats, numbers=(1, 2))
    say("\n" + "\n".join(click.wrap_text(line, 100) for line in (summary.on_length(), summary.on_seats())))
