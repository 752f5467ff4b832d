"""Where a line may break: by Unicode's rules, as ICU has them, and at the syllables of a named language."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from generator.problems import refusal

SOFT_HYPHEN = "\N{SOFT HYPHEN}"
# What stands for an icon while breaks and directions are found.
ICON = "\N{OBJECT REPLACEMENT CHARACTER}"

_PLAIN_SPACE = re.compile(r" (?<=[\w.,:;!?)·] )(?=[\w(+·])")
_ZERO_WIDTH_SPACE, _NO_BREAK_SPACE = "\u200b", "\u00a0"
# ICU would break beside every icon and every Korean syllable, and before the unit in "5 %".
_LIKE_A_LETTER = re.compile(f"[{ICON}\uac00-\ud7a3]")
_BEFORE_UNIT = re.compile(r" (?<=\d )(?=[%‰€])")
_PART_OF_A_WORD = re.compile(r"[^\W\d]{3}")
_FEWEST_LETTERS_TO_HYPHENATE = 6


def split_at_plain_spaces(text: str) -> list[str]:
    """A line may always break between two ordinary words. The parts repeat, so their other breaks can be cached."""
    # Most texts have no other kind of space, and this finds that out in a third of the pattern's time.
    if (
        text.replace(", ", "").replace(". ", "").replace(" ", "").removesuffix(".").isalnum()
        and " ." not in text
        and " ," not in text
    ):
        return text.split(" ")
    return _PLAIN_SPACE.split(text)


def unbreakable_parts(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each part that must stay on one line, such as `word,` or `« oui »`, without outer spaces.

    Soft hyphens are left within their parts, as they are only used when a part does not fit.
    """
    from icu4py.breakers import LineBreaker

    text = _BEFORE_UNIT.sub(_NO_BREAK_SPACE, text)
    if not text.isascii():
        text = _LIKE_A_LETTER.sub("0", text).replace(SOFT_HYPHEN, "\N{WORD JOINER}")
    start = end = 0
    for segment in LineBreaker(text, "en@lb=strict"):
        end += len(segment)
        if end == len(text) or _is_good_break(text, end):
            part = text[start:end].lstrip(" ")
            if part:
                yield end - len(part), end - len(part) + len(part.rstrip(" "))
            start = end


def _is_good_break(text: str, index: int) -> bool:
    """Values such as `X/X`, `(1)(2)` and `{2}{R}` stay whole, so they shrink to fit a badge instead of wrapping."""
    if text[index - 1] in (" ", _ZERO_WIDTH_SPACE) or _PART_OF_A_WORD.search(text, max(index - 4, 0), index + 3):
        return True
    # From Thai onwards, scripts have no spaces. The gap in the range holds punctuation and symbols.
    return any("\u0e00" <= each < "\u2000" or each >= "\u2e80" for each in text[index - 1 : index + 1])


def breaking_at_any_space(text: str) -> str:
    return re.sub(f"[ {_NO_BREAK_SPACE}]+", f"{_ZERO_WIDTH_SPACE} ", text)


@cache
def hyphenator(language: str) -> Callable[[str], str]:
    """A function that puts soft hyphens into a text. A word that has its own keeps only those."""
    import pyphen

    if not pyphen.language_fallback(language):
        known = ", ".join(sorted(name for name in pyphen.LANGUAGES if "_" not in name))
        raise refusal(f'is not a language that can be hyphenated, "{language}"', f"use one of {known}")
    dictionary = pyphen.Pyphen(lang=language, left=2, right=3)

    @lru_cache(maxsize=20_000)
    def hyphenated(word: str) -> str:
        if len(word) < _FEWEST_LETTERS_TO_HYPHENATE or not word.isalpha():
            return word
        # A break that changes the spelling, as some do in Hungarian, is left out.
        breaks = {int(position) for position in dictionary.positions(word) if not position.data}
        return "".join(SOFT_HYPHEN + letter if index in breaks else letter for index, letter in enumerate(word))

    return lambda text: re.sub(rf"[\w{SOFT_HYPHEN}]+", lambda word: hyphenated(word[0]), text)
