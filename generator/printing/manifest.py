"""The manifest: where each piece was put, and what the box holds. A built PDF carries a copy."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, ValidationError

from generator.files import limits
from generator.files.reading import decode
from generator.files.versions import FORMAT, check_format
from generator.layout.pieces import ART_OVERRUN, Component
from generator.layout.sheets import LONGEST_GRID, Backs, Flip, Marks, PrintSettings
from generator.problems import Place, fault

MANIFEST_NAME, WHOLE_MANIFEST_NAME = "manifest.json", "manifest-whole.json"
# The whole game; pieces chosen by name; what changed since an earlier build; what an expansion adds to its base game.
JobKind = Literal["whole", "chosen", "reprint", "add-on"]
_LISTS = ("box", "take_out", "pieces")
Millimetres = Annotated[float, Field(ge=0, le=limits.LENGTH_MM)]
_GridSide = Annotated[int, Field(ge=1, le=LONGEST_GRID)]


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class PrintedFace(_Stored):
    component: str
    id: str
    number: int
    page: int
    side: Literal["front", "back"]
    panel: int | None = None
    outline_mm: list[tuple[float, float]] = []


class BoxEntry(_Stored):
    """Copies of a design. `front` and `back` are its fingerprints; `back` is None if none was printed."""

    component: str
    id: str
    count: int
    front: str
    back: str | None = None


class Manifest(_Stored):
    """`box` is all that the user has once this job is printed, with the builds that it follows.

    `theme` or `theme_file` overruled the definition's theme. `booklet` is a fingerprint of the booklet's wording.
    `base` is the name of the game that an add-on joins, and `backs_of` that of the game whose backs it has. `reprints`
    counts the builds that this one follows. `follows` is the build that pieces chosen with `--only` joined, without its
    `pieces`. The first release wrote no `kind` or `reprints`.
    """

    format: int = FORMAT
    game: str
    name: str
    kind: JobKind | None = None
    base: str | None = None
    backs_of: str | None = None
    reprints: int | None = None
    players: int
    paper_mm: tuple[Millimetres, Millimetres]
    margin_mm: tuple[Millimetres, Millimetres]
    backs: Backs
    flip: Flip
    extras: tuple[str, ...] | None = None
    overrides: tuple[str, ...] | None = None
    theme: str | None = None
    theme_file: str | None = None
    bleed_mm: Millimetres
    back_offset_mm: tuple[FiniteFloat, FiniteFloat]
    gap_mm: Millimetres | None = None
    grid: tuple[_GridSide, _GridSide] | None = None
    marks: Marks = "corners"
    tile_bleed_mm: Annotated[float, Field(ge=0, le=ART_OVERRUN)] = 0
    pages: int
    sheets: int
    booklet: str | None = None
    follows: "Manifest | None" = None
    box: list[BoxEntry]
    take_out: list[BoxEntry] = []
    pieces: list[PrintedFace]

    @property
    def settings(self) -> PrintSettings:
        return PrintSettings(
            self.paper_mm,
            self.margin_mm,
            self.bleed_mm,
            self.backs,
            self.flip,
            self.back_offset_mm,
            self.gap_mm,
            self.grid,
            self.marks,
            self.tile_bleed_mm,
        )

    @property
    def is_whole(self) -> bool:
        if self.kind:
            return self.kind == "whole"
        printed = {(face.component, face.id, face.number) for face in self.pieces}
        return not self.take_out and len(printed) == sum(held.count for held in self.box)

    @property
    def generation(self) -> int:
        """Higher for a reprint than for the build that it follows."""
        if self.reprints is not None:
            return self.reprints
        return 0 if self.kind or self.is_whole else 1

    def as_file(self) -> bytes:
        """JSON with one line for each entry."""
        content = self.model_dump(mode="json", exclude_none=True)
        lines = (
            f'"{key}": {_one_to_a_line(value) if key in _LISTS and value else json.dumps(value)}'
            for key, value in content.items()
        )
        return ("{\n " + ",\n ".join(lines) + "\n}\n").encode()

    def as_note(self) -> bytes:
        return self.model_dump_json(exclude_none=True, exclude={"pieces": {"__all__": {"outline_mm"}}}).encode()


def _one_to_a_line(entries: list[object]) -> str:
    """Each entry begins with `component`. A quote within a name is escaped, so this finds nothing else."""
    return "[\n  " + json.dumps(entries)[1:-1].replace('}, {"component"', '},\n  {"component"') + "\n ]"


def box_entries(components: Iterable[Component], with_backs: bool) -> list[BoxEntry]:
    return [
        BoxEntry(
            component=component.name,
            id=design.id,
            count=design.count,
            front=design.front_fingerprint,
            back=design.back_fingerprint if with_backs and design.back else None,
        )
        for component in components
        for design in component.designs
    ]


def parse_manifest(raw: bytes, file: Path, kind: str = "manifest") -> Manifest:
    damaged = fault(
        f"this is not a whole Tilepress {kind}", Place(str(file)), "name a manifest.json or a PDF that `build` wrote"
    )
    try:
        content = json.loads(decode(raw).lstrip("\ufeff"))
    except (ValueError, RecursionError):
        raise damaged from None
    if not isinstance(content, dict):
        raise damaged
    check_format(content, Place(str(file)), kind)
    try:
        return Manifest.model_validate(content)
    except ValidationError:
        raise damaged from None
