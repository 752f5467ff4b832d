"""The first screen: the games that are in the folder, the bundled ones, and the making of a new one."""

import os
import re
from contextlib import suppress
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Annotated

from pydantic import Field

from generator.components.thumbnails import spread
from generator.definitions.editing.yaml_edits import set_value
from generator.definitions.yaml_reader import read_mapping
from generator.drawing.shapes import Box, Page, group
from generator.files.bundled import EXAMPLES, TEMPLATES
from generator.files.names import file_names, hyphenated
from generator.files.reading import is_file
from generator.files.tree import lookup
from generator.files.writing import write_new
from generator.games.loading import inspect, load, output_name
from generator.games.registry import bundled_definitions, standard_games
from generator.games.sheet_games import DECK, game_name
from generator.games.starters import definition_of_decks, sheet_layouts, starter_files, with_definition
from generator.printing.checked_game import examine_game
from generator.printing.options import JobOptions
from generator.problems import InputError, fault
from generator.problems.wording import quoted
from generator.spreadsheets.rows import WORKBOOK_ENDINGS
from generator.workshop.bringing.files import Brought, Bundle, NewFiles, Things
from generator.workshop.bringing.new_decks import new_decks, table_decks
from generator.workshop.play.table import sample_table
from generator.workshop.web.gallery import Gallery
from generator.workshop.web.routes import Ask

_OWN_GAME = "custom"
_PICTURE = Box(0, 0, 130, 90)
GALLERY = Gallery()


class NewCopy(Ask):
    game: str
    name: Annotated[str, Field(max_length=100)]


class BroughtGame(Bundle):
    name: Annotated[str, Field(max_length=100)] = ""


class OwnGame(Ask):
    file: str


def own_games(folder: Path) -> list[dict[str, object]]:
    """The definitions in `folder`, and each `game.yaml` one folder down; the last to be changed comes first."""
    found = []
    for path in [*folder.glob("*.yaml"), *folder.glob("*.yml"), *folder.glob("*/game.yaml")]:
        file = path.relative_to(folder).as_posix()
        if not file.startswith(".") and is_file(path) and (title := _title(path)):
            found.append((path.stat().st_mtime, file, title))
    return [{"file": file, "title": title, "changed": time} for time, file, title in sorted(found, reverse=True)]


def _title(path: Path) -> str | None:
    """None for another kind of file. A `game.yaml` that cannot be read is listed, as opening it shows why."""
    is_game, name = path.name == "game.yaml", None
    with suppress(InputError):
        tree = read_mapping(path, [])
        is_game |= (lookup(tree, "game") is not None or str(lookup(tree, "extends")) in bundled_definitions()) and (
            lookup(tree, "turns") is None and lookup(tree, "elements") is None
        )
        name = lookup(tree, "name")
    return (name if isinstance(name, str) else output_name(path)) if is_game else None


def _games() -> dict[str, Path]:
    own = {_OWN_GAME: TEMPLATES / "starters" / _OWN_GAME / "game.yaml"}
    examples = {name: folder / "game.yaml" for name, folder in EXAMPLES.items()}
    return {**standard_games(), **own, **examples, **bundled_definitions()}


@cache
def bundled_games() -> list[dict[str, object]]:
    shown: list[dict[str, object]] = []
    for name, path in _games().items():
        definition = load(path).definition
        about = (type(definition).__doc__ or "").strip()
        if definition.extends or name in EXAMPLES:
            about = _first_sentence(path) or about
        title = name.replace("-", " ").title()
        if name == _OWN_GAME:
            title, about = "A game of your own", "Cards, tiles and tokens from your own words and pictures."
        picture = GALLERY.add(name, title, _PICTURE[2:], partial(_picture, path))
        shown.append({"id": name, "title": title, "about": about, "address": picture.address})
    return shown


def _first_sentence(path: Path) -> str:
    """A bundled variant or example begins with a comment that says what it is for."""
    comment = re.match(r"# ([^,.\n]+)", path.read_text(encoding="utf-8"))
    return f"{comment[1]}." if comment else ""


def _picture(path: Path) -> Page:
    checked = examine_game(path, JobOptions(), settings=None)
    table = sample_table(checked.loaded, checked.context, seed=len(path.name))
    return table or Page(_PICTURE[2:], group([spread(checked.components[0], _PICTURE.inset(4))]))


def make_copy(asked: NewCopy, parent: Path) -> Path:
    """The new definition's path, in a new folder of `parent`. A copy of a bundled game states only its name."""
    if asked.game not in _games():
        raise fault(f"there is no game called {quoted(asked.game)}", hint="choose one of the pictures")
    name = " ".join(asked.name.split())
    folder = _new_folder(name, parent)
    files = starter_files(asked.game, with_examples=False)
    files["game.yaml"] = set_value(files["game.yaml"].decode(), ["name"], name).encode()
    write_new({folder / file: content for file, content in files.items()})
    return folder / "game.yaml"


def make_from(asked: BroughtGame, parent: Path) -> Path:
    """The definition of a game of what was dropped or pasted. A workbook that is in `parent` is used where it is."""
    things, name = Things.of(asked), " ".join(asked.name.split())
    if (
        len(things.tables) == 1
        and not things.pictures
        and Path(things.tables[0].name).suffix.lower() in WORKBOOK_ENDINGS
    ):
        original = parent / things.tables[0].name
        if is_file(original) and original.read_bytes() == things.tables[0].content:
            return definition_beside(original, name)
    if not name:
        stem = things.tables[0].title if things.tables and not asked.is_pasted else "My game"
        names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        name = next(each for each in names if not os.path.lexists(_folder_for(each, parent)))
    folder, files = _new_folder(name, parent), NewFiles()
    decks = new_decks(things, folder, files, taken=(), title=name)
    made = {folder / file: content for file, content in with_definition(definition_of_decks(name, decks), {}).items()}
    write_new(made | files.contents)
    return folder / "game.yaml"


def definition_beside(source: Path, name: str = "") -> Path:
    """Of a table or a folder of pictures that stays where it is. The first time, this writes one for it."""
    if not is_file(source):
        decks = {DECK: {"name": game_name(source), "cards": "./"}}
        write_new({source / "game.yaml": definition_of_decks(game_name(source), decks)})
        return source / "game.yaml"
    folder = source.parent
    for game in own_games(folder):
        with suppress(InputError):
            path = folder / str(game["file"])
            own = inspect(path).definition.decks.values() if path.parent == folder else ()
            if any(isinstance(deck.cards, str) and Path(deck.cards) == Path(source.name) for deck in own):
                return path
    name = name or game_name(source)
    made = table_decks(source.name, list(sheet_layouts(source, [])), name, ())
    files = NewFiles()
    path = files.add(folder, Brought(f"{source.stem}.yaml", definition_of_decks(name, made)))
    write_new(files.contents)
    return path


def _new_folder(name: str, parent: Path) -> Path:
    if not name:
        raise fault("your game needs a name", hint="it is printed on every sheet, and can be changed later")
    if os.path.lexists(folder := _folder_for(name, parent)):
        raise fault(f"there is a folder {quoted(folder.name)} here already", hint="choose another name")
    return folder


def _folder_for(name: str, parent: Path) -> Path:
    slug = hyphenated(name.lower()) or "game"
    # A folder with a bundled game's name would be mistaken for that game.
    slug = f"my-{slug}" if slug in _games() else slug
    return parent / file_names([slug])[slug]
