"""Counting and odds: the functions that `generator` exports."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from generator.definitions.composition import Want, parse_want
from generator.makeup.counts import Counts
from generator.makeup.matching import count_edges
from generator.makeup.odds import Odds, deck_odds
from generator.makeup.tallies import asked_breakdown
from generator.makeup.tile_decks import tile_decks
from generator.printing.checked_game import check_game, game_rows
from generator.printing.options import JobOptions, PathName, as_tuple
from generator.problems import InputError, fault, in_order
from generator.problems.wording import listed, quoted


def count(
    source: PathName,
    *,
    players: int | None = None,
    allow: PathName | Iterable[PathName] = (),
    by: Sequence[str] = (),
    report: PathName | None = None,
    force: bool = False,
    overrides: Sequence[str] = (),
) -> Counts:
    """Compare a definition's counts with the rulebook's and with its own rules, or a PDF's with what it should hold.

    The options are those of `tilepress count`.
    """
    if Path(source).match("manifest*.json"):
        raise fault("a manifest says what was meant to be printed, and holds no pieces", hint="count the PDF beside it")
    if Path(source).suffix.lower() == ".pdf":
        from generator.printing.counting.pdf_counts import count_pdf

        if by or report or overrides:
            raise fault("a PDF has pieces, but not their rows", hint="give --by, --report and --set the game itself")
        return count_pdf(Path(source))
    checked = check_game(source, JobOptions.of(players=players, allow=allow, overrides=overrides))
    breakdowns = {asked: asked_breakdown(checked.makeup, asked) for asked in as_tuple(by)}
    edges = {name: count_edges(deck) for name, deck in tile_decks(checked.loaded.definition, checked.rows).items()}
    counts = replace(checked.counts, problems=checked.warnings, by=breakdowns, edges=edges)
    if report:
        from generator.lab.reports.makeup_page import makeup_page
        from generator.lab.saving import claim, save

        claim(Path(report), force)
        save(Path(report), makeup_page(checked.makeup, counts))
    return counts


def odds(
    game: PathName,
    deck: str | None = None,
    *,
    wants: Sequence[str],
    draw: int | None = None,
    players: int | None = None,
    allow: PathName | Iterable[PathName] = (),
    overrides: Sequence[str] = (),
) -> Odds:
    """The exact chance that `draw` cards from a shuffled deck meet every want, each written as for `--want`."""
    asked = list(map(_want, as_tuple(wants)))
    rows = game_rows(game, JobOptions.of(players=players, allow=allow, overrides=overrides))
    if deck is None:
        deck, *others = list(rows.loaded.definition.decks) or rows.names
        if others:
            raise fault("the game has several decks", hint=f"name one of {listed(rows.names, 'or', 24)} after the game")
    found = deck_odds(rows.of(deck), asked, draw, rows.ever(deck))
    return replace(found, problems=tuple(in_order(rows.problems)))


def _want(written: str) -> Want:
    try:
        return parse_want(written)
    except InputError as error:
        raise fault(f"in the want {quoted(written)}: {error.message}", hint=error.hint) from None
