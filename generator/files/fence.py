"""How far from its own folder a definition may read, since it may be a stranger's."""

import logging
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from generator.files.bundled import DATA, TEMPLATES
from generator.problems import Place, fault
from generator.problems.wording import plain_text, quoted

Folders = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

# Not a `Problem`: reading `../cards.csv` is sound, also under --strict. Unless it is set up, logging writes to stderr.
_log = logging.getLogger("tilepress")
_mentioned: set[Path] = set()
_home: ContextVar[Path | None] = ContextVar("home", default=None)
_allowed: ContextVar[tuple[Path, ...]] = ContextVar("allowed", default=())


@contextmanager
def allowing(folders: Folders) -> Iterator[None]:
    """Inside, definitions may read anything in these folders too."""
    each = [folders] if isinstance(folders, str | os.PathLike) else folders
    token = _allowed.set((*_allowed.get(), *map(_real, each)))
    try:
        yield
    finally:
        _allowed.reset(token)


def allowed_folders() -> tuple[Path, ...]:
    return _allowed.get()


@contextmanager
def reading_from(folder: Path) -> Iterator[None]:
    """Inside, the files that are named are judged by where they lie from `folder`, the definition's."""
    token = _home.set(_real(folder))
    try:
        yield
    finally:
        _home.reset(token)


def refuse_hidden(path: Path, name: str, named_at: Place) -> None:
    """Hidden folders are where programs keep their secrets, which a definition could otherwise print."""
    home = _home.get()
    if home is None or (target := _outside(path)) is None:
        return
    shared = {home, *home.parents}
    for step in (*reversed(target.parents[:-1]), target):
        if step not in shared and _is_hidden(step):
            message = f"{quoted(name)} is outside the definition's folder, and {quoted(step.name)} is hidden"
            raise fault(message, named_at, "move it or, if you trust this definition, add --allow with its folder")


def mention_if_outside(path: Path, named_at: Place) -> None:
    """Say, once, that a file beyond the definition's folder is read."""
    if named_at.file and (target := _outside(path)) and target not in _mentioned:
        _mentioned.add(target)
        _log.warning("%s", plain_text(f'{named_at}: note: reading "{path}", outside the definition\'s folder'))


def _outside(path: Path) -> Path | None:
    """Where the path leads, links followed, if that is beyond the folders that may be read freely."""
    if (home := _home.get()) is None:
        return None
    target = _real(path)
    return None if any(map(target.is_relative_to, (home, DATA, TEMPLATES, *_allowed.get()))) else target


def _real(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.realpath(path))  # Unlike `Path.resolve`, this does not raise on a loop of links.


def _is_hidden(path: Path) -> bool:
    """By its name, or by the flag that Windows gives AppData and macOS gives Library."""
    if path.name.startswith("."):
        return True
    try:
        status = path.lstat()
    except OSError:
        return False
    on_windows = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    on_macos = getattr(status, "st_flags", 0) & stat.UF_HIDDEN
    return bool(on_windows or on_macos)
