"""Finding the manifest of an earlier build, and the theme that it was printed in."""

import os
from contextlib import suppress
from pathlib import Path

from generator.files import limits
from generator.files.reading import is_file, read_bytes
from generator.games.registry import bundled_definitions, definition_file
from generator.printing.manifest import MANIFEST_NAME, Manifest, parse_manifest
from generator.printing.options import PathName
from generator.problems import Place, fault
from generator.problems.wording import quoted


def read_manifest(path: Path) -> Manifest:
    """From a manifest, a build's folder, or a PDF. Of a PDF that joins a build and its reprints, the newest."""
    if path.is_dir():
        path = path / MANIFEST_NAME
    if path.suffix.lower() != ".pdf":
        return parse_manifest(read_bytes(path, limits.MANIFEST_BYTES), path)
    from generator.printing.counting.pdf_contents import read_pdf

    manifests = [job.manifest for job in read_pdf(path)]
    if len({manifest.game for manifest in manifests}) > 1:
        raise fault("this PDF joins builds of different games", Place(str(path)), "name the PDF of just one of them")
    # Where nothing tells two builds apart, the one that was joined on last is taken for the newer.
    return max(reversed(manifests), key=lambda manifest: (manifest.generation, manifest.is_whole))


def theme_reference(theme: str, game: PathName) -> str:
    """A theme's file as a manifest names it: from the definition's folder, so that the two can move together."""
    with suppress(ValueError):  # On another drive, the path stays as it is.
        theme = os.path.relpath(theme, _home(game))
    return Path(theme).as_posix()


def earlier_theme(earlier: Manifest, game: PathName) -> str | None:
    if not earlier.theme_file:
        return earlier.theme
    written = Path(earlier.theme_file)
    for path in (_home(game) / written, written, _home(game) / written.name, Path(written.name)):
        if is_file(path):
            return os.path.normpath(path) if is_file(Path(os.path.normpath(path))) else str(path)
    message = f"the earlier build was printed in the theme {quoted(earlier.theme_file)}, which cannot be found"
    raise fault(message, hint="give --theme that file, or another theme to print everything in")


def _home(game: PathName) -> Path:
    path = definition_file(game)
    return Path() if path in bundled_definitions().values() else path.parent
