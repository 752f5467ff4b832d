"""The players of simulated games: `random`, a game's own bots, and users' bots."""

import inspect
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib import import_module
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, Generic

from generator.engine.rules import Rules, position_of
from generator.engine.state import S, State
from generator.files.reading import read_text
from generator.problems import InputError, Place, fault
from generator.problems.wording import quoted, suggest

Chooser = Callable[[S], int]
Strategy = Callable[[int, Random], Chooser[S]]  # Makes one seat's bot for one game.


class Bots(Generic[S]):
    """A game's own bots."""

    def strategies(self) -> Mapping[str, Strategy[S]]:
        """By name. The first is the default, and `random` comes free. Each must pickle."""
        return {}

    def panel(self) -> Sequence[str]:
        """The strategies that stand for the ways in which people play, the default first. `expert` is not one."""
        return list(self.strategies())[:1] or ["random"]


class View:
    """What a player sees at one decision.

    `seat` counts from 1. `legal` holds the actions to choose from. `random` is seeded for this seat and game.
    """

    def __init__(self, rules: Rules[Any], state: State, seat: int, legal: tuple[str, ...], random: Random) -> None:
        self._rules, self._state = rules, state.copy()
        self.seat = seat + 1
        self.legal = legal
        self.random = random

    @cached_property
    def position(self) -> dict[str, Any]:
        """The table, as `referee --json` gives it under `state`."""
        return position_of(self._rules, self._state)

    @cached_property
    def layout(self) -> dict[str, Any]:
        """The board's spaces, and how they are joined."""
        return self._rules.layout(self._state)


Bot = Callable[[View], str]


def at_random(seat: int, generator: Random) -> Chooser[State]:
    random = generator.random

    def choose(state: State) -> int:
        legal = state.legal() if state.actor == seat else state.picks(seat)
        return legal[int(random() * len(legal))]

    return choose


def built_in(bots: Bots[Any]) -> dict[str, Strategy[Any]]:
    """The bots that can be chosen by name, the default first."""
    return {**bots.strategies(), "random": at_random}


@dataclass(frozen=True)
class SeatedBot:
    """A seat's bot, in a form that can be sent to other machines. `source` is the text of a bot's file."""

    name: str
    own: Bot | type | None = None
    source: str | None = None
    strategy: Strategy[Any] | None = None

    def code(self) -> str | bytes | None:
        """The text of the file that a user's named bot is in, which shows whether the bot has been edited."""
        if self.strategy or self.own or self.source is not None:
            return self.source
        file = getattr(import_module(self.name.rpartition(":")[0]), "__file__", None)
        return Path(file).read_bytes() if file and Path(file).is_file() else None

    def chooser(self, rules: Rules[Any], seat: int, random: Random) -> Chooser[Any]:
        if self.strategy:
            return self.strategy(seat, random)
        found = self.own or _load(self.name, self.source)
        # A class is instantiated again for each game, so what it remembers cannot depend on which games a worker had.
        bot: Bot = _guarded(self.name, found) if inspect.isclass(found) else found

        def choose(state: State) -> int:
            actions = state.legal() if state.actor == seat else state.picks(seat)
            legal = {rules.name(state, action): action for action in actions}
            answer = _guarded(self.name, bot, View(rules, state, seat, tuple(legal), random))
            if not isinstance(answer, str) or answer not in legal:
                message = f"the bot {quoted(self.name)} chose {quoted(answer)}, which is illegal"
                hint = f"return one of view.legal, which was: {', '.join(legal)}"
                raise fault(f"{message} for seat {seat + 1} in turn {state.turns + 1}", hint=hint)
            return legal[answer]

        return choose


def seated_bot(bots: Bots[Any], bot: str | Bot | type) -> SeatedBot:
    """From a built-in name, `FILE.py:NAME`, `MODULE:NAME`, or the function or class itself."""
    if not isinstance(bot, str):
        return SeatedBot(getattr(bot, "__name__", type(bot).__name__), own=bot)
    names = list(built_in(bots))
    where, _, name = bot.strip().rpartition(":")
    if not where or name.endswith(".py"):
        name = names[0] if name.lower() == "default" else name.lower()
        if name not in names:
            hint = f"{suggest(name, names)}; or name a function of your own, as in mybot.py:choose"
            raise fault(f"there is no bot called {quoted(bot)}", hint=hint)
        return SeatedBot(name, strategy=built_in(bots)[name])
    found = SeatedBot(bot.strip(), source=read_text(Path(where)) if where.endswith(".py") else None)
    _load(found.name, found.source)
    return found


@lru_cache(maxsize=16)
def _load(spec: str, source: str | None) -> Any:
    where, _, name = spec.rpartition(":")
    module = _guarded(spec, import_module, where) if source is None else _guarded(spec, _run_file, where, source)
    if not callable(found := getattr(module, name, None)):
        names = [key for key, value in vars(module).items() if getattr(value, "__module__", "") == module.__name__]
        raise fault(f"{quoted(where)} has no function or class called {quoted(name)}", hint=suggest(name, names))
    return found


def _run_file(file: str, source: str) -> ModuleType:
    module = ModuleType(f"tilepress_bot_{Path(file).stem}")
    module.__file__ = file
    sys.modules[module.__name__] = module
    if (folder := str(Path(file).absolute().parent)) not in sys.path:
        sys.path.append(folder)
    exec(compile(source, file, "exec"), vars(module))
    return module


def _guarded(name: str, function: Callable[..., Any], *arguments: object) -> Any:
    try:
        return function(*arguments)
    except (Exception, SystemExit) as error:
        raise _failure(name, error) from error


def _failure(name: str, error: BaseException) -> InputError:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    places = [Place(frame.filename, frame.lineno or 0, (frame.colno or 0) + 1) for frame in frames]
    if isinstance(error, SyntaxError):
        places = [Place(error.filename or "", error.lineno or 0, error.offset or 1)]
    place = next((place for place in places if Path(place.file).is_file() and "importlib" not in place.file), Place())
    return fault(f"the bot {quoted(name)} failed: {type(error).__name__}: {error}", place, "fix the bot")
