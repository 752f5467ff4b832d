"""Compressed streams, and a reportlab document as bytes."""

import io
import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFCrossReferenceTable, PDFDictionary, PDFIndirectObject, PDFStream, PDFTrailer

# The second line's high bytes tell programs that the file is not text.
_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"
# Under half the time of zlib's usual level, for streams that are about a tenth larger.
_COMPRESSION_LEVEL = 3


def stream(content: bytes, **entries: Any) -> Any:
    """Compressed at once, so that a long document is never held unpacked."""
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **entries}), zlib.compress(content, _COMPRESSION_LEVEL))


def file_bytes(document: Any) -> bytes:
    """reportlab's own method holds the whole file in memory twice, which is too much with hundreds of photos."""
    file = io.BytesIO()
    file.write(_HEADER)
    catalog, info = document.Reference(document.Catalog), document.Reference(document.info)
    names: list[str] = []
    # Writing one object may add more.
    while name := document.numberToId.get(len(names) + 1):
        names.append(name)
        document.idToOffset[name] = file.tell()
        file.write(PDFIndirectObject(name, document.idToObject[name]).format(document))
    table: Any = PDFCrossReferenceTable()
    table.addsection(0, names)
    trailer: Any = PDFTrailer(startxref=file.tell(), Size=len(names) + 1, Root=catalog, Info=info, ID=document.ID())
    file.write(table.format(document) + trailer.format(document))
    return file.getvalue()
