"""Which cards a user's deck has, and how many of each."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from generator.components.cards.columns import COPIES, NamedColumns
from generator.components.cards.deck_sources import AddedRow, fields_within, own_rows, varying_fields, with_added
from generator.components.cards.deck_style import AUTO, COUNTERS, NO_BACK, Look, deck_look
from generator.components.cards.generated_rows import check_size
from generator.components.cards.players import PLAYER_FIELDS, as_printed, check_players_differ, player_cards
from generator.components.cards.template import CardTemplate
from generator.components.cards.tile_rows import has_tile_rows, lacking_edges, read_tile, tile_format
from generator.components.picture_folders import is_folder
from generator.components.templates import load_template
from generator.definitions.base import Definition
from generator.definitions.conditions import Condition, misspelt_cells
from generator.definitions.fields import Phrase, Row
from generator.definitions.tiles import TILE_FIELDS, Tile, TileFormat
from generator.definitions.values import parse_text, parse_whole
from generator.files.tree import Map, fold, place_of
from generator.problems import InputError, Place, Problem, fault, warning
from generator.problems.wording import quoted, suggest
from generator.spreadsheets.cells import cell_problem, unraised
from generator.spreadsheets.rows import Table, field_name, unused_columns

if TYPE_CHECKING:
    from generator.components.cards.auto import AutoLayout

# Each card's count, fields and place in its file, by id.
Cards = Mapping[str, tuple[int, Row, Place]]
_MOST_VALUES_IN_A_HINT = 8


class DeckCards(dict[str, tuple[int, Row, Place]]):
    """A deck's `Cards`, with the layout that was chosen for them if its template is `auto`."""

    layout: "AutoLayout | None" = None
    # By id, if they are tiles that match. The `start` of such a row is "true" or empty.
    tiles: dict[str, Tile]
    has_cells = False


def read_deck(definition: Definition, name: str, problems: list[Problem], players: int | None = None) -> DeckCards:
    """The deck's cards by id, without those whose count is 0 or that `where` leaves out.

    They are for so many `players`, or else for a full table.
    """
    supplied, players = deck_fields(definition, name), players or definition.players
    rows, used, needed, layout, counts_total, tiles, has_cells = _chosen_rows(definition, name, players, problems)
    if is_per_player := definition.decks[name].per_player:
        place = definition.place("decks", name, "per_player")
        check_size(len(rows) * players, place)
        problems += check_players_differ(rows, used, place)
    by_expansion: dict[int, list[dict[str, str]]] = defaultdict(list)
    cards = DeckCards()
    cards.layout, cards.tiles, cards.has_cells = layout, {}, has_cells
    for identifier, row in _with_ids(rows, layout.title if layout else "title"):
        tile = read_tile(tiles, row, problems) if tiles else None
        if (tile or not tiles) and (count := _checked_count(row, identifier, used, problems)):
            made = player_cards(identifier, row, definition, players, used) if is_per_player else {identifier: row}
            for each, own in made.items():
                if needed and not any(map(own.get, needed)):
                    problems.append(Problem("this card has nothing to show", row.place, f"fill in {', '.join(needed)}"))
                fields = own | {field: own.get(field) or supplied[field] for field in supplied}
                cards[each] = count, fields, row.place
                if tile:
                    cards.tiles[each] = tile
                by_expansion[row.expansion if isinstance(row, AddedRow) else 0].append(fields)
    problems += lacking_edges((tile, cards[each][2]) for each, tile in cards.tiles.items())
    if counts_total and len(by_expansion) > 1:
        # The base game's cards are printed already, so their `{total}` must not grow.
        for total, batch in zip(accumulate(map(len, by_expansion.values())), by_expansion.values(), strict=True):
            for fields in batch:
                fields["total"] = str(total)
    return cards


class _ChosenRows(NamedTuple):
    """`used` are all the fields that matter. Each row must fill in one of those `needed`, if there are any."""

    rows: list[Map]
    used: list[str]
    needed: list[str]
    layout: "AutoLayout | None"
    counts_total: bool  # Whether a template shows a `{total}` that nothing else supplies.
    tiles: TileFormat | None
    has_cells: bool


def _opened(
    definition: Definition, name: str, problems: list[Problem]
) -> tuple[NamedColumns, "_Templates", "AutoLayout | None"]:
    """The deck's source of rows, and the templates that will show them."""
    deck, look = definition.decks[name], deck_look(definition, name)
    known = {"id", "count", *deck.where.fields()}
    if look.template.strip().lower() != AUTO:
        templates = _Templates(look, problems)
        rows = own_rows(definition, name, sorted(known | templates.fields(None) | {"edges", "paths"}), problems)
        if "template" not in deck.model_fields_set and has_tile_rows(
            definition, name, NamedColumns(rows, deck.columns)
        ):
            definition.tile_format(name)  # Refuses a shape that cannot be a tile's.
            return NamedColumns(rows, deck.columns), _Templates(deck_look(definition, name, True), problems), None
        headings = {*rows.headings.values(), *map(field_name, deck.columns)}
        shown = templates.fields(headings)
        suits = (not headings or headings & shown) and varying_fields(deck) <= shown | {"id", "count"}
        if "template" in deck.model_fields_set or suits or (deck.per_player and headings <= {"id", "count"}):
            return NamedColumns(rows, deck.columns), templates, None
    from generator.components.cards.auto import auto_layout
    from generator.components.cards.auto.roles import USUAL_HEADINGS

    rows = own_rows(definition, name, sorted(known | USUAL_HEADINGS), problems)
    source = NamedColumns(rows, deck.columns, are_roles=True)
    seen = NamedColumns(as_printed(source, definition), deck.columns, are_roles=True) if deck.per_player else source
    layout = auto_layout(definition, name, seen, look.cut, problems)
    return source, _Templates(look._replace(made=layout.template), problems), layout


def _chosen_rows(definition: Definition, name: str, players: int, problems: list[Problem]) -> _ChosenRows:
    deck, place = definition.decks[name], definition.place("decks", name, "cards")
    own, templates, layout = _opened(definition, name, problems)
    source = with_added(own, deck, {"id", "count", *templates.fields(None)}, bool(layout), problems)
    headings = set(source.headings.values())
    where = deck.where.for_players(players, headings)
    choosing = {*where.fields(headings), *templates.choosing(headings)}
    if templates.choosing(headings):
        # Which fields matter depends on the templates, so the rows that pick them are read twice.
        first_look = source.rows(sorted(choosing), [], may_be_blank=True)
        templates.load_those_chosen(_matching(first_look, where, choosing, headings, []), headings)
    printed = templates.fields(headings)
    tiles = tile_format(definition, name, headings, templates.loaded)
    used = sorted(printed.union(choosing, TILE_FIELDS if tiles else ()))
    supplied = {*deck_fields(definition, name), *(COUNTERS - headings), *(PLAYER_FIELDS if deck.per_player else ())}
    all_rows = source.rows(used, problems, may_be_blank=supplied.issuperset(used))
    rows = list(_matching(all_rows, where, choosing, headings, problems))
    for _, cell, word, _ in misspelt_cells([where], all_rows):
        message = f"`where` leaves this row out, as {quoted(cell)} is not quite {quoted(word)}"
        problems.append(warning(message, place_of(cell, place), "if it belongs to the deck, spell them alike"))
    if not all_rows:
        problems.append(Problem(f"the deck {quoted(name)} has no cards", place, "add a row for each card"))
    elif not _has_rows(deck.where, rows, all_rows, definition.players, headings):
        raise _matches_nothing(deck.where, all_rows, headings, definition.place("decks", name, "where"))
    elif deck.add and not _has_rows(deck.where, _added(rows), _added(all_rows), definition.players, headings):
        hint = "fill in the fields that the deck's `where` tests" if _added(all_rows) else "add a row for each card"
        problems.append(Problem(f"`add` gives {quoted(name)} no cards", definition.place("decks", name, "add"), hint))
    # Pictures bring fields of their own, and `auto` shows all of the deck's own columns that it should.
    checked = [] if is_folder(deck.cards) else _added(rows) if layout else rows
    if templates.are_all_loaded and checked:
        # In YAML, each row may have keys of its own.
        table = own.source.sheet.file if isinstance(own.source, Table) else None
        shapes: dict[object, list[Map]] = defaultdict(list)
        for row in checked:
            shapes[table if row.place.file == table else tuple(row)].append(row)
        known = sorted({*used, "id", "count"})
        hint = f"rename it to one of {', '.join(known)}, or to `notes` if it is not meant to be printed"
        known += [*own.accounted_for, *fields_within(deck), *(own.own if layout else ())]
        known += [field for rule in definition.composition if fold(rule.of) == fold(name) for field in rule.fields()]
        earlier = list(problems)
        for alike in shapes.values():
            problems += unused_columns(alike, known, "the template does not show {}", hint, earlier)
    # A row that picks its template may pick one that has no fields.
    may_be_empty = printed <= supplied or templates.choosing(headings)
    counts_total = "total" in printed - headings and not any("total" in each.defaults() for each in templates.loaded)
    has_cells = any(element.kind == "cells" for each in templates.loaded for element in each.shown().values())
    return _ChosenRows(rows, used, [] if may_be_empty else sorted(printed), layout, counts_total, tiles, has_cells)


def _added(rows: list[Map]) -> list[Map]:
    return [row for row in rows if isinstance(row, AddedRow)]


def _has_rows(where: Condition, kept: list[Map], rows: list[Map], most_players: int, headings: set[str]) -> bool:
    """Whether any is `kept` now, or would be for another number of players."""
    others = {where.for_players(players, headings) for players in range(1, most_players + 1)} if not kept else ()
    return bool(kept) or any(any(map(each.test(headings), rows)) for each in others)


def deck_fields(definition: Definition, name: str) -> dict[str, str]:
    """The fields that every card has, unless its row fills them in."""
    deck = definition.decks[name]
    return {"game": definition.name, "deck": deck.name or name[:1].upper() + name[1:], "colour": deck.colour}


class _Templates:
    """The templates of a deck's front and back. Those that are `filled` from the rows are `loaded`."""

    def __init__(self, look: Look, problems: list[Problem]) -> None:
        self.names, self.filled = [look.template, look.back], [] if look.made else [look.template]
        if look.back_per_card and look.back.lower() != NO_BACK:
            self.filled.append(look.back)
        fixed = [name for name in self.filled if not Phrase(name).fields]
        self.loaded = [load_template(CardTemplate, "card", name, problems) for name in fixed]
        self.loaded += [look.made] if look.made else []
        self.are_all_loaded = True

    def choosing(self, headings: Collection[str] | None) -> set[str]:
        """The fields by which a row picks a template."""
        return {field for name in self.names for field in Phrase(name, headings).fields}

    def fields(self, headings: Collection[str] | None) -> set[str]:
        """The fields that the templates use. Without `headings`, every field that they might use."""
        if headings is None:
            return self.choosing(None).union(*(template.used_fields() for template in self.loaded))
        return {field for each in self.loaded for field in each.used_fields({*headings, *each.defaults()})}

    def load_those_chosen(self, rows: Iterator[Map], headings: Collection[str]) -> None:
        """Load the templates that the rows pick. A faulty choice is reported later, when its card is drawn."""
        phrases = [Phrase(name, headings) for name in self.filled if Phrase(name).fields]
        choices = {(phrase, phrase.fill(row)): row for row in rows for phrase in phrases if row.get("count") != "0"}
        for (phrase, name), row in choices.items():
            try:
                if name.lower() != NO_BACK:
                    self.loaded.append(load_template(CardTemplate, "card", phrase.file(row), []))
            except InputError:
                self.are_all_loaded = False


def _matching(
    rows: list[Map], where: Condition, choosing: Collection[str], headings: Collection[str], problems: list[Problem]
) -> Iterator[Map]:
    """The rows that `where` keeps. An unreadable field that picks rows or templates is an error in any row."""
    matches, tested = where.test(headings), where.fields(headings)
    for row in rows:
        for field in choosing:
            if not isinstance(row.get(field, ""), str):
                raise fault(f"a card's {field} must be text", place_of(row[field], row.place), "put it in quotes")
        if matches(row):
            yield row
        else:
            problems += filter(None, (cell_problem(row.get(field)) for field in tested))


def _matches_nothing(where: Condition, rows: list[Map], headings: Collection[str], place: Place) -> InputError:
    fields = where.fields(headings)
    if lacking := [field for field in fields if field not in headings]:
        hint = suggest(lacking[0], sorted(headings)) or "name one of the columns"
        return fault(f"`where` matches no row, as none has the field {quoted(lacking[0])}", place, hint)
    found = []
    for field in dict.fromkeys(fields):
        values = list(dict.fromkeys(quoted(row.get(field, "")) for row in rows))
        more = " and more" if values[_MOST_VALUES_IN_A_HINT:] else ""
        found.append(f"their {field} is {', '.join(values[:_MOST_VALUES_IN_A_HINT])}{more}")
    return fault("`where` matches no row", place, f"change it to suit the rows: {'; '.join(found)}")


def _with_ids(rows: list[Map], title: str) -> Iterator[tuple[str, Map]]:
    seen: Counter[str] = Counter()
    for number, row in enumerate(rows, 1):
        name = row.get("id") or row.get(title) or row.get("title") or row.get("name") or f"card-{number}"
        identifier = stem = " ".join(unraised(name).split())
        while identifier in seen:
            seen[stem] += 1
            identifier = f"{stem} ({seen[stem]})"
        seen[identifier] += 1
        yield identifier, row


def _checked_count(row: Map, identifier: str, shown: Collection[str], problems: list[Problem]) -> int:
    """The row's count; 0 if that or a field that is printed is faulty."""
    count, copies = 1, COPIES if COPIES in row else "count"
    for field in (copies, *shown):
        if field not in row or not count:
            continue
        if broken := cell_problem(row[field]):
            problems.append(broken)
            if broken.level == "error":
                return 0
        try:
            if field == copies:
                count = parse_whole(row[field] or 1)
            row[field] = parse_text(row[field])
        except InputError as error:
            place = place_of(row[field], row.place)
            subject = f"card {quoted(identifier)}: its {'count' if field == copies else field}"
            problems.append(Problem(f"{subject} {error.message}", place, error.hint))
            return 0
    return count
