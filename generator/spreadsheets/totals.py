"""Telling a row of totals from a piece."""

import math
import re
from collections.abc import Collection

from generator.files.tree import Map
from generator.spreadsheets.cells import sums_its_column, value_of

_WORDS = (
    r"(?:sub-?)?total\w{0,3}|totaal|totaux|sums?|summ[ae]|somm[ae]|som|s[ou]ma|(?:ins)?gesamt\w*|razem|celkem|spolu"
    r"|összesen|yhteensä|toplam|i alt|итого|всего|разом|σύνολο|σ|∑|合計|合计|总计|總計|합계"
)
_ONLY_TOTAL = re.compile(rf"\W*(?:grand )?(?:{_WORDS})\W*", re.IGNORECASE)
_HAS_TOTAL = re.compile(rf"(?<!\w)(?:{_WORDS})(?!\w)", re.IGNORECASE)
_SAYS_TOTAL = re.compile(rf"(?<!\w)(?:{_WORDS}|all|altogether|overall|cards|tiles|deck|pieces|count)(?!\w)", re.I)
_NUMBER = re.compile(r"-?\d{1,15}(?:[.,]\d+)?")
# Below this, a last count is too often the sum of the others by chance to be worth a word.
_TELLING_SUM = 10


def is_formula_total(row: Map) -> bool:
    """Whether the row's count is a formula that sums the counts, as a subtotal's is too."""
    return "count" in row and sums_its_column(row["count"])


def is_total(row: Map, above: list[Map], shown: Collection[str]) -> bool:
    """Whether the last row sums up the others. A piece can do that by chance, so it takes a second sign."""
    if not above:
        return False
    labels = [cell for cell in row.values() if cell and _number(cell) is None]
    numbers = [name for name, cell in row.items() if _number(cell) is not None]
    if len(labels) <= 1 and any(sums_its_column(cell) for cell in row.values()):
        return True
    summed = [name for name in numbers if _adds_up(name, row, above)]
    has_gap = any(name in row and not row[name] and all(other.get(name) for other in above) for name in shown)
    if any(map(_ONLY_TOTAL.fullmatch, labels)) and (summed or (numbers and has_gap)):
        return True
    # A total that was typed in goes stale, but stays above every count.
    if len(labels) == 1 and _HAS_TOTAL.search(labels[0]) and has_gap and _has_highest_count(row, above):
        return True
    if not summed or len(labels) > 1:
        return False
    if "count" in summed and not any(row.get(name) for name in shown) and shown:
        return True
    says_so = bool(labels) and _SAYS_TOTAL.search(labels[0]) is not None
    if len(above) == 1:
        return says_so and has_gap
    return says_so or (has_gap and "count" in summed)


def may_be_total(row: Map, above: list[Map]) -> bool:
    """Whether a last row that is kept has a count that is too like a total to pass in silence."""
    count = _number(row.get("count", ""))
    return len(above) > 1 and count is not None and count >= _TELLING_SUM and _adds_up("count", row, above)


def _has_highest_count(row: Map, above: list[Map]) -> bool:
    *others, last = (_number(each.get("count", "")) or 1 for each in (*above, row))
    return len(others) > 1 and last > max(others)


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
