"""Editing Landyland's board by clicking its spaces."""

from collections.abc import Sequence

from generator.components.context import DrawingContext
from generator.games.editor import Change, EditedDesign, Editor, Spot, Tool
from generator.games.landyland.definition import COLOURS, LAND_OF, LandylandDefinition
from generator.games.landyland.play.table_view import LandylandTableView
from generator.problems import fault

_NEW_PATH = "path:"


def split_label(space: str) -> tuple[str, int]:
    """`red7` as its path and number."""
    path = space.rstrip("0123456789")
    return path, int(space.removeprefix(path))


def board_spots(definition: LandylandDefinition, view: LandylandTableView) -> list[Spot]:
    spots = []
    for path, colours in definition.paths.items():
        for number, colour in enumerate(colours, 1):
            where = f"{path} Start" if number == 1 else f"{path} {number}"
            label = f"{where}: {definition.lands[LAND_OF[colour]].name}"
            spots.append(Spot(f"{path}{number}", label, *view.spot(f"{path}{number}")))
    return spots


class BoardEditor(Editor):
    component, section = "board", "paths"

    def __init__(self, definition: LandylandDefinition, context: DrawingContext) -> None:
        self.definition, self.view = definition, LandylandTableView(definition, context)

    def designs(self) -> list[EditedDesign]:
        return [EditedDesign("board", ("paths",), board_spots(self.definition, self.view))]

    def tools(self) -> list[Tool]:
        lands = {colour: self.definition.lands[LAND_OF[colour]] for colour in COLOURS}
        dropped = [path for path in COLOURS if not self.definition.paths.get(path)]
        return [
            *(
                Tool(
                    colour,
                    land.name,
                    f"Click a space to paint it {land.name}. The duel values follow.",
                    land.colour,
                    land.icon,
                )
                for colour, land in lands.items()
            ),
            Tool("add", "Add a space", "Click a space to add another like it, just after it.", renumbers=True),
            Tool(
                "remove",
                "Remove a space",
                "Click a space to remove it. Removing a Start removes its path.",
                renumbers=True,
            ),
            *(
                Tool(_NEW_PATH + path, f"Restore the {path} path", "", clicks=0, restores=("paths", path))
                for path in dropped
            ),
        ]

    def use(self, tool: str, design: str, spots: Sequence[str]) -> list[Change]:
        if tool.startswith(_NEW_PATH):
            path = tool.removeprefix(_NEW_PATH)
            return [Change(("paths", path), self._like_the_longest(path))]
        path, number = split_label(spots[0])
        colours: list[str] = next(list(spaces) for name, spaces in self.definition.paths.items() if name == path)
        if tool == "add":
            return [Change(("paths", path), [*colours[:number], *colours[number - 1 :]], at=number)]
        if tool == "remove":
            rest = colours[: number - 1] + colours[number:] if number > 1 else []
            return [Change(("paths", path), rest, at=number - 1)]
        if number == 1:
            raise fault("a Start always has its own path's colour (Y2)", hint="paint one of the spaces after it")
        colours[number - 1] = tool
        return [Change(("paths", path), colours)]

    def _like_the_longest(self, path: str) -> list[str]:
        """The longest path's pattern, moved round the cycle of colours to begin with this path's own."""
        cycle: list[str] = list(COLOURS)
        pattern = max(self.definition.paths.values(), key=len) or (COLOURS[0],)
        shift = cycle.index(path) - cycle.index(pattern[0])
        return [cycle[(cycle.index(colour) + shift) % len(cycle)] for colour in pattern]
