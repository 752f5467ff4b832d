"""What was called for, beside what is there."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.problems import Problem


@dataclass(frozen=True)
class Tally:
    """The count of one design, or of a component with its `designs` by id. `expected` is None if nothing fixes it."""

    expected: int | None
    found: int
    designs: Mapping[str, "Tally"] = field(default_factory=dict)

    @property
    def ok(self) -> bool:
        return self.expected in (None, self.found) and all(design.ok for design in self.designs.values())

    def as_json(self) -> dict[str, object]:
        designs = {"designs": {name: design.as_json() for name, design in self.designs.items()}} if self.designs else {}
        return {"expected": self.expected, "found": self.found, **designs}


@dataclass(frozen=True)
class Counts:
    """A tally for each component. For a PDF, `problems` names each missing or doubled page, and its pieces."""

    components: Mapping[str, Tally]
    problems: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        return all(tally.ok for tally in self.components.values()) and all(
            each.level != "error" for each in self.problems
        )

    def as_json(self) -> dict[str, object]:
        components = {name: tally.as_json() for name, tally in self.components.items()}
        return {"ok": self.ok, "components": components, "problems": [problem.as_json() for problem in self.problems]}
