"""The views of a deck as a whole, and the addresses of what they ask for."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from starlette.routing import Route

from generator.problems import InputError
from generator.workshop.decks import cut, makeup, sets, tiles
from generator.workshop.tabs.design import Json
from generator.workshop.web.gallery import DRAWING
from generator.workshop.web.routes import Ask, notices, post
from generator.workshop.workspace.draft import Draft
from generator.workshop.workspace.workspace import Edit, Workspace

Panel = Literal["tiles", "generate", "makeup"]
_VIEWS = {"tiles": tiles.tiles_view, "generate": sets.set_view, "makeup": makeup.makeup_view}
EDITS: dict[str, type[Edit]] = {
    "shape": cut.SetShape,
    "start-tiles": tiles.StartTiles,
    "paint-edge": tiles.PaintEdge,
    "join-ports": tiles.JoinPorts,
    "fit-tiles": tiles.FitTiles,
    "tile-copies": tiles.StepTileCopies,
    "start-tile": tiles.SetStartTile,
    "add-tile": tiles.AddTile,
    "add-fields": sets.AddFields,
    "set-values": sets.SetValues,
    "unordered": sets.SetUnordered,
    "tile-set": sets.SetTileSet,
    "keep-chance": makeup.KeepChance,
    "keep-count": makeup.KeepCount,
    "remove-rule": makeup.RemoveRule,
}


def has_panel(draft: Draft, name: str, panel: Panel | None) -> bool:
    """Any component has a make-up."""
    return panel == "makeup" or (panel is not None and name in draft.definition.decks)


def panel_view(draft: Draft, name: str, panel: Panel, page: int) -> Json:
    view: Json = {"name": name, "kind": panel, "panel": panel}
    try:
        return view | _VIEWS[panel](draft, name, page)
    except InputError as error:
        return view | {"kind": "failed", "problems": notices(error.problems)}


def deck_heading(draft: Draft, name: str) -> Json:
    """What every view of a deck shows."""
    if name not in draft.definition.decks:
        return {}
    return {"cut": cut.cut_view(draft, name), "generated": sets.generated_count(draft, name)}


def question_routes(workspace: Workspace) -> list[Route]:
    def answered(answer: Callable[[Draft, Any], Json], asked: Ask) -> Json:
        with DRAWING, workspace.reading():
            return answer(workspace.draft(), asked)

    return [
        post("/odds", makeup.Question, partial(answered, makeup.answer)),
        post("/laying", tiles.NewLaying, partial(answered, tiles.trial_laying)),
    ]
