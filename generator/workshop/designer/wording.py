"""A template's problems, told to someone who has the designer's controls and no file open."""

import re

from generator.problems import Problem, Unplaced

_KEY_PATH = re.compile(r"^elements\.[^:]*\.(\w+)")
# The hint that takes the place of one which names this key.
_HINTS = {
    "min_size": "make its box larger or its words fewer, or lower its Min size",
    "within: safe": "move it inwards",
    "`outline`": "give it a Colour or an Outline",
    "`points`": "give it a number of Sides, under More",
    "`gap`": "widen its box, or give it a smaller Gap",
    "`fonts`": "choose one from the list",
    "`icons`": "choose one from the list",
    "percentages": "make its box larger",
}


def label(key: str) -> str:
    return key.replace("_", " ").capitalize()


def reworded(problem: Problem) -> Problem:
    message = _KEY_PATH.sub(lambda found: label(found[1]), problem.message)
    if isinstance(problem, Unplaced):
        message = f"it {message}"
    message = message.replace("is text that runs", "runs").replace("no card has the field", "this side has no column")
    usual = "" if re.search(r"`|--\w|docs/", problem.hint) else problem.hint
    hint = next((hint for key, hint in _HINTS.items() if key in problem.hint), usual)
    return Problem(message, hint=hint, level=problem.level)
