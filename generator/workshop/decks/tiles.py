"""The Tiles view of a deck, in which edges are painted and ports are joined, and the edits that it asks for."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from generator.components.cards.deck_style import TILE, deck_look
from generator.components.cards.rows import DeckCards
from generator.components.tiles.styles import styles_of
from generator.definitions.decks import Deck
from generator.definitions.tiles import TILE_FIELDS, Tile, TileFormat, is_start
from generator.definitions.values import parse_whole
from generator.drawing.shapes import Page
from generator.files import limits
from generator.files.tree import Map, find_key, fold
from generator.games.editor import Change
from generator.makeup.laid_tables import laid_table
from generator.makeup.tile_decks import tile_decks
from generator.problems import NOWHERE, InputError, fault
from generator.problems.wording import counted, listed
from generator.workshop.decks.cut import shape_values
from generator.workshop.decks.tile_painting import fitted, ground, joined, painted, spots
from generator.workshop.edits.deck_edit import DeckEdit, is_untouched
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.edits.definition_text import edit_definition
from generator.workshop.edits.new_looks import new_kind
from generator.workshop.tabs.design import PAGE_SIZE, Json
from generator.workshop.web.routes import Ask, notices
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.history import FileEdit

_FIRST_KINDS = ("field", "town", "road")


class _TileTable:
    """A deck's own rows as tiles. Raises `InputError` if its shape cannot be a tile's."""

    def __init__(self, draft: Draft, name: str) -> None:
        self.table, self.format = DeckTable(draft, name), draft.definition.tile_format(name)
        named = self.table.named
        self.columns = {field: named.aliases.get(field) or field for field in (*TILE_FIELDS, "id", "title")}
        self.columns["count"] = next(iter(named.stated.get("count", ())), "count")
        self.rows = [{field: row.get(column, "") for field, column in self.columns.items()} for row in self.table.rows]

    def row(self, index: int) -> dict[str, object]:
        if not 0 <= index < len(self.rows):
            raise fault("the deck has no such tile", hint="choose one of those that are shown")
        return self.rows[index]

    def tile(self, index: int) -> Tile:
        return fitted(self.format, self.row(index))

    def reads(self, index: int, field: str) -> Tile | None:
        """What one cell says, if it is sound."""
        with suppress(InputError):
            return self.format.read({field: self.rows[index][field]}, self.table.rows[index].place)
        return None

    def misfits(self) -> list[int]:
        rows = range(len(self.rows))
        return [row for row in rows if not (self.reads(row, "edges") and self.reads(row, "paths"))]

    def copies(self, index: int) -> int:
        with suppress(InputError):
            return parse_whole(self.row(index)["count"] or 1)
        return 0

    def starts(self, index: int) -> bool:
        with suppress(InputError):
            return is_start(self.row(index), self.table.rows[index].place)
        return False

    def set_tiles(self, tiles: dict[int, Tile]) -> FileEdit:
        """A cell that means the same as before keeps its spelling."""

        def cells(index: int, tile: Tile) -> dict[str, str]:
            wanted = {"edges": "", "paths": ""} | tile.cells()
            read = {field: self.reads(index, field) for field in wanted}
            changed = [field for field, old in read.items() if not old or getattr(old, field) != getattr(tile, field)]
            return {self.columns[field]: wanted[field] for field in changed}

        return self.table.put({index: cells(index, tile) for index, tile in tiles.items()})

    def set_cell(self, index: int, field: str, value: str) -> FileEdit:
        return self.table.put({index: {self.columns[field]: value}})

    def add(self, cells: dict[str, str]) -> FileEdit:
        taken = {row["id"] for row in self.rows}
        name = next(name for number in count(len(self.rows) + 1) if (name := f"tile-{number}") not in taken)
        return self.table.put({}, [{self.columns[field]: cell for field, cell in ({"id": name} | cells).items()}])


def _has_own_template(deck: Deck) -> bool:
    return bool(Path(deck.template).suffix or "{" in deck.template)


def _made_tiles(draft: Draft, name: str) -> dict[str, Tile]:
    cards = draft.checked.rows.get(name)
    return cards.tiles if isinstance(cards, DeckCards) else {}


def _is_paintable(draft: Draft, name: str) -> bool:
    deck = draft.definition.decks[name]
    if not deck.sides:
        return False
    if _made_tiles(draft, name) or fold(deck.template) == TILE or (_has_own_template(deck) and draft.definition.edges):
        return True
    return not {"edges", "paths"}.isdisjoint([*DeckTable(draft, name).own, *map(fold, deck.generate or ())])


def tiles_view(draft: Draft, name: str, page: int) -> Json:
    """The deck's own rows come first, and then the tiles that it generates or inherits, which can only be copied."""
    deck = draft.definition.decks[name]
    if not _is_paintable(draft, name):
        return {"start": "here" if is_untouched(deck) else "these" if deck.sides else "new"}
    own, component = _TileTable(draft, name), draft.components.get(name)
    cards, made = draft.checked.rows.get(name, {}), _made_tiles(draft, name)
    designs = {design.id: design for design in component.designs} if component else {}
    ids = {place: key for key, (_, _, place) in cards.items()}
    places = {row.place for row in own.table.rows}
    every: list[int | str] = [*range(len(own.rows)), *(key for key in made if cards[key][2] not in places)]
    last_page = max(0, len(every) - 1) // PAGE_SIZE
    page = min(page, last_page)

    def picture(key: str) -> object:
        return draft.gallery.front(component, designs[key]) if component and key in designs else None

    def shown(which: int | str) -> Json:
        if isinstance(which, str):
            about: Json = {"row": None, "title": which, "copies": cards[which][0], "problems": []}
            return about | {"key": f"id/{which}", "edges": made[which].edges, "picture": picture(which)}
        cells: Map = own.table.rows[which]
        key, row = ids.get(cells.place, ""), own.rows[which]
        return {
            "key": f"row/{which}",
            "row": which,
            "title": str(row["title"] or row["id"] or key or f"Row {which + 1}"),
            "copies": own.copies(which),
            "starts": own.starts(which),
            "edges": own.tile(which).edges,
            "picture": picture(key),
            "problems": notices(draft.problems_in([cells])),
        }

    cut = deck_look(draft.definition, name, True).cut
    return {
        "size": cut.size,
        "outline": cut.outline,
        "spots": spots(own.format, cut),
        "ports": [deck.ports, limits.PORTS],
        "kinds": kinds_view(draft),
        "tiles": list(map(shown, every[page * PAGE_SIZE :][:PAGE_SIZE])),
        "own": len(own.rows),
        "misfits": len(own.misfits()),
        "why_read_only": own.table.why_read_only,
        "paging": {"page": page, "size": PAGE_SIZE, "total": len(every)},
    }


def kinds_view(draft: Draft) -> list[Json]:
    kinds = draft.definition.edges
    return [
        {
            "name": name,
            "colour": style.colour,
            "is_line": style.is_path,
            "scenery": style.scenery,
            "meets": find_key(kinds, kinds[name].meets or "") or "",
            "is_own": draft.is_own("edges", name),
        }
        for name, style in styles_of(kinds).items()
    ]


class StartTiles(DeckEdit):
    """With a `shape`, a new deck is made, unless this one is new itself. With none, its own pieces become tiles."""

    shape: Literal["square", "hex", "triangle"] | None = None

    @property
    def subject(self) -> str:
        return "begin a deck of tiles"

    def plan(self, draft: Draft) -> FileEdit:
        deck, kinds = self.deck_in(draft), draft.definition.edges
        changes = [] if kinds else [Change(("edges", kind), new_kind(draft, kind)) for kind in _FIRST_KINDS]
        if not self.shape:
            return edit_definition(draft, changes + ([] if _has_own_template(deck) else self.changes(template=TILE)))
        sides = {"square": 4, "hex": 6, "triangle": 3}[self.shape]
        rows = first_tiles(sides, ground(TileFormat(sides, 1, kinds)) or _FIRST_KINDS[0])
        if is_untouched(deck):
            return edit_definition(draft, changes + self.changes(**shape_values(deck, self.shape), cards=rows))
        names = (f"tiles-{number}".removesuffix("-1") for number in count(1))
        name = next(each for each in names if not find_key({**draft.components, **draft.definition.decks}, each))
        added = Change(("decks", name), shape_values(Deck.model_validate({}), self.shape) | {"cards": rows})
        return edit_definition(draft, [*changes, added])


def first_tiles(sides: int, kind: str) -> list[dict[str, str]]:
    """The rows that a new deck of tiles begins with."""
    return [{"id": "tile-1"} | Tile((kind,) * sides).cells()]


class _TileEdit(DeckEdit):
    @property
    def subject(self) -> str:
        return f"the tiles of {self.deck}"

    def tiles(self, draft: Draft) -> _TileTable:
        self.deck_in(draft)
        return _TileTable(draft, self.deck)


class PaintEdge(_TileEdit):
    row: int
    edge: Annotated[int, Field(ge=0)]
    to: str  # A kind of edge.

    def plan(self, draft: Draft) -> FileEdit:
        own = self.tiles(draft)
        if self.edge >= own.format.sides:
            raise fault("the tile has no such edge")
        kind = own.format.kind_named(self.to, draft.definition.place("edges"))
        return own.set_tiles({self.row: painted(own.format, own.tile(self.row), self.edge, kind)})


class JoinPorts(_TileEdit):
    row: int
    ports: tuple[Annotated[int, Field(ge=0)], Annotated[int, Field(ge=0)]]

    def plan(self, draft: Draft) -> FileEdit:
        own = self.tiles(draft)
        if max(self.ports) > own.format.sides * own.format.ports or len(set(self.ports)) == 1:
            raise fault("a path joins two of the tile's ports")
        return own.set_tiles({self.row: joined(own.format, own.tile(self.row), *self.ports)})


class FitTiles(_TileEdit):
    """For tiles that were painted on another shape, or with a kind that has gone."""

    def plan(self, draft: Draft) -> FileEdit:
        own = self.tiles(draft)
        return own.set_tiles({row: own.tile(row) for row in own.misfits()})


class StepTileCopies(_TileEdit):
    row: int
    by: Literal[-1, 1]

    def plan(self, draft: Draft) -> FileEdit:
        own = self.tiles(draft)
        return own.set_cell(self.row, "count", str(max(0, own.copies(self.row) + self.by)))


class SetStartTile(_TileEdit):
    row: int
    starts: bool

    def plan(self, draft: Draft) -> FileEdit:
        return self.tiles(draft).set_cell(self.row, "start", "yes" if self.starts else "")


class AddTile(_TileEdit):
    """A bare one, or one with the edges and paths of a row, or of a generated tile by its id."""

    like: int | str | None = None
    edges: str = ""  # In place of `like`, for a pattern that the deck lacks.

    def plan(self, draft: Draft) -> FileEdit:
        own, made = self.tiles(draft), _made_tiles(draft, self.deck)
        tile = own.tile(self.like) if isinstance(self.like, int) else made.get(self.like or "")
        tile = own.format.read({"edges": self.edges}, NOWHERE) if self.edges else tile
        has_edges = not made or any(any(each.edges) for each in made.values())
        tile = tile or Tile((ground(own.format) if has_edges else "",) * own.format.sides)
        # A row needs something to show.
        return own.add(tile.cells() or {"paths": "1-c"})


class NewLaying(Ask):
    deck: str
    number: Annotated[int, Field(ge=1)]


def trial_laying(draft: Draft, asked: NewLaying) -> Json:
    deck = tile_decks(draft.definition, draft.checked.rows).get(asked.deck)
    if deck is None or asked.deck not in draft.components:
        raise fault("this deck has no tiles to lay", hint="paint one, or generate a set")
    table = laid_table(deck, draft.components[asked.deck].designs, number=asked.number)
    said = f"All {deck.size:,} found a place." if deck.size > 1 else "There is only one tile to lay."
    if aside := table.set_aside:
        said = f"{counted(len(aside), 'tile')} of {deck.size:,} found no place: {listed(list(dict.fromkeys(aside)))}."
    if table.left_out:
        said += f" The first {len(table.laid):,} are shown."
    look = f"{draft.gallery.own_look}/{asked.deck}/{asked.number}"
    shown = draft.gallery.add("laying", said, table.size, lambda: Page(table.size, table.drawing), look)
    return shown._asdict()
