"""Problems and results, as the terminal shows them."""

import json
import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import click

from generator.definitions.files import read_text
from generator.definitions.problems import InputError, Place, Problem, counted

_MOST_SHOWN = 200
_WIDEST_EXCERPT = 140


def say(text: str = "", err: bool = False) -> None:
    click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)


def say_json(value: object) -> None:
    click.echo(json.dumps(value))


def show_problems(problems: Iterable[Problem]) -> None:
    """On standard error, each with its line and its hint."""
    listed = list(problems)
    for problem in listed[:_MOST_SHOWN]:
        level = click.style(f"{problem.level}:", fg="red" if problem.level == "error" else "yellow", bold=True)
        where = f"{problem.place}: " if problem.place.file else ""
        hint = [f"  hint: {_printable(problem.hint)}"] if problem.hint else []
        say("\n".join([f"{where}{level} {_printable(problem.message)}", *_excerpt(problem.place), *hint]), err=True)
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


def _printable(text: str) -> str:
    """A stranger's file must not steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


@cache
def _lines(file: str) -> list[str]:
    try:
        return read_text(Path(file)).split("\n")
    except InputError:
        return []


def _excerpt(place: Place) -> list[str]:
    ending = Path(place.file).suffix.lower()
    if not place.line or ending in (".xlsx", ".ods") or place.line > len(_lines(place.file)):
        return []
    skipped = max(0, place.column - _WIDEST_EXCERPT + 40)
    line = _printable(_lines(place.file)[place.line - 1][skipped : skipped + _WIDEST_EXCERPT])
    shown = [f"{place.line:>5} | {line}"]
    # In a spreadsheet the column counts cells, not characters.
    if ending not in (".csv", ".tsv", ".txt"):
        shown.append(f"      | {' ' * (place.column - 1 - skipped)}{'^' * min(place.length, 40)}")
    return shown
