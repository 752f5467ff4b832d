"""The sheets of an xlsx file, with each number in its format.

No library gives all that is needed in one pass: values, formats, formulas, errors, and what is hidden or merged.
"""

import datetime
import math
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.definitions.cells import CellBudget, Merge, Sheet, column_number, plain_number, workbook_cell
from generator.definitions.date_formats import serial_of
from generator.definitions.number_formats import BUILT_IN, shown_number, shown_text
from generator.definitions.xml_parts import elements, local_name

_ADDRESS = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d{1,9})")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_DAYS_FROM_1900_TO_1904 = 1462


def read_xlsx(archive: zipfile.ZipFile, file: str, budget: CellBudget) -> list[Sheet]:
    return list(_Workbook(archive, file, budget).sheets())


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile, file: str, budget: CellBudget) -> None:
        self.archive, self.file, self.budget = archive, file, budget
        self.main = next((path for kind, path in self._links("").values() if kind == "officeDocument"), "")
        self.links = self._links(self.main)
        parts = dict(self.links.values())
        self.strings = [_rich_text(item) for item in self._elements(parts.get("sharedStrings"), "si")]
        self.formats = self._formats(parts.get("styles"))
        self.first_day = 0

    def _elements(self, part: str | None, *names: str) -> Iterator[Element]:
        return elements(self.archive, part, names) if part else iter(())

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that `part` refers to, by its id."""
        folder, name = posixpath.split(part)
        links = {}
        for link in self._elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"):
            path = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            links[link.get("Id", "")] = link.get("Type", "").rpartition("/")[2], path
        return links

    def _formats(self, part: str | None) -> list[str]:
        """The number format of each style."""
        codes, styles = dict(BUILT_IN), []
        for group in self._elements(part, "numFmts", "cellXfs"):
            if local_name(group.tag) == "numFmts":
                codes |= {int(each.get("numFmtId", 0)): each.get("formatCode", "General") for each in group}
            else:
                styles = [int(each.get("numFmtId", 0)) for each in group]
        return [codes.get(number, "General") for number in styles]

    def sheets(self) -> Iterator[Sheet]:
        for entry in self._elements(self.main, "workbookPr", "sheet"):
            if entry.get("date1904") in ("1", "true"):
                self.first_day = _DAYS_FROM_1900_TO_1904
            link = next((value for key, value in entry.items() if key.endswith("}id")), "")
            kind, part = self.links.get(link, ("", ""))
            if kind == "worksheet":
                sheet = Sheet(self.file, title=entry.get("name", ""), hidden=entry.get("state", "visible") != "visible")
                self._fill(sheet, part)
                yield sheet

    def _fill(self, sheet: Sheet, part: str) -> None:
        number = 0
        for element in self._elements(part, "row", "col", "mergeCell"):
            kind, hidden = local_name(element.tag), element.get("hidden") in ("1", "true")
            if kind == "row":
                number = int(element.get("r", number + 1))
                if cells := self._cells(element):
                    sheet.lines.append((number, cells))
                if cells and (hidden or element.get("ht") == "0"):
                    sheet.hidden_rows.append(range(number, number + 1))
            elif kind == "col" and hidden:
                sheet.hidden_columns.append(range(int(element.get("min", 1)) - 1, int(element.get("max", 0))))
            elif kind == "mergeCell" and len(corners := _ADDRESS.findall(element.get("ref", ""))) == 2:
                (left, top), (right, bottom) = corners
                columns = range(column_number(left) - 1, column_number(right))
                sheet.merges.append(Merge(range(int(top), int(bottom) + 1), columns))
        sheet.lines.sort(key=lambda line: line[0])

    def _cells(self, row: Element) -> list[str]:
        cells: dict[int, str] = {}
        column = 0
        for element in row:
            address = _ADDRESS.match(element.get("r", ""))
            column = column_number(address[1]) if address else column + 1
            if len(element) and (cell := self._cell(element)).strip():
                cells[column] = cell
        width = max(cells, default=0)
        self.budget.spend(width)
        return [cells.get(column, "") for column in range(1, width + 1)]

    def _cell(self, element: Element) -> str:
        parts = {local_name(child.tag): child for child in element}
        kind, style = element.get("t", "n"), int(element.get("s", 0))
        code = self.formats[style] if style < len(self.formats) else "General"
        stored = parts["v"].text or "" if "v" in parts else ""
        formula = parts["f"].text or "" if "f" in parts else ""
        if kind == "inlineStr" and "is" in parts:
            return shown_text(_rich_text(parts["is"]), code)
        if not stored:
            if "f" in parts and kind != "str":
                return workbook_cell(f"={formula}", None, formula, "the formula in {cell} has no stored value")
            return ""
        if kind == "e":
            return workbook_cell(stored, None, formula, f"the formula in {{cell}} gives the error {stored}")
        if kind in ("s", "str", "inlineStr"):
            return shown_text(self.strings[int(stored)] if kind == "s" else _unescaped(stored), code)
        if kind == "b":
            return "TRUE" if stored in ("1", "true") else "FALSE"
        number = _iso_serial(stored) - self.first_day if kind == "d" else float(stored)
        if not math.isfinite(number):
            return workbook_cell(stored, None, formula, "{cell} holds no number")
        try:
            return workbook_cell(shown_number(number, code, self.first_day), number, formula)
        except (ValueError, ArithmeticError):
            reason = f"the number in {{cell}} cannot be shown in its format, {code}"
            return workbook_cell(plain_number(number), number, formula, reason)


def _iso_serial(stored: str) -> float:
    """Strict OOXML stores dates and times as text."""
    moment = stored if "-" in stored else f"1899-12-30T{stored.removeprefix('T')}"
    return serial_of(datetime.datetime.fromisoformat(moment).replace(tzinfo=None))


def _rich_text(item: Element) -> str:
    """Its own text and that of its runs, without the guides to pronunciation."""
    runs = [item, *(child for child in item if local_name(child.tag) == "r")]
    return _unescaped("".join(part.text or "" for run in runs for part in run if local_name(part.tag) == "t"))


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
        # A character beyond the first 65,536 is escaped in two halves.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
