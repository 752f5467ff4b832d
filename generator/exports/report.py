"""What an export has to tell, besides its files."""

from dataclasses import dataclass, field

from generator.problems import Problem


@dataclass
class Report:
    """`notes` are lines for the user that are not warnings."""

    notes: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
