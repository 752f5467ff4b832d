from typing import Any

import click

from generator.cli.options import allow_option, example, game_argument, output_option, players_option
from generator.cli.print_options import job_options, printer_options, sheet_options
from generator.exports.registry import DESTINATIONS, PRESET_NAMES

_PRESETS = {preset: name for name, destination in DESTINATIONS.items() for preset in destination.presets}


def _preset(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    name = (value or "").lower().replace("-", "").replace(" ", "")
    return str(click.Choice(list(_PRESETS))(PRESET_NAMES.get(name, name), param, ctx)) if name else None


def _web_address(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value and not value.startswith(("https://", "http://", "file:///")):
        raise click.BadParameter("give the address of a folder, such as https://example.com/linwood")
    return value


@click.command(epilog=example("export linwood --to png --preset tgc", "export landyland --to cutter --preset cricut"))
@game_argument
@click.option("--to", required=True, type=click.Choice(list(DESTINATIONS), case_sensitive=False), help="What to make.")
@output_option
@players_option
@click.option(
    "--preset",
    callback=_preset,
    metavar="NAME",
    help="png: tgc (The Game Crafter) or mpc (MakePlayingCards). cutter: silhouette or cricut.",
)
@click.option(
    "--url",
    callback=_web_address,
    metavar="ADDRESS",
    help="tts: where the images will be hosted.  [default: this computer]",
)
@printer_options
@sheet_options
@job_options
@allow_option
def export(game: str, to: str, output: str, **options: Any) -> None:
    """Write files for print services, cutters or Tabletop Simulator.

    png is one image for each design and back, at 300 dpi with 1/8 inch of bleed. cutter is a file of cuts and scores
    for each sheet, with the PDF that they fit. tts is a save with its images.
    """
    from generator.cli.messages import say, show_problems
    from generator.exports.export import Export
    from generator.printing.options import JobOptions
    from generator.problems.wording import counted

    for option, value in options.items():
        takers = [name for name, destination in DESTINATIONS.items() if option in destination.options]
        if value is not None and takers and to not in takers:
            raise click.UsageError(f"--{option.replace('_', '-')} is for --to {' or '.join(takers)}.")
    preset, url = options.pop("preset"), options.pop("url")
    if preset and _PRESETS[preset] != to:
        raise click.UsageError(f"--preset {preset} is for --to {_PRESETS[preset]}.")
    if preset and to == "png" and options["bleed"]:
        raise click.UsageError("A print service's --preset sets the bleed: leave out --bleed.")
    made = Export(game, to, output, JobOptions.of(**options), preset, url)
    files = made.write()
    show_problems(made.warnings)
    say(f"Wrote {counted(len(files), 'file')} to {made.folder}.")
    for note in made.notes:
        say(f"  {note}")
    say(made.next_step)
