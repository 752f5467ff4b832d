"""The rows of a user's deck, from YAML or a spreadsheet."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from generator.components.card_template import CardTemplate
from generator.components.cards import Row
from generator.components.templates import load_template
from generator.definitions.base import Deck, Definition
from generator.definitions.cells import cell_problem
from generator.definitions.files import path_beside
from generator.definitions.problems import Place, Problem, fault, quoted, warning
from generator.definitions.spreadsheets import NOTES, field_name, misspelt_columns, read_table
from generator.definitions.tree import Map, Text, lookup, map_at, place_of
from generator.definitions.values import BadValue, parse_text, parse_whole
from generator.definitions.versions import check_format
from generator.definitions.yaml_reader import read_yaml

Cards = dict[str, tuple[int, Row, Place]]


def read_deck(definition: Definition, name: str, problems: list[Problem]) -> Cards:
    """The deck's cards by id, without those whose count is 0."""
    deck, place = definition.decks[name], definition.place("decks", name, "cards")
    shown = sorted(load_template(CardTemplate, "card", deck.template, problems).used_fields())
    needed = shown - deck_fields(definition, name, {}).keys()
    cards: Cards = {}
    seen: Counter[str] = Counter()
    rows = _rows(deck, shown, bool(needed), place, problems)
    for number, row in enumerate(rows, 1):
        identifier = " ".join((row.get("id") or row.get("title") or row.get("name") or f"card-{number}").split())
        stem = identifier
        while identifier in seen:
            seen[stem] += 1
            identifier = f"{stem} ({seen[stem]})"
        seen[identifier] += 1
        if not (count := _checked_count(row, identifier, shown, problems)):
            continue
        if needed and not any(row.get(field) for field in shown):
            problems.append(Problem("this card has nothing to show", row.place, f"fill in {', '.join(shown)}"))
        cards[identifier] = count, {**row, **deck_fields(definition, name, row)}, row.place
    if not rows:
        problems.append(Problem(f"the deck {quoted(name)} has no cards", place, "add a row for each card"))
    return cards


def deck_fields(definition: Definition, name: str, row: Row) -> dict[str, str]:
    deck = definition.decks[name]
    fields = {"game": definition.name, "deck": deck.name or name[:1].upper() + name[1:], "colour": deck.colour}
    return {field: row.get(field) or value for field, value in fields.items()}


def _checked_count(row: Map, identifier: str, shown: Collection[str], problems: list[Problem]) -> int:
    """The row's count; 0 if that or a field that is printed is faulty."""
    count = 1
    for field in ("count", *shown):
        if field not in row or not count:
            continue
        if broken := cell_problem(row[field]):
            problems.append(broken)
            if broken.level == "error":
                return 0
        try:
            if field == "count":
                count = parse_whole(row[field] or 1)
            row[field] = parse_text(row[field])
        except BadValue as error:
            place = place_of(row[field], row.place)
            problems.append(Problem(f"card {quoted(identifier)}: its {field} {error}", place, error.hint))
            return 0
    return count


def _rows(deck: Deck, shown: Collection[str], needs_a_field: bool, place: Place, problems: list[Problem]) -> list[Map]:
    known = sorted({*shown, "id", "count"})
    source: Any = deck.cards
    if isinstance(source, str):
        path = path_beside(source, place)
        if path.suffix.lower() not in (".yaml", ".yml"):
            table = read_table(path, known, place, deck.sheet, deck.encoding)
            rows = table.rows(shown, problems, may_be_blank=not needs_a_field)
            problems += _unused_fields(rows, known)
            return rows
        source = read_yaml(path, problems, place)
        if isinstance(source, Map) and lookup(source, "cards"):
            check_format(source, source.place, "deck")
            source = lookup(source, "cards")
    if isinstance(source, dict) and all(isinstance(row, dict) for row in source.values()):
        source = [map_at(place_of(key, place), [("id", key), *row.items()]) for key, row in source.items()]
    rows = [_row(item, place) for item in (source if isinstance(source, list) else [source] if source else [])]
    first_of_its_shape = {tuple(row): row for row in reversed(rows)}
    problems += [found for row in first_of_its_shape.values() for found in _unused_fields([row], known)]
    return rows


def _row(item: object, otherwise: Place) -> Map:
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


def _unused_fields(rows: list[Map], known: Collection[str]) -> list[Problem]:
    """Words that the user wrote and would not find on the cards."""
    slips = misspelt_columns(rows, known)
    excused = {*known, *NOTES}
    filled = dict.fromkeys(key for row in rows for key, value in row.items() if value and key not in excused)
    hint = f"rename it to one of {', '.join(known)}, or to `notes` if it is not meant to be printed"
    return slips + [
        warning(f"the template does not show {quoted(key)}", place_of(key), hint)
        for key in filled
        if all(slip.place != place_of(key) for slip in slips)
    ]
