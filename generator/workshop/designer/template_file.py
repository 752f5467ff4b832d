"""Changes to a template's text. The first to one that is not the user's own makes a file that extends it."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import count
from pathlib import Path
from typing import Any

from generator.components.cards.deck_style import deck_look
from generator.components.cards.template import CardTemplate
from generator.components.templates import FOLDERS
from generator.definitions.editing.line_ends import normalised
from generator.definitions.editing.yaml_edits import has_comment, remove_value, set_value
from generator.definitions.editing.yaml_writing import as_read, scalar
from generator.definitions.extending import find, read_chain
from generator.definitions.validation import validate
from generator.definitions.yaml_reader import parse_yaml
from generator.files.bundled import bundled_files
from generator.files.encodings import decode_file
from generator.files.fingerprints import is_bundled
from generator.files.names import file_names
from generator.files.tree import Text, fold, lookup, merge, place_of
from generator.games.editor import Change
from generator.games.starters import written_columns
from generator.problems import InputError, Problem, fault, has_errors
from generator.problems.wording import quoted
from generator.workshop.designer.face import Face
from generator.workshop.designer.wording import reworded
from generator.workshop.edits.definition_text import edit_definition
from generator.workshop.workspace.draft import part_of
from generator.workshop.workspace.history import FileEdit, is_within

_NOUN = "card template"


class TemplateFile:
    """`text` is changed step by step, and `edits` then gives what to write. `inherited` is all that it extends."""

    def __init__(self, face: Face) -> None:
        self.face, self.folder = face, face.draft.loaded.path.parent
        bundled = bundled_files(FOLDERS["card"])
        source = None if face.auto else find(face.template_name, bundled, _NOUN)
        chain = read_chain(source, bundled, _NOUN, []) if source else []
        self.before: bytes | None = None
        if source and not is_bundled(str(source)) and is_within(self.folder, source):
            self.path, self.before = source, source.read_bytes()
            chain.pop()
        else:
            self.path = next(path for path in self._new_paths() if not os.path.lexists(path))
        self.inherited: Any = reduce(merge, chain) if chain else {}
        self.file = decode_file(self._first_text(source).encode() if self.before is None else self.before, None)
        self.text = self.file.text

    def _new_paths(self) -> Iterator[Path]:
        stem = f"{file_names([self.face.deck])[self.face.deck]}-{self.face.side}"
        yield self.folder / f"{stem}.yaml"
        yield from (self.folder / f"{stem}-{number}.yaml" for number in count(2))

    def _first_text(self, source: Path | None) -> str:
        if source is None:
            return self.face.auto.text if self.face.auto else ""
        base = source.stem if is_bundled(str(source)) else Path(os.path.relpath(source, self.folder)).as_posix()
        return f"format: 1\nextends: {scalar(base, in_flow=False)}\n"

    def inherits(self, *path: str) -> Any:
        return as_read(part_of(self.inherited, path)[1])

    def set(self, path: Sequence[str], value: object) -> None:
        """None leaves the key out. A value that is inherited anyway loses its line, unless that has a comment."""
        inherited = self.inherits(*path)
        if value is None and isinstance(inherited, dict):
            value = []  # A null would keep the inherited mapping.
        if as_read(value) != inherited or (value is not None and has_comment(self.text, path)):
            self.text = set_value(self.text, path, value)
        else:
            self.remove(path)

    def remove(self, path: Sequence[str]) -> None:
        """Also the parents that this leaves empty, where the file can do without them."""
        self.text = remove_value(self.text, path)
        parent = path[:-1]
        is_needed = not parent or (parent[0] == "elements" and self.inherits(*parent) is None)
        if not is_needed and part_of(self._own(), parent)[1] == {}:
            self.remove(parent)

    def change(self, name: str, keys: Mapping[str, object]) -> None:
        """What adorns the element stays, though a template that changes it would otherwise drop that."""
        for key, value in keys.items():
            self.set(("elements", name, key), value)
        if part_of(self._own(), ("elements", name))[1]:
            for other, element in self.face.template.shown().items():
                if name in element.part_of and Path(place_of(element.part_of[0]).file) != self.path:
                    self.set(("elements", other, "part_of"), [])
        self.require_drawable(name)

    def require_drawable(self, name: str) -> None:
        """Refuses a change that would leave every card blank, unless the element was faulty before it."""
        found = self.face.fault_in(self.template(), name)
        if found and not (name in self.face.layers and self.face.fault_in(self.face.template, name)):
            raise InputError(reworded(found))

    def _own(self) -> Any:
        return parse_yaml(normalised(self.text), str(self.path), [])

    def template(self) -> CardTemplate:
        """As the text now has it."""
        problems: list[Problem] = []
        tree = merge(self.inherited, self._own())
        try:
            template = validate(CardTemplate, tree, problems)
        except InputError as error:
            problems += error.problems
        if has_errors(problems):
            raise InputError(reworded(problems[0]))
        template._tree = tree
        return template

    def edits(self) -> list[FileEdit]:
        if self.text == self.file.text:
            return []
        edit = FileEdit(self.path, self.before, self.file.encode(self.text))
        return [edit] if self.before is not None else [edit, self._naming()]

    def _naming(self) -> FileEdit:
        """Gives the deck its new file, and writes down what had followed from the old template's name."""
        face, key = self.face, "template" if self.face.side == "front" else "back"
        if face.choice.fields:
            if face.table_row is None or face.choice.written.strip()[0] + face.choice.written.strip()[-1] != "{}":
                message = f"this card's row chooses the template {quoted(face.template_name)}, which cannot be changed"
                raise fault(message, hint="give the row a template of your own")
            return face.table.set_cell(face.table_row, face.choice.fields[0], self.path.name)
        definition, changes = face.draft.definition, {key: self.path.name}
        deck = definition.decks[face.deck].model_copy(update={key: Text(self.path.name)})
        after = deck_look(definition.model_copy(update={"decks": {face.deck: deck}}), face.deck, bool(face.cards.tiles))
        if key == "template" and after.back != face.look.back:
            changes["back"] = face.look.back
        if key == "template" and after.cut != face.cut:
            changes |= {"point": "up"} if face.cut.is_point_up else {"size": "{:g}x{:g}mm".format(*face.cut.size)}
        written = [Change(("decks", face.deck, key), value) for key, value in changes.items()]
        if not face.auto:
            return edit_definition(face.draft, written)
        # In `auto`, most of `columns` names roles, which the written template has no need of.
        stated = deck.columns if isinstance(deck.columns, dict) else {}
        roles = [("decks", face.deck, "columns", role) for role in stated if fold(role) not in ("id", "count", "notes")]
        written += [Change(("decks", face.deck, "columns", key), to) for key, to in written_columns(face.auto).items()]
        return edit_definition(face.draft, written, removed=roles)

    def names(self) -> list[str]:
        """Of all its elements, in the order in which they are written."""
        return list(map(str, lookup(merge(self.inherited, self._own()), "elements") or ()))
