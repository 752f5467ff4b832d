"""A section of a definition, such as `tiles`, that is kept in a spreadsheet."""

from typing import Any, get_origin

from generator.definitions.values import Model, parse_pairs
from generator.files.reading import path_beside
from generator.files.tree import Map, Replacement, Text, fold, map_at
from generator.problems import InputError, Problem, refusal
from generator.problems.wording import listed, quoted
from generator.spreadsheets.cells import cell_problem
from generator.spreadsheets.rows import read_table, unused_columns

ID_COLUMNS = ("id", "tile", "name")


def rows_by_id(name: Text, model: type[Model], problems: list[Problem]) -> Map:
    """The spreadsheet's rows as if they were written in YAML."""
    known = [*ID_COLUMNS, *model.model_fields]
    table = read_table(path_beside(name, name.place), known, name.place)
    rows = table.rows(known, problems)
    fields = [field for field in known if field not in ID_COLUMNS]
    hint = f"rename it to {listed(fields, 'or', most=len(fields))}; or to `notes`, if it is your own"
    problems += unused_columns(rows, known, "the column {} means nothing here, and is left out", hint, problems)
    if not rows:
        problems.append(Problem(f"{quoted(name)} has a header and no rows", name.place, "add a row for each piece"))
    headings, section = list(table.headings.values()), map_at(name.place)
    for row in rows:
        identifier = next((row[column] for column in ID_COLUMNS if row.get(column)), None)
        if identifier is None:
            problems.append(Problem("this row has no id", row.place, "name it in a column headed `id`"))
        elif identifier in section:
            problems.append(Problem(f"the id {quoted(identifier)} is repeated", identifier.place, "rename one of them"))
        else:
            section[identifier] = _entry(row, headings, model, problems)
    return section


def _entry(row: Map, headings: list[Text], model: type[Model], problems: list[Problem]) -> Map:
    entry = map_at(row.place)
    for heading in headings:
        cell = row.get(heading, "")
        if heading not in model.model_fields:
            continue
        is_mapping = get_origin(model.model_fields[heading].annotation) is dict
        if problem := cell_problem(cell):
            problems.append(problem)
            if problem.level == "error":
                continue
        if cell:
            entry[heading] = _mapping(heading, cell, problems) if is_mapping else cell
        elif heading in model.cleared_by_empty_cell:
            entry[heading] = Replacement() if is_mapping else None
        elif heading == "count" and heading in row:
            entry[heading] = 1  # One copy, even where the row restates a piece of the game that is extended.
    return entry


def _mapping(heading: str, cell: Text, problems: list[Problem]) -> Any:
    """A cell states all of its mapping, so nothing of it is inherited."""
    mapping = Replacement()
    mapping.place = cell.place
    try:
        for key, value in parse_pairs(cell):
            if fold(key) in map(fold, mapping):
                raise refusal(f"{quoted(key)} is given twice", "keep one of them")
            mapping[key] = value
    except InputError as error:
        problems.append(Problem(f"{heading}: {error.message}", cell.place, error.hint))
    return mapping
