from pathlib import Path
from typing import Any

import click

from generator.cli.options import example, json_option
from generator.cli.play_options import FILE, allow_option, force_option


@click.command(epilog=example("referee games/game-0001.yaml --replay replay.html", "referee games --json"))
@click.argument(
    "records", metavar="RECORD...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False)
)
@click.option("--replay", type=FILE, metavar="FILE.html", help="Write a page that steps through the games.")
@click.option("--svg", type=FILE, metavar="FILE.svg", help="Draw one record's last legal position.")
@allow_option
@force_option
@json_option
def referee(as_json: bool, **given: Any) -> None:
    """Judge recorded games by the rules.

    Prints a line for each record; a folder stands for the YAML files in it. For an illegal turn the line names the
    action, the rule, and what was allowed.
    """
    from generator.cli.messages import say, say_json, show_problems
    from generator.cli.play_output import printable, say_written
    from generator.lab.record_files import UnreadableRecord
    from generator.lab.referee import RefereeOptions, referee_records

    options = RefereeOptions(**given)
    if options.svg and len(options.files) > 1:
        raise click.UsageError("--svg draws one record at a time.")
    all_legal, any_read = True, False
    for record in referee_records(options):
        if isinstance(record, UnreadableRecord):
            show_problems(record.problems)
        else:
            any_read = True
        verdict = record.as_json()
        all_legal = all_legal and verdict["legal"]
        if as_json:
            say_json(verdict)
        else:
            say(printable(record.verdict()))
    if any_read:
        say_written("Replay", options.replay)
        say_written("Picture", options.svg)
    raise click.exceptions.Exit(0 if all_legal else 1)
