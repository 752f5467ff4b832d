"""A reportlab document as bytes."""

import io
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFCrossReferenceTable, PDFIndirectObject, PDFTrailer

# The second line's high bytes tell programs that the file is not text.
_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"


def file_bytes(document: Any) -> bytes:
    """reportlab's own way holds the whole file twice over, which is too much with hundreds of photos."""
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
