"""The pictures that a definition names, which are read only from the folders that are allowed."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from generator.drawing.colours import BLACK
from generator.drawing.pictures import MIDDLE, fit_scale, in_box, on_picture
from generator.drawing.shapes import Box, Point, Shape, Symbol
from generator.files.reading import path_beside
from generator.files.tree import Text
from generator.pictures.cache import file_fingerprint
from generator.problems import InputError, Problem, fault, warning
from generator.problems.wording import quoted

if TYPE_CHECKING:
    from generator.pictures.picture_file import PictureFile

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".svg")
_COARSEST_DPI = 150
# Art that covers less of its piece is an emblem, which is meant to stand on the paper.
_FINISHED_ART_COVERS = 0.85
_UNIT_SQUARE = Box(-0.5, -0.5, 1, 1)


class Assets:
    """Drawing with a picture reads only its header. `verify` then decodes all that were used, on every core."""

    def __init__(self, folders: Iterable[Path], problems: list[Problem]) -> None:
        self.folders = [folder.resolve() for folder in folders]
        self.problems = problems
        self._fingerprints: dict[Path, str] = {}
        self._files: dict[tuple[str, str], PictureFile | InputError] = {}
        self._named_at: dict[PictureFile, Text] = {}
        self._icons: dict[PictureFile, Symbol] = {}

    def allowed(self, name: Text) -> Path:
        path = path_beside(name, name.place)
        try:
            target = path.resolve()
        except (OSError, RuntimeError):
            raise fault(f"{quoted(name)} is a link that leads nowhere", name.place, "name the file itself") from None
        if not any(target.is_relative_to(folder) for folder in self.folders):
            hint = "move it there or, if you trust this definition, add --allow with its folder"
            raise fault(f"{quoted(name)} is outside the definition's folder", name.place, hint)
        return path

    def fingerprint(self, name: Text | None) -> str | None:
        """Of a file's bytes. A file that cannot be read has none; drawing with it says why."""
        try:
            return self._fingerprint(self.allowed(name), name) if name else None
        except InputError:
            return None

    def picture(
        self,
        name: Text,
        box: Box,
        cover: bool = True,
        bleeds: bool = False,
        own_bleed: float = 0,
        cut: Sequence[Point] = (),
        focus: Point = MIDDLE,
    ) -> Shape:
        """`box` is in printed mm. `own_bleed` is how much of the picture's edge is meant to lie outside it.

        `cut` is the outline of a piece that has nothing under the picture. Art of about that shape has its clear
        corners and edges filled, so that no white paper shows beside the cut.
        """
        file, box = self._file(name), box.inset(-own_bleed)
        scale = fit_scale(file.size, box, cover)
        file.print_at(scale)
        if not file.is_vector and scale * _COARSEST_DPI > 25.4:
            dpi = 25.4 / scale
            wanted = " x ".join(f"{side * 300 / dpi:.0f}" for side in file.size)
            message = f"the picture {quoted(name)} is too coarse to print well: {dpi:.0f} dpi"
            self.problems.append(warning(message, name.place, f"use one of {wanted} pixels, for 300 dpi"))
        symbol = file.symbol
        art = file.silhouette() if cut and file.may_be_clear else None
        if art and art.has_clear_edges and art.share_of(on_picture(cut, file.size, box, focus)) >= _FINISHED_ART_COVERS:
            symbol = file.backed(art)
        return in_box(symbol, file.size, box, cover, bleeds, focus)

    def likeness(self, name: Text, cut: Sequence[Point], box: Box) -> float:
        """From 0 to 1, how well a picture that fills the box has the shape of the cut."""
        file = self._file(name)
        art = file.silhouette()
        return art.likeness(on_picture(cut, file.size, box)) if art else 0

    def icon(self, name: Text, size: float = 60, colour: str = BLACK) -> Symbol:
        """Within a unit square around the origin, to print up to `size` mm wide. `colour` is an SVG's currentColor."""
        file = self._file(name)
        if file.takes_ink:
            file = self._file(name, colour)
        file.print_at(size / max(file.size))
        if file not in self._icons:
            self._icons[file] = Symbol((in_box(file.symbol, file.size, _UNIT_SQUARE, cover=False),))
        return self._icons[file]

    def aspect(self, name: Text) -> float:
        """Width over height, as the picture is shown."""
        width, height = self._file(name).size
        return width / height

    def verify(self) -> None:
        """Adds the problems of the pictures that have been drawn since it was last called."""
        named_at, self._named_at = self._named_at, {}
        if not named_at:
            return
        from generator.pictures.picture_file import verify_all

        for (file, name), error in zip(named_at.items(), verify_all(list(named_at)), strict=True):
            subject, place = f"the picture {quoted(name)}", name.place
            self.problems += [warning(f"{subject} {message}", place, hint) for message, hint in file.header.notes]
            if error:
                self.problems.append(Problem(f"{subject} {error.message}", place, error.hint))

    def _fingerprint(self, path: Path, name: Text) -> str:
        if path not in self._fingerprints:
            self._fingerprints[path] = file_fingerprint(path, name.place)
        return self._fingerprints[path]

    def _file(self, name: Text, ink: str = BLACK) -> "PictureFile":
        from generator.pictures.picture_file import PictureFile

        path = self.allowed(name)
        content = self._fingerprint(path, name)
        if (content, ink) not in self._files:
            try:
                self._files[content, ink] = PictureFile(path, content, ink)
            except InputError as error:
                self._files[content, ink] = error
        file = self._files[content, ink]
        if isinstance(file, InputError):
            raise fault(f"the picture {quoted(name)} {file.message}", name.place, file.hint)
        # Fixing the file fixes every use of it, so its problems are reported once, where it is first named.
        self._named_at.setdefault(file, name)
        return file
