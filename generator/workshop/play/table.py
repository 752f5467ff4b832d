"""Positions for the page: as sprites that it can move, or as one picture."""

import os
from collections.abc import Hashable
from typing import Any

from generator.components.context import DrawingContext
from generator.drawing.geometry import bounds
from generator.drawing.shapes import Page, Symbol, at, group
from generator.games.loading import LoadedGame
from generator.games.table_view import Sprite, TableView
from generator.lab.seating import seat_bots
from generator.simulation.match import play
from generator.workshop.web.gallery import Gallery, Shown

_SAMPLE_ROUNDS = 4
_OVERHANG = 1.15  # Art may reach a little past a piece's size, as its rim or shadow does.


class TablePictures:
    def __init__(self, view: TableView[Any], context: DrawingContext) -> None:
        self.view, self.context, self.gallery = view, context, Gallery()
        self.name = os.urandom(8).hex()
        self.pieces: dict[Hashable, Shown] = {}

    def sprites(self, state: object) -> list[dict[str, object]]:
        return [self.sprite(each) for each in self.view.sprites(state)]

    def sprite(self, sprite: Sprite) -> dict[str, object]:
        if sprite.piece not in self.pieces:
            drawing, width, height = self.view.piece(sprite.piece)
            size = width * _OVERHANG, height * _OVERHANG
            page = Page(size, at(self.context.finish(drawing), size[0] / 2, size[1] / 2))
            self.pieces[sprite.piece] = self.gallery.add((self.name, sprite.piece), "", size, lambda: page)
        shown = self.pieces[sprite.piece]
        return sprite._replace(piece=None)._asdict() | {"address": shown.address, "size": shown.size}


def sample_table(loaded: LoadedGame, context: DrawingContext, seed: int) -> Page | None:
    """The table after bots have played a few rounds; None for a game that has no such picture."""
    if (view := loaded.game.table_view(loaded.definition, context)) is None:
        return None
    sprites = view.sprites(play(seat_bots(loaded, seed=seed, max_rounds=_SAMPLE_ROUNDS), 1).state)
    art = {name: view.piece(name) for name in {sprite.piece for sprite in sprites}}
    drawings = {name: Symbol((context.finish(each.drawing),)) for name, each in art.items()}
    box = bounds(
        [
            (sprite.x + side * art[sprite.piece].width / 2, sprite.y + side * art[sprite.piece].height / 2)
            for sprite in sprites
            for side in (-1, 1)
        ]
    )
    laid = (at(drawings[each.piece], each.x - box.x, each.y - box.y, each.scale, each.angle) for each in sprites)
    return Page((box.width, box.height), group(laid))
