"""The first screen: the games that are in the folder, the bundled ones by their pictures, and a named copy of one."""

import os
import re
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Annotated

from pydantic import Field

from generator.components.thumbnails import spread
from generator.definitions.editing.yaml_edits import set_value
from generator.definitions.yaml_reader import read_mapping
from generator.drawing.shapes import Box, Page, group
from generator.files.bundled import TEMPLATES
from generator.files.names import file_names, hyphenated
from generator.files.reading import is_file
from generator.files.tree import lookup
from generator.files.writing import write_new
from generator.games.loading import load, output_name
from generator.games.registry import bundled_definitions, standard_games
from generator.games.starters import starter_files
from generator.printing.checked_game import examine_game
from generator.printing.options import JobOptions
from generator.problems import InputError, fault
from generator.problems.wording import quoted
from generator.workshop.play.table import sample_table
from generator.workshop.web.gallery import Gallery
from generator.workshop.web.routes import Ask

_OWN_GAME = "custom"
_PICTURE = Box(0, 0, 130, 90)
GALLERY = Gallery()


class NewCopy(Ask):
    game: str
    name: Annotated[str, Field(max_length=100)]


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
    return {**standard_games(), **own, **bundled_definitions()}


@cache
def bundled_games() -> list[dict[str, object]]:
    shown: list[dict[str, object]] = []
    for name, path in _games().items():
        definition = load(path).definition
        about = (type(definition).__doc__ or "").strip()
        if definition.extends:
            about = _first_sentence(path) or about
        title = name.replace("-", " ").title()
        if name == _OWN_GAME:
            title, about = "A game of your own", "Cards, tiles and tokens from your own words and pictures."
        picture = GALLERY.add(name, title, _PICTURE[2:], partial(_picture, path))
        shown.append({"id": name, "title": title, "about": about, "address": picture.address})
    return shown


def _first_sentence(path: Path) -> str:
    """A bundled variant begins with a comment that says what it is for."""
    comment = re.match(r"# ([^,.\n]+)", path.read_text(encoding="utf-8"))
    return f"{comment[1]}." if comment else ""


def _picture(path: Path) -> Page:
    checked = examine_game(path, JobOptions(), settings=None)
    table = sample_table(checked.loaded, checked.context, seed=len(path.name))
    return table or Page(_PICTURE[2:], group([spread(checked.components[0], _PICTURE.inset(4))]))


def make_copy(asked: NewCopy, parent: Path) -> Path:
    """The new definition's path, in a new folder of `parent`. A copy of a bundled game states only its name."""
    name = " ".join(asked.name.split())
    if asked.game not in _games():
        raise fault(f"there is no game called {quoted(asked.game)}", hint="choose one of the pictures")
    if not name:
        raise fault("your game needs a name", hint="it is printed on every sheet, and can be changed later")
    slug = hyphenated(name.lower()) or "game"
    # A folder with a bundled game's name would be mistaken for that game.
    slug = f"my-{slug}" if slug in _games() else slug
    folder = parent / file_names([slug])[slug]
    if os.path.lexists(folder):
        raise fault(f"there is a folder {quoted(folder.name)} here already", hint="choose another name")
    files = starter_files(asked.game, with_examples=False)
    files["game.yaml"] = set_value(files["game.yaml"].decode(), ["name"], name).encode()
    write_new({folder / file: content for file, content in files.items()})
    return folder / "game.yaml"
