"""Problems as a page shows them."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.definitions.excerpts import Excerpts
from generator.problems import Problem
from generator.problems.grouping import MOST_FINDINGS, grouped, left_out


class Notice(NamedTuple):
    level: str
    message: str
    place: str = ""
    hint: str = ""
    excerpt: str = ""
    also: str = ""


def notices(problems: Iterable[Problem]) -> list[Notice]:
    """Errors first, and repeats merged."""
    findings, excerpts, shown = grouped(problems), Excerpts(), []
    for finding in findings[:MOST_FINDINGS]:
        problem = finding.problem
        excerpt = "\n".join(excerpts.of(problem.place, problem.message))
        shown.append(Notice(problem.level, problem.message, str(problem.place), problem.hint, excerpt, finding.also))
    return [*shown, Notice("warning", rest)] if (rest := left_out(findings)) else shown
