"""A reference to a picture file, which is decoded when it is needed and at the size that it is printed."""

import errno
import math
import os
import warnings
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from generator.drawing.picture_source import Encoded, VectorKind
from generator.drawing.shapes import IDENTITY, Group, Matrix, Picture, Point, Symbol
from generator.files import limits
from generator.files.fingerprints import fingerprint
from generator.files.reading import read_bytes
from generator.pictures import raster
from generator.pictures.cache import Memory
from generator.pictures.raster import Pixels, Raster
from generator.pictures.silhouettes import THUMBNAIL_SIDE, Backed, Silhouette
from generator.pictures.svg import worker
from generator.pictures.svg.worker import Vector
from generator.problems import InputError, refusal

PRINT_DPI = 300
# Drawings have sharp edges, which show their pixels sooner than photos do.
_SVG_DPI = 400
_SVG_LONGEST_SIDE = 4800
_MOST_THREADS = 8
# How each EXIF orientation turns or flips the unit square. From 5 on, width and height change places.
_TURNS: dict[int, Matrix] = {
    1: IDENTITY,
    2: (-1, 0, 0, 1, 1, 0),
    3: (-1, 0, 0, -1, 1, 1),
    4: (1, 0, 0, -1, 0, 1),
    5: (0, 1, 1, 0, 0, 0),
    6: (0, 1, -1, 0, 1, 0),
    7: (0, -1, -1, 0, 1, 1),
    8: (0, -1, 1, 0, 0, 1),
}
_FIRST_SIDEWAYS = 5

Versions = dict[VectorKind, Encoded]

# These all go by a file's fingerprint.
_headers = Memory[Raster | Vector](50 * limits.MEGABYTE)
_undamaged = Memory[bool](limits.PIECES)
_silhouettes = Memory[Silhouette](500)
_prepared = Memory[Versions](100 * limits.MEGABYTE)


class PictureFile:
    """Stored once in the output, at the largest size that it is printed. `ink` is an SVG's `currentColor`."""

    def __init__(self, path: Path, content: str, ink: str) -> None:
        self.path, self.fingerprint, self.ink = path, content, ink
        self.header = _headers.get(content) or self._inspect()
        self.is_vector = isinstance(self.header, Vector)
        self.takes_ink = isinstance(self.header, Vector) and "currentColor" in self.header.svg
        orientation = self.header.orientation if isinstance(self.header, Raster) else 1
        width, height = self.header.size
        self.size: Point = (height, width) if orientation >= _FIRST_SIDEWAYS else (width, height)
        self.orientation = orientation
        self.symbol = Symbol((Group((Picture(self),), _TURNS[orientation]),))
        self.may_be_clear = isinstance(self.header, Vector) or self.header.may_be_clear
        self._scale = 0.0
        self._backed: Symbol | None = None
        self._versions: dict[tuple[Pixels, bool], Versions] = {}

    def print_at(self, scale: float) -> None:
        """Notes a use, in mm to each unit of `size`."""
        self._scale = max(self._scale, scale)

    def encoded(self, vector_kind: VectorKind, grey: bool, dpi: float | None = None) -> Encoded:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                encoded = self._prepare(grey)[vector_kind]
                if dpi is None or encoded.kind == vector_kind:
                    return encoded
                return raster.prepare(encoded.data, self._pixels(dpi))
        except InputError as error:
            # `verify` found it sound, so the file has changed since. That is not the definition's fault.
            raise OSError(errno.EIO, f"the picture {error.message}; {error.hint}", str(self.path)) from None

    def verify(self) -> InputError | None:
        """What is wrong with the picture. What is decoded to find that out is kept for the writers."""
        try:
            if self.is_vector or not _undamaged.get(self.fingerprint):
                self._prepare(grey=False)
                _undamaged.keep(self.fingerprint, True)
        except InputError as error:
            return error
        return None

    def silhouette(self) -> Silhouette | None:
        """None if the picture is damaged, which `verify` reports."""
        if known := _silhouettes.get(self.fingerprint):
            return known
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                data = (
                    worker.thumbnail(self.header, THUMBNAIL_SIDE) if isinstance(self.header, Vector) else self._read()
                )
                stored = raster.thumbnail(data, THUMBNAIL_SIDE)
        except InputError:
            return None
        return _silhouettes.keep(self.fingerprint, Silhouette(stored, self.orientation))

    def backed(self, art: Silhouette) -> Symbol:
        """The same as `symbol`, with the picture's clear edges filled."""
        if not self._backed:
            if self.is_vector:
                self._backed = Symbol((Picture(Backed(art)), self.symbol))
            else:
                self._backed = Symbol((Picture(Backed(art, self, self.orientation)),))
        return self._backed

    def _read(self) -> bytes:
        try:
            data = read_bytes(self.path, limits.PICTURE_BYTES)
        except InputError:
            data = b""
        if fingerprint(data) != self.fingerprint:
            raise refusal("changed while it was being read", "try again")
        return data

    def _inspect(self) -> Raster | Vector:
        data = self._read()
        if self.path.suffix.lower() == ".svg" and not raster.kind_of(data):
            vector = worker.inspect(data)
            return _headers.keep(self.fingerprint, vector, len(vector.svg))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _headers.keep(self.fingerprint, raster.inspect(data), weight=1000)

    def _pixels(self, dpi: float) -> Pixels:
        """As the picture is stored."""
        width, height = self.header.size
        per_unit = self._scale / 25.4 * dpi
        if self.is_vector:
            per_unit = min(per_unit, _SVG_LONGEST_SIDE / max(width, height))
        return max(1, math.ceil(width * per_unit)), max(1, math.ceil(height * per_unit))

    def _prepare(self, grey: bool) -> Versions:
        pixels = self._pixels(_SVG_DPI if self.is_vector else PRINT_DPI)
        if (pixels, grey) not in self._versions:
            key = (self.fingerprint, self.ink, pixels, grey)
            versions = _prepared.get(key) or self._convert(pixels, grey)
            weight = sum(len(each.data) for each in set(versions.values()))
            self._versions[pixels, grey] = _prepared.keep(key, versions, weight)
        return self._versions[pixels, grey]

    def _convert(self, pixels: Pixels, grey: bool) -> Versions:
        if isinstance(self.header, Vector):
            return worker.convert(self.header, pixels, grey, self.ink)
        data = self._prepare(grey=False)["pdf"].data if grey else self._read()
        encoded = raster.prepare(data, pixels, grey)
        return {"pdf": encoded, "svg": encoded}


def verify_all(files: Sequence[PictureFile]) -> list[InputError | None]:
    """What is wrong with each. They are decoded one at a time on each core."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    threads = ThreadPoolExecutor(min(cores, _MOST_THREADS))
    try:
        with warnings.catch_warnings():
            # Pillow warns of oddities in metadata that is dropped anyway.
            warnings.simplefilter("ignore")
            return list(threads.map(PictureFile.verify, files))
    finally:
        threads.shutdown(cancel_futures=True)
