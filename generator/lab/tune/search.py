"""The settings that `tune` may try, and the order in which it tries them."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import prod
from random import Random

from generator.files import limits
from generator.files.tree import fold
from generator.problems import fault
from generator.problems.wording import quoted, suggest
from generator.simulation.reporting import Parameter, Setting

Point = tuple[Setting, ...]  # A value for each parameter.
_ATTEMPTS = 500
_SMALL_SPACE = 10_000
# How often a random change resizes the whole deck, and how often it undoes earlier changes.
_RESIZING, _UNDOING = 0.3, 0.2


def bounded(parameters: Sequence[Parameter], requests: Sequence[str]) -> list[Parameter]:
    """What `--vary` names, with `usual` narrowed to its bounds. A later request overrides an earlier one."""
    if not parameters:
        raise fault("this game has nothing that tune can vary")
    if not requests:
        return [parameter for parameter in parameters if parameter.by_default]
    chosen = {}
    for request in requests:
        name, values = request.rsplit("=", 1) if "=" in request else (request, None)
        for parameter in _named(parameters, name.strip()):
            chosen[parameter.path] = (
                parameter if values is None else parameter._replace(usual=_values(parameter, values.strip()))
            )
    return list(chosen.values())


def _named(parameters: Sequence[Parameter], name: str) -> list[Parameter]:
    """One, by its name or its place in the file; or a group, such as `tiles` or a terrain."""
    for same in (str, fold):
        for parameter in parameters:
            if same(name) in map(same, (parameter.name, ".".join(parameter.path))):
                return [parameter]
        group = [parameter for parameter in parameters if same(name) in map(same, _groups(parameter))]
        if group:
            # `rules` means every house rule. Other groups leave out such things as a tile that has been dropped.
            return [parameter for parameter in group if parameter.by_default or parameter.path[0] == "rules"] or group
    names = [
        *dict.fromkeys(parameter.path[0] for parameter in parameters),
        *(parameter.name for parameter in parameters),
    ]
    raise fault(f"--vary: {quoted(name)} is not something that tune can vary", hint=suggest(name, names))


def _groups(parameter: Parameter) -> tuple[str, ...]:
    section, entry = parameter.path[0], parameter.path[1:2]
    return section, *entry, ".".join([section, *entry])


def _values(parameter: Parameter, typed: str) -> Sequence[Setting]:
    words = [word.strip() for word in typed.split(",")]
    if type(parameter.value) is not int:
        choices = {fold(str(value)): value for value in parameter.usual}
        if unknown := [word for word in words if fold(word) not in choices]:
            raise fault(f"--vary: {parameter.name} cannot be {quoted(unknown[0])}", hint=suggest(unknown[0], choices))
        return list(dict.fromkeys(choices[fold(word)] for word in words))
    if (ends := re.fullmatch(r"(\d{1,9}) *(?:\.\.|-) *(\d{1,9})", typed)) and int(ends[1]) <= int(ends[2]):
        return range(int(ends[1]), min(int(ends[2]), max(limits.PIECES, int(ends[1]))) + 1)
    if all(re.fullmatch(r"\d{1,9}", word) for word in words):
        return sorted({int(word) for word in words})
    hint = f"write the least and the most, as in {parameter.name}=2..8, or a list, as in {parameter.name}=2,4"
    raise fault(f"--vary: {quoted(typed)} is not a range of whole numbers", hint=hint)


class Search:
    """Hill climbing from the definition as it stands, so that what it finds differs from that in few places."""

    def __init__(self, parameters: Sequence[Parameter], seed: int, keep_size: bool) -> None:
        self.parameters, self.keep_size, self.random = parameters, keep_size, Random(f"tune/{seed}").random
        self.pieces = [index for index, parameter in enumerate(parameters) if parameter.path[-1] == "count"]
        self.rules = [index for index in range(len(parameters)) if index not in self.pieces]
        self.start = self.best = tuple(_nearest(parameter, parameter.value) for parameter in parameters)
        self.seen: set[Point] = set()

    def __iter__(self) -> Iterator[Point]:
        """Settings that have not been tried yet. The caller sets `best` as it goes."""
        yield from self._if_new(list(self.start))
        for way in (-1, 1):
            yield from self._if_new(self._shifted(self.start, way, 0.5))
        yield from self._rules_in_turn()
        yield from self._switches_in_pairs()
        failures = 0
        while failures < _ATTEMPTS:
            failures += 1
            for point in self._if_new(self._random_change()):
                failures = 0
                yield point
        if prod(len(parameter.usual) for parameter in self.parameters) <= _SMALL_SPACE:
            for values in product(*(parameter.usual for parameter in self.parameters)):
                yield from self._if_new(list(values))

    def _rules_in_turn(self) -> Iterator[Point]:
        """Rules with few steps come first, so that a short search still tries most of the rules."""
        for index in sorted(self.rules, key=lambda index: len(_steps(self.parameters[index], self.start[index]))):
            for value in _steps(self.parameters[index], self.start[index]):
                yield from self._best_with(index, value)
        for index in self.rules:  # A later change may have made an earlier one unnecessary.
            yield from self._best_with(index, self.start[index])

    def _switches_in_pairs(self) -> Iterator[Point]:
        """A switch is a rule with one step to take. Two may help together where neither does alone."""
        steps = {index: _steps(self.parameters[index], self.start[index]) for index in self.rules}
        switches = [index for index in self.rules if len(steps[index]) == 1]
        for pair in combinations(switches, 2):
            values = list(self.best)
            for index in self.rules:
                values[index] = steps[index][0] if index in pair else self.start[index]
            yield from self._if_new(values)

    def _best_with(self, index: int, value: Setting) -> Iterator[Point]:
        return self._if_new([*self.best[:index], value, *self.best[index + 1 :]])

    def _below(self, number: int) -> int:
        """Of `Random`'s methods, only `random` is promised to repeat in later Pythons."""
        return int(self.random() * number)

    def _random_change(self) -> list[Setting]:
        luck, values = self.random(), list(self.best)
        if luck < _RESIZING:
            return self._shifted(self.best, -1 if self.random() < 0.5 else 1, 0.1 + 0.4 * self.random())
        for _ in range(1 + self._below(3)):
            parameter = self.parameters[index := self._below(len(self.parameters))]
            if luck < _RESIZING + _UNDOING:
                values[index] = self.start[index]
            else:
                values[index] = parameter.usual[self._below(len(parameter.usual))]
        return values

    def _shifted(self, point: Point, way: int, share: float) -> list[Setting]:
        """Every count moved part of the way to one of its bounds: a smaller deck, or a larger."""
        values = list(point)
        for index in self.pieces:
            parameter, here = self.parameters[index], int(point[index])
            bound = int(parameter.usual[0 if way < 0 else -1])
            values[index] = _nearest(parameter, int(here + (bound - here) * share + self.random()))
        return values

    def _if_new(self, values: list[Setting]) -> Iterator[Point]:
        while self.keep_size and (
            excess := sum(int(values[at]) - int(self.parameters[at].value) for at in self.pieces)
        ):
            step = -1 if excess > 0 else 1
            able = [at for at in self.pieces if int(values[at]) + step in self.parameters[at].usual]
            if not able:
                return
            index = able[self._below(len(able))]
            values[index] = int(values[index]) + step
        if (point := tuple(values)) not in self.seen:
            self.seen.add(point)
            yield point


def _steps(parameter: Parameter, value: Setting) -> Sequence[Setting]:
    """Every other choice; or, of numbers, the next below and the next above."""
    place = parameter.usual.index(value)
    near = parameter.usual[max(place - 1, 0) : place + 2] if type(value) is int else parameter.usual
    return [other for other in near if other != value]


def _nearest(parameter: Parameter, value: Setting) -> Setting:
    if value in parameter.usual:
        return value
    return (
        min(parameter.usual, key=lambda other: abs(int(other) - int(value)))
        if type(value) is int
        else parameter.usual[0]
    )
