"""A theme: the palette of the art, and how much ink it spends."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from generator.components.templates import FOLDERS, Template
from generator.definitions.values import Colour, Words, whole
from generator.definitions.yaml_reader import read_mapping
from generator.problems import Problem, warning
from generator.problems.wording import nearest, quoted


class Theme(Template):
    """Whatever a theme leaves out comes from `colour`."""

    ink: Annotated[int, whole(0, 100)] = Field(
        description="The percentage of their ink that backgrounds and scenery keep. Below 100 they gain outlines."
    )
    grey: bool = Field(description="true turns every colour to grey, in pictures too.")
    colours: dict[str, Colour] = Field(description="The palette. Card templates may use these names.")
    icons: dict[str, Words] = Field({}, description="Your own icons, as SVG path data on a grid from 0 to 24.")

    def misspelt_colours(self) -> Iterator[Problem]:
        """A theme may add colours for its cards, but a name that is nearly a standard one is more likely a slip."""
        standard = read_mapping(FOLDERS["theme"] / "colour.yaml", [])["colours"]
        for name in self.colours:
            if name not in standard and (meant := nearest(name, standard, cutoff=0.87)):
                yield warning(
                    f"the art uses no colour {quoted(name)}", self.place("colours", name), f'did you mean "{meant}"?'
                )
