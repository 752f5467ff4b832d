from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import allow_option, comma_list, complete_game, example, output_option, players_option
from generator.cli.print_options import printer_options, sheet_options

if TYPE_CHECKING:
    from generator.api import Build


def _formats(ctx: click.Context, param: click.Parameter, value: str) -> list[str]:
    known = click.Choice(["pdf", "svg"], case_sensitive=False)
    return [known(name, param, ctx) for name in comma_list(ctx, param, value) or [value]]


@click.command(epilog=example("build", "build linwood --paper letter --players 4 --backs duplex"))
@click.argument("games", metavar="[GAME]...", nargs=-1, shell_complete=complete_game)
@output_option
@players_option
@click.option("--format", "formats", default="pdf,svg", show_default=True, callback=_formats, help="What to write.")
@printer_options
@sheet_options
@click.option("--split", is_flag=True, help="Also write fronts and backs as two files, to feed by hand.")
@click.option(
    "--changed-since",
    type=click.Path(),
    metavar="OLD",
    help="Only what differs from this earlier PDF or manifest, whose settings become the defaults.",
)
@allow_option
def build(games: tuple[str, ...], output: str, **options: Any) -> None:
    """Write the print files.

    With no GAME, both bundled games are built.
    """
    from generator import api
    from generator.cli.messages import show_problems
    from generator.games.loading import output_name
    from generator.games.registry import standard_games

    games = tuple(dict.fromkeys(games)) or tuple(standard_games())
    if options["changed_since"] and len(games) > 1:
        raise click.UsageError("--changed-since compares one game: name it.")
    if options["split"] and options["backs"] not in (None, "duplex"):
        raise click.UsageError("--split is for two-sided printing: use it with --backs duplex.")
    names = [output_name(game).casefold() for game in games]
    if twice := [name for name in names if names.count(name) > 1]:
        raise click.UsageError(
            f'Two of the games would be written to "{twice[0]}": rename one, or build them apart with -o.'
        )
    for game, only in zip(games, _shares(games, options), strict=True):
        if only != []:
            options["only"] = only
            built = api.build(game, output, **options)
            show_problems(built.warnings)
            _announce(built, options)


def _shares(games: tuple[str, ...], options: dict[str, Any]) -> list[list[str] | None]:
    """With several games, `--only` may name a component that just one of them has."""
    only = options["only"]
    if not only or len(games) == 1:
        return [only or None] * len(games)
    from generator.api import count
    from generator.definitions.problems import fault, quoted, suggest
    from generator.definitions.tree import find_key

    held = [count(game, allow=options["allow"]).components for game in games]
    for name in only:
        if not any(find_key(components, name) for components in held):
            raise fault(
                f"no game has a component {quoted(name)}", hint=suggest(name, {key: 0 for each in held for key in each})
            )
    return [[name for name in only if find_key(components, name)] for components in held]


def _announce(built: "Build", options: dict[str, Any]) -> None:
    from generator.cli.messages import say
    from generator.definitions.problems import counted
    from generator.printing.cover import how_to_print, paper_name
    from generator.printing.earlier_builds import read_manifest

    if not built.files:
        say(f"{built.folder.name}: nothing has changed, so there is nothing to print.")
        return
    if not built.pieces and not built.take_out:
        say(f"{built.folder.name}: no piece has changed, but the rules booklet has. The new one is in {built.folder}.")
        return
    settings = read_manifest(built.folder).settings
    say(
        f"{built.folder.name}: {counted(built.sheets, 'sheet')} of {paper_name(settings)}, "
        f"with {counted(built.pieces, 'piece')} and a page of instructions"
    )
    if built.take_out:
        say("  Take out of the box:")
        for component, design, copies in built.take_out:
            say(f"    {copies} x {design} ({component})")
    pdfs = [path for path in built.files if path.suffix == ".pdf"]
    sheets = pdfs[1:3] if options["split"] else pdfs[:1]
    where = " and ".join(map(str, sheets)) or f"the sheets in {built.folder / 'svg'}"
    say(f"  Print {where} at 100%, {how_to_print(settings, by_hand=options['split'])}.")
    for booklet in pdfs[3 if options["split"] else 1 :]:
        say(f"  The rules are in {booklet}.")
