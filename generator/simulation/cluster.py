"""Workers on a dask.distributed cluster."""

import asyncio
import logging
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager
from importlib import metadata
from typing import Any

from generator.problems import InputError, fault
from generator.problems.wording import quoted
from generator.simulation.workers import Workers

_CONNECT_SECONDS = 5
_WORKERLESS_SECONDS = 20


@contextmanager
def connect(address: str) -> Iterator[Workers]:
    try:
        import distributed
    except ImportError:
        raise fault("--cluster needs dask", hint='install it with `pip install "tilepress[cluster]"`') from None
    # Each problem is reported once, in our words, and not again in dask's log with a traceback.
    for name in ("distributed", "distributed.client", "tornado", "tornado.application", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    dask: Any = distributed
    try:
        if not address.strip():
            raise ValueError("the address is empty")
        # A client would wait for ever on a port where something else listens and says nothing.
        asyncio.run(asyncio.wait_for(_try_to_connect(dask, address.strip()), _CONNECT_SECONDS))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", dask.versions.VersionMismatchWarning)
            client = dask.Client(address.strip(), timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        reason = f"no answer in {_CONNECT_SECONDS} seconds" if isinstance(error, TimeoutError) else error
        hint = "check that `dask scheduler` is running, and give its address, as in tcp://127.0.0.1:8786"
        raise fault(f"cannot reach a dask scheduler at {quoted(address)}: {reason}", hint=hint) from None
    cluster = _Cluster(client, address)
    try:
        threads = cluster.threads()
        cluster.check_versions()
        yield Workers(client.get_executor(pure=False), threads, cluster.result)
    except dask.KilledWorker:
        hint = "see the workers' logs; a bot of your own may be crashing them"
        raise fault("the same games killed several of the cluster's workers", hint=hint) from None
    except Exception as error:
        if client.status == "running" and not isinstance(error, CancelledError | dask.comm.CommClosedError):
            raise
        raise cluster.lost() from None
    finally:
        client.close(timeout=_CONNECT_SECONDS)


async def _try_to_connect(dask: Any, address: str) -> None:
    connection = await dask.comm.connect(address, timeout=2 * _CONNECT_SECONDS)
    await connection.close()


class _Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self.client, self.address = client, address

    def lost(self) -> InputError:
        return fault(f"lost the dask scheduler at {quoted(self.address)}", hint="start it again, then try again")

    def threads(self) -> int:
        """How many tasks can run at once. Workers get a while to join, or to be restarted."""
        deadline = time.monotonic() + _WORKERLESS_SECONDS
        while not (threads := sum(self.client.nthreads().values())):
            if time.monotonic() > deadline:
                message = f"the cluster at {quoted(self.address)} has had no worker for {_WORKERLESS_SECONDS} seconds"
                raise fault(message, hint=f"start one with `dask worker {self.address}`")
            time.sleep(0.2)
        return int(threads)

    def check_versions(self) -> None:
        """Another release might play the same seed differently."""
        ours = metadata.version("tilepress")
        for worker, theirs in self.client.run(metadata.version, "tilepress", on_error="return").items():
            if theirs != ours and not isinstance(theirs, OSError):
                has = f"Tilepress {theirs}" if isinstance(theirs, str) else "no Tilepress"
                raise fault(f"the worker at {worker} has {has}", hint=f"install Tilepress {ours} on every worker")

    def result(self, future: Future[Any]) -> Any:
        while not future.done() and not wait([future], timeout=1).done:
            if self.client.status != "running":
                raise self.lost()
            self.threads()
        return future.result()
