"""What a print job was asked for: the one value that the commands, the API and the workshop hand over."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, Self

PathName = str | os.PathLike[str]
EXTRAS = ("box", "tuck-boxes", "player-aids")


@dataclass(frozen=True)
class JobOptions:
    """The options of `tilepress build`. None leaves the choice to the earlier build, the printer or the default."""

    players: int | None = None
    only: tuple[str, ...] = ()
    theme: str | None = None
    printer: str | None = None
    paper: str | None = None
    margin: str | float | None = None
    bleed: str | float | None = None
    gap: str | float | None = None
    grid: str | tuple[int, int] | None = None
    marks: str | None = None
    backs: str | None = None
    flip: str | None = None
    back_offset: str | tuple[float, float] | None = None
    split: bool = False
    changed_since: PathName | None = None
    allow: tuple[PathName, ...] = ()
    add_on: bool = False
    extras: tuple[str, ...] = ()
    booklet: str | None = None
    cutter: str | None = None  # The machine that will cut the sheets, for page one's advice.
    overrides: tuple[str, ...] = ()  # Each as KEY.KEY=VALUE, laid over the definition.

    @classmethod
    def of(cls, **given: Any) -> Self:
        """From options as a caller gives them, where a list may be None or a lone value."""
        lists = {field.name for field in fields(cls) if field.default == ()}
        given |= {name: as_tuple(given[name]) for name in lists & given.keys()}
        return cls(**given)


def as_tuple(values: PathName | Iterable[Any] | None) -> tuple[Any, ...]:
    """A lone string or path is a list of one, and not a list of its letters."""
    if isinstance(values, str | os.PathLike):
        return (values,) if os.fspath(values) else ()
    return tuple(values or ())
