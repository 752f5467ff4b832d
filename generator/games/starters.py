"""Starting points for a game of one's own."""

import json

from generator.files.bundled import TEMPLATES
from generator.games.loading import load
from generator.games.registry import PACKAGES, bundled_definitions
from generator.games.schema import definition_schema
from generator.problems import fault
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
