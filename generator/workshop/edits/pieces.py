"""Edits to the pieces that have an editor, such as Linwood's tiles."""

from collections.abc import Sequence

from generator.definitions.editing.yaml_edits import has_comment
from generator.files.encodings import decode_file
from generator.games.editor import Change, EditedDesign, Editor, KeyPath
from generator.problems import fault
from generator.problems.wording import quoted
from generator.workshop.edits.definition_text import edit_definition, new_id
from generator.workshop.edits.section_sheet import SectionSheet
from generator.workshop.workspace.draft import Draft, usual_title, value_in
from generator.workshop.workspace.history import FileEdit
from generator.workshop.workspace.workspace import Edit, Name


class _DesignEdit(Edit):
    design: str

    @property
    def subject(self) -> str:
        return self.design


class UseTool(_DesignEdit):
    tool: str
    spots: list[str]

    def plan(self, draft: Draft) -> FileEdit:
        editor, spots = _editor(draft), {spot.id for spot in _design(draft, self.design).spots}
        clicks = {tool.id: tool.clicks for tool in editor.tools()}
        if clicks.get(self.tool) != len(self.spots) or not spots.issuperset(self.spots):
            raise fault("that tool cannot be used there", hint="choose a tool, and click the piece's spaces")
        restores = next(tool.restores for tool in editor.tools() if tool.id == self.tool)
        if restores and (dropped := draft.last_value(restores)):
            return written(draft, [Change(restores, dropped)])
        return written(draft, editor.use(self.tool, self.design, self.spots))


class StepCopies(_DesignEdit):
    by: int  # Not the new number, so that quick clicks each count.

    def plan(self, draft: Draft) -> FileEdit:
        design = _design(draft, self.design)
        return written(draft, [Change((*design.written_at, "count"), max(0, _copies(design) + self.by))])


class AddDesign(Edit):
    name: Name
    like: str | None = None

    @property
    def subject(self) -> str:
        return self.name

    def plan(self, draft: Draft) -> FileEdit:
        editor = _editor(draft)
        entry = editor.new_design(_design(draft, self.like).id if self.like else None)
        if entry is None:
            raise fault(f"there is always one {editor.component}")
        name, typed = new_id(draft, editor.section, self.name), " ".join(self.name.split())
        title = {} if typed in (name, usual_title(name)) else {"title": typed}
        return written(draft, [Change((editor.section, name), entry | title)])


class DropDesign(_DesignEdit):
    """A design that is inherited, or that has one of the user's comments on it, stays with no copies."""

    def plan(self, draft: Draft) -> FileEdit:
        design = _design(draft, self.design)
        _copies(design)
        is_written_here = draft.is_own(*design.written_at) or draft.section_sheet is not None
        is_annotated = has_comment(decode_file(draft.loaded.path.read_bytes()).text, design.written_at)
        if is_written_here and not is_annotated and value_in(draft.base, design.written_at) is None:
            return written(draft, [], removed=[design.written_at])
        return written(draft, [Change((*design.written_at, "count"), 0)])


class ExpectCount(Edit):
    """Says that the counts are meant, also those that follow from this component's, such as the tunnels."""

    component: str

    @property
    def subject(self) -> str:
        return f"the expected number of {self.component}"

    def plan(self, draft: Draft) -> FileEdit:
        game, definition = draft.loaded.game, draft.definition
        if self.component not in draft.components:
            raise fault(f"there is no component {quoted(self.component)}")
        found = {self.component: draft.components[self.component].count, **game.tallies(definition)}
        expected = game.rulebook(definition, definition.players) | definition.expect
        differing = {name: count for name, count in found.items() if expected.get(name, count) != count}
        return edit_definition(draft, [Change(("expect", name), count) for name, count in differing.items()])


def _editor(draft: Draft) -> Editor:
    if draft.editor is None:
        raise fault("this game has no pieces that are edited by clicking", hint="fix its errors, if it has any")
    return draft.editor


def _design(draft: Draft, name: str) -> EditedDesign:
    if name not in draft.edited_designs:
        raise fault(f"there is no design {quoted(name)}", hint="choose one of those that are shown")
    return draft.edited_designs[name]


def _copies(design: EditedDesign) -> int:
    if design.copies is None:
        raise fault(f"there is always one {design.id}")
    return design.copies


def written(draft: Draft, changes: Sequence[Change], removed: Sequence[KeyPath] = ()) -> FileEdit:
    """Into the definition, or into the spreadsheet that it names for these pieces."""
    paths = [*removed, *(change.path for change in changes)]
    if draft.section_sheet and all(path[0] == _editor(draft).section for path in paths):
        return SectionSheet(draft, _editor(draft).section, draft.section_sheet).edit(changes, removed)
    return edit_definition(draft, changes, removed)
