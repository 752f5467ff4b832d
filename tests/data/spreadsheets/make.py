"""Has LibreOffice write the workbooks in this folder. The tests read them as they are, and need no LibreOffice.

`formats.csv` is LibreOffice's own account of what each cell of `formats.xlsx` shows.
"""

import subprocess
import tempfile
from pathlib import Path

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment

DAY = 45360  # 9 March 2024
NUMBERS = [0, 0.25, 1, 2.5, 7, -3, 0.999, 1234.5, -1234567.891]
NUMBER_FORMATS = [
    *("General", "0", "0.00", "000", "#,##0", "#,##0.00", "0%", "0.0%", "#.##", "0.0#", "00-000", '0.0,"k"'),
    *("+0;-0;0", "0;(0)", '0;-0;"none"', "0;;", '0 "gold"', '"Lv. "0', 'General" HP"', "\\x0", "0.00E+00", "##0.0E+0"),
    *('"$"#,##0.00', "[$£-809]#,##0.00;[Red]-[$£-809]#,##0.00", "#,##0.00\\ [$€-407]", "[$¥-411]#,##0"),
    *(
        '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)',
        '[=1]0" coin";[<0]"owed";0" coins"',
        '[<0]"debt";[>9]"9+";0',
    ),
    *("# ?/?", "# ??/??", "?/?", "# ?/8", "# ??/100"),
]
MOMENTS = [DAY, DAY + 0.5625, DAY + 300 + 3661 / 86400, DAY + 86314 / 86400]
DATE_FORMATS = [
    *("d mmm yyyy", "dd/mm/yy", "m/d/yyyy", "yyyy-mm-dd", "dddd, mmmm d", "ddd d.m.", "mmm-yy", "mmmmm"),
    *("[$-407]dddd, d. mmmm yyyy", "[$-40C]d mmmm yyyy", "[$-410]mmmm", '"Day "d'),
    *("h:mm", "hh:mm:ss", "h:mm AM/PM", "yyyy-mm-dd hh:mm", "mm:ss"),
]
CELLS = [
    *((number, code) for code in NUMBER_FORMATS for number in NUMBERS),
    *((moment, code) for code in DATE_FORMATS for moment in MOMENTS),
    *((days, code) for code in ("[h]:mm", "[mm]:ss", "m:ss.0") for days in (0.00104861, 1.5)),
    *(("Ogre", code) for code in ("@", '"The "@', "0.00", '0;0;0;@"!"')),
    *((1.005, "0.00"), (0.1 + 0.2, "General"), (123456789012, "General"), ("=1=1", "General"), ("=2*3", "0.0")),
]


def formats():
    book = openpyxl.Workbook()
    book.active.append(["title", "text"])
    book.active.column_dimensions["B"].width = 40
    for row, (value, code) in enumerate(CELLS, 2):
        book.active.append([f"{value} as {code}".lstrip("="), value])
        book.active.cell(row, 2).number_format = code
    return book


def untidy():
    """A deck as a designer keeps it. Gale, Hail and Fog share one text, and Fog's row is hidden."""
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Weather"
    for row in [
        ["Weather deck, third draft"],
        [],
        ["Title", "Text", "Qty", "notes", "notes"],
        ["Storms"],
        ["Gale", "Lose  a turn\nand a card", 2, "=1/0"],
        ["Hail", None, "=1+2", None, None, None, "ask Sam"],
        ["Fog", None, 1],
        ["Sun", CellRichText("Roll ", TextBlock(InlineFont(b=True), "again")), 1000],
        ["Broken", "=1/0", 0],
        ["In the box", "and counting", "=SUM(C5:C9)"],
    ]:
        sheet.append(row)
    for cells in ("A1:E1", "A4:E4", "B5:B7"):
        sheet.merge_cells(cells)
    sheet["C8"].number_format = '#,##0" copies"'
    sheet["A8"].comment = Comment("Too strong?", "")
    sheet.row_dimensions[7].hidden = True
    for title, rows in {
        "Beasts": [["Title", "Rules"], ["Wolf", "=1/0"]],
        "Old": [["Title", "Text", "Qty"], ["Drizzle", "Nothing happens", 1]],
    }.items():
        other = book.create_sheet(title)
        for row in rows:
            other.append(row)
    book["Old"].sheet_state = "hidden"
    book["Old"].column_dimensions["B"].hidden = True
    return book


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for make in (formats, untidy):
            make().save(Path(folder, f"{make.__name__}.xlsx"))
        shown_csv = "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,true"
        for kind, names in {
            "xlsx": ["formats", "untidy"],
            "ods": ["formats", "untidy"],
            shown_csv: ["formats"],
        }.items():
            profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
            sources = [Path(folder, f"{name}.xlsx") for name in names]
            command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", Path(__file__).parent]
            subprocess.run([*command, *sources], check=True)
