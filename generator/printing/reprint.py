"""What differs between the box that a user has and the game as it is now."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.definitions.problems import Problem, counted, fault, quoted, warning
from generator.layout.pieces import Component, Design
from generator.layout.sheets import PrintSettings
from generator.printing.checked_game import CheckedGame
from generator.printing.manifest import BoxEntry, Manifest


class Changes(NamedTuple):
    to_print: list[Component]
    take_out: list[BoxEntry]


def changes(components: Sequence[Component], new: Sequence[BoxEntry], old: Sequence[BoxEntry]) -> Changes:
    """Pieces are matched by their art, so that a row which only moved or got another id is not printed again."""
    spare = {id(entry): entry.count for entry in old}
    alike: dict[tuple[str, str], list[BoxEntry]] = defaultdict(list)
    for entry in old:
        alike[entry.component, entry.front].append(entry)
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
    lacking = []
    for component in components:
        rest = (_after(design, owned[component.name, design.id]) for design in component.designs)
        lacking.append(replace(component, designs=tuple(design for design in rest if design.count)))
    take_out = [held.model_copy(update={"count": spare[id(held)]}) for held in old if spare[id(held)]]
    return Changes([component for component in lacking if component.designs], take_out)


def mismatches(
    checked: CheckedGame, settings: PrintSettings, new: Sequence[BoxEntry], earlier: Manifest
) -> Iterator[Problem]:
    """Why a reprint may not be what the user expects."""
    if earlier.game != checked.loaded.definition.game.strip().lower():
        message = f"the earlier build is of another game, {quoted(earlier.name)}"
        raise fault(message, hint="give --changed-since a PDF or manifest of this game")
    if (earlier.backs == "none") != (settings.backs == "none"):
        message = f"the earlier build had --backs {earlier.backs}, so the new pieces' backs will not match the old"
        yield warning(message, hint=f"add --backs {earlier.backs}, or build everything again")
    backs = {(held.component, held.front): held.back for held in earlier.box if held.back}
    if redone := [
        each for each in new if each.back and backs.get((each.component, each.front), each.back) != each.back
    ]:
        message = f"{counted(sum(each.count for each in redone), 'piece')} must be printed again for their backs alone"
        renamed = earlier.name != checked.loaded.definition.name
        yield warning(message, hint=f"backs show the game's name, which was {quoted(earlier.name)}" * renamed)


def _after(design: Design, owned: int) -> Design:
    """The copies after those in the box, each with the art that a full build would give it."""
    return replace(design, count=design.count - owned, front=lambda copy: design.front(copy + owned))
