"""The rows of a deck as tiles that match."""

import re
from collections.abc import Collection, Iterable

from generator.components.cards.columns import Source
from generator.components.cards.template import CardTemplate
from generator.definitions.base import Definition
from generator.definitions.tiles import TILE_FIELDS, Tile, TileFormat, as_one_cell, is_start
from generator.files.tree import Map, Text, place_of
from generator.problems import InputError, Place, Problem, has_errors, warning
from generator.spreadsheets.cells import cell_problem

_PATH = re.compile(r"\d\s*[-–]\s*[\dc]", re.IGNORECASE)


def has_tile_rows(definition: Definition, name: str, source: Source) -> bool:
    """Whether a deck that names no template takes `tile`. Another game may have a column of either name."""
    deck, headings = definition.decks[name], set(source.headings.values())
    if headings.isdisjoint(("edges", "paths")):
        return False
    if "ports" in deck.model_fields_set or ("edges" in headings and definition.edges):
        return True
    if headings.isdisjoint(("title", "text", "icon", "image")):
        return deck.sides is not None
    rows = source.rows(["paths"], [], may_be_blank=True) if deck.sides and "paths" in headings else []
    return any(_PATH.search(as_one_cell(row.get("paths", ""))) for row in rows)


def tile_format(
    definition: Definition, name: str, headings: Collection[str], templates: Iterable[CardTemplate]
) -> TileFormat | None:
    """If the deck's rows are tiles: its template draws them so, or they have their own art and the game has kinds."""
    if not definition.decks[name].sides or not ("edges" in headings or "paths" in headings):
        return None
    is_drawn = any(element.kind in ("edges", "paths") for each in templates for element in each.shown().values())
    return definition.tile_format(name) if is_drawn or ("edges" in headings and definition.edges) else None


def read_tile(tiles: TileFormat, row: Map, problems: list[Problem]) -> Tile | None:
    """None if the row is faulty. Its cells are rewritten in one spelling, so that retyping them asks for no reprint."""
    broken = [found for field in TILE_FIELDS if (found := cell_problem(row.get(field)))]
    problems += broken
    if has_errors(broken):
        return None
    earlier, starts = len(problems), False
    try:
        starts = is_start(row, row.place)
    except InputError as error:
        problems += error.problems
    try:
        tile = tiles.read(row, row.place)
    except InputError as error:
        problems += error.problems
    if len(problems) > earlier:
        return None
    cells = {"edges": "", "paths": "", "start": "true" if starts else ""} | tile.cells()
    row.update({field: Text(cell, place_of(row[field], row.place)) for field, cell in cells.items() if field in row})
    return tile


def lacking_edges(placed: Iterable[tuple[Tile, Place]]) -> list[Problem]:
    """Warnings of the tiles that have no edges, where others do."""
    tiles = list(placed)
    blank = [place for tile, place in tiles if not any(tile.edges)]
    hint = "fill in its `edges`, with a kind for each"
    message = "this tile has no edges, so it matches none of the others"
    return [warning(message, place, hint) for place in blank if len(blank) < len(tiles)]
