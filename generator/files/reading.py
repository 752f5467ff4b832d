"""Finding and reading the files that users name, however their programs saved them."""

import os
import re
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from generator.files import limits
from generator.files.bundled import DATA, TEMPLATES
from generator.files.encodings import decode_file
from generator.files.fence import refuse_hidden
from generator.files.tree import place_of
from generator.problems import NOWHERE, InputError, Place, fault
from generator.problems.wording import nearest, quoted

_AS_UTF_8 = "save it as UTF-8 (CSV UTF-8, in Excel)"
_REMOTE = re.compile(r"//|[a-z][a-z0-9+.-]+://", re.IGNORECASE)

# What changes when a file is saved; None while it is missing.
Stamp = tuple[int, int, int] | None
_seen: ContextVar[dict[Path, Stamp] | None] = ContextVar("seen", default=None)


def path_beside(name: str, place: Place) -> Path:
    """The file that `name` means, written in the file at `place` on any operating system."""
    name = name.strip().replace("\\", "/")
    if _REMOTE.match(name):
        raise fault(f"{quoted(name)} is a network address", place, "save the file beside the definition and name that")
    if "\0" in name or len(name) > 1000:
        raise fault(f"{quoted(name)} is not a file name", place, "name a file beside the definition")
    # macOS stores accents apart from their letters, and editors type them joined.
    spellings = [name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)]
    # In an ASCII locale, Python knows a file with an accent by its UTF-8 bytes.
    paths = [Path(place.file).parent / os.fsdecode(spelling.encode(errors="surrogateescape")) for spelling in spellings]
    path = next((path for path in paths if is_file(path)), paths[0])
    refuse_hidden(path, name, place)
    return path


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


@contextmanager
def noting_reads() -> Iterator[dict[Path, Stamp]]:
    """Every file that is read or looked for inside, as it stood just before."""
    seen: dict[Path, Stamp] = {}
    token = _seen.set(seen)
    try:
        yield seen
    finally:
        _seen.reset(token)


def note_read(path: Path) -> None:
    """For `noting_reads`, also where a file is used without being read again."""
    if (seen := _seen.get()) is not None:
        seen.setdefault(path, stamp(path))


def read_bytes(path: Path, limit: int, named_at: Place = NOWHERE) -> bytes:
    """A regular file of at most `limit` bytes. Faults are reported where the file was named."""
    place = named_at if named_at.file else Place(str(path))
    note_read(path)
    try:
        status = path.stat()
        if stat.S_ISREG(status.st_mode) and status.st_size <= limit:
            return path.read_bytes()
    except FileNotFoundError:
        raise _missing(path, place) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise fault(f'cannot read "{path}": {reason}', place, "check its name and its permissions") from None
    if not stat.S_ISREG(status.st_mode):
        raise fault(f'"{path}" is not a regular file', place, "name a file, not a folder or a device")
    size, most = status.st_size / limits.MEGABYTE, limit // limits.MEGABYTE
    raise fault(f'"{path}" is {size:.1f} MB, past the limit of {most} MB', place, "split it or make it smaller")


def list_folder(path: Path, named_at: Place = NOWHERE) -> list[Path]:
    """A folder's regular files by name, without the hidden ones."""
    note_read(path)
    try:
        return sorted(entry for entry in path.iterdir() if not entry.name.startswith(".") and is_file(entry))
    except FileNotFoundError:
        raise _missing(path, named_at) from None
    except OSError as error:
        raise fault(f'cannot read "{path}": {error.strerror}', named_at, "check its name and its permissions") from None


def _missing(path: Path, place: Place) -> InputError:
    try:
        close = nearest(path.name, (other.name for other in path.parent.iterdir()))
    except OSError:
        close = None
    origin = "a path in a file starts from that file's folder" if place.line else "check its name and its folder"
    hint = f'did you mean "{close}"?' if close else origin
    return fault(f'cannot find the file "{path}"', place, hint)


def read_text(path: Path, named_at: Place = NOWHERE, encoding: str | None = None) -> str:
    """A file's text, with `\\n` for its line ends. `encoding` is the one that the user named, if any."""
    raw = read_bytes(path, limits.TEXT_BYTES, named_at)
    not_text = fault("this is not a text file, or its encoding is unknown", Place(str(path)), _AS_UTF_8)
    try:
        # Our own files are UTF-8, which saves loading the library that detects encodings.
        text = raw.decode() if path.is_relative_to(DATA) or path.is_relative_to(TEMPLATES) else decode(raw, encoding)
    except UnicodeError:
        if not encoding:
            raise not_text from None
        message = f"{quoted(path.name)} is not in the encoding {encoding}"
        raise fault(message, place_of(encoding, named_at), f"name the right one, or {_AS_UTF_8}") from None
    if "\0" in text:
        raise not_text
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def decode(raw: bytes, encoding: str | None = None) -> str:
    return decode_file(raw, encoding).text
