"""The outline round letters, drawn as paths so that the text is copied only once."""

from functools import lru_cache

from generator.drawing.fonts.font import EM, SLANT, THICKENING, GlyphContour
from generator.drawing.fonts.runs import Cluster, TextRun
from generator.drawing.geometry import between
from generator.drawing.shapes import Contour, Group, Path, Symbol


def outline_of(run: TextRun, colour: str, width: float) -> Group:
    """To go under the run, so that `width` mm of it shows outside the letters and none inside."""
    scale = run.size / EM
    pen = round(2 * width / scale + (EM * THICKENING if run.face.thickened else 0))
    letters = (
        Group((_stroked(cluster, colour, pen),), (1, 0, 0, 1, x, 0)) for cluster, x in run.placed() if cluster.contours
    )
    return Group(tuple(letters), (scale, 0, scale * SLANT if run.face.slanted else 0, -scale, run.x, run.y))


@lru_cache(maxsize=4096)
def _stroked(cluster: Cluster, colour: str, pen: int) -> Symbol:
    return Symbol((Path(tuple(map(_cubic, cluster.contours)), stroke=colour, width=pen),))


def _cubic(contour: GlyphContour) -> Contour:
    segments: list[tuple[float, ...]] = []
    for segment in contour:
        if len(segment) == 4:
            start, handle, end = (
                (segments[-1][-2], segments[-1][-1]),
                (segment[0], segment[1]),
                (segment[2], segment[3]),
            )
            segment = (*between(start, handle, 2 / 3), *between(end, handle, 2 / 3), *end)
        segments.append(segment)
    return Contour(tuple(segments))
