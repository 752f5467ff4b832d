"""Writing the lab's files, never over one that the user made or edited."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from generator.files.writing import replace_file
from generator.games.loading import LoadedGame
from generator.games.registry import bundled_definitions
from generator.problems import Place, fault

# Near the top of each page and picture that we make. Such a file ends with a checksum, which shows any later edit.
SIGNATURE = "Made by Tilepress"


def claim(path: Path, force: bool, content: str | None = None) -> None:
    """Refuse a path that holds anything but an unedited page or picture of ours, or this very `content`."""
    if path.exists():
        if not path.is_file():
            raise fault("this is not a regular file", Place(str(path)), "give the name of a file to write")
        held = path.read_bytes()
        is_ours = content is None and _is_signed(held)
        body = held[: -len(_checksum(b""))]
        if not force and not (held == body + _checksum(body) if is_ours else held == _bytes(content or "")):
            edited = ", and may have been edited since Tilepress wrote it" if is_ours else ""
            hint = "choose another name, or replace it with --force"
            raise fault(f"this file already exists{edited}", Place(str(path)), hint)
    path.parent.mkdir(parents=True, exist_ok=True)


def save(path: Path, content: str) -> None:
    replace_file(path, _bytes(content))


def _bytes(content: str) -> bytes:
    # A file name in another encoding may have left a stray character in it.
    encoded = content.encode(errors="replace")
    return encoded + _checksum(encoded) if _is_signed(encoded) else encoded


def _is_signed(content: bytes) -> bool:
    return content.startswith(b"<") and f"<!-- {SIGNATURE} -->".encode() in content[:200]


def _checksum(content: bytes) -> bytes:
    return f"<!-- Checksum {hashlib.sha256(content).hexdigest()[:16]} -->\n".encode()


def reference(loaded: LoadedGame, folder: Path) -> str:
    """How a file in `folder` names the definition."""
    if bundled_definitions().get(loaded.name) == loaded.path:
        return loaded.name
    # The file itself is not resolved: what a link names, it names from its own folder.
    target = loaded.path.absolute().parent.resolve() / loaded.path.name
    with suppress(ValueError):  # On another drive, the path stays absolute.
        target = Path(os.path.relpath(target, folder.resolve()))
    # In an ASCII locale, Python knows a file with an accent by its UTF-8 bytes.
    written = os.fsencode(target.as_posix()).decode(errors="replace")
    return written if "." in written or target.is_absolute() else f"./{written}"
