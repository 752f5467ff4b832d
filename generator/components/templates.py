"""Loading what users restyle: card templates, themes and booklets."""

from functools import cache, reduce
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

from pydantic import Field, PrivateAttr

from generator.definitions.extending import find, read_chain
from generator.definitions.validation import validate
from generator.definitions.values import Model, Words, whole
from generator.files.bundled import TEMPLATES, bundled_files
from generator.files.fingerprints import fingerprint, is_bundled, users_part
from generator.files.tree import fold, locate, lookup, merge, place_of
from generator.problems import InputError, Place, Problem, has_errors

FOLDERS = {"card": TEMPLATES / "cards", "theme": TEMPLATES / "themes", "booklet": TEMPLATES / "booklets"}


class Template(Model):
    format: Annotated[int, whole(1, 1)] = Field(1, description="The version of this file format.")
    extends: Words | None = Field(None, description="A bundled name, or a path from this file, to build on.")

    _tree: Any = PrivateAttr(None)
    _bundled_tree: Any = PrivateAttr(None)
    _bundled: tuple[str, ...] = PrivateAttr(())

    def place(self, *path: str | int) -> Place:
        return locate(self._tree, path)

    def builds_on(self, bundled: str) -> bool:
        return bundled in self._bundled

    def fingerprint(self, *path: str) -> str:
        """Of the whole template or of one part: what the user wrote, and the bundled templates that it builds on."""
        part, bundled = self._tree, self._bundled_tree
        for key in path:
            part, bundled = lookup(part, key), lookup(bundled or {}, key)
        if not path:
            part = {key: value for key, value in part.items() if fold(key) not in ("format", "extends")}
        return fingerprint(self._bundled, path, users_part(part, bundled))


T = TypeVar("T", bound=Template)


def load_template(model: type[T], kind: str, name: str, problems: list[Problem], base: str | None = None) -> T:
    """The template of a `kind` with a bundled `name` or a path, laid over the bundled `base` if one is given."""
    if (key := name.strip().lower()) in bundled_files(FOLDERS[kind]):
        return cast(T, _bundled_template(model, kind, key, base))
    return _read_template(model, kind, name, problems, base)


@cache
def _bundled_template(model: type[Template], kind: str, name: str, base: str | None) -> Template:
    return _read_template(model, kind, name, [], base)


def _read_template(model: type[T], kind: str, name: str, problems: list[Problem], base: str | None) -> T:
    bundled = bundled_files(FOLDERS[kind])
    noun = "card template" if kind == "card" else kind
    found: list[Problem] = []
    chain = read_chain(find(name, bundled, noun), bundled, noun, found, place_of(name))
    if base and chain[0].place.file != str(bundled[base]):
        chain = read_chain(bundled[base], bundled, noun, found) + chain
    tree = reduce(merge, chain)
    template = validate(model, tree, found)
    if has_errors(found):
        raise InputError(*found)
    problems += found
    template._tree = tree
    ours = [each for each in chain if is_bundled(each.place.file)]
    template._bundled_tree = reduce(merge, ours) if ours else None
    template._bundled = tuple(Path(each.place.file).stem for each in ours)
    return template
