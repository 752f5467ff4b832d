"""All that is played to judge one game: the run that was asked for, the panel of styles, and the test of skill."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from generator.lab.reports.findings import main_findings
from generator.lab.skill import Skill
from generator.simulation.summary import Summary

_KEYS_OF_A_STYLE = ("seats", "rounds", "outcomes", "uneven_seats")


@dataclass(frozen=True)
class Study:
    """`panel` is by the style in every seat, and `skill` by the style of the expert's rivals, the default first."""

    summary: Summary
    panel: Mapping[str, Summary] = field(default_factory=dict)
    skill: Mapping[str, Skill] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        if not self.panel:
            return self.summary.as_json()
        panel = {style: style_json(summary) for style, summary in self.panel.items()}
        findings = [finding.as_json() for finding in main_findings(self.summary, self.panel)]
        return self.summary.as_json() | {"panel": panel, "findings": findings}


def style_json(summary: Summary) -> dict[str, Any]:
    whole = summary.as_json()
    return {key: whole[key] for key in _KEYS_OF_A_STYLE}
