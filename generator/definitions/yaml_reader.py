"""Reading YAML into a tree whose values are all text and know their place, within the limits on size."""

import json
import re
from itertools import islice
from pathlib import Path
from typing import Any, Literal

import yaml

from generator.files import limits
from generator.files.fence import mention_if_outside
from generator.files.reading import read_text
from generator.files.tree import Map, Seq, Text, map_at, place_of
from generator.problems import NOWHERE, Fix, InputError, Place, Problem, fault
from generator.problems.wording import quoted

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # As YAML counts lines.
_BARE_COLOUR = re.compile(r"(?:(?<=[:,\[-])\s+)(#(?:[0-9a-f]{3}){1,2})\b", re.IGNORECASE)
ONLY_A_COLOUR = re.compile(r"(#(?:[0-9a-f]{3}){1,2})\s*(#|$)", re.IGNORECASE)
_COMMENT = re.compile(r"(\s+)(#.*)")
# A comment begins at " #", even in the middle of a sentence. These tell where that was not meant.
_TEXT_KEYS = {"text", "title", "name", "credit"}
_SEVERAL_WORDS = re.compile(r"[^\W\d]{2}.* .*[\w,]$")
_UNFINISHED = re.compile(r"\b(?:the|an?|of|to|by|and|or|than|your|their|its|any|same|that)$")
_REST_OF_A_SENTENCE = re.compile(r"#(?:\d|s?\s+of\b)")
_LEAD = re.compile(r"^(?=.*\xa0)[ \xa0-]*(?:\w[\w-]*:[ \xa0]+)?", re.MULTILINE)
_COLON = re.compile(r"\s*:")
_PLAIN_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq"))}


def read_yaml(path: Path, problems: list[Problem], named_at: Place = NOWHERE) -> Any:
    """The file's one document. Faults that leave the rest readable are added to `problems`; others are raised."""
    text = read_text(path, named_at)
    mention_if_outside(path, named_at)
    return parse_yaml(text, str(path), problems)


def unpasted(text: str) -> str:
    """Text pasted from a web page, with each character still in its place.

    Its no-break spaces look like YAML's own and are not. A Markdown fence round it is made a comment.
    """
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^`(?=``\w* *$)", "#", text)
    return _LEAD.sub(lambda lead: lead[0].replace("\xa0", " "), text) if "\xa0" in text else text


def parse_yaml(text: str, file: str, problems: list[Problem]) -> Any:
    """As `read_yaml`, for text whose lines end in `\\n`."""
    reader = _YamlReader(file, unpasted(text), problems)
    try:
        return reader.document()
    except yaml.YAMLError as error:
        raise reader.syntax_fault(error) from None


def read_mapping(path: Path, problems: list[Problem], named_at: Place = NOWHERE) -> Map:
    tree = read_yaml(path, problems, named_at)
    if not isinstance(tree, Map):
        message = "the file is empty" if tree is None else "the file must be made of `key: value` lines"
        raise fault(message, place_of(tree, Place(str(path), 1, 1)), "begin it with `format: 1`")
    return tree


def _too_deep(place: Place) -> InputError:
    return fault(f"the nesting is deeper than the limit of {limits.NESTING} levels", place, "flatten it")


class _YamlReader:
    def __init__(self, file: str, text: str, problems: list[Problem]) -> None:
        self.file, self.text, self.problems = file, text, problems
        self.lines = LINE_BREAK.split(text)
        self.events: Any = yaml.parse(text, Loader=LOADER)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def document(self) -> Any:
        tree = None
        if len(self.text) > 2 * limits.YAML_VALUES:
            # Counting is several times quicker than building, so a vast file is refused before it is built.
            nodes = (event for event in yaml.parse(self.text, Loader=LOADER) if isinstance(event, yaml.NodeEvent))
            for event in islice(nodes, limits.YAML_VALUES, None):
                self.count(limits.YAML_VALUES + 1, self.place(event))
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                first = next(self.events)
                another = self.node(first, 0)
                if tree is not None and another is not None:
                    raise fault("the file holds a second document", self.place(first), "remove the `---` above this")
                tree = another if tree is None else tree
        return tree

    def place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if end.line == start.line else 1
        return Place(self.file, start.line + 1, start.column + 1, length or 1)

    def node(self, event: Any, depth: int, key: str = "") -> Any:
        place, before = self.place(event), self.values
        if type(event) is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise fault(f"*{event.anchor} names no anchor above it", place, "put text that begins with * in quotes")
            node, size = self.anchors[event.anchor]
            self.count(size, place)
            return node
        self.count(1, place)
        if event.tag not in _PLAIN_TAGS:
            raise fault(f"the tag {quoted(event.tag)} is not allowed", place, "put text that begins with ! in quotes")
        if depth > limits.NESTING:
            raise _too_deep(place)
        if type(event) is yaml.ScalarEvent:
            node = self.scalar(event, place, key)
        elif type(event) is yaml.MappingStartEvent:
            node = self.mapping(place, depth + 1, flow=bool(event.flow_style))
        else:
            node = self.sequence(place, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before
        return node

    def count(self, values: int, place: Place) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            message = f"the file holds more than the limit of {limits.YAML_VALUES:,} values, aliases written out"
            raise fault(message, place, "use fewer aliases, or keep a large deck in a spreadsheet")

    def scalar(self, event: Any, place: Place, key: str) -> Text | None:
        if event.style:
            return Text(event.value, place)
        if comment := self.follows(event, _COMMENT):
            colour = ONLY_A_COLOUR.match(comment.string, comment.start(2))
            if colour and not event.value:
                return Text(colour[1], Place(self.file, place.line, colour.start(1) + 1, len(colour[1])))
            self.check_comment(event.value, comment, place, is_text=key.lower() in _TEXT_KEYS)
        return None if event.value in ("", "~", "null") else Text(event.value, place)

    def check_comment(self, value: str, comment: re.Match[str], place: Place, is_text: bool) -> None:
        """Report a # that may be part of the text. Two spaces before it mark a real comment."""
        if comment[1] != " " or value.isdigit() or value.endswith((".", "!", "?")):
            return
        goes_on = _REST_OF_A_SENTENCE.match(comment[2])
        is_text = is_text or _SEVERAL_WORDS.search(value) is not None
        if (is_text and value) or (goes_on and (is_text or value)):
            is_sure = is_text and (goes_on or _UNFINISHED.search(value))
            message = f"# begins a comment, so {quoted(comment[2])} would not be part of the text"
            hint = "put the whole text in quotes; if it is a comment, put two spaces before the #"
            rest = Place(self.file, place.line, place.column, comment.end() - place.column + 1)
            whole = json.dumps(f"{value} {comment[2]}".strip(), ensure_ascii=False)
            fixes = (
                Fix("It is part of the text", retypes=(rest, whole)),
                Fix("It is a comment", retypes=(rest._replace(column=comment.start() + 1, length=1), "  ")),
            )
            is_one_line = bool(value) and comment.string[place.column - 1 : comment.start()] == value
            level: Literal["error", "warning"] = "error" if is_sure else "warning"
            self.problems.append(Problem(message, place, hint, level, fixes=fixes if is_one_line else ()))

    def sequence(self, place: Place, depth: int) -> Seq:
        items = Seq()
        items.place = place
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth))
        return items

    def mapping(self, place: Place, depth: int, flow: bool) -> Map:
        mapping, inherited = map_at(place), []
        lines: dict[str, int] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            key = self.node(event, depth)
            if key is None:
                key = Text(getattr(event, "value", ""), self.place(event))
            if not isinstance(key, Text):
                raise fault("a key must be a plain name", self.place(event), "put text that has { or [ in quotes")
            value = self.node(next(self.events), depth, key)
            if key == "<<":
                inherited += value if isinstance(value, Seq) else [value]
            elif key in lines:
                message = f"the key {quoted(key)} is repeated (it is first on line {lines[key]})"
                self.problems.append(Problem(message, key.place, "keep one of them, or rename the other"))
            elif flow and value is None and not self.follows(event, _COLON):
                hint = "inside { }, put text that has a comma in quotes, and a space after each colon"
                self.problems.append(Problem(f"{quoted(key)} stands alone, with no value", key.place, hint))
            else:
                mapping[key], lines[key] = value, key.place.line
        for source in inherited:
            if not isinstance(source, Map):
                raise fault("<< must name a mapping", place, "write it as `<<: *name`")
            mapping.update({key: value for key, value in source.items() if key not in mapping})
        return mapping

    def follows(self, event: Any, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """What stands after the event on its line, which the parser does not report."""
        end = event.end_mark
        return pattern.match(self.lines[end.line], end.column) if end.line < len(self.lines) else None

    def syntax_fault(self, error: yaml.YAMLError) -> InputError:
        mark = getattr(error, "problem_mark", None)
        if mark is None:
            control = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", self.text)
            above = self.text[: control.start() if control else 0].split("\n")
            place = Place(self.file, len(above), len(above[-1]) + 1)
            return fault("there is an invisible control character here", place, "delete it, or retype the line")
        opened = getattr(error, "context_mark", None) or mark
        for number, line in enumerate(self.lines[: mark.line + 1], 1):
            if number > opened.line and re.match(r" *\t", line):
                place = Place(self.file, number, line.index("\t") + 1)
                return fault("YAML does not allow a tab as indentation", place, "indent with spaces")
            if (colour := _BARE_COLOUR.search(line)) and re.search(r"[{\[]", line[: colour.start()].partition("#")[0]):
                place = Place(self.file, number, colour.start(1) + 1, len(colour[1]))
                return fault(f"YAML takes {colour[1]} for a comment", place, f'put the colour in quotes: "{colour[1]}"')
        hint = "check the indentation, and put text that has `: ` or begins with a sign in quotes"
        if re.search("flow|quoted", getattr(error, "context", None) or ""):
            mark, hint = opened, "close the bracket or quote that opens here, and put commas between its items"
        reason = getattr(error, "problem", "")
        if "nesting depth" in reason:
            return _too_deep(Place(self.file, mark.line + 1, mark.column + 1))
        return fault(f"this is not valid YAML: {reason}", Place(self.file, mark.line + 1, mark.column + 1), hint)
