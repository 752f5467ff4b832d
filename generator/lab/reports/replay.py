"""Games as frames for the browser, and a position as an SVG. The rules run here; the page only shows what they did."""

import json
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from markupsafe import Markup

from generator.components.context import DrawingContext
from generator.drawing.geometry import bounds, circle, rectangle
from generator.drawing.shapes import Box, Path, Shape, Symbol, at, group
from generator.engine.rules import Rules
from generator.engine.state import State
from generator.games.loading import LoadedGame
from generator.games.table_view import Seat, Sprite, SpriteArt
from generator.lab.reports.pages import SCREEN_DPIS, screen_svg
from generator.lab.saving import SIGNATURE
from generator.problems import InputError, fault
from generator.problems.wording import counted, quoted
from generator.simulation.charts import HeatMap
from generator.simulation.summary import seat_label
from generator.writers.svg import svg_text
from generator.writers.svg_pictures import SvgPictures

_MARGIN, _LINE = 8, 11
_MOST_ART_BYTES = 2_000_000


class Replay:
    """Games of one definition, which share its art."""

    def __init__(self, loaded: LoadedGame, rules: Rules[Any], key: str = "a") -> None:
        self.rules, self.key = rules, key
        self.context = DrawingContext(loaded.definition, loaded.folders)
        self.table_view = loaded.game.table_view(loaded.definition, self.context)
        self.reporting = loaded.game.reporting(loaded.definition)
        self.pieces: dict[Hashable, tuple[int, SpriteArt]] = {}
        self.games: list[dict[str, Any]] = []

    def seats(self, players: int) -> list[Seat]:
        """None for a game that has no picture of its table."""
        return self.table_view.seats(self.rules.start(players)) if self.table_view else []

    def seat_label(self, players: int, seat: int) -> str:
        return seat_label(seat, [each.name for each in self.seats(players)])

    def add(self, title: str, players: int, history: Iterable[int], ending: str, most_turns: int | None = None) -> None:
        """Past `most_turns`, the frames skip to the last turn."""
        state = self.rules.start(players)
        shown: dict[str, Any] = {}
        frames = [{"turn": 0, "text": "The game is set up.", **self._changes(state, shown)}]
        before, actions, written = state.copy(), [], []
        last = None
        for action in history:
            actions.append(action)
            if action >= 0:
                written.append(self.rules.name(state, action))
            state.apply(action)
            if state.turns > before.turns:
                last = before, actions, written
                if most_turns is None or state.turns <= most_turns:
                    frames.append(self._turn(*last, state, shown))
                    last = None
                before, actions, written = state.copy(), [], []
        if last:
            frames.append(self._turn(*last, state, shown))
            if most_turns and state.turns > most_turns + 1:
                skipped = counted(state.turns - most_turns - 1, "turn")
                frames[-1]["text"] = f"({skipped} not shown.) {frames[-1]['text']}"
        self.games.append({"title": title, "players": players, "ending": ending, "frames": frames})

    def _turn(
        self, before: State, actions: list[int], written: list[str], after: State, shown: dict[str, Any]
    ) -> dict[str, Any]:
        trails = self.table_view.trails(before, actions) if self.table_view else []
        return {
            "turn": after.turns,
            "text": self.reporting.tell(before, actions) or ", ".join(written),
            "notation": ", ".join(written),
            "trails": [[colour, [round(n) for point in points for n in point]] for colour, points in trails],
            **self._changes(after, shown),
        }

    def _changes(self, state: State, shown: dict[str, Any]) -> dict[str, Any]:
        """What differs from `shown`, which is brought up to date. A long game's frames stay small that way."""
        if self.table_view is None:
            return {"position": json.dumps(self.rules.position(state), ensure_ascii=False, indent=1)}
        now: dict[str, Any] = {f"@{seat}": held for seat, held in enumerate(self.table_view.seats(state))}
        for key, piece, x, y, angle, scale, layer in self.table_view.sprites(state):
            now[key] = [self._piece(piece)[0], round(x, 1), round(y, 1), angle, scale, layer]
        changed = {key: now.get(key) for key in now | shown if now.get(key) != shown.get(key)}
        shown.clear()
        shown.update(now)
        return {"set": changed}

    def _piece(self, name: Hashable) -> tuple[int, SpriteArt]:
        assert self.table_view
        if name not in self.pieces:
            drawing, width, height = self.table_view.piece(name)
            self.pieces[name] = len(self.pieces), SpriteArt(Symbol((self.context.finish(drawing),)), width, height)
        return self.pieces[name]

    def art(self) -> Markup:
        """Every piece once, in an SVG whose last group holds each in turn."""
        pieces = group(piece.drawing for _, piece in self.pieces.values())
        self._verify_pictures()
        return screen_svg(pieces, (1, 1), self.key, _MOST_ART_BYTES)

    def _verify_pictures(self) -> None:
        """A damaged picture is named as `check` names it, before the writer fails on it."""
        assets = self.context.assets
        assets.verify()
        if errors := [problem for problem in assets.problems if problem.level == "error"]:
            raise InputError(*dict.fromkeys(errors))

    def data(self) -> dict[str, Any]:
        return {"key": self.key, "sizes": [piece[1:] for _, piece in self.pieces.values()], "games": self.games}

    def heat(self, chart: HeatMap, players: int) -> dict[str, Any] | None:
        """A heat map's ground and spots, for the template."""
        if self.table_view is None:
            return None
        ground = [sprite for sprite in self.table_view.sprites(self.rules.start(players)) if sprite.layer == "ground"]
        total, most = sum(chart.counts.values()), max(chart.counts.values(), default=0)
        spots = [
            (name, *self.table_view.spot(name), count / total, count / most) for name, count in chart.counts.items()
        ]
        pieces = [(self._piece(sprite.piece)[0], sprite) for sprite in ground]
        return {"box": self._bounds(ground), "ground": pieces, "spots": spots}

    def _bounds(self, sprites: Sequence[Sprite]) -> Box:
        corners = []
        for sprite in sprites:
            _, width, height = self._piece(sprite.piece)[1]
            corners += [(sprite.x + side * width / 2, sprite.y + side * height / 2) for side in (-1, 1)]
        return bounds(corners)

    def picture(self, state: State, title: str) -> str:
        """The table, over a line for each player."""
        if self.table_view is None:
            raise fault(f"{quoted(title)} is of a game that has no picture of a position", hint="use --json to see it")
        sprites, seats = self.table_view.sprites(state), self.table_view.seats(state)
        table = self._bounds(sprites).inset(-_MARGIN)
        whole = Box(0, 0, max(table.width, 200), table.height + _LINE * len(seats) + _MARGIN)
        left, top = (whole.width - table.width) / 2 - table.x, -table.y
        shapes: list[Shape] = [Path(rectangle(whole), self.context.colours["paper"])]
        for sprite in sprites:
            drawing = self._piece(sprite.piece)[1].drawing
            shapes.append(at(drawing, sprite.x + left, sprite.y + top, sprite.scale, sprite.angle))
        for index, seat in enumerate(seats):
            shapes += self._legend(seat, Box(_MARGIN, table.height + index * _LINE, whole.width - 2 * _MARGIN, _LINE))
        self._verify_pictures()
        svg = svg_text(group(shapes), whole.width, whole.height, title, pictures=SvgPictures(SCREEN_DPIS[0]))
        return f'<?xml version="1.0" encoding="utf-8"?>\n<!-- {SIGNATURE} -->\n{svg}\n'

    def _legend(self, seat: Seat, box: Box) -> list[Shape]:
        words = "; ".join(filter(None, [seat.note, ", ".join(name for name, _ in seat.holds)])) or "nothing held"
        line = Box(box.x + _LINE, box.y, box.width - _LINE, box.height)
        text = self.context.text(f"{seat.name}: {words}", line, self.context.style(16, valign="middle"))
        return [Path(circle((box.x + 4, box.centre[1]), 4), seat.colour), *text]
