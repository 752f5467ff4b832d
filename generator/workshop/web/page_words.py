"""Messages are written for people who type files and commands. This rewords them for a page of controls."""

import re
from collections.abc import Callable

_COMMAND = re.compile(r"(?<![\w-])--[a-z]|`tilepress ")
# Advice that only a text editor can follow: a mapping to type, or a section that has no form.
_FILE_ONLY = re.compile(
    r"\{[^{}]*: |`- |indented|YAML|docs/|under `(?:fonts|icons|extends|expect|cards)`|`(?:build|count) "
)
_ASIDE = re.compile(r" \(--[a-z][^()]*\)")
_WRITE = re.compile(r"\b([Ww])rite\b")
_FLAG = re.compile(r"(?<![\w-])--([a-z][a-z-]*)")
_FLAG_WITH_VALUE = re.compile(_FLAG.pattern + r" ([\w.-]*\w)")
_OPTION = re.compile(f"`{_FLAG.pattern}(?: ([^`]+))?`")
_QUOTED = re.compile(r'("[^"]*")')
_BETWEEN_CLAUSES = re.compile(r"(; (?:or )?|, or | or(?=, ))")
_EXAMPLE = re.compile(r",? as (?:in|with) `[^`]*: [^`]*`")
_SETTING = re.compile(r"(?:\b(write|set|add) )?`(\w[^`:]*):(?: ([^`]*))?`")
_NESTED = re.compile(r"\{([^{}:]+): (.*)\}")
_CONTROLS = {"panel": "Every style of play"}
_VALUES = {"true": "on", "false": "off", "[]": "nothing"}


def page_hint(hint: str) -> str:
    """With each `key: value` as the name of a control and its value, and no advice that needs a command or a file."""
    hint = _without(_FILE_ONLY, _SETTING.sub(_setting, _EXAMPLE.sub("", without_commands(hint))))
    return _unquoted(_WRITE, lambda verb: "Type" if verb[1] == "W" else "type", hint)


def page_help(description: str) -> str:
    """A key's description, as the note under its field."""
    sentences = re.split(r"(?<=\.) ", description)
    return " ".join(_OPTION.sub(_option, each) for each in sentences if not _FILE_ONLY.search(each))


def page_report(html: str) -> str:
    return re.sub(f"<code>{_FLAG.pattern}</code>", lambda flag: f"“{_label(flag[1])}”", html)


def page_message(message: str) -> str:
    """An option goes by the name of its control. The user's own words, in quotes, stay as they are."""
    return _unquoted(_FLAG, lambda flag: f"“{_label(flag[1])}”", message)


def _unquoted(pattern: re.Pattern[str], replacement: Callable[[re.Match[str]], str], text: str) -> str:
    parts = _QUOTED.split(text)
    parts[::2] = [pattern.sub(replacement, part) for part in parts[::2]]
    return "".join(parts)


def without_commands(text: str) -> str:
    return _without(_COMMAND, _ASIDE.sub("", text))


def _without(pattern: re.Pattern[str], text: str) -> str:
    parts = ["", *_BETWEEN_CLAUSES.split(text)]
    clauses = zip(parts[::2], parts[1::2], strict=True)
    kept = [(joiner, clause) for joiner, clause in clauses if not pattern.search(_QUOTED.sub("", clause))]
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


def _option(found: re.Match[str]) -> str:
    return f"“{_label(found[1])}”" + (f" set to {found[2]}" if found[2] else "")


def _label(key: str) -> str:
    return _CONTROLS.get(key) or re.sub("[-_]", " ", key).capitalize()
