"""Where each part of a YAML text begins and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

from generator.definitions.yaml_reader import LINE_BREAK, LOADER, ONLY_A_COLOUR, unpasted

_PROPERTIES = re.compile(r"(?:[ \t]*[&!][^\s,\[\]{}]*)*")  # An anchor and a tag.
_COMMENT = re.compile(r"#.*")
_GAP = re.compile(r"(?:\s|#[^\n]*)*")


@dataclass
class Node:
    """`start` is after any anchor. An empty value has no width, and lies where a value would begin."""

    kind: Literal["scalar", "mapping", "list", "alias"]
    start: int
    end: int
    style: str = ""  # A scalar's quote, `|` or `>`; "flow" or "block" for a collection.
    name: str = ""  # A scalar's text.
    anchor: str = ""  # The anchor that it has or, for an alias, that it names.
    entries: list["EntrySpan"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        yield self
        for entry in self.entries:
            yield from entry.value.walk()


@dataclass
class EntrySpan:
    """A key with its value, or an item of a list. `lead` is just after its colon or dash, and after any anchor."""

    start: int
    lead: int
    key: str | None
    value: Node

    @property
    def end(self) -> int:
        return max(self.lead, self.value.end)


@lru_cache(maxsize=2)
def spans_of(text: str) -> Node | None:
    """The document's root, or None if it holds nothing. The text must be valid YAML."""
    return _Scanner(unpasted(text)).root()


def comments_of(text: str) -> list[re.Match[str]]:
    """Every comment, in order. A `#` within a key or a value begins none."""
    root = spans_of(text) if "#" in text else None
    hidden = list(text)
    for node in root.walk() if root else ():
        spans = [(entry.start, entry.lead) for entry in node.entries]
        if node.kind == "scalar":
            spans = [(line_end(text, node.start) if node.style in ("|", ">") else node.start, node.end)]
        for start, end in spans:
            hidden[start:end] = text[start:end].replace("#", " ")
    starts = (found.start() for found in _COMMENT.finditer("".join(hidden)))
    return [comment for start in starts if (comment := _COMMENT.match(text, start))]


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    return len(text) if (end := text.find("\n", at)) < 0 else end


def begins_line(text: str, at: int) -> bool:
    return not text[line_start(text, at) : at].strip()


def after_gap(text: str, at: int) -> int:
    """The next place that is neither space nor comment."""
    return _skip(_GAP, text, at)


def _skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


class _Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.starts = [0, *(each.end() for each in LINE_BREAK.finditer(text)), len(text)]
        self.events: Any = yaml.parse(text, Loader=LOADER)

    def root(self) -> Node | None:
        roots = (self.node(next(self.events)) for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        return next((root for root in roots if root.end > root.start), None)

    def at(self, mark: Any) -> int:
        return min(self.starts[mark.line] + int(mark.column), len(self.text))

    def node(self, event: Any) -> Node:
        start, end = self.at(event.start_mark), self.at(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Node("alias", start, end, anchor=event.anchor or "")
        if event.anchor or event.tag:
            start = _skip(_PROPERTIES, self.text, start)
            start = min(after_gap(self.text, start), end) if isinstance(event, yaml.ScalarEvent) else start
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, start, end)
        return self.collection(event, after_gap(self.text, start))

    def scalar(self, event: Any, start: int, end: int) -> Node:
        rest = self.text[end : line_end(self.text, end)]
        if event.style in ("|", ">"):
            written = self.text[start:end]
            keeps_blank_lines = "+" in written[:3]
            end = start + len(written.removesuffix("\n") if keeps_blank_lines else re.sub(r"(\n *)+\Z", "", written))
        elif start == end and rest[:1].isspace() and (colour := ONLY_A_COLOUR.match(rest.lstrip())):
            # YAML takes `colour: #c0392b` for a comment, but the loader does not.
            start = end + rest.index("#")
            end = start + len(colour[1])
            return Node("scalar", start, end, "", colour[1], event.anchor or "")
        return Node("scalar", start, end, event.style or "", event.value, event.anchor or "")

    def collection(self, event: Any, start: int) -> Node:
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        style = "flow" if event.flow_style else "block"
        node = Node("mapping" if is_mapping else "list", start, start, style, anchor=event.anchor or "")
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            begins = self.at(event.start_mark)
            if is_mapping:
                key = self.node(event)
                colon = after_gap(self.text, key.end)
                lead = colon + 1 if self.text.startswith(":", colon) else key.end
                entry = EntrySpan(begins, lead, key.name, self.node(next(self.events)))
            elif style == "block":
                dash = after_gap(self.text, node.end)
                entry = EntrySpan(dash, dash + 1, None, self.node(event))
            else:
                entry = EntrySpan(begins, begins, None, self.node(event))
            entry.lead = _skip(_PROPERTIES, self.text, entry.lead)
            if entry.value.start == entry.value.end:
                entry.value.start = entry.value.end = entry.lead
            node.entries.append(entry)
            node.end = entry.end
        if style == "flow" and self.text[start] in "[{":
            node.end = self.at(event.end_mark)
        return node
