"""A located tree to a typed model, with every fault reported at its place."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from generator.definitions.problems import InputError, Problem, nearest, quoted, suggest
from generator.definitions.tree import Seq, Text, find_key, fold, locate, map_at, place_of
from generator.definitions.values import BadValue

M = TypeVar("M", bound=BaseModel)
Path = Sequence[str | int]

_MOST_REPAIRS = 200
_MAPPING = ("must be a set of `key: value` pairs", "write them on indented lines below it, or between { and }")
_LIST = ("must be a list", "write its items between [ and ], with commas")
_NUMBER = ("must be a number", "write one such as 45 or -12.5")
_FLAG = ("must be true or false", "write `true` or `false`")
_WORDING = {
    "model_type": _MAPPING,
    "dict_type": _MAPPING,
    "tuple_type": _LIST,
    "list_type": _LIST,
    "bool_parsing": _FLAG,
    "bool_type": _FLAG,
    "float_parsing": _NUMBER,
    "float_type": _NUMBER,
}


def validate(model: type[M], tree: Any, problems: list[Problem]) -> M:
    """The model, with faulty parts mended or left out so that later checks can run too.

    Each fault is added to `problems`. Where no model can be made, all of them are raised.
    """
    for attempt in range(6):
        try:
            return model.model_validate(tree)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)[:_MOST_REPAIRS]
        findings = [_explain(model, tree, error) for error in errors]
        # What is missing on a later attempt was taken out by a repair, and is already reported.
        problems += [
            found for found, error in zip(findings, errors, strict=True) if not attempt or error["type"] != "missing"
        ]
        # Without a whole section, later checks would only find the gap that it leaves.
        if any(len(error["loc"]) == 1 and _WORDING.get(error["type"]) == _MAPPING for error in errors):
            break
        for error in reversed(errors):
            tree = _repair(model, tree, error)
    raise InputError(*problems)


def _path(error: Mapping[str, Any]) -> list[str | int]:
    return [step for step in error["loc"] if step != "[key]"]


def _subject(path: Path) -> str:
    return ".".join(str(step).strip() for step in path if not isinstance(step, int)) or "the file"


def _keys_at(annotation: Any, path: Path) -> list[str]:
    """The keys that the section at `path` accepts."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        if not path:
            return list(annotation.model_fields)
        while path[0] not in annotation.model_fields:
            if not (path := path[1:]):
                return list(annotation.model_fields)
        return _keys_at(annotation.model_fields[str(path[0])].annotation, path[1:])
    rest = path[1:] if getattr(annotation, "__origin__", None) in (dict, tuple, list) else path
    return next((keys for inner in get_args(annotation) if (keys := _keys_at(inner, rest))), [])


def _node_at(tree: Any, path: Path) -> Any:
    for step in path:
        if isinstance(tree, dict):
            tree = tree.get(find_key(tree, str(step)) or "")
        elif isinstance(tree, list) and isinstance(step, int):
            tree = tree[step]
    return tree


def _explain(model: type[BaseModel], tree: Any, error: Mapping[str, Any]) -> Problem:
    path, kind = _path(error), error["type"]
    place, cause = locate(tree, path), error.get("ctx", {}).get("error")
    if kind == "extra_forbidden" or error["loc"][-1:] == ("[key]",):
        place = place_of(find_key(_node_at(tree, path[:-1]), str(path[-1]).strip()), place)
    if kind == "extra_forbidden":
        key, keys = str(path[-1]).strip(), _keys_at(model, path[:-1])
        if fold(key) in keys:
            return Problem(f"the key {quoted(key)} is repeated in {_subject(path[:-1])}", place, "keep one of them")
        return Problem(f"unknown key {quoted(key)} in {_subject(path[:-1])}", place, suggest(key, keys))
    if kind == "missing":
        return Problem(f"{_subject(path[:-1])} needs {quoted(path[-1])}", place, f"add `{path[-1]}:` with a value")
    if isinstance(cause, BadValue):
        return Problem(f"{_subject(path)}: {cause}", place, cause.hint)
    message, hint = _WORDING.get(
        kind, (error["msg"].lower().removeprefix("input "), "see docs/reference/definition.md")
    )
    return Problem(f"{_subject(path)} {message}", place, hint)


def _repair(model: type[BaseModel], tree: Any, error: Mapping[str, Any]) -> Any:
    path = _path(error)
    meant = getattr(error.get("ctx", {}).get("error"), "repair", None)
    if error["type"] == "extra_forbidden":
        key = str(path[-1]).strip()
        return _edited(tree, [*path[:-1], key], key=nearest(key, _keys_at(model, path[:-1])))
    if error["loc"][-1:] == ("[key]",):
        return _edited(tree, path, key=meant)
    return _edited(tree, path[:-1]) if error["type"] == "missing" else _edited(tree, path, value=meant)


def _edited(tree: Any, path: Path, key: str | None = None, value: str | None = None) -> Any:
    """A copy in which the entry at `path` has another key or value or, given neither, is gone."""
    if not path or not isinstance(tree, dict | list):
        return tree if not path else None
    step: Any = find_key(tree, str(path[0])) if isinstance(tree, dict) else path[0]
    if step is None or (isinstance(tree, list) and not (isinstance(step, int) and step < len(tree))):
        return tree
    copy: Any = map_at(place_of(tree), tree.items()) if isinstance(tree, dict) else Seq(tree)
    copy.place = place_of(tree)
    if len(path) > 1:
        copy[step] = _edited(tree[step], path[1:], key, value)
    elif value is not None:
        copy[step] = Text(value, place_of(tree[step]))
    else:
        removed = copy.pop(step)
        if key is not None and find_key(copy, key) is None:
            copy[Text(key, place_of(step))] = removed
    return copy
