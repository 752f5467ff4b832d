"""Spreadsheets to rows of named fields, with the header found wherever people put it."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from generator.definitions import limits
from generator.definitions.files import read_text
from generator.definitions.problems import Place, Problem, fault, nearest, quoted, suggest, warning
from generator.definitions.tree import Map, Text, fold, map_at, place_of
from generator.definitions.values import BadValue, parse_whole

Line = tuple[int, list[str]]

TEXT_ENDINGS = (".csv", ".tsv", ".txt")
WORKBOOK_ENDINGS = (".xlsx", ".ods")
_SYNONYMS = {"qty": "count", "qty.": "count", "quantity": "count", "copies": "count"}
_HEADER_WITHIN = 50
_TOTAL = re.compile(r"(grand )?(totals?|sum):?", re.IGNORECASE)


@lru_cache(maxsize=1024)
def field_name(heading: str) -> str:
    folded = fold(heading)
    return _SYNONYMS.get(folded, folded)


def read_table(
    path: Path, known: Collection[str], problems: list[Problem], named_at: Place, sheet: str | None = None
) -> list[Map]:
    """The rows below the header, which is the line that names most of the `known` fields. Empty cells are ""."""
    if path.suffix.lower() in WORKBOOK_ENDINGS:
        from generator.definitions.workbooks import read_sheets

        lines = _choose_sheet(read_sheets(path, named_at), known, sheet, named_at)
    elif path.suffix.lower() in TEXT_ENDINGS:
        lines = _read_delimited(path, known, named_at)
    else:
        raise fault(f"cannot read rows from {quoted(path.name)}", named_at, "save it as .csv, .tsv, .xlsx or .ods")
    score, index = _header(lines, known)
    if not score:
        first = next((cell for _, cells in lines for cell in cells if cell.strip()), "")
        message = "no row names the columns" if first else "the spreadsheet is empty"
        raise fault(message, Place(str(path), 1, 1), f"put a header above the rows; {suggest(first, known)}")
    rows = list(_rows(str(path), lines[index], lines[index + 1 :], problems))
    if rows[1:] and any(_TOTAL.fullmatch(cell) for cell in rows[-1].values()) and _adds_up(rows):
        hint = "delete the row; if it is a piece, move it up"
        problems.append(warning("this row is taken for a total, and left out", rows.pop().place, hint))
    return rows


def _adds_up(rows: list[Map]) -> bool:
    """Whether the last row's count is the sum of the others', with the empty ones as 0 or as 1."""
    try:
        *counts, total = (parse_whole(row.get("count") or 0) for row in rows)
    except BadValue:
        return False
    return total > 0 and total in (sum(counts), sum(counts) + sum(not row.get("count") for row in rows))


def misspelt_columns(rows: list[Map], known: Collection[str]) -> list[Problem]:
    """A column that is not used may hold notes. One that is nearly a missing field is more likely a slip."""
    present = dict.fromkeys(key for row in rows for key in row)
    missing = [name for name in known if name not in present]
    return [
        warning(f"{quoted(key)} is not used", place_of(key), f'did you mean "{close}"?')
        for key in present
        if key not in known and (close := nearest(key, missing, cutoff=0.75))
    ]


def _header(lines: list[Line], known: Collection[str]) -> tuple[int, int]:
    """How many known fields the best header names, and its index."""
    scores = [len({field_name(cell) for cell in cells[:500]} & set(known)) for _, cells in lines[:_HEADER_WITHIN]]
    best = max(scores, default=0)
    return best, scores.index(best) if scores else 0


def _choose_sheet(sheets: dict[str, list[Line]], known: Collection[str], name: str | None, at: Place) -> list[Line]:
    if name is not None:
        chosen = [title for title in sheets if fold(title) == fold(name)]
        if not chosen:
            raise fault(f"the workbook has no sheet {quoted(name)}", at, suggest(name, sheets))
        return sheets[chosen[0]]
    scores = {title: _header(lines, known)[0] for title, lines in sheets.items()}
    best = [title for title, score in scores.items() if score == max(scores.values())]
    if len(best) > 1 and scores[best[0]]:
        hint = "keep one of them in the file or, for a deck, choose with `sheet:`"
        raise fault(f"several sheets could hold the rows: {', '.join(best)}", at, hint)
    return sheets[best[0]] if best else []


def _read_delimited(path: Path, known: Collection[str], named_at: Place) -> list[Line]:
    text = re.sub(r"(?m)^```\w*$", "", read_text(path, named_at))  # The fence of a table pasted from Markdown.
    stated = re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE)
    # Spaces after a closing quote would stop the strict reader, which is what catches a quote left open.
    text = re.sub(r'(?m)" +$', '"', "\n" + text[stated.end() :] if stated else text)

    def fitness(delimiter: str) -> tuple[int, int]:
        sample = list(islice(_split(text, delimiter, str(path), strict=False), _HEADER_WITHIN))
        score, index = _header(sample, known)
        return score, len(sample[index][1]) if sample else 0

    delimiter = stated[1] if stated else max("\t,;|" if path.suffix.lower() == ".tsv" else ",;\t|", key=fitness)
    # Programs that write tabs often leave quotes in the text as they are.
    bare = delimiter == "\t" and re.search(r'(?m)(^|\t)"[^"\t\n]*" *[^"\t\n ]', text)
    return list(_split(text, delimiter, str(path), strict=True, quotes=not bare))


def _split(text: str, delimiter: str, file: str, strict: bool, quotes: bool = True) -> Iterator[Line]:
    if text.count(delimiter) > limits.CELLS or text.count("\n") > limits.CELLS + limits.PIECES * 4:
        raise fault(f"the spreadsheet has more than the limit of {limits.CELLS:,} cells", Place(file), "split it")
    quoting: Any = csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE
    number = 1
    try:
        reader = csv.reader(
            io.StringIO(text), delimiter=delimiter, strict=strict, skipinitialspace=True, quoting=quoting
        )
        rows = 0
        for cells in reader:
            if "".join(cells).strip():
                if (rows := rows + 1) > limits.PIECES + _HEADER_WITHIN:
                    raise fault(f"there are more rows than the limit of {limits.PIECES:,}", Place(file), "split it")
                yield number, cells
            number = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        if strict:
            hint = 'close the quote; inside a quoted cell, write " as ""'
            raise fault(f"this row's quotes cannot be read ({error})", Place(file, number, 1), hint) from None


def _rows(file: str, header: Line, lines: list[Line], problems: list[Problem]) -> Iterator[Map]:
    names: dict[int, Text] = {}
    for column, heading in enumerate(header[1]):
        name = Text(field_name(heading), Place(file, header[0], column + 1))
        if name and name in names.values():
            problems.append(Problem(f"two columns mean {quoted(name)}", name.place, "rename or remove one"))
        elif name:
            names[column] = name
    if len(lines) > limits.PIECES or len(lines) * len(names) > limits.CELLS:
        message = f"the spreadsheet is past the limit of {limits.PIECES:,} rows or {limits.CELLS:,} cells"
        raise fault(message, Place(file), "split it")
    for number, cells in lines:
        if cells == header[1]:
            continue
        row = map_at(Place(file, number, 1))
        for column, cell in enumerate(cells):
            place = Place(file, number, column + 1)
            if column in names:
                row[names[column]] = Text(cell.strip(), place)
            elif cell.strip() and not "".join(header[1][column : column + 1]).strip():
                hint = "give the column a heading; in a CSV file, put text that has a comma in quotes"
                problems.append(Problem(f"{quoted(cell)} stands in a column with no heading", place, hint))
        yield row
