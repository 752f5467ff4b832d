"""Finding the row of a spreadsheet that names its columns, wherever people put it."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from generator.files.tree import fold
from generator.spreadsheets.cells import Line, unraised
from generator.spreadsheets.copies import means_copies

HEADER_WITHIN = 50
_WIDEST = 500
_SYNONYMS = {"qty": "count", "qty.": "count", "quantity": "count", "copies": "count"}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\xad"))
_TYPE_NAME = re.compile(r"\W*(?:str|string|text|int|integer|number|float|bool|boolean|path|optional|required)\W*", re.I)
_UNIT = re.compile(r"\W+|\(\D*\)|\[\D*\]")  # Such as $ or (pieces).


class Header(NamedTuple):
    at: int  # Its index among the sheet's lines.
    score: int  # How many known fields it names.


@lru_cache(maxsize=1024)
def field_name(heading: str) -> str:
    """The name of the field that a heading, or a `{field}` in a template, stands for."""
    heading = unicodedata.normalize("NFC", unraised(heading)).translate(_INVISIBLE)
    folded = fold(heading) or heading.strip()
    return _SYNONYMS.get(folded, folded)


def find_header(lines: list[Line], known: Collection[str]) -> Header:
    """The line that names most of the `known` fields and, among equals, the first of the widest.

    Where none names any, it is the first that is as wide as most lines are, which skips a title.
    """
    sample = [[cell for cell in cells[:_WIDEST] if cell.strip()] for _, cells in lines[:HEADER_WITHIN]]
    if not sample:
        return Header(0, 0)
    ranks = [(len(set(map(field_name, cells)).intersection(known)), len(cells)) for cells in sample]
    best = max(ranks)
    if best[0]:
        return Header(ranks.index(best), best[0])
    usual = sorted(map(len, sample))[len(sample) // 2]
    return Header(next(index for index, cells in enumerate(sample) if len(cells) >= usual), 0)


def describes_columns(row: Mapping[str, str]) -> bool:
    """Whether a row is a second header, such as "Name of the card, What it does, How many" or "string, int"."""

    def describes(field: str, cell: str) -> bool:
        words = re.findall(r"\w+", cell.casefold())
        if field == "count" and words != ["many"] and any(map(means_copies, [cell, *words])):
            return True
        return field in words or _TYPE_NAME.fullmatch(cell) is not None

    filled = {field: cell for field, cell in row.items() if cell}
    if "count" in filled and all(map(_UNIT.fullmatch, filled.values())):
        return True
    if "count" in filled:
        return describes("count", filled["count"]) and not re.match(r"[=\d]", filled["count"])
    has_digits = any(letter.isdigit() for cell in filled.values() for letter in cell)
    return len(filled) > 1 and not has_digits and all(describes(field, cell) for field, cell in filled.items())
