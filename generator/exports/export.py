"""One export, from a definition to its folder."""

from pathlib import Path

from generator.definitions.problems import Problem, fault
from generator.exports.cutter import cutter_files
from generator.exports.images import SERVICE_BLEED, image_files
from generator.exports.tts import tts_files
from generator.printing.checked_game import check_game
from generator.printing.options import JobOptions
from generator.printing.output import write_output
from generator.printing.planning import plan_job, settings_of
from generator.printing.selection import select


def export_game(
    game: str, target: str, output: str, *, preset: str | None, url: str | None, **given: object
) -> tuple[Path, tuple[Path, ...], list[Problem]]:
    """The folder, the files in it, and the warnings."""
    options = JobOptions.of(**given)
    settings, checked = settings_of(options), check_game(game, options)
    selection = select(checked.loaded.definition.name, checked.components, options.only)
    components = selection.counted(selection.chosen(checked.components))
    folder, problems = Path(output, checked.loaded.name, target), list(checked.warnings)
    if not components:
        raise fault(
            "there is nothing to export", checked.loaded.definition.place("game"), "give some piece a count above 0"
        )
    if target == "png":
        files = image_files(components, SERVICE_BLEED if options.bleed is None else settings.bleed, preset, problems)
    elif target == "cutter":
        files = cutter_files(plan_job(game, options))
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
