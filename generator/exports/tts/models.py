"""Meshes for what the game has no object for: dice with faces of their own, and triangles."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.drawing.geometry import between, rectangle, sides
from generator.drawing.shapes import Box, Page, Path, Point, group
from generator.exports.tts.assets import SaveFiles
from generator.exports.tts.things import UNIT, Thing, moved, thing
from generator.layout.folding.nets import Net
from generator.layout.folding.solids import Vector, normal_of, ranks, solid
from generator.layout.pieces import Design

_GENERIC, _DICE = 0, 2
_PLASTIC, _CARDBOARD = 0, 3
# How much of the way to a face's middle its picture is cropped, which loses the dashes of its folds.
_FOLD_CROP = 0.03


class Facet(NamedTuple):
    """A flat, convex face: its corners in mm, clockwise from outside, and where in the picture each of them is."""

    corners: Sequence[Vector]
    in_picture: Sequence[Point]


def die(assets: SaveFiles, name: str, design: Design, net: Net) -> Thing:
    """The printed net, folded. The game reads a roll from which of the `RotationValues` it lies nearest to."""
    body = solid(design.faces)
    edge = max(math.dist(a, b) for a, b in sides(net.faces[0]))
    corners = [(x * edge, y * edge, z * edge) for x, y, z in body.corners]
    facets = [
        Facet([corners[index] for index in face], [between(point, _middle(flat), _FOLD_CROP) for point in flat])
        for face, flat in zip(body.faces, net.faces, strict=True)
    ]
    if design.faces == 4:
        # A d4 lands with a corner on top.
        ups = list(body.corners)
    else:
        ups = [body.normal(ranks(design.faces).index(rank)) for rank in range(design.faces)]
    values = [{"Value": _spoken(value), "Rotation": _on_top(up)} for value, up in zip(design.values, ups, strict=True)]
    backing = Path(rectangle(Box(0, 0, *design.size)), design.colour)
    picture = assets.picture(name, [Page(design.size, group([backing, design.front(1)]))])
    mesh = _mesh(assets.keep(name, "obj", _obj(facets, design.size)), picture, _DICE, _PLASTIC)
    at_rest = _on_top(ups[-1])
    return moved(
        thing("Custom_Model", design.id, CustomMesh=mesh, RotationValues=values), rotX=at_rest["x"], rotZ=at_rest["z"]
    )


def slab(assets: SaveFiles, name: str, design: Design, faces: Sequence[Page], thickness: float) -> Thing:
    """A flat piece of any convex outline. Its picture has the front and the back side by side."""
    (x, y), width, outline = design.cut.centre, design.size[0], design.outline
    # A thing is turned half round to face the first seat, so the top of its picture is towards -z.
    top = [(across - x, thickness / 2, down - y) for across, down in outline]
    bottom = [(across, -height, along) for across, height, along in top]
    facets = [Facet(top, outline), Facet(bottom[::-1], [(2 * width - across, down) for across, down in outline[::-1]])]
    for a, b in sides(range(len(outline))):
        edge_colour = between(between(outline[a], outline[b]), (x, y), 0.02)
        facets.append(Facet([top[b], top[a], bottom[a], bottom[b]], [edge_colour] * 4))
    mesh = assets.keep(name, "obj", _obj(facets, (2 * width, design.size[1])))
    return thing(
        "Custom_Model", design.id, CustomMesh=_mesh(mesh, assets.picture(name, faces, 2), _GENERIC, _CARDBOARD)
    )


def _mesh(address: str, picture: str, kind: int, material: int) -> Thing:
    files = {"MeshURL": address, "DiffuseURL": picture, "NormalURL": "", "ColliderURL": address}
    return files | {"Convex": True, "MaterialIndex": material, "TypeIndex": kind, "CastShadows": True}


def _middle(corners: Sequence[Point]) -> Point:
    return sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)


def _spoken(value: str) -> str:
    """What the game says that a die shows."""
    return " ".join(value.replace("(icon:", " (").split()) or "blank"


def _on_top(direction: Vector) -> dict[str, float]:
    """The turns that bring a direction of the mesh to the top. The game mirrors x, and turns about z before x."""
    x, y, z = -direction[0], direction[1], direction[2]
    about_z, about_x = math.atan2(x, y), math.atan2(-z, math.hypot(x, y))
    return {"x": round(math.degrees(about_x), 3), "y": 0, "z": round(math.degrees(about_z), 3)}


def _obj(facets: Sequence[Facet], picture: Point) -> bytes:
    """Wavefront's format, in which triangles run anticlockwise, and pictures are measured from the bottom."""
    points, triangles = [], []
    count = 0
    for number, (corners, in_picture) in enumerate(facets, 1):
        points += ["v {:.5f} {:.5f} {:.5f}".format(*(mm / UNIT for mm in corner)) for corner in corners]
        points += [f"vt {x / picture[0]:.5f} {1 - y / picture[1]:.5f}" for x, y in in_picture]
        points.append("vn {:.5f} {:.5f} {:.5f}".format(*normal_of(*corners[:3])))
        first, *others = (f"{index}/{index}/{number}" for index in range(count + 1, count + len(corners) + 1))
        triangles += [f"f {first} {later} {earlier}" for earlier, later in pairwise(others)]
        count += len(corners)
    return "\n".join([*points, *triangles, ""]).encode()
