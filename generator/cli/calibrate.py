from typing import Any

import click

from generator.cli.options import example, output_option
from generator.cli.print_options import printer_options
from generator.problems import InputError


@click.command(
    epilog=example("calibrate --paper letter", "calibrate --save home --paper letter --back-offset 1.5,-0.5")
)
@click.argument("game", required=False)
@output_option
@printer_options
@click.option("--save", metavar="NAME", help="Remember these settings as a printer profile.")
def calibrate(game: str | None, output: str, printer: str | None, save: str | None, **options: Any) -> None:
    """Make a two-sided test sheet for a printer.

    Held to the light, it shows how far the printer's backs drift, and says what to type to cancel that.
    With a GAME, the sheet is in that game's `words`.
    """
    from pathlib import Path

    from generator.cli.messages import say, show_problems
    from generator.files.writing import write_folder
    from generator.phrases import ENGLISH
    from generator.printing.calibration import calibration_pages, save_command
    from generator.printing.checked_game import check_game
    from generator.printing.first_page.advice import paper_name
    from generator.printing.settings import print_settings, profile_path, save_profile
    from generator.problems import fault
    from generator.writers.pdf import pdf_bytes

    known = printer or (save if save and profile_path(save).exists() else None)
    settings = print_settings(known, **options)
    context = check_game(game).context if game else None
    try:
        pages = calibration_pages(settings, save or printer, context)
    except InputError as error:
        raise fault(f"the calibration sheet's text {error.message}", hint=error.hint) from None
    sheet = pdf_bytes(pages, (context.say if context else ENGLISH)("calibration.title"))
    if save:
        say(f"Saved the printer profile {save_profile(save, settings)}.")
    (path,), _, notes = write_folder(Path(output, "calibration"), [("calibration.pdf", sheet)])
    show_problems(notes)
    say(
        f"Print {path} on one sheet of {paper_name(settings)} at 100%, two-sided, flipping on the {settings.flip} edge."
    )
    if save:
        say(f"Both lines should now cover the middle step. Then build with: --backs duplex --printer {save}")
    else:
        say(f"Hold it to the light, read X and Y, and type:\n  {save_command(settings, printer)}")
