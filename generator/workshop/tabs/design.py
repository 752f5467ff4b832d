"""What the Design tab shows: the components, and the pieces or rows of the one that is chosen."""

from generator.drawing.geometry import circle
from generator.drawing.shapes import Page, Path, at, group
from generator.files.tree import Map, fold
from generator.games.editor import EditedDesign, Tool
from generator.layout.pieces import Component
from generator.problems import InputError
from generator.workshop.bringing.view import source_view
from generator.workshop.edits.deck_tables import DeckTable
from generator.workshop.web.gallery import Shown
from generator.workshop.web.routes import notices
from generator.workshop.workspace.draft import Draft, usual_title
from generator.workshop.workspace.history import why_not_writable

PAGE_SIZE = 50
_SWATCH = 10.0
_PLAIN_DISC = "#fffdf8"
Json = dict[str, object]


def component_list(draft: Draft) -> list[Json]:
    """Those that can be edited by clicking come first. A deck is listed even while its errors leave no piece of it."""
    edited = [draft.editor.component] if draft.editor else []
    decks = list(draft.definition.decks)
    listed: list[Json] = []
    for name in dict.fromkeys([*edited, *decks, *draft.components]):
        component = draft.components.get(name)
        if name in edited or name in decks or (component and component.count):
            count = component.count if component else 0
            if name in edited:  # Also those that an error has left undrawn.
                count = sum(1 if each.copies is None else each.copies for each in draft.edited_designs.values())
            stated = next((number for key, number in draft.definition.expect.items() if fold(key) == fold(name)), None)
            rulebook = draft.loaded.game.rulebook(draft.definition, draft.definition.players).get(name)
            title = component.title if component else name.capitalize()
            listed.append(
                {"name": name, "title": title, "count": count, "expected": rulebook if stated is None else stated}
            )
    return listed


def component_view(draft: Draft, name: str, page: int) -> Json:
    component = draft.components.get(name)
    view: Json = {"name": name}
    if draft.editor and name == draft.editor.component:
        folder, sheet = draft.loaded.path.parent, draft.section_sheet
        return view | {
            "kind": "canvas",
            "tools": [_tool(draft, tool) for tool in draft.editor.tools()],
            "designs": [_edited(draft, component, design) for design in draft.edited_designs.values()],
            "why_read_only": why_not_writable(folder, sheet) if sheet else None,
            "can_add": draft.editor.new_design(None) is not None,
        }
    if name in draft.definition.decks:
        deck = draft.definition.decks[name]
        view |= {"is_deck": True, "has_file": isinstance(deck.cards, str), "has_columns": bool(deck.columns)}
        try:
            return view | _table(draft, component, DeckTable(draft, name), page)
        except InputError as error:
            return view | {"kind": "pictures", "pictures": [], "problems": notices(error.problems)}
    return view | {"kind": "pictures", "pictures": draft.gallery.pieces(component) if component else [], "problems": []}


def icon_pictures(draft: Draft) -> dict[str, str]:
    """The address of each icon that the game may use."""
    return {name: _swatch(draft, name, _PLAIN_DISC) for name in draft.context.icons}


def _tool(draft: Draft, tool: Tool) -> Json:
    return tool._asdict() | {"address": _swatch(draft, tool.icon, tool.colour) if tool.icon else None}


def _swatch(draft: Draft, icon: str, colour: str) -> str:
    def draw() -> Page:
        context, middle = draft.context, _SWATCH / 2
        emblem = context.icon(icon, context.on(colour))
        disc = Path(circle((middle, middle), middle - 0.3), colour, "#55504a", 0.3)
        return Page((_SWATCH, _SWATCH), group([disc, at(emblem, middle, middle, _SWATCH * 0.6)]))

    look = draft.context.fingerprint(icon, colour)
    return draft.gallery.add(("swatch", icon, colour), "", (_SWATCH, _SWATCH), draw, look).address


def _edited(draft: Draft, component: Component | None, edited: EditedDesign) -> Json:
    design = next((each for each in component.designs if each.id == edited.id), None) if component else None
    picture = draft.gallery.front(component, design) if component and design else None
    title, problems = draft.written(*edited.written_at, "title"), notices(draft.problems_at(*edited.written_at))
    return edited._asdict() | {"title": title or usual_title(edited.id), "picture": picture, "problems": problems}


def _page(draft: Draft, table: DeckTable, first: int) -> Json:
    rows = table.rows[first : first + PAGE_SIZE]
    return {"first": first + 1, "last": first + len(rows), "has_problems": bool(draft.problems_in(rows))}


def _table(draft: Draft, component: Component | None, table: DeckTable, page: int) -> Json:
    pages = [_page(draft, table, first) for first in range(0, max(1, len(table.rows)), PAGE_SIZE)]
    page = min(page, len(pages) - 1)
    designs = {design.id: design for design in component.designs} if component else {}
    ids = {place: name for name, (_, _, place) in draft.checked.rows.get(table.name, {}).items()}

    def row(index: int, cells: Map) -> Json:
        design = designs.get(ids.get(cells.place, ""))
        pictures: list[Shown] = []
        if component and design:
            pictures = [draft.gallery.front(component, design), draft.gallery.guided(component, design)]
        problems = draft.problems_in([cells])
        return {
            "index": index,
            "cells": {field: value if isinstance(value, str) else "…" for field, value in cells.items()},
            "pictures": pictures,
            "problems": notices(problems),
        }

    first = page * PAGE_SIZE
    return {
        **source_view(table),
        "kind": "table",
        "file": table.file.name,
        "why_read_only": table.why_read_only,
        "columns": table.columns,
        "headings": table.headings,
        "picture_fields": table.picture_fields,
        "rows": [row(index, cells) for index, cells in enumerate(table.rows[first : first + PAGE_SIZE], first)],
        "back": next(iter(draft.gallery.backs(component)), None) if component else None,
        "page": page,
        "pages": pages,
        "total": len(table.rows),
    }
