"""Edits that are made in the forms."""

from generator.games.editor import Change
from generator.problems import fault
from generator.problems.wording import quoted
from generator.workshop.edits.definition_text import edit_definition, new_id
from generator.workshop.edits.new_looks import new_kind, new_look
from generator.workshop.tabs.rules import forms
from generator.workshop.workspace.draft import Draft, usual_title
from generator.workshop.workspace.history import FileEdit
from generator.workshop.workspace.workspace import Edit, Name


class SetSetting(Edit):
    path: tuple[str, ...]
    value: str

    @property
    def subject(self) -> str:
        return " › ".join(self.path).replace("_", " ")

    def plan(self, draft: Draft) -> FileEdit:
        fields = {field.path: field for form in forms(draft) for group in form.groups for field in group.fields}
        if self.path not in fields:
            raise fault(f"there is no setting {quoted('.'.join(self.path))}", hint="choose one from the forms")
        typed, is_list = self.value.strip(), fields[self.path].is_list
        value: object = typed or None
        if is_list and ("," in typed or not typed):
            value = [part.strip() for part in typed.split(",") if part.strip()]
        return edit_definition(draft, [Change(self.path, value)])


class _EntryEdit(Edit):
    section: str
    name: Name

    @property
    def subject(self) -> str:
        return f"{self.section} › {self.name}"


class AddEntry(_EntryEdit):
    def plan(self, draft: Draft) -> FileEdit:
        entry, typed = _new_entry(draft, self.section), " ".join(self.name.split())
        name = new_id(draft, self.section, typed)
        if self.section == "edges":
            entry = new_kind(draft, name)
        elif "icon" in entry:
            entry = {"name": typed} | new_look(draft, self.section, typed)
        elif "cards" in entry and typed not in (name, usual_title(name)):
            entry = {"name": typed} | entry
        return edit_definition(draft, [Change((self.section, name), entry)])


class RemoveEntry(_EntryEdit):
    """Of an inherited entry, only this file's changes go."""

    def plan(self, draft: Draft) -> FileEdit:
        _new_entry(draft, self.section)
        return edit_definition(draft, [], removed=[(self.section, self.name)])


def _new_entry(draft: Draft, section: str) -> dict[str, object]:
    entry = next((form.new_entry for form in forms(draft) if form.key == section), None)
    if entry is None:
        raise fault(f"{quoted(section)} has no entries that can be added or removed")
    return entry
