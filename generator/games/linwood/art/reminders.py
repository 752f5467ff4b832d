"""The reminder card's fields: a row for each stone, as tall as its words need, over the notes on terrains and rules."""

from typing import NamedTuple

from generator.components.context import SMALLEST_TEXT, DrawingContext
from generator.drawing.shapes import Box
from generator.drawing.text.fitting import Paragraphs
from generator.games.linwood import wording
from generator.games.linwood.definition import LinwoodDefinition
from generator.problems import InputError

# The template has a row under each of these names. The standard stones keep theirs, which users' templates restyle.
_STANDARD_ROWS = ("forest", "river", "wind", "fire")
_EXTRA_ROWS = tuple(f"extra{number}" for number in range(1, 9))
_PARTS = ("text", "colour", "icon", "top", "height", "gem_top", "gem_size", "emblem_top", "emblem_size")
# The template's geometry, in shares of the card's height and width.
_TOP, _USUAL_RULE, _BOTTOM, _RULE_ROOM = 0.14, 0.742, 0.96, 0.008
_ROW_WIDTH, _NOTES_WIDTH, _GEM_WIDTH = 0.69, 0.86, 0.15
_MOST_CENTRED_NOTES = 3
_SIZES = (8.5, 8, 7.5, SMALLEST_TEXT)
_ROW_GAP, _LEAST_GEM = 0.5, 5.0


class _Line(NamedTuple):
    """A stone's ability, or with no `stone` a note."""

    words: str
    stone: str | None = None


class Reminders:
    def __init__(self, definition: LinwoodDefinition, context: DrawingContext) -> None:
        self.definition, self.context = definition, context
        self.width, self.height = definition.reminder_cards.size
        self.heights: dict[tuple[_Line, float], float] = {}

    def cards(self) -> list[dict[str, str]]:
        """The fields of each card. There is more than one only if added stones and terrains do not fit on one."""
        definition = self.definition
        terrains = wording.terrain_reminders(definition)
        lines = [_Line(wording.ability(definition, name), name) for name in definition.stones_in_play]
        lines += map(_Line, [*terrains, *wording.reminders(definition)])
        may_run_on = bool(terrains) or len(definition.stones_in_play) > len(_STANDARD_ROWS)
        cards: list[list[_Line]] = [[]]
        for line in lines:
            if may_run_on and cards[-1] and not self._fit([*cards[-1], line], SMALLEST_TEXT):
                cards.append([])
            cards[-1].append(line)
        return [self._fields(card) for card in cards]

    def _fields(self, lines: list[_Line]) -> dict[str, str]:
        size = next((size for size in _SIZES if self._fit(lines, size)), SMALLEST_TEXT)
        rows, notes = [line for line in lines if line.stone], [line for line in lines if not line.stone]
        needed = [self._share(row, size) for row in rows]
        lowest = _BOTTOM - _RULE_ROOM - sum(self._share(note, size) for note in notes)
        rule = min(max(_USUAL_RULE, _TOP + sum(needed)), lowest) if rows else _TOP
        fields = {
            "title": self.definition.reminder_cards.title,
            "colour": self.context.colours["heading"],
            "text": "\n".join(note.words for note in notes),
            "text_size": f"{size}pt",
            "notes_align": "left" if len(notes) > _MOST_CENTRED_NOTES else "centre",
            "rule_top": _percent(rule),
            "notes_top": _percent(rule + _RULE_ROOM),
        }
        fields |= {f"{name}_{part}": "" for name in (*_STANDARD_ROWS, *_EXTRA_ROWS) for part in _PARTS}
        spare = (rule - _TOP - sum(needed)) / max(len(rows), 1)
        gem = min(_GEM_WIDTH * self.width, max((min(needed, default=0) + spare) * self.height - _ROW_GAP, 1))
        top, extras = _TOP, iter(_EXTRA_ROWS)
        for row, share in zip(rows, needed, strict=True):
            stone, height = self.definition.stones[row.stone or ""], share + spare
            parts = {"text": row.words, "colour": stone.colour, "icon": stone.icon}
            parts |= {"top": _percent(top), "height": _percent(height)}
            parts |= {"gem_top": f"{(top + height / 2) * self.height - gem / 2:.2f}mm", "gem_size": f"{gem:.2f}mm"}
            parts |= {
                "emblem_top": f"{(top + height / 2) * self.height - gem * 0.265:.2f}mm",
                "emblem_size": f"{gem * 0.53:.2f}mm",
            }
            for name in {row.stone, row.stone if row.stone in _STANDARD_ROWS else next(extras)}:
                fields |= {f"{name}_{part}": value for part, value in parts.items()}
            top += height
        return fields

    def _fit(self, lines: list[_Line], size: float) -> bool:
        return sum(self._share(line, size) for line in lines) <= _BOTTOM - _TOP - _RULE_ROOM

    def _share(self, line: _Line, size: float) -> float:
        """The share of the card's height that a line takes."""
        if (line, size) not in self.heights:
            box = Box(0, 0, self.width * (_ROW_WIDTH if line.stone else _NOTES_WIDTH), 10 * self.height)
            try:
                height = Paragraphs(line.words, self.context.style(size), self.context.known_icon).fit(box)[1]
            except InputError:
                height = self.height / 10  # It is reported when the card is drawn.
            self.heights[line, size] = max(height, _LEAST_GEM) + _ROW_GAP if line.stone else height + 0.05
        return self.heights[line, size] / self.height


def _percent(share: float) -> str:
    return f"{100 * share:.2f}%"
