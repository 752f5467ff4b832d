"""Replacing a folder of output as a whole, while leaving alone whatever else the user keeps in it."""

import hashlib
import json
import os
import shutil
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.files.locks import locked

Files = Iterable[tuple[str, bytes]]
LEDGER = ".tilepress-files"
_STAGE = ".tilepress-partial-"
_ABANDONED_AFTER_SECONDS = 600


def write_folder(folder: Path, files: Files, carried_over: Callable[[], Files] = tuple) -> list[Path]:
    """Make `files`, by relative name, the output in `folder`. Returns the user's files that were moved out of the way.

    All are written beside the folder first, so a failure changes nothing. A ledger of their hashes tells the next
    run which files are ours to replace or remove. `carried_over` may read the folder's present files: no other run
    changes them between that and the end of this one.
    """
    parent = folder.resolve().parent
    try:
        parent.mkdir(parents=True, exist_ok=True)
        _sweep(parent)
        # Not `mkdtemp`: on Windows, what is made in its folder stays readable by its owner alone.
        stage = parent / f"{_STAGE}{os.getpid()}-{os.urandom(8).hex()}"
        stage.mkdir()
    except OSError as error:
        raise _blamed(error, folder) from None
    try:
        hashes = {}
        for name, content in files:
            hashes[name] = _stage(stage / "new" / name, content, folder / name)
        with locked(parent), _uninterrupted():
            for name, content in carried_over():
                hashes[name] = _stage(stage / "new" / name, content, folder / name)
            return _commit(stage, folder, hashes)
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _blamed(error: OSError, path: Path) -> OSError:
    return OSError(error.errno, f"cannot write here: {error.strerror or error}", str(path))


def _stage(path: Path, content: bytes, final: Path) -> str:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise _blamed(error, final) from None
    return hashlib.sha256(content).hexdigest()


def _sweep(parent: Path) -> None:
    """Remove what a killed run left half written."""
    for stage in parent.glob(f"{_STAGE}*"):
        with suppress(OSError, ValueError):
            if not _may_be_running(int(stage.name.removeprefix(_STAGE).split("-")[0]), stage):
                shutil.rmtree(stage)


def _may_be_running(process: int, stage: Path) -> bool:
    if os.name != "posix":
        return time.time() - stage.stat().st_mtime < _ABANDONED_AFTER_SECONDS
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C and a polite kill wait for the few renames that put the new output in place."""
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


def _ours(folder: Path) -> set[str]:
    """The files that an earlier run wrote, and that nobody has changed since."""
    try:
        entries = [(str(name), digest) for name, digest in json.loads((folder / LEDGER).read_bytes())["files"]]
    except (OSError, ValueError, KeyError, TypeError):
        return set()
    inside = folder.resolve()
    return {
        name
        for name, digest in entries
        if (folder / name).resolve().is_relative_to(inside) and _hash(folder / name) == digest
    }


def _hash(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _commit(stage: Path, folder: Path, hashes: dict[str, str]) -> list[Path]:
    ours = _ours(folder)
    stale = sorted(ours - set(hashes))
    _stage(stage / "new" / LEDGER, json.dumps({"format": 1, "files": sorted(hashes.items())}).encode(), folder)
    if not folder.exists() and not folder.is_symlink():
        _rename_all([(stage / "new", folder)])
        return []
    # Stale files go first: where case is ignored, one of them may bear a new file's name.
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
            and _hash(target) != hashes[name]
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
    return kept


def _rename_all(moves: list[tuple[Path, Path]]) -> None:
    """All of the renames or, if one fails (a PDF open in a viewer, say), none."""
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            done.append((source, target))
    except OSError as error:
        for moved_from, moved_to in reversed(done):
            moved_to.replace(moved_from)
        raise _blamed(error, source if _STAGE in str(target) else target) from None
