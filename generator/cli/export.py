from typing import Any

import click

from generator.cli.options import allow_option, example, game_argument, output_option, players_option
from generator.cli.print_options import printer_options, sheet_options

_PRESETS = {"tgc": "tgc", "thegamecrafter": "tgc", "gamecrafter": "tgc", "mpc": "mpc", "makeplayingcards": "mpc"}
_SHEET_SETTINGS = ("printer", "paper", "margin", "flip", "back_offset", "backs")
_ONLY_FOR = {"preset": ("png",), "url": ("tts",), "bleed": ("png", "cutter")} | dict.fromkeys(
    _SHEET_SETTINGS, ("cutter",)
)


def _preset(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    return value and _PRESETS[click.Choice(list(_PRESETS))(value.lower().replace("-", ""), param, ctx)]


def _web_address(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value and not value.startswith(("https://", "http://", "file:///")):
        raise click.BadParameter("give the address of a folder, such as https://example.com/linwood")
    return value


@click.command(epilog=example("export linwood --to png --preset tgc", "export landyland --to cutter --paper letter"))
@game_argument
@click.option(
    "--to", required=True, type=click.Choice(["png", "cutter", "tts"], case_sensitive=False), help="What to make."
)
@output_option
@players_option
@click.option(
    "--preset",
    callback=_preset,
    metavar="tgc|mpc",
    help="png: the pixel sizes of The Game Crafter or MakePlayingCards.",
)
@click.option(
    "--url",
    callback=_web_address,
    metavar="ADDRESS",
    help="tts: where the images will be hosted.  [default: this computer]",
)
@printer_options
@sheet_options
@allow_option
def export(game: str, to: str, output: str, **options: Any) -> None:
    """Write files for print services, cutters or Tabletop Simulator.

    png is one image for each design and back, at 300 dpi with 1/8 inch of bleed. cutter is an SVG of cuts and scores
    for each sheet, with the PDF that they fit. tts is a save with its images.
    """
    from generator.cli.messages import say, show_problems
    from generator.definitions.problems import counted
    from generator.exports.export import export_game

    for name, targets in _ONLY_FOR.items():
        if options[name] is not None and to not in targets:
            raise click.UsageError(f"--{name.replace('_', '-')} is for --to {' or '.join(targets)}.")
    if options["preset"] and options["bleed"]:
        raise click.UsageError("A --preset fixes the bleed: leave out --bleed.")
    folder, files, warnings = export_game(game, to, output, **options)
    show_problems(warnings)
    say(f"Wrote {counted(len(files), 'file')} to {folder}.")
    hosting = (
        f"Upload the PNG files to {options['url']}."
        if options["url"]
        else "Only this computer sees the images: use --url to play online."
    )
    next_steps = {
        "png": "quantities.csv says how many of each to order.",
        "cutter": "Print the PDF there at 100%. Each SVG has the number of the page that it lies over.",
        "tts": f"Copy {files[0].name} to Tabletop Simulator's Saves folder. {hosting}",
    }
    say(next_steps[to])
