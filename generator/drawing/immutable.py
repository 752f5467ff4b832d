"""Classes whose instances never change, for the things that a large deck makes by the hundred thousand."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

_Instance = TypeVar("_Instance")


@dataclass_transform(frozen_default=True)
def immutable(cls: type[_Instance]) -> type[_Instance]:
    """A dataclass that only mypy holds frozen. One that is frozen as it runs takes four times as long to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
