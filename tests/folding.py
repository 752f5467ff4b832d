"""Folding a net, as a pair of hands would."""

import math

import numpy as np
import paper


def place(point):
    return tuple(int(each) for each in np.rint(np.asarray(point) * 20 + 0.31))


def ends(edge):
    return frozenset(map(place, edge))


def fold_up(polygons, turn):
    """The matrix that moves each polygon, while the first stays where it is.

    `turn(here, there, edge)` is how many degrees the paper bends between two that share an edge, or None if it is cut.
    """
    moves, waiting = {0: np.eye(4)}, [0]
    edges = [set(map(ends, paper.edges(polygon))) for polygon in polygons]
    while waiting:
        here = waiting.pop()
        for edge in paper.edges(polygons[here]):
            shared = ends(edge)
            for there in range(len(polygons)):
                if there not in moves and shared in edges[there] and (degrees := turn(here, there, edge)) is not None:
                    moves[there] = moves[here] @ hinge(*edge, math.radians(degrees))
                    waiting.append(there)
    assert len(moves) == len(polygons), "the net is in one piece"
    return [moves[index] for index in range(len(moves))]


def carried(move, point):
    return (move @ [*point, 0, 1])[:3]


def hinge(a, b, turn):
    """Folds away from the reader, who sees x to the right and y down, and so z going into the paper."""
    x, y = np.subtract(b, a) / math.dist(a, b)
    cross = np.array([[0, 0, y], [0, 0, -x], [-y, x, 0]])
    move = np.eye(4)
    move[:3, :3] += -math.sin(turn) * cross + (1 - math.cos(turn)) * cross @ cross
    move[:3, 3] = [*a, 0] - move[:3, :3] @ [*a, 0]
    return move


def area(polygon):
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in paper.edges(polygon)) / 2
