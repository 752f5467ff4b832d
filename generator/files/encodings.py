"""Bytes to text and back, in the encoding that a user's program saved them in."""

import codecs
from typing import NamedTuple

from generator.files.tree import place_of
from generator.problems import fault
from generator.problems.wording import quoted

WESTERN = "cp1252"
_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
]
# Python has these as codecs, but no program saves a file in them.
_NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined", "charmap"}


class Decoded(NamedTuple):
    """A file's text with its own line ends, and what it takes to save it as it was."""

    text: str
    encoding: str
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        """`text` in this file's encoding. Raises `InputError` for a character that the encoding lacks."""
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            message = f"the file's encoding, {self.encoding}, has no {quoted(text[error.start])}"
            raise fault(message, hint="save the file as UTF-8") from None


def codec_named(name: str) -> str:
    """Python's name for an encoding that a user wrote."""
    try:
        codec = codecs.lookup(name.strip().lower().replace("macintosh", "mac-roman")).name
        if codec not in _NOT_FOR_FILES:
            "a".encode(codec)
            return codec
    except (LookupError, ValueError):
        pass
    hint = "write one such as windows-1250, windows-1251, iso-8859-2, mac-roman or shift-jis"
    raise fault(f"{quoted(name)} is not a known encoding", place_of(name), hint)


def decode_file(raw: bytes, encoding: str | None = None) -> Decoded:
    """Unicode where the bytes are Unicode, and else `encoding` or Windows-1252. Raises `UnicodeError`.

    Unicode comes first so that a file that is saved again as UTF-8 is not garbled by an `encoding` left behind.
    """
    legacy = codec_named(encoding) if encoding else WESTERN
    mark, marked = next((known for known in _BYTE_ORDER_MARKS if raw.startswith(known[0])), (b"", ""))
    body = raw[len(mark) :]
    if marked and marked != "utf-8":
        return Decoded(body.decode(marked), marked, mark)
    if body[:200].count(0) > 1 and not legacy.startswith("utf-32"):
        order = "utf-16-le" if body[1:200:2].count(0) > body[:200:2].count(0) else "utf-16-be"
        return Decoded(body.decode(order), order)
    if mark or not encoding or not body.isascii():
        try:
            return Decoded(body.decode("utf-8"), "utf-8", mark)
        except UnicodeDecodeError:
            pass
    return Decoded(body.decode(legacy), legacy, mark)
