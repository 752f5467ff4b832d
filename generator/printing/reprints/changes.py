"""What differs between the box that a user has and the game as it is now."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.files.fingerprints import is_comparable
from generator.layout.pieces import Component, Design
from generator.layout.sheets import PrintSettings
from generator.printing.manifest import BoxEntry, Manifest
from generator.printing.reprints.selection import DesignKey
from generator.problems import Problem, warning
from generator.problems.wording import counted, quoted


class Changes(NamedTuple):
    """`kept` are the pieces that stay in the box, each under the id that it has now."""

    to_print: list[Component]
    kept: list[BoxEntry]
    take_out: list[BoxEntry]


def changes(components: Sequence[Component], wanted: Sequence[BoxEntry], box: Sequence[BoxEntry]) -> Changes:
    """Pieces are matched by fingerprint, so that a row which only moved or got another id is not printed again."""
    spare = [held.count for held in box]
    alike: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, held in enumerate(box):
        if is_comparable(held.front):
            alike[held.component, held.front].append(index)
    owned: Counter[DesignKey] = Counter()
    kept = []
    for same_id in (True, False):
        for entry in wanted:
            key = entry.component, entry.id
            for index in alike[entry.component, entry.front]:
                if owned[key] == entry.count:
                    break
                held = box[index]
                if spare[index] and (held.id == entry.id) == same_id and _same_back(held, entry):
                    taken = min(spare[index], entry.count - owned[key])
                    spare[index] -= taken
                    owned[key] += taken
                    kept.append(held.model_copy(update={"id": entry.id, "count": taken}))
    lacking = []
    for component in components:
        rest = (_after(design, owned[component.name, design.id]) for design in component.designs)
        lacking.append(replace(component, designs=tuple(design for design in rest if design.count)))
    take_out = [held.model_copy(update={"count": left}) for held, left in zip(box, spare, strict=True) if left]
    return Changes([component for component in lacking if component.designs], kept, take_out)


def _same_back(held: BoxEntry, wanted: BoxEntry) -> bool:
    """A back matters only where both jobs print one."""
    if held.back is None or wanted.back is None:
        return True
    return is_comparable(held.back) and held.back == wanted.back


def _after(design: Design, owned: int) -> Design:
    """The copies after those in the box, each with the art that a full build would give it."""
    return replace(design, count=design.count - owned, front=lambda copy: design.front(copy + owned))


def merged(entries: Iterable[BoxEntry]) -> list[BoxEntry]:
    """One entry for copies that are alike in every way."""
    alike: dict[tuple[object, ...], BoxEntry] = {}
    for entry in entries:
        key = entry.component, entry.id, entry.front, entry.back
        alike[key] = entry.model_copy(update={"count": entry.count + alike[key].count}) if key in alike else entry
    return list(alike.values())


def surprises(name: str, settings: PrintSettings, wanted: Sequence[BoxEntry], earlier: Manifest) -> Iterator[Problem]:
    """Why a reprint of the game called `name` may not be what the user expects."""
    if earlier.kind == "chosen":
        message = "the earlier build was made with --only, away from the rest of the game, so it may not know your box"
        yield warning(message, hint="to be sure of every change, give --changed-since the PDF of the whole game")
    components = {entry.component for entry in wanted}
    if unknown := sum(
        held.count for held in earlier.box if held.component in components and not is_comparable(held.front)
    ):
        message = (
            f"the earlier build is from another release of Tilepress, and the fingerprints of its "
            f"{counted(unknown, 'piece')} cannot be compared, so they all count as changed, and are printed again"
        )
        hint = "to save paper, build your earlier definition once more, and give --changed-since that build"
        yield warning(message, hint=hint)
    if (earlier.backs == "none") != (settings.backs == "none"):
        message = f"the earlier build had --backs {earlier.backs}, so the new pieces' backs will not match the old"
        yield warning(message, hint=f"add --backs {earlier.backs}, or build everything again")
    backs: dict[tuple[str, str], set[str]] = defaultdict(set)
    for held in earlier.box:
        if held.back:
            backs[held.component, held.front].add(held.back)
    redone = sum(
        entry.count
        for entry in wanted
        if entry.back and (printed := backs.get((entry.component, entry.front))) and entry.back not in printed
    )
    if redone:
        hint = f"backs show the game's name, which was {quoted(earlier.name)}" if earlier.name != name else ""
        yield warning(f"{counted(redone, 'piece')} must be printed again for their backs alone", hint=hint)
