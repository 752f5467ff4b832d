"""What differs between the box that a user has and the game as it is now."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.layout.pieces import Component, Design
from generator.printing.manifest import Holding


class Changes(NamedTuple):
    to_print: list[Component]
    take_out: list[Holding]


def changes(components: Sequence[Component], new: Sequence[Holding], old: Sequence[Holding]) -> Changes:
    """Pieces are matched by their art, so that a row which only moved or got another id is not printed again."""
    spare = {id(holding): holding.count for holding in old}
    alike: dict[tuple[str, str], list[Holding]] = defaultdict(list)
    for holding in old:
        alike[holding.component, holding.front].append(holding)
    owned: dict[tuple[str, str], int] = defaultdict(int)
    for same_id in (True, False):
        for wanted in new:
            key = wanted.component, wanted.id
            for held in alike[wanted.component, wanted.front]:
                if owned[key] == wanted.count:
                    break
                same_back = not (held.back and wanted.back) or held.back == wanted.back
                if same_back and (held.id == wanted.id) == same_id:
                    taken = min(spare[id(held)], wanted.count - owned[key])
                    spare[id(held)] -= taken
                    owned[key] += taken
    lacking = [
        replace(
            each,
            designs=tuple(
                _after(design, owned[each.name, design.id])
                for design in each.designs
                if design.count > owned[each.name, design.id]
            ),
        )
        for each in components
    ]
    take_out = [held.model_copy(update={"count": spare[id(held)]}) for held in old if spare[id(held)]]
    return Changes([component for component in lacking if component.designs], take_out)


def _after(design: Design, owned: int) -> Design:
    """The copies after those in the box, each with the art that a full build would give it."""
    return replace(design, count=design.count - owned, front=lambda copy: design.front(copy + owned))
