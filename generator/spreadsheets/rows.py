"""Spreadsheets to rows of named fields, with a warning for whatever is left out, or printed though hidden."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from generator.files import limits
from generator.files.fence import mention_if_outside
from generator.files.reading import read_text
from generator.files.tree import Map, Text, place_of
from generator.problems import Place, Problem, fault, warning
from generator.problems.wording import is_slip, listed, nearest, quoted, suggest
from generator.spreadsheets.cells import Line, Sheet, WorkbookCell, column_letters, too_large, value_of
from generator.spreadsheets.copies import copies_field
from generator.spreadsheets.delimited import read_delimited
from generator.spreadsheets.headers import describes_columns, field_name, find_header
from generator.spreadsheets.totals import is_formula_total, is_total, may_be_total

__all__ = ["Table", "field_name", "read_table", "unused_columns"]

TEXT_ENDINGS = (".csv", ".tsv", ".txt", ".md")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods")
TABLE_ENDINGS = (*TEXT_ENDINGS, *WORKBOOK_ENDINGS, ".json")
NOTES = {"note", "notes", "comment", "comments"}  # The headings of columns that are the user's own.


def read_table(
    path: Path,
    known: Collection[str],
    named_at: Place,
    sheet: str | None = None,
    encoding: str | None = None,
    header: Sequence[str] = (),
) -> "Table":
    """The table whose header names most of the `known` fields. A table that has no header is given this `header`."""
    problems: list[Problem] = []
    if path.suffix.lower() in TEXT_ENDINGS:
        chosen, _ = read_delimited(read_text(path, named_at, encoding), str(path), known, encoding)
    else:
        from generator.spreadsheets.workbooks import choose_sheet

        chosen = choose_sheet(sheets_in(path, named_at), known, sheet, named_at, problems)
    mention_if_outside(path, named_at)
    if not chosen.lines:
        raise fault("the spreadsheet is empty", Place(str(path), 1, 1), "put a header in it, and a row for each piece")
    if header:
        if chosen.starts_with_header:
            raise fault("JSON names its own columns", place_of(header[0]), "write `columns` as in {title: Name}")
        if list(map(field_name, chosen.lines[0][1])) == list(map(field_name, header)):
            del chosen.lines[0]
        # A Markdown row begins with a bar, and a table in a workbook may begin in any column.
        indent = min(
            (next(n for n, cell in enumerate([*cells, "end"]) if cell) for _, cells in chosen.lines), default=0
        )
        chosen.lines.insert(0, (0, [*[""] * indent, *header]))
    return Table(chosen, 0 if header or chosen.starts_with_header else find_header(chosen.lines, known).at, problems)


def sheets_in(path: Path, named_at: Place) -> list[Sheet]:
    """Of a workbook or a JSON file, either of which may hold several tables."""
    if path.suffix.lower() in WORKBOOK_ENDINGS:
        from generator.spreadsheets.workbooks import read_sheets

        return read_sheets(path, named_at)
    if path.suffix.lower() == ".json":
        from generator.spreadsheets.json_tables import read_json

        return read_json(read_text(path, named_at), str(path))
    raise fault(f"cannot read rows from {quoted(path.name)}", named_at, "save it as .csv, .tsv, .xlsx, .ods or .json")


@dataclass
class Table:
    sheet: Sheet
    header_at: int
    warnings: Sequence[Problem] = ()  # About the file as a whole.
    # The field that is read as `count`, such as "anzahl". `rows` finds it, as it depends on what is printed.
    copies: str | None = None
    stated_copies: str | None = None  # The same, if the user has said which it is; "" for none.

    @property
    def header(self) -> Line:
        return self.sheet.lines[self.header_at]

    @property
    def headings(self) -> dict[int, Text]:
        """Each column's field by its index. Of columns with one heading, the first stands for all."""
        first: dict[str, int] = {}
        for column, heading in enumerate(self.header[1]):
            name = field_name(heading)
            first.setdefault("count" if name == self.copies else name, column)
        return {column: Text(name, self._place(self.header[0], column)) for name, column in first.items() if name}

    @property
    def hidden_fields(self) -> list[str]:
        return [name for at, name in self.headings.items() if any(at in run for run in self.sheet.hidden_columns)]

    def rows(self, shown: Collection[str], problems: list[Problem], may_be_blank: bool = False) -> list[Map]:
        """The pieces' rows, with "" for an empty cell. `shown` are the fields that matter, besides `id` and `count`.

        With `may_be_blank`, a row is a piece even if it fills in none of them.
        """
        self.copies = self.stated_copies or None
        used, headings = {*shown, "id", "count"}, self.headings
        if shown and not may_be_blank and used.isdisjoint(headings.values()):
            first = next(cell for cell in self.sheet.lines[0][1] if cell.strip())
            hint = f"put a header above the rows; {suggest(first, sorted(used))}"
            raise fault("no row names the columns", Place(self.sheet.file, self.sheet.lines[0][0], 1), hint)
        lines = [line for line in self.sheet.lines[self.header_at + 1 :] if line[1] != self.header[1]]
        if len(lines) > limits.PIECES or len(lines) * len(headings) > limits.CELLS:
            raise too_large(self.sheet.file, f"{limits.PIECES:,} rows or {limits.CELLS:,} cells")
        problems += self.warnings
        if self.sheet.merges:
            from generator.spreadsheets.merged_cells import spread_across

            lines = spread_across(self.sheet, self.header[0], lines, headings, used, problems)
        rows = list(self._named(lines))
        if "count" not in headings.values() and self.stated_copies is None:
            self.copies = copies_field(rows, used, problems)
            rows = list(self._named(lines)) if self.copies else rows  # That column is now called `count`.
        problems += [*self._repeated_headings(lines, used), *self._stray_cells(lines, used)]
        rows = _pieces(rows, () if may_be_blank else shown, problems)
        problems += self._hidden(rows, used)
        return rows

    def _place(self, number: int, column: int) -> Place:
        return Place(self.sheet.file, number, column + 1)

    def _named(self, lines: list[Line]) -> Iterator[Map]:
        file, headings = self.sheet.file, list(self.headings.items())
        for number, cells in lines:
            row = Map()
            row.place = Place(file, number, 1)
            for column, name in headings:
                if column >= len(cells) and not self.sheet.is_grid:
                    break
                cell = cells[column] if column < len(cells) else ""
                # This runs for every cell, and the two classes' own constructors are slow.
                text = cell.stripped() if type(cell) is WorkbookCell else str.__new__(Text, cell.strip())
                text.place = tuple.__new__(Place, (file, number, column + 1, 1))
                row[name] = text
            # A count is not printed, so its format is no part of it. But 2.5 that is shown as 3 is 3.
            if (
                type(count := row.get("count")) is WorkbookCell
                and count.number is not None
                and count.number.is_integer()
            ):
                row["count"] = count if is_formula_total(row) else value_of(count)
            yield row

    def _repeated_headings(self, lines: list[Line], used: Collection[str]) -> Iterator[Problem]:
        """Only where it matters which of the columns is read."""
        first = {str(name): column for column, name in self.headings.items()}
        for column, heading in enumerate(self.header[1]):
            name = field_name(heading)
            if name in used and first.get(name, column) != column:
                pairs = ((cells[first[name]].strip(), cells[column].strip()) for _, cells in lines if cells[column:])
                if any(second and second != read for read, second in pairs):
                    place = self._place(self.header[0], column)
                    yield Problem(f"two columns mean {quoted(name)}", place, "rename or remove one")

    def _stray_cells(self, lines: list[Line], used: Collection[str]) -> Iterator[Problem]:
        """Cells under no heading are the user's scratch work, unless a comma has cut them off a sentence."""
        header = self.header[1]
        unheaded = [column for column, heading in enumerate(header) if not heading.strip()]
        last_used = max((column for column, name in self.headings.items() if name in used), default=-1)
        widths = Counter(len(cells) for _, cells in lines)
        stray = []
        for number, cells in lines:
            if not self.sheet.is_grid and (cut := self._cut_sentence(number, cells, last_used, widths)):
                yield cut
                continue
            for column in (*unheaded, *range(len(header), len(cells))):
                if column < len(cells) and cells[column].strip():
                    stray.append((number, column, cells[column]))
        if stray:
            number, column, cell = stray[0]
            others = f", as are {len(stray) - 1:,} more such cells" if stray[2:] else ", as is one more"
            message = f"{quoted(cell)} is in a column with no heading, and is left out{others if stray[1:] else ''}"
            hint = "name the column `notes` if it is your own; in a CSV file, put text that has a comma in quotes"
            yield warning(message, self._place(number, column), hint)

    def _cut_sentence(self, number: int, cells: list[str], last_used: int, widths: Counter[int]) -> Problem | None:
        """Where an unquoted comma has split a text, and pushed its second half into the next column."""
        width, spaced = len(self.header[1]), self.sheet.spaced_cells.get(number, [])
        overflows = any(cell.strip() for cell in cells[width:])
        if overflows:  # As in "Pay 1,000 gold".
            pairs = enumerate(map(",".join, pairwise(cells)), 1)
            spaced = spaced or [column for column, pair in pairs if re.fullmatch(r"(?:.*\D)?\d{1,3},\d{3} .*", pair)]
        spaced = [column for column in spaced if column <= last_used + 1]
        if not spaced:
            return None
        halves = [column for column in spaced if cells[column][:1].islower() and cells[column - 1][-1] not in ".!?"]
        is_too_long = overflows or (len(cells) > width and (bool(halves) or widths[len(cells)] == 1))
        # Some people type a space after every comma.
        is_habit = not self.sheet.spaced_rows.isdisjoint((self.header[0], number))
        # A count that is still in its column shows that nothing before it was pushed along.
        counts = [column for column, name in self.headings.items() if name == "count" and column < len(cells)]
        if counts and cells[counts[0]].strip().isdigit() and not is_too_long:
            halves = [column for column in halves if column > counts[0]]
        if not is_too_long and (is_habit or not halves):
            return None
        column = (halves or spaced)[-1 if is_habit else 0]
        message = f"a comma or semicolon cuts {quoted(cells[column])} off from the text before it"
        if overflows:
            message += ", and pushes a cell under no heading"
        hint = "put the whole text in quotes; if these are two cells, remove the space between them"
        # Where the other rows are written out in full, a row that is no longer than them is probably as it was meant.
        is_sure = is_too_long or widths.total() == 1 or min(widths) < width
        return (Problem if is_sure else warning)(message, self._place(number, column), hint)

    def _hidden(self, rows: list[Map], used: Collection[str]) -> Iterator[Problem]:
        if self.sheet.hidden_rows:
            last = self.sheet.lines[-1][0]
            numbers = {number for run in self.sheet.hidden_rows for number in range(run.start, min(run.stop, last + 1))}
            if hidden := [row.place for row in rows if row.place.line in numbers and row.get("count") != "0"]:
                which = listed([str(place.line) for place in hidden])
                subject = f"rows {which} are" if hidden[1:] else f"row {which} is"
                hint = "to leave a row out, give it a count of 0; to print it, show it or clear the filter"
                yield warning(f"{subject} hidden, but printed", hidden[0], hint)
        for column, name in self.headings.items():
            if name in used and any(column in run for run in self.sheet.hidden_columns):
                message = f"column {column_letters(column + 1)}, {quoted(name)}, is hidden, but used"
                yield warning(message, name.place, "show it or, to leave it out, give it another heading")


def _pieces(rows: list[Map], shown: Collection[str], problems: list[Problem]) -> list[Map]:
    """The rows that are pieces: not a second header, a note, a total, or struck out."""
    pieces = []

    def leave_out(row: Map, reason: str, hint: str) -> None:
        problems.append(warning(f"this row {reason}, and is left out", row.place, hint))

    total_hint = "delete the row; if it is a piece, move it up"
    for row in rows:
        filled = [cell for name in shown or row if name != "count" and (cell := row.get(name))]
        if row is rows[0] and rows[1:] and describes_columns(row) and not describes_columns(rows[1]):
            leave_out(row, "describes the columns", "move it above the header; if it is a piece, move it down")
        elif is_formula_total(row):
            leave_out(row, "is taken for a total", "delete the row")
        elif filled and all(isinstance(cell, WorkbookCell) and cell.is_struck_out for cell in filled):
            leave_out(row, "is struck out", "delete the row or, to print it, remove the strikethrough")
        elif filled or row.get("count"):
            pieces.append(row)
        elif any(row.values()):
            leave_out(row, "has nothing to show", f"if it is a piece, fill in {listed(sorted(shown), 'or')}")
    while pieces and is_total(pieces[-1], pieces[:-1], shown):
        leave_out(pieces.pop(), "is taken for a total", total_hint)
    if pieces and may_be_total(pieces[-1], pieces[:-1], shown):
        message = "this row is printed, but its count is the total of those above it"
        problems.append(warning(message, pieces[-1]["count"].place, 'if it is a total, delete it or call it "Total"'))
    return pieces


def unused_columns(
    rows: list[Map], known: Collection[str], message: str, hint: str, problems: list[Problem]
) -> list[Problem]:
    """Warnings for the columns that are filled in but not `known`, unless `problems` has one already.

    `message` has `{}` for the heading. A heading that is nearly a missing field's name is reported as a typo.
    """
    present = dict.fromkeys(key for row in rows for key in row)
    filled = {key for row in rows for key, cell in row.items() if cell}
    missing = [name for name in known if name not in present]
    reported = {problem.place for problem in problems}
    found = []
    for key in present:
        if key in known or place_of(key) in reported:
            continue
        if key in filled and (meant := next((name for name in missing if is_slip(key, name)), None)):
            fix = f'did you mean "{meant}"? If it is not to be printed, rename it to `notes`'
            found.append(Problem(f"{quoted(key)} is not used, and there is no {quoted(meant)}", place_of(key), fix))
        elif close := nearest(key, missing, cutoff=0.75):
            found.append(warning(f"{quoted(key)} is not used", place_of(key), f'did you mean "{close}"?'))
        elif key in filled and key not in NOTES:
            found.append(warning(message.format(quoted(key)), place_of(key), hint))
    return found
