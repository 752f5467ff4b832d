"""What is wrong with a user's input, where, and how to fix it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple


class Place(NamedTuple):
    """A stretch of a file. Lines and columns count from 1; line 0 is the whole file, and column 0 the whole line."""

    file: str = ""
    line: int = 0
    column: int = 0
    length: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column or 1}" if self.line else self.file


NOWHERE = Place()


class Fix(NamedTuple):
    """One way to deal with a problem, which the workshop offers as a button in place of the hint.

    It `sets` values of the definition by their keys, where None removes one; or `retypes` a stretch of a file; or
    `leads_to` the control for a part of the definition, with one of its editor's tools in hand.
    """

    label: str
    sets: tuple[tuple[tuple[str, ...], object], ...] = ()
    retypes: tuple[Place, str] | None = None
    leads_to: tuple[str, ...] = ()
    tool: str = ""


def setting(label: str, *path: str, to: object) -> Fix:
    """The fix that sets one value."""
    return Fix(label, ((path, to),))


@dataclass(frozen=True)
class Problem:
    """One fault (`error`) or doubt (`warning`) about the input."""

    message: str
    place: Place = NOWHERE
    hint: str = ""
    level: Literal["error", "warning"] = "error"
    fixes: tuple[Fix, ...] = field(default=(), compare=False, kw_only=True)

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


@dataclass(frozen=True)
class Unplaced(Problem):
    """Found by code that knows no file. Its message, such as "is too long", awaits a subject and a place.

    `repair` is the value that was probably meant, so that checking can go on.
    """

    repair: object = None


class InputError(ValueError):
    """The input is faulty. `problems` holds all that was found, warnings too."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    @property
    def message(self) -> str:
        return self.problems[0].message

    @property
    def hint(self) -> str:
        return self.problems[0].hint

    @property
    def repair(self) -> object:
        first = self.problems[0]
        return first.repair if isinstance(first, Unplaced) else None

    def __str__(self) -> str:
        return "\n".join(
            f"{problem}\n  hint: {problem.hint}" if problem.hint else str(problem) for problem in self.problems
        )


def fault(message: str, place: Place = NOWHERE, hint: str = "") -> InputError:
    """An `InputError` of one problem, ready to raise."""
    return InputError(Problem(message, place, hint))


def refusal(message: str, hint: str, repair: object = None) -> InputError:
    """An `InputError` for the caller to give a subject and a place, ready to raise."""
    return InputError(Unplaced(message, hint=hint, repair=repair))


def warning(message: str, place: Place = NOWHERE, hint: str = "", fixes: tuple[Fix, ...] = ()) -> Problem:
    return Problem(message, place, hint, "warning", fixes=fixes)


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
