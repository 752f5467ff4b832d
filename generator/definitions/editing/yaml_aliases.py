"""Keeping an edit from reaching other values through YAML's anchors."""

from collections.abc import Iterator
from typing import Any

from generator.definitions.editing import yaml_splices as splices
from generator.definitions.editing.yaml_spans import EntrySpan, Node, spans_of

MERGE = "<<"


def without_aliases(text: str, before: Any, after: Any) -> str:
    """`text` with the aliases written out of each anchor whose value differs between `before` and `after`."""
    root = spans_of(text)
    if root is None:
        return text
    touched = set(_touched_anchors(root, before, after))
    uses = [(parent, entry) for parent in root.walk() for entry in parent.entries if entry.value.kind == "alias"]
    # From the end, so that the places of the earlier ones stay true.
    for parent, entry in sorted(uses, key=lambda use: -use[1].start):
        if entry.value.anchor in touched:
            text = splices.replaced(text, parent, entry, _value(root, entry.value))
    return text


def merged_keys(text: str, merge: Node) -> set[str]:
    """The keys that the value of a `<<` brings."""
    root = spans_of(text)
    assert root is not None
    return {key for source in _sources(root, merge) for key in source}


def _touched_anchors(node: Node, old: Any, new: Any) -> Iterator[str]:
    if repr(old) == repr(new) or node.kind == "alias":
        return
    yield node.anchor
    for index, entry in enumerate(node.entries):
        if isinstance(old, dict) and isinstance(new, dict) and entry.key in old and entry.key in new:
            yield from _touched_anchors(entry.value, old[entry.key], new[entry.key])
        elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
            yield from _touched_anchors(entry.value, old[index], new[index])
        else:
            yield from _anchors_in(entry)


def _anchors_in(entry: EntrySpan) -> Iterator[str]:
    return (node.anchor for node in entry.value.walk() if node.kind != "alias")


def _value(root: Node, node: Node) -> Any:
    if node.kind == "alias":
        anchored = (each for each in root.walk() if each.anchor == node.anchor and each.kind != "alias")
        earlier = [each for each in anchored if each.end <= node.start]
        return _value(root, earlier[-1]) if earlier else None
    if node.kind == "scalar":
        return None if not node.style and node.name in ("", "~", "null") else node.name
    if node.kind == "list":
        return [_value(root, entry.value) for entry in node.entries]
    mapping = {entry.key: _value(root, entry.value) for entry in node.entries if entry.key != MERGE}
    for source in (each for entry in node.entries if entry.key == MERGE for each in _sources(root, entry.value)):
        mapping |= {key: value for key, value in source.items() if key not in mapping}
    return mapping


def _sources(root: Node, merge: Node) -> list[dict[str, Any]]:
    value = _value(root, merge)
    return value if isinstance(value, list) else [value]
