"""What a comparison found about each variant, as JSON and in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.lab.compare.differences import Difference
from generator.lab.findings import Finding, styles_json, tried_on
from generator.lab.simulate import Study
from generator.problems.wording import listed
from generator.simulation.summary import Summary


@dataclass(frozen=True)
class Variant:
    """`differences` are from the first variant, which has none. `panel` has the same for each style of play."""

    name: str
    summary: Summary
    differences: list[Difference]
    panel: Mapping[str, "Variant"] = field(default_factory=dict)

    @property
    def summaries(self) -> dict[str, Summary]:
        """By style."""
        return {style: variant.summary for style, variant in self.panel.items()}

    def finding(self, difference: Difference) -> Finding:
        """A difference holds for a style if it is clear in the same direction there too, or unclear there too."""
        by_style = {
            style: next((each for each in variant.differences if each.measure == difference.measure), None)
            for style, variant in self.panel.items()
        }
        return tried_on(difference.measure, difference, by_style, _in_words, _same_direction)

    def verdict(self, baseline: str) -> str:
        """The clear differences, in one sentence."""
        parts = []
        for each in self.differences:
            if each.clear:
                finding = self.finding(each)
                styles = f" (for {len(finding.holds_for)} of the {len(self.panel)} styles)"
                parts.append(each.in_brief + styles if finding.exceptions else each.in_brief)
        if not parts:
            return f"These games show no clear difference between {baseline} and {self.name}."
        return f"Against {baseline}, {self.name} {listed(parts)}."

    def on_medians(self, baseline: "Variant") -> str:
        before, after = baseline.summary.median_rounds, self.summary.median_rounds
        if before is None or after is None:
            return "One of the two had no won game, so their lengths cannot be compared."
        if before == after:
            return f"The median game takes {after} rounds in both."
        return f"The median game takes {after} rounds, against {before}."

    def as_json(self) -> dict[str, Any]:
        study = Study(self.summary, self.summaries)
        shown = {"name": self.name, **study.as_json(), "differences": [each.as_json() for each in self.differences]}
        for style, variant in self.panel.items():
            shown["panel"][style]["differences"] = [each.as_json() for each in variant.differences]
        if self.panel:
            for entry, finding in zip(shown["differences"], map(self.finding, self.differences), strict=True):
                entry |= styles_json(finding.holds_for, list(finding.exceptions))
        return shown


def _in_words(difference: Difference | None) -> str:
    return f"{difference.short_verdict}, {difference.span}" if difference else "too few games were won"


def _same_direction(first: Difference | None, second: Difference | None) -> bool:
    return first is not None and second is not None and first.short_verdict == second.short_verdict


def not_played_notes(variants: Sequence[Variant]) -> list[str]:
    """A line for each variant of which the bots ignored a part."""
    return [variant.summary.on_not_played(variant.name) for variant in variants if variant.summary.seating.not_played]


def comparison_json(variants: Sequence[Variant]) -> dict[str, Any]:
    first = variants[0].summary
    shared = {"games": first.games, "players": first.seating.players, "seed": first.seating.seed}
    return shared | {"variants": [variant.as_json() for variant in variants]}
