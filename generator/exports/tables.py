"""The CSV files that go with an export, made for opening in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_NOT_TAKEN_AS_TEXT = re.compile(r"\s*([=+\-@]|[\d.,$(][\d.,:/%e)\s-]*$|(true|false)$)", re.IGNORECASE)


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    # The byte-order mark is how Excel knows UTF-8.
    return table.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from taking text for a formula, a number, a date or a truth value."""
    return f"'{cell}" if _NOT_TAKEN_AS_TEXT.match(cell) else cell
