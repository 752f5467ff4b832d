"""The `auto` layout: an ordinary template that is written for a deck from what its columns hold."""

from dataclasses import dataclass, replace
from functools import cached_property

from generator.components.cards.auto.colouring import colouring_of
from generator.components.cards.auto.roles import Column, Roles, choose_roles, columns_of, require_header
from generator.components.cards.auto.template_text import template_text
from generator.components.cards.columns import NamedColumns
from generator.components.cards.template import CardTemplate
from generator.definitions.base import Definition
from generator.definitions.validation import validate
from generator.definitions.values import CARD_SIZES
from generator.definitions.yaml_reader import parse_yaml
from generator.files.reading import is_file, path_beside
from generator.files.tree import Map, Text, map_at, place_of
from generator.layout.cuts import Cut
from generator.problems import InputError, Place, Problem, has_errors
from generator.spreadsheets.copies import copies_field
from generator.spreadsheets.rows import Table

__all__ = ["AutoLayout", "auto_layout"]


@dataclass(frozen=True)
class AutoLayout:
    """`text` is the template as YAML. `picture_folder` is where the pictures are, from the table."""

    deck: str
    roles: Roles
    text: str
    picture_folder: str
    place: Place
    larger_size: str  # To suggest where the text does not fit.

    @property
    def title(self) -> str:
        return next((column.field for column in self.roles.get("title", ())), "title")

    @property
    def headings(self) -> dict[str, list[str]]:
        """What each column was taken for, in the form that the deck's `columns` takes."""
        return {role: [column.heading for column in columns] for role, columns in self.roles.items()}

    @property
    def summary(self) -> str:
        """As in "title = Name; badges = Attack, Life"."""
        parts = (
            f"{role}{' (not printed)' if role == 'notes' else ''} = {', '.join(headings)}"
            for role, headings in self.headings.items()
        )
        return "; ".join(parts)

    @property
    def pictures(self) -> list[str]:
        """The files that it prints, as paths from the table."""
        cells = (cell for column in self.roles.get("image", ()) for cell in dict.fromkeys(column.cells))
        return [self.picture_folder + cell for cell in cells]

    @cached_property
    def template(self) -> CardTemplate:
        problems: list[Problem] = []
        tree = _placed(parse_yaml(self.text, self.place.file, problems), self.place)
        template = validate(CardTemplate, tree, problems)
        if has_errors(problems):
            raise InputError(*problems)
        template._tree = tree
        return template

    def explained(self, problem: Problem) -> Problem:
        """With a hint that suits someone who has no template to change."""
        if "min_size" not in problem.hint and "has no room" not in problem.message:
            return problem
        hint = (
            f"shorten it, use a larger size (--set decks.{self.deck}.size={self.larger_size}), "
            f"or leave a column out (--set decks.{self.deck}.columns.notes=HEADING)"
        )
        return replace(problem, hint=hint)


def auto_layout(
    definition: Definition, name: str, source: NamedColumns, cut: Cut, problems: list[Problem]
) -> AutoLayout:
    deck, place = definition.decks[name], definition.place("decks", name, "cards")
    rows = source.rows((), [], may_be_blank=True)
    headings = list(source.source.headings.values())
    fields = set(source.headings.values())
    where = deck.where.for_players(definition.players, fields)
    rows = list(filter(where.test(fields), rows)) if where else rows
    # A table renames the column that it finds to be the count.
    found = source.source.copies if isinstance(source.source, Table) else None
    spellings = source.spellings | ({"count": source.spellings[found]} if found else {})
    # The ids of generated rows only repeat their fields.
    columns = columns_of(rows, [field for field in headings if not (deck.generate and field == "id")], spellings)
    stated = {
        role: tuple("count" if each == found else each for each in fields) for role, fields in source.stated.items()
    }
    if isinstance(source.source, Table) and not deck.columns and not source.source.sheet.starts_with_header:
        require_header(columns, name, problems)
    if "count" not in headings and "count" not in stated:
        copies_field(rows, source.accounted_for, problems)  # For its warning of a column that may be the count.
    hidden = source.source.hidden_fields if isinstance(source.source, Table) else ()
    roles = choose_roles(columns, stated, definition.place("decks", name, "columns"), bool(definition.icons), hidden)
    folder = _picture_folder(roles["image"][0]) if "image" in roles else ""
    text = template_text(roles, colouring_of(roles, deck.colour), cut, folder)
    width, height = (round(side * 1.3) for side in deck.piece_size)
    larger = "tarot" if deck.piece_size == CARD_SIZES["poker"] else f"{width}x{height}mm"
    return AutoLayout(name, roles, text, folder, place, larger)


def _picture_folder(column: Column) -> str:
    """Cells often have only a file's name, while the pictures are in a folder beside the table."""
    if not column.cells or not (place := place_of(first := column.cells[0])).file:
        return ""
    if is_file(path_beside(first, place)):
        return ""
    beside = sorted(each.name for each in path_beside(".", place).glob("*/") if not each.is_symlink())
    folders = (f"{name}/" for name in beside if not name.startswith(".") and "{" not in name)
    return next((folder for folder in folders if is_file(path_beside(folder + first, place))), "")


def _placed(node: object, place: Place) -> object:
    """The template is in no file, so all of it stands where the deck names its rows."""
    if isinstance(node, Map):
        return map_at(place, ((Text(key, place), _placed(value, place)) for key, value in node.items()))
    if isinstance(node, list):
        return [_placed(item, place) for item in node]
    return Text(node, place) if isinstance(node, str) else node
