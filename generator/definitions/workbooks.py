"""The cells of xlsx and ods files, as text."""

import datetime
import io
import re
import zipfile
import zlib
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from generator.definitions import limits
from generator.definitions.files import read_bytes
from generator.definitions.problems import InputError, Place, fault

_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})(\d{1,12})["'][^<>]*(?<!/)>""")
_XLSX_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*?(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_XLSX_ERROR = re.compile(rb'<c r="([A-Z]+)(\d+)"[^<>]*t="e"')
_ODS_UNCALCULATED = re.compile(rb"<table:table-cell(?![^<>]*value-type)[^<>]*table:formula[^<>]*/>")
_ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,12})""")


def read_sheets(path: Path, named_at: Place) -> dict[str, list[tuple[int, list[str]]]]:
    """Each visible sheet's rows that are not empty, with their numbers."""
    raw = read_bytes(path, limits.TEXT_BYTES, named_at)
    try:
        _inspect(raw, str(path))
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        titles = [sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        grids = {title: workbook.get_sheet_by_name(title).to_python(skip_empty_area=False) for title in titles}
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        hint = "open it in your spreadsheet program and save it again, with no password"
        raise fault(f"this is not a readable workbook ({error})", Place(str(path)), hint) from None
    return {
        title: [(number, [_as_text(cell) for cell in row]) for number, row in enumerate(grid, 1) if set(row) - {""}]
        for title, grid in grids.items()
    }


def _as_text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.time) and not cell.second:
        return cell.isoformat("minutes")
    return str(cell).replace("\r\n", "\n")


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def _too_large(file: str, what: str) -> InputError:
    return fault(f"the workbook is past the limit of {what}", Place(file), "delete stray far-off cells, or split it")


def _inspect(raw: bytes, file: str) -> None:
    """Refuse what calamine would fill memory with, or would read as empty without a word."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
            raise _too_large(file, f"{limits.WORKBOOK_UNPACKED_BYTES // limits.MEGABYTE} MB unpacked")
        parts = [archive.read(entry) for entry in archive.infolist()]
    if sum(_xlsx_area(xml) + _ods_area(xml) for xml in parts) > limits.CELLS:
        raise _too_large(file, f"{limits.CELLS:,} cells")
    hint = "open the workbook in a spreadsheet program, mend the formula if it is faulty, and save it again"
    for xml in parts:
        if cell := _XLSX_UNCALCULATED.search(xml) or _XLSX_ERROR.search(xml):
            message = f"the formula in {cell[1].decode()}{cell[2].decode()} has no stored value, or an error"
            raise fault(message, Place(file, int(cell[2]), _column(cell[1])), hint)
        if _ODS_UNCALCULATED.search(xml):
            raise fault("a formula has no stored value", Place(file), hint)


def _xlsx_area(xml: bytes) -> int:
    cells = _XLSX_CELL.findall(xml)
    columns = max(map(_column, {letters for letters, _ in cells}), default=0)
    return columns * max((int(row) for _, row in cells), default=0)


def _ods_area(xml: bytes) -> int:
    """Rows times columns up to the last value. Every ods file ends in a vast run of empty cells, which is free."""
    area = 0
    for table in xml.split(b"<table:table ")[1:]:
        rows = height = width = 0
        for row in re.split(rb"<table:table-row\b", table)[1:]:
            start, *cells = re.split(rb"<table:(?:covered-)?table-cell\b", row)
            rows += _repeats(start)
            while cells and b"value-type" not in cells[-1]:
                cells.pop()
            if cells:
                height, width = rows, max(width, sum(map(_repeats, cells)))
        area += height * width
    return area


def _repeats(element: bytes) -> int:
    repeat = _ODS_REPEAT.search(element)
    return int(repeat[1]) if repeat else 1
