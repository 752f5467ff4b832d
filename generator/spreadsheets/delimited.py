"""CSV, TSV and Markdown tables, in whatever dialect they were saved."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import islice, pairwise
from typing import Any, NamedTuple

from generator.files import limits
from generator.problems import InputError, Place, fault
from generator.spreadsheets.cells import Line, Sheet, too_large
from generator.spreadsheets.headers import HEADER_WITHIN, find_header

_FENCE = re.compile(r"(?m)^```\w*$")  # Around a table that was pasted from Markdown.
_STATED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
MARKDOWN_RULE = re.compile(r"(?m)^(?=.*\|) *\|? *:?-+:? *(?:\| *:?-+:? *)*\|? *$")
_QUOTE_WITHIN_TABS = re.compile(r'(?m)(^|\t)"[^"\t\n]*" *[^"\t\n ]')


class Dialect(NamedTuple):
    delimiter: str
    quotes: bool = True  # Whether quotes wrap a cell, or are part of its text.
    markdown: bool = False


class DelimitedFile(str):
    """A file's name that remembers how the file was read, so that an excerpt can find a cell in it again."""

    dialect = Dialect(",")
    encoding: str | None = None


def read_delimited(text: str, name: str, known: Collection[str], encoding: str | None = None) -> tuple[Sheet, Dialect]:
    """The dialect is the one in which the header names most of the `known` fields. Lines end in `\\n`."""
    file = DelimitedFile(name)
    if "```" in text:
        text = _FENCE.sub("", text)
    if stated := _STATED_DELIMITER.match(text):
        text = text[stated.end() :]
    if '" ' in text:
        # Spaces after a closing quote would stop the strict reader, which is what catches a quote left open.
        text = re.sub(r'(?m)" +$', '"', text)
    delimiters = stated[1] if stated else "\t,;|" if name.lower().endswith(".tsv") else ",;\t|"
    file.dialect, file.encoding = _dialect(text, file, delimiters, known), encoding
    sheet = Sheet(file, list(_split(text, file, file.dialect, strict=True)), is_grid=False)
    if file.dialect.delimiter in ",;":
        _find_spaces(text, sheet, file.dialect)
    return sheet, file.dialect


def _dialect(text: str, file: str, delimiters: str, known: Collection[str]) -> Dialect:
    def fitness(delimiter: str) -> tuple[int, int]:
        sample = list(islice(_split(text, file, Dialect(delimiter), strict=False), HEADER_WITHIN))
        header = find_header(sample, known)
        return header.score, len(sample[header.at][1]) if sample else 0

    delimiter = max(delimiters, key=fitness)
    if delimiter == "|" and MARKDOWN_RULE.search(text):
        return Dialect("|", quotes=False, markdown=True)
    # Programs that write tabs often leave quotes in the text as they are.
    return Dialect(delimiter, quotes=not (delimiter == "\t" and _QUOTE_WITHIN_TABS.search(text)))


def _split(text: str, file: str, dialect: Dialect, strict: bool) -> Iterator[Line]:
    if text.count(dialect.delimiter) > limits.CELLS or text.count("\n") > limits.CELLS + limits.PIECES * 4:
        raise too_large(file, f"{limits.CELLS:,} cells")
    if dialect.markdown:
        yield from _markdown_lines(text)
        return
    quoting: Any = csv.QUOTE_MINIMAL if dialect.quotes else csv.QUOTE_NONE
    number, rows = 1, 0
    try:
        reader = csv.reader(
            io.StringIO(text), delimiter=dialect.delimiter, strict=strict, skipinitialspace=True, quoting=quoting
        )
        for cells in reader:
            if "".join(cells).strip():
                if (rows := rows + 1) > limits.PIECES + HEADER_WITHIN:
                    raise too_large(file, f"{limits.PIECES:,} rows")
                yield number, cells
            number = reader.line_num + 1
    except InputError:
        raise
    except (csv.Error, ValueError) as error:
        if strict:
            hint = 'close the quote; inside a quoted cell, write " as ""'
            raise fault(f"this row's quotes cannot be read ({error})", Place(file, number), hint) from None


def _markdown_lines(text: str) -> Iterator[Line]:
    for number, line in enumerate(text.split("\n"), 1):
        if "|" in line and line.strip("| ") and not MARKDOWN_RULE.match(line):
            cells = re.split(r"(?<!\\)\|", line)
            yield number, [re.sub(r"<br ?/?>", "\n", cell.replace("\\|", "|")) for cell in cells]


def _find_spaces(text: str, sheet: Sheet, dialect: Dialect) -> None:
    """Note the spaces after delimiters, which the CSV reader drops."""
    if f"{dialect.delimiter} " not in re.sub('"[^"]*"', '""', text):
        return
    starts = line_starts(text)
    for number, _ in sheet.lines:
        cells = [text[start:end] for start, end in cell_spans(text, starts[number - 1], dialect)]
        if all(cell.startswith(" ") for cell in cells[1:] if cell):
            sheet.spaced_rows.add(number)
        sheet.spaced_cells[number] = [
            column
            for column, (before, cell) in enumerate(pairwise(cells), 1)
            if re.match(r' +[^ "]', cell) and re.match(r' *[^ "]', before)
        ]


def line_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", text))]


def cell_spans(text: str, start: int, dialect: Dialect) -> list[tuple[int, int]]:
    """Where each cell begins and ends, with its quotes and padding, in the row that begins at `start`."""
    bare = r"(?:\\\||[^|\r\n])*" if dialect.markdown else rf"[^{re.escape(dialect.delimiter)}\r\n]*"
    cell = re.compile(rf'(?: *"[^"]*(?:""[^"]*)*")?{bare}' if dialect.quotes else bare)
    spans = []
    while found := cell.match(text, start):
        spans.append(found.span())
        if not text.startswith(dialect.delimiter, found.end()):
            break
        start = found.end() + 1
    return spans
