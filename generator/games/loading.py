"""From what a user calls a game to its checked definition."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial, reduce
from pathlib import Path
from typing import Any

from generator.components.words import translated
from generator.definitions.base import Definition
from generator.definitions.extending import read_chain
from generator.definitions.sheet_sections import rows_by_id
from generator.definitions.validation import validate
from generator.definitions.yaml_reader import read_mapping
from generator.files.bundled import DATA
from generator.files.fence import reading_from
from generator.files.reading import is_file
from generator.files.tree import Map, Text, find_key, locate, lookup, merge, place_of
from generator.games.game import Game
from generator.games.inheriting import extended
from generator.games.registry import PACKAGES, bundled_definitions, definition_file, game_named
from generator.games.sheet_games import is_sheet_game, sheet_definition
from generator.problems import InputError, Place, Problem, UnknownKey, fault, has_errors, in_order, warning
from generator.problems.wording import quoted, suggest


@dataclass(frozen=True)
class LoadedGame:
    """A definition with its game. While `problems` has errors, the definition is good for checking only."""

    game: Game[Any]
    definition: Definition
    name: str
    path: Path
    folders: tuple[Path, ...]
    problems: tuple[Problem, ...]
    timed_as: Path | None = None  # The bundled game whose playing time it inherits.

    @cached_property
    def playing_time(self) -> str | None:
        """A bundled game's time is not claimed for a variant that may play longer or shorter."""
        if self.timed_as and inspect(self.timed_as).definition.length_factors != self.definition.length_factors:
            return None
        return self.definition.playing_time

    def players(self, wanted: int | None) -> int:
        """`wanted` if the game allows it; the game's most for None."""
        fewest, most = self.definition.fewest_players, self.definition.players
        if wanted is not None and not fewest <= wanted <= most:
            message = f"{self.definition.name} is for {fewest} to {most} players, not {wanted}"
            raise fault(message, hint=f"give --players a number from {fewest} to {most}")
        return wanted or most


def load(game: str | os.PathLike[str], changes: Mapping[str, Any] | None = None) -> LoadedGame:
    """A playable definition, with `changes` laid over it as by `extends`. Raises `InputError` on any error."""
    loaded = inspect(game, changes)
    if has_errors(loaded.problems):
        raise InputError(*loaded.problems)
    return loaded


def inspect(game: str | os.PathLike[str], changes: Mapping[str, Any] | None = None) -> LoadedGame:
    """As `load`, but raises only where too little can be read to go on checking."""
    path = definition_file(game)
    problems: list[Problem] = []
    if is_file(own := Path(game, "game.yaml")) and own != path:
        hint = f"write ./{game} for the folder"
        problems.append(warning(f"this is the bundled {game}, not the folder of that name", Place(str(own)), hint))
    try:
        with reading_from(path.parent):
            if is_sheet_game(path):
                chain = [sheet_definition(path, problems, changes)]
            else:
                chain = read_chain(path, bundled_definitions(), "definition", problems)
            kind = _game_of(chain)
            tree = _assemble(kind, chain, problems)
            tree = extended(kind, tree, dict(changes)) if changes else tree
            timed_in = place_of(lookup(tree, "playing_time"))
            tree, say = translated(tree, problems)
        definition: Definition = validate(kind.model, tree, problems)
    except InputError as error:
        raise InputError(*in_order([*problems, *error.problems])) from None
    definition._tree, definition._say = tree, say
    problems += _game_problems(kind, definition, problems)
    folders = tuple(Path(link.place.file).absolute().parent.resolve() for link in chain)
    is_inherited = timed_in.line and Path(timed_in.file).parent == DATA and (changes or Path(timed_in.file) != path)
    timed_as = Path(timed_in.file) if is_inherited else None
    return LoadedGame(kind, definition, output_name(path), path, folders, tuple(in_order(problems)), timed_as)


def _game_problems(game: Game[Any], definition: Definition, earlier: list[Problem]) -> list[Problem]:
    """Where a key is unknown, only what is wrong both with the key that it may mean and without it."""
    found = list(game.check(definition))
    if not found or not any(isinstance(problem, UnknownKey) for problem in earlier):
        return found
    try:
        literal: Definition = validate(game.model, definition._tree, [], guess_keys=False)
    except InputError:
        return []
    literal._tree, literal._say = definition._tree, definition._say
    either_way = set(game.check(literal))
    return [problem for problem in found if problem in either_way]


def output_name(game: str | os.PathLike[str]) -> str:
    """The name of a game's output folder and PDF: its file's or, for a `game.yaml`, its folder's."""
    path = definition_file(game)
    name = path.absolute().parent.resolve().name if path.name.lower() == "game.yaml" else path.stem
    return name.lstrip(".") or "game"


def _game_of(chain: list[Map]) -> Game[Any]:
    names = [(str(name).strip().lower(), locate(link, ["game"])) for link in chain if (name := lookup(link, "game"))]
    if not names:
        hint = f"add `game:` with one of {', '.join(PACKAGES)}"
        raise fault("the definition does not say which game it is for", chain[-1].place, hint)
    for name, place in names:
        if name not in PACKAGES:
            raise fault(f"unknown game {quoted(name)}", place, suggest(name, PACKAGES))
        if name != names[0][0]:
            hint = f"write `game: {names[0][0]}`, or extend a {name} definition"
            raise fault(f"a {name} definition cannot extend a {names[0][0]} one", place, hint)
    return game_named(names[0][0])


def _assemble(game: Game[Any], chain: list[Map], problems: list[Problem]) -> Any:
    """The chain merged, with the sections that its first file leaves out taken from the standard game."""
    for link in chain:
        for section, row_model in game.model.tabular.items():
            if (key := find_key(link, section)) and isinstance(link[key], Text):
                link[key] = rows_by_id(link[key], row_model, problems)
    first = chain[0]
    if game.standard and Path(first.place.file) != game.standard:
        standard = read_mapping(game.standard, problems)
        for key, section in standard.items():
            own = lookup(first, key)
            if own is None or key in game.model.settings:
                first[find_key(first, key) or key] = section if own is None else merge(section, own)
    return reduce(partial(extended, game), chain)
