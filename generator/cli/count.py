from typing import TYPE_CHECKING

import click

from generator.cli.options import allow_option, complete_game, example, json_option, players_option

if TYPE_CHECKING:
    from generator.printing.counting.counts import Counts

_MOST_DESIGNS_SHOWN = 60


@click.command(epilog=example("count landyland --players 4", "count output/linwood/linwood.pdf"))
@click.argument("source", metavar="GAME|PDF", shell_complete=complete_game)
@players_option
@json_option
@allow_option
def count(source: str, players: int | None, as_json: bool, allow: tuple[str, ...]) -> None:
    """Count the components of a game or a PDF.

    A definition is compared with the rulebook's numbers, or its own `expect`. A built PDF is counted from its pages,
    so a missing or doubled page is noticed.
    """
    from generator import api
    from generator.cli.messages import say_json, show_problems

    if players and source.lower().endswith(".pdf"):
        raise click.UsageError("--players is for a definition: a PDF is counted for the players that it was built for.")
    counts = api.count(source, players=players, allow=allow)
    show_problems(counts.problems)
    if as_json:
        say_json(counts.as_json())
    else:
        _show(counts)
    raise SystemExit(0 if counts.ok else 1)


def _show(counts: "Counts") -> None:
    from rich import box
    from rich.table import Column, Table
    from rich.text import Text

    from generator.cli.messages import say, say_rendered
    from generator.printing.counting.counts import Tally

    numbers = (Column(title, justify="right") for title in ("Expected", "Found"))
    table = Table(Column("Component", overflow="fold"), *numbers, "", box=box.SIMPLE_HEAD, show_edge=False)

    def add(name: str, tally: Tally, style: str) -> None:
        difference = 0 if tally.expected is None else tally.found - tally.expected
        verdict = f"{abs(difference)} too {'many' if difference > 0 else 'few'}" if difference else ""
        expected = "-" if tally.expected is None else str(tally.expected)
        table.add_row(Text(name), expected, str(tally.found), verdict, style=f"{style} red" if difference else style)

    for name, tally in counts.components.items():
        add(name, tally, "bold")
        shown = {
            key: each for key, each in tally.designs.items() if len(tally.designs) <= _MOST_DESIGNS_SHOWN or not each.ok
        }
        for design, each in shown.items():
            add(f"  {design}", each, "")
        if len(shown) < len(tally.designs):
            table.add_row(f"  {len(tally.designs) - len(shown):,} designs, which --json lists")
    say_rendered(table)
    say(_verdict(counts))


def _verdict(counts: "Counts") -> str:
    """Says which components had no number to be compared with."""
    unchecked = [name for name, tally in counts.components.items() if tally.expected is None]
    if not counts.ok:
        return "The counts differ."
    if len(unchecked) == len(counts.components):
        total = sum(tally.found for tally in counts.components.values())
        return f"{total:,} in all. There are no expected numbers to compare with: give them under `expect`."
    return "The counts agree." + (f" No number is expected for {', '.join(unchecked)}." if unchecked else "")
