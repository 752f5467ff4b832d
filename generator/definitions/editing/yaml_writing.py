"""New values as YAML text, the way a person would type them."""

import json
import re
from collections.abc import Mapping
from typing import Any

_WIDEST = 110
_LONGEST_FLOW_LIST = 400
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_PLAIN = re.compile(r"""^(?:~|null|)$|^[\s?:,\[\]{}#&*!|>'"%@`]|^-(?![\w.])|^\.\.\.|:\s|\s#|[\s:]$""")
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}:?]")


def as_read(value: Any) -> Any:
    """What the loader makes of a value once it is written: mappings, lists, text and None, with nothing shared."""
    if isinstance(value, Mapping):
        return {str(key): as_read(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_read(item) for item in value]
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{value:.15g}"
    return None if value is None else str(value)


def scalar(text: str | None, in_flow: bool, quote: str = "") -> str:
    """With `quote` if that can hold it, or else with no quotes if it needs none."""
    if text is None:
        return "null"
    if not _UNPRINTABLE.search(text):
        if quote == "'":
            return "'" + text.replace("'", "''") + "'"
        if quote != '"' and not _NOT_PLAIN.search(text) and not (in_flow and _NOT_PLAIN_IN_FLOW.search(text)):
            return text
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def flow(value: Any, in_flow: bool = True) -> str:
    """On one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(pair(key, item) for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    return scalar(value, in_flow)


def pair(key: str | None, value: Any) -> str:
    """An entry of a flow mapping or, with no key, of a flow list."""
    return flow(value) if key is None else f"{scalar(key, in_flow=True)}: {flow(value)}"


def block_entry(key: str | None, value: Any, indent: int, step: int) -> str:
    """An entry of a block mapping or list, without its first line's indentation."""
    if key is None:
        return f"- {flow(value, in_flow=False)}"
    name = scalar(key, in_flow=False)
    return f"{name}:{after_colon(value, indent, step, len(name))}"


def after_colon(value: Any, indent: int, step: int, key_width: int = 0) -> str:
    """On the key's own line if it is short and holds no mappings; else on the lines below."""
    inline = flow(value, in_flow=False)
    if not value or not isinstance(value, dict | list):
        return f" {inline}"
    entries = list(value.items()) if isinstance(value, dict) else [(None, item) for item in value]
    within = (each for _, item in entries for each in (item if isinstance(item, list) else [item]))
    holds_mappings = any(isinstance(each, dict) and each for each in within)
    widest = _WIDEST if isinstance(value, dict) else _LONGEST_FLOW_LIST
    if not holds_mappings and indent + key_width + len(inline) <= widest:
        return f" {inline}"
    deeper = indent + step
    return "".join(f"\n{' ' * deeper}{block_entry(key, item, deeper, step)}" for key, item in entries)


def literal_lines(text: str, indent: int) -> tuple[str, str] | None:
    """The header and the lines of a `|` block, or None for text that one does not hold well."""
    body = text.removesuffix("\n")
    if not body or body[0].isspace() or body[-1].isspace() or _UNPRINTABLE.search(body.replace("\n", "")):
        return None
    lines = "".join(f"\n{' ' * indent}{line}" if line else "\n" for line in body.split("\n"))
    return "|" if text.endswith("\n") else "|-", lines
