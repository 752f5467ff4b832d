"""Messages are written for people who type files and commands. This rewords them for a page of controls."""

import re

_COMMAND = re.compile(r"(?<![\w-])--[a-z]|`tilepress ")
_FLAG = re.compile(r"(?<![\w-])--([a-z][a-z-]*)")
_FLAG_WITH_VALUE = re.compile(_FLAG.pattern + r" ([\w.-]*\w)")
_QUOTED = re.compile(r'("[^"]*")')
_BETWEEN_CLAUSES = re.compile(r"(; (?:or )?|, or | or(?=, ))")
_EXAMPLE = re.compile(r",? as (?:in|with) `[^`]*: [^`]*`")
_SETTING = re.compile(r"(?:\b(write|set|add) )?`(\w[^`:]*):(?: ([^`]*))?`")
_NESTED = re.compile(r"\{([^{}:]+): (.*)\}")
_VALUES = {"true": "on", "false": "off", "[]": "nothing"}


def page_hint(hint: str) -> str:
    """With each `key: value` as the name of a control and its value, and no advice that needs a command."""
    return _SETTING.sub(_setting, _EXAMPLE.sub("", without_commands(hint)))


def page_message(message: str) -> str:
    """An option goes by the name of its control. The user's own words, in quotes, stay as they are."""
    parts = _QUOTED.split(message)
    parts[::2] = [_FLAG.sub(lambda flag: f"“{_label(flag[1])}”", part) for part in parts[::2]]
    return "".join(parts)


def without_commands(text: str) -> str:
    parts = ["", *_BETWEEN_CLAUSES.split(text)]
    clauses = zip(parts[::2], parts[1::2], strict=True)
    kept = [(joiner, clause) for joiner, clause in clauses if not _COMMAND.search(_QUOTED.sub("", clause))]
    return "".join(joiner + clause if index else clause for index, (joiner, clause) in enumerate(kept))


def options_in(hint: str) -> list[tuple[str, str]]:
    """The print options that a hint recommends, each with its value."""
    return [(name.replace("-", "_"), value) for name, value in _FLAG_WITH_VALUE.findall(hint)]


def _setting(found: re.Match[str]) -> str:
    verb, keys, value = found[1], [found[2]], found[3]
    while value and (inner := _NESTED.fullmatch(value)):
        keys, value = [*keys, inner[1]], inner[2]
    name = f"“{' › '.join(map(_label, keys))}”"
    if not value:
        return f"set {name}" if verb else name
    value = _VALUES.get(value, value.strip("[]"))
    return f"set {name} to {value}" if verb else f"{name} set to {value}"


def _label(key: str) -> str:
    return re.sub("[-_]", " ", key).capitalize()
