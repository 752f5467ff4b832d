"""A die's faces as a house rule, and whether the dice that are printed are those that the rules roll."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, NamedTuple

from pydantic import PlainValidator, WithJsonSchema

from generator.definitions.base import Definition
from generator.definitions.values import parse_whole
from generator.phrases import Phrases
from generator.problems import Problem, refusal, warning
from generator.problems.wording import counted, quoted

SIDES = (4, 6, 8, 10, 12, 20)
HIGHEST_FACE = 20
_SIDES_IN_WORDS = "4, 6, 8, 10, 12 or 20"
_SIDES_IN_ID = re.compile(r"(?<![a-z])d[-_ ]?(\d{1,3})(?!\d)", re.IGNORECASE)


def numbered(sides: int) -> tuple[int, ...]:
    """The faces of an ordinary die."""
    return tuple(range(1, sides + 1))


def sides_in_id(name: str) -> int | None:
    """8 for a die that is called `d8` or `red-d8`."""
    return int(found[1]) if (found := _SIDES_IN_ID.search(name)) else None


def parse_faces(value: object) -> tuple[int, ...]:
    """From a list, from numbers with spaces or commas between, or from `d8` or `1-8` for an ordinary die."""
    hint = f"list {_SIDES_IN_WORDS} numbers, as in [1, 2, 2, 3], or write an ordinary die such as d8"
    if isinstance(value, dict):
        raise refusal("must be a list of a die's faces", hint)
    if isinstance(value, list | tuple):
        written = list(value)
    elif ordinary := re.fullmatch(r"(?:d|1\s*(?:-|–|to)\s*)(\d{1,3})", str(value).strip().lower()):
        written = list(numbered(int(ordinary[1])))
    else:
        written = re.findall(r"[^\s,;\[\]]+", str(value))
    if len(written) not in SIDES:
        raise refusal(f"has {counted(len(written), 'face')}, but a die has {_SIDES_IN_WORDS}", hint)
    return tuple(parse_whole(face, 1, HIGHEST_FACE) for face in written)


Faces = Annotated[
    tuple[int, ...],
    PlainValidator(parse_faces),
    WithJsonSchema({"type": ["array", "string"], "items": {"type": "integer", "minimum": 1, "maximum": HIGHEST_FACE}}),
]


class PrintedDie(NamedTuple):
    """A die of the `dice` section, with the faces that the house rules give it."""

    copies: int
    colour: str
    size: float
    faces: tuple[int, ...]


class RolledDice(NamedTuple):
    """Dice of one kind: the `most` that a turn rolls, and the rules that set that number and their faces."""

    adjective: str
    most: int
    number_rule: str
    faces_rule: str


def dice_warnings(
    definition: Definition, printed: Mapping[str, PrintedDie], rolled: RolledDice, others_printed: bool = False
) -> Iterator[Problem]:
    """Where the `dice` section suggests other dice than the rules roll. Printing none at all is for those who own some.

    `printed` has the dice of the kind that is `rolled`; `others_printed` tells of any other kind.
    """
    copies = sum(die.copies for die in printed.values())
    if (copies or others_printed) and copies < rolled.most:
        dice = counted(rolled.most, f"{rolled.adjective} die".strip(), f"{rolled.adjective} dice".strip())
        message = f"the rules roll {dice}, but {f'only {copies}' if copies else 'none'} would be printed"
        hint = f"`dice` only says what is printed: print {rolled.most}, or change {rolled.number_rule}"
        name = max(printed, key=lambda name: printed[name].copies, default="")
        yield warning(message, definition.place("dice", name, "count"), hint)
    for name, die in printed.items():
        sides = sides_in_id(name)
        if die.copies and sides and sorted(die.faces) != list(numbered(sides)):
            message = f"the die {quoted(name)} is printed and rolled with the faces {', '.join(map(str, die.faces))}"
            example = f", as in `rules: {{{rolled.faces_rule}: d{sides}}}`" if sides in SIDES else ""
            hint = f"its faces come from the house rule `{rolled.faces_rule}`{example}, and not from its id"
            yield warning(message, definition.place("dice", name), hint)


def faces_in_words(say: Phrases, faces: Sequence[int]) -> str:
    """`1 to 8`, or each face where some repeat or are missing."""
    ordered = sorted(faces)
    if ordered == list(range(ordered[0], ordered[-1] + 1)):
        return say("list.range", lowest=ordered[0], highest=ordered[-1])
    return say.join(map(str, ordered), "or")
