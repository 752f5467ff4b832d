"""A field under a new name, wherever a template, a deck or a rule names it."""

import re
from typing import Any

from generator.definitions.fields import BRACES
from generator.spreadsheets.headers import field_name

_CONDITIONS = ("when", "unless", "where")
_NAMES = ("each", "sum", "unordered")
_BY_FIELD = ("fields", "by_value")
_WANTED = re.compile(r"(^|,)\s*([^,=<>≥≤≠!:]+?)\s*(?=!?[=<>≥≤≠]|:|$)")


class Renaming:
    """Works on values as they are read from YAML."""

    def __init__(self, field: str, heading: str) -> None:
        self.field, self.heading = field, heading

    def within(self, node: Any) -> Any:
        if isinstance(node, dict):
            return {key: self.of(field_name(key), value) for key, value in node.items()}
        if isinstance(node, list):
            return list(map(self.within, node))
        if isinstance(node, str):
            return BRACES.sub(lambda found: f"{{{self.name(found[1])}}}", node)
        return node

    def of(self, key: str, value: Any) -> Any:
        """The value of a key that may name fields without braces."""
        if key == "elements" and isinstance(value, dict):  # Their names are the user's own.
            return {name: self.within(element) for name, element in value.items()}
        if key == "cells" and not isinstance(value, str):  # Those rows have their own fields.
            return value
        if key in (*_CONDITIONS, *_BY_FIELD) and isinstance(value, dict):
            return {self.name(name): self.within(each) for name, each in value.items()}
        if key in (*_CONDITIONS, *_NAMES, "wants") and isinstance(value, list):
            return [self.of(key, each) if key == "wants" else self.name(each) for each in value]
        if key == "wants" and isinstance(value, str):
            return _WANTED.sub(lambda found: found[0].replace(found[2], self.name(found[2]), 1), value)
        if key in (*_CONDITIONS, *_NAMES) and isinstance(value, str):
            return self._loose(value)
        return self.within(value)

    def name(self, written: Any) -> Any:
        return self.heading if isinstance(written, str) and field_name(written) == self.field else written

    def _loose(self, written: str) -> str | list[str]:
        """One string may name several fields."""
        if field_name(written.strip("{} ")) == self.field:
            return self.heading
        for separators in (r"[,;|]", r"[,;|\s]"):
            names = [name for part in re.split(separators, written) if (name := part.strip("[]{} "))]
            if self.field in map(field_name, names):
                return list(map(self.name, names))
        return written
