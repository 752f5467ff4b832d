"""Where batches run: in this process, in a pool of local ones, or on a cluster."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Workers:
    """With no executor, the work is done here."""

    executor: Executor | None = None
    count: int = 1
    wait: Callable[[Future[Any]], Any] = Future.result

    @property
    def elsewhere(self) -> bool:
        return self.executor is not None

    def map(self, function: Callable[..., T], tasks: Iterable[tuple[Any, ...]]) -> Iterator[T]:
        """Results in order. Only a few tasks are out at once, so that memory does not grow with their number."""
        pending: deque[Future[T]] = deque()
        for task in tasks:
            if self.executor is None:
                with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the JSON.
                    result = function(*task)
                yield result
                continue
            pending.append(self.executor.submit(function, *task))
            if len(pending) >= 4 * self.count:
                yield self.wait(pending.popleft())
        while pending:
            yield self.wait(pending.popleft())
