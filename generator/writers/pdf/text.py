"""Text in a PDF. Each cluster becomes one glyph of a font made for the document, and says which characters it is."""

import hashlib
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from pydyf import PDF, Dictionary

from generator.drawing.fonts import truetype
from generator.drawing.fonts.font import EM, SLANT, THICKENING, Font
from generator.drawing.fonts.runs import Cluster, Shaped, TextRun
from generator.writers.pdf.objects import add, add_stream

# A PDF measures glyphs in thousandths of their size.
_THOUSANDTHS = 1000 / EM
_ASCII = range(32, 127)
# In the order in which they are given out. Code 32 is left to the space, as readers take it for one.
_CODES = (*range(128, 256), *range(1, 32), *range(127, 32, -1))
# In octal, so that every bracket in a stream is the start or the end of a string.
_ESCAPED = {character: f"\\{ord(character):03o}" for character in "()\\\r\n"}
_NEEDLESS_SWITCH = re.compile(r"/F\d+ 1 Tf\[\(\)\]TJ|\[\(\)\]TJ")
_SYMBOLIC = 4
_MOST_MAPPINGS_IN_A_BLOCK = 100


class _Character(NamedTuple):
    """What one code of an embedded font stands for: text, a width, and the cluster that it draws, if any."""

    text: str
    width: int
    cluster: Cluster | None


class _Subset:
    """Up to 255 characters of one font, by their codes."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.characters: dict[int, _Character] = {}
        self.free = (code for code in _CODES if code not in self.characters)

    def add(self, character: _Character) -> int | None:
        """Its code, which for ASCII is its own if that is free; None if the subset is full."""
        own = ord(character.text) if len(character.text) == 1 else 0
        code = own if own in _ASCII and own not in self.characters else next(self.free, None)
        if code is not None:
            self.characters[code] = character
        return code


class _EmbeddedFont(dict[Shaped, str]):
    """Gives each word's part of a `TJ` array, which begins and ends in the font's first subset."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.subsets = [_Subset(name)]
        self.written: dict[tuple[Cluster, int, bool], str] = {}
        self.known: dict[object, tuple[str, str]] = {}

    def __missing__(self, word: Shaped) -> str:
        keys = zip(word.clusters, word.advances, repeat(word.right_to_left))
        self[word] = encoded = "".join([self.written.get(key) or self._write(*key) for key in keys]).replace(")(", "")
        return encoded

    def _write(self, cluster: Cluster, advance: int, right_to_left: bool) -> str:
        parts = [
            f"({code})" if subset == self.name else f"()]TJ/{subset} 1 Tf[({code})]TJ/{self.name} 1 Tf[()"
            for subset, code in map(self._code, _characters(cluster, right_to_left))
        ]
        kerning = f"{(cluster.width - advance) * _THOUSANDTHS:g}" if advance != cluster.width else ""
        self.written[cluster, advance, right_to_left] = written = "".join(parts) + kerning
        return written

    def _code(self, character: _Character) -> tuple[str, str]:
        """The name of its subset, and its code as it is written in a string."""
        # By value, so that the file's bytes do not depend on what the shaper still remembers.
        key = character.text, character.width, character.cluster and character.cluster.glyphs
        if key not in self.known:
            while (code := self.subsets[-1].add(character)) is None:
                self.subsets.append(_Subset(f"{self.name}.{len(self.subsets)}"))
            self.known[key] = self.subsets[-1].name, _ESCAPED.get(chr(code), chr(code))
        return self.known[key]


def _characters(cluster: Cluster, right_to_left: bool) -> list[_Character]:
    """Readers of PDFs disagree on whether to turn a right-to-left ligature's letters round, so each gets a code.

    The leftmost draws the whole cluster, and they share its width.
    """
    if not right_to_left or len(cluster.text) < 2:
        return [_Character(cluster.text, cluster.width, cluster)]
    leftmost, *others = reversed(cluster.text)
    share = cluster.width // len(cluster.text)
    blanks = (_Character(each, share, None) for each in others)
    return [_Character(leftmost, cluster.width - share * len(others), cluster), *blanks]


class PdfText:
    """`fonts` is the document's dictionary of fonts, which is complete once `finish` is called."""

    def __init__(self, document: PDF) -> None:
        self.document = document
        self.embedded: dict[Font, _EmbeddedFont] = {}
        self.listed = Dictionary({})
        self.fonts = add(document, self.listed)

    def operators(self, run: TextRun, ink: str) -> str:
        x, y, words, size, _, word_spacing = run
        font, slanted, thickened = words[0].face
        if (embedded := self.embedded.get(font)) is None:
            embedded = self.embedded[font] = _EmbeddedFont(f"F{len(self.embedded)}")
        if word_spacing:
            gap = f" {-1000 * word_spacing:.1f}"
            shown = "".join([embedded[word] + gap if word.stretches else embedded[word] for word in words])
        else:
            shown = "".join(map(embedded.__getitem__, words))
        start = _start(embedded.name, size, slanted)
        text = f"{ink} rg {start} {x:.3f} {y:.3f} Tm[{shown.replace(')(', '')}]TJ ET"
        if len(embedded.subsets) > 1:
            text = _NEEDLESS_SWITCH.sub("", text)
        return f"q {ink} RG {size * THICKENING:.3f} w 1 j [] 0 d 2 Tr {text} Q" if thickened else text

    def finish(self) -> None:
        for font, embedded in self.embedded.items():
            for subset in embedded.subsets:
                self.listed[subset.name] = add(self.document, self._font(font, subset))

    def _font(self, font: Font, subset: _Subset) -> Dictionary:
        texts = {code: character.text for code, character in subset.characters.items()}
        glyphs = {
            code: truetype.Glyph(cluster.contours if cluster else (), width)
            for code, (_, width, cluster) in subset.characters.items()
        }
        digest = hashlib.sha256(repr((subset.name, texts)).encode()).digest()
        # Six capitals mark a subset, and tell it from others of the same font.
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        name = f"{tag}+{re.sub('[^A-Za-z0-9-]', '', font.name)[:50]}-{subset.name}"
        file = truetype.by_byte(glyphs)
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": f"/{name}",
            "Flags": _SYMBOLIC,
            "FontBBox": _array(*file.bounds),
            "ItalicAngle": 0,
            "Ascent": round(truetype.ASCENT * _THOUSANDTHS),
            "Descent": round(truetype.DESCENT * _THOUSANDTHS),
            "CapHeight": 660,
            "StemV": 80,
            "FontFile2": add_stream(self.document, file.data, Length1=len(file.data)),
        }
        codes = range(min(glyphs, default=0), max(glyphs, default=0) + 1)
        entries = {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": f"/{name}",
            "FirstChar": codes[0],
            "LastChar": codes[-1],
            "Widths": _array(*(glyphs[code].width if code in glyphs else 0 for code in codes)),
            "FontDescriptor": add(self.document, Dictionary(descriptor)),
            "ToUnicode": add_stream(self.document, "\n".join(_to_unicode(texts)).encode()),
        }
        return Dictionary(entries)


@lru_cache(maxsize=256)
def _start(font: str, size: float, slanted: bool) -> str:
    lean = f"{size * SLANT:.4f}" if slanted else "0"
    return f"BT/{font} 1 Tf {size:.4f} 0 {lean} -{size:.4f}"


def _array(*lengths: int) -> str:
    return f"[{' '.join(f'{length * _THOUSANDTHS:g}' for length in lengths)}]"


def _to_unicode(texts: dict[int, str]) -> Iterator[str]:
    yield "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap"
    yield "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def"
    yield "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n1 begincodespacerange\n<00> <FF>\nendcodespacerange"
    mappings = [f"<{code:02X}> <{text.encode('utf-16-be').hex().upper()}>" for code, text in sorted(texts.items())]
    for start in range(0, len(mappings), _MOST_MAPPINGS_IN_A_BLOCK):
        block = mappings[start : start + _MOST_MAPPINGS_IN_A_BLOCK]
        yield from (f"{len(block)} beginbfchar", *block, "endbfchar")
    yield "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"
