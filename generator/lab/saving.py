"""Writing the lab's files: whole or not at all, and never over a user's own."""

import os
from contextlib import suppress
from pathlib import Path

from generator.games.loading import LoadedGame
from generator.games.registry import bundled_definitions
from generator.problems import Place, fault

# Near the top of each page and picture that we make. Such a file can be made again, so it may be replaced.
SIGNATURE = "Made by Tilepress"


def claim(path: Path, force: bool, content: str | None = None) -> None:
    """Refuse a path that holds anything but our own page or picture, or this very `content`."""
    if path.exists():
        if not path.is_file():
            raise fault("this is not a regular file", Place(str(path)), "give the name of a file to write")
        held = path.read_bytes()
        ours = f"<!-- {SIGNATURE} -->".encode() in held[:200] if content is None else held == _bytes(content)
        if not ours and not force:
            raise fault("this file already exists", Place(str(path)), "choose another name, or replace it with --force")
    path.parent.mkdir(parents=True, exist_ok=True)


def save(path: Path, content: str) -> None:
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.part")
    try:
        draft.write_bytes(_bytes(content))
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def _bytes(content: str) -> bytes:
    """A file name in another encoding may have left a stray character in it."""
    return content.encode(errors="replace")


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
