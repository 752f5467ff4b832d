"""Changes to a definition, written so that a variant states only how it differs from what it extends."""

from collections.abc import Iterable

from generator.definitions.base import Definition
from generator.definitions.editing.yaml_edits import has_comment, remove_value, set_value
from generator.definitions.yaml_reader import read_mapping
from generator.files.names import hyphenated
from generator.files.tree import find_key, fold, lookup
from generator.games.editor import Change, KeyPath
from generator.problems import fault
from generator.problems.wording import quoted
from generator.workshop.workspace.draft import Draft, part_of, value_in
from generator.workshop.workspace.history import FileEdit, edit_text

_DEPTH_OF_A_PIECE = 2  # As in `tiles.ford`.


def edit_definition(draft: Draft, changes: Iterable[Change], removed: Iterable[KeyPath] = ()) -> FileEdit:
    """The keys that are `removed` go back to what is inherited, if anything is."""
    base, own = draft.base, read_mapping(draft.loaded.path, [])

    def edited(text: str) -> str:
        for key in removed:
            text = _without(text, key, base)
        for change in changes:
            section = change.path[0]
            # With no `extends`, a section replaces the standard game's entirely, so it must be written out.
            is_standard = base is None and lookup(own, section) is None and section not in draft.definition.settings
            if is_standard and isinstance(standard := draft.written(section), dict):
                own[section], text = standard, set_value(text, [section], standard)
            text = _changed(text, change, base)
        return text

    return edit_text(draft.loaded.path, edited)


def new_id(draft: Draft, section: str, name: str) -> str:
    wanted, taken = hyphenated(name.lower()), draft.written(section)
    if not wanted:
        raise fault("it needs a name", hint="use letters or digits, as in bramble")
    if isinstance(taken, dict) and find_key(taken, wanted):
        raise fault(f"there is a {quoted(wanted)} already", hint="choose another name")
    return wanted


def _changed(text: str, change: Change, base: Definition | None) -> str:
    """A value that is inherited anyway loses its line, unless the user wrote a comment there."""
    is_empty = change.value in (None, [], "")
    is_needed = base is None and change.value == [] and len(change.path) == _DEPTH_OF_A_PIECE  # A dropped path.
    if is_empty and not is_needed and not _is_written(base, change.path):
        return _without(text, change.path, base)
    if not is_empty and _is_inherited(change, base) and not has_comment(text, change.path):
        return _without(text, change.path, base)
    return set_value(text, change.path, change.value, change.at)


def _is_written(base: Definition | None, path: KeyPath) -> bool:
    """Only what the base game's files state has to be cleared. To clear anything else would override its default."""
    return base is not None and bool(part_of(base._tree, path)[1]) and bool(value_in(base, path))


def _is_inherited(change: Change, base: Definition | None) -> bool:
    if base is None:
        return False
    checked = value_in(base, change.path)
    if change.equals:
        return checked is not None and change.equals(checked)
    return _spelling(change.value) in (_spelling(part_of(base._tree, change.path)[1]), _spelling(checked))


def _spelling(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_spelling(each) for each in value]
    return fold(str(value)) if isinstance(value, bool) or value in ("True", "False") else str(value)


def _without(text: str, path: KeyPath, base: Definition | None) -> str:
    """Also without the parents that this leaves empty, unless one of them is a piece that is not inherited."""
    text = remove_value(text, path)
    for depth in range(len(path) - 1, 0, -1):
        parent = path[:depth]
        is_own_piece = depth == _DEPTH_OF_A_PIECE and value_in(base, parent) is None
        if is_own_piece or set_value(text, parent, {}) != text:
            break
        text = remove_value(text, parent)
    return text
