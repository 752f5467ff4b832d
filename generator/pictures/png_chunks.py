"""The chunks of a PNG file, by which its compressed pixels can be passed on as they are."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

SIGNATURE = b"\x89PNG\r\n\x1a\n"
GREY, RGB = 0, 2

Chunk = tuple[bytes, bytes]


class PngHeader(NamedTuple):
    width: int
    height: int
    bits: int
    colour_type: int
    interlaced: bool


def png_header(data: bytes) -> PngHeader:
    _, body = next(chunks(data))
    return PngHeader(*struct.unpack(">IIBBxx?", body))


def chunks(data: bytes) -> Iterator[Chunk]:
    """Each name and body. Raises `ValueError` if one that the picture needs is damaged."""
    start = len(SIGNATURE)
    while len(heading := data[start : start + 8]) == 8:
        length, name = struct.unpack(">I4s", heading)
        if name == b"IEND":
            return
        end = start + 8 + length
        body, is_needed = data[start + 8 : end], name[:1].isupper()
        if is_needed and data[end : end + 4] != _checksum(name, body):
            raise ValueError("a checksum is wrong")
        yield name, body
        start = end + 4


def png_from(parts: Iterable[Chunk]) -> bytes:
    whole = [*parts, (b"IEND", b"")]
    return SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + name + body + _checksum(name, body) for name, body in whole
    )


def _checksum(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I", zlib.crc32(body, zlib.crc32(name)))
