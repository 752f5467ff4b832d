"""Pages to a PDF: vector art, real text in embedded fonts, and the same bytes every time."""

import base64
import io
import zlib
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.colours import channels
from generator.drawing.fonts import SLANT, THICKENING, Font, bundled_family
from generator.drawing.shapes import IDENTITY, PT, Bitmap, Group, Outline, Page, Path, Shape, Symbol, TextRun

# How a PDF carries its own inventory; `printing.pdf_contents` reads it back.
PIECE_TAG = "TilepressPiece"
NOTE_FORM = "TilepressJob"
_FORM_REACH = 10_000


def pdf_bytes(pages: Iterable[Page], title: str, note: bytes = b"") -> bytes:
    """`note` is stored once and referred to by every page, so that it outlives the removal of any of them."""
    output = io.BytesIO()
    ascii_streams, rl_config.useA85 = rl_config.useA85, 0
    try:
        writer = _Writer(output, title, note)
        for page in pages:
            writer.add(page)
        writer.canvas.save()
    finally:
        rl_config.useA85 = ascii_streams
    return output.getvalue()


def _register(font: Font) -> str:
    # reportlab takes two files with one face name for the same font, so an edited copy needs a name of its own.
    if font.key not in pdfmetrics.getRegisteredFontNames():
        face = font.embedded.face
        face.name = f"{font.name}-{font.key[:4]}".encode("latin-1")
        pdfmetrics.registerFont(font.embedded)
    return font.key


class _Writer:
    def __init__(self, output: io.BytesIO, title: str, note: bytes) -> None:
        # Without a first font of our own, reportlab lists an unembedded Helvetica.
        first_font: Any = _register(bundled_family("sans").regular)
        self.canvas: Any = Canvas(output, invariant=1, pdfVersion=(1, 7), initialFontName=first_font, pageCompression=1)
        self.canvas.setTitle(title)
        self.canvas.setCreator("Tilepress")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.emit: Callable[[str], None] = self.canvas.addLiteral
        self.forms: dict[Symbol, str] = {}
        self.fonts: dict[Font, str] = {}
        self.has_note = bool(note)
        if note:
            self.canvas.beginForm(NOTE_FORM, 0, 0, 1, 1)
            self.emit(f"\n%{NOTE_FORM} {base64.b64encode(zlib.compress(note)).decode()}\n")
            self.canvas.endForm()

    def add(self, page: Page) -> None:
        width, height = page.size
        self.define_forms(page.drawing)
        self.canvas.setPageSize((width / PT, height / PT))
        for index, bookmark in enumerate(page.bookmarks):
            key = f"page-{self.canvas.getPageNumber()}-{index}"
            self.canvas.bookmarkPage(key)
            self.canvas.addOutlineEntry(bookmark, key)
        if self.has_note:
            self.canvas.doForm(NOTE_FORM)
        self.emit(f"q {1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {height / PT:.4f} cm")
        self.draw(page.drawing)
        self.emit("Q")
        self.canvas.showPage()

    def define_forms(self, shape: Shape) -> None:
        """Forms are made before the page that uses them, as reportlab cannot nest their making."""
        if isinstance(shape, Group) or (isinstance(shape, Symbol) and shape not in self.forms):
            for child in shape.children:
                self.define_forms(child)
            if isinstance(shape, Symbol):
                name = self.forms[shape] = f"s{len(self.forms)}"
                self.canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
                self.draw(Group(shape.children))
                self.canvas.endForm()

    def draw(self, shape: Shape) -> None:
        match shape:
            case TextRun():
                self.text(shape)
            case Path():
                self.emit(_painted(shape))
            case Group():
                self.group(shape)
            case Symbol():
                self.canvas.doForm(self.forms[shape])
            case Bitmap():
                self.emit("q 1 0 0 -1 0 1 cm")
                self.canvas.drawImage(ImageReader(io.BytesIO(shape.data)), 0, 0, 1, 1, mask="auto")
                self.emit("Q")

    def group(self, group: Group) -> None:
        tag = "" if group.tag is None else f"/{PIECE_TAG} <</N {group.tag}>> BDC "
        move = (
            ""
            if group.transform == IDENTITY
            else " {:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm".format(*group.transform)
        )
        self.emit(f"{tag}q{move}" + (f" {_operators(group.clip)} W n" if group.clip else ""))
        for child in group.children:
            self.draw(child)
        self.emit("Q EMC" if tag else "Q")

    def text(self, text: TextRun) -> None:
        face, ink = text.face, _rgb(text.fill)
        if face.font not in self.fonts:
            self.fonts[face.font] = _register(face.font)
        run = self.canvas.beginText()
        run.setFont(self.fonts[face.font], text.size)
        run.setTextTransform(1, 0, SLANT if face.slanted else 0, -1, text.x, text.y)
        run.textLine(text.text)
        if face.thickened:
            self.emit(f"q {ink} rg {ink} RG {text.size * THICKENING:.3f} w 1 j [] 0 d 2 Tr {run.getCode()} Q")
        else:
            self.emit(f"{ink} rg {run.getCode()}")


@lru_cache(maxsize=1024)
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.4g}" for channel in channels(colour))


@lru_cache(maxsize=1024)
def _operators(outline: Outline) -> str:
    words = []
    for segments, closed in outline:
        for index, segment in enumerate(segments):
            words += [f"{number:.3f}" for number in segment]
            words.append("c" if len(segment) == 6 else "l" if index else "m")
        if closed:
            words.append("h")
    return " ".join(words)


def _painted(path: Path) -> str:
    state = f"{_rgb(path.fill)} rg " if path.fill else ""
    if path.stroke:
        dash = " ".join(f"{length:.3f}" for length in path.dash)
        state += f"{_rgb(path.stroke)} RG {path.width:.3f} w {0 if dash else 1} J 1 j [{dash}] 0 d "
    paint = ("B" if path.stroke else "f") + "*" * path.holes if path.fill else "S" if path.stroke else "n"
    return f"{state}{_operators(path.outline)} {paint}" if path.outline else ""
