"""Numbers as people type them, and ranges of them: `7`, `2..4`, `2..`, `..4` or a comparison such as `<= 4`."""

import operator
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import PlainValidator

from generator.definitions.values import parse_text
from generator.files.tree import Text
from generator.problems import refusal
from generator.problems.wording import quoted

ORDERS = {
    ">": operator.gt,
    "<": operator.lt,
    **dict.fromkeys((">=", "=>", "≥"), operator.ge),
    **dict.fromkeys(("<=", "=<", "≤"), operator.le),
}
_SIGNS = ORDERS | dict.fromkeys(("=", "=="), operator.eq) | dict.fromkeys(("!=", "<>", "≠"), operator.ne)
_WORDS = {
    operator.gt: "more than ",
    operator.lt: "less than ",
    operator.ge: "at least ",
    operator.le: "at most ",
    operator.eq: "",
    operator.ne: "not ",
}
COMPARISON = re.compile(r"(>=|=>|<=|=<|!=|==|<>|[≥≤≠><=])\s*(.*)", re.DOTALL)
_AND = re.compile(r"\s*(?:\band\b|,)\s*(?=[≥≤≠><]|!=|=[<>])")
# As a spreadsheet shows a number: 2, -1.5, +3, 2,5, 1,200, 1 200, 1.234,5, $4.00 or 50%.
_NUMBER = re.compile(r"([-+−]?)[$€£¥]?\s*(\d[\d.,]{0,30}|[.,]\d{1,30})\s*[$€£¥%]?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_OTHER_THOUSANDS = re.compile(r"(?<=\d)(?:[\s'’](?=\d{3}\b)|\.(?=\d{3}(?:\.\d{3})*,\d))")


@dataclass(frozen=True)
class Range:
    """`3 in range` says whether a number meets all the `tests`. Both ends of `2..4` are in it, and `75%` is 75."""

    written: Text
    tests: tuple[tuple[str, float], ...]

    def __contains__(self, number: float) -> bool:
        return all(_SIGNS[sign](number, limit) for sign, limit in self.tests)

    def __str__(self) -> str:
        return self.written.strip()

    def nearest(self, number: int) -> int | None:
        """The nearest count that is in the range, if any is."""
        near = {number, 0, *(int(limit) + step for _, limit in self.tests for step in (-1, 0, 1))}
        return min((n for n in sorted(near) if n >= 0 and n in self), key=lambda n: abs(n - number), default=None)

    def in_words(self) -> str:
        """`2 to 4`, `at least 2` or `at most 75%`."""
        if (both := ends(self.written)) and all(both):
            return " to ".join(both)
        return " and ".join(f"{_WORDS[_SIGNS[sign]]}{limit.strip()}" for sign, limit in comparisons(self.written))


def parse_range(value: object) -> Range:
    written = parse_text(value)
    tests = [(sign, number_in(limit)) for sign, limit in comparisons(written)]
    if any(limit is None for _, limit in tests):
        raise refusal(f"{quoted(written)} is not a number or a range", 'write it as 7, 2..4, 2.. or "<= 4"')
    check_order(written)
    return Range(written, tuple((sign, limit) for sign, limit in tests if limit is not None))


def check_order(written: str) -> None:
    """Refuses `4..2`, which no number is in."""
    low, high = ends(written) or ("", "")
    if (least := number_in(low)) is not None and (most := number_in(high)) is not None and least > most:
        raise refusal(f"the range {quoted(written)} runs backwards", f"write it as {high}..{low}")


def ends(written: str) -> tuple[str, str] | None:
    """Those of `2..4` as typed, with nothing for an open end. None for other text, such as `Wait...` or `1...3`."""
    low, dots, high = (part.strip() for part in written.partition(".."))
    is_range = dots and (low or high) and "..." not in written
    return (low, high) if is_range and all(number_in(end) is not None for end in (low, high) if end) else None


@lru_cache(maxsize=1024)
def comparisons(wanted: str) -> list[tuple[str, str]]:
    """Signs and values: `rare` is one comparison, and `> 1 and < 4` and `2..3` are two."""
    if COMPARISON.fullmatch(wanted.strip()):
        return [(found[1], found[2]) for part in _AND.split(wanted.strip()) if (found := COMPARISON.fullmatch(part))]
    if both := ends(wanted):
        return [(sign, end) for sign, end in zip((">=", "<="), both, strict=True) if end]
    return [("=", wanted)]


def number_in(text: str) -> float | None:
    """The number that a cell holds, if it holds one and nothing else."""
    if not (found := _NUMBER.fullmatch(_OTHER_THOUSANDS.sub("", text.strip()))):
        return None
    digits = found[2].replace(",", "" if _THOUSANDS.fullmatch(found[2]) else ".")
    try:
        return -float(digits) if found[1] in ("-", "−") else float(digits)
    except ValueError:
        return None


Numbers = Annotated[Range, PlainValidator(parse_range, json_schema_input_type=float | str)]
