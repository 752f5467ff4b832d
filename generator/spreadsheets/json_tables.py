"""JSON as tables: a list of objects, by itself or under a key, or objects by their ids."""

import json
import re
from bisect import bisect
from collections.abc import Iterator
from typing import Any

from generator.files import limits
from generator.problems import Place, fault
from generator.spreadsheets.cells import CellBudget, Sheet, too_large
from generator.spreadsheets.delimited import line_starts

_STRINGS_AND_BRACES = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[{}]')
_EXAMPLE = 'as in [{"title": "Gale", "count": 2}]'


class JsonFile(str):
    """A file's name, in whose places only the line is known."""


class _Object(dict[str, Any]):
    line = 1


def read_json(text: str, name: str) -> list[Sheet]:
    """A sheet for each key that holds rows."""
    file = JsonFile(name)
    tables = dict(_tables(_parsed(text, file), "", depth=0))
    if not tables:
        raise fault("this JSON has no list of objects", Place(name, 1, 1), f"give each piece an object, {_EXAMPLE}")
    budget = CellBudget(file)
    return [_sheet(file, title, rows, budget) for title, rows in tables.items()]


def _parsed(text: str, file: str) -> object:
    """Numbers stay as they were typed."""
    if text.count("{") > limits.CELLS:
        raise too_large(file, f"{limits.CELLS:,} cells")
    lines = _lines_of_objects(text)

    def placed(pairs: list[tuple[str, Any]]) -> _Object:
        made = _Object(pairs)
        made.line = next(lines, 1)
        return made

    try:
        return json.loads(text, object_pairs_hook=placed, parse_int=str, parse_float=str, parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        hint = "check the commas, brackets and double quotes here"
        raise fault(f"this is not valid JSON: {error.msg}", Place(str(file), error.lineno, error.colno), hint) from None
    except RecursionError:
        raise _too_deep(Place(file)) from None


def _too_deep(place: Place) -> Exception:
    return fault(f"the nesting is deeper than the limit of {limits.NESTING} levels", place, "flatten it")


def _lines_of_objects(text: str) -> Iterator[int]:
    """The line on which each object begins, in the order in which they end. The parser does not say."""
    starts, opened = line_starts(text), []
    for token in _STRINGS_AND_BRACES.finditer(text):
        if token[0] == "{":
            opened.append(token.start())
        elif token[0] == "}" and opened:
            yield bisect(starts, opened.pop())


def _is_rows(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, _Object) for item in value)


def _tables(value: Any, title: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    if _is_rows(value):
        yield title, value
    elif isinstance(value, _Object) and depth < 2:
        is_by_id = len(value) > 1 and all(isinstance(row, _Object) for row in value.values())
        if is_by_id and set.intersection(*map(set, value.values())):
            for key, row in value.items():
                row.setdefault("id", key)
            yield title, list(value.values())
        else:
            for key, inner in value.items():
                yield from _tables(inner, title if title and key in ("cards", "rows") else key, depth + 1)


def _sheet(file: str, title: str, items: list[Any], budget: CellBudget) -> Sheet:
    rows, line = [], 1
    for number, item in enumerate(items, 1):
        if isinstance(item, _Object):
            line = item.line
            rows.append((line, dict(_cells(item, "", Place(file, line), depth=0))))
        elif item is not None:
            raise fault(f"item {number} of the list is not an object", Place(file, line), f"write each one {_EXAMPLE}")
    headings = list(dict.fromkeys(key for _, row in rows for key in row))
    budget.spend(len(headings) * len(rows))
    lines = [(line, [row.get(key, "") for key in headings]) for line, row in rows if any(row.values())]
    return Sheet(file, [(rows[0][0], headings), *lines], title, starts_with_header=True)


def _cells(row: _Object, prefix: str, place: Place, depth: int) -> Iterator[tuple[str, str]]:
    """An object within a row gives columns such as `stats.attack`."""
    for key, value in row.items():
        if isinstance(value, _Object) and depth < limits.NESTING:
            yield from _cells(value, f"{prefix}{key}.", place, depth + 1)
        else:
            yield prefix + key, _text(value, place, depth)


def _text(value: object, place: Place, depth: int) -> str:
    """A list of words is separated by commas, and a list of sentences has a line for each."""
    if depth > limits.NESTING:
        raise _too_deep(place)
    if isinstance(value, dict):
        return ": ".join(filter(None, (_text(part, place, depth + 1) for part in value.values())))
    if isinstance(value, list):
        parts = list(filter(None, (_text(part, place, depth + 1) for part in value)))
        return ("\n" if any(part[-1] in ".!?。" for part in parts) else ", ").join(parts)
    if isinstance(value, bool):
        return "true" if value else "false"
    # JSON can spell half of a surrogate pair, which no file can hold.
    return "" if value is None else str(value).encode(errors="replace").decode()
