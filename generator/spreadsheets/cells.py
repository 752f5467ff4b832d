"""What every kind of spreadsheet is read into: rows of cells, each with the text that it shows."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.files import limits
from generator.files.tree import Text
from generator.problems import NOWHERE, InputError, Place, Problem, fault, warning
from generator.problems.wording import quoted

Line = tuple[int, list[str]]  # A row's number, and its cells.
ERROR_CODES = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!", "#SPILL!", "#CALC!"}
STRUCK_OUT = "struck out"
_RAISED_TAGS = re.compile("</?su[bp]>")
_SAVE_AGAIN = "open the workbook in a spreadsheet program, and save it again"
_FIX_FORMULA = "fix the formula, and save the file again"
_SUM_OF_A_COLUMN = re.compile(r"(?:SUM|SUBTOTAL)\((?:\d+[,;] ?)?\[?\.?\$?([A-Z]{1,3})\$?\d+:\.?\$?\1\$?\d+", re.I)


class WorkbookCell(Text):
    """A workbook's cell that has more to it than its text."""

    number: float | None = None
    formula = ""
    problem: Problem | None = None  # What to say if it is printed. Its message may hold `{cell}`.
    is_struck_out = False

    def stripped(self) -> "WorkbookCell":
        copy = WorkbookCell(self.strip())
        copy.__dict__.update(self.__dict__)
        return copy


class Run(NamedTuple):
    """Part of a cell's text. `effect` is `STRUCK_OUT`, "sup", "sub", "" for none, or None for the cell's own."""

    text: str
    effect: str | None = None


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
    starts_with_header: bool = False  # Otherwise the header has to be found.
    hidden: bool = False
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    # In a CSV file: for each row, the columns that may be the rest of a sentence, being after ", " and outside quotes.
    spaced_cells: dict[int, list[int]] = field(default_factory=dict)
    spaced_rows: set[int] = field(default_factory=set)  # Those with a space after every comma.


def workbook_cell(shown: str, number: float | None = None, formula: str = "") -> str:
    if not formula and (number is None or shown == plain_number(number)):
        return shown
    cell = WorkbookCell(shown)
    cell.number, cell.formula = number, formula
    return cell


def faulty_cell(
    shown: str, reason: str, hint: str = _SAVE_AGAIN, number: float | None = None, formula: str = ""
) -> WorkbookCell:
    """A cell that is an error if it is printed, and harmless otherwise."""
    cell = WorkbookCell(shown)
    cell.number, cell.formula, cell.problem = number, formula, Problem(reason, NOWHERE, hint)
    return cell


def formula_error(code: str, formula: str) -> WorkbookCell:
    return faulty_cell(code, f"the formula in {{cell}} gives the error {code}", _FIX_FORMULA, formula=formula)


def uncalculated(formula: str) -> WorkbookCell:
    return faulty_cell(f"={formula}", "the formula in {cell} has no stored value", formula=formula)


def styled_cell(runs: list[Run], cell_effect: str) -> str:
    """The runs as one text: raised and lowered ones in markup, and struck-out ones left out."""
    if len(runs) == 1 and not (runs[0].effect or cell_effect):
        return runs[0].text
    parts = [(text, cell_effect if effect is None else effect) for text, effect in runs]
    struck = "".join(text for text, effect in parts if effect == STRUCK_OUT).strip()
    shown, after_a_cut = "", False
    for text, effect in parts:
        if effect != STRUCK_OUT:
            text = text.lstrip(" ") if after_a_cut and shown.endswith(" ") else text
            shown += f"<{effect}>{text}</{effect}>" if effect and text.strip() else text
        after_a_cut = effect == STRUCK_OUT
    if struck and not shown.strip():
        hint = "clear the cell or its strikethrough, or strike out the whole row; to print it so, type <s>words</s>"
        cell = faulty_cell(struck, "all of {cell} is struck out, but the rest of its row is not", hint)
        cell.is_struck_out = True
        return cell
    cell = WorkbookCell(shown)
    if len(runs) == 1 and isinstance(runs[0].text, WorkbookCell):
        cell.__dict__.update(runs[0].text.__dict__)
    if struck:
        message = f"{quoted(struck)} is struck out in {{cell}}, and is left out"
        cell.problem = warning(message, NOWHERE, "delete it or, to print it struck out, type <s>words</s>")
    return cell


def unraised(text: str) -> str:
    """Without the markup of raised and lowered text, for use as a name or in a comparison."""
    return _RAISED_TAGS.sub("", text) if "<" in text else text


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
    if isinstance(text, WorkbookCell) and (problem := text.problem):
        message = problem.message.replace("{cell}", f"{column_letters(text.place.column)}{text.place.line}")
        return Problem(message, text.place, problem.hint, problem.level)
    if isinstance(text, Text) and text in ERROR_CODES and not text.place.file.lower().endswith((".yaml", ".yml")):
        return Problem(f"{quoted(text)} is a formula's error", text.place, _FIX_FORMULA)
    return None


def sums_its_column(cell: Text) -> bool:
    formula = cell.formula if isinstance(cell, WorkbookCell) else cell if cell.startswith("=") else ""
    found = _SUM_OF_A_COLUMN.search(formula) if formula else None
    return found is not None and found[1].upper() == column_letters(cell.place.column)


def column_letters(number: int) -> str:
    """A for 1, AA for 27."""
    letters = ""
    while number > 0:
        number, last = divmod(number - 1, 26)
        letters = chr(ord("A") + last) + letters
    return letters


class CellBudget:
    """Counts the cells of a workbook as they are made, because a few bytes can describe millions."""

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
