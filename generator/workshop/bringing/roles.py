"""What each of a deck's columns is taken for, and the `columns` that takes it for something else."""

from generator.components.cards.auto.roles import ROLES
from generator.components.cards.deck_style import AUTO, COUNTERS
from generator.games.editor import Change, KeyPath
from generator.problems import fault
from generator.problems.wording import quoted
from generator.spreadsheets.headers import field_name
from generator.workshop.edits.deck_tables import DeckTable

_LABELS = {
    "title": "Title",
    "text": "Text",
    "image": "Picture",
    "count": "Copies",
    "cost": "Cost",
    "kind": "Kind",
    "badges": "Badge",
    "flavour": "Flavour text",
    "footer": "Small print",
    "rank": "Playing card's rank",
    "pips": "Domino's pips",
    "id": "Id",
    "notes": "Not printed",
}
_OF_SEVERAL = ("text", "kind", "badges", "flavour", "footer", "pips", "notes")
_NONE = "none"


class ColumnRoles:
    """A role is one of the `auto` layout's, or else a field of the deck's template. Columns go by their fields."""

    def __init__(self, table: DeckTable) -> None:
        self.table = table
        self.by_heading = {field_name(table.heading(field)): field for field in table.own}
        self.stated = {role: self._fields(names) for role, names in table.named.stated.items()}
        if table.layout:
            roles = table.layout.roles.items()
            self.taken = {
                role: self._fields(tuple(field_name(each.heading) for each in found)) for role, found in roles
            }
        else:
            own = {field: [field] for field in (*table.template_fields, "id", "count") if field in table.own}
            self.taken = own | self.stated
        if "count" in table.own and "count" not in self.stated:
            self.taken["count"] = ["count"]

    def _fields(self, names: tuple[str, ...]) -> list[str]:
        return [self.by_heading.get(name, name) for name in names]

    def choices(self) -> list[tuple[str, str]]:
        """Each role, with its label."""
        if self.table.layout:
            # A rank or pips take the whole face, which leaves no room for many other columns.
            unsuited = {"rank", "pips"} - self.taken.keys() if self.table.own[4:] else set()
            roles = [role for role in dict.fromkeys([*_LABELS, *ROLES]) if role not in unsuited]
        else:
            fields = [field for field in self.table.template_fields if field not in ("game", "deck", *COUNTERS)]
            roles = list(dict.fromkeys([*fields, *self.taken, "count", "notes"]))
        roles.sort(key=lambda role: role == "notes")
        return [(role, _LABELS.get(role) or role.replace("_", " ").capitalize()) for role in roles]

    def of(self, field: str) -> str:
        """A column that has another role goes by that, though it may also colour or name the cards."""
        roles = sorted((role for role, fields in self.taken.items() if field in fields), key=("colour", "id").count)
        return next(iter(roles), "")

    def give(self, field: str, role: str) -> None:
        if role not in dict(self.choices()):
            raise fault(f"a column cannot be taken for {quoted(role)}", hint="choose from the list")
        earlier = self.of(field)
        self.drop(field, keeping=("colour", "id") if earlier not in ("colour", "id") and role != "notes" else ())
        # These would otherwise be found again by the column's own name.
        if earlier and earlier != role and (earlier == "count" or not self.table.layout) and earlier != "notes":
            self.stated.setdefault(earlier, [])
        is_shared = role == "notes" or (self.table.layout and role in _OF_SEVERAL)
        others = [each for each in self.taken.get(role, ()) if each != field] if is_shared else []
        if role == "pips" and not others:  # A domino has two ends.
            others = [each for each in self.table.own if each not in (field, "count")][:1]
        self.stated[role] = sorted([*others, field], key=self.table.own.index)

    def colour_by(self, field: str) -> None:
        """With no `field`, all the cards have the deck's colour."""
        self.stated["colour"] = [field] if field else []

    def pin(self, field: str) -> None:
        """States what is so far only guessed about a column."""
        self.stated |= {role: fields for role, fields in self.taken.items() if field in fields}

    def drop(self, field: str, keeping: tuple[str, ...] = ()) -> None:
        for role in [role for role, fields in self.stated.items() if field in fields and role not in keeping]:
            self.stated[role] = [each for each in self.stated[role] if each != field]
            if not self.stated[role]:
                del self.stated[role]

    def changes(self, renamed: dict[str, str] | None = None) -> tuple[list[Change], list[KeyPath]]:
        """What to set and to remove in the definition. `renamed` has the new heading of a field."""
        table, at = self.table, ("decks", self.table.name)
        before = {role: self._fields(names) for role, names in table.named.stated.items()}
        keys = {field_name(key): str(key) for key in table.deck.columns} if isinstance(table.deck.columns, dict) else {}
        changes = []
        for role, fields in self.stated.items():
            if fields != before.get(role) or (renamed or {}).keys() & fields:
                headings = [(renamed or {}).get(field) or table.heading(field) for field in fields] or [_NONE]
                changes.append(Change((*at, "columns", keys.get(role, role)), headings if fields[1:] else headings[0]))
        # A deck that states no template would take `basic` as soon as it had a title.
        if table.layout and "template" not in table.deck.model_fields_set:
            changes.append(Change((*at, "template"), AUTO))
        return changes, [(*at, "columns", keys[role]) for role in before if role not in self.stated]
