"""What a deck's table shows of its columns, its file and the pictures that it still needs."""

from generator.components.picture_folders import is_folder
from generator.spreadsheets.rows import WORKBOOK_ENDINGS
from generator.workshop.bringing.edits import can_be_copied, missing_picture
from generator.workshop.bringing.roles import ColumnRoles
from generator.workshop.edits.deck_tables import DeckTable


def source_view(table: DeckTable) -> dict[str, object]:
    roles, is_pictures = ColumnRoles(table), is_folder(table.deck.cards)
    missing = dict.fromkeys(filter(None, map(missing_picture, table.draft.problems_in(table.rows))))
    is_workbook = not table.is_inline and table.file.suffix.lower() in WORKBOOK_ENDINGS
    return {
        "roles": {} if is_pictures else {field: roles.of(field) for field in table.own},
        "role_choices": roles.choices(),
        "is_auto": table.layout is not None,
        "is_pictures": is_pictures,
        "colour_by": next(iter(roles.taken.get("colour", ())), ""),
        "has_file": not table.is_inline and not is_pictures,
        "workbook": str(table.file.resolve()) if is_workbook else None,
        "can_be_copied": can_be_copied(table),
        "missing_pictures": [path.name for path in missing],
    }
