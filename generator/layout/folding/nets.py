"""Any of the solids unfolded flat, with one glue tab for each edge that was cut open."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.geometry import area_of, bearing, bounds, common_area, polar, sides
from generator.drawing.shapes import Point, placement, transformed
from generator.layout import cuts
from generator.layout.cuts import Cut, Line
from generator.layout.folding.solids import Solid

Polygon = tuple[Point, ...]
# Two corners of the solid, in the order in which a face runs along them. The face across it has them the other way.
Edge = tuple[int, int]
# A face's corners, by their indexes in the solid, and where they lie in the net.
Laid = dict[int, Point]

_DEEPEST_TAB = 6.0
_TAB_SHARE = 0.28
# The degrees left free beside a tab in a narrow notch, for the scissors.
_NOTCH_ROOM = 4.0


class Net(NamedTuple):
    """`faces` and their corners are in the solid's order. A tab's first and last points are its fold."""

    cut: Cut
    faces: tuple[Polygon, ...]
    tabs: tuple[Polygon, ...]


@lru_cache(maxsize=64)
def unfold(solid: Solid, edge_length: float) -> Net:
    """The most compact of the nets that grow as a strip, in each direction that the first face can lie."""
    unfolding = _Unfolding(solid, edge_length)
    # A regular solid lies square to the page, in the net that people know. Kites have no such way.
    headings = range(90, 150, 6) if len(solid.faces) == 10 else [90]
    strips = [unfolding.strip(start, heading) for start in sides(solid.faces[0])[:2] for heading in headings]
    strips.sort(key=lambda strip: round(math.prod(bounds(_points(strip[0]))[2:]), 3))
    return next(net for laid, hinges in strips if (net := unfolding.with_tabs(laid, hinges)))


def _points(laid: dict[int, Laid]) -> Iterator[Point]:
    return (point for face in laid.values() for point in face.values())


class _Unfolding:
    def __init__(self, solid: Solid, edge_length: float) -> None:
        self.solid, self.edge_length = solid, edge_length
        self.face_of = {edge: index for index, face in enumerate(solid.faces) for edge in sides(face)}
        self.angles = {
            (index, corner): self.angle(face[place - 1], corner, face[(place + 1) % len(face)])
            for index, face in enumerate(solid.faces)
            for place, corner in enumerate(face)
        }
        # How far the faces round each corner fall short of a full turn: the notch that opens there.
        self.notches = [
            360 - sum(angle for (_, at), angle in self.angles.items() if at == corner)
            for corner in range(len(solid.corners))
        ]

    def length(self, a: int, b: int) -> float:
        return math.dist(self.solid.corners[a], self.solid.corners[b]) * self.edge_length

    def angle(self, a: int, corner: int, b: int) -> float:
        one, other, across = self.length(corner, a), self.length(corner, b), self.length(a, b)
        return math.degrees(math.acos((one**2 + other**2 - across**2) / (2 * one * other)))

    def lay(self, edge: Edge, start: Point, heading: float) -> Laid:
        """The face that runs along `edge`, with that edge leaving `start` on a compass heading."""
        first, second = edge
        others = (corner for corner in self.solid.faces[self.face_of[edge]] if corner not in edge)
        turns = {second: 0.0} | {corner: self.angle(second, first, corner) for corner in others}
        return {first: start} | {
            corner: polar(self.length(first, corner), heading + turn, start) for corner, turn in turns.items()
        }

    def strip(self, start: Edge, heading: float) -> tuple[dict[int, Laid], set[Edge]]:
        """The faces and the edges that stay whole. Each step lays the face that is nearest to one level line."""
        laid: dict[int, Laid] = {}
        hinges: set[Edge] = set()
        choices = {start: self.lay(start, (0, 0), heading)}
        x, y = _middle(choices[start])

        def straying(edge: Edge) -> Point:
            middle = _middle(choices[edge])
            if len(self.solid.faces) == 4:
                # Three faces round a fourth close in one movement, so a tetrahedron grows outwards.
                return round(math.dist(middle, (x, y)), 3), 0
            return round(abs(middle[1] - y), 3), round(abs(middle[0] - x), 3)

        while choices:
            edge = min(choices, key=straying)
            face = self.face_of[edge]
            if laid:
                hinges |= {edge, (edge[1], edge[0])}
            here = laid[face] = choices[edge]
            choices = {other: place for other, place in choices.items() if self.face_of[other] != face}
            for a, b in sides(self.solid.faces[face]):
                if self.face_of[b, a] not in laid:
                    choices[b, a] = self.lay((b, a), here[b], bearing(here[b], here[a]))
        return laid, hinges

    def with_tabs(self, laid: dict[int, Laid], hinges: set[Edge]) -> Net | None:
        """None if anything would overlap. The face that was laid last is the lid, and has no tabs if it can be so."""
        faces = [tuple(laid[index][corner] for corner in face) for index, face in enumerate(self.solid.faces)]
        if any(_overlaps(face, faces[:index]) for index, face in enumerate(faces)):
            return None
        lid, reach = list(laid)[-1], list(_points(laid))
        rim = self.rim(hinges)
        tabs: dict[Edge, Polygon] = {}
        for a, b in rim:
            if (a, b) in tabs or (b, a) in tabs:
                continue
            either = {edge: self.tab(edge, laid[self.face_of[edge]]) for edge in ((a, b), (b, a))}
            clear = [edge for edge, tab in either.items() if not _overlaps(tab, [*faces, *tabs.values()])]
            if not clear:
                return None
            costs = {
                edge: (self.face_of[edge] == lid, round(math.prod(bounds([*reach, *either[edge]])[2:]), 3))
                for edge in clear
            }
            chosen = min(costs, key=costs.__getitem__)
            tabs[chosen] = either[chosen]
            reach += either[chosen]
        outline: list[Point] = []
        for edge in rim:
            outline += tabs[edge][:-1] if edge in tabs else [laid[self.face_of[edge]][edge[0]]]
        creases = [edge for edge in sorted(hinges) if edge[0] < edge[1]] + list(tabs)
        folds = [(laid[self.face_of[a, b]][a], laid[self.face_of[a, b]][b]) for a, b in creases]
        return _at_origin(outline, folds, faces, list(tabs.values()))

    def rim(self, hinges: set[Edge]) -> list[Edge]:
        """The edges that were cut open, each twice, clockwise round the net."""
        following = {edge: after for face in self.solid.faces for edge, after in sides(sides(face))}
        rim = [next(edge for edge in self.face_of if edge not in hinges)]
        while True:
            edge = following[rim[-1]]
            while edge in hinges:
                edge = following[edge[1], edge[0]]
            if edge == rim[0]:
                return rim
            rim.append(edge)

    def tab(self, edge: Edge, face: Laid) -> Polygon:
        """Its ends taper so that it fits the notches beside it, and misses other tabs under the face that it holds."""
        held = self.face_of[edge[1], edge[0]]
        first, second = (min(self.angles[held, corner] / 2, self.notches[corner] - _NOTCH_ROOM) for corner in edge)
        a, b = face[edge[0]], face[edge[1]]
        pointed = math.dist(a, b) / (1 / math.tan(math.radians(first)) + 1 / math.tan(math.radians(second)))
        depth = min(_DEEPEST_TAB, self.edge_length * _TAB_SHARE, pointed * 0.8)
        along = bearing(a, b)
        return (
            a,
            polar(depth / math.sin(math.radians(first)), along - first, a),
            polar(depth / math.sin(math.radians(second)), along + 180 + second, b),
            b,
        )


def _middle(face: Laid) -> Point:
    xs, ys = zip(*face.values(), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def _overlaps(polygon: Polygon, others: list[Polygon]) -> bool:
    return any(area_of(common_area(polygon, other)) > 1e-4 for other in others)


def _at_origin(outline: list[Point], folds: list[Line], faces: list[Polygon], tabs: list[Polygon]) -> Net:
    left, top = bounds(outline)[:2]
    shift = placement(-left, -top)
    moved_folds = ((a, b) for a, b in (transformed(fold, shift) for fold in folds))
    return Net(
        cuts.net(transformed(outline, shift), moved_folds),
        tuple(transformed(face, shift) for face in faces),
        tuple(transformed(tab, shift) for tab in tabs),
    )
