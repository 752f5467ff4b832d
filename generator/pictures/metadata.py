"""Taking the metadata out of a JPEG or a PNG without touching its pixels."""

import re

from generator.pictures.png_chunks import chunks, png_from

_START, _END = b"\xff\xd8", b"\xff\xd9"
# Within a scan, 0xFF is followed by a stuffed zero or a restart marker. Anything else starts a segment.
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SCAN, _COMMENT, _JFIF, _ADOBE = 0xDA, 0xFE, 0xE0, 0xEE
_APPLICATION = range(0xE0, 0xF0)
_PLAIN_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_ADOBE_LENGTH = 16
# Lossless, hierarchical and arithmetic coding, which PDF and browsers lack.
_RARE_CODINGS = {0xC3, 0xC5, 0xC6, 0xC7, 0xC9, 0xCA, 0xCB, 0xCD, 0xCE, 0xCF}
_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT")


def bare_jpeg(data: bytes) -> bytes | None:
    """None if not every viewer could show it. What follows the picture, such as a phone's video, is dropped too."""
    kept = [_START]
    found = _MARKER.search(data, len(_START))
    while found and found[0] != _END:
        start, marker = found.start(), found[0][1]
        end = found.end() + int.from_bytes(data[found.end() : found.end() + 2], "big")
        found = _MARKER.search(data, end)
        if marker in _RARE_CODINGS:
            return None
        if marker == _SCAN:
            kept.append(data[start : found.start() if found else len(data)])
        # These two say how the colours are coded.
        elif marker == _JFIF and data[start:end][4:9] == b"JFIF\0":
            kept.append(_PLAIN_JFIF)
        elif marker == _ADOBE and data[start:end][4:9] == b"Adobe":
            kept.append(b"\xff\xee\x00\x0e" + data[start + 4 : start + _ADOBE_LENGTH])
        elif marker not in _APPLICATION and marker != _COMMENT:
            kept.append(data[start:end])
    return b"".join([*kept, _END])


def bare_png(data: bytes) -> bytes:
    return png_from((name, body) for name, body in chunks(data) if name in _PIXEL_CHUNKS)
