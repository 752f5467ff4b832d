"""Edits to a deck's columns. Every deck that reads the same table follows a rename or a removal."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.components.cards.auto.roles import Column
from generator.components.cards.deck_style import AUTO, NO_BACK, deck_look
from generator.components.templates import FOLDERS
from generator.definitions.editing.yaml_edits import set_value
from generator.definitions.editing.yaml_writing import as_read
from generator.definitions.extending import find, read_chain
from generator.definitions.fields import Phrase
from generator.definitions.tiles import TILE_FIELDS
from generator.files.bundled import bundled_files
from generator.files.fingerprints import is_bundled
from generator.files.tree import fold, lookup
from generator.games.editor import Change, KeyPath
from generator.problems import InputError, fault
from generator.problems.wording import quoted
from generator.spreadsheets.headers import field_name
from generator.spreadsheets.rows import NOTES
from generator.workshop.bringing.renaming import Renaming
from generator.workshop.bringing.roles import ColumnRoles
from generator.workshop.edits.deck_edit import DeckEdit
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.edits.definition_text import edit_definition
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit, edit_text, is_within
from generator.workshop.workspace.workspace import Name

_NAMING_FIELDS = ("where", "unordered", "template", "back")  # Keys of a deck.


class _ColumnEdit(DeckEdit):
    field: Name = ""

    @property
    def subject(self) -> str:
        return f"the columns of {self.deck}"

    def tables(self, draft: Draft) -> list[DeckTable]:
        """This deck's, and then those of the others that read its file."""
        own = self.table(draft)
        if self.field not in own.own:
            raise fault(f"the deck has no column {quoted(self.field)}", hint="choose one of those in the table")
        sharing = [name for name, deck in draft.definition.decks.items() if name != own.name and not own.is_inline]
        others = (DeckTable(draft, name) for name in sharing if draft.definition.decks[name].cards == own.deck.cards)
        return [own, *others]

    def field_in(self, table: DeckTable, own: DeckTable) -> str:
        """One deck's count may be an ordinary column of another."""
        return ColumnRoles(table).by_heading[field_name(own.heading(self.field))]


class SetRole(_ColumnEdit):
    role: Name

    def plan(self, draft: Draft) -> FileEdit:
        roles = _roles(self.tables(draft)[0])
        roles.give(self.field, self.role)
        return edit_definition(draft, *roles.changes())


class ColourBy(_ColumnEdit):
    def plan(self, draft: Draft) -> FileEdit:
        roles = _roles(self.tables(draft)[0] if self.field else self.table(draft))
        roles.colour_by(self.field)
        return edit_definition(draft, *roles.changes())


class GuessColumns(_ColumnEdit):
    """Lays the cards out from their columns, as if the table were new. A template of the user's keeps its file."""

    def plan(self, draft: Draft) -> FileEdit:
        is_header = isinstance(self.deck_in(draft).columns, tuple)
        removed: list[KeyPath] = [] if is_header else [("decks", self.deck, "columns")]
        return edit_definition(draft, [Change(("decks", self.deck, "template"), AUTO)], removed)


class ForgetLostColumns(_ColumnEdit):
    """For a table whose headings were changed in another program."""

    def plan(self, draft: Draft) -> FileEdit:
        self.deck_in(draft)
        return edit_definition(draft, [], removed=[("decks", self.deck, "columns")])


class AddColumn(_ColumnEdit):
    name: Name

    def plan(self, draft: Draft) -> FileEdit:
        table = self.table(draft)
        return table.add_column(_new_heading(table, self.name))


class RenameColumn(_ColumnEdit):
    """Templates of the user's own are reworded. With any other, `columns` says that the field has a new heading."""

    name: Name

    def plan(self, draft: Draft) -> list[FileEdit]:
        tables = self.tables(draft)
        own, heading = tables[0], _new_heading(tables[0], self.name, self.field)
        rows = own.change_column(self.field, heading)
        old = field_name(own.heading(self.field))
        renaming = Renaming(old, heading)
        changes: list[Change] = []
        removed: list[KeyPath] = []
        is_respelt = field_name(heading) == old
        reworded = {} if is_respelt else _reworded_templates(tables, renaming)
        for table in tables:
            field, roles = self.field_in(table, own), ColumnRoles(table)
            if not is_respelt:
                _keep_role(roles, field, heading, is_reworded=reworded is not None)
                if table.layout or field not in roles.stated:
                    changes += _reworded_keys(draft, table.name, renaming)
            stated, unstated = roles.changes({field: heading})
            changes, removed = changes + stated, removed + unstated
        changes += _reworded_rules(draft, tables, renaming)
        templates = [_rewritten(path, tree) for path, tree in (reworded or {}).items()]
        return [*templates, *_with_definition(draft, rows, changes, removed)]


class RemoveColumn(_ColumnEdit):
    def plan(self, draft: Draft) -> list[FileEdit]:
        tables = self.tables(draft)
        own = tables[0]
        changes: list[Change] = []
        removed: list[KeyPath] = []
        if len(own.own) == 1:
            raise fault("a table needs a column", hint="add another one first")
        for table in tables:
            field, roles = self.field_in(table, own), ColumnRoles(table)
            _require_unused(table, field, [role for role, fields in roles.stated.items() if field in fields])
            roles.drop(field)
            stated, unstated = roles.changes()
            changes, removed = changes + stated, removed + unstated
        return _with_definition(draft, own.change_column(self.field, None), changes, removed)


def _roles(table: DeckTable) -> ColumnRoles:
    if table.deck.columns and isinstance(table.deck.columns, tuple):
        raise fault(f"{table.file.name} has no header", hint="edit a copy of the table here, which has one")
    return ColumnRoles(table)


def _with_definition(
    draft: Draft, rows: FileEdit | Change, changes: list[Change], removed: list[KeyPath]
) -> list[FileEdit]:
    if isinstance(rows, Change):
        return [edit_definition(draft, [rows, *changes], removed)]
    return [rows, edit_definition(draft, changes, removed)]


def _new_heading(table: DeckTable, typed: str, instead_of: str = "") -> str:
    heading, roles = " ".join(typed.split()), ColumnRoles(table)
    if not field_name(heading):
        raise fault("a column needs a heading", hint="type one, such as Cost")
    if {*"{}"} & {*heading} or heading[0] in "=+-@" or fold(heading) == "none":
        hint = 'it cannot have braces, begin with =, +, - or @, or be "none"'
        raise fault(f"a column cannot be called {quoted(heading)}", hint=hint)
    others = {field: field for field in table.own} | roles.by_heading
    others |= {alias: roles.by_heading[column] for alias, column in table.named.aliases.items() if column}
    if (other := others.get(field_name(heading), instead_of)) != instead_of:
        message = f"{quoted(heading)} already means the column {quoted(table.heading(other))}"
        raise fault(message, hint="choose another heading")
    return heading


def _keep_role(roles: ColumnRoles, field: str, heading: str, is_reworded: bool) -> None:
    table, new = roles.table, field_name(heading)
    if table.layout:
        # A heading that says what a column is counts for more than a guess from its cells.
        says_more = Column(new, heading, ()).named_role and not Column(field, field, ()).named_role
        if field == "count" or not (says_more or new == "count"):
            roles.pin(field)
        return
    if roles.stated.get(new) == [field]:
        del roles.stated[new]
    elif field not in roles.stated and (field in ("id", "count", "colour", *TILE_FIELDS) or not is_reworded):
        roles.stated[field] = [field]
    elif field in ("title", "name") and "id" not in roles.taken:
        roles.stated["id"] = [field]
    elif field in NOTES and not roles.of(field):
        roles.give(field, "notes")


def _chains(draft: Draft, deck: str) -> Iterator[tuple[Path, Any]]:
    """Each file of the templates that a deck names, with what it says."""
    look, bundled = deck_look(draft.definition, deck), bundled_files(FOLDERS["card"])
    for name in (look.template, look.back):
        if name.strip().lower() not in (AUTO, NO_BACK) and not Phrase(name).fields:
            with suppress(InputError):
                for tree in read_chain(find(name, bundled, "card template"), bundled, "card template", []):
                    yield Path(tree.place.file), as_read(tree)


def _reworded_templates(tables: list[DeckTable], renaming: Renaming) -> dict[Path, Any] | None:
    """The templates that name the field, as they would be. None if one is bundled, another deck's, or not known."""
    draft, names = tables[0].draft, [table.name for table in tables]
    shared = {path for name in draft.definition.decks if name not in names for path, _ in _chains(draft, name)}
    reworded, is_possible = {}, True
    for table in tables:
        look = deck_look(draft.definition, table.name)
        is_possible &= bool(table.layout) or not (Phrase(look.template).fields or Phrase(look.back).fields)
        for path, tree in _chains(draft, table.name):
            if (new := renaming.within(tree)) == tree or (table.layout and not look.back_per_card):
                continue
            reworded[path] = new
            if path in shared or is_bundled(str(path)) or not is_within(draft.loaded.path.parent, path):
                is_possible = False
                if table.layout:
                    message = f"the back of {quoted(table.name)} shows this column, and is not that deck's alone"
                    raise fault(message, hint="take it off the back first")
    return reworded if is_possible else None


def _rewritten(path: Path, tree: dict[str, Any]) -> FileEdit:
    def change(text: str) -> str:
        for key, value in tree.items():
            text = set_value(text, [key], value)
        return text

    return edit_text(path, change)


def _reworded_keys(draft: Draft, deck: str, renaming: Renaming) -> list[Change]:
    written = {key: as_read(draft.written("decks", deck, key)) for key in _NAMING_FIELDS}
    reworded = {key: renaming.of(key, value) for key, value in written.items()}
    return [Change(("decks", deck, key), value) for key, value in reworded.items() if value != written[key]]


def _reworded_rules(draft: Draft, tables: list[DeckTable], renaming: Renaming) -> list[Change]:
    written, decks = as_read(draft.written("composition")), {fold(table.name) for table in tables}

    def reworded(rule: Any) -> Any:
        return renaming.within(rule) if isinstance(rule, dict) and fold(str(lookup(rule, "of"))) in decks else rule

    rules = list(map(reworded, written)) if isinstance(written, list) else reworded(written)
    return [Change(("composition",), rules)] if rules != written else []


def _require_unused(table: DeckTable, field: str, roles: list[str]) -> None:
    names = {field, *([] if table.layout else roles)} - {"count"}
    rules = [rule for rule in table.draft.definition.composition if fold(rule.of) == fold(table.name)]
    column, deck = quoted(table.heading(field)), quoted(table.name)
    if names & {*table.deck.where.fields()}:
        raise fault(f"the column {column} chooses which rows belong to the deck {deck}, so it cannot be removed")
    if any(names & rule.fields() for rule in rules):
        raise fault(f"a rule about the deck {deck} uses the column {column}", hint="remove that rule first")
    needed = {*table.template_fields} - {*table.template.defaults(), "colour"} if table.template else set()
    if not table.layout and names & needed:
        raise fault(f"the cards of {deck} show the column {column}", hint="take it off their layout first")
