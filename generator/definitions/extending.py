"""Following `extends` from a file to the ones that it builds on."""

from collections.abc import Mapping
from pathlib import Path

from generator.definitions.yaml_reader import read_mapping
from generator.files import limits
from generator.files.reading import is_file, path_beside
from generator.files.tree import Map, Text, locate, lookup, place_of
from generator.files.versions import check_format
from generator.problems import NOWHERE, Place, Problem, fault
from generator.problems.wording import quoted, suggest


class Additions(list[object]):
    """What each expansion in a chain gave as a deck's `add`, the oldest first."""


def additions(add: object) -> list[object]:
    return add if isinstance(add, Additions) else [add] if add else []


def find(name: str, bundled: Mapping[str, Path], kind: str) -> Path:
    """The file meant by a bundled name, or by a path from the file in which `name` was written."""
    place = place_of(name)
    if known := bundled.get(name.strip().lower()):
        return known
    path = path_beside(name, place) if place.file else Path(name)
    if is_file(path / "game.yaml"):
        return path / "game.yaml"
    if not is_file(path) and not path.suffix:
        hint = f"{suggest(name, bundled)}; or give the path of a YAML file"
        raise fault(f"there is no {kind} called {quoted(name)}", place, hint)
    return path


def read_chain(
    path: Path, bundled: Mapping[str, Path], kind: str, problems: list[Problem], named_at: Place = NOWHERE
) -> list[Map]:
    """The file and all that it extends, the furthest ancestor first."""
    chain: list[Map] = []
    paths: list[Path] = []
    while True:
        tree = read_mapping(path, problems, named_at)
        check_format(tree, tree.place, kind)
        chain.insert(0, tree)
        paths.append(path)
        parent, named_at = lookup(tree, "extends"), locate(tree, ["extends"])
        if parent is None:
            return chain
        if not isinstance(parent, Text):
            raise fault(f"`extends` takes one {kind}", named_at, "give a bundled name or the path of one file")
        path = find(parent, bundled, kind)
        if is_file(path) and any(path.samefile(earlier) for earlier in paths):
            cycle = " -> ".join(step.name for step in [*paths, path])
            raise fault(f"`extends` forms a cycle: {cycle}", named_at, f"end the chain at a bundled {kind}")
        if len(chain) > limits.EXTENDS_DEPTH:
            message = f"`extends` goes through more than the limit of {limits.EXTENDS_DEPTH} files"
            raise fault(message, named_at, "merge some of them")
