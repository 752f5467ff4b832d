"""Writing a command's files, and telling the user of any of their own that were in the way."""

from collections.abc import Callable, Iterator
from pathlib import Path

from generator.files.folders import Files, write_folder
from generator.problems import Place, Problem, warning


def write_output(
    folder: Path, files: Files, carried_over: Callable[[], Files] = tuple
) -> tuple[tuple[Path, ...], tuple[Problem, ...]]:
    """The paths that were written, and the warnings. The arguments are those of `write_folder`."""
    paths: list[Path] = []

    def listed(some: Files) -> Iterator[tuple[str, bytes]]:
        for name, content in some:
            paths.append(folder / name)
            yield name, content

    kept = write_folder(folder, listed(files), lambda: listed(carried_over()))
    message = "a file that Tilepress did not write, or that was edited since, was in the way and now has this name"
    return tuple(paths), tuple(warning(message, Place(str(path))) for path in kept)
