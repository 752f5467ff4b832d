"""Progress and tables for the commands that play."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from generator.cli.messages import say, say_rendered
from generator.definitions.problems import plain_text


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


def say_written(what: str, path: Path | None) -> None:
    if path:
        say(f"{what}: {printable(path)}", err=True)
