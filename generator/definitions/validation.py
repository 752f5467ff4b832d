"""Turning a parsed file into a typed model, with every fault reported at its place."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from generator.files.tree import Seq, Text, find_key, fold, locate, map_at, place_of
from generator.problems import InputError, Place, Problem, UnknownKey
from generator.problems.wording import nearest, quoted, suggest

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


def validate(model: type[M], tree: Any, problems: list[Problem], guess_keys: bool = True) -> M:
    """The model, with faulty parts repaired or left out so that later checks can run too.

    Each fault is added to `problems`. Where no model can be made, all of them are raised. With `guess_keys`, an unknown
    key is read as the nearest real one, and its value is dropped silently if it does not suit that.
    """
    guessed: set[tuple[str | int, ...]] = set()
    repaired_within: set[tuple[str | int, ...]] = set()
    for attempt in range(6):
        try:
            return model.model_validate(tree)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)[:_MOST_REPAIRS]
        findings = [_explain(model, tree, error) for error in errors]
        earlier_guesses = set(guessed)
        guessed |= {(*_path(each)[:-1], meant) for each in errors if (meant := _meant_key(model, tree, each))}
        for found, error in zip(findings, errors, strict=True):
            path = tuple(_path(error))
            # What is missing on a later attempt was taken out by a repair, and is already reported.
            is_explained = error["type"] == "missing" and (attempt > 0 or path in guessed)
            # So is a section's own complaint, such as that it lacks a key, once a value in it has been taken out.
            is_explained |= error["type"] == "value_error" and path in repaired_within
            if not is_explained and not any(path[: len(guess)] == guess for guess in earlier_guesses):
                problems.append(found)
        repaired_within |= {tuple(_path(each)[:-1]) for each in errors if each["type"] == "value_error"}
        # Without a whole section, later checks would only find the gap that it leaves.
        sections = [error for error in errors if len(error["loc"]) == 1 and error["loc"] not in earlier_guesses]
        if any(_WORDING.get(error["type"]) == _MAPPING for error in sections):
            break
        for error in reversed(errors):
            if not (guess_keys and error["type"] == "missing" and tuple(_path(error)) in guessed - earlier_guesses):
                tree = _repair(model, tree, error, guess_keys)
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
        return UnknownKey(f"unknown key {quoted(key)} in {_subject(path[:-1])}", place, suggest(key, keys))
    if kind == "missing":
        return Problem(f"{_subject(path[:-1])} needs {quoted(path[-1])}", place, f"add `{path[-1]}:` with a value")
    if isinstance(cause, InputError):
        return Problem(f"{_subject(path)}: {cause.message}", place, cause.hint)
    message, hint = _WORDING.get(
        kind, (error["msg"].lower().removeprefix("input "), "see docs/reference/definition.md")
    )
    return Problem(f"{_subject(path)} {message}", place, hint)


def _meant_key(model: type[BaseModel], tree: Any, error: Mapping[str, Any]) -> str | None:
    """For an unknown key: the nearest real one, unless the section has that already."""
    if error["type"] != "extra_forbidden":
        return None
    *section, key = _path(error)
    meant = nearest(str(key).strip(), _keys_at(model, section))
    node = _node_at(tree, section)
    return meant if meant and isinstance(node, dict) and find_key(node, meant) is None else None


def _moved(node: Any, place: Place) -> Any:
    """A copy that counts as written at `place`, all of it."""
    if isinstance(node, dict):
        return map_at(place, ((Text(key, place), _moved(value, place)) for key, value in node.items()))
    if isinstance(node, list):
        items = Seq(_moved(item, place) for item in node)
        items.place = place
        return items
    return Text(node, place) if isinstance(node, str) else node


def _repair(model: type[BaseModel], tree: Any, error: Mapping[str, Any], guess_keys: bool) -> Any:
    path = _path(error)
    meant = getattr(error.get("ctx", {}).get("error"), "repair", None)
    if error["type"] == "extra_forbidden":
        key = _meant_key(model, tree, error) if guess_keys else None
        return _edited(tree, [*path[:-1], str(path[-1]).strip()], key=key)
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
            copy[Text(key, place_of(step))] = _moved(removed, place_of(step))
    return copy
