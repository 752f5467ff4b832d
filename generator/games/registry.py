"""The games that Tilepress knows. A new game is a package with a `GAME`, and one line here."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

from generator.definitions.bundled import DATA, bundled_files
from generator.definitions.extending import find
from generator.games.game import Game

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


def bundled_definitions() -> dict[str, Path]:
    """The standard games and their bundled variants."""
    return standard_games() | bundled_files(DATA)


def definition_file(game: str | os.PathLike[str]) -> Path:
    """The file that a user means by a bundled name, a folder or a path."""
    return find(os.fspath(game), bundled_definitions() if isinstance(game, str) else {}, "game")
