"""The three changes to a YAML text: replacing an entry's value, adding an entry and removing one.

None of them loses a comment. One that stood on text that goes is left on a line of its own.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import Any

from generator.definitions.editing.yaml_spans import (
    EntrySpan,
    Node,
    after_gap,
    begins_line,
    comments_of,
    line_end,
    line_start,
)
from generator.definitions.editing.yaml_writing import after_colon, block_entry, flow, literal_lines, pair, scalar

_USUAL_STEP = 2
_OPENING_LINE = re.compile(r"(?m)^( *)[^\s#-][^\n#]*:[ \t]*(?:#.*)?\n(?: *(?:#.*)?\n)*\1( +)[^\s#]")


def replaced(text: str, parent: Node, entry: EntrySpan, value: Any) -> str:
    edited = _replaced(text, parent, entry, value)
    return with_comments_of(text, edited, line_end(edited, entry.lead) + 1)


def removed(text: str, parent: Node, index: int) -> str:
    """A block must keep at least one entry."""
    start = line_start(text, parent.entries[index].start)
    return with_comments_of(text, _removed(text, parent, index), start, _indent(text, start))


def lost_comments(text: str, edited: str) -> list[re.Match[str]]:
    """The comments of `text` that `edited` lacks."""
    kept, lost = Counter(comment[0].rstrip() for comment in comments_of(edited)), []
    for comment in comments_of(text):
        kept[comment[0].rstrip()] -= 1
        if kept[comment[0].rstrip()] < 0:
            lost.append(comment)
    return lost


def with_comments_of(text: str, edited: str, at: int, indent: str | None = None) -> str:
    """`edited`, with the comments that it has lost put back as whole lines at `at`."""
    lost = lost_comments(text, edited)
    lines = "".join(f"{_indent(text, each.start()) if indent is None else indent}{each[0]}\n" for each in lost)
    return edited[:at] + ("\n" if lines and at > len(edited) else "") + lines + edited[at:]


def _replaced(text: str, parent: Node, entry: EntrySpan, value: Any) -> str:
    old, in_flow = entry.value, parent.style == "flow"
    indent, step = _column(text, entry.start), _step(text)
    if isinstance(value, str) and old.style in ("|", ">"):
        first_line = re.compile(r"\n+( *)").search(text, old.start, old.end)
        if literal := literal_lines(value, len(first_line[1]) if first_line else indent + step):
            header, lines = literal
            return text[: old.start] + header + _header_comment(text, old) + lines + (text[old.end :] or "\n")
    if isinstance(value, str):
        new = " " + scalar(value, in_flow, old.style)
    elif in_flow or entry.key is None:
        new = " " + flow(value, in_flow)
    else:
        new = after_colon(value, indent, step, entry.lead - entry.start)
    if old.style == "block" and begins_line(text, old.start):
        start, end = line_start(text, old.start) - 1, line_end(text, old.end)
        return _after_lead(text[:start] + text[end:], entry.lead, new)
    if old.style in ("|", ">"):
        return _after_lead(text[: entry.lead] + _header_comment(text, old) + text[old.end :], entry.lead, new)
    if old.start == old.end or new.startswith("\n"):
        return _after_lead(text[: entry.lead] + text[old.end :], entry.lead, new)
    # After several words, a comment needs two spaces before it, or the reader may take it for more of them.
    gap = " " if isinstance(value, str) and " " in new[1:] and text.startswith(" #", old.end) else ""
    return text[: old.start] + new[1:] + gap + text[old.end :]


def added(text: str, parent: Node, index: int, key: str | None, value: Any) -> str:
    """With a new entry before the one at `index`, or after the last."""
    entries = parent.entries
    if parent.style == "flow":
        return _added_in_flow(text, parent, index, pair(key, value))
    indent = _column(text, entries[0].start)
    new = block_entry(key, value, indent, _step(text))
    if index == 0:
        return text[: entries[0].start] + new + "\n" + " " * indent + text[entries[0].start :]
    end = line_end(text, entries[index - 1].end)
    *_, last = entries[index - 1].value.walk()
    above = text[:end]
    if end == len(text) and last.style in ("|", ">") and not last.name.endswith("\n"):
        # The block had no line end to keep, and must not gain one.
        header = re.compile(r"[|>](\d?)[-+]?(\d?)").sub(rf"{last.style}-\1\2", text[last.start : end], count=1)
        above = text[: last.start] + header
    return above + "\n" + " " * indent + new + text[end:]


def _removed(text: str, parent: Node, index: int) -> str:
    entry = parent.entries[index]
    if parent.style == "flow":
        return _removed_from_flow(text, parent, index)
    end = line_end(text, entry.end)
    if begins_line(text, entry.start):
        return text[: line_start(text, entry.start)] + text[end + 1 :]
    # It shares its line with a list's dash, where the next entry takes its place.
    following = parent.entries[index + 1].start
    if text[end:following].strip():
        return text[: entry.start].rstrip(" ") + text[end:]
    return text[: entry.start] + text[following:]


def _added_in_flow(text: str, parent: Node, index: int, new: str) -> str:
    entries = parent.entries
    if not entries:
        return text[: parent.start + 1] + new + text[parent.start + 1 :]
    neighbour = entries[min(index, len(entries) - 1)]
    has_own_line = begins_line(text, neighbour.start) and all(
        "\n" in text[before.end : after.start] for before, after in pairwise(entries)
    )
    gap = "\n" + " " * _column(text, neighbour.start) if has_own_line else " "
    if index < len(entries):
        return f"{text[: neighbour.start]}{new},{gap}{text[neighbour.start :]}"
    end = line_end(text, neighbour.end)
    if not has_own_line or end >= parent.end:
        return f"{text[: neighbour.end]},{gap}{new}{text[neighbour.end :]}"
    # The comment at the end of the last entry stays with that entry.
    if text.startswith(",", after_gap(text, neighbour.end)):
        return f"{text[:end]}{gap}{new},{text[end:]}"
    return f"{text[: neighbour.end]},{text[neighbour.end : end]}{gap}{new}{text[end:]}"


def _removed_from_flow(text: str, parent: Node, index: int) -> str:
    entries, entry = parent.entries, parent.entries[index]
    if index + 1 < len(entries) and "#" not in text[entry.end : entries[index + 1].start]:
        return text[: entry.start] + text[entries[index + 1].start :]
    before = text[entries[index - 1].end : entry.start] if index else "#"
    if index + 1 == len(entries) and "#" not in before:
        return text[: entries[index - 1].end] + text[entry.end :]
    comma = after_gap(text, entry.end)
    rest = text[entry.end : comma] + text[comma + 1 :] if text.startswith(",", comma) else text[entry.end :]
    own_line = re.match(r"[ \t]*(?:#.*)?\n", rest) if begins_line(text, entry.start) else None
    return text[: line_start(text, entry.start)] + rest[own_line.end() :] if own_line else text[: entry.start] + rest


def _after_lead(text: str, lead: int, new: str) -> str:
    """A value on the lines below goes under the comment on its key's line, and one on that line before it."""
    at = line_end(text, lead) if new.startswith("\n") else lead
    return text[:at] + new + text[at:]


def _header_comment(text: str, block: Node) -> str:
    return text[block.start : line_end(text, block.start)].lstrip("|>+-123456789")


def _indent(text: str, at: int) -> str:
    line = text[line_start(text, at) : line_end(text, at)]
    return " " * (len(line) - len(line.lstrip()))


def _column(text: str, at: int) -> int:
    return at - line_start(text, at)


def _step(text: str) -> int:
    """How far this file indents a section."""
    found = _OPENING_LINE.search(text)
    return len(found[2]) if found else _USUAL_STEP
