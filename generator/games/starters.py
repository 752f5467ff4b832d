"""Starting points for a game of one's own."""

import json
from pathlib import Path
from typing import Any

from generator.components.assets import PICTURE_SUFFIXES
from generator.components.cards.auto import AutoLayout
from generator.components.cards.auto.roles import USUAL_HEADINGS
from generator.components.cards.rows import read_deck
from generator.definitions.editing.yaml_writing import block_entry, pair, scalar
from generator.files import limits
from generator.files.bundled import EXAMPLES, TEMPLATES
from generator.files.fence import reading_from
from generator.files.names import file_names, hyphenated
from generator.files.reading import is_file, list_folder, path_beside, read_bytes
from generator.games.loading import load
from generator.games.registry import PACKAGES, bundled_definitions
from generator.games.schema import definition_schema
from generator.games.sheet_games import DECK, game_name
from generator.games.tile_sheets import TileSheet, tile_sheet
from generator.problems import InputError, Place, Problem, fault, warning
from generator.problems.wording import quoted, suggest
from generator.spreadsheets.rows import NOTES, TEXT_ENDINGS, sheets_in

SCHEMA_FILE = "tilepress.schema.json"
# As a sheet by itself has.
_ANY_SCRIPT = "fonts: {sans: {fallbacks: installed}, serif: {fallbacks: installed}}  # for other scripts"


def starter_files(game: str, with_examples: bool = True) -> dict[str, bytes]:
    """Without its examples, or if it has none, a game gets a bare `extends`."""
    known = list(dict.fromkeys([*PACKAGES, *bundled_definitions(), *EXAMPLES]))
    if (name := game.lower()) not in known:
        raise fault(f"there is no game called {quoted(game)}", hint=f"{suggest(game, known)}; or name a spreadsheet")
    # A custom game extends nothing, so its examples are all that it has.
    is_bare = not with_examples and name in bundled_definitions()
    examples = [] if is_bare else sorted(EXAMPLES.get(name, TEMPLATES / "starters" / name).glob("*.*"))
    # An example's README is a page of the manual.
    files = {path.name: path.read_bytes() for path in examples if path.name != "README.md"}
    definition = (
        files.pop("game.yaml", None) or f"format: 1\ngame: {load(name).definition.game}\nextends: {name}\n".encode()
    )
    return with_definition(definition, files)


def with_definition(definition: bytes, files: dict[str, bytes]) -> dict[str, bytes]:
    wiring = f"# yaml-language-server: $schema={SCHEMA_FILE}\n".encode()
    return {"game.yaml": wiring + definition, **files, SCHEMA_FILE: json.dumps(definition_schema(), indent=1).encode()}


def sheet_files(path: Path, problems: list[Problem]) -> tuple[dict[str, bytes], list[AutoLayout]]:
    """A folder that prints what a table or a folder of pictures prints by itself, and the layout of each deck."""
    name = game_name(path)
    if not is_file(path):
        pictures = [each for each in list_folder(path) if each.name.lower().endswith(PICTURE_SUFFIXES)]
        files = _copies({f"pictures/{each.name}": each for each in pictures}, path, problems)
        return with_definition(definition_of_decks(name, {DECK: {"name": name, "cards": "pictures/"}}), files), []
    with reading_from(path.parent):
        files = {path.name: read_bytes(path, limits.TEXT_BYTES)}
        if tiles := tile_sheet(path):
            files |= _copies({each: path_beside(each, each.place) for each in tiles.pictures}, path.parent, problems)
            return with_definition(definition_of_tiles(name, path.name, tiles), files), []
        layouts = sheet_layouts(path, problems)
        decks: dict[str, dict[str, Any]] = {}
        keys = file_names([hyphenated(title.lower()) or title for title in layouts], taken=["game"])
        for number, (title, layout) in enumerate(layouts.items(), 1):
            key = keys[hyphenated(title.lower()) or title] if len(layouts) > 1 else DECK
            key = f"{key}-{number}" if key in decks else key
            decks[key] = {"name": title if len(layouts) > 1 else name, "cards": path.name}
            decks[key] |= {"sheet": title} if len(layouts) > 1 else {}
            decks[key] |= {"template": f"{key}.yaml"} | (
                {"columns": named} if (named := written_columns(layout)) else {}
            )
            decks[key]["size"] = "poker"
            files[f"{key}.yaml"] = layout.text.encode()
            pictures_by_name = {each: path_beside(each, layout.place) for each in layout.pictures}
            files |= _copies(pictures_by_name, path.parent, problems)
    return with_definition(definition_of_decks(name, decks), files), list(layouts.values())


def sheet_layouts(path: Path, problems: list[Problem]) -> dict[str, AutoLayout]:
    """By the title of each sheet that holds cards. Faults in their rows are left for the new game to report."""
    titles = [""]
    if path.suffix.lower() not in TEXT_ENDINGS:
        from generator.spreadsheets.workbooks import table_titles

        titles = table_titles(sheets_in(path, Place(str(path))), USUAL_HEADINGS) or titles
    layouts, failures = {}, []
    for title in titles:
        definition = load(path, {"decks": {DECK: {"sheet": title} if title else {"template": "auto"}}}).definition
        try:
            if layout := read_deck(definition, DECK, []).layout:
                layouts[title] = layout
        except InputError as error:
            failures.append(error)
            problems.append(warning(f"the sheet {quoted(title)} has no deck: {error.message}", Place(str(path))))
    if not layouts:
        raise failures[0]
    return layouts


def written_columns(layout: AutoLayout) -> dict[str, Any]:
    """What the template cannot say: which column names the cards, and which are left out on purpose."""
    fields = {column.field for columns in layout.roles.values() for column in columns}
    is_named = (
        "id" in fields or "title" not in layout.roles or layout.title == ("title" if "title" in fields else "name")
    )
    notes = [column.heading for column in layout.roles.get("notes", ()) if column.field not in NOTES]
    return ({} if is_named else {"id": layout.headings["title"][0]}) | ({"notes": notes} if notes else {})


def _copies(pictures: dict[str, Path], home: Path, problems: list[Problem]) -> dict[str, bytes]:
    """Each picture under the name by which the new game will look for it. A stranger's table could name any file."""
    files = {}
    for written, path in pictures.items():
        name = Path(written.replace("\\", "/"))
        if (
            is_file(path)
            and path.resolve().is_relative_to(home.resolve())
            and not name.anchor
            and ".." not in name.parts
        ):
            files[name.as_posix()] = read_bytes(path, limits.PICTURE_BYTES)
        else:
            message = f"the picture {quoted(written)} is not copied, as it is not within the table's folder"
            problems.append(warning(message, Place(str(path)), "put it in the new folder, and name it from there"))
    return files


def definition_of_tiles(name: str, file: str, tiles: TileSheet) -> bytes:
    kinds = "".join(f"  {pair(*kind)}\n" for kind in tiles.kinds.items())
    edges = f"\nedges:  # each may have a colour, an icon and scenery\n{kinds}" if kinds else ""
    return definition_of_decks(name, {DECK: {"name": name, "cards": file, **tiles.deck}}) + edges.encode()


def definition_of_decks(name: str, decks: dict[str, dict[str, Any]]) -> bytes:
    lines = ["format: 1", "game: custom", f"name: {scalar(name, in_flow=False)}", _ANY_SCRIPT, "", "decks:"]
    for key, deck in decks.items():
        lines += [f"  {scalar(key, in_flow=False)}:", *(f"    {block_entry(*item, 4, 2)}" for item in deck.items())]
    return "\n".join([*lines, ""]).replace("size: poker\n", "size: poker  # or mini, bridge, tarot, 70x70mm\n").encode()
