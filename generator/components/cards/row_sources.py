"""Where a deck's rows come from: a spreadsheet, YAML, or a folder of pictures."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from generator.components.picture_folders import is_folder, picture_rows
from generator.definitions.decks import Deck
from generator.definitions.yaml_reader import read_yaml
from generator.files.reading import path_beside
from generator.files.tree import Map, Text, lookup, map_at, place_of
from generator.files.versions import check_format
from generator.problems import Place, Problem, fault
from generator.problems.wording import quoted
from generator.spreadsheets.copies import copies_field
from generator.spreadsheets.rows import Table, field_name, read_table


@dataclass
class ListedRows:
    """Rows from YAML or a folder, with the same methods as a `Table`."""

    listed: list[Map]

    @property
    def headings(self) -> dict[int, str]:
        return dict(enumerate(dict.fromkeys(field for row in self.listed for field in row)))

    def rows(self, shown: Collection[str], problems: list[Problem], may_be_blank: bool = False) -> list[Map]:
        uncounted = [row for row in self.listed if "count" not in row]
        copies = copies_field(uncounted, shown, problems)
        return [row if "count" in row or copies not in row else _renamed(row, copies) for row in self.listed]


def _renamed(row: Map, copies: str | None) -> Map:
    return map_at(row.place, ((Text("count", place_of(key)) if key == copies else key, row[key]) for key in row))


def row_source(deck: Deck, known: Collection[str], place: Place, problems: list[Problem]) -> Table | ListedRows:
    """`known` are the fields by which a spreadsheet's header is found."""
    source: Any = deck.cards
    if is_folder(source):
        return ListedRows(picture_rows(source, problems))
    if isinstance(source, str):
        path = path_beside(source, place)
        if path.suffix.lower() not in (".yaml", ".yml"):
            if isinstance(deck.columns, dict):
                known = {*known, *(field_name(name) for names in deck.columns.values() for name in names)}
            header = deck.columns if isinstance(deck.columns, tuple) else ()
            return read_table(path, known, place, deck.sheet, deck.encoding, header)
        source = read_yaml(path, problems, place)
        if isinstance(source, Map) and lookup(source, "cards"):
            check_format(source, source.place, "deck")
            source = lookup(source, "cards")
    if isinstance(source, dict) and all(isinstance(row, dict) for row in source.values()):
        source = [map_at(place_of(key, place), [("id", key), *row.items()]) for key, row in source.items()]
    items = source if isinstance(source, list) else [source] if source else []
    return ListedRows([listed_row(item, place) for item in items])


def listed_row(item: object, otherwise: Place) -> Map:
    place = place_of(item, otherwise)
    if isinstance(item, str):
        item = {"title": item}
    if not isinstance(item, dict):
        raise fault("a card must be a set of fields", place, "write it as `- {title: Ambush, text: Lose a turn}`")
    row = map_at(place)
    for key, value in item.items():
        if (name := field_name(key)) in row and name != "id":
            raise fault(f"the field {quoted(name)} is repeated", place_of(key, place), "keep one of them")
        if name in ("id", "title", "name") and isinstance(value, list | dict):
            raise fault(
                f"a card's {name} must be text", place_of(value, place), "put text that begins with [ or { in quotes"
            )
        row[Text(name, place_of(key, place))] = Text("", place) if value is None else value
    return row
