"""Writing a command's files, and telling the user of any of their own that were in the way."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.definitions.problems import Place, Problem, warning
from generator.writers.folder import write_folder


def write_output(folder: Path, files: Iterable[tuple[str, bytes]]) -> tuple[tuple[Path, ...], tuple[Problem, ...]]:
    """The paths that were written, and the warnings."""
    paths: list[Path] = []

    def listed() -> Iterator[tuple[str, bytes]]:
        for name, content in files:
            paths.append(folder / name)
            yield name, content

    kept = write_folder(folder, listed())
    message = "a file that Tilepress did not write, or that was edited since, was in the way and now has this name"
    return tuple(paths), tuple(warning(message, Place(str(path))) for path in kept)
