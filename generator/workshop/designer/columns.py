"""The columns that a side can show, and where a new value for one of them is kept."""

from typing import NamedTuple

from generator.files.tree import fold
from generator.spreadsheets.headers import field_name
from generator.workshop.designer.face import Face

_MOST_VALUES = 30  # That a condition suggests for a column.
_SUPPLIED = ("game", "deck", "number", "total")
_THIS_CARD = "This card only"


class Home(NamedTuple):
    """The edit that takes a new value, all that it needs beside that, and which cards it changes."""

    edit: str
    details: dict[str, object]
    reach: str


class Column(NamedTuple):
    """`label` is its name as the user spells it, and `here` its value on this card."""

    name: str
    label: str
    here: str
    values: list[str]
    home: Home | None


def column(face: Face, field: str) -> Column:
    cells = dict.fromkeys(cell for _, row, _ in face.cards.values() if isinstance(cell := row.get(field), str) and cell)
    label = face.table.headings.get(field) or _spelt(face, field)
    values = list(cells) if len(cells) <= _MOST_VALUES else []
    return Column(field, label, face.fields[field], values, _home(face, field, values))


def _home(face: Face, field: str, values: list[str]) -> Home | None:
    if field == "colour" and (face.is_shared or values == [face.draft.definition.decks[face.deck].colour]):
        return Home("setting", {"path": ["decks", face.deck, "colour"]}, "The deck's colour, wherever it is used")
    if face.is_shared or field in _SUPPLIED:
        return None
    if path := default_path(face, field):
        details: dict[str, object] = {"deck": face.deck, "side": face.side, "card": face.number, "field": field}
        is_alone = _is_unique(face, field_name(path[1]))
        return Home("default", details, _THIS_CARD if is_alone else f"Every card whose {path[1]} is {path[2]}")
    if face.table_row is None:
        return None
    return Home("cell", {"deck": face.deck, "row": face.table_row, "field": face.column_of(field)}, _THIS_CARD)


def default_path(face: Face, field: str) -> tuple[str, ...] | None:
    """Where the template gives this card its value, or can do so for a table that is not to be written to."""
    if face.row.get(field):
        return None
    for name, values in reversed(face.template.by_value.items()):
        for value, fields in values.items():
            keys = [key for key in fields if field_name(key) == field]
            if keys and fold(value) == fold(face.fields.get(field_name(name), "")):
                return "by_value", name, value, keys[0]
    if face.table_row is None and field not in face.columns and (naming := naming_column(face)):
        return "by_value", naming, face.row[naming], _spelt(face, field)
    return None


def naming_column(face: Face) -> str | None:
    """One whose value is this card's alone."""
    likely = ("id", face.cards.layout.title if face.cards.layout else "title", "name", *face.columns)
    return next((name for name in likely if face.row.get(name) and _is_unique(face, name)), None)


def _is_unique(face: Face, field: str) -> bool:
    return [fold(str(row.get(field))) for _, row, _ in face.cards.values()].count(fold(str(face.row.get(field)))) == 1


def _spelt(face: Face, field: str) -> str:
    return next((str(name) for name in face.template.fields if field_name(name) == field), field)
