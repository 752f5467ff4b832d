"""The plain files that cutting machines want: paths alone, sized in mm, with one colour for each operation."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import svgwrite

from generator.drawing.geometry import bounds
from generator.drawing.shapes import Box, Point

CUT, SCORE = "#ff0000", "#0000ff"
# DXF has its own numbers for these.
_RED, _BLUE, _MILLIMETRES, _METRIC, _CLOSED = 1, 5, 4, 1, 1
# A DXF file is a list of values, each after a code that says what it is.
_TYPE, _TEXT, _NAME, _LINE_TYPE, _LAYER, _VARIABLE, _COLOUR, _VERTICES_FOLLOW, _INTEGER = 0, 1, 2, 6, 8, 9, 62, 66, 70
_START, _END = (10, 20), (11, 21)
_Tag = tuple[int, object]


class Cuts(NamedTuple):
    """One sheet's, in mm from its top left corner."""

    outlines: list[Sequence[Point]]
    scores: list[tuple[Point, Point]]

    @property
    def reach(self) -> Box:
        return bounds(point for outline in self.outlines for point in outline)


def page_svg(paper: Point, cuts: Cuts, square: Box) -> bytes:
    return _svg(Box(0, 0, *paper), cuts, square)


def cropped_svg(cuts: Cuts) -> bytes:
    """No larger than its cuts, for software that sizes an import by what is in it."""
    return _svg(cuts.reach, cuts)


def _svg(view: Box, cuts: Cuts, square: Box | None = None) -> bytes:
    x, y, width, height = (f"{mm:.3f}".rstrip("0").rstrip(".") for mm in view)
    document = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"{x} {y} {width} {height}", debug=False)
    layers: list[tuple[str, str, Sequence[Sequence[Point]]]] = [
        ("score", SCORE, cuts.scores),
        ("cut", CUT, cuts.outlines),
    ]
    if square:
        layers.append((f"scale-{square.width:g}mm", CUT, [square.corners]))
    for name, colour, outlines in layers:
        paths = ["M" + " L".join(f"{x:.3f} {y:.3f}" for x, y in outline) + " Z" for outline in outlines]
        if paths:
            layer = document.add(document.g(id=name))
            for data in paths:
                layer.add(document.path(data, fill="none", stroke=colour, stroke_width=0.1))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{document.tostring()}\n'.encode()


def dxf_bytes(paper: Point, cuts: Cuts) -> bytes:
    """In release 12 of the format, which every reader knows. Its y runs up from the paper's bottom left corner."""

    def point(codes: tuple[int, int], spot: Point) -> list[_Tag]:
        return [(codes[0], f"{spot[0]:.4f}"), (codes[1], f"{paper[1] - spot[1]:.4f}")]

    header: list[_Tag] = [
        *((_VARIABLE, "$ACADVER"), (_TEXT, "AC1009")),
        *((_VARIABLE, "$INSUNITS"), (_INTEGER, _MILLIMETRES)),
        *((_VARIABLE, "$MEASUREMENT"), (_INTEGER, _METRIC)),
        *((_VARIABLE, "$LIMMIN"), *point(_START, (0, paper[1]))),
        *((_VARIABLE, "$LIMMAX"), *point(_START, (paper[0], 0))),
    ]
    # Scores come first, while the pieces are still held by the sheet.
    entities: list[_Tag] = []
    for start, end in cuts.scores:
        entities += [(_TYPE, "LINE"), (_LAYER, "SCORE"), (_COLOUR, _BLUE), *point(_START, start), *point(_END, end)]
    for outline in cuts.outlines:
        entities += [(_TYPE, "POLYLINE"), (_LAYER, "CUT"), (_COLOUR, _RED), (_VERTICES_FOLLOW, 1), (_INTEGER, _CLOSED)]
        entities += point(_START, (0, paper[1]))
        for corner in outline:
            entities += [(_TYPE, "VERTEX"), (_LAYER, "CUT"), *point(_START, corner)]
        entities += [(_TYPE, "SEQEND"), (_LAYER, "CUT")]
    tags = [*_section("HEADER", header), *_section("TABLES", list(_layers())), *_section("ENTITIES", entities)]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in [*tags, (_TYPE, "EOF")]).encode()


def _section(name: str, tags: list[_Tag]) -> list[_Tag]:
    return [(_TYPE, "SECTION"), (_NAME, name), *tags, (_TYPE, "ENDSEC")]


def _layers() -> Iterator[_Tag]:
    layers = {"CUT": _RED, "SCORE": _BLUE}
    yield from ((_TYPE, "TABLE"), (_NAME, "LAYER"), (_INTEGER, len(layers)))
    for name, colour in layers.items():
        yield from ((_TYPE, "LAYER"), (_NAME, name), (_INTEGER, 0), (_COLOUR, colour), (_LINE_TYPE, "CONTINUOUS"))
    yield _TYPE, "ENDTAB"
