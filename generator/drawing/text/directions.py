"""The direction in which each part of a paragraph runs."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# Unicode's classes of right-to-left letters, and of the marks, spaces and signs that follow their direction.
_NEVER_RIGHTWARDS = {"R", "AL", "NSM", "WS", "ON", "CS", "BN"}


def is_latin(text: str) -> bool:
    """A quick test that spares most games the slow patterns. It says no to some Latin text, such as Vietnamese."""
    return text.isascii() or max(text) < "\N{GREEK CAPITAL LETTER HETA}"


def has_right_to_left(text: str) -> bool:
    return not is_latin(text) and bool(re.search(_RIGHT_TO_LEFT, text))


def embedding_levels(paragraph: str) -> tuple[int, list[int]]:
    """The paragraph's level and each character's, by Unicode's bidirectional algorithm. Odd levels run leftwards."""
    if not has_right_to_left(paragraph):
        return 0, [0] * len(paragraph)
    if set(map(unicodedata.bidirectional, paragraph)) <= _NEVER_RIGHTWARDS:
        return 1, [1] * len(paragraph)
    from bidi import get_base_level, get_display

    # python-bidi gives the levels only in its report, with one for each byte of UTF-8. Its Python half gives them
    # directly, but follows an older algorithm, which turns brackets the wrong way round. The report is
    # not a public format, so pyproject.toml caps the version.
    report = str(get_display(paragraph, debug=True))
    by_byte = re.findall(r"\d+", report[report.rindex("levels:") : report.rindex("paragraphs:")])
    levels, offset = [], 0
    for character in paragraph:
        levels.append(int(by_byte[offset]))
        offset += len(character.encode())
    return get_base_level(paragraph), levels


def left_to_right(levels: Sequence[int]) -> list[int]:
    """From the levels of a line's runs in reading order, their indexes as they stand on the paper."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        turned: list[int] = []
        for is_deep, same in groupby(order, [each >= level for each in levels].__getitem__):
            indexes = list(same)
            turned += indexes[::-1] if is_deep else indexes
        order = turned
    return order
