from pathlib import Path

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
def referee(records: tuple[Path, ...], replay: Path | None, svg: Path | None, force: bool, as_json: bool) -> None:
    """Judge recorded games by the rules.

    Prints a line for each record; a folder stands for the YAML files in it. For an illegal turn the line names the
    action, the rule, and what was allowed.
    """
    from functools import lru_cache

    from generator.cli.messages import say, say_json, show_problems
    from generator.cli.play_output import printable, say_written
    from generator.definitions.problems import InputError, counted
    from generator.games.loading import load
    from generator.lab.record_files import judge_file
    from generator.lab.saving import claim, save

    paths = [path for named in records for path in (sorted(named.glob("*.yaml")) if named.is_dir() else []) or [named]]
    if svg and len(paths) > 1:
        raise click.UsageError("--svg draws one record at a time.")
    for target in filter(None, (replay, svg)):
        claim(target, force)
    loader, judged_records, faulty = lru_cache(maxsize=16)(load), [], False
    for path in paths:
        try:
            judged = judge_file(path, loader)
        except InputError as error:
            show_problems(error.problems)
            first = next(problem for problem in error.problems if problem.level == "error")
            problems = [problem.as_json() for problem in error.problems]
            verdict = {"legal": False, "turn": None, "rule": None, "message": str(first), "problems": problems}
            line = f"{path}: cannot be judged: {first.message}"
        else:
            judged_records += [judged] * bool(replay or svg)
            verdict, state, illegal = judged.as_json(), judged.judgement.state, judged.judgement.illegal_move
            ending = "in stalemate" if state.winner is None and state.stalemate() else "no winner yet"
            ending = ending if state.winner is None else f"won by seat {state.winner + 1}"
            line = f"{path}: legal, {counted(state.turns, 'turn')}, {ending}"
            line = f"{illegal.place if illegal.place.file else path}: illegal at {illegal.message}" if illegal else line
        faulty |= not verdict["legal"]
        if as_json:
            say_json(verdict)
        else:
            say(printable(line))
    if judged_records:
        from generator.lab.replay import Replay, replay_page

        if replay:
            save(replay, replay_page(judged_records))
        if svg:
            save(
                svg,
                Replay(judged_records[0].loaded, judged_records[0].rules).picture(
                    judged_records[0].judgement.state, paths[0].name
                ),
            )
        say_written("Replay", replay)
        say_written("Picture", svg)
    raise click.exceptions.Exit(int(faulty))
