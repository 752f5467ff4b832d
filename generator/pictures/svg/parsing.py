"""An SVG file to a tree of elements, whose names bear no namespace."""

import re
from collections import Counter
from contextlib import suppress
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator.files import limits, reading
from generator.pictures.svg.worker import SIMPLIFY
from generator.problems import refusal

SVG_NAMESPACE, XLINK_NAMESPACE = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
SAVE_AS_PLAIN_SVG = "save it again as plain SVG, or as PNG"
_RENAMED = {f"{XLINK_NAMESPACE} href": "href", "http://www.w3.org/XML/1998/namespace space": "xml:space"}
_ENTITY_USE = re.compile(r"&([^\s&;#]+);")
_BUILT_IN_ENTITIES = ("amp", "lt", "gt", "quot", "apos")
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w.-]+)""")


def parse(data: bytes) -> Element:
    """Another program's element is named `foreign`."""
    text = _decoded(data)
    reader = _SvgReader(text)
    try:
        reader.parser.Parse(text, True)
    except expat.ExpatError as error:
        raise refusal(f"is not well-formed SVG ({error})", SAVE_AS_PLAIN_SVG) from None
    root = reader.tree.close()
    if root.tag != "svg":
        raise refusal("is not an SVG", SAVE_AS_PLAIN_SVG)
    return root


def _decoded(data: bytes) -> str:
    declared = _DECLARED_ENCODING.match(data)
    for encoding in ("utf-8", declared[1].decode()) if declared else ():
        with suppress(UnicodeError, LookupError):
            return data.decode(encoding).lstrip()
    try:
        return reading.decode(data).lstrip("\ufeff \t\r\n")
    except UnicodeError:
        raise refusal("is not an SVG, or its encoding is unknown", SAVE_AS_PLAIN_SVG) from None


class _SvgReader:
    def __init__(self, text: str) -> None:
        self.tree = TreeBuilder()
        self.open_tags: list[str] = []
        self.elements = 0
        self.entity_uses = Counter(_ENTITY_USE.findall(text))
        self.entity_lengths = dict.fromkeys(_BUILT_IN_ENTITIES, 1)
        self.expanded = 0
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.specified_attributes = True
        self.parser.EntityDeclHandler = self.declare
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = lambda _: self.tree.end(self.open_tags.pop())
        self.parser.CharacterDataHandler = self.tree.data

    def declare(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """An entity may stand for plain text, and for entities that were declared before it."""
        if value is None or is_parameter:
            raise refusal("declares XML entities that are not plain text within the file", SAVE_AS_PLAIN_SVG)
        inner = (self.entity_lengths.get(each, limits.SVG_BYTES) for each in _ENTITY_USE.findall(value))
        length = self.entity_lengths[name] = len(value) + sum(inner)
        self.expanded += length * max(1, self.entity_uses[name])
        if self.expanded > limits.SVG_BYTES:
            most = limits.SVG_BYTES // limits.MEGABYTE
            raise refusal(f"declares XML entities that expand past the limit of {most} MB", SAVE_AS_PLAIN_SVG)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        self.open_tags.append(tag if namespace in (SVG_NAMESPACE, "") else "foreign")
        self.elements += 1
        if self.elements > limits.SVG_ELEMENTS:
            raise refusal(f"has more than the limit of {limits.SVG_ELEMENTS:,} elements", SIMPLIFY)
        if len(self.open_tags) > limits.SVG_NESTING:
            raise refusal(f"nests deeper than the limit of {limits.SVG_NESTING} levels", SIMPLIFY)
        renamed = {_RENAMED[key]: value for key, value in attributes.items() if key in _RENAMED}
        own = {key: value for key, value in attributes.items() if " " not in key}
        self.tree.start(self.open_tags[-1], renamed | own)
