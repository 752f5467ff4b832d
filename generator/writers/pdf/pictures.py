"""Pictures in a PDF. JPEGs, most PNGs and vectors go in as they are, with no decoding."""

import io
from typing import Any

from pydyf import PDF, Array, Dictionary, Stream

from generator.drawing.picture_source import Encoded
from generator.drawing.shapes import Picture
from generator.pictures import png_chunks
from generator.writers.pdf.objects import add, add_stream

_COLOUR_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB"}
_PNG_CHANNELS = {png_chunks.GREY: 1, png_chunks.RGB: 3}


class PdfImages:
    def __init__(self, document: PDF) -> None:
        self.document = document
        self.stored: dict[Encoded, bytes] = {}

    def xobject(self, picture: Picture) -> bytes:
        """An image or a form that fills the unit square, with y upward. Like pictures are stored once."""
        encoded = picture.encoded("pdf")
        if encoded not in self.stored:
            if encoded.kind == "pdf":
                self.stored[encoded] = _PageCopier(self.document).form(encoded.data)
            else:
                image = _jpeg(encoded.data) if encoded.kind == "jpeg" else _png(self.document, encoded.data)
                self.stored[encoded] = add(self.document, image)
        return self.stored[encoded]


def _image(width: int, height: int, channels: int, content: bytes, **more: Any) -> Stream:
    entries = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": width,
        "Height": height,
        "ColorSpace": _COLOUR_SPACES[channels],
        "BitsPerComponent": 8,
    }
    return Stream([content], entries | more)


def _jpeg(data: bytes) -> Stream:
    from PIL.JpegImagePlugin import JpegImageFile

    header = JpegImageFile(io.BytesIO(data))
    return _image(*header.size, len(header.getbands()), data, Filter="/DCTDecode")


def _png(document: PDF, data: bytes, **more: Any) -> Stream:
    header, chunks = png_chunks.png_header(data), list(png_chunks.chunks(data))
    channels = _PNG_CHANNELS.get(header.colour_type)
    if not channels or header.bits != 8 or header.interlaced or b"tRNS" in dict(chunks):
        return _recoded_png(document, data)
    # A predictor of 15 means that each row names its own filter, as in a PNG.
    rows = f"<</Predictor 15 /Colors {channels} /Columns {header.width}>>"
    content = b"".join(body for name, body in chunks if name == b"IDAT")
    return _image(header.width, header.height, channels, content, Filter="/FlateDecode", DecodeParms=rows, **more)


def _recoded_png(document: PDF, data: bytes) -> Stream:
    """With no loss. PDF keeps transparency in an image of its own."""
    from PIL.PngImagePlugin import PngImageFile

    image = PngImageFile(io.BytesIO(data))
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    pixels = image.convert(f"{mode}A")
    pixels.info = {}

    def plain(part: Any) -> bytes:
        output = io.BytesIO()
        part.save(output, "PNG", compress_level=3)
        return output.getvalue()

    alpha = pixels.getchannel("A")
    mask = {} if alpha.getextrema() == (255, 255) else {"SMask": add(document, _png(document, plain(alpha)))}
    return _png(document, plain(pixels.convert(mode)), **mask)


class _PageCopier:
    """Copies the page that an SVG became, with all that it refers to."""

    def __init__(self, document: PDF) -> None:
        self.document = document
        self.copied: dict[int, Any] = {}

    def form(self, pdf: bytes) -> bytes:
        from pypdf import PdfReader

        page: Any = PdfReader(io.BytesIO(pdf)).pages[0]
        width, height = float(page.mediabox.width), float(page.mediabox.height)
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": f"[0 0 {width:.4f} {height:.4f}]",
            "Matrix": f"[{1 / width:.10f} 0 0 {1 / height:.10f} 0 0]",
            "Resources": self.copy(page.raw_get("/Resources")),
        }
        # A form starts with the pen of whatever was drawn before it, and a page with these.
        content = b"0 g 0 G 1 w 0 J 0 j 10 M [] 0 d\n" + page["/Contents"].get_data()
        if b" gs" in content:
            # Its blend modes must not reach what lies beneath the picture.
            entries["Group"] = "<</S /Transparency /I true>>"
        return add_stream(self.document, content, **entries)

    def copy(self, value: Any) -> Any:
        from pypdf.generic import IndirectObject, StreamObject

        if isinstance(value, IndirectObject):
            if value.idnum not in self.copied:
                self.copied[value.idnum] = add(self.document, self.copy(value.get_object()))
            return self.copied[value.idnum]
        if isinstance(value, dict):
            entries = Dictionary({name[1:]: self.copy(each) for name, each in dict.items(value)})
            return Stream([value._data], entries) if isinstance(value, StreamObject) else entries
        if isinstance(value, list):
            return Array([self.copy(each) for each in value])
        written = io.BytesIO()
        value.write_to_stream(written)
        return written.getvalue()
