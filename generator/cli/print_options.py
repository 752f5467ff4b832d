"""The options that say what is printed and how, shared by `build`, `export`, `preview` and `calibrate`."""

import click

from generator.cli.options import all_of, comma_list, set_option
from generator.problems import InputError


def _readable(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    """A setting that cannot be read is wrong usage."""
    if value is not None and not ctx.resilient_parsing:
        from generator.printing.settings import PARSERS

        try:
            PARSERS[str(param.name)](value)
        except InputError as error:
            raise click.BadParameter(f"{error.message}: {error.hint}") from None
    return value


def _known_theme(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value is None or value.lower().endswith((".yaml", ".yml")):
        return value
    return str(
        click.Choice(["colour", "low-ink", "mono"], case_sensitive=False)(value.replace("color", "colour"), param, ctx)
    )


printer_options = all_of(
    click.option("--printer", metavar="NAME", help="Take the settings of a saved profile."),
    click.option(
        "--paper",
        callback=_readable,
        metavar="SIZE",
        help="a4, letter, legal, tabloid, a3, a5, a6, b4, b5, or WxH such as 210x297mm.  [default: a4]",
    ),
    click.option(
        "--margin",
        callback=_readable,
        metavar="LENGTH",
        help="The edge that is left unprinted; or SIDES,ENDS.  [default: 5mm]",
    ),
    click.option(
        "--flip",
        type=click.Choice(["long", "short"], case_sensitive=False),
        help="The edge on which a sheet turns over.  [default: long]",
    ),
    click.option(
        "--back-offset", callback=_readable, metavar="X,Y", help="Move the backs right and down on their page, in mm."
    ),
    click.option(
        "--gap",
        callback=_readable,
        metavar="LENGTH",
        help="The paper between neighbouring cuts.  [default: auto, as much as the bleed needs]",
    ),
    click.option(
        "--grid",
        callback=_readable,
        metavar="COLUMNSxROWS",
        help="So many cards or tiles to a sheet, centred, as in 3x2.  [default: auto, as many as fit]",
    ),
    click.option(
        "--marks",
        type=click.Choice(["corners", "lines", "outline", "none"], case_sensitive=False),
        help="How cuts are shown.  [default: corners]",
    ),
)
sheet_options = all_of(
    click.option(
        "--backs",
        type=click.Choice(["none", "duplex", "fold"], case_sensitive=False),
        help="How backs are printed.  [default: none]",
    ),
    click.option(
        "--bleed",
        callback=_readable,
        metavar="LENGTH",
        help="How far art runs past the cut.  [default: 3mm on tiles where that costs no sheet, or else 0]",
    ),
    click.option(
        "--theme",
        callback=_known_theme,
        metavar="THEME",
        help="colour, low-ink, mono, or a YAML file.  [default: the game's]",
    ),
    click.option(
        "--only",
        callback=comma_list,
        metavar="PIECES,...",
        help="Only these: a component such as tiles, a design such as tiles/fork, or tiles/fork=2 for two copies.",
    ),
    set_option,
)
job_options = all_of(
    click.option(
        "--add-on", is_flag=True, help="Only what the game adds to the one that it extends, with that game's backs."
    ),
    click.option(
        "--extras", callback=comma_list, metavar="NAME,...", help="Also print a box, tuck-boxes, player-aids, or all."
    ),
)
