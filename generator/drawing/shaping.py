"""Characters to positioned glyphs, by HarfBuzz: kerning, ligatures, marks, and the forms of joined scripts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz

from generator.drawing.fonts import EM, Font, GlyphContour, StyledFont, missing_glyph, needs_ink
from generator.drawing.impossible import Impossible

# They steer breaking and direction, and are no part of what a reader copies.
_CONTROLS = dict.fromkeys(
    map(ord, "\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069")
)
# Space between letters would cut the strokes that join them in Arabic, Syriac, N'Ko, Mongolian and northern Indic.
_JOINED = re.compile("[\u0600-\u077f\u07c0-\u07ff\u0870-\u0a7f\u1800-\u18af\ufb50-\ufdff\ufe70-\ufefc]")
_NO_LIGATURES = {"liga": False, "clig": False}
_MOST_POINTS = 20_000
_OTHER_FONT = "replace it, or add a font that has it, as in fonts: {sans: {fallbacks: [FILE]}}; titles are in serif"


@dataclass(frozen=True, eq=False)
class Cluster:
    """The glyphs that stand for some characters together: a letter, a ligature, a syllable with its marks.

    Writers draw a cluster as one glyph, so its text stays whole and in order however its glyphs were rearranged.
    `glyphs` has each one's number, x and y. Lengths are in `EM` to the size.
    """

    font: Font
    text: str
    glyphs: tuple[tuple[int, int, int], ...]
    width: int

    @cached_property
    def contours(self) -> tuple[GlyphContour, ...]:
        return tuple(
            _moved(contour, x, y) if x or y else contour
            for glyph, x, y in self.glyphs
            for contour in self.font.contours(glyph)
        )


@dataclass(eq=False, slots=True)
class Shaped:
    """A word, or the part of one that is in one face. Its clusters run from left to right; `text` is as typed.

    A cluster's advance differs from its width by its kerning. `width` is at size 1.
    """

    face: StyledFont
    text: str
    clusters: tuple[Cluster, ...]
    advances: tuple[int, ...]
    width: float
    right_to_left: bool

    @property
    def stretches(self) -> bool:
        """Whether justifying widens the gap after it: it is a space, or Chinese or Japanese, which have none."""
        return self.text == " " or "\u2e80" <= self.text[-1:] <= "\u9fff"


class Excerpt(NamedTuple):
    """The part of `text` from `start` to `end`. What stands round it decides which letters join."""

    text: str
    start: int
    end: int
    right_to_left: bool = False


def shape(excerpt: Excerpt, faces: Sequence[StyledFont], spacing: float = 0) -> list[Shaped]:
    """In reading order, each cluster in the first face that has it. `spacing` is added to each, at size 1."""
    extra = 0 if not spacing or _JOINED.search(excerpt.text, excerpt.start, excerpt.end) else round(spacing * EM)
    return [shaped for part in _by_script(excerpt) for shaped in _in_faces(part, faces, 0, extra)]


def _by_script(excerpt: Excerpt) -> Iterator[Excerpt]:
    """HarfBuzz takes one script at a time. Digits, signs and marks go with the letters before them."""
    text, start, end, _ = excerpt
    if text.isascii() or not re.search("[^\0-\u036f\u1e00-\u2bff]", text[start:end]):
        yield excerpt
        return
    from fontTools.unicodedata import script

    current = None
    for index in range(start, end):
        if (found := script(text[index])) not in ("Zyyy", "Zinh", "Zzzz"):
            if current not in (None, found):
                yield excerpt._replace(start=start, end=index)
                start = index
            current = found
    yield excerpt._replace(start=start)


def _in_faces(excerpt: Excerpt, faces: Sequence[StyledFont], choice: int, extra: int) -> Iterator[Shaped]:
    if choice == len(faces):
        characters = excerpt.text[excerpt.start : excerpt.end].translate(_CONTROLS)
        lacking = next((each for each in characters if not any(face.font.has(each) for face in faces)), characters[-1])
        raise Impossible(f"cannot be printed: {missing_glyph(lacking, faces[0].font)}", _OTHER_FONT)
    face = faces[choice]
    for is_missing, same in groupby(_clusters(excerpt, face.font, extra), lambda placed: placed[2] is None):
        starts, ends, clusters, advances = zip(*same, strict=True)
        if is_missing:
            yield from _in_faces(excerpt._replace(start=starts[0], end=ends[-1]), faces, choice + 1, extra)
            continue
        text = "".join([cluster.text for cluster in clusters])
        if excerpt.right_to_left:
            clusters, advances = clusters[::-1], advances[::-1]
        yield Shaped(face, text, clusters, advances, sum(advances) / EM, excerpt.right_to_left)


def _clusters(excerpt: Excerpt, font: Font, extra: int) -> list[tuple[int, int, Cluster | None, int]]:
    """In reading order: where each cluster's characters start and end, the cluster if the font has it, its advance."""
    text, start, end, right_to_left = excerpt
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)), start, end - start)
    buffer.direction = "rtl" if right_to_left else "ltr"
    # Left unset, the language would be the computer's, and the same file would print differently elsewhere.
    buffer.language = "und"
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    uharfbuzz.shape(font.harfbuzz, buffer, _NO_LIGATURES if extra else None)
    glyphs: dict[int, tuple[tuple[int, int, int], ...]] = {}
    advances: dict[int, int] = {}
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        first = info.cluster
        x = advances.get(first, 0)
        glyphs[first] = (*glyphs.get(first, ()), (info.codepoint, x + position.x_offset, position.y_offset))
        advances[first] = x + position.x_advance
    starts = sorted(glyphs)
    return [
        (first, after, _cluster(font, text[first:after], glyphs[first], extra), advances[first] + extra)
        for first, after in zip(starts, [*starts[1:], end], strict=False)
    ]


@lru_cache(maxsize=50_000)
def _cluster(font: Font, text: str, glyphs: tuple[tuple[int, int, int], ...], extra: int) -> Cluster | None:
    if not all(glyph for glyph, _, _ in glyphs):
        return None
    advances = [(x, font.harfbuzz.get_glyph_h_advance(glyph)) for glyph, x, _ in glyphs]
    width = max((x + advance for x, advance in advances if advance), default=0)
    cluster = Cluster(font, text.translate(_CONTROLS), glyphs, max(width + extra, 0))
    if sum(map(len, cluster.contours)) > _MOST_POINTS:
        raise Impossible(f'has a letter ("{text[0]}") with too much detail or too many marks', "use a plainer one")
    return cluster if cluster.contours or not any(map(needs_ink, text)) else None


def _moved(contour: GlyphContour, x: float, y: float) -> GlyphContour:
    return tuple(tuple(a + b for a, b in zip(segment, (x, y) * 3, strict=False)) for segment in contour)
