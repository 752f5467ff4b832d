"""Bytes to text and back, in the encoding that a user's program saved them in."""

import codecs
from typing import NamedTuple

from generator.files.tree import place_of
from generator.problems import fault
from generator.problems.wording import quoted

# Unicode, and what Windows saves in around the world. Any other encoding has to be named.
_DETECTED = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "ascii"),
    *("cp874", "cp932", "cp949", *(f"cp{page}" for page in range(1250, 1258)), "gb18030", "big5hkscs"),
)
# Without this weight, an English deck with a single £ or ñ is often taken for another language.
_WEIGHTS = {"cp1252": 1.2}
# Python has these as codecs, but no program saves a file in them.
_NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined", "charmap"}


class Decoded(NamedTuple):
    """A file's text with its own line ends, and its encoding. `named` is the encoding that the user gave, if any."""

    text: str
    encoding: str
    named: str | None = None
    mark: bytes = b""  # A byte order mark that the encoding would not write by itself.

    def encode(self, text: str) -> bytes:
        """`text` in this file's encoding. Raises `InputError` if it would not be read back the same."""
        try:
            raw = self.mark + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            message = f"the file's encoding, {self.encoding}, has no {quoted(text[error.start])}"
            raise fault(message, hint="save the file as UTF-8") from None
        if not self.encoding.startswith("utf") and decode_file(raw, self.named).text != text:
            message = f"after this change, the file's encoding would no longer be recognised as {self.encoding}"
            raise fault(message, hint=f"save the file as UTF-8 or, for a deck, write `encoding: {self.encoding}`")
        return raw


def decode_file(raw: bytes, encoding: str | None = None) -> Decoded:
    """The text in the likeliest encoding, or in `encoding`. Raises `UnicodeError`.

    Unicode overrules `encoding`, which is easily left behind when a file is saved again as UTF-8.
    """
    import chardet

    guesses = chardet.detect_all(
        raw, ignore_threshold=True, compat_names=False, max_bytes=len(raw) + 1, include_encodings=_DETECTED
    )
    best = max(guesses, key=lambda guess: guess["confidence"] * _WEIGHTS.get(guess["encoding"] or "", 1))
    codec = best["encoding"] or "ascii"
    if encoding and not codec.startswith("utf"):
        codec = _codec_named(encoding)
    codec = "utf-8" if codec == "ascii" else codec  # So that an edit may add any letter.
    if raw.startswith(codecs.BOM_UTF16_BE):
        return Decoded(raw.decode(codec), "utf-16-be", mark=codecs.BOM_UTF16_BE)
    return Decoded(raw.decode(codec), codec, encoding)


def _codec_named(name: str) -> str:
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
