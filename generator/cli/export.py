from typing import Any

import click

from generator.cli.options import allow_option, example, game_argument, output_option, players_option
from generator.cli.print_options import job_options, printer_options, sheet_options

_PRESETS = {"tgc": "png", "mpc": "png", "silhouette": "cutter", "cricut": "cutter"}
_LONG_NAMES = {"thegamecrafter": "tgc", "gamecrafter": "tgc", "makeplayingcards": "mpc"}
_SHEET_SETTINGS = ("printer", "paper", "margin", "flip", "back_offset", "backs")
_ONLY_FOR = {"url": ("tts",), "bleed": ("png", "cutter")} | dict.fromkeys(_SHEET_SETTINGS, ("cutter",))


def _preset(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    name = (value or "").lower().replace("-", "").replace(" ", "")
    return str(click.Choice(list(_PRESETS))(_LONG_NAMES.get(name, name), param, ctx)) if name else None


def _web_address(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    if value and not value.startswith(("https://", "http://", "file:///")):
        raise click.BadParameter("give the address of a folder, such as https://example.com/linwood")
    return value


@click.command(epilog=example("export linwood --to png --preset tgc", "export landyland --to cutter --preset cricut"))
@game_argument
@click.option(
    "--to", required=True, type=click.Choice(["png", "cutter", "tts"], case_sensitive=False), help="What to make."
)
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
    from generator.exports.export import export_game
    from generator.problems.wording import counted

    for name, targets in _ONLY_FOR.items():
        if options[name] is not None and to not in targets:
            raise click.UsageError(f"--{name.replace('_', '-')} is for --to {' or '.join(targets)}.")
    preset = options["preset"]
    if preset and _PRESETS[preset] != to:
        raise click.UsageError(f"--preset {preset} is for --to {_PRESETS[preset]}.")
    if preset and to == "png" and options["bleed"]:
        raise click.UsageError("A print service's --preset fixes the bleed: leave out --bleed.")
    made = export_game(game, to, output, **options)
    show_problems(made.warnings)
    say(f"Wrote {counted(len(made.files), 'file')} to {made.folder}.")
    for note in made.notes:
        say(f"  {note}")
    say(_next_step(to, preset, options["url"], made.files[0].name))


def _next_step(to: str, preset: str | None, url: str | None, first_file: str) -> str:
    if to == "png":
        return "quantities.csv says how many of each to order."
    if to == "cutter":
        how = "Its first page says how to cut. " if preset else ""
        return f"Print {first_file} at 100%. {how}Each cutting file has the number of the page that it lies over."
    hosting = (
        f"Upload the other files to {url}." if url else "Only this computer sees the images: use --url to play online."
    )
    return f"Copy {first_file} to Tabletop Simulator's Saves folder. {hosting}"
