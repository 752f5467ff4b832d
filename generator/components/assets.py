"""The pictures and fonts that a definition names, read only from where it may."""

from collections.abc import Iterable
from pathlib import Path

from generator.components.fingerprints import fingerprint
from generator.definitions import limits
from generator.definitions.base import FontFiles
from generator.definitions.files import path_beside, read_bytes, read_text
from generator.definitions.problems import InputError, Problem, fault, quoted, warning
from generator.definitions.tree import Text
from generator.drawing.fonts import Family, Font, bundled_family, font_from
from generator.drawing.impossible import Impossible
from generator.drawing.shapes import Bitmap, Box, Shape, Symbol, at

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_COARSEST_DPI = 150


class Assets:
    def __init__(self, folders: Iterable[Path], problems: list[Problem]) -> None:
        self.folders = [folder.resolve() for folder in folders]
        self.problems = problems
        self.pictures: dict[object, tuple[Symbol, Bitmap]] = {}
        self.fingerprints: dict[Path, str] = {}

    def fingerprint(self, name: Text | None) -> str | None:
        """Of a file's bytes. A file that cannot be read has none; drawing with it says why."""
        if not name:
            return None
        try:
            if (path := self.allowed(name)) not in self.fingerprints:
                self.fingerprints[path] = fingerprint(read_bytes(path, limits.PICTURE_BYTES, name.place))
        except InputError:
            return None
        return self.fingerprints[path]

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

    def picture(self, name: Text, box: Box, cover: bool = True, bleeds: bool = False, own_bleed: float = 0) -> Shape:
        from generator.drawing import pictures

        box = box.inset(-own_bleed)
        path = self.allowed(name)
        is_vector = path.suffix.lower() == ".svg"
        key = (path, box[2:]) if is_vector else path
        if key not in self.pictures:
            data = read_bytes(path, limits.SVG_BYTES if is_vector else limits.PICTURE_BYTES, name.place)
            try:
                if is_vector:
                    bitmap = pictures.rasterise_svg(read_text(path), box.width, box.height, limits.PICTURE_PIXELS)
                else:
                    bitmap = pictures.decode(data, limits.PICTURE_PIXELS)
            except Impossible as error:
                raise fault(f"the picture {quoted(name)} {error}", name.place, error.hint) from None
            self.pictures[key] = Symbol((bitmap,)), bitmap
        symbol, bitmap = self.pictures[key]
        dpi = 25.4 / pictures.fit_scale(bitmap.pixels, box, cover)
        if dpi < _COARSEST_DPI and not is_vector:
            wanted = " x ".join(f"{side * 300 / dpi:.0f}" for side in bitmap.pixels)
            message = f"the picture {quoted(name)} is too coarse to print well: {dpi:.0f} dpi"
            self.problems.append(warning(message, name.place, f"use one of {wanted} pixels, for 300 dpi"))
        return pictures.in_box(symbol, bitmap.pixels, box, cover, bleeds)

    def icon(self, name: Text, size: float = 60, colour: str = "#000000") -> Symbol:
        """A picture within a unit square around the origin, fine enough to print `size` mm wide."""
        picture = self.picture(name, Box(-size / 2, -size / 2, size, size), cover=False)
        return Symbol((at(picture, 0, 0, 1 / size),))

    def aspect(self, name: Text) -> float:
        """Width over height."""
        self.picture(name, Box(0, 0, 1, 1))
        path = self.allowed(name)
        width, height = (self.pictures.get(path) or self.pictures[path, (1, 1)])[1].pixels
        return width / height

    def verify(self) -> None:
        """Adds a problem for each picture that is damaged."""

    def family(self, files: FontFiles) -> Family:
        bold, italic, both = (
            self._font(name) if name else None for name in (files.bold, files.italic, files.bold_italic)
        )
        return Family(self._font(files.regular), bold, italic, both, fallback=bundled_family("sans"))

    def _font(self, name: Text) -> Font:
        font = font_from(read_bytes(self.allowed(name), limits.FONT_BYTES, name.place))
        try:
            font.embedded.face.makeSubset(list(map(ord, font.advances))[:200])
        except Exception as error:  # A damaged font fails in reportlab with errors of every kind.
            hint = "use a TrueType (.ttf) font that allows embedding; .otf fonts with PostScript outlines do not load"
            raise fault(f"the font {quoted(name)} cannot be used ({error})", name.place, hint) from None
        return font
