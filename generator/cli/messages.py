"""Everything that the terminal shows goes through here, to be cleaned of what a stranger's file could steer it with."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import click

from generator.problems import InputError, Place, Problem
from generator.problems.wording import plain_text

if TYPE_CHECKING:
    from rich.console import RenderableType

_PIPE_WIDTH = 1000
_BAR_WIDTH = 20


def say(text: str = "", err: bool = False) -> None:
    _write(plain_text(text), err)


def say_json(value: object, indent: int | None = None) -> None:
    say(json.dumps(value, indent=indent))


def say_rendered(renderable: "RenderableType") -> None:
    """A table, say, in its styles. In a pipe a row stays on one line, for scripts to read."""
    from rich.console import Console
    from rich.segment import Segment, Segments

    console = Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else _PIPE_WIDTH)
    cleaned = Segments(Segment(plain_text(part.text), part.style) for part in console.render(renderable))
    with console.capture() as shown:
        console.print(cleaned, crop=False)
    _write("\n".join(line.rstrip() for line in shown.get().splitlines()))


def say_bars(headings: Sequence[str], rows: Sequence[tuple[Sequence[str], float]], full: float) -> None:
    """A table in which each row's cells are followed by a small bar for its value. A `full` value fills the bar."""
    from rich import box
    from rich.table import Column, Table

    first, *others = headings
    columns = [Column(first, overflow="fold"), *(Column(heading, justify="right") for heading in others)]
    table = Table(*columns, "", box=box.SIMPLE_HEAD, show_edge=False)
    for cells, value in rows:
        length = max(round(_BAR_WIDTH * value / full), 1) if value else 0
        table.add_row(*cells, ("█" if "utf" in (sys.stdout.encoding or "").lower() else "#") * length)
    say_rendered(table)


def _write(styled: str, err: bool = False) -> None:
    click.echo(styled, err=err, color=False if os.environ.get("NO_COLOR") else None)


def show_problems(problems: Iterable[Problem]) -> None:
    """On standard error, each with its line and its hint."""
    if not (problems := list(problems)):
        return
    from generator.definitions.excerpts import Excerpts
    from generator.problems.grouping import MOST_FINDINGS, grouped, left_out

    findings, excerpts = grouped(problems), Excerpts()
    for finding in findings[:MOST_FINDINGS]:
        problem = finding.problem
        where = f"{problem.place}: " if problem.place.file else ""
        level = click.style(f"{problem.level}:", fg="red" if problem.level == "error" else "yellow", bold=True)
        lines = [problem.message, *excerpts.of(problem.place, problem.message)]
        if problem.hint:
            lines.append(f"  hint: {problem.hint}")
        if finding.repeats:
            lines.append(f"  {finding.also}")
        _write(plain_text(where) + level + " " + plain_text("\n".join(lines)), err=True)
    if rest := left_out(findings):
        say(rest, err=True)


def report_failure(error: Exception, as_json: bool) -> None:
    if isinstance(error, InputError):
        problems = error.problems
    elif isinstance(error, OSError):
        hint = "check that the folder exists, can be written, and has room"
        problems = (Problem(error.strerror or str(error), Place(str(error.filename or "")), hint),)
    else:
        hint = "this is a fault in Tilepress; set TILEPRESS_DEBUG=1 to see where"
        problems = (Problem(f"unexpected {type(error).__name__}: {error}", hint=hint),)
    show_problems(problems)
    if as_json:
        say_json({"ok": False, "problems": [problem.as_json() for problem in problems]})
