"""Starting workers: a pool of local processes that never outlives its parent, or a cluster's."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

from generator.problems import fault
from generator.simulation.workers import Workers

T = TypeVar("T")
_MOST_ON_WINDOWS = 61
_busy = threading.Event()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def start_workers(jobs: int | None = None, cluster: str | None = None) -> Iterator[Workers]:
    """`jobs` local workers (None: one for each core), or a cluster's. None of the local ones outlives the block."""
    count = jobs or cores()
    if cluster is not None:
        from generator.simulation.cluster import connect

        with connect(cluster) as workers:
            yield workers
    elif count == 1:
        yield Workers()
    else:
        with _local(min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count) as workers:
            yield workers


class _Pool(ProcessPoolExecutor):
    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        """Workers start here. They inherit the mask, so Ctrl-C cannot catch one that is still starting."""
        mask = getattr(signal, "pthread_sigmask", lambda how, signals: None)
        before = mask(getattr(signal, "SIG_BLOCK", 0), {signal.SIGINT})
        try:
            return super().submit(_work, function, *args, **kwargs)
        finally:
            mask(getattr(signal, "SIG_SETMASK", 0), before)


@contextmanager
def _local(count: int) -> Iterator[Workers]:
    context = multiprocessing.get_context("fork" if _may_fork() else "spawn")
    lifeline, held = context.Pipe(duplex=False)
    pool = _Pool(count, context, initializer=_set_up_worker, initargs=(lifeline, held))
    try:
        pool.submit(int)  # The first task forks the workers, which must be before a progress bar starts its thread.
        yield Workers(pool, count)
        pool.shutdown()
    except BrokenProcessPool:
        hint = "it may have been killed, or have run out of memory; try again, perhaps with fewer --jobs"
        raise fault("a worker process died, so the games were not all played", hint=hint) from None
    finally:
        held.close()
        pool.shutdown()
        lifeline.close()


def _may_fork() -> bool:
    """Forking saves half a second of imports, but is safe only on Linux and while there is just one thread."""
    wanted = sys.platform == "linux" and multiprocessing.get_start_method(allow_none=True) in (None, "fork")
    return wanted and len(list(Path("/proc/self/task").glob("*"))) == 1


def _set_up_worker(lifeline: Connection, held: Connection) -> None:
    held.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=_exit_with_parent, args=(lifeline,), daemon=True).start()


def _exit_with_parent(lifeline: Connection) -> None:
    """The pipe closes when the parent gives up, and also when it is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    # To die while sending a result would leave the parent waiting for the rest of it.
    _busy.wait(timeout=0.5)
    os._exit(1)


def _work(function: Callable[..., T], *args: Any) -> T:
    _busy.set()
    try:
        return function(*args)
    finally:
        _busy.clear()
