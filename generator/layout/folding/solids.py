"""The solids that dice are, each made from its corners alone."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

Vector = tuple[float, float, float]

SIDES = (4, 6, 8, 10, 12, 20)
_GOLDEN = (1 + math.sqrt(5)) / 2
_SLACK = 1e-6


class Solid(NamedTuple):
    """Centred on the origin, with a longest edge of 1.

    Each face lists its corners by index, clockwise as seen from outside, from its sharpest one.
    """

    corners: tuple[Vector, ...]
    faces: tuple[tuple[int, ...], ...]

    def normal(self, face: int) -> Vector:
        return normal_of(*(self.corners[index] for index in self.faces[face][:3]))


@cache
def solid(sides: int) -> Solid:
    corners = _corners(sides)
    faces = _hull(corners)
    longest = max(math.dist(corners[face[0]], corners[face[1]]) for face in faces)
    return Solid(tuple(_scaled(corner, 1 / longest) for corner in corners), faces)


@cache
def ranks(sides: int) -> tuple[int, ...]:
    """Each face's place from the lowest, 0, on a die whose faces lie in opposite pairs.

    As on a bought die, the lowest is opposite the highest, the high numbers are spread all round, and 1, 2 and 3 run
    anticlockwise.
    """
    normals = [solid(sides).normal(face) for face in range(sides)]
    opposite = [min(range(sides), key=lambda other: _dot(normal, normals[other])) for normal in normals]
    rank_of: dict[int, int] = {}
    for low in range(sides // 2):
        free = [face for face in range(sides) if face not in rank_of]
        # A low number goes where the high ones weigh most so far.
        weight = [sum(rank * _dot(normals[face], normals[other]) for other, rank in rank_of.items()) for face in free]
        face = free[max(range(len(free)), key=lambda index: round(weight[index], 6))]
        rank_of |= {face: low, opposite[face]: sides - 1 - low}
    one, two, three = (normals[face] for face in sorted(rank_of, key=rank_of.__getitem__)[:3])
    is_anticlockwise = _dot(one, _cross(two, three)) > 0
    return tuple(rank_of[face if is_anticlockwise else opposite[face]] for face in range(sides))


def _corners(sides: int) -> list[Vector]:
    cube = _with_every_sign([(1, 1, 1)])
    match sides:
        case 4:
            return [corner for corner in cube if math.prod(corner) > 0]
        case 6:
            return cube
        case 8:
            return _with_every_sign(_on_every_axis(1, 0, 0))
        case 10:
            # A pentagonal trapezohedron: two poles and a zigzag between them, whose height makes each kite flat.
            rise = math.tan(math.radians(18)) ** 2
            turns = (math.radians(36 * step) for step in range(10))
            zigzag = [(math.cos(turn), math.sin(turn), rise * (-1) ** step) for step, turn in enumerate(turns)]
            return [(0, 0, 1), (0, 0, -1), *zigzag]
        case 12:
            return cube + _with_every_sign(_on_every_axis(0, 1 / _GOLDEN, _GOLDEN))
        case 20:
            return _with_every_sign(_on_every_axis(0, 1, _GOLDEN))
    raise ValueError(f"no die has {sides} faces")


def _on_every_axis(x: float, y: float, z: float) -> list[Vector]:
    return [(x, y, z), (y, z, x), (z, x, y)]


def _with_every_sign(points: Iterable[Vector]) -> list[Vector]:
    signs = list(product((1, -1), repeat=3))
    return list(dict.fromkeys((x * a, y * b, z * c) for x, y, z in points for a, b, c in signs))


def _hull(corners: Sequence[Vector]) -> tuple[tuple[int, ...], ...]:
    """The faces: each plane through three corners that has all the others behind it."""
    faces: dict[frozenset[int], tuple[int, ...]] = {}
    for three in combinations(corners, 3):
        normal = normal_of(*three)
        level = _dot(normal, three[0])
        if all(_dot(normal, corner) < level + _SLACK for corner in corners):
            on_it = [index for index, corner in enumerate(corners) if _dot(normal, corner) > level - _SLACK]
            if frozenset(on_it) not in faces:
                faces[frozenset(on_it)] = _clockwise(on_it, corners, normal)
    return tuple(faces.values())


def _clockwise(face: list[int], corners: Sequence[Vector], normal: Vector) -> tuple[int, ...]:
    x, y, z = (sum(corners[index][axis] for index in face) / len(face) for axis in range(3))
    spokes = {index: _minus(corners[index], (x, y, z)) for index in face}
    up = spokes[max(face, key=lambda index: round(math.hypot(*spokes[index]), 6))]
    right = _cross(up, normal)

    def bearing(index: int) -> float:
        return (math.atan2(_dot(spokes[index], right), _dot(spokes[index], up)) + _SLACK) % math.tau

    return tuple(sorted(face, key=bearing))


def normal_of(a: Vector, b: Vector, c: Vector) -> Vector:
    """Of the plane through three corners, pointing away from the solid's centre."""
    square = _cross(_minus(b, a), _minus(c, a))
    return _scaled(square, math.copysign(1 / math.hypot(*square), _dot(square, a)))


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def _scaled(vector: Vector, by: float) -> Vector:
    return vector[0] * by, vector[1] * by, vector[2] * by
