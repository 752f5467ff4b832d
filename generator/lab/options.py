"""What `simulate`, `compare` and `tune` are asked to do. The fields are the commands' options."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from generator.simulation.bots import Bot
from generator.simulation.match import MAX_ROUNDS

Advance = Callable[[int], object]  # Is told how many more games are done.
Progress = Callable[[int], AbstractContextManager[Advance]]  # Is told how many there will be.


@contextmanager
def no_progress(games: int) -> Iterator[Advance]:
    yield lambda games: None


@dataclass(frozen=True, kw_only=True)
class TableOptions:
    """Which bots play, and on which processes."""

    seed: int = 1
    bots: Sequence[str | Bot | type] = ("default",)
    panel: bool = False
    max_rounds: int = MAX_ROUNDS
    jobs: int | None = 1
    cluster: str | None = None
    force: bool = False


@dataclass(frozen=True, kw_only=True)
class RunOptions(TableOptions):
    players: int | None = None
    games: int = 1000
    first_game: int = 1
    records: Path | None = None
    report: Path | None = None

    @property
    def numbers(self) -> range:
        return range(self.first_game, self.first_game + self.games)


@dataclass(frozen=True, kw_only=True)
class TuneOptions(TableOptions):
    """A target that is None was not given."""

    median_rounds: tuple[float, float] | None = None
    unwinnable: float | None = None
    equal_seats: float | None = None
    vary: Sequence[str] = ()
    keep_size: bool = False
    output: Path | None = None
    players: Sequence[int | None] = (None,)
    trials: int = 30
    games: int | None = None
