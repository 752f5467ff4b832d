"""What is remembered of pictures from one build to the next in one process, which keeps the preview quick."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from pathlib import Path
from typing import Generic, TypeVar

from generator.files import limits
from generator.files.fingerprints import fingerprint
from generator.files.reading import note_read, read_bytes
from generator.problems import Place

Value = TypeVar("Value")

# A file that was saved this lately could be saved again within one tick of a coarse file system's clock.
_SETTLED_AFTER_SECONDS = 2


class Memory(Generic[Value]):
    """Forgets what was used longest ago, once its values weigh more than `capacity`."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._entries: OrderedDict[Hashable, tuple[Value, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Value | None:
        with self._lock:
            if key not in self._entries:
                return None
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def keep(self, key: Hashable, value: Value, weight: int = 1) -> Value:
        with self._lock:
            if key not in self._entries:
                self._entries[key] = value, weight
                self._room -= weight
            while self._room < 0:
                _, (_, freed) = self._entries.popitem(last=False)
                self._room += freed
        return value


_fingerprints = Memory[str](limits.PIECES)


def file_fingerprint(path: Path, named_at: Place) -> str:
    """Of the file's bytes, which are read again only if it has changed."""
    note_read(path)
    try:
        status = path.stat()
    except (OSError, ValueError):
        return fingerprint(read_bytes(path, limits.PICTURE_BYTES, named_at))  # Which says what is wrong.
    key = (path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    if known := _fingerprints.get(key):
        return known
    is_settled = abs(time.time() - status.st_mtime) > _SETTLED_AFTER_SECONDS
    found = fingerprint(read_bytes(path, limits.PICTURE_BYTES, named_at))
    return _fingerprints.keep(key, found) if is_settled else found
