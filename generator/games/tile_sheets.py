"""A table of tiles that has no definition: its shape and its kinds of edge follow from its cells."""

import re
import zipfile
import zlib
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median_high
from typing import Any, NamedTuple

from generator.components.cards.auto.roles import USUAL_HEADINGS
from generator.components.tiles.styles import is_named_as_a_path
from generator.definitions.tiles import as_one_cell
from generator.files.reading import read_text
from generator.files.tree import Text, fold
from generator.problems import InputError, Place
from generator.problems.wording import nearest
from generator.spreadsheets.rows import WORKBOOK_ENDINGS, read_table

_SHAPES = {3: {"shape": "triangle", "size": "60mm"}, 4: {"size": "45mm"}, 6: {"shape": "hex", "size": "50mm"}}
_PATHS = re.compile(r"(?:(?:\d{1,2}|c)(?:\s*[-–]\s*(?:\d{1,2}|c))+(?:[\s,;]+|$))+", re.IGNORECASE)
_HEADING = re.compile(r"\b(?:edges|paths)\b", re.IGNORECASE)
# How far into a file its headings are looked for.
_TEXT_START, _XML_START = 5_000, 300_000


class TileSheet(NamedTuple):
    """What a definition would say under `edges`, and of the deck."""

    kinds: dict[str, dict[str, str]]
    deck: dict[str, Any]
    pictures: list[Text]


def tile_sheet(path: Path) -> TileSheet | None:
    """None for any other table, and for a faulty one, whose faults are reported when it is read as cards."""
    try:
        if not _HEADING.search(_start_of(path)):
            return None
        table = read_table(path, {*USUAL_HEADINGS, "edges", "paths"}, Place(str(path)))
        rows = table.rows(["edges", "paths"], [], may_be_blank=True)
    except InputError:
        return None
    edges = [_words(as_one_cell(row.get("edges", ""))) for row in rows]
    paths = [cell for row in rows if _PATHS.fullmatch(cell := as_one_cell(row.get("paths", "")))]
    ports = median_high([max(map(int, re.findall(r"\d+", f"1 {cell}"))) for cell in paths] or [1])
    sides = median_high(map(len, edges)) if any(edges) else 6 if ports in (5, 6, 12) else 4
    # Cards may have "edges" too, such as a hero's talents, but none has the same one twice.
    are_tiles = any(len(set(each)) < len(each) for each in edges) if any(edges) else 2 * len(paths) > len(rows)
    if not are_tiles or sides not in _SHAPES or table.warnings:
        return None
    deck: dict[str, Any] = _SHAPES[sides] | ({"ports": str(-(-ports // sides))} if ports > sides else {})
    if "name" in (headings := table.headings.values()) and "title" not in headings and "id" not in headings:
        deck["columns"] = {"id": "name"}
    kinds = {name: {"path": "true"} if is_named_as_a_path(name) else {} for name in _kinds(edges)}
    return TileSheet(kinds, deck, [row["image"] for row in rows if isinstance(row.get("image"), Text) and row["image"]])


def _start_of(path: Path) -> str:
    """So that a table of cards, which may be long, is not read twice."""
    if path.suffix.lower() not in WORKBOOK_ENDINGS:
        return read_text(path)[:_TEXT_START]
    with suppress(zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError), zipfile.ZipFile(path) as archive:
        names = {name for name in archive.namelist() if name.endswith(("Strings.xml", "content.xml", "/sheet1.xml"))}
        return "".join(archive.open(name).read(_XML_START).decode(errors="replace") for name in sorted(names)[:3])
    return ""


def _words(cell: str) -> list[str]:
    for separator in (r"[,;|/\n]", r"\s+", "[-–]"):
        if len(words := [word.strip() for word in re.split(separator, cell.lower()) if word.strip()]) > 2:
            break
    return words


def _kinds(edges: list[list[str]]) -> list[str]:
    """In order of first use. A word that is used once, and is nearly a common one, is left to be reported as a typo."""
    uses = Counter(word for each in edges for word in each)
    common = [word for word, count in uses.most_common(30) if count > 2]
    meant = (word for word, count in uses.items() if count > 1 or not nearest(word, common, cutoff=0.8))
    return list({fold(word): word for word in meant}.values())
