"""Pieces for each player, who has a colour and an emblem so that colour is never the only sign."""

import re
from collections.abc import Collection, Iterator

from generator.components.cards.columns import Source
from generator.components.cards.generated_rows import check_size, filled_in
from generator.components.cards.row_sources import ListedRows
from generator.definitions.base import Definition
from generator.definitions.fields import Phrase
from generator.files.tree import Map, Text, map_at, place_of
from generator.problems import Place, Problem, warning

_NUMBER = re.compile(r"\{player\}", re.IGNORECASE)
PLAYER_FIELDS = ("player", "player_colour", "player_icon")
# These stay apart with each kind of colour blindness. The two lengths share no factor, so no pair is repeated.
COLOURS = ("#ee7e10", "#6b3a9e", "#f7dc2e", "#21d3e1", "#cd6b9e", "#7c4a21", "#26262b", "#e9e6df")
ICONS = (
    *("triangle", "moon", "diamond", "square", "heart", "cross", "star"),
    *("circle", "hexagon", "bolt", "crown", "shield", "flag"),
)


def player_cards(name: str, row: Map, definition: Definition, players: int, shown: Collection[str]) -> dict[str, Map]:
    """The row once for each player, by id. `shown` are the fields that its template prints."""
    return {
        _NUMBER.sub(str(number), name) if _NUMBER.search(name) else f"{name}-p{number}": made
        for number, made in enumerate(_player_rows(row, definition, players, shown), 1)
    }


def as_printed(source: Source, definition: Definition) -> ListedRows:
    """The rows with the players' colours and emblems, for a layout to be chosen from."""
    rows = source.rows((), [], may_be_blank=True)
    check_size(len(rows) * definition.players, rows[0].place if rows else definition.place("players"))
    made = (each for row in rows for each in _player_rows(row, definition, definition.players, ("icon", "title")))
    return ListedRows([map_at(row.place, ((key, row[key]) for key in row if key not in PLAYER_FIELDS)) for row in made])


def _player_rows(row: Map, definition: Definition, players: int, shown: Collection[str]) -> Iterator[Map]:
    own = definition.player_marks
    for seat in range(players):
        colour, icon = own[seat] if seat < len(own) else (COLOURS[seat % len(COLOURS)], ICONS[seat % len(ICONS)])
        values = (Text(value, row.place) for value in (str(seat + 1), colour, icon))
        fields = dict(zip(PLAYER_FIELDS, values, strict=True))
        made = map_at(row.place, (filled_in(row, fields) | fields).items())
        made["colour"] = made.get("colour") or fields["player_colour"]
        if not names_player(row, shown):
            if "icon" in shown and not row.get("icon"):
                made["icon"] = fields["player_icon"]
            elif "title" in shown:
                made["title"] = Text(
                    f"{row.get('title', '')} {seat + 1}".strip(), place_of(row.get("title"), row.place)
                )
        yield made


def check_players_differ(rows: Collection[Map], shown: Collection[str], place: Place) -> Iterator[Problem]:
    if {"icon", "title"}.isdisjoint(shown) and not all(names_player(row, shown) for row in rows):
        signs = "differ by colour alone" if {"colour", "player_colour"}.intersection(shown) else "all look the same"
        yield warning(f"the players' pieces {signs}", place, "show {player} or the icon {player_icon} on them")


def names_player(row: Map, shown: Collection[str]) -> bool:
    """Whether the template, or a cell that it prints, already has the player's number or emblem."""
    cells = [cell for field in shown if isinstance(cell := row.get(field), str)]
    return not {"player", "player_icon"}.isdisjoint([*shown, *(name for cell in cells for name in Phrase(cell).fields)])
