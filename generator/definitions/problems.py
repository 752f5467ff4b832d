"""What is wrong with a user's input, where, and how to mend it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, NamedTuple

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Place(NamedTuple):
    """A stretch of a file. Lines and columns count from 1; line 0 is the whole file, and column 0 the whole line."""

    file: str = ""
    line: int = 0
    column: int = 0
    length: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column or 1}" if self.line else self.file


NOWHERE = Place()


@dataclass(frozen=True)
class Problem:
    """One fault (`error`) or doubt (`warning`) about the input."""

    message: str
    place: Place = NOWHERE
    hint: str = ""
    level: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return f"{self.place}{': ' if self.place.file else ''}{self.level}: {self.message}"

    def as_json(self) -> dict[str, object]:
        return {
            "level": self.level,
            "file": self.place.file,
            "line": self.place.line or 1,
            "column": self.place.column or 1,
            "message": self.message,
            "hint": self.hint,
        }


class UnknownKey(Problem):
    """Checking goes on as if the key were the nearest real one, but that is a guess: see `in_order`."""


class InputError(Exception):
    """The input is faulty. `problems` holds all that was found, warnings too."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(
            f"{problem}\n  hint: {problem.hint}" if problem.hint else str(problem) for problem in self.problems
        )


def fault(message: str, place: Place = NOWHERE, hint: str = "") -> InputError:
    """An `InputError` of one problem, ready to raise."""
    return InputError(Problem(message, place, hint))


def warning(message: str, place: Place = NOWHERE, hint: str = "") -> Problem:
    return Problem(message, place, hint, "warning")


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.level == "error" for problem in problems)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once: the errors and then the warnings, as a reader meets them in the files.

    An unknown key's value is placed at the key, and whatever else is found there would only be the fault of a guess.
    """
    distinct = dict.fromkeys(problems)
    guessed = {each.place for each in distinct if isinstance(each, UnknownKey) and each.place.line}
    kept = (each for each in distinct if isinstance(each, UnknownKey) or each.place not in guessed)
    return sorted(kept, key=lambda problem: (problem.level != "error", problem.place[:3]))


def nearest(name: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in choices}
    typed = name[:100].lower()
    close = get_close_matches(typed, by_lower_case, n=1, cutoff=cutoff)
    swapped = [choice for choice in by_lower_case if sorted(choice) == sorted(typed)]
    return next((by_lower_case[choice] for choice in swapped + close), None)


def suggest(name: str, choices: Iterable[str]) -> str:
    """A hint for a mistyped name: the nearest right one, and the accepted ones where they are few."""
    names = list(choices)
    close = nearest(name, names)
    guess = [f'did you mean "{close}"?'] if close else []
    listing = [f"{'The' if close else 'the'} choices are {', '.join(names)}"] if 0 < len(names) <= 24 else []
    return " ".join(guess + listing)


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 tile`, `2 tiles`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], joiner: str = "and", most: int = 8) -> str:
    """`a, b and c`, or `a, b and 40 more`."""
    *first, last = items if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def plain_text(text: str) -> str:
    """Without the characters that steer a terminal or turn its text round, which a stranger's file must not do."""
    return _CONTROLS.sub(" ", text)


def quoted(text: object) -> str:
    """A user's words inside a message: on one line, and cut short if long."""
    line = " ".join(str(text)[:200].split())
    return f'"{line if len(line) <= 60 else line[:57] + "..."}"'
