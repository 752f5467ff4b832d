"""The streams of a PDF, as reportlab objects."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

# Under half the time of zlib's usual level, for streams that are about a tenth larger.
_EFFORT = 3


def stream(content: bytes, **entries: Any) -> Any:
    """Compressed at once, so that a long document is never held unpacked."""
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **entries}), zlib.compress(content, _EFFORT))
