"""A table or a folder of pictures that is a game by itself."""

import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.components.assets import PICTURE_SUFFIXES
from generator.files.names import hyphenated
from generator.files.reading import is_file, list_folder, read_text
from generator.files.tree import Map, Text, lookup, map_at
from generator.problems import Place, Problem, warning
from generator.problems.wording import quoted
from generator.spreadsheets.rows import TABLE_ENDINGS, TEXT_ENDINGS, sheets_in

DECK = "cards"
# A definition may be written as JSON, and Notepad adds `.txt` to a name.
_MAY_BE_A_DEFINITION = (".json", ".txt", ".md")
_DEFINITION = re.compile(
    r"""(?:^|[{,])\s*["']?(?:game["']?\s*:\s*["']?(?:linwood|landyland|custom)\b|extends["']?\s*:)""", re.I | re.M
)


def is_picture_folder(path: Path) -> bool:
    """One that has pictures, and no definition by any name."""
    if not _is_folder(path):
        return False
    names = [each.name.lower() for each in list_folder(path)]
    has_yaml = any(".yaml" in name or name.endswith(".yml") for name in names)
    return not has_yaml and any(name.endswith(PICTURE_SUFFIXES) for name in names)


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except (OSError, ValueError):
        return False


def is_sheet_game(path: Path) -> bool:
    if path.suffix.lower() in TABLE_ENDINGS and is_file(path):
        return path.suffix.lower() not in _MAY_BE_A_DEFINITION or not _DEFINITION.search(read_text(path))
    return is_picture_folder(path)


def game_name(path: Path) -> str:
    """`dragon_cards.csv` is "Dragon cards"."""
    stem = path.stem if is_file(path) else path.name
    words = " ".join(re.sub(r"_|(?<=\w)-(?=\w)", " ", stem).split()) or "My game"
    return words[:1].upper() + words[1:]


def card_sheets(path: Path, problems: list[Problem]) -> list[str]:
    """The titles of the sheets that hold cards, in a workbook or a JSON file that has several tables."""
    if path.suffix.lower() in TEXT_ENDINGS:
        return []
    from generator.components.cards.auto.roles import USUAL_HEADINGS, holds_cards
    from generator.spreadsheets.workbooks import table_titles

    place = Place(str(path))
    sheets = sheets_in(path, place)
    if not (tables := table_titles(sheets, USUAL_HEADINGS))[1:]:
        return []
    titles = [sheet.title for sheet in sheets if sheet.title in tables and holds_cards(sheet)]
    for title in (each for each in tables if titles and each not in titles):
        message = f"the sheet {quoted(title)} is left out, as it seems to hold notes or sums"
        problems.append(warning(message, place, f"to print it, add --set decks.{DECK}.sheet={shlex.quote(title)}"))
    return titles


def sheet_definition(path: Path, problems: list[Problem], changes: Mapping[str, Any] | None = None) -> Map:
    """What its `game.yaml` would say, had it one. Each sheet of cards is a deck, unless `changes` pick one."""
    from generator.components.font_files import INSTALLED
    from generator.games.tile_sheets import tile_sheet

    place = Place(str(path))

    def mapping(**keys: str | Mapping[str, Any]) -> Map:
        values = (Text(value, place) if isinstance(value, str) else mapping(**value) for value in keys.values())
        return map_at(place, zip((Text(key, place) for key in keys), values, strict=True))

    def is_changed(setting: str) -> bool:
        found: object = changes
        for key in ("decks", DECK, setting):
            found = lookup(found, key) if isinstance(found, Mapping) else None
        return bool(found)

    name, picked = game_name(path), is_changed("sheet")
    tiles = tile_sheet(path) if is_file(path) and not picked and not is_changed("template") else None
    if tiles:
        decks = {DECK: mapping(cards=path.name, name=name, **tiles.deck)}
    elif is_file(path):
        decks = {DECK: mapping(cards=path.name, template="auto", name=name)}
        titles = [] if picked else card_sheets(path, problems)
        for number, title in enumerate(titles, 1):
            key = DECK if number == 1 else hyphenated(title.lower())
            key = key if number == 1 or (key and key not in decks) else f"sheet-{number}"
            decks[key] = mapping(cards=path.name, sheet=title, template="auto", name=title if titles[1:] else name)
    else:
        decks = {DECK: mapping(cards=f"{path.name}/", name=name)}
        for table in list_folder(path):
            if table.suffix.lower() in TABLE_ENDINGS and table.suffix.lower() not in _MAY_BE_A_DEFINITION:
                message = f"each picture in this folder is a card, and {quoted(table.name)} is not read"
                problems.append(warning(message, place, f"to print that table, name it: {table}"))
    fonts = mapping(sans=mapping(fallbacks=INSTALLED), serif=mapping(fallbacks=INSTALLED))
    return mapping(game="custom", name=name, fonts=fonts, edges=tiles.kinds if tiles else {}, decks=decks)
