"""The settings that `tune` may try, and the order in which it tries them."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from random import Random

from generator.definitions import limits
from generator.definitions.problems import fault, quoted, suggest
from generator.definitions.tree import fold
from generator.referee.insights import Knob, Setting

Point = tuple[Setting, ...]  # A value for each knob.
_ATTEMPTS = 500
_SMALL_SPACE = 10_000


def bounded(knobs: Sequence[Knob], wishes: Sequence[str]) -> list[Knob]:
    """The knobs that `--vary` names, with `usual` narrowed to its bounds. A later wish overrules an earlier one."""
    if not knobs:
        raise fault("this game has nothing that tune can vary")
    if not wishes:
        return [knob for knob in knobs if knob.by_default]
    chosen = {}
    for wish in wishes:
        name, values = wish.rsplit("=", 1) if "=" in wish else (wish, None)
        for knob in _named(knobs, name.strip()):
            chosen[knob.path] = knob if values is None else knob._replace(usual=_values(knob, values.strip()))
    return list(chosen.values())


def _named(knobs: Sequence[Knob], name: str) -> list[Knob]:
    """By its name, by its place in the file, or all of a section's by that section."""
    for same in (str, fold):
        found = [
            knob for knob in knobs if same(name) in map(same, (knob.name, ".".join(knob.path[:2]), ".".join(knob.path)))
        ]
        if found := found[:1] or [knob for knob in knobs if same(name) == knob.path[0] and knob.by_default]:
            return found
    names = [*dict.fromkeys(knob.path[0] for knob in knobs), *(knob.name for knob in knobs)]
    raise fault(f"--vary: {quoted(name)} is not something that tune can vary", hint=suggest(name, names))


def _values(knob: Knob, typed: str) -> Sequence[Setting]:
    words = [word.strip() for word in typed.split(",")]
    if type(knob.value) is not int:
        choices = {fold(str(value)): value for value in knob.usual}
        if unknown := [word for word in words if fold(word) not in choices]:
            raise fault(f"--vary: {knob.name} cannot be {quoted(unknown[0])}", hint=suggest(unknown[0], choices))
        return list(dict.fromkeys(choices[fold(word)] for word in words))
    if (ends := re.fullmatch(r"(\d{1,9}) *(?:\.\.|-) *(\d{1,9})", typed)) and int(ends[1]) <= int(ends[2]):
        return range(int(ends[1]), min(int(ends[2]), max(limits.PIECES, int(ends[1]))) + 1)
    if all(re.fullmatch(r"\d{1,9}", word) for word in words):
        return sorted({int(word) for word in words})
    hint = f"write the least and the most, as in {knob.name}=2..8, or a list, as in {knob.name}=2,4"
    raise fault(f"--vary: {quoted(typed)} is not a range of whole numbers", hint=hint)


class Search:
    """Hill climbing from the definition as it stands, so that what it finds differs from that in few places."""

    def __init__(self, knobs: Sequence[Knob], seed: int, keep_size: bool) -> None:
        self.knobs, self.keep_size, self.random = knobs, keep_size, Random(f"tune/{seed}").random
        self.pieces = [index for index, knob in enumerate(knobs) if knob.path[-1] == "count"]
        self.home = self.best = tuple(_nearest(knob, knob.value) for knob in knobs)
        self.seen: set[Point] = set()

    def __iter__(self) -> Iterator[Point]:
        """Points never yet tried. Set `best` between them."""
        yield from self._fresh(list(self.home))
        for way in (-1, 1):
            yield from self._fresh(self._shifted(self.home, way, 0.5))
        for index, knob in enumerate(self.knobs):
            for value in knob.usual if type(knob.value) is not int else ():
                yield from self._fresh([*self.best[:index], value, *self.best[index + 1 :]])
        failures = 0
        while failures < _ATTEMPTS:
            failures += 1
            for point in self._fresh(self._mutant()):
                failures = 0
                yield point
        if prod(len(knob.usual) for knob in self.knobs) <= _SMALL_SPACE:
            for values in product(*(knob.usual for knob in self.knobs)):
                yield from self._fresh(list(values))

    def _below(self, number: int) -> int:
        """Of `Random`'s methods, only `random` is promised to repeat in later Pythons."""
        return int(self.random() * number)

    def _mutant(self) -> list[Setting]:
        luck, values = self.random(), list(self.best)
        if luck < 0.3:
            return self._shifted(self.best, -1 if self.random() < 0.5 else 1, 0.1 + 0.4 * self.random())
        for _ in range(1 + self._below(3)):
            knob = self.knobs[index := self._below(len(self.knobs))]
            values[index] = self.home[index] if luck < 0.5 else knob.usual[self._below(len(knob.usual))]
        return values

    def _shifted(self, point: Point, way: int, share: float) -> list[Setting]:
        """Every count moved part of the way to one of its bounds: a smaller deck, or a larger."""
        values = list(point)
        for index in self.pieces:
            knob, here = self.knobs[index], int(point[index])
            bound = int(knob.usual[0 if way < 0 else -1])
            values[index] = _nearest(knob, int(here + (bound - here) * share + self.random()))
        return values

    def _fresh(self, values: list[Setting]) -> Iterator[Point]:
        while self.keep_size and (excess := sum(int(values[at]) - int(self.knobs[at].value) for at in self.pieces)):
            step = -1 if excess > 0 else 1
            able = [at for at in self.pieces if int(values[at]) + step in self.knobs[at].usual]
            if not able:
                return
            index = able[self._below(len(able))]
            values[index] = int(values[index]) + step
        if (point := tuple(values)) not in self.seen:
            self.seen.add(point)
            yield point


def _nearest(knob: Knob, value: Setting) -> Setting:
    if value in knob.usual:
        return value
    return min(knob.usual, key=lambda other: abs(int(other) - int(value))) if type(value) is int else knob.usual[0]
