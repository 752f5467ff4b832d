"""Starting points for a game of one's own."""

import json
from collections.abc import Mapping
from pathlib import Path

from generator.files.bundled import TEMPLATES
from generator.games.loading import load
from generator.games.registry import PACKAGES, bundled_definitions
from generator.games.schema import definition_schema
from generator.problems import Place, fault
from generator.problems.wording import quoted, suggest

SCHEMA_FILE = "tilepress.schema.json"


def starter_files(game: str, with_examples: bool = True) -> dict[str, bytes]:
    """Without its examples, or if it has none, a game gets a bare `extends`."""
    known = list(dict.fromkeys([*PACKAGES, *bundled_definitions()]))
    if (name := game.lower()) not in known:
        raise fault(f"there is no game called {quoted(game)}", hint=suggest(game, known))
    # A custom game extends nothing, so its examples are all that it has.
    is_bare = not with_examples and name in bundled_definitions()
    examples = [] if is_bare else sorted((TEMPLATES / "starters" / name).glob("*"))
    files = {path.name: path.read_bytes() for path in examples}
    definition = (
        files.pop("game.yaml", None) or f"format: 1\ngame: {load(name).definition.game}\nextends: {name}\n".encode()
    )
    wiring = f"# yaml-language-server: $schema={SCHEMA_FILE}\n".encode()
    return {"game.yaml": wiring + definition, **files, SCHEMA_FILE: json.dumps(definition_schema(), indent=1).encode()}


def write_new(files: Mapping[Path, bytes]) -> None:
    """All of the files or, if one is there already or cannot be written, none."""
    for path in files:
        if path.exists() or path.is_symlink():
            raise fault("this file already exists, and was left as it is", Place(str(path)), "choose another name")
    written = []
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(content)
    except OSError:
        for path in written:
            path.unlink()
        raise
