"""A table or a folder of pictures that is a game by itself."""

import re
from pathlib import Path

from generator.components.assets import PICTURE_SUFFIXES
from generator.files.reading import is_file, list_folder, read_text
from generator.files.tree import Map, Text, map_at
from generator.problems import Place, Problem, warning
from generator.problems.wording import quoted
from generator.spreadsheets.rows import TABLE_ENDINGS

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


def sheet_definition(path: Path, problems: list[Problem]) -> Map:
    """What its `game.yaml` would say, had it one."""
    place = Place(str(path))

    def mapping(**keys: str | Map) -> Map:
        values = (Text(value, place) if isinstance(value, str) else value for value in keys.values())
        return map_at(place, zip((Text(key, place) for key in keys), values, strict=True))

    name = game_name(path)
    if is_file(path):
        deck = mapping(cards=path.name, template="auto", name=name)
    else:
        deck = mapping(cards=f"{path.name}/", name=name)
        for table in list_folder(path):
            if table.suffix.lower() in TABLE_ENDINGS and table.suffix.lower() not in _MAY_BE_A_DEFINITION:
                message = f"each picture in this folder is a card, and {quoted(table.name)} is not read"
                problems.append(warning(message, place, f"to print that table, name it: {table}"))
    return mapping(game="custom", name=name, decks=mapping(**{DECK: deck}))
