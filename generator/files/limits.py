"""Every limit on input. They are far above real use, and keep a stranger's file from exhausting the machine.

The manual's limits page is written from these descriptions.
"""

from typing import Annotated

MEGABYTE = 1_000_000

PIECES: Annotated[int, "Pieces in a game or a job, and rows in a spreadsheet"] = 25_000
SHEETS: Annotated[int, "Sheets of paper in a job, estimated from the sizes of its pieces"] = 5_000
LENGTH_MM: Annotated[int, "Millimetres in a length"] = 2_000
FIELD_CHARACTERS: Annotated[int, "Characters in a field"] = 10_000

TEXT_BYTES: Annotated[int, "Bytes in a YAML file, a record or a spreadsheet"] = 10 * MEGABYTE
WORKBOOK_UNPACKED_BYTES: Annotated[int, "Bytes in a workbook, unpacked"] = 40 * MEGABYTE
CELLS: Annotated[int, "Cells in a spreadsheet, up to the last that is used"] = 1_000_000
YAML_VALUES: Annotated[int, "Values in a YAML file or a record, with aliases written out"] = 250_000
NESTING: Annotated[int, "Levels of nesting in a YAML file"] = 40
EXTENDS_DEPTH: Annotated[int, "Files in a chain of `extends`"] = 20

MARKS_ON_A_PIECE: Annotated[int, "Marks on a piece: elements, copies, a pattern's icons, ten characters"] = 300_000
MARKS_IN_A_GAME: Annotated[int, "Marks in a game"] = 3_000_000
TIMES: Annotated[int, "Copies that `times` draws"] = 100
CELL_NESTING: Annotated[int, "Levels of cells within cells"] = 4
PORTS: Annotated[int, "Ports on each edge of a tile"] = 6
POINTS: Annotated[int, "Points in a template's line or polygon"] = 200

WANTS: Annotated[int, "Wants in a question about odds"] = 20
ODDS_STEPS: Annotated[int, "Steps to work out a chance exactly, which is about a second's work"] = 2_000_000

PICTURE_BYTES: Annotated[int, "Bytes in a PNG, JPEG or WebP"] = 50 * MEGABYTE
PICTURE_PIXELS: Annotated[int, "Pixels in a picture"] = 50_000_000
JPEG_PIXELS: Annotated[int, "Pixels in a baseline JPEG, which is decoded at a fraction of its size"] = 250_000_000
SVG_BYTES: Annotated[int, "Bytes in an SVG"] = 5 * MEGABYTE
SVG_ELEMENTS: Annotated[int, "Elements in an SVG"] = 50_000
SVG_DRAWN_ELEMENTS: Annotated[int, "Elements that an SVG draws, counting each reuse"] = 500_000
SVG_NESTING: Annotated[int, "Levels of nesting in an SVG"] = 100
SVG_VARIABLES: Annotated[int, "CSS variables that are filled into one value of an SVG"] = 100
SVG_FILTER_READS: Annotated[int, "Pixels that an SVG's `feMorphology` filters read"] = 50_000_000_000
SVG_SECONDS: Annotated[int, "Seconds to draw an SVG"] = 10
SVG_SECONDS_PER_MEGAPIXEL: Annotated[int, "Further seconds for each million pixels of it"] = 4
SVG_MEMORY_BYTES: Annotated[int, "Bytes of memory to draw an SVG"] = 3_000 * MEGABYTE

FONT_BYTES: Annotated[int, "Bytes in a font, packed or unpacked"] = 50 * MEGABYTE
FONTS_IN_A_COLLECTION: Annotated[int, "Fonts that are read from a collection"] = 200
LETTER_SEGMENTS: Annotated[int, "Lines and curves in one letter, with its accents"] = 10_000

PDF_BYTES: Annotated[int, "Bytes in a PDF that is counted or compared"] = 1000 * MEGABYTE
MANIFEST_BYTES: Annotated[int, "Bytes in a manifest, or in the workshop's game in progress"] = 60 * MEGABYTE
EXPORTED_PIXELS: Annotated[int, "Pixels in an exported PNG"] = 150_000_000

LINWOOD_STONES: Annotated[int, "Kinds of stone in Linwood"] = 8
LANDYLAND_PATH: Annotated[int, "Spaces on a path in Landyland"] = 100
RECORD_PLAYERS: Annotated[int, "Players in a record"] = 100

WORKSHOP_UPLOAD_BYTES: Annotated[int, "Bytes in a picture that is dropped on the workshop"] = 40 * MEGABYTE
WORKSHOP_DROP_BYTES: Annotated[int, "Bytes in all the files that are dropped on it at once"] = 400 * MEGABYTE
WORKSHOP_EDIT_BYTES: Annotated[int, "Bytes in any other edit in the workshop"] = MEGABYTE
WORKSHOP_GAMES: Annotated[int, "Games in one of the workshop's tests"] = 100_000
WORKSHOP_UNDO_STEPS: Annotated[int, "Edits that the workshop can undo"] = 200
