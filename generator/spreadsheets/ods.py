"""The sheets of an ods file, whose cells store the text that they show."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.files import limits
from generator.spreadsheets.archive import Archive, local_name
from generator.spreadsheets.cells import (
    ERROR_CODES,
    STRUCK_OUT,
    CellBudget,
    Merge,
    Run,
    Sheet,
    faulty_cell,
    formula_error,
    plain_number,
    styled_cell,
    uncalculated,
    workbook_cell,
)

_NUMERIC = ("float", "percentage", "currency")
_DURATION = re.compile(r"PT(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
_CALCULATED_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


def read_ods(archive: Archive, file: str, budget: CellBudget) -> list[Sheet]:
    sheets, hiding_styles = [], set()
    sheet, rows, columns = Sheet(file), 0, 0
    effects = _Effects()
    for element in archive.every_element("content.xml"):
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
        position = settings.get("text-position", "0")
        if settings.get("text-line-through-style", "none") != "none":
            self.of_styles[name] = STRUCK_OUT
        elif not position.startswith("0"):
            self.of_styles[name] = "sub" if position.startswith(("sub", "-")) else "sup"
        elif "text-line-through-style" in settings:
            self.of_styles[name] = ""  # Words that stand, in a cell that is struck out.

    def add_columns(self, element: Element, columns: range) -> None:
        if effect := self.of_styles.get(_attributes(element).get("default-cell-style-name", "")):
            self.of_columns.append((columns, effect))

    def of_cell(self, attributes: dict[str, str], column: int) -> str:
        """A cell with no style has its column's."""
        if "style-name" in attributes:
            return self.of_styles.get(attributes["style-name"], "")
        return next((effect for columns, effect in self.of_columns if column in columns), "")


def _attributes(element: Element) -> dict[str, str]:
    return {local_name(key): value for key, value in element.items()}


def _repeats(element: Element, what: str) -> int:
    return max(1, int(_attributes(element).get(f"number-{what}-repeated", 1)))


def _is_hidden(element: Element) -> bool:
    return _attributes(element).get("visibility", "visible") != "visible"


def _add_rows(sheet: Sheet, row: Element, numbers: range, effects: _Effects, budget: CellBudget) -> None:
    """Empty cells cost no budget, as every ods file ends in millions of them."""
    cells: list[str] = []
    column = 0
    for element in row:
        attributes, repeats = _attributes(element), _repeats(element, "columns")
        high, wide = (int(attributes.get(f"number-{what}-spanned", 1)) for what in ("rows", "columns"))
        if high > 1 or wide > 1:
            budget.spend(len(numbers))
            sheet.merges += [Merge(range(top, top + high), range(column, column + wide)) for top in numbers]
        if (cell := _cell(element, attributes, column, effects, budget)).strip():
            budget.spend((column + repeats - len(cells)) * len(numbers))
            cells += ["" for _ in range(column - len(cells))] + [cell for _ in range(repeats)]
        column += repeats
    if cells:
        sheet.lines += [(number, list(cells)) for number in numbers]
        if _is_hidden(row):
            sheet.hidden_rows.append(numbers)


def _cell(element: Element, attributes: dict[str, str], column: int, effects: _Effects, budget: CellBudget) -> str:
    # A comment on the cell has paragraphs too, but they lie deeper.
    paragraphs = [child for child in element if local_name(child.tag) in ("p", "h")]
    runs = [run for each in paragraphs for run in (Run("\n", ""), *_runs(each, None, effects, budget)) if run.text][1:]
    shown, kind = "".join(run.text for run in runs), attributes.get("value-type")
    formula = attributes.get("formula", "").partition("=")[2]
    if element.get(_CALCULATED_TYPE) == "error" or (formula and (shown in ERROR_CODES or shown.startswith("Err:"))):
        return formula_error(shown, formula)
    if formula and not kind and not paragraphs:
        return uncalculated(formula)
    number = float(attributes["value"]) if kind in _NUMERIC and "value" in attributes else None
    if not paragraphs:
        shown = _bare_value(attributes, number)
        if shown and kind != "string" and (kind == "currency" or attributes.get("style-name") in effects.formatted):
            reason = "the file does not hold the text that {cell} shows in its format"
            return faulty_cell(shown, reason, number=number, formula=formula)
    if len(runs) < 2:
        runs = [Run(workbook_cell(shown, number, formula), runs[0].effect if runs else None)]
    return styled_cell(runs, effects.of_cell(attributes, column))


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


def _runs(element: Element, effect: str | None, effects: _Effects, budget: CellBudget) -> Iterator[Run]:
    effect = effects.of_styles.get(_attributes(element).get("style-name", ""), effect)
    yield Run(element.text or "", effect)
    for child in element:
        kind = local_name(child.tag)
        if kind == "s":
            spaces = min(int(_attributes(child).get("c", 1)), limits.FIELD_CHARACTERS)
            budget.spend(spaces // 10)
            yield Run(" " * spaces, effect)
        elif kind in ("tab", "line-break"):
            yield Run("\t" if kind == "tab" else "\n", effect)
        elif kind != "annotation":
            yield from _runs(child, effect, effects, budget)
        yield Run(child.tail or "", effect)
