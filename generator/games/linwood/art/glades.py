"""A plain space's ground, in the layers between which its trails are laid. Each shape is drawn once and reused."""

from typing import NamedTuple

from generator.components.artwork import illustration
from generator.components.context import DrawingContext
from generator.drawing.colours import darker, mix
from generator.drawing.organic import Luck
from generator.drawing.shapes import Path, Shape, Symbol, at
from generator.games.linwood.art.clearings import Clearing
from generator.games.linwood.art.trees import shaded

EDGING = 0.4


class Glade(NamedTuple):
    """`earth` is as wide as the space, and its pale `heart` is what the eye finds first."""

    surround: Shape
    earth: Shape
    heart: Shape


def edging_colour(context: DrawingContext) -> str:
    colours = context.colours
    return mix(colours["trail_edge"], colours["trail"], 0.55) if context.theme.ink == 100 else colours["trail_edge"]


class Glades:
    def __init__(self, context: DrawingContext) -> None:
        self.context, self.colours = context, context.colours
        self._drawn: dict[tuple[object, ...], Glade] = {}

    def glade(self, clearing: Clearing, shrubs: str | None) -> Glade:
        """With low growth of the colour `shrubs` round it, which parts it from neighbours where no tree has room."""
        key = clearing.reaches, shrubs
        if key not in self._drawn:
            shape, luck = Clearing((0, 0), 0, clearing.reaches), Luck(f"{clearing.reaches[0]:.3f}")
            self._drawn[key] = (
                self._painted(shape, shrubs, luck) if self.context.theme.ink == 100 else self._sketched(shape, luck)
            )
        return Glade(*(at(layer, *clearing.centre, 1, clearing.turn) for layer in self._drawn[key]))

    def _painted(self, shape: Clearing, shrubs: str | None, luck: Luck) -> Glade:
        trail, light = self.colours["trail"], self.colours["clearing"]
        surround = [Path(shape.ragged(luck, 0.35), self.colours["meadow"], self.colours["undergrowth"], 0.7)]
        if shrubs:
            surround.insert(0, Path(shape.bushy(luck, 1.9), shrubs, shaded(shrubs, 0.35), 1.2))
        earth = Path(shape.uneven(luck, -0.6), trail, edging_colour(self.context), EDGING)
        steps = ((-1.5, 0.35), (-2.2, 0.7), (-3.1, 1))
        heart = [Path(shape.uneven(luck, beyond), mix(trail, light, share)) for beyond, share in steps]
        return Glade(Symbol(tuple(surround)), Symbol((earth,)), Symbol((*heart, *self._plants(shape, luck))))

    def _sketched(self, shape: Clearing, luck: Luck) -> Glade:
        earth = Path(shape.outline(), self.colours["trail"], edging_colour(self.context), EDGING)
        heart = Path(shape.outline(-0.7), self.colours["clearing"])
        return Glade(Symbol(()), Symbol((earth,)), Symbol((heart, *self._plants(shape, luck)[:3])))

    def _plants(self, shape: Clearing, luck: Luck) -> list[Shape]:
        """Tufts and flowers at the two ends of the oval, where trails seldom come; and a few pebbles."""
        green = self.colours["undergrowth"]
        plants = [
            illustration("grass", green),
            illustration("grass-clump", green),
            illustration("daisies", self.colours["blossom"]),
        ]
        spots = (shape.toward(end + luck.between(-38, 38), -luck.between(0.6, 3)) for end in (0, 180, 0, 180, 0))
        shapes: list[Shape] = [at(luck.pick(plants), *spot, luck.between(0.8, 1.15), -90) for spot in spots]
        pebbles = illustration("pebbles", darker(self.colours["trail"], 0.05))
        return shapes + [at(pebbles, *shape.toward(luck.between(0, 360), -luck.between(2, 6))) for _ in range(2)]
