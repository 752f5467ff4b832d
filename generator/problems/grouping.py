"""A list of problems as a person should meet it: errors first, and repeats merged."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.problems import Problem, in_order
from generator.problems.wording import counted, listed

MOST_FINDINGS = 200
_FEW = 3  # So many problems of a kind are each shown in full, unless they say the very same.
_PARTICULARS = re.compile(r'"[^"]*"|\d[\d,.]*')
_NUMBERS = re.compile(r"\d[\d,.]*")


class ProblemGroup(NamedTuple):
    """A problem, and the others like it."""

    problem: Problem
    repeats: tuple[Problem, ...] = ()

    @property
    def also(self) -> str:
        """Where the repeats are, as in `and 2 more like it, on lines 5 and 9`; empty if there are none."""
        if not self.repeats:
            return ""
        more = f"and {len(self.repeats):,} more like it"
        lines = list(dict.fromkeys(str(each.place.line) for each in self.repeats if each.place.line))
        return f"{more}, on {'lines' if lines[1:] else 'line'} {listed(lines, most=12)}" if lines else more


def grouped(problems: Iterable[Problem]) -> list[ProblemGroup]:
    """Every problem is in one group. Show the first `MOST_FINDINGS`, and `left_out` for the rest."""
    kinds: dict[tuple[str, ...], list[Problem]] = {}
    for problem in in_order(problems):
        kinds.setdefault(_kind(problem), []).append(problem)
    groups: dict[Problem, ProblemGroup] = {}
    for first, *others in kinds.values():
        if len(others) >= _FEW or all(each.message == first.message for each in others):
            groups[first] = ProblemGroup(first, tuple(others))
        else:
            groups |= {each: ProblemGroup(each) for each in (first, *others)}
    return [groups[problem] for problem in in_order(groups)]


def left_out(groups: list[ProblemGroup]) -> str:
    """A line for the groups beyond `MOST_FINDINGS`; empty if there are none."""
    rest = sum(1 + len(group.repeats) for group in groups[MOST_FINDINGS:])
    return f"... and {counted(rest, 'more problem')}; `check --json` lists all" if rest else ""


def _kind(problem: Problem) -> tuple[str, ...]:
    """Errors are alike only if they are mended alike, so that no "did you mean" is lost."""
    hint = (_NUMBERS if problem.level == "error" else _PARTICULARS).sub("", problem.hint)
    return problem.level, str(problem.place.file), _PARTICULARS.sub("", problem.message), hint
