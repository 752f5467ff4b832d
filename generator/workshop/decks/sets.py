"""The Generate view of a deck: the fields whose combinations it has, and the edits to them."""

from generator.components.cards.deck_sources import generated
from generator.definitions.decks import Deck
from generator.files.tree import find_key, fold, lookup
from generator.games.editor import Change
from generator.problems import InputError, fault
from generator.problems.wording import quoted
from generator.spreadsheets.headers import field_name
from generator.workshop.decks.tile_painting import ground
from generator.workshop.decks.tiles import first_tiles, kinds_view
from generator.workshop.edits.deck_edit import DeckEdit, is_untouched
from generator.workshop.edits.definition_text import edit_definition
from generator.workshop.tabs.design import Json
from generator.workshop.web.routes import notices
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit
from generator.workshop.workspace.workspace import Name

_PAGE_SIZE = 120
_OF_TILES = ("edges", "paths")


def _pattern(deck: Deck) -> dict[str, object]:
    return dict(deck.generate) if isinstance(deck.generate, dict) else {}


def _as_typed(values: object) -> str | None:
    """None if a line of text cannot hold them."""
    if not isinstance(values, list):
        return None if isinstance(values, dict) else str(values or "")
    return ", ".join(values) if all(isinstance(each, str) and each and "," not in each for each in values) else None


def _chosen_kinds(draft: Draft, name: str) -> list[str]:
    """Those of the set's kinds of edge that the game has."""
    edges = lookup(_pattern(draft.definition.decks[name]), "edges") or []
    words = edges if isinstance(edges, list) else str(edges).replace(",", " ").split()
    return [str(kind) for word in words if (kind := find_key(draft.definition.edges, str(word)))]


def generated_count(draft: Draft, name: str) -> int:
    place = draft.definition.place("decks", name, "generate")
    rows = draft.checked.rows.get(name, {}) if draft.definition.decks[name].generate else {}
    return sum(each[2] == place for each in rows.values())


def set_view(draft: Draft, name: str, page: int) -> Json:
    deck, component = draft.definition.decks[name], draft.components.get(name)
    pattern, total = _pattern(deck), generated_count(draft, name)
    chosen = _chosen_kinds(draft, name)
    unordered = set(map(field_name, deck.unordered))
    page = min(page, max(0, total - 1) // _PAGE_SIZE)
    designs = component.designs[:total][page * _PAGE_SIZE :][:_PAGE_SIZE] if component else ()
    return {
        "fields": [
            {"name": key, "values": _as_typed(values), "is_unordered": field_name(key) in unordered}
            for key, values in pattern.items()
            if fold(key) not in _OF_TILES
        ],
        "can_be_tiles": bool(deck.sides),
        "kinds": [kind | {"is_chosen": kind["name"] in chosen} for kind in kinds_view(draft)],
        "is_paired": "paths" in map(fold, pattern),
        "pictures": [draft.gallery.front(component, design) for design in designs] if component else [],
        "paging": {"page": page, "size": _PAGE_SIZE, "total": total},
        "problems": notices(
            each for key in ("generate", "unordered") for each in draft.problems_at("decks", name, key)
        ),
    }


class _SetEdit(DeckEdit):
    @property
    def subject(self) -> str:
        return f"the set that {self.deck} generates"

    def written(self, draft: Draft, fields: dict[str, object], unordered: list[str] | None = None) -> FileEdit:
        """A field of None goes. A set that cannot be made is refused, unless this is a step toward a smaller one."""
        deck = self.deck_in(draft)
        pattern = {key: values for key, values in (_pattern(deck) | fields).items() if values is not None}
        swapping = [key for key in pattern if field_name(key) in map(field_name, unordered or ())]
        if unordered is None:
            swapping = [key for key in deck.unordered if field_name(key) in map(field_name, pattern)]
        swapping = swapping if swapping[1:] else []
        if any(values is not None for values in fields.values()) or unordered is not None:
            self._try(draft, Deck.model_validate({"unordered": swapping}), pattern)
        changes = [Change(self.key("generate", key), values) for key, values in fields.items()]
        if swapping != list(deck.unordered):
            changes += self.changes(unordered=swapping)
        if pattern and (is_untouched(deck) or self._has_only_a_bare_tile(draft)):
            changes += self.changes(cards=None)
        # With none stated, `basic` is still taken wherever it shows all the fields.
        if pattern and "template" in deck.model_fields_set and fold(deck.template) == "basic":
            changes += self.changes(template=None)
        return edit_definition(draft, changes)

    def _has_only_a_bare_tile(self, draft: Draft) -> bool:
        """A set has that tile already, or has no edges to match it."""
        deck = self.deck_in(draft)
        if not deck.sides or deck.generate is not None:
            return False
        return bool(deck.cards == first_tiles(deck.sides, ground(draft.definition.tile_format(self.deck))))

    def _try(self, draft: Draft, swaps: Deck, pattern: dict[str, object]) -> None:
        deck = self.deck_in(draft).model_copy(update={"generate": pattern, "unordered": swaps.unordered})
        try:
            generated(draft.definition.model_copy(update={"decks": {self.deck: deck}}), self.deck)
        except InputError as error:
            raise fault(error.message, hint=error.hint.partition("; the limit")[0]) from None


class SetValues(_SetEdit):
    """`value` has commas between the values. None removes the field."""

    field: Name
    value: str | None

    def plan(self, draft: Draft) -> FileEdit:
        if self.value is None:
            return self.written(draft, {self.field: None})
        before = _pattern(self.deck_in(draft)).get(self.field)
        is_sentence = isinstance(before, str) and "," in before and fold(self.field) not in _OF_TILES
        return self.written(draft, {self.field: self.value if is_sentence else _values(self.field, self.value)})


class AddFields(_SetEdit):
    fields: dict[Name, str]
    are_unordered: bool = False

    def plan(self, draft: Draft) -> FileEdit:
        fields = {" ".join(name.split()): _values(name, typed) for name, typed in self.fields.items()}
        for name in fields:
            if not name or field_name(name) in map(field_name, _pattern(self.deck_in(draft))):
                message = f"the set has a field {quoted(name)} already" if name else "the field needs a name"
                raise fault(message, hint="choose another name")
        return self.written(draft, fields, list(fields) if self.are_unordered else None)


class SetUnordered(_SetEdit):
    fields: list[Name]

    def plan(self, draft: Draft) -> FileEdit:
        return self.written(draft, {}, self.fields)


class SetTileSet(_SetEdit):
    """One more or one fewer `kind` of edge or, with none, the joining of all the ports in pairs."""

    kind: Name | None = None
    is_on: bool

    def plan(self, draft: Draft) -> FileEdit:
        field = "paths" if self.kind is None else "edges"
        key = next((key for key in _pattern(self.deck_in(draft)) if fold(key) == field), field)
        if self.kind is None:
            return self.written(draft, {key: "pairs" if self.is_on else None})
        others = [kind for kind in _chosen_kinds(draft, self.deck) if kind != self.kind]
        return self.written(draft, {key: [*others, *[self.kind] * self.is_on] or None})


def _values(field: str, typed: str) -> object:
    """A lone value or range needs no list."""
    if not (values := [part.strip() for part in typed.split(",") if part.strip()]):
        raise fault(f"{quoted(field)} needs some values", hint="put commas between them, as in A, 2..10, J")
    return values if values[1:] else values[0]
