"""Changing the cells, rows and columns of a user's CSV, TSV or Markdown table. Every result is read back.

A row is named by the line on which it begins, which is its `place.line`, and a column by its field. `shown` are the
fields that the deck uses, by which the header is found; `name` is the file's, for its ending.
"""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress

from generator.definitions.editing.line_ends import normalised, restored
from generator.files.tree import Map
from generator.problems import Place, fault
from generator.problems.wording import quoted
from generator.spreadsheets.delimited import MARKDOWN_RULE, cell_spans, line_starts, read_delimited
from generator.spreadsheets.headers import field_name, find_header
from generator.spreadsheets.rows import Table

Fields = dict[str, str]


def set_cell(text: str, line: int, field: str, value: str, shown: Collection[str], name: str = "") -> str:
    """A field that has no column gets one."""
    table = _Text(normalised(text), shown, name)
    wanted, index = table.contents(), table.index_of(line)
    wanted[index] = _filled({**wanted[index], field_name(field): value})
    if wanted == table.contents():
        return text
    edited = table.with_column(field)
    edited = edited.with_cell(edited.rows[index].place.line, edited.columns[field_name(field)], value)
    return _finished(text, table, edited, wanted)


def append_row(text: str, values: Mapping[str, str], shown: Collection[str], name: str = "") -> str:
    """After the last piece, and so above any row of totals."""
    table = edited = _Text(normalised(text), shown, name)
    row = _filled({field_name(field): value for field, value in values.items()})
    if not any(field in row for field in (*shown, "count")) and (shown or not row):
        raise fault("a new row needs something to show, or a count", Place(name), "fill in one of its cells")
    for field in values:
        edited = edited.with_column(field) if field_name(field) in row else edited
    return _finished(text, table, edited.with_row(row), [*table.contents(), row])


def remove_row(text: str, line: int, shown: Collection[str], name: str = "") -> str:
    table = _Text(normalised(text), shown, name)
    wanted = table.contents()
    del wanted[table.index_of(line)]
    spans = table.spans(line)
    return _finished(text, table, table.spliced(spans[0][0] - 1, spans[-1][1], ""), wanted)


def add_column(text: str, heading: str, shown: Collection[str], name: str = "") -> str:
    """To the right of all that the table holds, unless it has the column already."""
    table = _Text(normalised(text), shown, name)
    return _finished(text, table, table.with_column(heading), table.contents())


def _filled(row: Mapping[str, str]) -> Fields:
    return {str(field): normalised(cell).strip() for field, cell in row.items() if cell.strip()}


def _finished(original: str, before: "_Text", after: "_Text", wanted: list[Fields]) -> str:
    after = _with_fresh_totals(before, after, wanted)
    if after.contents() != wanted or after.dialect != before.dialect:
        message = "the change would alter which rows are pieces"
        hint = "a row needs something to show, or a count; a last row that sums the others is taken for a total"
        raise fault(message, Place(before.name), hint)
    return restored(original, after.text)


def _with_fresh_totals(before: "_Text", after: "_Text", wanted: list[Fields]) -> "_Text":
    """A typed total that went stale might be taken for a piece, so it is kept true."""
    lines, last_piece = before.table.sheet.lines, before.rows[-1].place.line if before.rows else 0
    for from_end, (number, cells) in enumerate(reversed(lines), 1):
        if number <= last_piece or not last_piece:
            break
        for field, column in before.columns.items():
            typed = cells[column].strip() if column < len(cells) else ""
            for empty in (0, 1) if field == "count" else (0,):
                old, new = (_sum(rows, field, empty) for rows in (before.contents(), wanted))
                if typed == str(old) and old:
                    after = after.with_cell(after.table.sheet.lines[-from_end][0], column, str(new))
                    break
    return after


def _sum(rows: list[Fields], field: str, empty: int) -> int:
    total = 0
    for row in rows:
        with suppress(ValueError):
            total += int(row.get(field, empty))
    return total


class _Text:
    """A table's text, as the deck reader sees it. Each change gives a new one."""

    def __init__(self, text: str, shown: Collection[str], name: str) -> None:
        self.text, self.shown, self.name = text, shown, name
        known = {*shown, "id", "count"}
        sheet, self.dialect = read_delimited(text, name, known)
        if not sheet.lines:
            raise fault("the spreadsheet is empty", Place(name), "put a header in it")
        self.table = Table(sheet, find_header(sheet.lines, known).at)
        self.rows: list[Map] = self.table.rows(shown, [])
        self.columns = {str(field): column for column, field in self.table.headings.items()}
        self.starts = line_starts(text)

    def contents(self) -> list[Fields]:
        return [_filled(row) for row in self.rows]

    def index_of(self, line: int) -> int:
        for index, row in enumerate(self.rows):
            if row.place.line == line:
                return index
        raise fault(f"no piece's row begins on line {line}", Place(self.name), "read the file again")

    def spans(self, line: int) -> list[tuple[int, int]]:
        return cell_spans(self.text, self.starts[line - 1], self.dialect)

    def cells(self, line: int) -> list[str]:
        """As they are written, with their quotes and padding."""
        return [self.text[start:end] for start, end in self.spans(line)]

    def spliced(self, start: int, end: int, new: str) -> "_Text":
        return _Text(self.text[:start] + new + self.text[end:], self.shown, self.name)

    def with_cell(self, line: int, column: int, value: str) -> "_Text":
        spans, cells = self.spans(line), self.cells(line)
        self._put(cells, column, value)
        return self.spliced(spans[0][0], spans[-1][1], self.dialect.delimiter.join(cells))

    def with_row(self, row: Fields) -> "_Text":
        header = self.table.header[0]
        cells = [self._written("", like=cell) if cell.strip() else cell for cell in self.cells(header)]
        for field, value in row.items():
            self._put(cells, self.columns[field], value)
        last = self.rows[-1].place.line if self.rows else header + 1 if self.dialect.markdown else header
        end = self.spans(last)[-1][1]
        return self.spliced(end, end, "\n" + self.dialect.delimiter.join(cells))

    def with_column(self, heading: str) -> "_Text":
        if field_name(heading) in self.columns:
            return self
        if not heading.strip():
            raise fault("a column needs a heading", Place(self.name))
        header, width = self.table.header[0], len(self.table.header[1])
        lines = self.table.sheet.lines[self.table.header_at :]
        column = 1 + max(index for _, cells in lines for index, cell in enumerate(cells) if cell.strip())
        values = {number: "" for number, cells in lines if len(cells) == width}
        values |= {number: heading for number, cells in lines if cells == self.table.header[1]}
        if self.dialect.markdown and MARKDOWN_RULE.match(self.text, self.starts[header]):
            values[header + 1] = "---"
        parts, done = [], 0
        for number, value in sorted(values.items()):
            spans, cells = self.spans(number), self.cells(number)
            self._put(cells, column, value)
            parts += [self.text[done : spans[0][0]], self.dialect.delimiter.join(cells)]
            done = spans[-1][1]
        return self.spliced(0, done, "".join(parts))

    def _put(self, cells: list[str], column: int, value: str) -> None:
        """A cell that the row lacks is written like the last of the header's."""
        model = next(cell for cell in reversed(self.cells(self.table.header[0])) if cell.strip())
        closed = self.dialect.markdown and not cells[-1].strip()  # The bar at the end of the row stays there.
        while column >= len(cells) - (1 if closed else 0):
            cells.insert(len(cells) - (1 if closed else 0), self._written("", like=model))
        like = cells[column] or self._written("", like=model if column else model.lstrip())
        cells[column] = self._written(value, like)

    def _written(self, value: str, like: str) -> str:
        """With the quotes and the padding of the cell `like`."""
        value, delimiter = normalised(value).strip(), self.dialect.delimiter
        if self.dialect.markdown:
            return " " + value.replace("|", "\\|").replace("\n", "<br>") + " "
        needs_quotes = re.search(f'["\n{re.escape(delimiter)}]', value) is not None
        if self.dialect.quotes and (needs_quotes or like.lstrip().startswith('"')):
            value = '"' + value.replace('"', '""') + '"'
        elif delimiter in value or "\n" in value:
            message = f"{quoted(value)} has a tab or a line break, which this file cannot hold"
            raise fault(message, Place(self.name), "take it out, or save the file as CSV")
        return (" " if like.startswith(" ") else "") + value
