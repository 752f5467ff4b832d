"""The list of all edits, and the address of each."""

from starlette.routing import Route

from generator.files import limits
from generator.workshop.bringing import columns
from generator.workshop.bringing.edits import AddSheets, Bring, CopyAsCsv
from generator.workshop.decks import panels
from generator.workshop.designer import edits as designer
from generator.workshop.designer.fonts import AddFont
from generator.workshop.edits import fixes, pieces, rows, settings
from generator.workshop.web.routes import Ask, post, upload
from generator.workshop.workspace.workspace import Edit, Workspace

EDITS: dict[str, type[Edit]] = {
    "tool": pieces.UseTool,
    "copies": pieces.StepCopies,
    "add-design": pieces.AddDesign,
    "drop-design": pieces.DropDesign,
    "expect": pieces.ExpectCount,
    "fix": fixes.ApplyFix,
    "setting": settings.SetSetting,
    "add-entry": settings.AddEntry,
    "remove-entry": settings.RemoveEntry,
    "cell": rows.SetCell,
    "add-row": rows.AddRow,
    "remove-row": rows.RemoveRow,
    "add-column": columns.AddColumn,
    "rename-column": columns.RenameColumn,
    "remove-column": columns.RemoveColumn,
    "column-role": columns.SetRole,
    "colour-by": columns.ColourBy,
    "guess-columns": columns.GuessColumns,
    "forget-columns": columns.ForgetLostColumns,
    "add-sheets": AddSheets,
    "copy-as-csv": CopyAsCsv,
    **designer.EDITS,
    **panels.EDITS,
}


class HistoryStep(Ask):
    version: int


def edit_routes(workspace: Workspace) -> list[Route]:
    return [
        *(post(f"/edit/{name}", kind, workspace.edit) for name, kind in EDITS.items()),
        upload("/edit/picture", rows.AddPicture, workspace.edit, limits.WORKSHOP_UPLOAD_BYTES),
        upload("/edit/element-picture", designer.ChoosePicture, workspace.edit, limits.WORKSHOP_UPLOAD_BYTES),
        upload("/edit/font", AddFont, workspace.edit, limits.WORKSHOP_UPLOAD_BYTES),
        upload("/edit/bring", Bring, workspace.edit, limits.WORKSHOP_DROP_BYTES),
        post("/edit/undo", HistoryStep, lambda asked: workspace.undo()),
        post("/edit/redo", HistoryStep, lambda asked: workspace.redo()),
    ]
