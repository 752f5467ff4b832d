"""Counts of pieces: how many there are, and how many the rulebook or `expect` calls for."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from generator.components.cards.rows import read_deck
from generator.components.context import DrawingContext
from generator.files.tree import fold, lookup
from generator.games.loading import LoadedGame
from generator.layout.pieces import Component
from generator.problems import InputError, Problem, has_errors, warning
from generator.problems.wording import quoted, suggest


@dataclass(frozen=True)
class Tally:
    """The count of one design, or of a component with its `designs` by id. `expected` is None if nothing fixes it."""

    expected: int | None
    found: int
    designs: Mapping[str, "Tally"] = field(default_factory=dict)

    @property
    def ok(self) -> bool:
        return self.expected in (None, self.found) and all(design.ok for design in self.designs.values())

    def as_json(self) -> dict[str, object]:
        designs = {"designs": {name: design.as_json() for name, design in self.designs.items()}} if self.designs else {}
        return {"expected": self.expected, "found": self.found, **designs}


@dataclass(frozen=True)
class Counts:
    """A tally for each component. `problems` are a definition's warnings, or a PDF's missing and doubled pages."""

    components: Mapping[str, Tally]
    problems: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        return all(tally.ok for tally in self.components.values()) and all(
            each.level != "error" for each in self.problems
        )

    def as_json(self) -> dict[str, object]:
        components = {name: tally.as_json() for name, tally in self.components.items()}
        return {"ok": self.ok, "components": components, "problems": [problem.as_json() for problem in self.problems]}


def count_components(
    loaded: LoadedGame, context: DrawingContext, players: int, components: Sequence[Component]
) -> Counts:
    game, definition = loaded.game, loaded.definition
    rulebook = game.rulebook(definition, players)
    # `expect` is for a full table. With fewer players it falls by as much as the pieces do.
    full_table: dict[str, int] = {}
    if definition.expect and players < definition.players and not has_errors(loaded.problems):
        full_table = {each.name: each.count for each in game.components(definition, context, definition.players)}
        for name in definition.decks:
            with suppress(InputError):  # The deck has been read once, and its faults reported.
                full_table[name] = sum(count for count, _, _ in read_deck(definition, name, []).values())
    tallies = {}
    for component in components:
        stated = lookup(definition.expect, component.name)
        fewer = full_table.get(component.name, component.count) - component.count
        expected = rulebook.get(component.name) if stated is None else stated - fewer
        designs = {design.id: Tally(None, design.count) for design in component.designs if design.count}
        tallies[component.name] = Tally(expected, component.count, designs)
    return Counts(tallies)


def departures(loaded: LoadedGame, counts: Counts, drawing: Sequence[Problem] = ()) -> Iterator[Problem]:
    """Nothing while the definition or its `drawing` has errors: what is faulty was left out of the totals."""
    if has_errors([*loaded.problems, *drawing]):
        return
    game, definition = loaded.game, loaded.definition
    rulebook, tallies = game.rulebook(definition, definition.players), dict(counts.components)
    for name, found in game.tallies(definition).items():
        stated = lookup(definition.expect, name)
        tallies.setdefault(name, Tally(rulebook.get(name) if stated is None else stated, found))
    for name in definition.expect:
        if fold(name) not in map(fold, [*tallies, *definition.decks]):
            message = f"`expect` names {quoted(name)}, which is not a component"
            yield Problem(message, definition.place("expect", name), suggest(name, tallies))
    for name, tally in tallies.items():
        if not tally.ok:
            source, place = "the rulebook", game.counted_at(definition, name)
            if lookup(definition.expect, name) is not None:
                source, place = "`expect`", definition.place("expect", name)
            hint = f"if you mean it, write `expect: {{{name}: {tally.found}}}`"
            yield warning(f"the game has {tally.found} {name}, where {source} has {tally.expected}", place, hint)
