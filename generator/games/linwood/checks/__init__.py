"""What makes a Linwood definition unplayable (errors), or play badly (warnings)."""

from collections.abc import Iterator

from generator.games.linwood.checks.deck import check_deck
from generator.games.linwood.checks.supplies import check_supplies
from generator.games.linwood.checks.winning import check_winning
from generator.games.linwood.definition import LinwoodDefinition
from generator.problems import Problem, has_errors


def check(definition: LinwoodDefinition) -> Iterator[Problem]:
    problems = [*check_deck(definition), *check_supplies(definition)]
    yield from problems
    if not has_errors(problems):
        yield from check_winning(definition)
