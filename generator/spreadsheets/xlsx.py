"""The sheets of an xlsx file, with each number in its format.

No library gives all that is needed in one pass: values, formats, formulas, errors, and what is hidden or merged.
"""

import datetime
import math
import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.spreadsheets.cells import (
    RAISED,
    STRUCK_OUT,
    CellBudget,
    Merge,
    Sheet,
    column_number,
    plain_number,
    with_effect,
    workbook_cell,
)
from generator.spreadsheets.date_formats import serial_of
from generator.spreadsheets.number_formats import BUILT_IN, shown_number, shown_text
from generator.spreadsheets.xml_parts import elements, local_name

_ADDRESS = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d{1,9})")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_DAYS_FROM_1900_TO_1904 = 1462


def read_xlsx(archive: zipfile.ZipFile, file: str, budget: CellBudget) -> list[Sheet]:
    return list(_Workbook(archive, file, budget).sheets())


class _CellStyle(NamedTuple):
    number_format: str = "General"
    effect: str = ""


class _RichText(NamedTuple):
    words: str
    effect: str

    def shown(self, number_format: str) -> str:
        return with_effect(shown_text(self.words, number_format), self.effect)


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile, file: str, budget: CellBudget) -> None:
        self.archive, self.file, self.budget = archive, file, budget
        self.main = next((path for kind, path in self._links("").values() if kind == "officeDocument"), "")
        self.links = self._links(self.main)
        parts = dict(self.links.values())
        self.strings = [_rich_text(item) for item in self._elements(parts.get("sharedStrings"), "si")]
        self.styles = self._styles(parts.get("styles"))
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

    def _styles(self, part: str | None) -> list[_CellStyle]:
        codes, effects, styles = dict(BUILT_IN), {}, []
        for group in self._elements(part, "numFmts", "fonts", "cellXfs"):
            if local_name(group.tag) == "numFmts":
                codes |= {int(each.get("numFmtId", 0)): each.get("formatCode", "General") for each in group}
            elif local_name(group.tag) == "fonts":
                effects = dict(enumerate(map(_effect, group)))
            else:
                styles = [(int(each.get("numFmtId", 0)), int(each.get("fontId", 0))) for each in group]
        return [_CellStyle(codes.get(number, "General"), effects.get(font, "")) for number, font in styles]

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
            if not len(element):
                continue
            number = int(element.get("s", 0))
            style = self.styles[number] if number < len(self.styles) else _CellStyle()
            if (cell := self._cell(element, style.number_format)).strip():
                cells[column] = with_effect(cell, style.effect)
        width = max(cells, default=0)
        self.budget.spend(width)
        return [cells.get(column, "") for column in range(1, width + 1)]

    def _cell(self, element: Element, code: str) -> str:
        parts = {local_name(child.tag): child for child in element}
        kind = element.get("t", "n")
        stored = parts["v"].text or "" if "v" in parts else ""
        formula = parts["f"].text or "" if "f" in parts else ""
        if kind == "inlineStr" and "is" in parts:
            return _rich_text(parts["is"]).shown(code)
        if not stored:
            if "f" in parts and kind != "str":
                return workbook_cell(f"={formula}", None, formula, "the formula in {cell} has no stored value")
            return ""
        if kind == "e":
            return workbook_cell(stored, None, formula, f"the formula in {{cell}} gives the error {stored}")
        if kind == "s":
            return self.strings[int(stored)].shown(code)
        if kind in ("str", "inlineStr"):
            return shown_text(_unescaped(stored), code)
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


def _effect(font: Element) -> str:
    """Of a font, or of a run of rich text."""
    settings = {local_name(each.tag): each.get("val", "true") for each in font.iter()}
    if settings.get("strike") in ("1", "true"):
        return STRUCK_OUT
    return RAISED if settings.get("vertAlign") in ("superscript", "subscript") else ""


def _rich_text(item: Element) -> _RichText:
    """Its own text and that of its runs, without the guides to pronunciation."""
    runs = [item, *(child for child in item if local_name(child.tag) == "r")]
    words = "".join(part.text or "" for run in runs for part in run if local_name(part.tag) == "t")
    return _RichText(_unescaped(words), next(filter(None, map(_effect, runs[1:])), ""))


def _unescaped(text: str) -> str:
    if "_x" in text:
        text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
        # A character beyond the first 65,536 is escaped in two halves.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
