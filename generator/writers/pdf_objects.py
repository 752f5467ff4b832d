"""The streams of a PDF, as reportlab objects."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream


def stream(content: bytes, effort: int = zlib.Z_DEFAULT_COMPRESSION, **entries: Any) -> Any:
    """Compressed at once, so that a long document is never held unpacked."""
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **entries}), zlib.compress(content, effort))
