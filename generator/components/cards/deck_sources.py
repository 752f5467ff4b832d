"""All the rows of a deck, in order: those that it generates, those of its `cards`, and those that expansions add."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from generator.components.cards.columns import NamedColumns, Source
from generator.components.cards.generated_rows import Axis, Choice, generated_rows
from generator.components.cards.row_sources import ListedRows, row_source
from generator.definitions.base import Definition
from generator.definitions.decks import Deck
from generator.definitions.extending import additions
from generator.definitions.fields import Phrase
from generator.definitions.ranges import ends
from generator.definitions.tile_sets import tile_set
from generator.files.tree import Map, Text, fold, map_at, place_of
from generator.problems import Problem, fault
from generator.problems.wording import quoted
from generator.spreadsheets.headers import field_name

_OF_TILES = ("edges", "paths")


class AddedRow(Map):
    """A row that an expansion adds. Expansions are counted from 1."""

    expansion = 0


@dataclass
class JoinedRows:
    """Several sources, one after another."""

    sources: list[Source]

    @property
    def headings(self) -> dict[int, str]:
        return dict(enumerate(dict.fromkeys(field for source in self.sources for field in source.headings.values())))

    def rows(self, shown: Collection[str], problems: list[Problem], may_be_blank: bool = False) -> list[Map]:
        return [row for source in self.sources for row in source.rows(shown, problems, may_be_blank)]


class _Added(JoinedRows):
    def rows(self, shown: Collection[str], problems: list[Problem], may_be_blank: bool = False) -> list[Map]:
        rows: list[Map] = []
        for expansion, source in enumerate(self.sources, 1):
            for row in source.rows(shown, problems, may_be_blank):
                rows.append(added := AddedRow(row))
                added.place, added.expansion = row.place, expansion
        return rows


def own_rows(definition: Definition, name: str, known: Collection[str], problems: list[Problem]) -> Source:
    """Those of `generate` and `cards`. `known` are the fields by which a spreadsheet's header is found."""
    deck = definition.decks[name]
    if deck.add and deck.cards is None and deck.generate is None:
        hint = "name a deck of the game that this one extends, or write `cards` for a new deck"
        raise fault(f"there is no deck {quoted(name)} to add rows to", definition.place("decks", name), hint)
    if deck.unordered and deck.generate is None:
        hint = "add `generate`, as in {left: 0..6, right: 0..6}"
        raise fault("`unordered` is only for generated rows", definition.place("decks", name, "unordered"), hint)
    listed = row_source(deck, known, definition.place("decks", name, "cards"), problems)
    return listed if deck.generate is None else JoinedRows([ListedRows(generated(definition, name)), listed])


def with_added(
    own: NamedColumns, deck: Deck, known: Collection[str], are_roles: bool, problems: list[Problem]
) -> JoinedRows:
    """An added table is read as the deck's own is: by its `columns`, as far as it has those headings."""
    added: list[Source] = []
    for rows in additions(deck.add):
        alike = deck.model_copy(update={"cards": rows, "sheet": None, "encoding": None})
        source = row_source(alike, {*known, *own.own}, place_of(rows), problems)
        if isinstance(columns := deck.columns, dict):
            present = {*source.headings.values(), "none"}
            columns = {key: names for key, names in columns.items() if present.issuperset(map(field_name, names))}
        added.append(NamedColumns(source, columns, are_roles))
    return JoinedRows([own, _Added(added)])


def varying_fields(deck: Deck) -> set[str]:
    """The fields of `generate` that tell its rows apart, but for those that its other fields are made from."""
    pattern = deck.generate if isinstance(deck.generate, dict) else {}
    varying = {field_name(key) for key, values in pattern.items() if isinstance(values, list) or ends(str(values))}
    return varying - fields_within(deck)


def fields_within(deck: Deck) -> set[str]:
    """The fields that the values of `generate` name, as in `image: "art/{suit}.png"`."""
    values = deck.generate.values() if isinstance(deck.generate, dict) else ()
    return {field for value in values if isinstance(value, str) for field in Phrase(value).fields}


def generated(definition: Definition, name: str) -> list[Map]:
    deck, place = definition.decks[name], definition.place("decks", name, "generate")
    pattern, first = deck.generate, []
    if isinstance(pattern, dict) and (asked := {fold(key): pattern[key] for key in pattern if fold(key) in _OF_TILES}):
        tiles = tile_set(definition.tile_format(name), asked, place)

        def choices() -> Iterator[Choice]:
            for row in tiles.rows():
                yield Choice(row.pop("id"), {Text(field, place): Text(cell, place) for field, cell in row.items()})

        first = [Axis(tiles.size, choices)]
        pattern = map_at(place, ((key, values) for key, values in pattern.items() if fold(key) not in _OF_TILES))
    return generated_rows(pattern, place, deck.unordered, first)
