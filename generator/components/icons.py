"""Icons by name: the bundled ones, a theme's, and the pictures that a definition names."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from pydantic import BaseModel

from generator.components.art import artwork
from generator.components.assets import Assets
from generator.components.picture_folders import pictures_in
from generator.drawing.shapes import Symbol
from generator.drawing.text.markup import icon_names
from generator.files import limits
from generator.files.reading import read_bytes
from generator.files.tree import Text, place_of
from generator.problems import InputError, Problem, fault
from generator.problems.wording import nearest, quoted, suggest


class Icons:
    """Those of path data take the colour that they are asked for. Pictures keep their own, and come first."""

    def __init__(self, themed: Mapping[str, str], assets: Assets) -> None:
        self.assets = assets
        self.outlines = artwork.bundled_icons() | {_key(name): data for name, data in themed.items()}
        self.files: dict[str, Text] = {}
        self._pictures: dict[tuple[str, float, str], Symbol] = {}
        self._unreadable: set[str] = set()

    def __iter__(self) -> Iterator[str]:
        return iter(self.outlines | self.files)

    def __len__(self) -> int:
        return len(self.outlines | self.files)

    def add_files(self, files: Text | Mapping[Text, Text]) -> None:
        """A folder, or names with their files."""
        if isinstance(files, Text):
            named = [(PurePosixPath(file).stem, file) for file in pictures_in(files)]
        else:
            named = list(files.items())
        problems: list[Problem] = []
        for name, file in named:
            if (other := self.files.setdefault(_key(name), file)) is not file:
                message = f"{quoted(other)} and {quoted(file)} are both the icon {quoted(name)}"
                problems.append(Problem(message, file.place, "rename one of them"))
            try:
                read_bytes(self.assets.allowed(file), limits.PICTURE_BYTES, file.place)
            except InputError as error:
                problems += error.problems
                self._unreadable.add(_key(name))
        if problems:
            raise InputError(*problems)

    def drawn(self, name: str, colour: str, size: float) -> Symbol:
        """One unit wide, around the origin. A picture is kept fine enough to print `size` mm wide."""
        key = _key(name)
        if key in self._unreadable:
            return Symbol(())  # It has been reported.
        if key in self.files:
            if (key, size, colour) not in self._pictures:
                self._pictures[key, size, colour] = self.assets.icon(self.files[key], size, colour)
            return self._pictures[key, size, colour]
        if (data := self.outlines.get(key)) is None:
            raise fault(f"unknown icon {quoted(name)}", place_of(name), self._hint(key))
        try:
            return artwork.icon_from(data, colour)
        except ValueError as error:
            hint = "give SVG path data on a grid from 0 to 24, such as M2 2 H22 V22 Z"
            raise fault(f"the icon {quoted(name)} cannot be drawn ({error})", place_of(data), hint) from None

    def fingerprints(self, names: Iterable[str]) -> list[str | None]:
        """Of the files of those that are the user's pictures."""
        return [self.assets.fingerprint(self.files[key]) for key in map(_key, names) if key in self.files]

    def named_in(self, parts: object) -> list[str | None]:
        """The fingerprints of the icons that values name, by themselves or as `(icon:name)`."""
        if not self.files:
            return []
        if isinstance(parts, str):
            return self.fingerprints([parts, *icon_names(parts)])
        if isinstance(parts, BaseModel | Mapping):
            parts = list(dict(parts).values())
        return [found for part in parts for found in self.named_in(part)] if isinstance(parts, list | tuple) else []

    def _hint(self, key: str) -> str:
        file = PurePosixPath(key)
        if not file.suffix:
            own = f"Yours are {', '.join(self.files)}. " if 0 < len(self.files) <= 12 else ""
            guess = suggest(key, self) if nearest(key, self) else ""
            return f"{guess} {own}Add your own under `icons`; docs/own-games.md shows the bundled ones".strip()
        if file.stem in self.files:
            return f'an icon goes by its name, not by its file: write "{file.stem}"'
        return f'give the file a name, as in `icons: {{{file.stem}: {key}}}`, and write "{file.stem}"'


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().lower())
