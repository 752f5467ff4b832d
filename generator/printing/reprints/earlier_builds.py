"""Finding the manifest of an earlier build, and the options that it was printed with."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.files import limits
from generator.files.reading import is_file, read_bytes
from generator.files.tree import fold
from generator.games.registry import bundled_definitions, definition_file
from generator.printing.manifest import MANIFEST_NAME, WHOLE_MANIFEST_NAME, Manifest, parse_manifest
from generator.printing.options import JobOptions, PathName
from generator.problems import InputError, Place, fault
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


def last_build(folder: Path) -> Manifest | None:
    """The build that an output folder holds, if there is one that can be read."""
    with suppress(InputError):
        return _with_whole_build(read_manifest(folder / MANIFEST_NAME), folder)
    return None


def earlier_build(path: Path) -> Manifest:
    """The build that `--changed-since` names. Pieces chosen with `--only` have the settings of the box they joined."""
    manifest = _with_whole_build(read_manifest(path), path if path.is_dir() else path.parent)
    if not (follows := manifest.follows):
        return manifest
    own = {
        "box": manifest.box,
        "reprints": manifest.reprints,
        "extras": (*(follows.extras or ()), *(manifest.extras or ())),
        "overrides": (*(follows.overrides or ()), *(manifest.overrides or ())),
    }
    return follows.model_copy(update=own)


def _with_whole_build(manifest: Manifest, folder: Path) -> Manifest:
    """Earlier releases recorded only the pieces that `--only` chose, but kept the whole game's manifest beside them."""
    if manifest.kind == "chosen" and not manifest.follows:
        with suppress(InputError):
            if (whole := read_manifest(folder / WHOLE_MANIFEST_NAME)).game == manifest.game:
                known = {(held.component, held.front) for held in whole.box}
                added = [held for held in manifest.box if (held.component, held.front) not in known]
                return manifest.model_copy(update={"follows": whole, "box": [*whole.box, *added]})
    return manifest


def with_earlier_options(earlier: Manifest, game: PathName, options: JobOptions) -> JobOptions:
    """A reprint is of the game as it was printed. New extras and `--set` values are added to the earlier ones."""
    overrides = (*(earlier.overrides or ()), *options.overrides)
    by_key = {tuple(map(fold, each.partition("=")[0].split("."))): each for each in overrides}
    return replace(
        options,
        players=options.players or earlier.players,
        theme=options.theme or _earlier_theme(earlier, game),
        overrides=tuple(by_key.values()),
        extras=(*(earlier.extras or ()), *options.extras),
        add_on=options.add_on or earlier.base is not None,
    )


def theme_reference(theme: str, game: PathName) -> str:
    """A theme's file as a manifest names it: from the definition's folder, so that the two can move together."""
    with suppress(ValueError):  # On another drive, the path stays as it is.
        theme = os.path.relpath(theme, _home(game))
    return Path(theme).as_posix()


def _earlier_theme(earlier: Manifest, game: PathName) -> str | None:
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
