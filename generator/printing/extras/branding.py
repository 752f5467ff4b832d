"""What all of a game's extras share: its cover art, its colour and its lettering."""

from collections.abc import Sequence

from generator.components.booklets.content import facts
from generator.components.context import DrawingContext
from generator.components.covers import Cover
from generator.drawing.shapes import Box, Shape
from generator.games.loading import LoadedGame
from generator.layout.pieces import Component
from generator.printing.booklets import RulesBooklet
from generator.printing.extras.covers import cover_of_pieces, pictured_cover
from generator.printing.extras.lettering import Lettering


class Branding(Lettering):
    def __init__(
        self,
        loaded: LoadedGame,
        context: DrawingContext,
        players: int,
        components: Sequence[Component],
        booklet: RulesBooklet | None,
    ) -> None:
        super().__init__(loaded.definition, context)
        self.loaded, self.components, self.booklet = loaded, components, booklet
        self.facts = facts(self.definition, players, loaded.playing_time)
        boxes = self.definition.boxes
        cover = loaded.game.cover(self.definition, context) or cover_of_pieces(self, components, boxes.colour)
        self.colour = boxes.colour or cover.colour
        self.cover: Cover = pictured_cover(self, boxes.picture, cover) if boxes.picture else cover

    def art(self, box: Box, titled: bool = True) -> Shape:
        return self.cover.art(box, titled and self.definition.boxes.titled)

    @property
    def art_shows(self) -> object:
        """For the fingerprint of a face that shows the art."""
        return self.name, self.definition.boxes.titled, self.cover.shows
