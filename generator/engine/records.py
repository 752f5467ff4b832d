"""Games as YAML files."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from generator.definitions.values import parse_whole
from generator.definitions.yaml_reader import read_mapping
from generator.engine.rules import Rules
from generator.engine.state import is_written
from generator.files import limits
from generator.files.tree import Map, Seq, Text, locate, lookup, place_of
from generator.files.versions import FORMAT, check_format
from generator.problems import InputError, Place, Problem, fault, has_errors
from generator.problems.wording import nearest, quoted

_PLAIN = re.compile(r"[a-z]+( [a-z0-9-]+)*")
_VALUES_IN_HEAD = 10
_EXAMPLES = {"definition": "linwood", "players": "4", "turns": "[]"}


@dataclass(frozen=True)
class Record:
    definition: Text
    players: int
    players_at: Place
    turns: list[Seq]


def read_record(path: Path) -> Record:
    """Raises `InputError` unless the file has a record's shape. Its actions are for the judge."""
    problems: list[Problem] = []
    tree = read_mapping(path, problems)
    check_format(tree, tree.place, "record")
    if has_errors(problems):
        raise InputError(*problems)
    definition, players, turns = (_needed(tree, key) for key in _EXAMPLES)
    if not isinstance(definition, Text):
        raise fault("`definition` takes one name", locate(tree, ["definition"]), "give a bundled name or a path")
    try:
        count = parse_whole(players, 1, limits.RECORD_PLAYERS)
    except InputError as error:
        raise fault(f"players: {error.message}", locate(tree, ["players"]), error.hint) from None
    hint = "write each turn on its own line, as in `- [roll 2, step ne, step se]`"
    if not isinstance(turns, Seq):
        raise fault("`turns` must be a list", locate(tree, ["turns"]), hint)
    for number, turn in enumerate(turns, 1):
        if not isinstance(turn, Seq):
            trouble = "is blank; was the file cut short?" if turn is None else "must be a list of actions"
            raise fault(f"turn {number} {trouble}", place_of(turn, turns.place), hint)
    return Record(definition, count, locate(tree, ["players"]), turns)


def _needed(tree: Map, key: str) -> Any:
    if (value := lookup(tree, key)) is not None:
        return value
    typo = nearest(key, (written for written in tree if written != key))
    hint = (
        f"is {quoted(typo)} a misspelling of it?"
        if typo
        else f"if the file was not cut short, add `{key}: {_EXAMPLES[key]}`"
    )
    raise fault(f"the record has no `{key}`", locate(tree, [typo or key]), hint)


def turns_of(rules: Rules[Any], players: int, history: Iterable[int]) -> list[list[str]]:
    """A game's actions, as a record writes them."""
    state = rules.start(players)
    turns: list[list[str]] = []
    for action in history:
        if len(turns) == state.turns:
            turns.append([])
        if is_written(action):
            turns[-1].append(rules.name(state, action))
        state.apply(action)
    return turns


def record_text(definition: str, players: int, turns: list[list[str]], comment: str) -> str:
    if sum(map(len, turns)) + len(turns) + _VALUES_IN_HEAD > limits.YAML_VALUES:
        raise fault(f"a game of {len(turns):,} turns is too long for a record", hint="lower --max-rounds")
    head = f"# {' '.join(comment.split())}\nformat: {FORMAT}\ndefinition: {_scalar(definition)}\nplayers: {players}\n"
    lines = "".join(f"\n  - [{', '.join(map(_scalar, turn))}]" for turn in turns)
    return f"{head}turns:{lines or ' []'}\n"


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    return yaml.safe_dump(str(text), default_style='"', allow_unicode=True, width=math.inf).strip()
