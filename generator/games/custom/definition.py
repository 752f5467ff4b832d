"""What a custom game has besides its decks."""

import re
from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema, field_validator

from generator.definitions.base import Definition
from generator.definitions.values import parse_text
from generator.files.tree import Text, place_of
from generator.games.dice import SIDES, sides_in_id
from generator.games.sections import Die
from generator.problems import refusal
from generator.problems.wording import counted

_SIDES_IN_WORDS = "4, 6, 8, 10, 12 or 20"


def _parse_faces(value: object) -> tuple[Text, ...]:
    hint = f'list {_SIDES_IN_WORDS} faces, as in [1, 2, "(icon:star)", ""], or write an ordinary die such as d8'
    if isinstance(value, list | tuple):
        faces = list(value)
    elif ordinary := re.fullmatch(r"d?(\d{1,3})", str(value).strip().lower()):
        faces = [Text(str(number), place_of(value)) for number in range(1, int(ordinary[1]) + 1)]
    else:
        raise refusal("must be a list of a die's faces", hint)
    if len(faces) not in SIDES:
        raise refusal(f"has {counted(len(faces), 'face')}, but a die has {_SIDES_IN_WORDS}", hint)
    return tuple(map(parse_text, faces))


class CustomDie(Die):
    """A die of your own, printed as a net to fold."""

    faces: Annotated[
        tuple[Text, ...], PlainValidator(_parse_faces), WithJsonSchema({"type": ["array", "string", "integer"]})
    ] = Field(
        _parse_faces("d6"),
        description=f'A list of {_SIDES_IN_WORDS}: numbers, words, (icon:name), a picture\'s file, or "" for a blank. '
        "Or an ordinary die such as d8. Left out: what its name says, as in red-d8, or else d6.",
    )

    @property
    def copies(self) -> int:
        return self.count


class CustomDefinition(Definition):
    """A game of your own components, with no rules to referee."""

    dice: dict[str, CustomDie] = Field({}, description="Dice of your own, each under its name.")

    @field_validator("dice")
    @classmethod
    def _take_faces_from_names(cls, dice: dict[str, CustomDie]) -> dict[str, CustomDie]:
        named = {
            name: die.model_copy(update={"faces": _parse_faces(f"d{sides}")})
            for name, die in dice.items()
            if "faces" not in die.model_fields_set and (sides := sides_in_id(name)) in SIDES
        }
        return dice | named
