"""A merged cell belongs to every row that it spans, and is printed once on each."""

from bisect import bisect_left
from collections.abc import Collection, Mapping

from generator.problems import Place, Problem, warning
from generator.problems.wording import listed, quoted
from generator.spreadsheets.cells import CellBudget, Line, Merge, Sheet


def spread_down(sheet: Sheet, budget: CellBudget) -> None:
    """Copy each merged cell into the rows below it that hold anything, and blank whatever it covers."""
    numbers = [number for number, _ in sheet.lines]
    for merge in sheet.merges:
        lines = sheet.lines[bisect_left(numbers, merge.rows.start) : bisect_left(numbers, merge.rows.stop)]
        left = merge.columns.start
        begins_here = bool(lines) and lines[0][0] == merge.rows.start and left < len(lines[0][1])
        shown = lines[0][1][left] if begins_here else ""
        for _, cells in lines:
            budget.spend(1 + max(left - len(cells), min(merge.columns.stop, len(cells)) - left))
            if shown:
                _put(cells, left, shown)
            for column in range(left + 1 if shown else left, min(merge.columns.stop, len(cells))):
                cells[column] = ""
    sheet.lines = [line for line in sheet.lines if any(line[1])]


def spread_across(
    sheet: Sheet,
    header_row: int,
    lines: list[Line],
    headings: Mapping[int, str],
    used: Collection[str],
    problems: list[Problem],
) -> list[Line]:
    """The lines, with a cell that spans several columns in the first of them that is used."""
    rows = {number: list(cells) for number, cells in lines}
    numbers = list(rows)
    for merge in sheet.merges:
        spanned = numbers[bisect_left(numbers, merge.rows.start) : bisect_left(numbers, merge.rows.stop)]
        for number in spanned:
            if number not in rows:
                continue
            is_lower_header = header_row in merge.rows and merge.columns.start in headings
            if is_lower_header or not _settle(merge, number, rows[number], sheet.file, headings, used, problems):
                del rows[number]
    return list(rows.items())


def _settle(
    merge: Merge,
    number: int,
    cells: list[str],
    file: str,
    headings: Mapping[int, str],
    used: Collection[str],
    problems: list[Problem],
) -> bool:
    """Move the merged cell to its column. False for a banner across the table, which is no piece."""
    left = merge.columns.start
    if len(merge.columns) == 1 or left >= len(cells) or not cells[left]:
        return True
    shown, place = cells[left], Place(file, number, left + 1)
    if len(headings) > 1 and all(column in merge.columns for column in headings):
        message = f"{quoted(shown)} spans the table, so it is taken for a heading, and left out"
        problems.append(warning(message, place, "if it is a piece, unmerge its cells"))
        return False
    columns = [column for column, name in headings.items() if column in merge.columns and name in used]
    if columns:
        cells[left] = ""
        _put(cells, columns[0], shown)
    if columns[1:]:
        names = [quoted(headings[column]) for column in columns]
        message = f"{quoted(shown)} spans {listed(names)}, and is taken for {names[0]}"
        problems.append(warning(message, place, "unmerge it, and fill in each cell that it belongs in"))
    return True


def _put(cells: list[str], column: int, cell: str) -> None:
    cells.extend("" for _ in range(column + 1 - len(cells)))
    cells[column] = cell
