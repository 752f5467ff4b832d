"""Applying an SVG's CSS, so that each element bears its own look as attributes, which all renderers read alike."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from generator.files import limits
from generator.pictures.svg import vocabulary as known
from generator.problems import InputError, refusal

_VARIABLE = re.compile(r"var\(\s*(--[^\s,()]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_FONT = re.compile(r"(?P<before>.*?)(?P<size>[\d.]+(?:[a-z]+|%))(?:\s*/\s*\S+)?\s+(?P<family>.+)", re.DOTALL)
_PAINT_WORDS = ("none", "inherit", "context-fill", "context-stroke")
_IN_PLAIN_UNITS = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360, "px": 1}

Declaration = tuple[str, str, bool]  # A name, a value, and whether it is !important.


class Styles:
    """`undrawn` gathers what is left out, by element."""

    def __init__(self, root: Element) -> None:
        self.undrawn: dict[Element, list[str]] = {}
        self.matcher = cssselect2.Matcher()
        for sheet in root.iter("style"):
            self._add_rules(tinycss2.parse_stylesheet("".join(sheet.itertext()), True, True), root)
        # Selectors may test attributes, so all are matched before any attribute is changed.
        wrappers = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
        self.declared = {each.etree_element: self._declarations(each) for each in wrappers}

    def apply(self, element: Element, inherited: dict[str, str]) -> None:
        declared = self.declared[element]
        variables = inherited | {name: value for name, value in declared if name.startswith("--")}
        faulty: dict[str, str] = {}
        for name in (known.PROPERTIES | {"style"}) & set(element.attrib):
            del element.attrib[name]
        for name, written in declared:
            value = _substituted(written, variables)
            for longhand, part in _longhands(name, value or written):
                if longhand in known.PROPERTIES or (longhand in known.GEOMETRY and element.tag in known.SHAPES):
                    if plain := value and _plain(longhand, part):
                        element.set(longhand, plain)
                    # As in a browser, an earlier value stands in for one that is not understood.
                    elif longhand not in element.attrib or longhand not in known.COLOUR_PROPERTIES:
                        faulty[longhand] = f"{longhand}: {written}"
                elif part not in known.UNDRAWN_PROPERTIES.get(longhand, (part,)):
                    faulty[longhand] = f"{longhand}: {written}"
        self.undrawn.setdefault(element, []).extend(faulty.values())
        for child in element:
            self.apply(child, variables)

    def _add_rules(self, rules: Iterable[Any], root: Element) -> None:
        for rule in rules:
            if rule.type == "qualified-rule":
                try:
                    selectors = cssselect2.compile_selector_list(rule.prelude)
                except cssselect2.SelectorError:
                    continue  # Browsers skip such a rule too.
                declarations = _parsed(rule.content)
                for selector in selectors:
                    if not selector.pseudo_element:
                        self.matcher.add_selector(selector, declarations)
            elif rule.type == "at-rule":
                condition = tinycss2.serialize(rule.prelude).strip().lower()
                if rule.lower_at_keyword == "import":
                    self.undrawn.setdefault(root, []).append(f"@import {condition}")
                elif rule.content and _applies_on_paper(rule.lower_at_keyword, condition):
                    self._add_rules(tinycss2.parse_rule_list(rule.content, True, True), root)

    def _declarations(self, wrapper: Any) -> list[tuple[str, str]]:
        """The weakest first."""
        element = wrapper.etree_element
        from_css = [each for *_, declarations in self.matcher.match(wrapper) for each in declarations]
        from_css += _parsed(element.get("style", ""))
        from_css.sort(key=lambda declaration: declaration[2])
        attributes = [
            (name, value.strip())
            for name, value in element.items()
            if name in known.PROPERTIES or name == "vector-effect" or (name in known.GEOMETRY and "var(" in value)
        ]
        return [(name, value) for name, value, *_ in [*attributes, *from_css] if value]


def _applies_on_paper(keyword: str, condition: str) -> bool:
    if keyword == "media":
        return any(each.strip() in ("all", "screen", "print") or "light" in each for each in condition.split(","))
    return keyword in ("layer", "supports") and not condition.startswith("not")


def _parsed(css: Any) -> list[Declaration]:
    declarations = (each for each in tinycss2.parse_blocks_contents(css, True, True) if each.type == "declaration")
    return [
        (
            each.name if each.name.startswith("--") else each.lower_name,
            tinycss2.serialize(each.value).strip(),
            each.important,
        )
        for each in declarations
    ]


def _substituted(value: str, variables: dict[str, str]) -> str | None:
    """With each `var()` filled in. None if one has no value."""
    for _ in range(limits.SVG_VARIABLES):
        found = _VARIABLE.search(value)
        if not found:
            return value
        filling = variables.get(found[1], found[2])
        if filling is None or len(value) > limits.FIELD_CHARACTERS:
            return None
        value = value[: found.start()] + filling.strip() + value[found.end() :]
    return None


def _longhands(name: str, value: str) -> Iterator[tuple[str, str]]:
    if name == "marker":
        yield from ((f"marker-{where}", value) for where in ("start", "mid", "end"))
    elif name == "background":
        yield "background-color", value
    elif name == "font" and (font := _FONT.fullmatch(value)):
        yield from (("font-size", font["size"]), ("font-family", font["family"]))
        for word in font["before"].split():
            if word in ("italic", "oblique"):
                yield "font-style", word
            elif word.isdigit() or word in ("bold", "bolder", "lighter"):
                yield "font-weight", word
    else:
        yield name, value


def _plain(name: str, value: str) -> str | None:
    """The value as SVG 1.1 writes it. None if it cannot be drawn."""
    if name == "transform":
        # These units depend on a box that is not known here.
        if re.search(r"\d(%|em|mm|cm|pt|in)", value):
            return None
        value = _plain_transform(value)
    if name in known.COLOUR_PROPERTIES:
        # Inkscape may add a colour for a press after the one for a screen.
        value = value.partition(" icc-color")[0]
        if not value.lower().startswith("url("):
            return _plain_colour(value)
        reference, _, fallback = value.partition(")")
        target = _plain_token(tinycss2.parse_one_component_value(f"{reference})"))
        return target and f"{target} {_plain_colour(fallback.strip()) or ''}".strip()
    if "(" not in value:
        return value
    tokens = tinycss2.parse_component_value_list(value, skip_comments=True)
    parts = [_plain_token(token) for token in tokens]
    return None if None in parts else "".join(part or "" for part in parts)


def _plain_token(token: Any) -> str | None:
    if token.type == "url" or (token.type == "function" and token.lower_name == "url"):
        target = token.value if token.type == "url" else "".join(getattr(each, "value", "") for each in token.arguments)
        if not re.fullmatch(r"#[^/\\()]*", target.strip()):
            raise outside_link(target)
        return f"url({target.strip()})"
    if token.type == "function":
        is_drawn = token.lower_name in known.FUNCTIONS and None not in map(_plain_token, token.arguments)
        return str(token.serialize()) if is_drawn else None
    return None if token.type == "error" or token.type.endswith("block") else str(token.serialize())


def outside_link(target: str) -> InputError:
    return refusal(f'links to "{target[:60]}"', "embed that picture in the SVG as PNG or JPEG")


def _plain_transform(value: str) -> str:
    """CSS gives units, and has functions for one axis."""
    value = re.sub(
        r"(\d*\.?\d+)(deg|grad|rad|turn|px)", lambda found: f"{float(found[1]) * _IN_PLAIN_UNITS[found[2]]:g}", value
    )
    for pattern, plain in (
        (r"translateX\((.*?)\)", r"translate(\1 0)"),
        (r"translateY\((.*?)\)", r"translate(0 \1)"),
        (r"scaleX\((.*?)\)", r"scale(\1 1)"),
        (r"scaleY\((.*?)\)", r"scale(1 \1)"),
    ):
        value = re.sub(pattern, plain, value)
    return value


@lru_cache(maxsize=4096)
def _plain_colour(value: str) -> str | None:
    if value.lower() in _PAINT_WORDS:
        return value.lower()
    colour = parse_color(value)
    if colour is None or isinstance(colour, str):
        return colour and "currentColor"
    try:
        channels = [round(255 * min(max(each or 0, 0), 1)) for each in colour.to("srgb").coordinates]
    except NotImplementedError:
        return None
    if colour.alpha < 1:
        return "rgba({},{},{},{:.3f})".format(*channels, colour.alpha)
    return f"#{bytes(channels).hex()}"
