"""Edits are made on text whose lines end in `\\n`, and then carried over to the file's own."""

import re
from collections import Counter
from itertools import takewhile

_LINE_END = re.compile(r"\r\n|\r|\n")


def normalised(text: str) -> str:
    """Without a byte-order mark or DOS's end-of-file mark, and with `\\n` at the ends of lines."""
    return _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))


def restored(original: str, edited: str) -> str:
    """`original`, changed as `edited` differs from its normalised form. New lines end as most of its lines do."""
    body = original.lstrip("\ufeff").rstrip("\x1a")
    mark, ends = original[: len(original) - len(original.lstrip("\ufeff"))], _LINE_END.findall(body)
    before, after = normalised(original).split("\n"), edited.split("\n")
    # Only whole lines have an end, so the last piece of each is left out.
    head, tail = common_ends(before[:-1], after[:-1])
    changed = len(after) - 1 - head - tail
    usual = Counter(ends).most_common(1)[0][0] if ends else "\n"
    middle = [*ends[head : len(ends) - tail], *(usual for _ in range(changed))][:changed]
    new_ends = [*ends[:head], *middle, *ends[len(ends) - tail :], ""]
    lines = (line + end for line, end in zip(after, new_ends, strict=True))
    return mark + "".join(lines) + original[len(mark) + len(body) :]


def common_ends(one: list[str], other: list[str]) -> tuple[int, int]:
    """For how many items two lists agree at their start, and then for how many of the rest at their end."""

    def agreeing(first: list[str], second: list[str]) -> int:
        return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False)))

    head = agreeing(one, other)
    return head, agreeing(one[head:][::-1], other[head:][::-1])
