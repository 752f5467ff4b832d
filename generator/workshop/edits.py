"""The edits that the page may ask for. Each becomes one undoable change to one file."""

import io
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field
from starlette.routing import Route

from generator.definitions.problems import fault, quoted
from generator.definitions.tree import find_key
from generator.games.editor import Change, EditedDesign, Editor
from generator.games.starters import write_new
from generator.workshop.deck_tables import DeckTable
from generator.workshop.definition_edits import edit_definition, inherited
from generator.workshop.draft import Draft
from generator.workshop.forms import forms, value_in
from generator.workshop.history import FileEdit, within
from generator.workshop.web import Ask, Upload, post, upload
from generator.workshop.workspace import Workspace
from generator.writers.names import file_names

LARGEST_UPLOAD = 40_000_000
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_PICTURES = "pictures"
_Name = Annotated[str, Field(max_length=200)]


class Edit(Ask):
    version: int  # Of the game that the page shows.


class ToolUse(Edit):
    design: str
    tool: str
    spots: list[str]


class Copies(Edit):
    design: str
    by: int  # Not the new number, so that quick clicks each count.


class NewDesign(Edit):
    name: _Name
    like: str | None = None


class Dropping(Edit):
    design: str


class Expectation(Edit):
    component: str


class Setting(Edit):
    path: tuple[str, ...]
    value: str


class Entry(Edit):
    section: str
    name: _Name


class Row(Edit):
    deck: str
    row: int | None = None


class Cell(Edit):
    deck: str
    row: int
    field: _Name
    value: str


class Picture(Upload, Edit):
    deck: str
    row: int
    field: _Name
    name: _Name


E = TypeVar("E", bound=Edit)


def edit_routes(workspace: Workspace) -> list[Route]:
    def making(plan: Callable[[Draft, E], FileEdit]) -> Callable[[E], object]:
        return lambda asked: workspace.edit(asked.version, lambda draft: plan(draft, asked))

    return [
        post("/edit/tool", ToolUse, making(use_tool)),
        post("/edit/copies", Copies, making(set_copies)),
        post("/edit/add-design", NewDesign, making(add_design)),
        post("/edit/drop-design", Dropping, making(drop_design)),
        post("/edit/expect", Expectation, making(expect_count)),
        post("/edit/setting", Setting, making(set_setting)),
        post("/edit/add-entry", Entry, making(add_entry)),
        post("/edit/remove-entry", Entry, making(remove_entry)),
        post(
            "/edit/cell",
            Cell,
            making(lambda draft, cell: _table(draft, cell.deck).set_cell(cell.row, cell.field, cell.value)),
        ),
        post("/edit/add-row", Row, making(lambda draft, row: _table(draft, row.deck).add_row(row.row))),
        post(
            "/edit/remove-row",
            Row,
            making(lambda draft, row: _table(draft, row.deck).remove_row(-1 if row.row is None else row.row)),
        ),
        upload("/edit/picture", Picture, making(add_picture), LARGEST_UPLOAD),
        post("/edit/undo", Edit, lambda asked: workspace.undo()),
        post("/edit/redo", Edit, lambda asked: workspace.redo()),
    ]


def _editor(draft: Draft) -> Editor:
    if draft.editor is None:
        raise fault("this game has no pieces that are edited by clicking", hint="mend its errors, if it has any")
    if reason := draft.why_not_editable:
        raise fault(reason)
    return draft.editor


def _design(draft: Draft, name: str) -> EditedDesign:
    if name not in draft.edited_designs:
        raise fault(f"there is no design {quoted(name)}", hint="choose one of those that are shown")
    return draft.edited_designs[name]


def use_tool(draft: Draft, asked: ToolUse) -> FileEdit:
    editor, spots = _editor(draft), {spot.id for spot in _design(draft, asked.design).spots}
    clicks = {tool.id: tool.clicks for tool in editor.tools()}
    if clicks.get(asked.tool) != len(asked.spots) or not spots.issuperset(asked.spots):
        raise fault("that tool cannot be used there", hint="choose a tool, and click the piece's spaces")
    return edit_definition(draft, editor.use(asked.tool, asked.design, asked.spots))


def set_copies(draft: Draft, asked: Copies) -> FileEdit:
    _editor(draft)
    if (design := _design(draft, asked.design)).copies is None:
        raise fault(f"there is always one {asked.design}")
    return edit_definition(draft, [Change((*design.written_at, "count"), max(0, design.copies + asked.by))])


def add_design(draft: Draft, asked: NewDesign) -> FileEdit:
    editor = _editor(draft)
    if (entry := editor.new_design(_design(draft, asked.like).id if asked.like else None)) is None:
        raise fault(f"there is always one {editor.component}")
    return edit_definition(draft, [Change((editor.section, _new_id(draft, editor.section, asked.name)), entry)])


def drop_design(draft: Draft, asked: Dropping) -> FileEdit:
    """An inherited design can only be given no copies."""
    _editor(draft)
    design = _design(draft, asked.design)
    if (
        design.copies is not None
        and value_in(inherited(draft), design.written_at) is None
        and draft.is_own(*design.written_at)
    ):
        return edit_definition(draft, [], removed=[design.written_at])
    return set_copies(draft, Copies(version=asked.version, design=asked.design, by=-(design.copies or 0)))


def expect_count(draft: Draft, asked: Expectation) -> FileEdit:
    """Says that the counts are meant, also those that follow from this component's, such as the tunnels."""
    game, definition = draft.loaded.game, draft.definition
    if asked.component not in draft.components:
        raise fault(f"there is no component {quoted(asked.component)}")
    found = {asked.component: draft.components[asked.component].count, **game.tallies(definition)}
    expected = game.rulebook(definition, definition.players) | definition.expect
    return edit_definition(
        draft, [Change(("expect", name), n) for name, n in found.items() if expected.get(name, n) != n]
    )


def set_setting(draft: Draft, asked: Setting) -> FileEdit:
    fields = {field.path: field for form in forms(draft) for group in form.groups for field in group.fields}
    if asked.path not in fields:
        raise fault(f"there is no setting {quoted('.'.join(asked.path))}", hint="choose one from the forms")
    field, typed = fields[asked.path], asked.value.strip()
    if not typed:
        return edit_definition(draft, [Change(asked.path, [] if field.is_list else None)])
    is_list = field.is_list and "," in typed
    return edit_definition(
        draft, [Change(asked.path, [part.strip() for part in typed.split(",")] if is_list else typed)]
    )


def add_entry(draft: Draft, asked: Entry) -> FileEdit:
    entry = next((form.new_entry for form in forms(draft) if form.key == asked.section), None)
    if entry is None:
        raise fault(f"nothing can be added to {quoted(asked.section)}")
    named = {"name": " ".join(asked.name.split())} if "icon" in entry else {}
    return edit_definition(draft, [Change((asked.section, _new_id(draft, asked.section, asked.name)), named | entry)])


def remove_entry(draft: Draft, asked: Entry) -> FileEdit:
    """Of an inherited entry, only this file's changes go."""
    if not any(form.key == asked.section and form.new_entry is not None for form in forms(draft)):
        raise fault(f"nothing can be removed from {quoted(asked.section)}")
    return edit_definition(draft, [], removed=[(asked.section, asked.name)])


def _new_id(draft: Draft, section: str, name: str) -> str:
    wanted, taken = "-".join(re.findall(r"\w+", name.lower())), draft.written(section)
    if not wanted:
        raise fault("it needs a name", hint="use letters or digits, as in bramble")
    if isinstance(taken, dict) and find_key(taken, wanted):
        raise fault(f"there is a {quoted(wanted)} already", hint="choose another name")
    return wanted


def _table(draft: Draft, deck: str) -> DeckTable:
    if deck not in draft.definition.decks:
        raise fault(f"there is no deck {quoted(deck)}", hint="choose one of those that are listed")
    return DeckTable(draft, deck)


def add_picture(draft: Draft, asked: Picture) -> FileEdit:
    """The file goes beside the rows, under a name that no other file has. Undoing this keeps the file."""
    table, given = _table(draft, asked.deck), Path(asked.name.replace("\\", "/"))
    ending = given.suffix.lower()
    if ending not in _PICTURE_ENDINGS or not _is_picture(asked.content, ending):
        raise fault(f"{quoted(given.name)} is not a picture that can be printed", hint="use a PNG, JPEG, WebP or SVG")
    folder, stem = table.file.parent / _PICTURES, file_names([given.stem])[given.stem]
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    path = next(path for path in paths if not path.exists() or (path.is_file() and path.read_bytes() == asked.content))
    edit = table.set_cell(asked.row, asked.field, f"{_PICTURES}/{path.name}")
    if not within(draft.loaded.path.parent, path).exists():
        write_new({path: asked.content})
    return edit


def _is_picture(content: bytes, ending: str) -> bool:
    """At a glance. A damaged one is found when it is drawn, and named on its card."""
    if ending == ".svg":
        return b"<svg" in content.replace(b"\0", b"")
    from PIL import Image

    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP"]):
            return True
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
