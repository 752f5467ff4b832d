"""The markup of printed text: `**bold**`, `*italic*`, `~~struck out~~`, `(icon:name)`, `(colour:red)` or `(size:14pt)`
up to `(/colour)` or `(/size)`, and the HTML that other card tools take. A backslash keeps a sign as it is.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.problems import InputError, refusal

# What each HTML tag sets in a `Span`. A tag that sets nothing may still name a colour or begin a line.
_TAGS: dict[str, dict[str, Any]] = {
    **{name: {"bold": True} for name in ("b", "strong")},
    **{name: {"italic": True} for name in ("i", "em")},
    **{name: {"struck": True} for name in ("s", "strike", "del")},
    "u": {"underlined": True},
    "sup": {"shift": 1},
    "sub": {"shift": -1},
    **{name: {} for name in ("span", "font", "p", "div", "ul", "ol", "li")},
}
_BLOCKS = ("p", "div", "ul", "ol", "li")
_TAGS_OF_EMPHASIS = {"both": "bi", "bold": "b", "italic": "i", "struck": "s"}
_TOKEN = re.compile(
    r"\\(?P<sign>[*\\(<&~{])"
    r"|(?P<newline>(?:\\r)?\\n|<(?i:/?br) */?>\n?)"
    r"|\( *(?i:icon) *:(?P<icon>[^()\n]*)\)"
    r"|(?P<unclosed>\( *(?i:icon) *:[^\s()]*)"
    r"|\((?P<opens>(?i:colou?r|size) *:(?:[^()\n]|\([^()\n]*\))*)\)"
    r"|\(/(?P<closes>(?i:colou?r|size))\)"
    rf"|<(?P<html>/?(?ai:{'|'.join(_TAGS)})(?: +[\w-]+=[^<>\n]*)?) *>"
    r"|(?P<entity>&(?:[A-Za-z]\w{1,30}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});)"
    r"|\*\*\*(?P<both>[^\s*](?:[^*]*[^\s*])?)\*\*\*"
    r"|\*\*(?P<bold>(?![\s*])(?:[^*]|\*(?!\*))*?(?<!\s)\*?)\*\*(?!\*)"
    # A star beside a slash is a value, as in `*/*`.
    r"|(?<![\w*])\*(?P<italic>(?![\s*/]|</)(?:[^*]|\*\*)*?(?<![\s\\/]))\*(?![\w*])"
    r"|(?<!~)~~(?P<struck>[^\s~](?:[^~]*[^\s~\\])?)~~(?!~)"
)
_MAY_BE_MARKED = re.compile(r"[*\\(]|<(?=[A-Za-z/])|&(?=#?\w+;)|~(?=~)")
_COLOUR_ATTRIBUTE = r"""(?i)(?<![\w-])(?:color|foreground|fgcolor) *[=:] *["']?(rgb\([^()]*\)|#?\w+)"""
# Invisible characters that come with pasted text.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff")) | {
    **dict.fromkeys(map(ord, "\t\u2002\u2003\u2009"), " "),
    **dict.fromkeys(map(ord, "\r\v\x85\u2028\u2029"), "\n"),
    0x202F: "\u00a0",
}
# Only these are composed. In other scripts that would reorder marks, and the PDF's text would not be what was typed.
_ACCENTED = re.compile(".[\u0300-\u036f\u3099\u309a]+")


class Span(NamedTuple):
    """Text in one style. `colour` and `size` are as written, or empty. `shift` is 1 if raised and -1 if lowered."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    colour: str = ""
    size: str = ""
    struck: bool = False
    underlined: bool = False
    shift: int = 0


class _Tag(NamedTuple):
    """An opening tag with the style that it `sets`, or a closing one with None. If unpaired it prints as `typed`."""

    name: str
    sets: dict[str, Any] | None
    typed: str = ""


def tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    # Half of a surrogate pair, as in an id from a badly named file, is rejected by every library.
    text = re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text.replace("\r\n", "\n"))
    text = re.sub(" \N{ZERO WIDTH SPACE}+", " ", text.translate(_INVISIBLE))
    return _ACCENTED.sub(lambda found: unicodedata.normalize("NFC", found[0]), text).strip()


def escape(text: str) -> str:
    """Text that will print exactly as it is."""
    return _MAY_BE_MARKED.sub(r"\\\g<0>", text)


def emphasis_as_tags(text: str) -> str:
    """`**{field}**` as `<b>{field}</b>`, which is still markup when the field is empty or has stars of its own."""

    def rewritten(token: re.Match[str]) -> str:
        if not (tags := _TAGS_OF_EMPHASIS.get(kind := str(token.lastgroup))):
            return token[0]
        inner = emphasis_as_tags(token[kind])
        for tag in tags:
            inner = f"<{tag}>{inner}</{tag}>"
        return inner

    return _TOKEN.sub(rewritten, text)


def icon_names(text: str) -> list[str]:
    """The icons that a text shows. Faulty markup has none; drawing it says why."""
    try:
        return [span.text for span in spans(tidy(text)) if span.is_icon] if "(" in text else []
    except InputError:
        return []


def spans(text: str, bold: bool = False, italic: bool = False) -> list[Span]:
    if not _MAY_BE_MARKED.search(text):
        return [Span(text, bold, italic)] if text else []
    parts = list(_parts(text))
    partners = _partners(parts)
    # The style within each open tag, by that tag's index.
    styles: dict[int, dict[str, Any]] = {-1: {"bold": bold, "italic": italic}}
    style = styles[-1]
    layout = _Blocks()
    for index, part in enumerate(parts):
        if isinstance(part, Span) or index not in partners:
            layout.add((part if isinstance(part, Span) else Span(part.typed))._replace(**style))
            continue
        if part.sets is None:
            del styles[partners[index]]
        else:
            styles[index] = part.sets
        style = {key: value for each in styles.values() for key, value in each.items()}
        if part.name.lower() in _BLOCKS:
            layout.tag(part.name.lower(), part.sets is not None, style)
    return layout.spans


class _Blocks:
    """Gathers spans, giving HTML's paragraphs their own lines and its list items their bullets or numbers."""

    def __init__(self) -> None:
        self.spans: list[Span] = []
        # The last number of each open list, or None where it has bullets.
        self.lists: list[int | None] = []
        self.needs_new_line = False

    def add(self, span: Span) -> None:
        if self.needs_new_line:
            span = span._replace(text=span.text.lstrip())
            if span.text and self.spans and not self.spans[-1].text.endswith("\n"):
                self.spans.append(Span("\n"))
        if span.text:
            self.spans.append(span)
            self.needs_new_line = False

    def tag(self, name: str, opens: bool, style: dict[str, Any]) -> None:
        # A paragraph within a list item starts beside its bullet.
        self.needs_new_line |= not (opens and name == "p" and self.lists)
        if name in ("ul", "ol") and opens:
            self.lists.append(0 if name == "ol" else None)
        elif name in ("ul", "ol"):
            self.lists.pop()
        elif name == "li" and opens:
            marker = "• "
            if self.lists and (number := self.lists[-1]) is not None:
                self.lists[-1], marker = number + 1, f"{number + 1}. "
            self.add(Span(marker, **style))


def _partners(parts: list[Span | _Tag]) -> dict[int, int]:
    """Each tag's partner, by index. Only a closed tag is markup, so "a dragon (size: large)" and "<B>" stay words."""
    partners = {}
    unclosed: dict[str, list[int]] = {}
    for index, part in enumerate(parts):
        if isinstance(part, _Tag) and part.sets is not None:
            unclosed.setdefault(part.name, []).append(index)
        elif isinstance(part, _Tag) and unclosed.get(part.name):
            opening = unclosed[part.name].pop()
            partners[opening], partners[index] = index, opening
    return partners


def _parts(text: str) -> Iterator[Span | _Tag]:
    done = 0
    for token in _TOKEN.finditer(text):
        if token.start() > done:
            yield Span(text[done : token.start()])
        done, kind = token.end(), str(token.lastgroup)
        if kind in _TAGS_OF_EMPHASIS:
            yield _Tag(kind, {"bold": True, "italic": True} if kind == "both" else {kind: True})
            yield from _parts(token[kind])
            yield _Tag(kind, None)
        else:
            yield _part(kind, token[kind], token[0])
    if done < len(text):
        yield Span(text[done:])


def _part(kind: str, content: str, typed: str) -> Span | _Tag:
    if kind in ("sign", "newline"):
        return Span(content if kind == "sign" else "\n")
    if kind == "entity":
        import html.entities

        is_known = content[1] == "#" or content[1:] in html.entities.html5
        return Span(html.unescape(content).translate(_INVISIBLE) if is_known else content)
    if kind == "html":
        name, _, attributes = content.partition(" ")
        if name.startswith("/"):
            return _Tag(name[1:], None, typed)
        colour = re.search(_COLOUR_ATTRIBUTE, attributes) if attributes else None
        return _Tag(name, _TAGS[name.lower()] | ({"colour": colour[1]} if colour else {}), typed)
    if kind in ("opens", "closes"):
        name, _, value = content.partition(":")
        name = "size" if name.strip().lower() == "size" else "colour"
        return _Tag(name, {name: value.strip()} if kind == "opens" else None, typed)
    if kind == "icon" and content.strip():
        return Span(content.strip(), is_icon=True)
    hint = r"write an icon as (icon:star), or \( for a bracket that is to be printed"
    raise refusal(f'has an unfinished icon, "{typed}"', hint)
