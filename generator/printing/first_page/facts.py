"""What is true of one job, read from the sheets that it will print."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from generator.components.booklets.figures import Diagram
from generator.layout.pieces import Component, Design, Kind
from generator.layout.sheets import Face, PrintSettings, Side
from generator.layout.tilings import Tiling, tiling_of
from generator.printing.checked_game import CheckedGame
from generator.printing.manifest import BoxEntry, JobKind
from generator.printing.options import JobOptions

# The ways in which pieces are made.
Method = Literal[
    "panels",
    "hinge",
    "mat",
    "cards",
    "slanting",
    "squares",
    "discs",
    "standees",
    "dice",
    "nets",
    "box",
    "box-parts",
    "tuck-boxes",
]
BOX_METHODS: tuple[Method, ...] = ("box", "box-parts", "tuck-boxes")
FLAT_METHODS: tuple[Method, ...] = ("mat", "cards", "slanting", "squares", "discs")
# The range of card sleeves that shops sell, in mm.
_SMALLEST_SLEEVE, _LARGEST_SLEEVE = 40.0, (102.0, 153.0)


@dataclass(frozen=True)
class Occasion:
    """Why a job is printed. `base` names the game that an add-on adds to."""

    kind: JobKind = "whole"
    take_out: Sequence[BoxEntry] = ()
    base: str | None = None
    options: JobOptions = field(default_factory=JobOptions)


@dataclass
class Printed:
    """A component with its faces, by the number of their sheet."""

    component: Component
    settings: PrintSettings
    sheets: dict[int, list[Face]] = field(default_factory=dict)

    @cached_property
    def faces(self) -> list[Face]:
        return [face for faces in self.sheets.values() for face in faces]

    @property
    def design(self) -> Design:
        return self.faces[0].design

    @cached_property
    def has_backs(self) -> bool:
        return any(face.side == "back" for face in self.faces)

    @cached_property
    def tiling(self) -> Tiling | None:
        """If it is printed in panels."""
        is_in_panels = self.faces[0].panel is not None
        return tiling_of(self.component, self.design, self.settings) if is_in_panels else None

    @property
    def fits_sleeves(self) -> bool:
        short, long = sorted(self.design.size)
        return _SMALLEST_SLEEVE <= short <= _LARGEST_SLEEVE[0] and long <= _LARGEST_SLEEVE[1]

    @property
    def is_aid(self) -> bool:
        return self.component.name == "player-aids"

    @property
    def method(self) -> Method:
        cut, kind = self.design.cut, self.component.kind
        if self.tiling:
            return "panels"
        if kind is Kind.BOX and self.component.name == "box":
            return "box" if all(each.id in ("lid", "tray") for each in self.component.designs) else "box-parts"
        if kind is Kind.BOX:
            return "tuck-boxes"
        if not cut.is_flat:
            return "dice" if kind is Kind.DIE else "standees" if kind is Kind.PAWN else "nets"
        if kind is Kind.BOARD:
            return "mat"
        if cut.shape == "rectangle":
            return "cards" if kind is Kind.CARD and (self.fits_sleeves or self.is_aid) else "squares"
        return "slanting" if cut.is_straight else "discs"


class MadeAlike(NamedTuple):
    """Components that are made alike."""

    method: Method
    printed: list[Printed]


class JobFacts:
    """`sides` are all of the job's, with the first page's place held by an empty one."""

    def __init__(
        self, checked: CheckedGame, settings: PrintSettings, sides: Sequence[Side], occasion: Occasion
    ) -> None:
        self.checked, self.settings, self.occasion = checked, settings, occasion
        self.context, self.say = checked.context, checked.context.say
        to_a_sheet = 2 if settings.backs == "duplex" else 1
        self.sheets = len(sides) // to_a_sheet
        self.has_folded_sheets = any(side.fold for side in sides)
        self.has_mixed_sheets = any(len({face.design.cut for face in side.faces}) > 1 for side in sides)
        self.is_cut_by_machine = bool(occasion.options.cutter)
        order = {each.name: index for index, each in enumerate(checked.components)}
        printed: dict[str, Printed] = {}
        for index, side in enumerate(sides):
            for face in side.faces:
                each = printed.setdefault(face.component.name, Printed(face.component, settings))
                each.sheets.setdefault(index // to_a_sheet + 1, []).append(face)
        self.printed = sorted(printed.values(), key=lambda each: order.get(each.component.name, len(order)))

    @cached_property
    def batches(self) -> list[MadeAlike]:
        """A board in panels may be hinged instead of glued, which is a task of its own."""
        batches: dict[object, MadeAlike] = {}
        for each in self.printed:
            is_hinged = each.tiling and each.component.kind is Kind.BOARD
            methods: list[Method] = [each.method, "hinge"] if is_hinged else [each.method]
            for method in methods:
                alike = method, each.has_backs, each.design.cut.rounding
                batches.setdefault(alike, MadeAlike(method, [])).printed.append(each)
        return list(batches.values())

    @cached_property
    def banner(self) -> Diagram | None:
        loaded = self.checked.loaded
        figures = loaded.game.diagrams(loaded.definition, self.context, list(self.checked.components))
        parts = figures["banner"]() if "banner" in figures else ()
        return next((part for part in parts if isinstance(part, Diagram)), None)

    def is_worth_stiffening(self, printed: Printed) -> bool:
        """Cards are shuffled, folded pieces must bend, and a machine cannot cut through board."""
        return printed.method in FLAT_METHODS and printed.method != "cards" and not self.is_cut_by_machine

    def has(self, *methods: Method) -> bool:
        return any(each.method in methods for each in self.printed)
