"""What the designer shows: a card's side, its elements with their forms, and the cards that have a problem."""

import re
from contextlib import suppress
from itertools import count

from generator.components.cards.columns import COPIES
from generator.components.cards.elements.pictures import PictureElement
from generator.components.picture_folders import BACK_IMAGE
from generator.definitions.fields import Phrase
from generator.drawing.shapes import Box, Page, at, group
from generator.files.tree import lookup
from generator.problems import InputError
from generator.problems.wording import quoted
from generator.spreadsheets.headers import field_name
from generator.workshop.designer.columns import column, naming_column
from generator.workshop.designer.face import Face, Layer, Side
from generator.workshop.designer.properties import clauses, properties
from generator.workshop.designer.template_file import TemplateFile
from generator.workshop.designer.wording import reworded
from generator.workshop.tabs.design import Json, icon_pictures
from generator.workshop.web.routes import Notice, notices
from generator.workshop.workspace.draft import Draft

_BLEED = 3.0
_WHOLE_PICTURE = 30.0


def designer_view(draft: Draft, deck: str, side: Side, number: int) -> Json:
    view: Json = {"name": deck, "kind": "designer", "side": side}
    try:
        face = Face(draft, deck, side, number)
        view |= {"card": face.number, "cards": _cards(face), "is_blank": face.is_blank}
        return view if face.is_blank else view | _side(face)
    except InputError as error:
        return view | {"problems": notices(error.problems)}


def _cards(face: Face) -> list[Json]:
    """Each one's name, and whether its text overflows or it has another error on this side."""
    start = "card " if face.side == "front" else "the back of card "
    files = {place.file for _, _, place in face.cards.values()}
    found: dict[str, str] = {}
    for problem in face.draft.problems:
        if problem.level == "error" and problem.message.startswith(start) and problem.place.file in files:
            for end in re.finditer('": ', problem.message):
                name = problem.message[len(start) : end.start() + 1]
                found[name] = "overflows" if "not fit" in problem.message else found.get(name, "has a problem")
    return [{"name": name, "problem": found.get(quoted(name)) if found else None} for name in face.cards]


def _side(face: Face) -> Json:
    cut, row, file = face.cut, face.fields, TemplateFile(face)
    return {
        "file": file.path.name,
        "is_saved": file.before is not None,
        "size": cut.size,
        "bleed": _BLEED,
        "bleed_line": cut.inset(-_BLEED),
        "cut_line": cut.outline,
        "safe_line": cut.inset(cut.safe_margin),
        "safe": tuple(cut.safe),
        "centre": cut.centre,
        "picture": _picture(face, list(face.layers)),
        "elements": [_element(face, name, layer, row) for name, layer in face.layers.items()],
        "removed": [name for name in face.template.elements if name not in face.layers and _has_kind(face, name)],
        "columns": [column(face, field) for field in row if field not in (COPIES, BACK_IMAGE)],
        "is_shared": face.is_shared,
        "takes_columns": not face.is_shared and (face.table_row is not None or bool(naming_column(face))),
        "icons": icon_pictures(face.draft),
    }


def _has_kind(face: Face, name: str) -> bool:
    with suppress(StopIteration):
        return bool(face.template.elements[name].kind)
    return False


def _element(face: Face, name: str, layer: Layer, row: dict[str, str]) -> Json:
    written, form = face.template.elements[name], properties(face, name, row)
    problem = layer.problem and reworded(layer.problem)
    return {
        "name": name,
        "kind": written.kind,
        "box": tuple(layer.box),
        "turn": layer.element.turn,
        "is_shown": layer.is_shown,
        "is_empty": not layer.shapes,
        "problem": problem and Notice(problem.level, problem.message, hint=problem.hint),
        "alone": _picture(face, [name]),  # It follows the pointer, until the true drawing comes.
        "properties": form,
        "fields": [field for field in dict.fromkeys(Phrase(form[0].value, row).fields) if field in row],
        "new_columns": {each.key: _new_column(name, written.kind, each.key, row) for each in form},
        "when": clauses(written.when, row),
        "unless": clauses(written.unless, row),
        "whole_picture": _whole_picture(face, name, layer, row),
    }


def _new_column(name: str, kind: str, key: str, row: dict[str, str]) -> str:
    """What to call a column that feeds this key."""
    stem = " ".join(re.findall(r"[^\W_]+", name if key == kind else f"{name} {key}")) or key
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    return next(field_name(each) for each in names if field_name(each) not in row)


def _picture(face: Face, names: list[str]) -> str:
    size, layers = face.cut.box.inset(-_BLEED)[2:], [face.layers[name] for name in names]

    def draw() -> Page:
        drawing = face.context.finish(group(shape for layer in layers for shape in layer.shapes))
        return Page(size, at(drawing, _BLEED, _BLEED))

    look = " ".join(layer.fingerprint for layer in layers)
    return face.draft.gallery.add((face.deck, face.side, face.number, names), "", size, draw, look).address


def _whole_picture(face: Face, name: str, layer: Layer, row: dict[str, str]) -> Json | None:
    """Uncropped, for its focus to be chosen on."""
    if not isinstance(layer.element, PictureElement) or not layer.shapes:
        return None
    assets, file = face.context.assets, Phrase(lookup(face.written(name), "picture"), row).file(row)
    aspect = assets.aspect(file)
    box = Box(0, 0, _WHOLE_PICTURE * min(1, aspect), _WHOLE_PICTURE / max(1, aspect))
    page = Page(box[2:], assets.picture(file, box, cover=False))
    look = str(assets.fingerprint(file))
    shown = face.draft.gallery.add(("whole", look), "", page.size, lambda: page, look)
    return {"address": shown.address, "aspect": aspect, "focus": layer.element.focus}
