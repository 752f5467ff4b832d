"""A plain space's ground, in the layers between which its trails are laid. Each shape is drawn once and reused."""

from typing import NamedTuple

from generator.components.art.artwork import illustration
from generator.components.context import DrawingContext
from generator.drawing.colours import mix
from generator.drawing.organic import Luck
from generator.drawing.shapes import Path, Shape, Symbol, at
from generator.games.linwood.art.clearings import Clearing
from generator.games.linwood.art.trees import shaded

EDGING = 0.4


class Glade(NamedTuple):
    """`ground` is as wide as the space, and its pale `heart` is what the eye finds first."""

    surround: Shape
    ground: Shape
    heart: Shape


def edging_colour(context: DrawingContext) -> str:
    colours = context.colours
    return mix(colours["trail_edge"], colours["trail"], 0.55) if context.theme.ink == 100 else colours["trail_edge"]


class Glades:
    def __init__(self, context: DrawingContext) -> None:
        self.context, self.colours = context, context.colours
        self._drawn: dict[tuple[object, ...], Glade] = {}

    def glade(self, clearing: Clearing, shrubs: str | None) -> Glade:
        """Ringed by bushes of the colour `shrubs`, which separate it from neighbours where no tree fits."""
        key = clearing.reaches, shrubs
        if key not in self._drawn:
            shape, luck = Clearing((0, 0), 0, clearing.reaches), Luck(f"{clearing.reaches[0]:.3f}")
            self._drawn[key] = (
                self._painted(shape, shrubs, luck) if self.context.theme.ink == 100 else self._sketched(shape, luck)
            )
        return Glade(*(at(layer, *clearing.centre, 1, clearing.turn) for layer in self._drawn[key]))

    def _painted(self, shape: Clearing, shrubs: str | None, luck: Luck) -> Glade:
        meadow, light = self.colours["meadow"], self.colours["clearing"]
        surround = [Path(shape.ragged(luck, 0.4), mix(meadow, self.colours["undergrowth"], 0.55))]
        if shrubs:
            surround.insert(0, Path(shape.bushy(luck, 1.9), shaded(shrubs, 0.12), shaded(shrubs, 0.42), 1.2))
        grass = Path(shape.ragged(luck, -0.15), meadow)
        # Sunlight falls on the middle, and on the trail where it crosses.
        steps = ((-1.8, 0.75), (-2.8, 1))
        heart = [Path(shape.dappled(luck, beyond), mix(self.colours["trail"], light, share)) for beyond, share in steps]
        return Glade(Symbol(tuple(surround)), Symbol((grass, *self._plants(shape, luck, 9))), Symbol(tuple(heart)))

    def _sketched(self, shape: Clearing, luck: Luck) -> Glade:
        """A closed outline, since on white paper nothing else would show where the space ends."""
        heart = Path(shape.outline(-0.1), self.colours["clearing"], edging_colour(self.context), EDGING)
        tuft = illustration("grass", self.colours["undergrowth"])
        tufts = [at(tuft, *shape.toward(end + luck.between(-40, 40), -2.6), 1, -90) for end in (0, 180)]
        return Glade(Symbol(()), Symbol(()), Symbol((heart, *tufts)))

    def _plants(self, shape: Clearing, luck: Luck, count: int) -> list[Shape]:
        """Grass and flowers round the rim. A trail covers those in its way."""
        clump, daisies = (
            illustration("grass-clump", self.colours["undergrowth"]),
            illustration("daisies", self.colours["blossom"]),
        )
        turns = (360 * (step + luck.between(0, 0.7)) / count for step in range(count))
        return [
            at(luck.pick((clump, clump, daisies)), *shape.toward(turn, -1), luck.between(0.8, 1.1), turn + 180)
            for turn in turns
        ]
