"""Sheets of pieces that are cut out one by one, such as pawns and dice: rows of whatever sizes come."""

from collections.abc import Iterator, Sequence

from generator.drawing.shapes import Box, Matrix, Point, compose, placement, transformed
from generator.layout import marks
from generator.layout.blocks import Copy
from generator.layout.sheets import Face, PrintSettings, Side

_GAP = 5.0
_CLEARANCE = 2.0


def _area(settings: PrintSettings) -> Box:
    whole = settings.printable
    return whole._replace(height=whole.height - marks.STRIP).inset(_CLEARANCE)


def stance(size: Point, settings: PrintSettings) -> tuple[Matrix, Point] | None:
    """How a piece is turned to fit the sheet, and its size then; None if it cannot."""
    area = _area(settings)
    if size[0] <= area.width and size[1] <= area.height:
        return placement(0, 0), size
    if size[1] <= area.width and size[0] <= area.height:
        return placement(size[1], 0, turn=90), (size[1], size[0])
    return None


def shelf_sheets(copies: Sequence[Copy], settings: PrintSettings) -> Iterator[Side]:
    area = _area(settings)
    faces: list[Face] = []
    x = y = tallest = 0.0
    for component, design, copy in copies:
        fitting = stance(design.size, settings)
        assert fitting, "`impose` has checked that each piece fits"
        turn, (width, height) = fitting
        if faces and (x + width > area.width or component is not faces[-1].component):
            x, y, tallest = 0, y + tallest + _GAP, 0
        if y + height > area.height:
            yield _sheet(faces, settings)
            faces, x, y, tallest = [], 0, 0, 0
        matrix = compose(turn, placement(area.x + x, area.y + y))
        outline = transformed(design.outline, matrix)
        faces.append(Face(component, design, copy, matrix, outline, outline))
        x, tallest = x + width + _GAP, max(tallest, height)
    yield _sheet(faces, settings)


def _sheet(faces: list[Face], settings: PrintSettings) -> Side:
    whole = settings.printable
    boxes = [face.outline for face in faces if len(face.outline) == 4]
    over = [marks.corner_marks(boxes, 0, whole), *(marks.cut_line(face.outline) for face in faces)]
    return Side(faces, Box(whole.x, whole.bottom - marks.STRIP, whole.width, marks.STRIP), over=over)
