"""A sheet's cuts as DXF, which the free edition of Silhouette Studio opens.

The version is R2010, as R12 cannot state its units. That version must have all the tables and blocks below, and a
handle on each thing.
"""

from collections.abc import Sequence
from itertools import count

from generator.drawing.shapes import Point
from generator.writers.cutter import Cuts

# A DXF file is a list of values, each after a code that says what it is.
_Tag = tuple[int, object]
_TYPE, _TEXT, _NAME, _KEY, _HANDLE, _LINE_TYPE, _LAYER, _VARIABLE = 0, 1, 2, 3, 5, 6, 8, 9
_X, _Y, _COLOUR, _INTEGER, _CORNERS, _CLASS, _OWNER, _ENTRY = 10, 20, 62, 70, 90, 100, 330, 350
_MILLIMETRES, _METRIC, _CLOSED = 4, 1, 1
_LAYER_COLOURS = {"0": 7, "CUT": 1, "SCORE": 5}  # Black, red and blue.
_SPACES = ("*Model_Space", "*Paper_Space")
_SOLID_LINE: list[_Tag] = [(3, ""), (72, 65), (73, 0), (40, 0.0)]
# Each table's class of record, and its records by name.
_TABLES: dict[str, tuple[str, dict[str, list[_Tag]]]] = {
    "VPORT": ("Viewport", {}),
    "LTYPE": ("Linetype", dict.fromkeys(("ByBlock", "ByLayer", "Continuous"), _SOLID_LINE)),
    "LAYER": ("Layer", {name: [(_COLOUR, ink), (_LINE_TYPE, "Continuous")] for name, ink in _LAYER_COLOURS.items()}),
    "STYLE": ("TextStyle", {"Standard": [(40, 0.0), (41, 1.0), (3, "txt")]}),
    "VIEW": ("View", {}),
    "UCS": ("UCS", {}),
    "APPID": ("RegApp", {"ACAD": []}),
    "DIMSTYLE": ("DimStyle", {}),
    "BLOCK_RECORD": ("Block", {name: [] for name in _SPACES}),
}


def dxf_bytes(paper: Point, cuts: Cuts) -> bytes:
    """Its y runs up from the paper's bottom left corner."""
    handles = (f"{number:X}" for number in count(1))
    handle_of: dict[str, str] = {}

    def point(spot: Point, number: int = 0) -> list[_Tag]:
        return [(_X + number, f"{spot[0]:.4f}"), (_Y + number, f"{paper[1] - spot[1]:.4f}")]

    def entity(kind: str, its_class: str, layer: str, more: Sequence[_Tag], space: str = _SPACES[0]) -> list[_Tag]:
        start: list[_Tag] = [
            (_TYPE, kind),
            (_HANDLE, next(handles)),
            (_OWNER, handle_of[space]),
            (_CLASS, "AcDbEntity"),
        ]
        return [*start, (_LAYER, layer), (_COLOUR, _LAYER_COLOURS[layer]), (_CLASS, f"AcDb{its_class}"), *more]

    tables: list[_Tag] = []
    for kind, (its_class, records) in _TABLES.items():
        table = next(handles)
        tables += [(_TYPE, "TABLE"), (_NAME, kind), (_HANDLE, table), (_OWNER, 0), (_CLASS, "AcDbSymbolTable")]
        tables += [(_INTEGER, len(records)), *([(_CLASS, "AcDbDimStyleTable")] if kind == "DIMSTYLE" else [])]
        for name, more in records.items():
            handle_of[name] = next(handles)
            tables += [(_TYPE, kind), (_HANDLE, handle_of[name]), (_OWNER, table), (_CLASS, "AcDbSymbolTableRecord")]
            tables += [(_CLASS, f"AcDb{its_class}TableRecord"), (_NAME, name), (_INTEGER, 0), *more]
        tables.append((_TYPE, "ENDTAB"))
    blocks: list[_Tag] = []
    for space in _SPACES:
        blocks += entity("BLOCK", "BlockBegin", "0", [(_NAME, space), (_INTEGER, 0), (_X, 0), (_Y, 0)], space)
        blocks += entity("ENDBLK", "BlockEnd", "0", [], space)
    # Scores come first, while the pieces are still held by the sheet.
    entities: list[_Tag] = []
    for start, end in cuts.scores:
        entities += entity("LINE", "Line", "SCORE", [*point(start), *point(end, 1)])
    for outline in cuts.outlines:
        corners = [tag for corner in outline for tag in point(corner)]
        entities += entity("LWPOLYLINE", "Polyline", "CUT", [(_CORNERS, len(outline)), (_INTEGER, _CLOSED), *corners])
    root, groups = next(handles), next(handles)
    objects: list[_Tag] = [
        *((_TYPE, "DICTIONARY"), (_HANDLE, root), (_OWNER, 0), (_CLASS, "AcDbDictionary")),
        *((_KEY, "ACAD_GROUP"), (_ENTRY, groups)),
        *((_TYPE, "DICTIONARY"), (_HANDLE, groups), (_OWNER, root), (_CLASS, "AcDbDictionary")),
    ]
    header: list[_Tag] = [
        *((_VARIABLE, "$ACADVER"), (_TEXT, "AC1024")),
        *((_VARIABLE, "$HANDSEED"), (_HANDLE, next(handles))),
        *((_VARIABLE, "$INSUNITS"), (_INTEGER, _MILLIMETRES)),
        *((_VARIABLE, "$MEASUREMENT"), (_INTEGER, _METRIC)),
        *((_VARIABLE, "$LIMMIN"), *point((0, paper[1]))),
        *((_VARIABLE, "$LIMMAX"), *point((paper[0], 0))),
    ]
    sections = {"HEADER": header, "CLASSES": [], "TABLES": tables, "BLOCKS": blocks, "ENTITIES": entities}
    tags: list[_Tag] = []
    for name, section in (sections | {"OBJECTS": objects}).items():
        tags += [(_TYPE, "SECTION"), (_NAME, name), *section, (_TYPE, "ENDSEC")]
    return "".join(f"{code:3}\r\n{value}\r\n" for code, value in [*tags, (_TYPE, "EOF")]).encode()
