"""Finding the row of a spreadsheet that names its columns, wherever people put it."""

import unicodedata
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from generator.files.tree import fold
from generator.spreadsheets.cells import Line

HEADER_WITHIN = 50
_WIDEST = 500
_SYNONYMS = {"qty": "count", "qty.": "count", "quantity": "count", "copies": "count"}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\xad"))


class Header(NamedTuple):
    at: int  # Its index among the sheet's lines.
    score: int  # How many known fields it names.


@lru_cache(maxsize=1024)
def field_name(heading: str) -> str:
    """What a heading is known by, in a sheet and in a template alike."""
    heading = unicodedata.normalize("NFC", heading).translate(_INVISIBLE)
    folded = fold(heading) or heading.strip()
    return _SYNONYMS.get(folded, folded)


def find_header(lines: list[Line], known: Collection[str]) -> Header:
    """The line that names most of the `known` fields and, among equals, the first of the widest.

    Where none names any, it is the first that is as wide as most lines are, which passes over a title.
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
