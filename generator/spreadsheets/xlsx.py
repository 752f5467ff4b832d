"""The sheets of an xlsx file, with each cell as Excel shows it.

openpyxl's readers are called one by one. Its `load_workbook` gives values or formulas but not both, makes an object for
every cell of a merged range however vast, and fails on filters, charts and fills that are of no interest here.
"""

import datetime
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from openpyxl.cell.text import Text as RichText
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils.datetime import MAC_EPOCH, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS, SHEET_MAIN_NS

from generator.spreadsheets.archive import Archive, local_name
from generator.spreadsheets.cells import (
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
from generator.spreadsheets.number_formats import BUILT_IN, shown_number, shown_text

_DAYS_FROM_1900_TO_1904 = 1462
_FORMULA, _INLINE_TEXT = f"{{{SHEET_MAIN_NS}}}f", f"{{{SHEET_MAIN_NS}}}is"
_PICTURE_FORMULA = re.compile(r"\b(?:DISPIMG|IMAGE)\(", re.IGNORECASE)
# All that affects what a cell says. The rest of a style is dropped unread.
_NEEDED_TAGS = {"numFmts", "numFmt", "cellXfs", "xf", "fonts", "font", "strike", "vertAlign", "r", "rPr", "t"}


def read_xlsx(archive: Archive, file: str, budget: CellBudget) -> list[Sheet]:
    return list(_Workbook(archive, file, budget).sheets())


class _Style(NamedTuple):
    number_format: str = "General"
    effect: str = ""


class _Workbook:
    def __init__(self, archive: Archive, file: str, budget: CellBudget) -> None:
        self.archive, self.file, self.budget = archive, file, budget
        self.reader = ExcelReader(archive.fp, keep_links=False)
        self.reader.archive = archive
        self.reader.read_manifest()
        self.reader.read_workbook()
        self.first_day = _DAYS_FROM_1900_TO_1904 if self.reader.wb.epoch == MAC_EPOCH else 0
        strings = self.reader.package.find(SHARED_STRINGS)
        self.strings = [_runs(item) for item in archive.elements(strings.PartName, ["si"])] if strings else []
        self.styles = dict(enumerate(self._styles()))

    def _styles(self) -> Iterator[_Style]:
        for element in self.archive.elements(ARC_STYLE, ["styleSheet"]) if ARC_STYLE in self.archive.parts else ():
            styles = Stylesheet.from_tree(_pruned(element))
            codes, fonts = BUILT_IN | styles.custom_formats, dict(enumerate(styles.fonts))
            for style in styles.cellXfs.xf:
                number = style.numFmtId
                yield _Style(codes.get(number, f"[built-in {number}]"), _effect(fonts.get(style.fontId)))

    def sheets(self) -> Iterator[Sheet]:
        for entry, link in self.reader.parser.find_sheets():
            if link.Type.endswith("/worksheet"):
                sheet = Sheet(self.file, title=entry.name, hidden=entry.state != "visible")
                self._fill(sheet, link.target)
                yield sheet

    def _fill(self, sheet: Sheet, part: str) -> None:
        parser = WorkSheetParser(part, self.strings, data_only=True)
        for element in self.archive.elements(part, ("row", "col", "mergeCell")):
            kind, hidden = local_name(element.tag), element.get("hidden") in ("1", "true")
            if kind == "row":
                number, parsed = parser.parse_row(_trimmed(element))
                if cells := self._cells(parsed, element):
                    sheet.lines.append((number, cells))
                if cells and (hidden or element.get("ht") == "0"):
                    sheet.hidden_rows.append(range(number, number + 1))
            elif kind == "col" and hidden:
                sheet.hidden_columns.append(range(int(element.get("min", 1)) - 1, int(element.get("max", 0))))
            elif kind == "mergeCell":
                left, top, right, bottom = CellRange(element.get("ref", "")).bounds
                sheet.merges.append(Merge(range(top, bottom + 1), range(left - 1, right)))
        sheet.lines.sort(key=lambda line: line[0])

    def _cells(self, parsed: list[dict[str, Any]], row: Element) -> list[str]:
        shown = ((cell["column"], self._cell(cell, element)) for cell, element in zip(parsed, row, strict=True))
        cells = {column: text for column, text in shown if text.strip()}
        width = max(cells, default=0)
        self.budget.spend(width)
        return [cells.get(column, "") for column in range(1, width + 1)]

    def _cell(self, cell: dict[str, Any], element: Element) -> str:
        value, formula = cell["value"], element.findtext(_FORMULA)
        code, effect = self.styles.get(cell["style_id"], _Style())
        # Excel stores a picture in a cell as this error, with a link to the picture.
        if (value == "#VALUE!" and element.get("vm")) or (formula and _PICTURE_FORMULA.search(formula)):
            hint = "save the picture as a file beside the workbook, and type that file's name in the cell"
            return faulty_cell("(picture)", "{cell} holds a picture, which cannot be read from a workbook", hint)
        if (inline := element.find(_INLINE_TEXT)) is not None:
            value = _runs(inline)
        if value is None:
            return uncalculated(formula) if formula is not None and element.get("t") != "str" else ""
        if cell["data_type"] == "e":
            return formula_error(value, formula or "")
        if isinstance(value, bool):
            value = str(value).upper()
        if isinstance(value, str | list):
            runs = [Run(_unescaped(value))] if isinstance(value, str) else value
            return styled_cell(shown_text(runs, code), effect)
        if isinstance(value, datetime.date | datetime.time | datetime.timedelta):  # In Strict Open XML.
            value = to_excel(value) - self.first_day
        return styled_cell([Run(self._number(float(value), code, formula or ""))], effect)

    def _number(self, number: float, code: str, formula: str) -> str:
        try:
            if math.isfinite(number):
                return workbook_cell(shown_number(number, code, self.first_day), number, formula)
        except (ValueError, ArithmeticError):
            pass
        reason = f"the number in {{cell}} cannot be shown in its format, {code}"
        hint = "give the cell another format, or type what it should say as text"
        return faulty_cell(plain_number(number), reason, hint, number, formula)


def _pruned(element: Element) -> Element:
    element[:] = [_pruned(child) for child in element if local_name(child.tag) in _NEEDED_TAGS]
    return element


def _trimmed(row: Element) -> Element:
    """Without the cells that only have borders or colours. Inline text is left for `_runs`, which keeps its effects."""
    row[:] = [cell for cell in row if len(cell) or not cell.get("r")]
    for cell in row:
        if cell.get("t") == "inlineStr":
            cell.set("t", "str")
    return row


def _effect(font: Any) -> str:
    if font is None:
        return ""
    return STRUCK_OUT if font.strike else {"superscript": "sup", "subscript": "sub"}.get(font.vertAlign, "")


def _runs(item: Element) -> list[Run]:
    """A run with a font of its own does not take the cell's."""
    if len(item) == 1 and local_name(item[0].tag) == "t":  # Most are plain, and this is much quicker.
        return [Run(_unescaped(item[0].text or ""))]
    text = RichText.from_tree(_pruned(item))
    runs = [Run(_unescaped(run.t or ""), _effect(run.rPr) if run.rPr else None) for run in text.r]
    return [Run(_unescaped(text.t)), *runs] if text.t else runs


def _unescaped(text: str) -> str:
    if "_x" in text:
        # A character beyond the first 65,536 is escaped in two halves.
        text = unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
