"""Inputs just past, or far past, each limit: by case, a function that makes its files. The benchmarks time them."""

import io
import struct
import zipfile
import zlib

import openpyxl


def _deck(cards, **files):
    return {
        "game.yaml": f"game: custom\ndecks:\n  a:\n    cards: {cards}\n".encode(),
        **{name.replace("_", "."): content for name, content in files.items()},
    }


def _aliases():
    levels = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    return {"game.yaml": f"game: linwood\na0: &a0 [x]\n{levels}".encode()}


def _vast_png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 9000, 9000, 8, 2, 0, 0, 0)) + chunk(b"IDAT", b"")
    )


def _zipped(name, content):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return saved.getvalue()


def _far_cells():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = "title"
    for row in range(2, 100):
        book.active[f"XFD{row}"] = "far"
    book.save(saved)
    return saved.getvalue()


_REPEATED_CELLS = (
    '<table:table xmlns:table="urn:table"><table:table-row table:number-rows-repeated="1000000">'
    '<table:table-cell value-type="float" value="1" table:number-columns-repeated="16000"/>'
    "</table:table-row></table:table>"
)

OVERSIZED = {
    "file size": lambda: {"game.yaml": b"game: linwood\n#" + b"x" * 11_000_000},
    "nesting": lambda: {"game.yaml": b"game: linwood\na: " + b"[" * 100_000 + b"]" * 100_000},
    "aliases": _aliases,
    "values": lambda: {"game.yaml": b"game: linwood\na: [" + b"x," * 2_000_000 + b"]"},
    "extends": lambda: {
        "game.yaml": b"extends: 0.yaml",
        **{f"{n}.yaml": f"extends: {n + 1}.yaml".encode() for n in range(30)},
    },
    "one count": lambda: {"game.yaml": b"extends: linwood\ntiles: {fork: {count: 1000000000}}"},
    "tiles": lambda: {"game.yaml": b"extends: linwood\ntiles: {fork: {count: 20000}, glade: {count: 20000}}"},
    "cards": lambda: _deck("a.csv", a_csv=b"title,count\n" + b"".join(b"%d,2\n" % n for n in range(20_000))),
    "sheets": lambda: _deck("[{title: Mat, count: 1000}]\n    size: 2000x2000mm"),
    "rows": lambda: _deck("a.csv", a_csv=b"title\n" + b"a\n" * 1_000_000),
    "columns": lambda: _deck("a.csv", a_csv=b"title" + b"," * 5_000_000),
    "field": lambda: _deck(f"[{{title: A, text: {'word ' * 100_000}}}]"),
    "pixels": lambda: _deck("[{image: a.png}]", a_png=_vast_png()),
    "svg": lambda: _deck("[{image: a.svg}]", a_svg=b"<svg>" + b"<g/>" * 1_000_000 + b"</svg>"),
    "unpacked": lambda: _deck("a.xlsx", a_xlsx=_zipped("xl/sharedStrings.xml", b" " * 50_000_000)),
    "xlsx area": lambda: _deck("a.xlsx", a_xlsx=_far_cells()),
    "ods area": lambda: _deck("a.ods", a_ods=_zipped("content.xml", _REPEATED_CELLS)),
}
