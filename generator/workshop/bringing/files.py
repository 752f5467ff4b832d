"""What the page sends when things are dropped or pasted, and free names for them in the game's folder."""

import io
import os
import unicodedata
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Self

from pydantic import NonNegativeInt, TypeAdapter, ValidationError

from generator.components.assets import PICTURE_SUFFIXES
from generator.files import limits
from generator.files.names import file_names
from generator.files.reading import is_file
from generator.games.sheet_games import game_name
from generator.problems import fault
from generator.problems.wording import quoted
from generator.spreadsheets.rows import TABLE_ENDINGS
from generator.workshop.web.routes import Ask
from generator.workshop.workspace.history import FileEdit

PICTURES = "pictures/"
_LIST = TypeAdapter(list[tuple[str, NonNegativeInt]])
_AS_A_PICTURE = "use a PNG, JPEG, WebP or SVG"


class Bundle(Ask):
    """`content` is a line of JSON with each file's name and size, and then the files. Pasted rows are one file."""

    content: bytes
    is_pasted: bool = False


class Brought(NamedTuple):
    name: str
    content: bytes

    @classmethod
    def checked(cls, path: str, content: bytes, is_picture: bool) -> Self:
        name = unicodedata.normalize("NFC", PurePosixPath(path.replace("\\", "/")).name)
        limit = limits.WORKSHOP_UPLOAD_BYTES if is_picture else limits.TEXT_BYTES
        if len(content) > limit:
            message = f"{quoted(name)} is larger than the limit of {limit // limits.MEGABYTE} MB"
            raise fault(message, hint="use a smaller one")
        if is_picture and not (name.lower().endswith(PICTURE_SUFFIXES) and _is_picture(name, content)):
            raise fault(f"{quoted(name)} is not a picture that can be printed", hint=_AS_A_PICTURE)
        return cls(name, content)

    @property
    def title(self) -> str:
        return game_name(Path(Path(self.name).stem))


class Things(NamedTuple):
    tables: list[Brought]
    pictures: list[Brought]

    @classmethod
    def of(cls, bundle: Bundle) -> Self:
        """If one of the files cannot be used, none is."""
        stream, things = io.BytesIO(bundle.content), cls([], [])
        try:
            listed = _LIST.validate_json(stream.readline())
        except ValidationError:
            listed = []
        if not listed or stream.tell() + sum(size for _, size in listed) != len(bundle.content):
            raise fault("no files arrived", hint="drop a spreadsheet or pictures")
        for name, size in listed:
            is_table = name.lower().endswith(TABLE_ENDINGS)
            if not is_table and not name.lower().endswith(PICTURE_SUFFIXES):
                hint = f"save a spreadsheet as xlsx, ods or CSV; for a picture, {_AS_A_PICTURE}"
                raise fault(f"{quoted(name)} is not a kind of file that cards can be made from", hint=hint)
            brought = Brought.checked(name, stream.read(size), is_picture=not is_table)
            (things.tables if is_table else things.pictures).append(brought)
        return things


class NewFiles:
    """Files that are to be written, none of them over another."""

    def __init__(self) -> None:
        self.contents: dict[Path, bytes] = {}

    def add(self, folder: Path, file: Brought) -> Path:
        """Under a free name like its own, or that of the same file."""
        if is_file(same := folder / file.name) and self.add_at(same, file.content):
            return same
        given = PurePosixPath(file.name)
        stem, ending = file_names([given.stem])[given.stem], given.suffix.lower()
        names = (f"{stem}-{number}{ending}" if number > 1 else stem + ending for number in count(1))
        return next(folder / name for name in names if self.add_at(folder / name, file.content))

    def add_at(self, path: Path, content: bytes) -> bool:
        """False if another file has that name."""
        if os.path.lexists(path):
            return path.is_file() and path.read_bytes() == content
        return self.contents.setdefault(path, content) == content

    def edits(self) -> list[FileEdit]:
        return [FileEdit(path, None, content) for path, content in self.contents.items()]


def _is_picture(name: str, content: bytes) -> bool:
    """A quick check. A damaged one is found when it is drawn, and named on its card."""
    if name.lower().endswith(".svg"):
        return b"<svg" in content.replace(b"\0", b"")
    from PIL import Image

    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP"]):
            return True
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
