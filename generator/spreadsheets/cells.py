"""A sheet as every kind of spreadsheet is read: lines of cells, each as its program shows it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.files import limits
from generator.files.tree import Text
from generator.problems import InputError, Place, Problem, fault, warning
from generator.problems.wording import quoted

Line = tuple[int, list[str]]  # A row's number, and its cells.
ERROR_CODES = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!", "#SPILL!", "#CALC!"}
STRUCK_OUT, RAISED, NUMBER_FORMAT = "strikethrough", "superscript or subscript", "number format"
_EFFECT_HINTS = {
    STRUCK_OUT: "delete the words that are struck out or, to leave the row out, give it a count of 0",
    RAISED: "type the characters themselves, as in x² or H₂O",
    NUMBER_FORMAT: "the file does not hold what the cell shows: open it in a spreadsheet program, and save it again",
}
_SUM_OF_A_COLUMN = re.compile(r"(?:SUM|SUBTOTAL)\((?:\d+[,;] ?)?\[?\.?\$?([A-Z]{1,3})\$?\d+:\.?\$?\1\$?\d+", re.I)


class WorkbookCell(Text):
    """A workbook's cell of which there is more to know than its text."""

    number: float | None = None
    formula = ""
    fault = ""  # Why it cannot be printed.
    effect = ""  # How it is shown that changes what it says, but is not printed.

    def stripped(self) -> "WorkbookCell":
        copy = WorkbookCell(self.strip())
        copy.number, copy.formula, copy.fault, copy.effect = self.number, self.formula, self.fault, self.effect
        return copy


class Merge(NamedTuple):
    """Cells that are shown as one. Rows count from 1 and columns from 0, as in a `Line`."""

    rows: range
    columns: range


@dataclass
class Sheet:
    """`file` is for the places of problems. `lines` leaves out the rows that are empty."""

    file: str
    lines: list[Line] = field(default_factory=list)
    title: str = ""
    is_grid: bool = True  # In a CSV file, a row that stops short does not have the later cells at all.
    hidden: bool = False
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    # In a CSV file: the rows with a comma and a space outside quotes, which is how a sentence falls apart.
    loose_commas: set[int] = field(default_factory=set)


def workbook_cell(shown: str, number: float | None = None, formula: str = "", fault: str = "") -> str:
    if not fault and not formula and (number is None or shown == plain_number(number)):
        return shown
    cell = WorkbookCell(shown)
    cell.number, cell.formula, cell.fault = number, formula, fault
    return cell


def with_effect(text: str, effect: str) -> str:
    if not effect:
        return text
    cell = text if isinstance(text, WorkbookCell) else WorkbookCell(text)
    cell.effect = effect
    return cell


def plain_number(number: float) -> str:
    """With the 15 digits that spreadsheets keep."""
    return f"{number:.15g}"


def value_of(text: str) -> str:
    """A workbook's number without its format, as `3` for `$3.00`; any other text as it is."""
    if isinstance(text, WorkbookCell) and text.number is not None:
        return Text(plain_number(text.number), text.place)
    return text


def cell_problem(text: object) -> Problem | None:
    """What is wrong with printing this cell, if anything."""
    if isinstance(text, WorkbookCell) and text.fault:
        address = f"{column_letters(text.place.column)}{text.place.line}"
        hint = "open the workbook in a spreadsheet program, mend the cell if it is faulty, and save it again"
        return Problem(text.fault.replace("{cell}", address), text.place, hint)
    if isinstance(text, WorkbookCell) and text.effect and text:
        return warning(f"{quoted(text)} prints without its {text.effect}", text.place, _EFFECT_HINTS[text.effect])
    if isinstance(text, Text) and text in ERROR_CODES:
        return warning(f"{quoted(text)} looks like a formula's error", text.place, "mend it, and save the file again")
    return None


def sums_its_column(cell: Text) -> bool:
    formula = cell.formula if isinstance(cell, WorkbookCell) else cell if cell.startswith("=") else ""
    found = _SUM_OF_A_COLUMN.search(formula) if formula else None
    return found is not None and column_number(found[1]) == cell.place.column


def column_number(letters: str) -> int:
    """1 for A, 27 for AA."""
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def column_letters(number: int) -> str:
    letters = ""
    while number > 0:
        number, last = divmod(number - 1, 26)
        letters = chr(ord("A") + last) + letters
    return letters


class CellBudget:
    """Counts the cells of a workbook as they are made, as a few bytes can stand for millions."""

    def __init__(self, file: str) -> None:
        self.file, self.left = file, limits.CELLS

    def spend(self, cells: int) -> None:
        self.left -= cells
        if self.left < 0:
            raise too_large(self.file, f"{limits.CELLS:,} cells")


def too_large(file: str, limit: str) -> InputError:
    return fault(
        f"the spreadsheet is past the limit of {limit}", Place(file), "delete stray far-off cells, or split it"
    )
