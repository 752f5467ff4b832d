"""Setting and removing values in a user's YAML text. Every result is read back before it is returned."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

import yaml

from generator.definitions.editing import yaml_splices as splices
from generator.definitions.editing.line_ends import common_ends, normalised, restored
from generator.definitions.editing.yaml_aliases import MERGE, merged_keys, without_aliases
from generator.definitions.editing.yaml_spans import Node, comments_of, line_end, spans_of
from generator.definitions.editing.yaml_writing import as_read, block_entry
from generator.definitions.yaml_reader import parse_yaml
from generator.files.tree import find_key
from generator.problems import InputError, Problem, fault, has_errors
from generator.problems.wording import quoted

Step = str | int
_GONE = object()
_MOST_SMALL_EDITS = 60  # Each reads the text again, so a collection with more changes is rewritten whole.


class _SplicedList(list[Any]):
    """A list that gained or lost an item at a known index. Among equal items, only that tells which it was."""

    def __init__(self, items: Sequence[Any], at: int) -> None:
        super().__init__(items)
        self.at = at


def set_value(text: str, path: Sequence[Step], value: Any, at: int | None = None) -> str:
    """`text` with `value` at `path`, whose missing parents are made. An index one past a list's end appends to it.

    A mapping or a list takes the old one's place, but the text of what is the same in both is kept, and so is every
    comment. For a list, `at` is the index at which an item was added or removed. Where the change would reach other
    values through an anchor, its aliases are written out first. Raises `InputError` if the text is faulty, or cannot
    be changed without changing something else.
    """
    return _edit(text, path, as_read(value) if at is None else _SplicedList(as_read(value), at))


def remove_value(text: str, path: Sequence[Step]) -> str:
    """`text` without the key or item at `path`, if it is there. A parent left empty stays, as `{}` or `[]`."""
    return _edit(text, path, _GONE)


def has_comment(text: str, path: Sequence[str]) -> bool:
    """Whether there is a comment on any line of the key at `path` and its value."""
    text = normalised(text)
    node, start, end = spans_of(text), 0, 0
    for step in path:
        entries = {entry.key or "": entry for entry in node.entries} if node else {}
        if (key := find_key(entries, step)) is None:
            return False
        node, start, end = entries[key].value, entries[key].start, line_end(text, entries[key].end)
    return any(start <= comment.start() < end for comment in comments_of(text))


def _edit(original: str, path: Sequence[Step], value: Any) -> str:
    text = normalised(original)
    before = _read(text)
    after = _with(before, path, value, ())
    if _same(before, after):
        return original
    for keeps_aliases in (True, False):
        try:
            edited = _rewritten(text if keeps_aliases else without_aliases(text, before, after), before, after)
            if _read(edited) == after and not splices.lost_comments(text, edited):
                return restored(original, edited)
        except (InputError, yaml.YAMLError):
            continue
    message = f"{_named(path)} cannot be changed here without changing something else"
    raise fault(message, hint="change it in a text editor")


def _read(text: str) -> Any:
    problems: list[Problem] = []
    tree = parse_yaml(text, "", problems)
    if has_errors(problems):
        raise InputError(*problems)
    return as_read(tree)


def _named(path: Sequence[Step]) -> str:
    return quoted(".".join(map(str, path))) if path else "the file"


def _same(one: Any, other: Any) -> bool:
    return repr(one) == repr(other)  # Unlike ==, this minds the order of keys.


def _with(data: Any, path: Sequence[Step], value: Any, walked: tuple[Step, ...]) -> Any:
    """What the file should read as after the edit."""
    if not path:
        return _spelt_as(data, value)
    step, rest = path[0], path[1:]
    if value is _GONE and not isinstance(data, dict | list):
        return data
    if data is None:
        data = [] if isinstance(step, int) else {}
    if isinstance(data, dict):
        key: Any = find_key(data, str(step))
        exists, key = key is not None, str(step) if key is None else key
    elif isinstance(data, list) and isinstance(step, int) and (0 <= step <= len(data) or value is _GONE):
        exists, key = 0 <= step < len(data), step
    else:
        raise fault(f"{_named(walked)} has no place for {quoted(step)}", hint="set the whole of it instead")
    changed = data.copy()
    if value is _GONE and not exists:
        return data
    if value is _GONE and not rest:
        del changed[key]
        return _SplicedList(changed, key) if isinstance(changed, list) else changed
    if exists or isinstance(changed, dict):
        changed[key] = _with(data[key] if exists else None, rest, value, (*walked, step))
    else:
        changed.append(_with(None, rest, value, (*walked, step)))
    return changed


def _spelt_as(old: Any, new: Any) -> Any:
    """`new`, with each key that `old` has spelt as it is there."""
    if not isinstance(old, dict) or not isinstance(new, dict):
        return new
    spelt = {}
    for key, value in new.items():
        written = find_key(old, key)
        name = written if written is not None and written not in new and written not in spelt else key
        spelt[name] = _spelt_as(old.get(name), value)
    return spelt


def _rewritten(text: str, before: Any, after: Any) -> str:
    root = spans_of(text)
    if root is None or before is None:
        entries = after.items() if isinstance(after, dict) else [(None, item) for item in after or ()]
        lines = "".join(f"{block_entry(key, value, 0, 2)}\n" for key, value in entries)
        return text + ("\n" if text and not text.endswith("\n") else "") + lines
    if root.style == "block" and after in ({}, []):
        return splices.with_comments_of(text, f"{text[: root.start]}{after}{text[root.end :]}", root.start, "")
    if not _can_go_by_parts(root, before, after, text):
        raise fault("the file would have to be rewritten from scratch")
    return _by_parts(text, (), before, after)


def _node_at(text: str, trail: tuple[int, ...]) -> Node:
    """`trail` is the index of an entry at each depth."""
    node = spans_of(text)
    assert node is not None
    for index in trail:
        node = node.entries[index].value
    return node


def _changed(text: str, trail: tuple[int, ...], index: int, old: Any, new: Any) -> str:
    """With the value of one entry of the collection at `trail` made `new`."""
    if _same(old, new):
        return text
    parent = _node_at(text, trail)
    entry = parent.entries[index]
    if old and new and _can_go_by_parts(entry.value, old, new, text):
        return _by_parts(text, (*trail, index), old, new)
    return splices.replaced(text, parent, entry, new)


def _can_go_by_parts(node: Node, old: Any, new: Any, text: str) -> bool:
    if node.kind not in ("mapping", "list") or not isinstance(new, type(old)):
        return False
    if node.style == "flow" and text[node.start] not in "[{":  # A lone pair in a list, as in `[a: 1]`.
        return False
    if isinstance(old, list):
        _, gone, come = _middles(old, new)
        return max(len(gone), len(come)) <= _MOST_SMALL_EDITS
    in_same_order = [key for key in old if key in new] == [key for key in new if key in old]
    return in_same_order and sum(old.get(key, _GONE) != new.get(key, _GONE) for key in old | new) <= _MOST_SMALL_EDITS


def _middles(old: list[Any], new: list[Any]) -> tuple[int, list[Any], list[Any]]:
    """Where two lists begin to differ, and each of them from there until they agree again."""
    one, other = list(map(repr, old)), list(map(repr, new))
    head, _ = common_ends(one, other)
    head = min(head, new.at) if isinstance(new, _SplicedList) else head
    tail, _ = common_ends(one[head:][::-1], other[head:][::-1])
    return head, old[head : len(old) - tail], new[head : len(new) - tail]


def _by_parts(text: str, trail: tuple[int, ...], old: Any, new: Any) -> str:
    if isinstance(old, dict):
        return _mapping_by_parts(text, trail, old, new)
    head, gone, come = _middles(old, new)
    matcher = SequenceMatcher(None, list(map(repr, gone)), list(map(repr, come)), autojunk=False)
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        text = _items_replaced(text, trail, head + new_start, gone[old_start:old_end], come[new_start:new_end])
    return text


def _items_replaced(text: str, trail: tuple[int, ...], start: int, gone: list[Any], come: list[Any]) -> str:
    for index, (was, item) in enumerate(zip(gone, come, strict=False), start):
        text = _changed(text, trail, index, was, item)
    for index, item in enumerate(come[len(gone) :], start + len(gone)):
        text = splices.added(text, _node_at(text, trail), index, None, item)
    for _ in gone[len(come) :]:
        text = splices.removed(text, _node_at(text, trail), start + len(come))
    return text


def _mapping_by_parts(text: str, trail: tuple[int, ...], old: dict[str, Any], new: dict[str, Any]) -> str:
    def keys() -> list[str | None]:
        return [entry.key for entry in _node_at(text, trail).entries]

    own = keys()
    inherited = {key: value for key, value in old.items() if key not in own}
    if MERGE in own:
        parent = _node_at(text, trail)
        merge = parent.entries[own.index(MERGE)]
        # An own key can override a merged one. But it cannot take one away, and it would reorder named things.
        is_reordering = any(isinstance(value, dict) and value != new.get(key) for key, value in inherited.items())
        if is_reordering or merged_keys(text, merge.value) & (old.keys() - new.keys()):
            kept = {key: new[key] for key in inherited if key in new}
            text, old = splices.replaced(text, parent, merge, kept), {**old, **kept}
    position = 0
    for key, value in new.items():
        if key in own:
            position = keys().index(key)
            text = _changed(text, trail, position, old[key], value)
            position += 1
        elif key not in old or not _same(old[key], value):
            parent = _node_at(text, trail)
            position = len(parent.entries) if MERGE in own else position
            text = splices.added(text, parent, position, key, value)
            position += 1
    for key in old:
        if key not in new and key in own:
            text = splices.removed(text, _node_at(text, trail), keys().index(key))
    return text
