from typing import TYPE_CHECKING

import click

from generator.cli.options import allow_option, example, game_argument, json_option, players_option, set_option

if TYPE_CHECKING:
    from generator.makeup.odds import Odds

_EVERY_DRAW_UP_TO = 20  # After that, every fifth.


@click.command(
    epilog=example(
        "odds linwood tiles --draw 7 --want exits=3:2..4 --want terrain=water,exits=4",
        "odds linwood tiles --want stone",
    )
)
@game_argument
@click.argument("deck", required=False)
@click.option("--draw", type=click.IntRange(1), metavar="N", help="The size of the hand.  [default: a table of sizes]")
@click.option(
    "--want",
    "wants",
    multiple=True,
    required=True,
    metavar="FIELD=VALUE,...[:RANGE]",
    help="Cards that the hand must have, and how many: 1 or more if no range is given. Repeat it for more.",
)
@players_option
@set_option
@json_option
@allow_option
def odds(
    game: str,
    deck: str | None,
    draw: int | None,
    wants: tuple[str, ...],
    players: int | None,
    overrides: tuple[str, ...],
    as_json: bool,
    allow: tuple[str, ...],
) -> None:
    """Give the exact chance of drawing a hand.

    The hand is drawn from the whole shuffled DECK, and must meet every want. One card can count for several wants. DECK
    can be left out if the game has only one.
    """
    from generator import counting
    from generator.cli.messages import say_json, show_problems

    found = counting.odds(game, deck, wants=wants, draw=draw, players=players, allow=allow, overrides=overrides)
    show_problems(found.problems)
    if as_json:
        say_json(found.as_json())
    else:
        _show(found)


def _show(found: "Odds") -> None:
    from generator.cli.messages import say, say_bars
    from generator.makeup.odds import percent

    hand = "A hand" if found.draw is None else f"A hand of {found.draw:,}"
    say(f"{hand} from {found.deck} ({found.cards:,} in all) must have:")
    for want, matching in found.wants.items():
        say(f"  {want} ({matching:,} in the deck)")
    if found.chance is not None:
        rarely = f", or about 1 in {1 / found.chance:,.0f}" if 1e-12 < found.chance < 0.1 else ""
        say(f"The chance is {percent(found.chance, 2)}{rarely}.")
        return
    rows = [(draw, chance) for draw, chance in found.by_draw.items() if draw <= _EVERY_DRAW_UP_TO or draw % 5 == 0]
    if rows[-1][0] != (last := max(found.by_draw)):
        rows.append((last, found.by_draw[last]))
    while len(rows) > 1 and rows[-1][1] == rows[-2][1]:
        rows.pop()
    say()
    say_bars(("Drawn", "Chance"), [((str(draw), percent(chance, 2)), chance) for draw, chance in rows], full=1)
