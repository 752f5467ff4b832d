"""Taking turns with other runs of Tilepress that write to the same folder."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":

    @contextmanager
    def locked(folder: Path) -> Iterator[None]:
        """Windows cannot lock a folder, so a file among the temporary ones stands for it."""
        import tempfile

        from filelock import FileLock

        name = hashlib.sha256(os.fsencode(str(folder).casefold())).hexdigest()
        with FileLock(Path(tempfile.gettempdir(), f"tilepress-{name}.lock")):
            yield

else:
    import fcntl

    @contextmanager
    def locked(folder: Path) -> Iterator[None]:
        """The lock leaves no file behind, and ends with its process, however that ends."""
        handle = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # Some network drives have no locks.
                fcntl.flock(handle, fcntl.LOCK_EX)
            yield
        finally:
            os.close(handle)
