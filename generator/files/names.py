"""Users' ids as file names."""

import hashlib
import re
import sys
import unicodedata
from collections.abc import Iterable

# These count as marks, but only choose the look of an emoji.
_UNSEEN = re.compile("[\ufe00-\ufe0f]")
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def hyphenated(text: str) -> str:
    """The text's words, joined by hyphens. Accents and vowel signs are kept, though `\\w` does not match them."""
    kept = (
        each if each in "_-" or unicodedata.category(each)[0] in "LMN" else " "
        for each in _UNSEEN.sub("", unicodedata.normalize("NFC", text))
    )
    return "-".join("".join(kept).split()).strip("-")


def file_names(identifiers: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """A name for each id that is safe on any system, and is no other's even where case is ignored."""
    used = {name.casefold() for name in taken}
    stems = {}
    for identifier in identifiers:
        stem = hyphenated(identifier)[:50]
        stems[identifier] = stem.encode(sys.getfilesystemencoding(), "ignore").decode(sys.getfilesystemencoding())
    names = {}
    for identifier, stem in sorted(stems.items(), key=lambda pair: pair[0] != pair[1]):
        if not stem or stem.casefold() in used or _WINDOWS_DEVICES.fullmatch(stem):
            stem = f"{stem or 'piece'}-{hashlib.sha256(identifier.encode(errors='replace')).hexdigest()[:8]}"
        used.add(stem.casefold())
        names[identifier] = stem
    return names
