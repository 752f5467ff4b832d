"""Tilepress: print-and-play sheets, deck checks and test games from one definition.

The names in `__all__` are the public API, described in docs/python.md. Every submodule is private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.api import Build, build, check
    from generator.counting import count, odds
    from generator.makeup.counts import Counts, Tally
    from generator.makeup.odds import Odds
    from generator.playing import View, judge, simulate
    from generator.problems import InputError, Problem

__version__ = "1.0.0"
__all__ = [
    "Build",
    "Counts",
    "InputError",
    "Odds",
    "Problem",
    "Tally",
    "View",
    "build",
    "check",
    "count",
    "judge",
    "odds",
    "simulate",
]

# Imported on first use, so that `tilepress --help` loads no PDF library.
_HOMES = {
    "generator.api": ("Build", "build", "check"),
    "generator.counting": ("count", "odds"),
    "generator.makeup.odds": ("Odds",),
    "generator.problems": ("InputError", "Problem"),
    "generator.playing": ("View", "judge", "simulate"),
    "generator.makeup.counts": ("Counts", "Tally"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'generator' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
