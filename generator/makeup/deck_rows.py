"""Any component as rows with copies, which is what tallies, rules and odds are worked out from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from generator.components.cards.columns import COPIES
from generator.components.cards.rows import Cards, DeckCards, read_deck
from generator.components.context import DrawingContext
from generator.definitions.conditions import Condition, meaning, unmet_values
from generator.definitions.fields import Row, Values, values_in
from generator.files.tree import find_key, place_of
from generator.games.loading import LoadedGame
from generator.layout.pieces import Component
from generator.problems import InputError, Place, Problem, fault, has_errors
from generator.problems.wording import listed, quoted, suggest
from generator.spreadsheets.cells import cell_problem
from generator.spreadsheets.headers import field_name


class DeckRow(NamedTuple):
    id: str
    copies: int
    cells: Row
    place: Place


@dataclass(frozen=True)
class DeckRows:
    """One component's printed rows, for so many `players`."""

    name: str
    rows: tuple[DeckRow, ...]
    players: int

    @cached_property
    def copies(self) -> int:
        return sum(row.copies for row in self.rows)

    @cached_property
    def fields(self) -> list[str]:
        return list(dict.fromkeys(name for row in self.rows for name in row.cells))

    def field(self, heading: str) -> str:
        """The field that a heading means. It is a fault if no row has it, or if one of its cells cannot be read."""
        if (name := field_name(heading)) not in self.fields:
            hint = suggest(name, [each for each in self.fields if each not in ("game", "deck")])
            raise fault(f"no row of {self.name} has the field {quoted(heading)}", place_of(heading), hint)
        for row in self.rows:
            if (broken := cell_problem(row.cells.get(name))) and broken.level == "error":
                raise InputError(broken)
        return name

    def matching(self, condition: Condition) -> list[DeckRow]:
        matches = condition.for_players(self.players, self.fields).test(self.fields)
        return [row for row in self.rows if matches(row.cells)]

    def check(self, condition: Condition) -> None:
        """It is a fault if the condition names a field or a value that no row has, as a typo must never pass."""
        tests = condition.for_players(self.players, self.fields).values
        condition = replace(condition, values=tuple((name, allowed) for name, allowed in tests if allowed))
        for name in condition.fields(self.fields):
            self.field(name)
        filled = [field_name(name) for name, allowed in condition.values if "!=" in allowed]
        for name in (*condition.named_fields(self.fields), *filled):
            answers = {meaning(value) for value in by_value(self.rows, name)} - {"", "true", "yes"}
            if answers and answers <= {"false", "no"}:
                message = f"{quoted(name)} is named with no value, so the rows that say no would count too"
                raise fault(message, condition.place, f"write {name}=true in a want, or {{{name}: true}} in a rule")
        for name, value in unmet_values(condition, [row.cells for row in self.rows]):
            cells = [each for each in by_value(self.rows, name) if each]
            if not cells:
                raise fault(f"no row of {self.name} has its {name} filled in", place_of(value), "fill in that column")
            hint = suggest(value, cells) or f"the values are {listed(list(map(quoted, cells)))}"
            raise fault(f"no row of {self.name} has the {name} {quoted(value)}", place_of(value), hint)


class GameRows:
    """The rows of a game's components, for any number of players. Each is read once, when it is first asked for."""

    def __init__(self, loaded: LoadedGame, context: DrawingContext, players: int) -> None:
        self.loaded, self.context, self.players = loaded, context, players
        self.problems: list[Problem] = []  # Warnings from reading the rows.
        self._components: dict[int, Sequence[Component]] = {}
        self._cards: dict[tuple[str, int], Cards] = {}
        self._decks: dict[tuple[str, int], DeckRows] = {}
        self._fence = copy_context()  # Rows that are read later keep to the folders that are allowed now.

    def remember(self, components: Sequence[Component], decks: Mapping[str, Cards]) -> None:
        """Take the game's own components and its decks as they have already been made for `players`."""
        self._components[self.players] = components
        self._cards |= {(name, self.players): cards for name, cards in decks.items()}

    @property
    def tables(self) -> range:
        """Every number of players that the game is for."""
        return range(self.loaded.definition.fewest_players, self.loaded.definition.players + 1)

    @property
    def names(self) -> list[str]:
        return [*(each.name for each in self._own(self.players)), *self.loaded.definition.decks]

    def named(self, name: str) -> str:
        """The component that a user means by `name`."""
        key = find_key(self.loaded.definition.decks, name) or find_key(dict.fromkeys(self.names), name)
        if key is None:
            raise fault(f"{quoted(name)} is not a deck or a component", place_of(name), suggest(name, self.names))
        return str(key)

    def of(self, name: str, players: int | None = None) -> DeckRows:
        name, decks = self.named(name), self.loaded.definition.decks
        if not players or (name in decks and not (decks[name].per_player or decks[name].where.tests_players)):
            players = self.players
        if (name, players) not in self._decks:
            rows = self._deck(name, players) if name in decks else self._designs(name, players)
            self._decks[name, players] = DeckRows(name, tuple(rows), players)
        return self._decks[name, players]

    def versions(self, name: str) -> list[tuple[DeckRows, list[int]]]:
        """Each different form that a component takes, with the numbers of players for which it does."""
        found: list[tuple[DeckRows, list[int]]] = []
        for players in self.tables:
            deck = self.of(name, players)
            if same := next((tables for earlier, tables in found if earlier.rows == deck.rows), None):
                same.append(players)
            else:
                found.append((deck, [players]))
        return found

    def ever(self, name: str) -> DeckRows:
        """Its rows for every number of players together. A card that joins at four players is no typo at three."""
        return replace(self.of(name), rows=tuple(row for deck, _ in self.versions(name) for row in deck.rows))

    def _own(self, players: int) -> Sequence[Component]:
        if players not in self._components:
            game, definition = self.loaded.game, self.loaded.definition
            self._components[players] = self._fence.copy().run(game.components, definition, self.context, players)
        return self._components[players]

    def _deck(self, name: str, players: int) -> Iterator[DeckRow]:
        definition = self.loaded.definition
        if (cards := self._cards.get((name, players))) is None:
            problems: list[Problem] = []
            cards = self._fence.copy().run(read_deck, definition, name, problems, players)
            if has_errors(problems):
                raise InputError(*problems)
            self.problems += problems
        columns = definition.decks[name].columns
        named = columns.items() if isinstance(columns, dict) else ()
        # In the `auto` layout, `columns` gives a column a role, such as the title, and does not rename it.
        roles = {field_name(role): field_name(own[0]) for role, own in named if len(own) == 1}
        if isinstance(cards, DeckCards) and cards.layout and cards.layout.title:
            roles.setdefault("title", cards.layout.title)
        for key, (copies, row, place) in cards.items():
            cells = dict(row) | {role: row[own] for role, own in roles.items() if own in row and role not in row}
            if cells.pop(COPIES, None) is None:
                cells.pop("count", None)
            yield _row(key, copies, cells, place)

    def _designs(self, name: str, players: int) -> Iterator[DeckRow]:
        game, definition = self.loaded.game, self.loaded.definition
        titles, fields = game.piece_names(definition).get(name, {}), game.piece_fields(definition).get(name, {})
        for component in self._own(players):
            for design in component.designs if component.name == name else ():
                cells = {"title": titles.get(design.id, design.id), **fields.get(design.id, {})}
                if design.count:
                    yield _row(design.id, design.count, cells, definition.place(name, design.id))


def by_value(rows: Iterable[DeckRow], field: str) -> dict[str, list[DeckRow]]:
    """The rows that have each value: numbers in rising order, then words as the rows have them, then "".

    Values that a condition takes for the same, such as `Land` and `land`, go under the spelling that comes first.
    """
    spellings: dict[float | str, str] = {}
    groups: dict[float | str, list[DeckRow]] = {}
    for row in rows:
        for key, value in {meaning(each): each for each in values_in(row.cells.get(field, ""))}.items():
            spellings.setdefault(key, " ".join(value.split()))
            groups.setdefault(key, []).append(row)
    order = sorted(groups, key=lambda key: (1 if key else 2, 0) if isinstance(key, str) else (0, key))
    return {spellings[key]: groups[key] for key in order}


def _row(identifier: str, copies: int, cells: Mapping[str, object], place: Place) -> DeckRow:
    texts = {name: cell if isinstance(cell, str) else _as_text(cell) for name, cell in cells.items()}
    return DeckRow(identifier, copies, {"id": identifier, "count": str(copies), **texts}, place)


def _as_text(cell: object) -> str:
    """A list is several values, and a flag that is off is an empty cell."""
    if isinstance(cell, list | tuple | dict):
        return Values.of(map(_as_text, cell), place_of(cell))
    return "" if cell is None or cell is False else "true" if cell is True else str(cell)
