import re
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import allow_option, comma_list, complete_game, example, output_option, players_option
from generator.cli.print_options import job_options, printer_options, sheet_options

if TYPE_CHECKING:
    from generator.printing.building import Build
    from generator.printing.job import Job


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
@job_options
@click.option(
    "--booklet",
    type=click.Choice(["pages", "folded"], case_sensitive=False),
    help="folded also writes the rules two pages to a side, to fold and staple.  [default: pages]",
)
@click.option("--split", is_flag=True, help="Also write fronts and backs as two files, to feed by hand.")
@click.option(
    "--changed-since",
    type=click.Path(),
    metavar="OLD",
    help="Only what differs from this earlier PDF or manifest, whose settings become the defaults.",
)
@allow_option
def build(games: tuple[str, ...], output: str, formats: list[str], **options: Any) -> None:
    """Write the print files.

    GAME is a bundled name, a definition or its folder, a spreadsheet, or a folder of pictures. With no GAME, both
    bundled games are built.
    """
    from generator.cli.messages import show_problems
    from generator.games.loading import output_name
    from generator.games.registry import standard_games
    from generator.printing.building import write_job
    from generator.printing.options import JobOptions
    from generator.printing.planning import plan_job

    games = tuple(dict.fromkeys(games)) or tuple(standard_games())
    if options["changed_since"] and len(games) > 1:
        raise click.UsageError("--changed-since compares one game: name it.")
    if options["split"] and options["backs"] not in (None, "duplex"):
        raise click.UsageError("--split is for two-sided printing: use it with --backs duplex.")
    names = [output_name(game).casefold() for game in games]
    if twice := [name for name in names if names.count(name) > 1]:
        raise click.UsageError(
            f'Two of the games would be written to "{twice[0]}": rename one, or build them separately with -o.'
        )
    for game, only in zip(games, _only_for_each(games, options), strict=True):
        if only != []:
            job = plan_job(game, JobOptions.of(**options | {"only": only}), output)
            built = write_job(job, output, formats)
            show_problems(built.warnings)
            _say_what_was_built(job, built)
            _say_what_the_columns_became(job, game)


def _only_for_each(games: tuple[str, ...], options: dict[str, Any]) -> list[list[str] | None]:
    """With several games, `--only` may name a component that just one of them has."""
    only = options["only"]
    if not only or len(games) == 1:
        return [only or None] * len(games)
    from generator.api import count
    from generator.files.tree import find_key
    from generator.printing.options import EXTRAS
    from generator.problems import fault
    from generator.problems.wording import quoted, suggest

    held = [{**count(game, allow=options["allow"]).components, **dict.fromkeys(EXTRAS)} for game in games]
    component_of = {name: name.partition("/")[0] for name in only}
    for wanted in component_of.values():
        if not any(find_key(components, wanted) for components in held):
            known = dict.fromkeys(key for components in held for key in components)
            raise fault(f"no game has a component {quoted(wanted)}", hint=suggest(wanted, known))
    return [[name for name in only if find_key(components, component_of[name])] for components in held]


def _say_what_the_columns_became(job: "Job", game: str) -> None:
    from generator.cli.messages import say
    from generator.components.cards.rows import DeckCards
    from generator.games.sheet_games import is_sheet_game

    layouts = [each.layout for each in job.checked.rows.values() if isinstance(each, DeckCards) and each.layout]
    for layout in layouts:
        say(f"  The columns of {layout.deck} have these roles: {layout.summary}.")
    if layouts and is_sheet_game(job.checked.loaded.path):
        option = f"--set decks.{layouts[0].deck}.columns.ROLE=HEADING"
        say(f"  To change a role, add {option}. To edit the look, run: tilepress init {_typed(game)} my-game")
    elif layouts:
        say("  To change a role, give the deck `template: auto` and `columns: {ROLE: HEADING}`.")


def _typed(argument: str) -> str:
    return argument if re.fullmatch(r"[\w./\\:=-]+", argument) else f'"{argument}"'


def _say_what_was_built(job: "Job", built: "Build") -> None:
    from generator.cli.messages import say
    from generator.printing.building import file_names_of
    from generator.printing.first_page.advice import how_to_print, paper_name
    from generator.problems.wording import counted

    names, folder = file_names_of(job), built.folder
    if not built.files:
        say(f"{folder.name}: nothing has changed, so there is nothing to print.")
        return
    if not built.pieces and not built.take_out:
        booklet = f", but the rules booklet has. The new one is in {folder}" if job.booklet_changed else ""
        say(f"{folder.name}: no piece has changed{booklet}.")
    else:
        contents = counted(built.pieces, "piece") + (" and a page of instructions" if job.has_instructions else "")
        say(f"{folder.name}: {counted(built.sheets, 'sheet')} of {paper_name(job.settings)}, with {contents}")
        if built.take_out:
            say("  Take out of the box:")
        for component, design, copies in built.take_out:
            say(f"    {copies} x {design} ({component})")
        pdfs = [names.fronts, names.backs] if job.options.split else [names.sheets]
        where = " and ".join(str(folder / name) for name in pdfs if folder / name in built.files)
        where = where or f"the sheets in {folder / 'svg'}"
        how = how_to_print(job.settings, by_hand=job.options.split)
        say(f"  Print {where} at 100%, {how}.")
        if job.manifest.backs_of not in (None, job.manifest.base) and not job.options.changed_since:
            say(f"  These match {job.manifest.backs_of} with {job.manifest.base} as an add-on.")
            say(f"  If you printed {job.manifest.base} as a whole game, add --changed-since and its PDF.")
        if folder / names.booklet in built.files:
            state = "booklet has changed too, and is" if job.booklet_changed else "are"
            say(f"  The rules {state} in {folder / names.booklet}.")
    if folder / names.folded_booklet in built.files:
        how = "two-sided, flipping on the short edge, then fold and staple"
        say(f"  For a booklet, print {folder / names.folded_booklet} {how}.")
    if folder / names.whole_sheets in built.files:
        say(f"  The last build of the whole game is kept as {folder / names.whole_sheets}.")
    for older in (folder / names.sheets, folder / "svg" / "sheet-01.svg"):
        if older.exists() and older not in built.files:
            say(f"  The {older.suffix[1:].upper()} files in {older.parent} are from an earlier build.")
