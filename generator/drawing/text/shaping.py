"""Characters to positioned glyphs, by HarfBuzz: kerning, ligatures, marks, and the forms of joined scripts."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz

from generator.drawing.fonts.families import Faces
from generator.drawing.fonts.font import EM, Font, StyledFont, needs_ink
from generator.drawing.fonts.runs import Cluster, Shaped
from generator.drawing.text.directions import is_latin
from generator.files import limits
from generator.problems import refusal

# They steer breaking and direction, and are no part of what a reader copies.
_CONTROLS = dict.fromkeys(
    map(ord, "\u00ad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069")
)
# Space between letters would cut the strokes that join them in Arabic, Syriac, N'Ko, Mongolian and northern Indic.
_JOINED = "[\u0600-\u077f\u07c0-\u07ff\u0870-\u0a7f\u1800-\u18af\ufb50-\ufdff\ufe70-\ufefc]"
_NO_LIGATURES = {"liga": False, "clig": False}
_BEYOND_LATIN = "[^\0-\u036f\u1e00-\u1eff\u2000-\u27bf]"
_SHARED_BY_SCRIPTS = ("Zyyy", "Zinh", "Zzzz")
_WITHOUT_UNSEEN = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
_MISSING = 0
_OTHER_FONT = (
    "add a font that has it, as in `fonts: {sans: {fallbacks: FILE}, serif: {fallbacks: FILE}}`, "
    "where FILE may be the word `installed`"
)


class Excerpt(NamedTuple):
    """The part of `text` from `start` to `end`. What stands round it decides which letters join."""

    text: str
    start: int
    end: int
    right_to_left: bool = False


def shape(excerpt: Excerpt, faces: Faces, spacing: float = 0) -> list[Shaped]:
    """In reading order, each cluster in the first face that has it. `spacing` is added to each, at size 1."""
    extra = 0 if not spacing or re.search(_JOINED, excerpt.text) else round(spacing * EM)
    if is_latin(excerpt.text) or not re.search(_BEYOND_LATIN, excerpt.text):
        return _in_faces(excerpt, faces, 0, extra)
    return [shaped for part in _by_script(excerpt) for shaped in _in_faces(part, faces, 0, extra)]


@lru_cache(maxsize=4096)
def kerning(font: Font, first: str, second: str) -> int:
    """How much wider two pieces of text are together than apart."""
    together, *apart = (
        sum(_clusters(Excerpt(text, 0, len(text)), font, 0)[2]) for text in (first + second, first, second)
    )
    return together - sum(apart)


def _by_script(excerpt: Excerpt) -> Iterator[Excerpt]:
    """HarfBuzz takes one script at a time. Digits, signs and marks go with the letters before them."""
    from fontTools.unicodedata import script

    text, start, end, _ = excerpt
    current = None
    for index in range(start, end):
        if (found := script(text[index])) not in _SHARED_BY_SCRIPTS:
            if current not in (None, found):
                yield excerpt._replace(start=start, end=index)
                start = index
            current = found
    yield excerpt._replace(start=start)


def _in_faces(excerpt: Excerpt, faces: Faces, choice: int, extra: int) -> list[Shaped]:
    if choice == len(faces):
        characters = excerpt.text[excerpt.start : excerpt.end].translate(_CONTROLS)
        lacking = next((each for each in characters if not any(face.font.has(each) for face in faces)), characters[-1])
        if not faces.borrow(lacking):
            raise refusal(f"cannot be printed: {_missing_glyph(lacking, faces[0].font)}", _hint(lacking, faces))
    face = faces[choice]
    edges, clusters, advances = _clusters(excerpt, face.font, extra)
    if None not in clusters:
        return [_shaped(face, clusters, advances, excerpt.right_to_left)] if clusters else []
    found, first = [], 0
    for is_there, same in groupby(clusters, bool):
        last = first + len(list(same))
        if is_there:
            found.append(_shaped(face, clusters[first:last], advances[first:last], excerpt.right_to_left))
        else:
            found += _in_faces(excerpt._replace(start=edges[first], end=edges[last]), faces, choice + 1, extra)
        first = last
    return found


def _missing_glyph(character: str, font: Font) -> str:
    name = unicodedata.name(character, "a character without a name").lower()
    shown = f'"{character}" ' if character.isprintable() else ""
    return f"the font {font.name} has no glyph for {shown}(U+{ord(character):04X}, {name})"


def _hint(character: str, faces: Faces) -> str:
    other_font = "install a font that has it, as this computer has none" if faces.may_borrow else _OTHER_FONT
    kind = unicodedata.category(character)
    if kind in ("Cc", "Cf"):
        return "it cannot be seen, and may have come with pasted text: type that part again"
    if kind == "So":
        return f"use a picture of it as an icon, or {other_font}"
    return f"replace it, or {other_font}"


def _shaped(face: StyledFont, clusters: list[Any], advances: list[int], right_to_left: bool) -> Shaped:
    text = "".join([cluster.text for cluster in clusters])
    if right_to_left:
        clusters, advances = clusters[::-1], advances[::-1]
    return Shaped(face, text, clusters, advances, sum(advances) / EM, right_to_left)


def _clusters(excerpt: Excerpt, font: Font, extra: int) -> tuple[list[int], list[Cluster | None], list[int]]:
    """In reading order: the clusters' edges in the text, each cluster unless the font lacks it, and its advance."""
    text, start, end, right_to_left = excerpt
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)), start, end - start)
    buffer.direction = "rtl" if right_to_left else "ltr"
    # Left unset, the language would be the computer's, and the same file would print differently elsewhere.
    buffer.language = "und"
    if not text.isascii():
        buffer.flags = _WITHOUT_UNSEEN
    buffer.guess_segment_properties()
    uharfbuzz.shape(font.harfbuzz, buffer, _NO_LIGATURES if extra else None)
    edges: list[int] = []
    glyphs: list[tuple[int, ...]] = []
    advances: list[int] = []
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        if edges and info.cluster == edges[-1]:
            glyphs[-1] += (info.codepoint, advances[-1] - extra + position.x_offset, position.y_offset)
            advances[-1] += position.x_advance
        else:
            edges.append(info.cluster)
            glyphs.append((info.codepoint, position.x_offset, position.y_offset))
            advances.append(position.x_advance + extra)
    if right_to_left:
        edges, glyphs, advances = edges[::-1], glyphs[::-1], advances[::-1]
    edges.append(end)
    clusters = [_cluster(font, text[edges[i] : edges[i + 1]], placed, extra) for i, placed in enumerate(glyphs)]
    return edges, clusters, advances


@lru_cache(maxsize=50_000)
def _cluster(font: Font, text: str, placed: tuple[int, ...], extra: int) -> Cluster | None:
    """`placed` has each glyph's number, x and y, one after another."""
    glyphs = tuple(zip(placed[::3], placed[1::3], placed[2::3], strict=True))
    if any(glyph == _MISSING for glyph, _, _ in glyphs):
        return None
    if sum(len(contour) for glyph, _, _ in glyphs for contour in font.contours(glyph)) > limits.LETTER_SEGMENTS:
        raise refusal(
            f'has a letter ("{text[0]}") with too much detail or too many marks', "use a simpler font, or fewer marks"
        )
    advances = [(x, font.harfbuzz.get_glyph_h_advance(glyph)) for glyph, x, _ in glyphs]
    width = max((x + advance for x, advance in advances if advance), default=0)
    cluster = Cluster(font, text.translate(_CONTROLS), glyphs, max(width + extra, 0))
    return cluster if cluster.contours or not any(map(needs_ink, text)) else None
