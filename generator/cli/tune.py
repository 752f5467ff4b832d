import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import example, game_argument
from generator.cli.play_options import FILE, count, option, table_options

if TYPE_CHECKING:
    from generator.lab.tune.results import Tuned


def _rounds(ctx: click.Context, param: click.Parameter, typed: str | None) -> tuple[float, float] | None:
    if typed is None:
        return None
    if re.fullmatch(r"[1-9]\d{0,8}", typed):
        return int(typed) - int(typed) // 20, int(typed) + int(typed) // 20
    ends = re.fullmatch(r"(\d{0,9})(?:\.\.|-)(\d{0,9})", typed.replace(" ", ""))
    if not ends or not any(ends.groups()) or float(ends[1] or 0) > float(ends[2] or "inf"):
        raise click.BadParameter("give a number, or a range such as 18..22 or ..20.")
    return float(ends[1] or 0), float(ends[2] or "inf")


def _percent(ctx: click.Context, param: click.Parameter, typed: str | None) -> float | None:
    if typed is None:
        return None
    if not (number := re.fullmatch(r"(100|\d{1,2}(?:[.,]\d+)?) ?%?", typed.strip())):
        raise click.BadParameter("give a number from 0 to 100, such as 2 or 0.5.")
    return float(number[1].replace(",", "."))


def _counts(ctx: click.Context, param: click.Parameter, typed: str | None) -> list[int | None]:
    if typed is None:
        return [None]
    if not re.fullmatch(r"\d{1,9}(,\d{1,9})*", typed.replace(" ", "")):
        raise click.BadParameter("give a number, or several as in 3,4,5.")
    return list(dict.fromkeys(map(int, typed.replace(" ", "").split(","))))


@click.command(
    epilog=example(
        "tune linwood --median-rounds ..20 --vary tiles --vary fork=4..12 -o short.yaml",
        "tune landyland --equal-seats 3 --players 3,4,5,6",
    )
)
@game_argument
@option(
    "--median-rounds", callback=_rounds, metavar="RANGE", help="Aim for this length: 18..22, ..20, or 20 (within 5%)."
)
@option("--unwinnable", default="2", callback=_percent, metavar="PERCENT", help="Aim for at most this share not won.")
@option(
    "--equal-seats",
    callback=_percent,
    metavar="POINTS",
    help="Aim for every seat this near an equal share.  [default: 3, if no other target is given]",
)
@option(
    "--vary",
    multiple=True,
    metavar="NAME[=BOUNDS]",
    help="A tile, a house rule, a terrain's or stone's key, or tiles or rules; bounds are as in fork=2..8 or"
    " home=tile,centre. Repeat it for more."
    "  [default: tiles, house rules and slow terrains]",
)
@click.option("--keep-size", is_flag=True, help="Keep the number of tiles as it is.")
@option("-o", "--output", type=FILE, metavar="FILE", help="The definition to write.  [default: NAME-tuned.yaml]")
@option("--players", callback=_counts, metavar="N,...", help="Meet the targets with each of these.  [default: 4]")
@option("--trials", type=int, callback=count, default=30, help="The most settings to try.")
@option("--games", type=int, callback=count, help="The most games in a trial.  [default: by the game's length]")
@table_options
def tune(game: str, as_json: bool, **given: Any) -> None:
    """Search for a deck or house rules that meet targets.

    Checks the best setting on new seeds and with every style of play, and writes it as a definition that extends GAME.
    With --panel, it tunes for the worst style. Trials are saved beside that file, so after an interruption the same
    command resumes.
    """
    from click.core import ParameterSource

    from generator.cli.messages import say_json, show_problems
    from generator.cli.play_output import progress, say_written
    from generator.games.loading import load
    from generator.lab.options import TuneOptions
    from generator.lab.tune.run import log_file, output_file, tune_game

    if click.get_current_context().get_parameter_source("unwinnable") == ParameterSource.DEFAULT:
        del given["unwinnable"]
    base, options = load(game), TuneOptions(**given)
    show_problems(base.problems)
    tuned, output = tune_game(base, options, progress), output_file(base, options)
    if as_json:
        say_json(tuned.as_json(output))
    else:
        _summarise(tuned)
    show_problems(tuned.warnings(output))
    reused = tuned.effort.reused
    say_written(f"Trials ({reused} from an earlier run)" if reused else "Trials", log_file(output))
    say_written("Definition", output)


def _summarise(tuned: "Tuned") -> None:
    from generator.cli.messages import say
    from generator.cli.play_output import say_not_played, say_table, say_wrapped
    from generator.problems.wording import counted
    from generator.simulation.summary import not_played_note

    trials, games, dropped, *_ = tuned.effort
    say(f"The best of {counted(trials, 'trial')} of up to {counted(games, 'game')} by bots, {dropped} cut short:\n")
    for section, entries in tuned.changes.items():
        say_wrapped(f"{section}: {', '.join(_settings(entries))}", "  ")
    if not tuned.changes:
        say("  no change to the game")
    say(f"\nIn {counted(tuned.own.games, 'fresh game')}, on seed {tuned.seed}:\n")
    rows = [
        [each.target, each.players, each.wanted, each.found, "met" if each.met else "NOT MET"]
        for each in tuned.own.checks
    ]
    say_table(["Target", "Players", "Wanted", "Found", ""], rows, numbers=(1,))
    say("\nWith each style of play in every seat:\n")
    for verdict in tuned.verdicts:
        say_wrapped(f"{verdict.check.target}, {verdict.check.players} players. {verdict.scope}.", "  ")
        for style, check in verdict.by_style.items():
            if not check.met:
                say_wrapped(f"With {style}: {check.found}", "    ")
    say("\n" + _outcome(tuned))
    say_not_played(not_played_note(tuned.not_played))


def _settings(entries: Mapping[str, Any]) -> Iterator[str]:
    """As `--vary` names them."""
    for name, value in entries.items():
        for key, setting in value.items() if isinstance(value, dict) else [("", value)]:
            shown = str(setting).lower() if isinstance(setting, bool) else setting
            yield f"{name} {shown}" if key in ("", "count") else f"{name}.{key} {shown}"


def _outcome(tuned: "Tuned") -> str:
    if not tuned.met:
        advice = "Try wider bounds, or more --trials or --games."
        return f"The targets were not met; the file holds the closest setting. {advice}"
    if all(each.met for each in tuned.panel.values()):
        return "Every target was met, for every style."
    return "Every target was met by the bots of the search, but not by every style. --panel tunes for them all."
