"""The rows of an element's `cells`."""

from collections.abc import Collection, Iterator

from generator.components.cards.generated_rows import generated_rows, spelt_out
from generator.components.cards.row_sources import ListedRows, listed_row, row_source
from generator.definitions.decks import Deck
from generator.definitions.ranges import ends
from generator.definitions.values import parse_text, parse_whole
from generator.definitions.yaml_reader import read_yaml
from generator.files import limits
from generator.files.reading import path_beside
from generator.files.tree import Map, Text, map_at, place_of
from generator.problems import InputError, Place, Problem, fault
from generator.problems.wording import quoted
from generator.spreadsheets.cells import cell_problem
from generator.spreadsheets.rows import NOTES, Table

# The fields that say where a cell goes and how it is drawn, and are not printed.
PLACING = ("id", "count", "column", "row", "cell")


def cell_rows(
    cells: object, shown: Collection[str], place: Place, problems: list[Problem], is_table: bool
) -> list[Map]:
    """A row for each cell, so one with a `count` is there so many times.

    If the cells make a table, rows that have other fields than a cell's are its lines, under their headings.
    """
    known = sorted({*shown, *PLACING})
    rows: list[Map] = []
    source = _source(cells, known, place, problems)
    fields = set(source.headings.values())
    if is_table and len(fields) > 1 and fields - {*known, *NOTES} and not fields >= {"column", "row"}:
        source = ListedRows(_table([[{"title": cell} for cell in line] for line in _lines(source)], place))
    for row in source.rows(known, problems, may_be_blank=True):
        for field, value in row.items():
            try:
                if field in known:
                    row[field] = parse_text(value)
                count = parse_whole(value or 1) if field == "count" else None
            except InputError as error:
                raise fault(f"a cell's {field} {error.message}", place_of(value, row.place), error.hint) from None
            if field in known and (broken := cell_problem(value)):
                problems.append(broken)
            if count is not None:
                row[field] = Text(str(count), place_of(value))
        rows += [row] * int(row.get("count", 1))
        _check_number(len(rows), row.place)
    if not rows:
        raise fault("there are no cells", place, "list them, as in `cells: [Start, 1..20, Finish]`")
    return rows


def _source(cells: object, known: Collection[str], place: Place, problems: list[Problem]) -> Table | ListedRows:
    if isinstance(cells, dict):
        return ListedRows(generated_rows(cells, place))
    if isinstance(cells, str) and not ends(cells):
        if cells.strip().isdecimal():
            raise fault(f"{quoted(cells)} is not a file or a range", place, f"write 1..{cells} for so many cells")
        path = path_beside(cells, place)
        listed = read_yaml(path, problems, place) if path.suffix.lower() in (".yaml", ".yml") else None
        if not isinstance(listed, list):
            return row_source(Deck.model_construct(cards=cells), known, place, problems)
        cells = listed
    items = cells if isinstance(cells, list) else [cells]
    if not any(isinstance(item, list) for item in items):
        return ListedRows([listed_row(item or {}, place) for item in spelt_out(items, place)])
    return ListedRows(_table(items, place))


def _lines(source: Table | ListedRows) -> Iterator[list[object]]:
    """As typed, with the headings first. A total or a count is only text here."""
    shown = {column: field for column, field in source.headings.items() if field not in NOTES}
    if isinstance(source, ListedRows):
        yield [Text(field.replace("_", " ").capitalize(), place_of(field)) for field in shown.values()]
        yield from ([row.get(field) for field in shown.values()] for row in source.listed)
        return
    for number, cells in source.sheet.lines[source.header_at :]:
        yield [Text(cells[at].strip(), Place(source.sheet.file, number, at + 1)) for at in shown if at < len(cells)]


def _table(written: list[object], place: Place) -> list[Map]:
    """Each item is a line of cells, and short lines are filled up with blank ones."""
    lines: list[list[object]] = []
    width = 0
    for line in spelt_out(written, place):
        lines.append(list(spelt_out(line if isinstance(line, list) else [line], place)))
        width = max(width, len(lines[-1]))
        _check_number(width * len(lines), place)
    rows = []
    for down, line in enumerate(lines, 1):
        for across, item in enumerate([*line, *[None] * (width - len(line))], 1):
            row = listed_row(item or {}, place)
            where = {"column": Text(str(across), row.place), "row": Text(str(down), row.place)}
            rows.append(map_at(row.place, (where | row).items()))
    return rows


def _check_number(cells: int, place: Place) -> None:
    if cells > limits.PIECES:
        raise fault(f"there are more cells than the limit of {limits.PIECES:,}", place, "use fewer")
