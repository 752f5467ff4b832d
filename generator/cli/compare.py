from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import complete_game, example
from generator.cli.play_options import run_options

if TYPE_CHECKING:
    from generator.games.loading import LoadedGame
    from generator.lab.compare.variants import Variant
    from generator.lab.options import RunOptions


@click.command(epilog=example("compare linwood linwood-quick", "compare landyland my-game --players 6 --games 5000"))
@click.argument("variants", metavar="GAME GAME...", nargs=-1, required=True, shell_complete=complete_game)
@run_options
def compare(variants: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Play variants on the same seeds.

    Shows how each differs from the first in fairness, length and unwinnable games, and if that is more than chance.
    For tiles that match, it compares how often one has no place.
    """
    from generator.cli.messages import say_json, show_problems
    from generator.cli.play_output import progress, say_written
    from generator.games.loading import load
    from generator.lab.compare.run import compare_games
    from generator.lab.compare.variants import comparison_json
    from generator.lab.options import RunOptions
    from generator.lab.seating import has_rules

    if len(variants) < 2:
        raise click.UsageError("Name at least two games to compare.")
    games, options = [load(game) for game in variants], RunOptions(**given)
    show_problems(dict.fromkeys(problem for loaded in games for problem in loaded.problems))
    if not any(map(has_rules, games)):
        _compare_tiles(games, options, as_json)
    elif as_json:
        say_json(comparison_json(compare_games(games, options, progress)))
    else:
        _summarise(compare_games(games, options, progress))
    say_written("Records", options.records)
    say_written("Report", options.report)


def _compare_tiles(games: "list[LoadedGame]", options: "RunOptions", as_json: bool) -> None:
    from generator.cli.laying_output import say_laid_variants
    from generator.cli.messages import say_json, show_problems
    from generator.cli.play_output import progress
    from generator.lab.laying.comparing import compare_tiles

    variants = compare_tiles(games, options, progress)
    show_problems(dict.fromkeys(problem for laid in variants.games.values() for problem in laid.game.problems))
    if as_json:
        say_json(variants.as_json())
    else:
        say_laid_variants(variants)


def _summarise(variants: "list[Variant]") -> None:
    from generator.cli.messages import say
    from generator.cli.play_output import (
        printable,
        say_differences,
        say_not_played,
        say_one_style,
        say_runs,
        say_scope,
        say_wrapped,
    )
    from generator.lab.compare.variants import not_played_notes
    from generator.problems.wording import counted

    base, summary = variants[0], variants[0].summary
    say(printable(f"{counted(summary.games, 'game')} of each by {summary.played_by()}, seed {summary.seating.seed}"))
    say()
    for variant in variants[1:]:
        say_wrapped(variant.verdict(base.name))
    say_not_played(*not_played_notes(variants))
    say()
    say_runs("Game", {variant.name: variant.summary for variant in variants})
    if base.panel:
        say()
        runs = {f"{style}, {each.name}": each.panel[style].summary for style in base.panel for each in variants}
        say_runs("Style and game", runs)
    for variant in variants[1:]:
        say_differences(base.name, variant.name, variant.differences)
        if base.panel:
            for each in variant.differences:
                say()
                say_wrapped(f"{each.title}: {each.short_verdict}.")
                say_scope(variant.finding(each))
    if not base.panel:
        say()
        say_one_style(summary)
