"""Users' ids as file names."""

import hashlib
import re
import sys
import unicodedata
from collections.abc import Iterable

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def file_names(identifiers: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """A name for each id that is safe on any system, and is no other's even where case is ignored."""
    used = {name.casefold() for name in taken}
    stems = {}
    for identifier in identifiers:
        stem = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", identifier)).strip("-")[:50]
        stems[identifier] = stem.encode(sys.getfilesystemencoding(), "ignore").decode(sys.getfilesystemencoding())
    names = {}
    for identifier, stem in sorted(stems.items(), key=lambda pair: pair[0] != pair[1]):
        if not stem or stem.casefold() in used or _WINDOWS_DEVICES.fullmatch(stem):
            stem = f"{stem or 'piece'}-{hashlib.sha256(identifier.encode(errors='replace')).hexdigest()[:8]}"
        used.add(stem.casefold())
        names[identifier] = stem
    return names
