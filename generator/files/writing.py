"""Writing a file or a folder whole or not at all, without losing anything that the user made or edited."""

import hashlib
import json
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from generator.problems import Place, Problem, fault, warning

Files = Iterable[tuple[str, bytes]]
LEDGER = ".tilepress-files"
_STAGE = ".tilepress-partial-"


class Written(NamedTuple):
    """`left` are the files of an earlier run that are still there."""

    files: tuple[Path, ...]
    left: tuple[Path, ...]
    warnings: tuple[Problem, ...]


def replace_file(path: Path, content: bytes, last_check: Callable[[], None] = lambda: None) -> None:
    """Write one file, keeping its permissions. `last_check` runs just before the old one goes, and may raise."""
    draft = path.with_name(f"{_STAGE}{os.urandom(8).hex()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            if path.is_file():  # A power cut must not cost both the old content and the new.
                file.flush()
                os.fsync(file.fileno())
                shutil.copymode(path, draft)
        last_check()
        draft.replace(path)
    except OSError as error:
        raise _cannot_write(error, path) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_new(files: Mapping[Path, bytes]) -> None:
    """Write all of the files or, if one is there already or cannot be written, none."""
    for path in files:
        if path.exists() or path.is_symlink():
            raise fault("this file already exists, and was left as it is", Place(str(path)), "choose another name")
    written = []
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(content)
    except OSError:
        for path in written:
            path.unlink()
        raise


def write_folder(folder: Path, files: Files, leave: Callable[[str], bool] = lambda name: False) -> Written:
    """Make `files`, by relative name, the output in `folder`.

    All are written beside the folder first, so a failure changes nothing. A ledger of their hashes tells the next run
    which files are ours and unedited. Those are replaced or removed, unless `leave` says that one should stay. Runs
    take turns, so `files` may read the folder while it is iterated.
    """
    from filelock import FileLock

    real = folder.resolve()
    # The lock is among the temporary files, as it outlasts the run and some network drives have no locks.
    key = _hash(os.fsencode(f"{os.path.expanduser('~')} {real}".casefold()))[:16]  # noqa: PTH111
    # Not `mkdtemp`: on Windows, what is made in its folder stays readable by its owner alone.
    stage = real.parent / f"{_STAGE}{key}-{os.urandom(8).hex()}"
    with FileLock(Path(tempfile.gettempdir(), f"tilepress-{key}.lock")):
        for abandoned in real.parent.glob(f"{_STAGE}{key}-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        try:
            _stage(stage / "new" / LEDGER, b"", folder)
            hashes = {name: _stage(stage / "new" / name, content, folder / name) for name, content in files}
            with _uninterrupted():
                return _commit(stage, folder, hashes, leave)
        finally:
            shutil.rmtree(stage, ignore_errors=True)


def _cannot_write(error: OSError, path: Path) -> OSError:
    return OSError(error.errno, f"cannot write here: {error.strerror or error}", str(path))


def _stage(path: Path, content: bytes, final: Path) -> str:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise _cannot_write(error, final) from None
    return _hash(content)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Make Ctrl-C and a polite kill wait for the few renames that put the new output in place."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    usual = {
        each: signal.signal(each, lambda number, _: held.append(number)) for each in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)
        for number in held[:1]:
            signal.raise_signal(number)


def _ours(folder: Path) -> dict[str, str]:
    """The hashes of the files that an earlier run wrote, and that nobody has changed since."""
    try:
        entries = [(str(name), digest) for name, digest in json.loads((folder / LEDGER).read_bytes())["files"]]
    except (OSError, ValueError, KeyError, TypeError):
        return {}
    inside = folder.resolve()
    return {
        name: digest
        for name, digest in entries
        if (folder / name).resolve().is_relative_to(inside) and _holds(folder / name, digest)
    }


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _holds(path: Path, digest: str) -> bool:
    return path.is_file() and _hash(path.read_bytes()) == digest


def _commit(stage: Path, folder: Path, hashes: dict[str, str], leave: Callable[[str], bool]) -> Written:
    ours, written = _ours(folder), tuple(folder / name for name in hashes)
    left = {name: digest for name, digest in ours.items() if name not in hashes and leave(name)}
    stale = sorted(ours.keys() - hashes.keys() - left.keys())
    ledger = {"format": 1, "files": sorted((left | hashes).items())}
    _stage(stage / "new" / LEDGER, json.dumps(ledger).encode(), folder)
    if not folder.exists() and not folder.is_symlink() and all((stage / "new" / name).exists() for name in hashes):
        _rename_all([(stage / "new", folder)])
        return Written(written, (), ())
    # Stale files go first: where case is ignored, one of them may have a new file's name.
    moves = [(folder / name, stage / "old" / name) for name in stale]
    kept = []
    for name in [*hashes, LEDGER]:
        target = folder / name
        if target.is_dir():
            raise OSError(0, "cannot write here: a folder has this name", str(target))
        if name in ours or (name == LEDGER and target.exists()):
            moves.append((target, stage / "old" / name))
        elif (
            target.exists()
            and not _holds(target, hashes[name])
            and not any(map(target.samefile, (folder / old for old in stale)))
        ):
            spares = (target.with_stem(f"{target.stem}.kept{number or ''}") for number in range(10_000))
            kept.append(next(spare for spare in spares if not spare.exists()))
            moves.append((target, kept[-1]))
        moves.append((stage / "new" / name, target))
    _rename_all(moves)
    for name in stale:
        for emptied in list(Path(name).parents)[:-1]:
            with suppress(OSError):
                (folder / emptied).rmdir()
    message = "a file that Tilepress did not write, or that was edited since, was in the way and now has this name"
    warnings = tuple(warning(message, Place(str(path))) for path in kept)
    return Written(written, tuple(folder / name for name in left), warnings)


def _rename_all(moves: list[tuple[Path, Path]]) -> None:
    """Do all of the renames or, if one fails (a PDF is open in a viewer, say), none."""
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            done.append((source, target))
    except OSError as error:
        for moved_from, moved_to in reversed(done):
            moved_to.replace(moved_from)
        raise _cannot_write(error, source if _STAGE in str(target) else target) from None
