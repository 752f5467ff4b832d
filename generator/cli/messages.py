"""Problems and results, as the terminal shows them."""

import json
import os
from collections.abc import Iterable

import click

from generator.definitions.excerpts import Excerpts, plain_text
from generator.definitions.problems import InputError, Place, Problem, counted

_MOST_SHOWN = 200


def say(text: str = "", err: bool = False) -> None:
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def say_json(value: object) -> None:
    click.echo(json.dumps(value))


def show_problems(problems: Iterable[Problem]) -> None:
    """On standard error, each with its line and its hint."""
    listed, excerpts = list(problems), Excerpts()
    for problem in listed[:_MOST_SHOWN]:
        level = click.style(f"{problem.level}:", fg="red" if problem.level == "error" else "yellow", bold=True)
        where = f"{problem.place}: " if problem.place.file else ""
        hint = [f"  hint: {plain_text(problem.hint)}"] if problem.hint else []
        say("\n".join([f"{where}{level} {plain_text(problem.message)}", *excerpts.of(problem.place), *hint]), err=True)
    if len(listed) > _MOST_SHOWN:
        say(f"... and {counted(len(listed) - _MOST_SHOWN, 'more problem')}; `check --json` lists all", err=True)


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
