"""Opening xlsx and ods files, and choosing the sheet that holds the rows."""

import io
import zipfile
import zlib
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from generator.files import limits
from generator.files.reading import read_bytes
from generator.files.tree import fold
from generator.problems import InputError, Place, Problem, fault, warning
from generator.problems.wording import quoted, suggest
from generator.spreadsheets.archive import Archive
from generator.spreadsheets.cells import CellBudget, Sheet, too_large
from generator.spreadsheets.headers import HEADER_WITHIN, find_header
from generator.spreadsheets.merged_cells import spread_down
from generator.spreadsheets.ods import read_ods

# openpyxl raises `TypeError`, `AttributeError` or `OSError` for XML that is not what it expects.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, SyntaxError, EOFError, RuntimeError, LookupError, ValueError, OverflowError),
    *(TypeError, AttributeError, OSError),
)


def read_sheets(path: Path, named_at: Place) -> list[Sheet]:
    sheets = _sheets(read_bytes(path, limits.TEXT_BYTES, named_at), str(path))
    return [replace(sheet, lines=list(sheet.lines)) for sheet in sheets]


@lru_cache(maxsize=1)
def _sheets(raw: bytes, file: str) -> list[Sheet]:
    """Kept, as each deck of a workbook asks for it in turn."""
    budget = CellBudget(file)
    try:
        with Archive(io.BytesIO(raw)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
                raise too_large(file, f"{limits.WORKBOOK_UNPACKED_BYTES // limits.MEGABYTE} MB unpacked")
            if "content.xml" in archive.parts:
                sheets = read_ods(archive, file, budget)
            else:
                from generator.spreadsheets.xlsx import read_xlsx

                sheets = read_xlsx(archive, file, budget)
    except InputError:
        raise
    except _DAMAGE as error:
        hint = "open it in your spreadsheet program and save it again, with no password"
        raise fault(f"this is not a readable workbook ({error})", Place(file), hint) from None
    for sheet in sheets:
        spread_down(sheet, budget)
    return sheets


def choose_sheet(
    sheets: list[Sheet], known: Collection[str], name: str | None, named_at: Place, problems: list[Problem]
) -> Sheet:
    """The sheet called `name`, or else the visible one whose header fits best. Other tables are named in a warning."""
    if name is not None:
        called = [each for each in sheets if each.title == name] + [s for s in sheets if fold(s.title) == fold(name)]
        if not called:
            titles = [sheet.title for sheet in sheets]
            raise fault(f"the workbook has no sheet {quoted(name)}", named_at, suggest(name, titles))
        return called[0]
    ranked = [(_fitness(sheet, known), sheet) for sheet in sheets if sheet.lines]
    visible = [(fitness, sheet) for fitness, sheet in ranked if not sheet.hidden]
    if not visible:
        return Sheet(named_at.file)
    best = max(fitness for fitness, _ in visible)
    chosen, *rivals = [sheet for fitness, sheet in visible if fitness == best]
    is_the_game = named_at.file == chosen.file
    if rivals and best[1] and not is_the_game:
        titles = [sheet.title for sheet in (chosen, *rivals)]
        hint = "keep one of them in the file or, for a deck, choose with `sheet:`"
        raise fault(f"several sheets could hold the rows: {', '.join(titles)}", named_at, hint)
    for (has_rows, score), sheet in ranked:
        if sheet is not chosen and has_rows and (score or not sheet.hidden):
            kind = "hidden sheet" if sheet.hidden else "sheet"
            message = f"only the sheet {quoted(chosen.title)} is read, and not the {kind} {quoted(sheet.title)}"
            hint = f"for a deck, write `sheet: {chosen.title}`, and add a deck for each other sheet of cards"
            if is_the_game:
                hint = "`tilepress init` with this file and a new folder makes a deck of each sheet"
            problems.append(warning(message, named_at, hint))
    return chosen


def table_titles(sheets: list[Sheet], known: Collection[str]) -> list[str]:
    """Of the visible sheets that have rows under a header."""
    return [sheet.title for sheet in sheets if sheet.lines and not sheet.hidden and _fitness(sheet, known)[0]]


def _fitness(sheet: Sheet, known: Collection[str]) -> tuple[bool, int]:
    """Whether it is a table, with rows under a header, and how many known fields that names."""
    header = find_header(sheet.lines, known)
    below = sheet.lines[header.at + 1 : header.at + HEADER_WITHIN]
    is_table = bool(below) and (header.score > 0 or sum(map(bool, sheet.lines[header.at][1])) > 1)
    return is_table, header.score
