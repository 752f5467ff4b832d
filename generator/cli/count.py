from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import allow_option, complete_game, example, json_option, players_option, set_option

if TYPE_CHECKING:
    from generator.makeup.counts import Counts, Tally
    from generator.makeup.matching import Edges
    from generator.makeup.tallies import Breakdown

_MOST_DESIGNS_SHOWN = 60
_MOST_PATTERNS_SHOWN = 12


@click.command(
    epilog=example("count landyland --players 4", "count linwood --by tiles.exits", "count output/linwood/linwood.pdf")
)
@click.argument("source", metavar="GAME|PDF", shell_complete=complete_game)
@click.option(
    "--by", multiple=True, metavar="DECK.FIELD", help="Give the copies for each value of a field. Repeat it for more."
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Write the counts, the rules and charts of every deck as one page.",
)
@click.option("--force", is_flag=True, help="Let the report replace a file that you made or edited.")
@players_option
@set_option
@json_option
@allow_option
def count(source: str, as_json: bool, **options: Any) -> None:
    """Count the components of a game or a PDF.

    A definition is compared with the rulebook's numbers, or its own `expect`, and held to the rules of its
    `composition`. A built PDF is counted from its pages, so a missing or doubled page is noticed. Tiles that
    match also get their edges by kind, and the patterns that no tile has.
    """
    from generator import counting
    from generator.cli.messages import say, say_json, show_problems

    if options["players"] and source.lower().endswith(".pdf"):
        raise click.UsageError("--players is for a definition: a PDF is counted for the players that it was built for.")
    counts = counting.count(source, **options)
    show_problems(counts.problems)
    if as_json:
        say_json(counts.as_json())
    else:
        _show_components(counts)
        for name, breakdown in counts.by.items():
            _show_breakdown(name, breakdown)
        for name, edges in counts.edges.items():
            _show_edges(name, edges)
        _show_rules(counts)
        say(counts.verdict())
        if options["report"]:
            say(f"Report: {options['report']}")
    raise SystemExit(0 if counts.ok else 1)


def _show_components(counts: "Counts") -> None:
    """Each design is listed too, unless there are many or the copies were asked for by a field."""
    from rich import box
    from rich.table import Column, Table
    from rich.text import Text

    from generator.cli.messages import say_rendered

    numbers = (Column(title, justify="right") for title in ("Expected", "Found"))
    table = Table(Column("Component", overflow="fold"), *numbers, "", box=box.SIMPLE_HEAD, show_edge=False)

    def add(name: str, tally: "Tally", style: str) -> None:
        style += " red" if tally.difference else ""
        table.add_row(Text(name), tally.wanted, str(tally.found), tally.difference, style=style)

    for name, tally in counts.components.items():
        add(name, tally, "bold")
        lists_all = len(tally.designs) <= _MOST_DESIGNS_SHOWN and not counts.by
        shown = {key: each for key, each in tally.designs.items() if lists_all or not each.ok}
        for design, each in shown.items():
            add(f"  {design}", each, "")
        if len(shown) < len(tally.designs) and not counts.by:
            table.add_row(f"  {len(tally.designs) - len(shown):,} designs, which --json lists")
    say_rendered(table)


def _show_breakdown(name: str, found: "Breakdown") -> None:
    from generator.cli.messages import say, say_bars
    from generator.makeup.odds import percent
    from generator.makeup.tallies import BLANK

    rows = [((value or BLANK, f"{n:,}", percent(n / found.size)), n) for value, n in found.copies.items()]
    say()
    say_bars((name, "Copies", "Share"), rows, full=max(found.copies.values()))
    if summary := found.summary():
        say(f" {summary}")


def _show_edges(deck: str, edges: "Edges") -> None:
    from generator.cli.messages import say, say_bars
    from generator.cli.play_output import say_wrapped
    from generator.makeup.matching import written
    from generator.makeup.odds import percent

    say()
    if total := sum(edges.kinds.values()):
        rows = [((kind, f"{n:,}", percent(n / total)), n) for kind, n in edges.kinds.items()]
        say_bars((f"{deck}: kind", "Edges", "Share"), rows, full=max(edges.kinds.values()))
    say_wrapped(("" if total else f"{deck}: ") + edges.summary(_MOST_PATTERNS_SHOWN), " ")
    for pattern in edges.likeliest(_MOST_PATTERNS_SHOWN):
        say_wrapped(written(pattern), "   ")


def _show_rules(counts: "Counts") -> None:
    from rich import box
    from rich.table import Column, Table

    from generator.cli.messages import say, say_rendered

    if counts.rules:
        found = Column("Found", justify="right", no_wrap=True)
        table = Table(Column("Rule", overflow="fold"), found, "", box=box.SIMPLE_HEAD, show_edge=False)
        for each in counts.rules:
            table.add_row(each.rule, each.found or "-", each.outcome, style="" if each.ok else "red")
        say()
        say_rendered(table)
    if counts.rules or counts.by or counts.edges:
        say()
