"""Keeping something that is made from a user's files up to date with them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from generator.files.reading import Stamp, noting_reads, stamp
from generator.problems import InputError, Problem
from generator.workshop.web.gallery import DRAWING

T = TypeVar("T")


@dataclass(frozen=True)
class Snapshot(Generic[T]):
    """`made` is the last good result, and `failure` says why the latest attempt failed, if it did."""

    version: int = 0
    made: T | None = None
    failure: tuple[Problem, ...] = ()


class Follower(Generic[T]):
    """Makes its subject again whenever a file that went into it has changed.

    It asks those files for their times and does not watch folders, which also covers a file that is still missing, one
    in another folder, and editors that save by renaming.
    """

    def __init__(self, make: Callable[[], T]) -> None:
        self.make = make
        self.snapshot: Snapshot[T] = Snapshot()
        self.sources: dict[Path, Stamp] = {}

    def latest(self) -> Snapshot[T]:
        if self._is_outdated():
            with DRAWING:
                if self._is_outdated():
                    self.refresh()
        return self.snapshot

    def _is_outdated(self) -> bool:
        return not self.snapshot.version or any(stamp(path) != seen for path, seen in self.sources.items())

    def refresh(self) -> None:
        with DRAWING, noting_reads() as sources:
            version, made = self.snapshot.version + 1, self.snapshot.made
            failure: tuple[Problem, ...] = ()
            try:
                made = self.make()
            except InputError as error:
                failure = error.problems
            except Exception as error:  # A half-typed file must not stop the server.
                failure = (Problem(f"unexpected {type(error).__name__}: {error}"),)
            if failure:
                # A fault may stop the reading early, so the files that were read before are still followed.
                sources.update({path: stamp(path) for path in self.sources if path not in sources})
            self.snapshot = Snapshot(version, made, failure)
            self.sources = sources
