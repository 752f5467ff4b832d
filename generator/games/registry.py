"""The games that Tilepress knows. A new game is a package with a `GAME`, and one line here."""

import os
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from generator.definitions.base import Definition
from generator.definitions.extending import find
from generator.files.bundled import DATA, bundled_files
from generator.games.game import Game
from generator.games.sheet_games import is_picture_folder

PACKAGES = {
    "linwood": "generator.games.linwood",
    "landyland": "generator.games.landyland",
    "custom": "generator.games.custom",
}


def game_named(name: str) -> Game[Any]:
    game: Game[Any] = import_module(PACKAGES[name]).GAME
    return game


def standard_games() -> dict[str, Path]:
    """Each game that has a standard definition, with its file."""
    return {name: path for name in PACKAGES if (path := game_named(name).standard)}


class _BundledDefinitions(Mapping[str, Path]):
    """A game is imported only when its own name is asked for, so that none pays for loading the others."""

    def __getitem__(self, name: str) -> Path:
        path = bundled_files(DATA).get(name) or (game_named(name).standard if name in PACKAGES else None)
        if path is None:
            raise KeyError(name)
        return path

    def __iter__(self) -> Iterator[str]:
        return iter(standard_games() | bundled_files(DATA))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def bundled_definitions() -> Mapping[str, Path]:
    """The standard games and their bundled variants."""
    return _BundledDefinitions()


def definition_file(game: str | os.PathLike[str]) -> Path:
    """The file that a user means by a bundled name, a folder or a path; or the folder, if it has only pictures."""
    bundled = bundled_definitions() if isinstance(game, str) else {}
    if os.fspath(game).strip().lower() not in bundled and is_picture_folder(path := Path(game)):
        return path if path.name not in ("", "..") else path.resolve()
    return find(os.fspath(game), bundled, "game")


def base_file(definition: Definition) -> Path | None:
    """The file of the game that a definition extends."""
    return find(definition.extends, bundled_definitions(), "definition") if definition.extends else None
