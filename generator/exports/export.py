"""One export, from a definition to its folder."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from generator.definitions.problems import Problem, fault
from generator.exports.cutter import cutter_files
from generator.exports.images import SERVICE_BLEED, image_files
from generator.exports.tts import tts_files
from generator.printing.checked_game import check_game
from generator.printing.job import plan_job
from generator.printing.output import write_output
from generator.printing.settings import print_settings


def export_game(
    game: str,
    target: str,
    output: str,
    *,
    players: int | None,
    theme: str | None,
    only: Sequence[str] | None,
    allow: Iterable[str],
    preset: str | None,
    url: str | None,
    printer: str | None,
    **options: object,
) -> tuple[Path, tuple[Path, ...], list[Problem]]:
    """The folder, the files in it, and the warnings."""
    settings = print_settings(printer, **options)
    checked = check_game(game, players, theme, allow)
    folder, components, problems = Path(output, checked.loaded.name, target), checked.only(only), list(checked.warnings)
    if not components:
        raise fault(
            "there is nothing to export", checked.loaded.definition.place("game"), "give some piece a count above 0"
        )
    if target == "png":
        files = image_files(components, SERVICE_BLEED if options["bleed"] is None else settings.bleed, preset, problems)
    elif target == "cutter":
        files = cutter_files(plan_job(checked, settings, only))
    else:
        files = tts_files(
            checked.loaded.name,
            checked.loaded.definition.name,
            components,
            checked.players,
            url or folder.resolve().as_uri(),
        )
    written, notes = write_output(folder, files)
    return folder, written, [*problems, *notes]
