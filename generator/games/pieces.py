"""Sections that more than one game's definition has."""

from typing import Annotated

from pydantic import Field

from generator.definitions.values import Colour, Count, Model, Words, length, whole


class Emblem(Model):
    """Something that players tell apart by name, by colour and by shape."""

    name: Words = Field(description="What it is called.")
    colour: Colour = Field(description='A colour name, or a code in quotes such as "#c0392b".')
    icon: Words = Field(description="The icon that marks it, so that colour is never the only sign.")


class PlayerColour(Emblem):
    """One player's colour and shape."""

    count: Annotated[int, whole(0, 1)] = Field(1, description="0 leaves this colour out.")


class Die(Model):
    """A die, printed as a net to fold."""

    count: Count = Field(1, description="Copies.")
    colour: Colour = Field("#ffffff", description="The colour of its faces.")
    size: Annotated[float, length(12, 100)] = Field(20.0, description="The length of an edge.")
