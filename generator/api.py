"""Checking, counting and building: the functions that `generator` exports and the commands sit on."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.definitions.problems import InputError, Problem, fault, in_order, quoted
from generator.printing.checked_game import check_game
from generator.printing.counts import Counts
from generator.printing.earlier_builds import read_manifest
from generator.printing.job import plan_job
from generator.printing.output import write_output
from generator.printing.settings import print_settings

PathName = str | os.PathLike[str]
FORMATS = ("pdf", "svg")


@dataclass(frozen=True)
class Build:
    """What `build` wrote. `take_out` lists component, id and count of the pieces that a reprint makes obsolete."""

    folder: Path
    files: tuple[Path, ...]
    sheets: int
    pieces: int
    take_out: tuple[tuple[str, str, int], ...]
    warnings: tuple[Problem, ...]


def check(game: PathName, *, play: bool = True, allow: Iterable[PathName] = ()) -> list[Problem]:
    """Every error and warning of a definition. With `play`, bots also try whether it can be won."""
    try:
        checked = check_game(game, allow=allow)
    except InputError as error:
        return list(error.problems)
    if not play:
        return list(checked.warnings)
    from generator.playing import play_warnings

    return in_order([*checked.warnings, *play_warnings(checked.loaded)])


def count(source: PathName, *, players: int | None = None, allow: Iterable[PathName] = ()) -> Counts:
    """The components of a definition beside the rulebook's numbers, or of a built PDF beside what it should hold."""
    if Path(source).name == "manifest.json":
        raise fault("a manifest says what was meant to be printed, and holds no pieces", hint="count the PDF beside it")
    if Path(source).suffix.lower() != ".pdf":
        return check_game(source, players, allow=allow).counts
    from generator.printing.pdf_contents import count_pdf

    return count_pdf(Path(source))


def build(
    game: PathName,
    output: PathName = "output",
    *,
    players: int | None = None,
    only: Sequence[str] | None = None,
    formats: Sequence[str] = FORMATS,
    theme: str | None = None,
    printer: str | None = None,
    paper: str | None = None,
    margin: str | float | None = None,
    bleed: str | float | None = None,
    backs: str | None = None,
    flip: str | None = None,
    back_offset: str | tuple[float, float] | None = None,
    split: bool = False,
    changed_since: PathName | None = None,
    allow: Iterable[PathName] = (),
) -> Build:
    """Write a game's print files to a folder of its name in `output`. The options are those of `tilepress build`.

    Raises `InputError` for faulty input and `OSError` if the files cannot be written; earlier output is then untouched.
    """
    if unknown := [name for name in formats if name not in FORMATS]:
        raise fault(f"unknown format {quoted(unknown[0])}", hint="the formats are pdf and svg")
    earlier = read_manifest(Path(changed_since)) if changed_since else None
    backs = backs or ("duplex" if split else None)
    settings = print_settings(
        printer,
        earlier.settings if earlier else None,
        paper=paper,
        margin=margin,
        bleed=bleed,
        backs=backs,
        flip=flip,
        back_offset=back_offset,
    )
    if split and settings.backs != "duplex":
        raise fault("fronts and backs can be split only for two-sided printing", hint="use --backs duplex")
    if earlier:
        players, theme = players or earlier.players, theme or earlier.theme
    checked = check_game(game, players, theme, allow, settings)
    job, folder = plan_job(checked, settings, only, earlier), Path(output, checked.loaded.name)
    take_out = tuple((held.component, held.id, held.count) for held in job.manifest.take_out)
    pieces = sum(component.count for component in job.components)
    if earlier and not pieces and not take_out and earlier.booklet == checked.wording:
        return Build(folder, (), 0, 0, (), job.warnings)
    written, notes = write_output(folder, job.files(formats, split))
    return Build(folder, written, job.manifest.sheets, pieces, take_out, job.warnings + notes)
