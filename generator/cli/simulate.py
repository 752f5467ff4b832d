from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import example, game_argument
from generator.cli.play_options import run_options

if TYPE_CHECKING:
    from generator.lab.simulate import Study


@click.command(epilog=example("simulate linwood --players 3", "simulate landyland --games 5000 --report report.html"))
@game_argument
@run_options
def simulate(game: str, as_json: bool, **given: Any) -> None:
    """Have bots play test games.

    Says how the games end, how long they take, and whether any seat has an edge. Tiles that match are laid at
    random, to see how often each has no place.
    """
    from generator.cli.messages import say, say_json, show_problems
    from generator.cli.play_output import progress, say_written
    from generator.games.loading import load
    from generator.lab.options import RunOptions
    from generator.lab.simulate import Study, simulate_game

    loaded, options = load(game), RunOptions(**given)
    show_problems(loaded.problems)
    study = simulate_game(loaded, options, progress)
    laid = study.laid if isinstance(study, Study) else study
    show_problems(laid.game.problems if laid else ())
    if as_json:
        say_json(study.as_json())
    else:
        if isinstance(study, Study):
            _summarise(loaded.name, study)
            if laid:
                say()
        if laid:
            from generator.cli.laying_output import say_layings

            say_layings(laid)
    say_written("Records", options.records)
    say_written("Report", options.report)


def _summarise(name: str, study: "Study") -> None:
    from generator.cli.messages import say
    from generator.cli.play_output import (
        printable,
        say_not_played,
        say_one_style,
        say_runs,
        say_scope,
        say_table,
        say_wrapped,
    )
    from generator.lab.findings import main_findings
    from generator.problems.wording import counted
    from generator.simulation.statistics import wilson
    from generator.simulation.summary import ENDINGS

    def share(label: str, hits: int, total: int) -> list[object]:
        low, high = wilson(hits, total)
        return [label, f"{hits:,}", f"{hits / (total or 1):.1%}", f"{low:.1%} to {high:.1%}"]

    summary = study.summary
    say(printable(f"{name}: {counted(summary.games, 'game')} by {summary.played_by()}, seed {summary.seating.seed}"))
    say_not_played(summary.on_not_played())
    say()
    endings = [share(label, summary.outcomes[outcome], summary.games) for outcome, label in ENDINGS.items()]
    say_table(["Ending", "Games", "Share", "95% interval"], endings, numbers=(1, 2))
    say()
    won, width = summary.outcomes["won"], max(map(len, ENDINGS.values()))
    labels = [label.ljust(width) for label in summary.seat_labels()]
    seats = [share(label, wins, won) for label, wins in zip(labels, summary.wins, strict=True)]
    say_table(["Winner", "Wins", "Share", "95% interval"], seats, numbers=(1, 2))
    say()
    if not study.panel:
        say_wrapped(summary.on_length())
        say_wrapped(summary.on_seats())
        say_one_style(summary)
        return
    say_runs("Style", study.panel)
    for finding in main_findings(summary, study.panel):
        say()
        say_wrapped(finding.text)
        say_scope(finding)
