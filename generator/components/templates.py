"""Loading what users restyle: card templates, themes and booklets."""

from functools import reduce
from typing import Annotated, Any, TypeVar

from pydantic import Field, PrivateAttr

from generator.definitions.bundled import TEMPLATES, bundled_files
from generator.definitions.extending import find, read_chain
from generator.definitions.problems import InputError, Place, Problem, has_errors
from generator.definitions.tree import locate, merge, place_of
from generator.definitions.validation import validate
from generator.definitions.values import Model, Words, whole

FOLDERS = {"card": TEMPLATES / "cards", "theme": TEMPLATES / "themes", "booklet": TEMPLATES / "booklets"}


class Template(Model):
    format: Annotated[int, whole(1, 1)] = Field(1, description="The version of this file format.")
    extends: Words | None = Field(None, description="A bundled name, or a path from this file, to build on.")

    _tree: Any = PrivateAttr(None)

    def place(self, *path: str | int) -> Place:
        return locate(self._tree, path)


T = TypeVar("T", bound=Template)


def load_template(model: type[T], kind: str, name: str, problems: list[Problem], base: str | None = None) -> T:
    """The template of a `kind` with a bundled `name` or a path, laid over the bundled `base` if one is given."""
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
    return template
