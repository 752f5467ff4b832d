"""The markup of printed text: `**bold**`, `*italic*`, `(icon:name)`, and `(colour:red)` or `(size:14pt)` up to
`(/colour)` or `(/size)`. A backslash keeps a sign as it is.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from generator.problems import InputError, refusal

_TOKEN = re.compile(
    r"\\(?P<sign>[*\\(])"
    r"|\( *(?i:icon) *:(?P<icon>[^()\n]*)\)"
    r"|(?P<unclosed>\( *(?i:icon) *:[^\s()]*)"
    r"|\((?P<opens>(?i:colou?r|size) *:(?:[^()\n]|\([^()\n]*\))*)\)"
    r"|\(/(?P<closes>(?i:colou?r|size))\)"
    r"|\*\*\*(?P<both>[^\s*](?:[^*]*[^\s*])?)\*\*\*"
    r"|\*\*(?P<bold>(?![\s*])(?:[^*]|\*(?!\*))*?(?<!\s)\*?)\*\*(?!\*)"
    r"|(?<![\w*])\*(?P<italic>(?![\s*])(?:[^*]|\*\*)*?(?<![\s\\]))\*(?![\w*])"
)
_MAY_BE_MARKED = re.compile(r"[*\\(]")
# Characters with no ink, which arrive unseen in pasted text.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\ufe0e\ufe0f\ufeff\r")) | {
    **dict.fromkeys(map(ord, "\t\u2002\u2003\u2009"), " "),
    **dict.fromkeys(map(ord, "\v\x85\u2028\u2029"), "\n"),
    0x202F: "\u00a0",
}
# Only these are composed. In other scripts that would reorder marks, and the PDF's text would not be what was typed.
_ACCENTED = re.compile(".[\u0300-\u036f\u3099\u309a]+")


class Span(NamedTuple):
    """`colour` and `size` are as written, and empty where the text names none."""

    text: str
    bold: bool
    italic: bool
    is_icon: bool = False
    colour: str = ""
    size: str = ""


class _Tag(NamedTuple):
    """Opens a colour or a size, or with no value closes it. `typed` is what prints if it has no partner."""

    kind: str
    value: str | None
    typed: Span


def tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    # Half of a surrogate pair, as in an id from a badly named file, is no character to any library.
    text = re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text.translate(_UNSEEN))
    return _ACCENTED.sub(lambda found: unicodedata.normalize("NFC", found[0]), text).strip()


def escape(text: str) -> str:
    """Text that will print exactly as it is."""
    return _MAY_BE_MARKED.sub(r"\\\g<0>", text)


def icon_names(text: str) -> list[str]:
    """The icons that a text shows. Faulty markup has none; drawing it says why."""
    try:
        return [span.text for span in spans(tidy(text)) if span.is_icon] if "(" in text else []
    except InputError:
        return []


def spans(text: str, bold: bool = False, italic: bool = False) -> list[Span]:
    if not _MAY_BE_MARKED.search(text):
        return [Span(text, bold, italic)] if text else []
    parts = list(_parts(text, bold, italic))
    paired = _paired_tags(parts)
    values = {"colour": [""], "size": [""]}
    found = []
    for index, part in enumerate(parts):
        if isinstance(part, Span) or index not in paired:
            span = part if isinstance(part, Span) else part.typed
            found.append(span._replace(colour=values["colour"][-1], size=values["size"][-1]))
        elif part.value is None:
            values[part.kind].pop()
        else:
            values[part.kind].append(part.value)
    return found


def _paired_tags(parts: list[Span | _Tag]) -> set[int]:
    """Only a tag that is closed is markup, so that "a dragon (size: large)" stays words."""
    paired = set()
    unclosed: dict[str, list[int]] = {"colour": [], "size": []}
    for index, part in enumerate(parts):
        if isinstance(part, _Tag) and part.value is not None:
            unclosed[part.kind].append(index)
        elif isinstance(part, _Tag) and unclosed[part.kind]:
            paired |= {unclosed[part.kind].pop(), index}
    return paired


def _parts(text: str, bold: bool, italic: bool) -> Iterator[Span | _Tag]:
    done = 0
    for token in _TOKEN.finditer(text):
        if token.start() > done:
            yield Span(text[done : token.start()], bold, italic)
        done, kind = token.end(), str(token.lastgroup)
        if kind == "sign":
            yield Span(token[kind], bold, italic)
        elif kind == "icon" and token[kind].strip():
            yield Span(token[kind].strip(), bold, italic, is_icon=True)
        elif kind in ("icon", "unclosed"):
            hint = r"write an icon as (icon:star), or \( for a bracket that is to be printed"
            raise refusal(f'has an unfinished icon, "{token[0]}"', hint)
        elif kind in ("opens", "closes"):
            name, _, value = token[kind].partition(":")
            tag = "size" if name.strip().lower() == "size" else "colour"
            yield _Tag(tag, value.strip() if kind == "opens" else None, Span(token[0], bold, italic))
        else:
            yield from _parts(token[kind], bold or kind != "italic", italic or kind != "bold")
    if done < len(text):
        yield Span(text[done:], bold, italic)
