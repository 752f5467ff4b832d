"""The words of a message: suggestions, counts, lists and quotations."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def nearest(name: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in choices}
    typed = name[:100].lower()
    close = get_close_matches(typed, by_lower_case, n=1, cutoff=cutoff)
    swapped = [choice for choice in by_lower_case if sorted(choice) == sorted(typed)]
    return next((by_lower_case[choice] for choice in swapped + close), None)


def is_slip(typed: str, word: str) -> bool:
    """Whether two letters are swapped, one is doubled, or a long word has lost one. Other words seldom differ so."""
    if typed == word or len(word) < 4 or not word.isalpha() or abs(len(typed) - len(word)) > 1:
        return False
    inner = range(1, len(word))
    swapped = (word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :] for at in inner)
    doubled = (word[:at] + word[at - 1 :] for at in range(1, len(word) + 1))
    dropped = (word[:at] + word[at + 1 :] for at in inner[:-1] if len(word) > 5)
    return typed in {*swapped, *doubled, *dropped}


def suggest(name: str, choices: Iterable[str]) -> str:
    """A hint for a mistyped name: the nearest right one, and the accepted ones where they are few."""
    names = list(choices)
    close = nearest(name, names)
    guess = [f'did you mean "{close}"?'] if close else []
    listing = [f"{'The' if close else 'the'} choices are {', '.join(names)}"] if 0 < len(names) <= 24 else []
    return " ".join(guess + listing)


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 tile`, `2 tiles`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], joiner: str = "and", most: int = 8) -> str:
    """`a, b and c`, or `a, b and 40 more`."""
    *first, last = items if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def plain_text(text: str) -> str:
    """Without the characters that steer a terminal or turn its text round, which a stranger's file must not do."""
    return _CONTROLS.sub(" ", text)


def quoted(text: object) -> str:
    """A user's words inside a message: on one line, and cut short if long."""
    line = " ".join(str(text)[:200].split())
    return f'"{line if len(line) <= 60 else line[:57] + "..."}"'
