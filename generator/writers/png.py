"""Drawings to pixels, by way of the PDF writer, so that they show just what is printed."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from generator.drawing.shapes import Page
from generator.writers.pdf import pdf_bytes


def render(pages: Sequence[Page], dpi: float) -> Iterator[Image.Image]:
    """RGB images of exactly the pages' sizes at `dpi`; pdfium's own sizing can come out a pixel larger."""
    document = pypdfium2.PdfDocument(pdf_bytes(pages, ""))
    try:
        for number, page in enumerate(pages):
            width, height = (round(side / 25.4 * dpi) for side in page.size)
            bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            loaded = document[number]
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, loaded, 0, 0, width, height, 0, 0)
            loaded.close()
            yield bitmap.to_pil().convert("RGB")
    finally:
        document.close()


def png_bytes(image: Image.Image, dpi: float) -> bytes:
    output = io.BytesIO()
    image.save(output, "PNG", dpi=(dpi, dpi), compress_level=4)
    return output.getvalue()
