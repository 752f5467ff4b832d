"""The format version that every stored file carries."""

import re
from collections.abc import Mapping
from typing import Any

from generator.files.tree import lookup, place_of
from generator.problems import Place, fault
from generator.problems.wording import quoted

FORMAT = 1


def check_format(content: Mapping[str, Any], place: Place, kind: str) -> None:
    """Refuse a `kind` of file from a later release. A file that states no version is version 1."""
    stated = lookup(content, "format")
    if stated is None:
        return
    place = place_of(stated, place)
    number = re.fullmatch(r"0*([1-9]\d{0,8})(\.0+)?", str(stated).strip())
    if not number:
        raise fault(f"{quoted(stated)} is not a format version", place, f"write `format: {FORMAT}`")
    if int(number[1]) > FORMAT:
        message = f"this {kind} has format {number[1]}, which is newer than this Tilepress knows (format {FORMAT})"
        raise fault(message, place, "upgrade Tilepress to open it")
