"""The pieces that `--only` names: whole components, as in `tiles`, or designs, as in `tiles/fork=2`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from generator.files import limits
from generator.files.tree import fold
from generator.layout.pieces import Component
from generator.problems import InputError, fault
from generator.problems.wording import quoted, suggest

DesignKey = tuple[str, str]  # A component's name, and a design's id.


@dataclass
class Selection:
    """`copies` holds None for a design that was named without a number. An empty selection means everything."""

    components: set[str] = field(default_factory=set)
    copies: dict[DesignKey, int | None] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.components or self.copies)

    def includes(self, component: str, design: str) -> bool:
        return not self or component in self.components or (component, design) in self.copies

    def chosen(self, components: Iterable[Component]) -> list[Component]:
        """The chosen designs, with their usual counts."""
        cut = (
            replace(each, designs=tuple(design for design in each.designs if self.includes(each.name, design.id)))
            for each in components
        )
        return [each for each in cut if each.designs]

    def counted(self, components: Iterable[Component], at_most: bool = False) -> list[Component]:
        """With the numbers of copies that were asked for. `at_most` never raises a count."""
        if not any(self.copies.values()):
            return list(components)
        counted = []
        for component in components:
            designs = []
            for design in component.designs:
                copies = self.copies.get((component.name, design.id)) or design.count
                designs.append(replace(design, count=min(copies, design.count) if at_most else copies))
            counted.append(replace(component, designs=tuple(designs)))
        return counted


def select(game: str, components: Sequence[Component], names: Iterable[str]) -> Selection:
    selection, waiting = Selection(), list(names)
    while waiting:
        del waiting[: _add_first(selection, game, components, waiting)]
    if (total := sum(filter(None, selection.copies.values()))) > limits.PIECES:
        raise fault(f"--only asks for {total:,} pieces, past the limit of {limits.PIECES:,}", hint="ask for fewer")
    return selection


def _add_first(selection: Selection, game: str, components: Sequence[Component], names: list[str]) -> int:
    """Returns how many names it took: the command line splits an id that has commas in it."""
    refusals = []
    for taken in range(1, len(names) + 1):
        try:
            _add(selection, game, components, ", ".join(names[:taken]))
            return taken
        except InputError as error:
            refusals.append(error)
    raise refusals[0]


def _add(selection: Selection, game: str, components: Sequence[Component], name: str) -> None:
    by_name = {component.name: component for component in components}
    if whole := _meant(name, by_name):
        selection.components.add(whole)
        return
    typed, _, wanted = name.partition("/")
    if not (component := _meant(typed, by_name)):
        hint = "a number needs a design, as in tiles/fork=2" if "=" in typed else suggest(typed, by_name)
        raise fault(f"{game} has no component {quoted(typed)}", hint=hint)
    ids = [design.id for design in by_name[component].designs]
    copies = None
    if not _meant(wanted, ids) and "=" in wanted:
        wanted, _, number = wanted.rpartition("=")
        if not number.strip().isdecimal() or len(number) > len(str(limits.PIECES)) + 1 or not (copies := int(number)):
            raise fault(f"{quoted(number)} is not a number of copies", hint=f"write it as in {component}/{wanted}=2")
    if not (design := _meant(wanted, ids)):
        hint = suggest(wanted, ids) or "`tilepress count --json` lists the ids"
        raise fault(f"{component} has no design {quoted(wanted)}", hint=hint)
    earlier = selection.copies.get((component, design))
    selection.copies[component, design] = copies + earlier if copies and earlier else copies or earlier


def _meant(typed: str, names: Iterable[str]) -> str | None:
    """The name exactly as typed, or else one that differs only in case or spacing."""
    matches = [name for name in names if fold(name.replace(",", " ")) == fold(typed.replace(",", " "))]
    return typed if typed in matches else next(iter(matches), None)
