"""What the boxes of `build --extras` hold, and how they look."""

from typing import Annotated

from pydantic import Field

from generator.definitions.values import Colour, Model, Words, length


class Boxes(Model):
    """The box and tuck boxes that `build --extras` adds."""

    card_thickness: Annotated[float, length(0.05, 3)] | None = Field(
        default=None,
        description="Of one finished card, without its sleeve. If left out 0.32mm, or 0.45mm with `--backs fold`.",
    )
    sleeves: bool = Field(default=False, description="true leaves room for a sleeve on every card.")
    board_thickness: Annotated[float, length(0, 10)] = Field(
        default=1.5,
        description="Of the stiff board that tiles, tokens, mats and boards are glued to; 0 if they are not.",
    )
    picture: Words | None = Field(default=None, description="Your own cover. The game's name is set over it.")
    titled: bool = Field(
        default=True, description="false leaves the name off the cover, for a `picture` that has it already."
    )
    colour: Colour | None = Field(default=None, description="Of the sides, and of the frame round the cover.")
    text: Words | None = Field(
        default=None, description="A few sentences about the game, for the underside of the box."
    )
