"""A theme: the palette of the art, and how much ink it spends."""

from typing import Annotated

from pydantic import Field

from generator.definitions.values import Colour, Words, whole
from generator.studio.templates import Template


class Theme(Template):
    """Whatever a theme leaves out comes from `colour`."""

    ink: Annotated[int, whole(0, 100)] = Field(
        description="The percentage of their ink that backgrounds and scenery keep. Below 100 they gain outlines."
    )
    grey: bool = Field(description="true turns every colour to grey, in pictures too.")
    colours: dict[str, Colour] = Field(description="The palette. Card templates may use these names.")
    icons: dict[str, Words] = Field({}, description="Your own icons, as SVG path data on a grid from 0 to 24.")
