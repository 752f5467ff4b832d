"""Sections that more than one game's definition has."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from generator.definitions.base import Definition
from generator.definitions.values import Colour, Count, Model, Words, length, whole
from generator.games.dice import PrintedDie
from generator.problems import Problem, warning
from generator.problems.wording import quoted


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
    size: Annotated[float, length(12, 100)] = Field(
        20.0, description="The length of an edge; on a ten-sided die, of a long one."
    )

    def printed(self, faces: tuple[int, ...]) -> PrintedDie:
        return PrintedDie(self.count, self.colour, self.size, faces)


def look_alikes(definition: Definition, section: str, emblems: Iterable[tuple[str, Emblem]]) -> Iterator[Problem]:
    """Colour must never be the only sign."""
    owners: dict[str, str] = {}
    for name, emblem in emblems:
        if (first := owners.setdefault(emblem.icon.lower(), name)) != name:
            message = f"{quoted(first)} and {quoted(name)} have the same icon, so only colour could tell them apart"
            yield warning(message, definition.place(section, name, "icon"), "give one of them another icon")


def named(emblem: Emblem, bold: bool = True) -> str:
    """Its icon, then its name."""
    name = f"**{emblem.name.strip()}**" if bold else emblem.name
    return f"(icon:{emblem.icon.strip()})\u00a0{name}"


def player_name(player: Emblem, is_grey: bool) -> str:
    """For an example. Without colour, a name such as Orange means nothing until it has its symbol."""
    return named(player, bold=False).strip() if is_grey else player.name.strip()
