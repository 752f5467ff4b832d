"""A spreadsheet's format code, such as `#,##0.00 "gold";[Red]-0`, taken apart."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

DIGITS = "digits"  # The kind of the placeholders 0, # and ?.
_LONGEST = 255  # As in Excel.
_TOKEN = re.compile(
    r"""
    "(?P<quoted>[^"]*)"? | \\(?P<escaped>.) | (?P<gap>_.) | (?P<fill>\*.)
    | (?P<date>\[(?:h+|m+|s+)\] | AM/PM | A/P | y+ | m+ | b{2,4} | d+ | h+ | s+ | a{3,4} | n{2,4})
    | \[(?P<bracket>[^\]]*)\] | (?P<general>General) | (?P<exponent>E[-+])
    | (?P<digits>[0\#?]) | (?P<figure>[1-9]) | (?P<sign>[.,%/@;]) | (?P<other>.)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_HEX = re.compile("[0-9a-f]{3,8}", re.IGNORECASE)
_CONDITION = re.compile(r"(<=|>=|<>|<|>|=) *(-?\d+(?:\.\d*)?)")
_COLOUR = re.compile(r"black|blue|cyan|green|magenta|red|white|yellow|colou?r ?\d+", re.IGNORECASE)
_CURRENCY = re.compile(r"\$([^-]*)(?:-(.*))?")


class Token(NamedTuple):
    kind: str  # "text", "unknown", a group's name in `_TOKEN`, or one of the signs itself.
    text: str


class FormatSection(NamedTuple):
    """One of a code's parts: for positive numbers, negative ones, zero and text, unless it states a condition."""

    tokens: tuple[Token, ...]
    condition: tuple[str, float] | None = None
    locale: str = ""  # As written after `[$-`, such as 407, de-DE, 107041E or th-TH,107.

    @property
    def language(self) -> str:
        """Windows' number for the language of month names, in hex, or the language's tag."""
        return self.locale[-4:] if _HEX.fullmatch(self.locale) else self.locale.partition(",")[0]

    @property
    def numerals_and_calendar(self) -> tuple[int, int]:
        """Windows' numbers for them. Below 2, they are the digits 0 to 9 and the Gregorian calendar."""
        both = self.locale[:-4] if _HEX.fullmatch(self.locale) else self.locale.partition(",")[2]
        return divmod(int(both or "0", 16), 256)

    def has(self, kind: str) -> bool:
        return any(token.kind == kind for token in self.tokens)


def text_of(tokens: Iterable[Token]) -> str:
    return "".join(token.text for token in tokens)


@lru_cache(maxsize=256)
def sections_of(code: str) -> tuple[FormatSection, ...]:
    sections = []
    tokens: list[Token] = []
    condition, locale = None, ""
    for found in _TOKEN.finditer(code[:_LONGEST] or "General"):
        kind = found.lastgroup or ""
        text = found[kind]
        if kind == "sign" and text == ";":
            sections.append(FormatSection(tuple(tokens), condition, locale))
            tokens, condition, locale = [], None, ""
        elif kind == "bracket":
            if stated := _CONDITION.fullmatch(text):
                condition = stated[1], float(stated[2])
            elif currency := _CURRENCY.fullmatch(text):
                tokens.append(Token("text", currency[1]))
                locale = currency[2] or ""
            elif not _COLOUR.fullmatch(text):
                tokens.append(Token("unknown", text))
        elif kind in ("quoted", "escaped", "gap"):
            tokens.append(Token("text", " " if kind == "gap" else text))
        elif kind != "fill":
            tokens.append(Token(text if kind == "sign" else kind, text))
    return (*sections, FormatSection(tuple(tokens), condition, locale))
