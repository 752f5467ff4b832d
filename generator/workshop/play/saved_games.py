"""What a game in play leaves on disk: the design that it began with, its record, and what it takes to resume it."""

import hashlib
import os
from itertools import count
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field
from pydantic_core import from_json

from generator.definitions.editing.yaml_edits import set_value
from generator.definitions.extending import find
from generator.definitions.yaml_reader import read_mapping
from generator.files import limits
from generator.files.encodings import decode_file
from generator.files.reading import path_beside, read_bytes
from generator.files.tree import Text, lookup
from generator.files.versions import FORMAT, check_format
from generator.files.writing import replace_file, write_new
from generator.games.loading import LoadedGame
from generator.games.registry import bundled_definitions
from generator.problems import InputError, Place, fault
from generator.workshop.workspace.history import is_within, within

RECORDS = "records"
_IN_PLAY = ".in-play.json"
_HASH_LENGTH = 10


class SavedGame(BaseModel):
    """`design` is a file in the game's folder, and `record` one in `records`. `history` has the engine's actions.

    `picks` are the secret ones that people have made, by seat, while another has yet to pick.
    """

    format: int = FORMAT
    design: Annotated[str, Field(pattern=r"^[^/\\]+$")]
    seats: list[str]
    seed: str
    record: Annotated[str, Field(pattern=r"^game-[0-9]+\.yaml$")] | None = None
    record_hash: str = ""
    history: list[int] = []
    picks: dict[int, int] = {}


class DesignCopy:
    """The files that decide a game's rules, as they are now, so that its record stays true when they are edited.

    Each copy is hidden beside its original, where the paths in it lead to the same files. Its name follows from its
    content, so games of one design share it.
    """

    def __init__(self, loaded: LoadedGame) -> None:
        self.folder, self.sections = loaded.path.parent, list(loaded.definition.tabular)
        self.files: dict[Path, bytes] = {}
        self.path = self._copy_definition(loaded.path)

    def _copy_definition(self, path: Path) -> Path:
        tree, file = read_mapping(path, []), decode_file(path.read_bytes(), None)
        text, bundled = file.text, bundled_definitions()
        for key in ("extends", *self.sections):
            if not isinstance(name := lookup(tree, key), Text):
                continue
            named = find(name, bundled, "definition") if key == "extends" else path_beside(name, name.place)
            if named not in bundled.values() and is_within(self.folder, named.parent):
                copy = self._copy_definition(named) if key == "extends" else self._copy(named, named.read_bytes())
                text = set_value(text, [key], Path(os.path.relpath(copy, path.parent)).as_posix())
        return self._copy(path, file.encode(text))

    def _copy(self, path: Path, content: bytes) -> Path:
        copy = path.with_name(f".{path.stem[:100]}.played-{_hash(content)}{path.suffix}")
        self.files[copy] = content
        return copy

    def write(self) -> None:
        write_new({path: content for path, content in self.files.items() if not within(self.folder, path).exists()})


class SavedGames:
    def __init__(self, folder: Path) -> None:
        self.folder, self.records = folder, folder / RECORDS

    def last(self) -> SavedGame | None:
        """Raises `InputError` if there is one that cannot be read."""
        if not os.path.lexists(path := self.records / _IN_PLAY):
            return None
        try:
            content = from_json(read_bytes(path, limits.MANIFEST_BYTES))
            check_format(content if isinstance(content, dict) else {}, Place(str(path)), "saved game")
            return SavedGame.model_validate(content)
        except InputError:
            raise
        except ValueError:
            raise fault("its file is damaged", Place(str(path))) from None

    def keep(self, game: SavedGame, record: str | None = None) -> None:
        within(self.folder, self.records).mkdir(exist_ok=True)
        if record is not None:
            path = self._record_of(game)
            replace_file(path, record.encode(errors="replace"))
            game.record, game.record_hash = path.name, _hash(path.read_bytes())
        replace_file(self.records / _IN_PLAY, game.model_dump_json().encode())

    def _record_of(self, game: SavedGame) -> Path:
        """A record that anyone else has changed is left as it is, and the game goes on in a new one."""
        own = self.records / game.record if game.record else None
        if own and own.is_file() and _hash(own.read_bytes()) == game.record_hash:
            return own
        paths = (self.records / f"game-{number:04}.yaml" for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_HASH_LENGTH]
