"""Checking and building: the functions that `generator` exports."""

from collections.abc import Iterable, Sequence

from generator.counting import count
from generator.makeup.matching import unmet_warnings
from generator.makeup.tile_decks import tile_decks
from generator.printing.building import FORMATS, Build, check_formats, write_job
from generator.printing.checked_game import check_game
from generator.printing.options import JobOptions, PathName, as_tuple
from generator.printing.planning import plan_job
from generator.problems import InputError, Problem, in_order

__all__ = ["Build", "build", "check", "count"]


def check(game: PathName, *, play: bool = True, allow: PathName | Iterable[PathName] = ()) -> list[Problem]:
    """Every error and warning of a definition. With `play`, bots also try whether it can be won."""
    try:
        checked = check_game(game, JobOptions.of(allow=allow))
    except InputError as error:
        return list(error.problems)
    definition = checked.loaded.definition
    warnings = in_order([*checked.warnings, *unmet_warnings(definition, tile_decks(definition, checked.rows).values())])
    if not play:
        return warnings
    from generator.playing import play_warnings

    return in_order([*warnings, *play_warnings(checked.loaded)])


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
    allow: PathName | Iterable[PathName] = (),
    add_on: bool = False,
    extras: Sequence[str] = (),
    booklet: str | None = None,
    overrides: Sequence[str] = (),
    gap: str | float | None = None,
    grid: str | tuple[int, int] | None = None,
    marks: str | None = None,
) -> Build:
    """Write a game's print files to a folder of its name in `output`. The options are those of `tilepress build`.

    Raises `InputError` for faulty input and `OSError` if the files cannot be written; earlier output is then untouched.
    """
    check_formats(formats := as_tuple(formats))
    options = JobOptions.of(
        players=players,
        only=only,
        theme=theme,
        printer=printer,
        paper=paper,
        margin=margin,
        bleed=bleed,
        gap=gap,
        grid=grid,
        marks=marks,
        backs=backs,
        flip=flip,
        back_offset=back_offset,
        split=split,
        changed_since=changed_since,
        allow=allow,
        add_on=add_on,
        extras=extras,
        booklet=booklet,
        overrides=overrides,
    )
    return write_job(plan_job(game, options, output), output, formats)
