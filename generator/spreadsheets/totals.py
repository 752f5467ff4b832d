"""Telling a row of totals from a piece."""

import math
import re
from collections.abc import Collection

from generator.files.tree import Map
from generator.spreadsheets.cells import sums_its_column, value_of

_WORDS = (
    r"(?:sub-?)?total\w{0,3}|totaal|totaux|sums?|summ[ae]|somm[ae]|som|s[ou]ma|(?:ins)?gesamt\w*|razem|celkem|spolu"
    r"|összesen|yhteensä|toplam|i alt|in all|altogether|итого|всего|разом|σύνολο|σ|∑|合計|合计|总计|總計|합계"
)
_FILLERS = "grand|in|of|the|all|overall|number|count|copies|cards?|tiles|pieces|deck|box|size|karten|cartes"
# "Total cards" and "In all" are nothing but such words. "Total Eclipse" and "Draw Cards" may be cards.
_ONLY_SUCH_WORDS = re.compile(rf"\W*(?:(?:{_WORDS}|{_FILLERS})(?:\W+|$)){{1,6}}", re.IGNORECASE)
_HAS_TOTAL = re.compile(rf"(?<!\w)(?:{_WORDS})(?!\w)", re.IGNORECASE)
_NUMBER = re.compile(r"-?\d{1,15}(?:[.,]\d+)?")
# Below this, a last count is often the sum of the others by chance.
_SUSPICIOUS_SUM = 10


def is_formula_total(row: Map) -> bool:
    """Whether the row's count is a formula that sums the counts, as a subtotal's is too."""
    return "count" in row and sums_its_column(row["count"])


def is_total(row: Map, above: list[Map], shown: Collection[str]) -> bool:
    """Whether the last row is beyond doubt a total. Adding up is not enough: a piece can do that by chance."""
    if not above:
        return False
    labels = [cell for cell in row.values() if cell and _number(cell) is None]
    numbers = [name for name, cell in row.items() if _number(cell) is not None]
    if len(labels) <= 1 and any(sums_its_column(cell) for cell in row.values()):
        return True
    if not all(map(_ONLY_SUCH_WORDS.fullmatch, labels)):
        return False
    summed = [name for name in numbers if _adds_up(name, row, above)]
    has_gap = _has_gap(row, above, shown)
    if any(map(_HAS_TOTAL.search, labels)):
        # A total that was typed in may be out of date.
        return bool(summed or (numbers and has_gap))
    if not labels and "count" in summed and shown and not any(map(row.get, shown)):
        return True
    return "count" in summed and has_gap and len(above) > 1


def may_be_total(row: Map, above: list[Map], shown: Collection[str]) -> bool:
    """Whether a last row that is printed looks enough like a total for a warning."""
    count = _number(row.get("count", ""))
    if len(above) < 2 or count is None or not _adds_up("count", row, above):
        return False
    return count >= _SUSPICIOUS_SUM or _has_gap(row, above, shown)


def _has_gap(row: Map, above: list[Map], shown: Collection[str]) -> bool:
    """Whether it leaves a cell empty that every other row fills in."""
    return any(name in row and not row[name] and all(other.get(name) for other in above) for name in shown)


def _adds_up(name: str, row: Map, above: list[Map]) -> bool:
    """An empty count is summed as 0 by a spreadsheet, and as 1 by a person."""
    total = _number(row[name]) or 0
    cells = [other.get(name, "") for other in above]
    found = sum(_number(cell) or 0 for cell in cells)
    empty = cells.count("") if name == "count" else 0
    return total > 0 and (math.isclose(total, found) or math.isclose(total, found + empty))


def _number(cell: str) -> float | None:
    plain = value_of(cell)
    return float(plain.replace(",", ".")) if _NUMBER.fullmatch(plain) else None
