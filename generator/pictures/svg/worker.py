"""SVG pictures are read and drawn in another process.

A small SVG can ask for any amount of time or memory, in more ways than can be foreseen, and only a process can be
stopped. A worker lasts as long as this process, and serves one thread at a time.
"""

import atexit
import faulthandler
import importlib
import os
import pickle
import subprocess
import sys
import time
from contextlib import suppress
from typing import Any, NamedTuple

from generator.drawing.picture_source import Encoded, VectorKind
from generator.files import limits
from generator.problems import InputError, refusal

SIMPLIFY = "simplify it, or save it as PNG"
# The worker finds modules where we do, and so never in the folder of a stranger's game.
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_JOBS = {"inspect": "cleaning", "convert": "conversion", "thumbnail": "conversion"}


class Vector(NamedTuple):
    """An SVG in a plain form, which refers to nothing outside itself and has nothing to run."""

    svg: str
    size: tuple[float, float]
    notes: tuple[tuple[str, str], ...]  # Each warning's message and hint.
    filter_reach: float  # How much of the picture its filters read for each pixel that they draw, as a share of it.


def inspect(data: bytes) -> Vector:
    if len(data) > limits.SVG_BYTES:
        size, most = len(data) / limits.MEGABYTE, limits.SVG_BYTES // limits.MEGABYTE
        raise refusal(f"is {size:.1f} MB, past the limit of {most} MB for an SVG", SIMPLIFY)
    # The largest SVGs that are allowed take several seconds to read.
    vector: Vector = _ask("inspect", (data,), limits.SVG_SECONDS * (1 + len(data) / limits.MEGABYTE))
    return vector


def convert(vector: Vector, pixels: tuple[int, int], grey: bool, ink: str) -> dict[VectorKind, Encoded]:
    """The picture for each writer. `pixels` is its size if it cannot stay a vector."""
    versions: dict[VectorKind, Encoded] = _ask("convert", (vector.svg, pixels, grey, ink), _seconds(vector, pixels))
    return versions


def thumbnail(vector: Vector, longer_side: int) -> bytes:
    """A small PNG, without the picture's text."""
    png: bytes = _ask("thumbnail", (vector.svg, longer_side), _seconds(vector, (longer_side, longer_side)))
    return png


def _seconds(vector: Vector, pixels: tuple[int, int]) -> float:
    """How long it may take to draw. A picture that is sure to take longer is refused."""
    area = pixels[0] * pixels[1]
    if area * area * vector.filter_reach > limits.SVG_FILTER_READS:
        message = f"has filters that would read more than the limit of {limits.SVG_FILTER_READS:,} pixels"
        raise refusal(message, "use fewer or smaller feMorphology filters, or save it as PNG")
    seconds = limits.SVG_SECONDS * (1 + len(vector.svg) / limits.MEGABYTE)
    return seconds + limits.SVG_SECONDS_PER_MEGAPIXEL * area / 1e6


class _Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if os.environ.get("TILEPRESS_DEBUG") else subprocess.DEVNULL,
        )
        assert self.process.stdin
        assert self.process.stdout
        self.requests, self.answers = self.process.stdin, self.process.stdout
        _workers.append(self)
        # Starting is not counted against the first picture.
        pickle.load(self.answers)

    def ask(self, job: str, arguments: tuple[object, ...], seconds: float) -> tuple[Any, tuple[str, str] | None]:
        """The answer, or the message and hint of a refusal."""
        start = time.monotonic()
        try:
            pickle.dump((job, arguments, seconds), self.requests)
            self.requests.flush()
            answer, refused = pickle.load(self.answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            limit = f"{seconds:.0f} seconds" if time.monotonic() - start >= seconds else "memory"
            raise refusal(f"cannot be drawn within the limit of {limit}", SIMPLIFY) from None
        return answer, refused

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.answers.close()
        with suppress(OSError):
            self.requests.close()
        with suppress(ValueError):
            _workers.remove(self)


_workers: list[_Worker] = []
_idle: list[_Worker] = []


def _ask(job: str, arguments: tuple[object, ...], seconds: float) -> Any:
    worker = _free_worker()
    answer, refused = worker.ask(job, arguments, seconds)
    _idle.append(worker)
    if refused:
        raise refusal(*refused)
    return answer


def _free_worker() -> _Worker:
    while True:
        try:
            worker = _idle.pop()
        except IndexError:
            return _Worker()
        if worker.process.poll() is None:
            return worker
        worker.close()


@atexit.register
def _close_all() -> None:
    for worker in list(_workers):
        worker.close()


def _disown() -> None:
    """A forked process must neither talk to its parent's workers nor end them."""
    _workers.clear()
    _idle.clear()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown)


def serve() -> None:
    """The worker's side. It ends when its input does."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    jobs = {job: getattr(importlib.import_module(f"{__package__}.{module}"), job) for job, module in _JOBS.items()}
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_DATA, (limits.SVG_MEMORY_BYTES, limits.SVG_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    reply: object = "ready"
    with suppress(EOFError, KeyboardInterrupt, BrokenPipeError):
        while True:
            pickle.dump(reply, answers)
            answers.flush()
            job, arguments, seconds = pickle.load(sys.stdin.buffer)
            # This ends the process on time, even in the midst of a library's code, and even if its parent is gone.
            faulthandler.dump_traceback_later(seconds, exit=True)
            try:
                reply = jobs[job](*arguments), None
            except InputError as error:
                reply = None, (error.message, error.hint)
            except MemoryError:
                reply = None, ("cannot be drawn within the limit of memory", SIMPLIFY)
            except KeyboardInterrupt:
                raise
            except BaseException as error:  # A panic in the libraries that are written in Rust is no `Exception`.
                reply = None, (f"is not an SVG that can be drawn ({error})", "save it again as plain SVG, or as PNG")
            faulthandler.cancel_dump_traceback_later()
