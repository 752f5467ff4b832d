"""The sheets of an ods file, whose cells store the text that they show."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.files import limits
from generator.spreadsheets.cells import (
    ERROR_CODES,
    NUMBER_FORMAT,
    RAISED,
    STRUCK_OUT,
    CellBudget,
    Merge,
    Sheet,
    plain_number,
    with_effect,
    workbook_cell,
)
from generator.spreadsheets.xml_parts import every_element, local_name

_NUMERIC = ("float", "percentage", "currency")
_DURATION = re.compile(r"PT(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
_CALCULATED_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


def read_ods(archive: zipfile.ZipFile, file: str, budget: CellBudget) -> list[Sheet]:
    sheets, hiding_styles = [], set()
    sheet, rows, columns = Sheet(file), 0, 0
    effects = _Effects()
    for element in every_element(archive, "content.xml"):
        kind = local_name(element.tag)
        if kind == "style" and any(_attributes(part).get("display") == "false" for part in element):
            hiding_styles.add(_attributes(element).get("name"))
        elif kind == "style":
            effects.add_style(element)
        elif kind == "table-column":
            run = range(columns, columns + _repeats(element, "columns"))
            if _is_hidden(element):
                sheet.hidden_columns.append(run)
            effects.add_columns(element, run)
            columns = run.stop
        elif kind == "table-row":
            run = range(rows + 1, rows + 1 + _repeats(element, "rows"))
            _add_rows(sheet, element, run, effects, budget)
            rows = run.stop - 1
            element.clear()
        elif kind == "table":
            table = _attributes(element)
            sheet.title, sheet.hidden = table.get("name", ""), table.get("style-name", "") in hiding_styles
            sheets.append(sheet)
            effects.of_columns.clear()
            sheet, rows, columns = Sheet(file), 0, 0
    return sheets


class _Effects:
    """The styles that strike text out, raise or lower it, or give it a number format."""

    def __init__(self) -> None:
        self.of_styles: dict[str, str] = {}
        self.formatted: set[str] = set()
        self.of_columns: list[tuple[range, str]] = []

    def add_style(self, style: Element) -> None:
        settings = {key: value for part in style for key, value in _attributes(part).items()}
        name = _attributes(style).get("name", "")
        if "data-style-name" in _attributes(style):
            self.formatted.add(name)
        if settings.get("text-line-through-style", "none") != "none":
            self.of_styles[name] = STRUCK_OUT
        elif not settings.get("text-position", "0").startswith("0"):
            self.of_styles[name] = RAISED

    def add_columns(self, element: Element, columns: range) -> None:
        if effect := self.of_styles.get(_attributes(element).get("default-cell-style-name", "")):
            self.of_columns.append((columns, effect))

    def of_cell(self, cell: Element, column: int) -> str:
        """From its own style or that of some of its words. A cell with no style has its column's."""
        if not len(cell):
            own = _attributes(cell)
            if own.get("value-type") == "currency" or own.get("style-name") in self.formatted:
                return NUMBER_FORMAT
        if not self.of_styles:
            return ""
        parts = [cell, *(part for child in cell if local_name(child.tag) == "p" for part in child.iter())]
        effects = [self.of_styles.get(_attributes(part).get("style-name", "")) for part in parts]
        if "style-name" not in _attributes(cell):
            effects += [effect for columns, effect in self.of_columns if column in columns]
        return next(filter(None, effects), "")


def _attributes(element: Element) -> dict[str, str]:
    return {local_name(key): value for key, value in element.items()}


def _repeats(element: Element, what: str) -> int:
    return max(1, int(_attributes(element).get(f"number-{what}-repeated", 1)))


def _is_hidden(element: Element) -> bool:
    return _attributes(element).get("visibility", "visible") != "visible"


def _add_rows(sheet: Sheet, row: Element, numbers: range, effects: _Effects, budget: CellBudget) -> None:
    """Every ods file ends in a vast run of empty cells, which is free."""
    cells: list[str] = []
    column = 0
    for element in row:
        attributes, repeats = _attributes(element), _repeats(element, "columns")
        high, wide = (int(attributes.get(f"number-{what}-spanned", 1)) for what in ("rows", "columns"))
        if high > 1 or wide > 1:
            budget.spend(len(numbers))
            sheet.merges += [Merge(range(top, top + high), range(column, column + wide)) for top in numbers]
        if (cell := _cell(element, attributes, budget)).strip():
            cell = with_effect(cell, effects.of_cell(element, column))
            budget.spend((column + repeats - len(cells)) * len(numbers))
            cells += ["" for _ in range(column - len(cells))] + [cell for _ in range(repeats)]
        column += repeats
    if cells:
        sheet.lines += [(number, list(cells)) for number in numbers]
        if _is_hidden(row):
            sheet.hidden_rows.append(numbers)


def _cell(element: Element, attributes: dict[str, str], budget: CellBudget) -> str:
    # A comment on the cell has paragraphs too, but they lie deeper.
    paragraphs = ["".join(_words(child, budget)) for child in element if local_name(child.tag) in ("p", "h")]
    shown, kind = "\n".join(paragraphs), attributes.get("value-type")
    formula = attributes.get("formula", "").partition("=")[2]
    if element.get(_CALCULATED_TYPE) == "error" or (formula and (shown in ERROR_CODES or shown.startswith("Err:"))):
        return workbook_cell(shown, None, formula, f"the formula in {{cell}} gives the error {shown}")
    if formula and not kind and not paragraphs:
        return workbook_cell(f"={formula}", None, formula, "the formula in {cell} has no stored value")
    number = float(attributes["value"]) if kind in _NUMERIC and "value" in attributes else None
    return workbook_cell(shown if paragraphs else _bare_value(attributes, number), number, formula)


def _bare_value(attributes: dict[str, str], number: float | None) -> str:
    """Scripts may store a value without its text. This is how it looks with no format of its own."""
    kind = attributes.get("value-type")
    if number is not None:
        return f"{plain_number(number * 100)}%" if kind == "percentage" else plain_number(number)
    stored = next((value for key, value in attributes.items() if key.endswith("-value")), "")
    if kind == "time" and (duration := _DURATION.fullmatch(stored)):
        return ":".join((part or "0").zfill(2) for part in duration.groups())
    if kind == "date":
        return stored.removesuffix("T00:00:00").replace("T", " ")
    return stored.upper() if kind == "boolean" else stored


def _words(element: Element, budget: CellBudget) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        kind = local_name(child.tag)
        if kind == "s":
            spaces = min(int(_attributes(child).get("c", 1)), limits.FIELD_CHARACTERS)
            budget.spend(spaces // 10)
            yield " " * spaces
        elif kind in ("tab", "line-break"):
            yield "\t" if kind == "tab" else "\n"
        elif kind != "annotation":
            yield from _words(child, budget)
        yield child.tail or ""
