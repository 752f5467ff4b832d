"""The few pieces that stand for a component in a picture."""

from collections.abc import Iterable
from dataclasses import replace

from generator.layout.pieces import Component, Design


def sample(component: Component, most: int) -> Component:
    """A few designs from all through it."""
    designs = component.designs
    return replace(component, designs=designs[:: max(1, len(designs) // most)][:most])


def hand(component: Component, most: int) -> list[Design]:
    """The same, made up with further copies if there are few designs."""
    designs = sample(component, most).designs
    return [design for copy in range(most) for design in designs if copy < design.count][:most]


def looks(designs: Iterable[Design]) -> list[str]:
    """For the fingerprint of a face that pictures these."""
    return [design.front_fingerprint for design in designs]
