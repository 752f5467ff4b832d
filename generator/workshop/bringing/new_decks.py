"""Decks for the tables and pictures that are brought: one for each sheet, or one of the pictures."""

import csv
import io
import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from generator.components.cards.auto import AutoLayout
from generator.components.cards.auto.roles import USUAL_HEADINGS, Column, require_header
from generator.components.cards.deck_style import AUTO
from generator.files.encodings import decode_file
from generator.files.fence import reading_from
from generator.files.names import hyphenated
from generator.files.tree import fold
from generator.games.sheet_games import DECK, is_sheet_game
from generator.games.starters import sheet_layouts
from generator.problems import InputError, Problem, fault
from generator.problems.wording import quoted
from generator.spreadsheets.delimited import read_delimited
from generator.spreadsheets.headers import field_name, find_header
from generator.workshop.bringing.files import PICTURES, Brought, NewFiles, Things
from generator.workshop.workspace.history import is_within

Decks = dict[str, dict[str, object]]
PASTED = ".pasted.tsv"  # The name that the page gives to pasted rows.
_UNSAFE = re.compile(r'[<>:"|?*{}\x00-\x1f]|^\.')


def new_decks(things: Things, folder: Path, files: NewFiles, taken: Collection[str], title: str = "") -> Decks:
    """Adds their files to `files`. `title` is for a deck that is the only one."""
    decks: Decks = {}
    if not things.tables:
        key = free_key(title or "Pictures", taken)
        names = (PICTURES, *(f"pictures-{number}/" for number in range(2, 1000)))
        name = next(name for name in names if not os.path.lexists(folder / name))
        add_to_folder(things.pictures, folder / name, files)
        return {key if taken else DECK: {"name": title or "Pictures", "cards": name}}
    named: list[Path] = []
    for table in (_with_header(each, title) for each in things.tables):
        layouts = _layouts(table)
        own_title = title if title and len(things.tables) == 1 else table.title
        decks |= table_decks(files.add(folder, table).name, list(layouts), own_title, [*taken, *decks])
        named += [folder / name.replace("\\", "/") for layout in layouts.values() for name in layout.pictures]
    for picture in place_named(things.pictures, named, folder, files):
        files.add(folder / PICTURES, picture)
    return decks


def table_decks(file: str, sheets: Sequence[str], title: str, taken: Collection[str]) -> Decks:
    if len(sheets) == 1:
        return {free_key(title, taken) if taken else DECK: {"name": title, "cards": file, "template": AUTO}}
    decks: Decks = {}
    for sheet in sheets:
        decks[free_key(sheet, [*taken, *decks])] = {"name": sheet, "cards": file, "sheet": sheet, "template": AUTO}
    return decks


def free_key(title: str, taken: Iterable[str]) -> str:
    stem, used = hyphenated(title.lower()) or DECK, set(map(fold, taken))
    keys = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(key for key in keys if fold(key) not in used)


def place_named(pictures: Iterable[Brought], named: Iterable[Path], folder: Path, files: NewFiles) -> list[Brought]:
    """Puts each picture wherever a path within `folder` has its file name and no other file. Returns the rest."""
    paths: dict[str, list[Path]] = {}
    for path in dict.fromkeys(named):
        if is_within(folder, path):
            paths.setdefault(path.name.casefold(), []).append(path)
    by_name: dict[str, list[Brought]] = {}
    for picture in pictures:
        by_name.setdefault(picture.name.casefold(), []).append(picture)
    rest = []
    for name, alike in by_name.items():
        wanted = paths.get(name, [])
        if wanted and (alike[1:] or wanted[1:]):
            message = f"there are several pictures called {quoted(alike[0].name)}, and it is unclear which goes where"
            raise fault(message, hint="drop each on its own card, or give them different names")
        rest += [] if wanted and files.add_at(wanted[0], alike[0].content) else alike
    return rest


def add_to_folder(pictures: Iterable[Brought], folder: Path, files: NewFiles) -> None:
    """In a folder that is a deck, a file's name is its piece's, and may have tags such as `[back]`."""
    present = [*folder.glob("*.*")]
    for picture in pictures:
        given = PurePosixPath(_UNSAFE.sub("_", picture.name))
        stem, bracket, tags = given.stem.partition("[")
        taken = {path.stem.casefold(): path.name for path in (*present, *files.contents) if path.parent == folder}
        stems = (f"{stem.strip()} {number}{bracket}{tags}" if number > 1 else given.stem for number in count(1))
        for name in (each + given.suffix for each in stems):
            is_free = taken.get(PurePosixPath(name).stem.casefold(), name) == name
            if is_free and files.add_at(folder / name, picture.content):
                break


def pasted_rows(table: Brought) -> list[list[str]]:
    """As a spreadsheet program puts them on the clipboard: with tabs, and quotes only round cells that need them."""
    text = decode_file(table.content).text.replace("\r\n", "\n").strip("\n")
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter="\t", strict=True))
    except csv.Error:
        rows = [line.split("\t") for line in text.split("\n")]
    if not any(cell.strip() for row in rows for cell in row):
        raise fault("there is nothing in what was pasted", hint="copy some rows in your spreadsheet program")
    return rows


def as_csv(rows: Iterable[Iterable[str]]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _with_header(table: Brought, title: str) -> Brought:
    """Pasted rows become a CSV file. Rows that have no header get one, so that the first card is not lost."""
    is_pasted = table.name == PASTED
    if is_pasted:
        rows, table = pasted_rows(table), table._replace(name=f"{hyphenated(title.lower()) or 'pasted-cards'}.csv")
        table = table._replace(content=as_csv(rows))
    elif not table.name.lower().endswith((".csv", ".tsv", ".txt")):
        return table
    try:
        text = decode_file(table.content).text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeError:
        return table  # It is refused when it is read.
    if not is_pasted:
        rows = [cells for _, cells in read_delimited(text, table.name, USUAL_HEADINGS)[0].lines]
    if not rows or "\0" in text or _has_header(rows):
        return table
    header = [f"Column {number}" for number in range(1, max(map(len, rows)) + 1)]
    return Brought(f"{PurePosixPath(table.name).stem}.csv", as_csv([header, *rows]))


def _has_header(rows: list[list[str]]) -> bool:
    header, *below = rows[find_header(list(enumerate(rows)), USUAL_HEADINGS).at :]
    columns = [
        Column(field_name(heading), heading.strip(), [row[at].strip() for row in below if row[at:]])
        for at, heading in enumerate(header)
        if heading.strip()
    ]
    doubts: list[Problem] = []
    try:
        require_header(columns, DECK, doubts)
    except InputError:
        return False
    return not doubts


def _layouts(table: Brought) -> Mapping[str, AutoLayout]:
    """It is read apart from the game, so that one which cannot be read leaves nothing behind."""
    with TemporaryDirectory() as folder, reading_from(Path(folder)):
        path = Path(folder, f"table{PurePosixPath(table.name).suffix.lower()}")
        path.write_bytes(table.content)
        try:
            if not is_sheet_game(path):
                raise fault("this is a game's definition, and not a table", hint="drop the file that has its cards")
            return sheet_layouts(path, [])
        except InputError as error:
            line = f", row {error.problems[0].place.line}" if error.problems[0].place.line else ""
            message = error.message.replace(str(path), table.name)
            raise fault(f"{quoted(table.name)}{line}: {message}", hint=error.hint) from None
