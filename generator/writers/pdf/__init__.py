"""Pages to a PDF: vector art, real text in embedded fonts, and the same bytes every time.

pydyf makes the file and its objects. The pages' operators are written here, which is several times faster.
"""

import base64
import io
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import Literal

from pydyf import PDF, Array, Dictionary, String

from generator.drawing.colours import channels
from generator.drawing.fonts.runs import TextRun
from generator.drawing.shapes import IDENTITY, PT, Group, Matrix, Outline, Page, Path, Picture, Shape, Symbol
from generator.writers.pdf.objects import add, add_stream
from generator.writers.pdf.pictures import PdfImages
from generator.writers.pdf.text import PdfText

# How a PDF carries its own inventory; `printing.counting` reads it back.
PIECE_TAG = "TilepressPiece"
NOTE_FORM = "TilepressJob"
_ANYWHERE = "[-10000 -10000 10000 10000]"
_SEGMENTS = {2: " %.3f %.3f l", 6: " %.3f %.3f %.3f %.3f %.3f %.3f c"}
_LEVELS = [f"{level / 255:.4g}" for level in range(256)]

Duplex = Literal["long", "short"]


def pdf_bytes(pages: Iterable[Page], title: str, note: bytes = b"", duplex: Duplex | None = None) -> bytes:
    """`note` is stored once and referred to by every page, so that it survives if pages are removed.

    `duplex` asks the print dialog for both sides, flipped on that edge.
    """
    document = PDF()
    document.info.update(Title=String(title), Creator=String("Tilepress"))
    preferences = {"PrintScaling": "/None"}
    if duplex:
        preferences["Duplex"] = f"/DuplexFlip{duplex.title()}Edge"
    document.catalog["ViewerPreferences"] = Dictionary(preferences)
    writer = _PdfWriter(document, note)
    bookmarks = []
    for page in pages:
        reference = writer.add_page(page)
        bookmarks += [(bookmark, reference) for bookmark in page.bookmarks]
    writer.text.finish()
    if bookmarks:
        document.catalog["Outlines"] = _outline(document, bookmarks)
    document.write(file := io.BytesIO())
    return file.getvalue()


def _outline(document: PDF, bookmarks: Sequence[tuple[str, bytes]]) -> bytes:
    root = Dictionary({"Type": "/Outlines", "Count": len(bookmarks)})
    parent = add(document, root)
    entries = [
        Dictionary({"Title": String(title), "Parent": parent, "Dest": Array([page, "/Fit"])})
        for title, page in bookmarks
    ]
    references = [add(document, entry) for entry in entries]
    for before, after in pairwise(entries):
        before["Next"], after["Prev"] = after.reference, before.reference
    root["First"], root["Last"] = references[0], references[-1]
    return parent


class _Content:
    """The operators of a page or a form, and the forms, pictures and opacities that they use."""

    def __init__(self, *operators: str) -> None:
        self.operators = list(operators)
        self.xobjects: dict[str, bytes] = {}
        self.opacities: dict[str, str] = {}

    def use(self, name: str, reference: bytes) -> None:
        self.xobjects[name] = reference
        self.operators.append(f"/{name} Do")

    def encoded(self) -> bytes:
        return "\n".join(self.operators).encode("latin-1")


class _PdfWriter:
    def __init__(self, document: PDF, note: bytes) -> None:
        self.document = document
        self.text = PdfText(document)
        self.pictures = PdfImages(document)
        self.symbols: dict[Symbol, tuple[str, bytes]] = {}
        self.forms = 0
        self.known_resources: dict[tuple[str, ...], bytes] = {}
        self.note = None
        if note:
            comment = f"\n%{NOTE_FORM} {base64.b64encode(zlib.compress(note)).decode()}\n"
            self.note = self.form(_Content(comment))[1]

    def add_page(self, page: Page) -> bytes:
        """The reference to the new page."""
        width, height = (side / PT for side in page.size)
        content = _Content()
        if self.note:
            content.use(f"FormXob.{NOTE_FORM}", self.note)
        content.operators.append(f"q {1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {height:.4f} cm")
        self.draw((page.drawing,), content)
        content.operators.append("Q")
        sheet = Dictionary({"Type": "/Page", "Parent": self.document.pages.reference})
        sheet["MediaBox"] = f"[0 0 {width:.4f} {height:.4f}]"
        sheet["Contents"], sheet["Resources"] = add_stream(self.document, content.encoded()), self.resources(content)
        self.document.add_page(sheet)
        return bytes(sheet.reference)

    def draw(self, shapes: Iterable[Shape], content: _Content) -> None:
        emit = content.operators.append
        for shape in shapes:
            if isinstance(shape, Path):
                emit(_painted(shape))
            elif isinstance(shape, TextRun):
                emit(self.text.operators(shape, _rgb(shape.fill)))
            elif isinstance(shape, Group):
                self.group(shape, content)
            elif isinstance(shape, Symbol):
                if shape not in self.symbols:
                    self.symbols[shape] = self.form(self.content_of(shape.children))
                content.use(*self.symbols[shape])
            else:
                self.picture(shape, content)

    def picture(self, picture: Picture, content: _Content) -> None:
        reference = self.pictures.xobject(picture)
        content.operators.append("q 1 0 0 -1 0 1 cm")
        content.use(f"P{int(reference.split()[0])}", reference)
        content.operators.append("Q")

    def group(self, group: Group, content: _Content) -> None:
        start = "q" if group.tag is None else f"/{PIECE_TAG} <</N {group.tag}>> BDC q"
        if group.transform != IDENTITY:
            start += _moved(group.transform)
        if group.clip:
            start += f" {_operators(group.clip)} W n"
        if start == "q" and group.opacity >= 1:
            self.draw(group.children, content)
            return
        content.operators.append(start)
        if group.opacity < 1:
            name = f"A{round(group.opacity * 1000)}"
            content.opacities[name] = f"<</ca {group.opacity:.3f} /CA {group.opacity:.3f}>>"
            content.operators.append(f"/{name} gs")
            content.use(*self.form(self.content_of(group.children), Group="<</S /Transparency /I true>>"))
        else:
            self.draw(group.children, content)
        content.operators.append("Q" if group.tag is None else "Q EMC")

    def resources(self, content: _Content) -> bytes:
        """Pages and forms that use the same things share one dictionary."""
        key = (*content.xobjects, *content.opacities)
        if key not in self.known_resources:
            named = {"XObject": content.xobjects, "ExtGState": content.opacities}
            listed = {"Font": self.text.fonts} | {kind: Dictionary(each) for kind, each in named.items() if each}
            self.known_resources[key] = add(self.document, Dictionary(listed))
        return self.known_resources[key]

    def content_of(self, shapes: Iterable[Shape]) -> _Content:
        content = _Content()
        self.draw(shapes, content)
        return content

    def form(self, content: _Content, **more: str) -> tuple[str, bytes]:
        """A new form's name and reference."""
        self.forms += 1
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": _ANYWHERE, "Resources": self.resources(content)}
        return f"S{self.forms}", add_stream(self.document, content.encoded(), **entries, **more)


@lru_cache(maxsize=1024)
def _moved(matrix: Matrix) -> str:
    return _shortened(" {:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm".format(*matrix))


@lru_cache(maxsize=1024)
def _rgb(colour: str) -> str:
    red, green, blue = channels(colour)
    return f"{_LEVELS[red]} {_LEVELS[green]} {_LEVELS[blue]}"


@lru_cache(maxsize=1024)
def _operators(outline: Outline) -> str:
    contours = []
    for segments, closed in outline:
        pattern = "%.3f %.3f m" + "".join([_SEGMENTS[len(segment)] for segment in segments[1:]])
        contours.append(pattern % tuple(chain.from_iterable(segments)) + (" h" if closed else ""))
    return _shortened(" ".join(contours))


def _shortened(operators: str) -> str:
    """Also takes the sign off a zero, which the caches cannot tell from a plain one."""
    return operators.replace("-0.000 ", "0 ").replace("-0.000000 ", "0 ").replace(".000 ", " ").replace(".000000 ", " ")


def _painted(path: Path) -> str:
    if not path.outline or not (path.fill or path.stroke):
        return ""
    fill = f"{_rgb(path.fill)} rg " if path.fill else ""
    rule = "*" if path.holes else ""
    if not path.stroke:
        return f"{fill}{_operators(path.outline)} f{rule}"
    paint = f"B{rule}" if path.fill else "S"
    return f"{fill}{_rgb(path.stroke)} RG {_pen(path.width, path.dash)} {_operators(path.outline)} {paint}"


@lru_cache(maxsize=256)
def _pen(width: float, dash: tuple[float, ...]) -> str:
    lengths = " ".join(f"{length:.3f}" for length in dash)
    return f"{width:.3f} w {0 if dash else 1} J 1 j [{lengths}] 0 d"
