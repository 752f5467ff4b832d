"""Adding objects to a pydyf document."""

import zlib
from typing import Any

from pydyf import PDF, Object, Stream

# Under half the time of zlib's usual level, for streams that are about a tenth larger.
_COMPRESSION_LEVEL = 3


def add(document: PDF, entry: Object) -> bytes:
    """The reference to the new object."""
    document.add_object(entry)
    return bytes(entry.reference)


def add_stream(document: PDF, content: bytes, **entries: Any) -> bytes:
    """Compressed at once, so that a long document is never held unpacked."""
    return add(document, Stream([zlib.compress(content, _COMPRESSION_LEVEL)], {"Filter": "/FlateDecode", **entries}))
