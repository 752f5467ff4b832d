"""Counts of pieces: how many there are, and how many the rulebook, `expect` and `composition` call for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from generator.definitions.base import Definition
from generator.files.tree import find_key, fold, lookup
from generator.games.loading import LoadedGame
from generator.layout.pieces import Component
from generator.makeup.deck_rows import GameRows
from generator.problems import Problem, has_errors, setting, warning
from generator.problems.wording import counted, quoted, suggest

if TYPE_CHECKING:
    from generator.makeup.matching import Edges
    from generator.makeup.rules import Verdict
    from generator.makeup.tallies import Breakdown


@dataclass(frozen=True)
class Tally:
    """The count of one design, or of a component with its `designs` by id. `expected` is None if nothing fixes it.

    Where `expect` states a `range`, `expected` is the number in it that is nearest to the one found.
    """

    expected: int | None
    found: int
    designs: Mapping[str, "Tally"] = field(default_factory=dict)
    range: str | None = None

    @property
    def wanted(self) -> str:
        return self.range or ("-" if self.expected is None else str(self.expected))

    @property
    def ok(self) -> bool:
        return not self.difference and all(design.ok for design in self.designs.values())

    @property
    def difference(self) -> str:
        """Such as `2 too many`, or nothing."""
        extra = 0 if self.expected is None else self.found - self.expected
        return f"{abs(extra)} too {'many' if extra > 0 else 'few'}" if extra else ""

    def as_json(self) -> dict[str, object]:
        designs = {"designs": {name: design.as_json() for name, design in self.designs.items()}} if self.designs else {}
        return {
            "expected": self.expected,
            "found": self.found,
            **({"range": self.range} if self.range else {}),
            **designs,
        }


@dataclass(frozen=True)
class Counts:
    """A tally for each component, a verdict on each rule of `composition`, and the copies `by` the fields asked for.

    `problems` are a definition's warnings, or a PDF's missing and doubled pages. `edges` are by deck of tiles.
    """

    components: Mapping[str, Tally]
    problems: tuple[Problem, ...] = ()
    rules: tuple["Verdict", ...] = ()
    by: Mapping[str, "Breakdown"] = field(default_factory=dict)
    edges: Mapping[str, "Edges"] = field(default_factory=dict)

    @property
    def ok(self) -> bool:
        parts: list[Tally | Verdict] = [*self.components.values(), *self.rules]
        return all(each.ok for each in parts) and not has_errors(self.problems)

    def verdict(self) -> str:
        """In a sentence or two, which name the components that had no number to be compared with."""
        tallies, failed = self.components.values(), sum(not each.ok for each in self.rules)
        unchecked = [name for name, tally in self.components.items() if tally.expected is None]
        has_numbers = any(each.expected is not None for tally in tallies for each in (tally, *tally.designs.values()))
        if has_errors(self.problems) or not all(tally.ok for tally in tallies):
            said = "The counts differ."
        elif has_numbers:
            said = "The counts agree." + (f" No number is expected for {', '.join(unchecked)}." if unchecked else "")
        else:
            advice = "" if self.rules else " There are no expected numbers to compare with: give them under `expect`."
            said = f"{sum(tally.found for tally in tallies):,} in all.{advice}"
        if failed:
            return f"{said} {counted(failed, 'rule is', 'rules are')} not met."
        return f"{said} Every rule holds." if self.rules else said

    def as_json(self) -> dict[str, object]:
        asked = {
            "rules": [each.as_json() for each in self.rules],
            "by": {name: each.copies for name, each in self.by.items()},
            "numbers": {name: {"sum": each.sum, "mean": each.mean} for name, each in self.by.items() if each.numbered},
            "edges": {name: each.as_json() for name, each in self.edges.items()},
        }
        return {
            "ok": self.ok,
            "components": {name: tally.as_json() for name, tally in self.components.items()},
            **{key: value for key, value in asked.items() if value},
            "problems": [problem.as_json() for problem in self.problems],
        }


def count_components(game: GameRows, components: Sequence[Component], tables: Sequence[int]) -> Counts:
    """The rules are tested for each number of players in `tables`, unless errors have left rows out."""
    definition = game.loaded.definition
    rulebook = game.loaded.game.rulebook(definition, game.players)
    is_sound = not has_errors([*game.loaded.problems, *game.context.problems])
    tallies = {}
    for component in components:
        found = {design.id: design.count for design in component.designs if design.count}
        keys = _design_keys(game.loaded, component.name)
        full_table = found
        if is_sound and (keys or find_key(definition.expect, component.name)):
            full_table = {row.id: row.copies for row in game.of(component.name, definition.players).rows}
        designs = {name: Tally(None, count) for name, count in found.items()}
        for written, key in keys.items():
            name = find_key(full_table | found, written) or written
            designs[name] = _tally(definition, key, found.get(name, 0), full_table.get(name, 0))
        whole = _tally(definition, component.name, component.count, sum(full_table.values()), rulebook)
        tallies[component.name] = replace(whole, designs=designs)
    if not (is_sound and definition.composition):
        return Counts(tallies)
    from generator.makeup.rules import verdicts

    return Counts(tallies, rules=tuple(verdicts(game, tables)))


def _tally(
    definition: Definition, key: str, found: int, at_full_table: int, rulebook: Mapping[str, int] | None = None
) -> Tally:
    """`expect` is for a full table. With fewer players it falls by as much as the pieces do."""
    if (stated := definition.expected(key, at_full_table)) is None:
        return Tally((rulebook or {}).get(key), found)
    written = lookup(definition.expect, key)
    is_range = not isinstance(written, int) and found == at_full_table
    return Tally(stated - (at_full_table - found), found, range=str(written) if is_range else None)


def _design_keys(loaded: LoadedGame, component: str) -> dict[str, str]:
    """The keys of `expect` that name single designs of a component, by the id that each has in it."""
    parts = ((key, *key.partition("/")) for key in loaded.definition.expect)
    return {design.strip(): key for key, name, _, design in parts if design and fold(name) == fold(component)}


def departures(loaded: LoadedGame, counts: Counts, drawing: Sequence[Problem] = ()) -> Iterator[Problem]:
    """Nothing while the definition or its `drawing` has errors: what is faulty was left out of the totals."""
    if has_errors([*loaded.problems, *drawing]):
        return
    game, definition = loaded.game, loaded.definition
    rulebook, tallies = game.rulebook(definition, definition.players), dict(counts.components)
    for name, found in game.tallies(definition).items():
        tallies.setdefault(name, _tally(definition, name, found, found, rulebook))
    for key in definition.expect:
        name, _, design = key.partition("/")
        if fold(key) in map(fold, [*tallies, *definition.decks]):
            continue
        if design and (component := find_key(counts.components, name)):
            yield from _design_departure(loaded, key, counts.components[component].designs)
        else:
            message = f"`expect` names {quoted(name)}, which is not a component"
            yield Problem(message, definition.place("expect", key), suggest(name, tallies))
    for name, tally in tallies.items():
        if tally.difference:
            source, place = "the rulebook", game.counted_at(definition, name)
            if lookup(definition.expect, name) is not None:
                source, place = "`expect`", definition.place("expect", name)
            hint = f"if you mean it, write `expect: {{{name}: {tally.found}}}`"
            message = f"the game has {tally.found} {name}, where {source} has {tally.wanted}"
            fix = setting(f"Expect {tally.found} {name.replace('_', ' ')}", "expect", name, to=tally.found)
            yield warning(message, place, hint, fixes=(fix,))
    yield from (problem for verdict in counts.rules for problem in verdict.problems)


def _design_departure(loaded: LoadedGame, key: str, designs: Mapping[str, Tally]) -> Iterator[Problem]:
    written = key.partition("/")[2].strip()
    tally = lookup(designs, written)
    if tally.difference:
        hint = f"if you mean it, write {tally.found} here"
        if not tally.found:
            printed = [name for name, each in designs.items() if each.found]
            hint = f"no design of that id is printed; {suggest(written, printed) or '`count --json` lists them'}"
        message = f"the game has {tally.found} of {quoted(key)}, where `expect` has {tally.wanted}"
        fixes = (setting(f"Expect {tally.found} of {quoted(key)}", "expect", key, to=tally.found),)
        yield warning(message, loaded.definition.place("expect", key), hint, fixes=fixes if tally.found else ())
