import click

from generator.cli.options import allow_option, example, game_argument, json_option


@click.command(epilog=example("check linwood --strict"))
@game_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_option
@allow_option
def check(game: str, strict: bool, as_json: bool, allow: tuple[str, ...]) -> None:
    """Validate a definition and its deck.

    Errors are what cannot be printed or played. Warnings are what departs from the rulebook, or plays badly in a quick
    set of games between bots.
    """
    from generator import api
    from generator.cli.messages import say, say_json, show_problems
    from generator.problems.wording import counted

    problems = api.check(game, allow=allow)
    errors = sum(problem.level == "error" for problem in problems)
    ok = not (problems if strict else errors)
    if as_json:
        say_json({"ok": ok, "problems": [problem.as_json() for problem in problems]})
    else:
        show_problems(problems)
        found = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
        say(f"{game}: {found if problems else 'no problems'}")
    raise SystemExit(0 if ok else 1)
