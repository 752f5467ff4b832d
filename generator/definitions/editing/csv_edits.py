"""Changing the cells, rows and columns of a user's CSV, TSV or Markdown table. Every result is read back.

A row is named by the line on which it begins, which is its `place.line`, and a column by its field. `shown` are the
fields that the deck uses, by which the header is found; `name` is the file's, for its ending.
"""

import re
from collections.abc import Collection, Mapping, Sequence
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
    return put_rows(text, {line: {field: value}}, [], shown, name)


def append_row(text: str, values: Mapping[str, str], shown: Collection[str], name: str = "") -> str:
    """After the last piece, and so above any row of totals."""
    return put_rows(text, {}, [values], shown, name)


def put_rows(
    text: str,
    changed: Mapping[int, Mapping[str, str]],
    added: Sequence[Mapping[str, str]],
    shown: Collection[str],
    name: str = "",
) -> str:
    """Sets the cells that are `changed`, by their row's line, and appends the rows that are `added`."""
    table = edited = _Text(normalised(text), shown, name)
    wanted, new_rows = table.contents(), [_filled(_by_field(values)) for values in added]
    if any(not any(field in row for field in (*shown, "count")) and (shown or not row) for row in new_rows):
        raise fault("a new row needs something to show, or a count", Place(name), "fill in one of its cells")
    differing = {}
    for line, values in changed.items():
        index = table.index_of(line)
        before, wanted[index] = wanted[index], _filled(wanted[index] | _by_field(values))
        fields = _by_field(values).items()
        differing[index] = {field: cell for field, cell in fields if before.get(field) != wanted[index].get(field)}
    if not new_rows and wanted == table.contents():
        return text
    for heading in dict.fromkeys(heading for values in (*changed.values(), *added) for heading in _filled(values)):
        edited = edited.with_column(heading)
    cells = {
        edited.rows[index].place.line: {edited.columns[field]: cell for field, cell in values.items()}
        for index, values in differing.items()
    }
    return _finished(text, table, edited.with_cells(cells).with_rows(new_rows), [*wanted, *new_rows])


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


def rename_column(text: str, field: str, heading: str, shown: Collection[str], name: str = "") -> str:
    """Also where the header is repeated further down."""
    table = _Text(normalised(text), shown, name)
    headers = [number for number, cells in table.table.sheet.lines if cells == table.table.header[1]]
    column = table.columns[field]
    after = table.with_cells({number: {column: heading} for number in headers}, [*shown, field_name(heading)])
    return _with_same_cells(text, table, after, column)


def remove_column(text: str, field: str, shown: Collection[str], name: str = "") -> str:
    """What stands above the header stays."""
    table = _Text(normalised(text), shown, name)
    column, header = table.columns[field], table.table.header[0]
    lines = [number for number, _ in table.table.sheet.lines[table.table.header_at :]]
    if table.dialect.markdown and MARKDOWN_RULE.match(table.text, table.starts[header]):
        lines.append(header + 1)
    kept = {line: [cell for at, cell in enumerate(table.cells(line)) if at != column] for line in lines}
    return _with_same_cells(text, table, table.with_lines(kept), column, is_removed=True)


def _with_same_cells(original: str, before: "_Text", after: "_Text", column: int, is_removed: bool = False) -> str:
    """Compares by position, as a changed heading may change which column is the count."""

    def cells(table: "_Text", left_out: int | None) -> list[list[str]]:
        body = [row for _, row in table.table.sheet.lines[table.table.header_at :] if row != table.table.header[1]]
        kept = ([cell.strip() for at, cell in enumerate(row) if at != left_out] for row in body)
        return [row for row in kept if any(row)]

    if cells(after, None) != cells(before, column if is_removed else None):
        message = "the table would be read differently after that change"
        raise fault(message, Place(before.name), "make it in your spreadsheet program")
    return restored(original, after.text)


def _by_field(values: Mapping[str, str]) -> Fields:
    return {field_name(heading): value for heading, value in values.items()}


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
                    after = after.with_cells({after.table.sheet.lines[-from_end][0]: {column: str(new)}})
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
        self.indexes = {row.place.line: index for index, row in enumerate(self.rows)}

    def contents(self) -> list[Fields]:
        return [_filled(row) for row in self.rows]

    def index_of(self, line: int) -> int:
        if line not in self.indexes:
            raise fault(f"no piece's row begins on line {line}", Place(self.name), "read the file again")
        return self.indexes[line]

    def spans(self, line: int) -> list[tuple[int, int]]:
        return cell_spans(self.text, self.starts[line - 1], self.dialect)

    def cells(self, line: int) -> list[str]:
        """As they are written, with their quotes and padding."""
        return [self.text[start:end] for start, end in self.spans(line)]

    def spliced(self, start: int, end: int, new: str) -> "_Text":
        return _Text(self.text[:start] + new + self.text[end:], self.shown, self.name)

    def with_lines(self, lines: Mapping[int, list[str]], shown: Collection[str] | None = None) -> "_Text":
        """With the written cells of these lines in place of their own."""
        parts, done = [], 0
        for line, cells in sorted(lines.items()):
            spans = self.spans(line)
            parts += [self.text[done : spans[0][0]], self.dialect.delimiter.join(cells)]
            done = spans[-1][1]
        return _Text("".join(parts) + self.text[done:], shown or self.shown, self.name) if lines else self

    def with_cells(self, values: Mapping[int, Mapping[int, str]], shown: Collection[str] | None = None) -> "_Text":
        """`values` are by line, and then by column."""
        lines = {line: self.cells(line) for line in values}
        for line, cells in lines.items():
            for column, value in values[line].items():
                self._put(cells, column, value)
        return self.with_lines(lines, shown)

    def with_rows(self, rows: Sequence[Fields]) -> "_Text":
        header, added = self.table.header[0], []
        for row in rows:
            cells = [self._written("", like=cell) if cell.strip() else cell for cell in self.cells(header)]
            for field, value in row.items():
                self._put(cells, self.columns[field], value)
            added.append("\n" + self.dialect.delimiter.join(cells))
        last = self.rows[-1].place.line if self.rows else header + 1 if self.dialect.markdown else header
        end = self.spans(last)[-1][1]
        return self.spliced(end, end, "".join(added)) if added else self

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
        return self.with_cells({number: {column: value} for number, value in values.items()})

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
