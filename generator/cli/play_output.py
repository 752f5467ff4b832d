"""Progress and tables for the commands that play."""

import sys
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from generator.cli.messages import say, say_rendered
from generator.problems.wording import plain_text

if TYPE_CHECKING:
    from generator.lab.compare.differences import Difference
    from generator.lab.findings import Finding
    from generator.simulation.summary import Summary

_WIDTH = 100


def printable(text: object) -> str:
    """On one line, as a row or a verdict must be."""
    return plain_text(str(text)).replace("\n", " ")


@contextmanager
def progress(games: int) -> Iterator[Callable[[int], object]]:
    """A bar on a terminal, and nothing in a pipe."""
    if not sys.stderr.isatty():
        yield lambda games: None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = "Playing", bars.BarColumn(), bars.MofNCompleteColumn(), "games", bars.TimeRemainingColumn()
    with bars.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=games)
        yield lambda games: bar.advance(task, games)


def say_table(head: Sequence[str], rows: Sequence[Sequence[object]], numbers: Sequence[int] = ()) -> None:
    """`numbers` are the columns to set flush right."""
    from rich.table import Table

    table = Table(box=None, header_style="bold", padding=(0, 0, 0, 2))
    for index, title in enumerate(head):
        table.add_column(printable(title), justify="right" if index in numbers else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(printable, row))
    say_rendered(table)


def say_wrapped(text: str, indent: str = "") -> None:
    say(textwrap.fill(printable(text), _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False))


def say_scope(finding: "Finding") -> None:
    """For which styles it holds, and what the others found."""
    say_wrapped(f"{finding.scope}.", "  ")
    for style, instead in finding.exceptions.items():
        say_wrapped(f"With {style}: {instead}", "    ")


def say_runs(heading: str, runs: Mapping[str, "Summary"]) -> None:
    """A row for each run, with its seats' shares of the wins."""
    rows = []
    for name, summary in runs.items():
        shares = [summary.outcomes["won"] / summary.games, *summary.shares()]
        rows.append([name, summary.median_rounds or "-", *(f"{share:.1%}" for share in shares)])
    head = [heading, "Median rounds", "Won", *next(iter(runs.values())).seat_labels()]
    say_table(head, rows, numbers=range(1, len(head)))


def say_differences(baseline: str, variant: str, differences: Sequence["Difference"]) -> None:
    say("\n" + printable(f"From {baseline} to {variant}:"))
    rows = [
        [each.title, each.shown(each.baseline), each.shown(each.variant), each.span, each.verdict]
        for each in differences
    ]
    say_table(["", "From", "To", "Change (95% interval)", "Verdict"], rows, numbers=(1, 2))


def say_not_played(*notes: str) -> None:
    for note in filter(None, notes):
        say()
        say_wrapped(note)


def say_one_style(summary: "Summary") -> None:
    say_wrapped(f"This is how {summary.played_by()} play. --panel shows what holds for other styles of play.")


def say_written(what: str, path: Path | None) -> None:
    if path:
        say(f"{what}: {printable(path)}", err=True)
