"""The markup of printed text: `**bold**`, `*italic*` and `(icon:name)`. A backslash keeps a sign as it is."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"\\(?P<sign>[*\\(])"
    r"|\(icon: ?(?P<icon>[\w-]+)\)"
    r"|\*\*\*(?P<both>[^\s*](?:[^*]*[^\s*])?)\*\*\*"
    r"|\*\*(?P<bold>(?![\s*])(?:[^*]|\*(?!\*))*?(?<!\s)\*?)\*\*(?!\*)"
    r"|(?<![\w*])\*(?P<italic>(?![\s*])(?:[^*]|\*\*)*?(?<![\s\\]))\*(?![\w*])"
)
# Characters with no ink, which arrive unseen in pasted text.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufe0f\ufeff\r")) | {
    **dict.fromkeys(map(ord, "\t\u2002\u2003\u2009"), " "),
    **dict.fromkeys(map(ord, "\v\u2028\u2029"), "\n"),
    0x202F: "\u00a0",
}


class Span(NamedTuple):
    text: str
    bold: bool
    italic: bool
    is_icon: bool = False


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_UNSEEN)).strip()


def escape(text: str) -> str:
    """Text that will print exactly as it is."""
    return re.sub(r"([*\\(])", r"\\\1", text)


def spans(text: str, bold: bool = False, italic: bool = False) -> Iterator[Span]:
    done = 0
    for token in _TOKEN.finditer(text):
        if token.start() > done:
            yield Span(text[done : token.start()], bold, italic)
        done, kind = token.end(), str(token.lastgroup)
        if kind in ("sign", "icon"):
            yield Span(token[kind], bold, italic, is_icon=kind == "icon")
        else:
            yield from spans(token[kind], bold or kind != "italic", italic or kind != "bold")
    if done < len(text):
        yield Span(text[done:], bold, italic)
