"""A game as its files are now, even with errors: its pieces' pictures, and the problems that concern each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from generator.definitions.base import Definition
from generator.definitions.yaml_reader import read_mapping
from generator.files.reading import path_beside
from generator.files.tree import find_key, fold, lookup, place_of
from generator.games.editor import EditedDesign, Editor
from generator.games.game import Game
from generator.games.loading import inspect
from generator.games.registry import base_file
from generator.layout.pieces import Component
from generator.printing.checked_game import examine_game
from generator.printing.options import JobOptions
from generator.problems import InputError, Problem, has_errors
from generator.workshop.web.gallery import Gallery


class Draft:
    def __init__(self, path: Path, options: JobOptions, earlier: "Draft | None" = None) -> None:
        self.checked = examine_game(path, options, settings=None)
        self.loaded, self.context = self.checked.loaded, self.checked.context
        self.definition, self.problems = self.loaded.definition, self.checked.problems
        self.gallery = Gallery()
        self.components = {each.name: each for each in (*self._despite_errors(), *self.checked.components)}
        # The lists that the editor's section has held, such as a path that has since been dropped.
        self.lists: dict[tuple[str, ...], list[object]] = earlier.lists if earlier else {}
        if self.editor and isinstance(entries := value_in(self.definition, [self.editor.section]), dict):
            held = {key: value for key, value in entries.items() if isinstance(value, tuple) and value}
            self.lists |= {(self.editor.section, key): list(value) for key, value in held.items()}

    def last_value(self, path: tuple[str, ...]) -> list[object]:
        """What a list that is now empty held before: while the workshop was open, or in the game that this extends."""
        inherited = value_in(self.base, path)
        return self.lists.get(path) or (list(inherited) if isinstance(inherited, tuple) else [])

    def _despite_errors(self) -> Sequence[Component]:
        """A tile that is half drawn is an error, but should still be seen. One that cannot be drawn hides no other."""
        if not has_errors(self.loaded.problems):
            return ()
        with suppress(Exception):
            return self.loaded.game.components(self.definition, self.context, self.checked.players)
        with suppress(Exception):
            section = self.editor.section if self.editor else ""
            designs = getattr(self.definition, section).items()
            sound = {name: each for name, each in designs if not has_errors(self.problems_at(section, name))}
            rest = self.definition.model_copy(update={section: sound})
            return self.loaded.game.components(rest, self.context, self.checked.players)
        return ()

    @cached_property
    def editor(self) -> Editor | None:
        return self._edited[0]

    @cached_property
    def edited_designs(self) -> dict[str, EditedDesign]:
        return {design.id: design for design in self._edited[1]}

    @cached_property
    def _edited(self) -> tuple[Editor | None, list[EditedDesign]]:
        try:
            editor = self.loaded.game.editor(self.definition, self.context)
            return editor, editor.designs() if editor else []
        except Exception:
            if not has_errors(self.loaded.problems):
                raise
            return None, []

    def written(self, *path: str) -> object:
        """A part of the definition as it was written, in this file or in one that it extends; None if nowhere."""
        return part_of(self.definition._tree, path)[1]

    def is_own(self, *path: str) -> bool:
        """Whether a part is written in the game's own file."""
        return Path(place_of(part_of(self.definition._tree, path)[0]).file) == self.loaded.path

    @property
    def is_playable(self) -> bool:
        return type(self.loaded.game).rules is not Game.rules

    @cached_property
    def base(self) -> Definition | None:
        """The game that this one extends."""
        return inspect(path).definition if (path := base_file(self.definition)) else None

    @cached_property
    def section_sheet(self) -> Path | None:
        """The spreadsheet that the game's own file names for the editor's section, if it names one."""
        name = None
        with suppress(InputError):  # The file may have been broken since this draft was made.
            name = lookup(read_mapping(self.loaded.path, []), self.editor.section) if self.editor else None
        return path_beside(name, place_of(name)) if isinstance(name, str) else None

    def problems_at(self, *path: str) -> list[Problem]:
        """The problems anywhere within a part of the definition."""
        return self.problems_in(part_of(self.definition._tree, path))

    def problems_in(self, node: object) -> list[Problem]:
        if not self.problems:
            return []
        lines: dict[tuple[str, int], list[range]] = {}
        for place in map(place_of, _parts(node)):
            lines.setdefault(place[:2], []).append(range(place.column, place.column + max(place.length, 1)))
        return [
            problem
            for problem in self.problems
            if problem.place.line and any(problem.place.column in span for span in lines.get(problem.place[:2], ()))
        ]


def usual_title(name: str) -> str:
    """What a deck or a design is called if it has only its id."""
    return name[:1].upper() + name[1:]


def _parts(node: object) -> Iterator[object]:
    yield node
    if isinstance(node, dict):
        for part in (*node, *node.values()):
            yield from _parts(part)
    elif isinstance(node, list | tuple):
        for part in node:
            yield from _parts(part)


def part_of(tree: object, path: Sequence[str]) -> tuple[str | None, object]:
    """The key as it was written, and its value; both None if it is not there."""
    key = None
    for step in path:
        if not isinstance(tree, dict) or (key := find_key(tree, step)) is None:
            return None, None
        tree = tree[key]
    return key, tree


def value_in(model: object, path: Sequence[str]) -> object:
    """A value of a checked definition, by the keys under which it is written; None if there is none."""
    for step in path:
        if isinstance(model, dict):
            model = next((value for key, value in model.items() if fold(key) == fold(step)), None)
        else:
            model = getattr(model, step, None)
    return model
