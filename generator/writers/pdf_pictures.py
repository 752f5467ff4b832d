"""Pictures and faded groups in a PDF."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc

from generator.drawing.shapes import Picture

_FORM_REACH = 10_000


class PdfPictures:
    """One for each reportlab canvas. What it adds brings its own resources, so it works in forms as on pages."""

    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas
        self.added = 0

    def draw(self, picture: Picture) -> None:
        self.canvas.addLiteral("q 1 0 0 -1 0 1 cm")
        self.canvas.drawImage(ImageReader(io.BytesIO(picture.data)), 0, 0, 1, 1, mask="auto")
        self.canvas.addLiteral("Q")

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """What is drawn on the canvas inside is faded as a whole."""
        code, forms = self.canvas._code, self.canvas._formsinuse
        code_before, forms_before = len(code), len(forms)
        yield
        resources = {
            "Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts),
            "XObject": self.canvas._doc.xobjDict(forms[forms_before:]),
        }
        whole = _form(pdfdoc.pdfdocEnc("\n".join(code[code_before:])), resources, Group="<</S/Transparency/I true>>")
        del code[code_before:], forms[forms_before:]
        resources = {
            "ExtGState": f"<</Faded <</ca {opacity:.3f} /CA {opacity:.3f}>> >>",
            "XObject": pdfdoc.PDFDictionary({"Whole": whole}),
        }
        self.canvas.doForm(self._add(_form(b"/Faded gs /Whole Do", resources)))

    def _add(self, stream: Any) -> str:
        self.added += 1
        name = f"p{self.added}"
        self.canvas._doc.Reference(stream, pdfdoc.xObjectName(name))
        return name


def _form(content: bytes, resources: dict[str, Any], **more: Any) -> Any:
    entries = {
        "Type": "/XObject",
        "Subtype": "/Form",
        "BBox": f"[{-_FORM_REACH} {-_FORM_REACH} {_FORM_REACH} {_FORM_REACH}]",
        "Resources": pdfdoc.PDFDictionary(resources),
        "Filter": "/FlateDecode",
    }
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries | more), zlib.compress(content))
