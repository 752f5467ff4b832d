"""Tree crowns from above, lit from the upper left. Each is `CROWN_RADIUS` in radius, and is drawn once and reused."""

from functools import cache
from typing import Literal

from generator.drawing.colours import darker, lighter, mix
from generator.drawing.geometry import lines, polar, polygon
from generator.drawing.organic import Luck, dots, joined, scallops
from generator.drawing.shapes import Outline, Path, Point, Shape, Symbol

Species = Literal["oak", "birch", "fir", "bush", "blossom"]
CROWN_RADIUS = 6.0
# Shade leans to blue and light to yellow, as they do outdoors.
_SHADE, _SUN = "#0c2b30", "#fbf59a"


def shaded(colour: str, share: float) -> str:
    return mix(colour, _SHADE, share)


def sunlit(colour: str, share: float) -> str:
    return mix(colour, _SUN, share)


@cache
def crown(species: Species, colour: str, variety: int = 0) -> Symbol:
    if species == "fir":
        return Symbol(_fir(colour, Luck(f"fir/{variety}")))
    tones = shaded(colour, 0.72), shaded(colour, 0.3), colour, sunlit(colour, 0.24), sunlit(colour, 0.5)
    layers: list[Shape] = [
        Path(outline, tone) for outline, tone in zip(_foliage(species, variety), tones, strict=False)
    ]
    if species == "birch":
        boughs = lines([(0.2, 0.2), polar(1.7, turn + 12), polar(3.3, turn)] for turn in range(20, 360, 72))
        layers.insert(2, Path(boughs, stroke="#f6f3e4", width=0.4))
    if species == "blossom":
        luck = Luck("blossom")
        flowers = [polar(5.2 * luck.share() ** 0.5, luck.between(0, 360)) for _ in range(14)]
        layers.append(Path(dots(flowers, 0.36), "#fff6f3"))
    return Symbol(tuple(layers))


@cache
def sketched_crown(species: Species, colour: str, ink: float, variety: int = 0) -> Symbol:
    """The same tree as a tinted pen drawing, for a theme that keeps only the share `ink` of its colour."""
    luck, pen = Luck(f"{species}/{variety}"), lighter(darker(colour, 0.15), 0.4)
    if species == "fir":
        outline = _needles((0, 0), CROWN_RADIUS, luck)
        marks = lines([polar(1, turn), polar(3.2, turn)] for turn in range(0, 360, 45))
    else:
        outline = scallops((0, 0), CROWN_RADIUS, luck, 7 if species == "bush" else 11, 0.15)
        tufts = [] if species == "bush" else [(-1.2, -1), (1.8, 0.6), (-0.6, 2.2)]
        marks = lines([polar(1.1, turn, spot) for turn in (80, 125, 170, 215)] for spot in tufts)
    return Symbol((Path(outline, lighter(colour, 1 - ink), pen, 0.2), Path(marks, stroke=pen, width=0.18)))


def _clumps(luck: Luck, count: int, radius: float) -> list[tuple[Point, float]]:
    ring = CROWN_RADIUS - radius
    around = [
        polar(ring * luck.between(0.85, 1.05), 360 * (index + luck.between(0, 0.4)) / count) for index in range(count)
    ]
    return [(spot, radius * luck.between(0.88, 1.12)) for spot in [*around, (-0.3, -0.3)]]


@cache
def _foliage(species: Species, variety: int) -> tuple[Outline, ...]:
    """From its shadow on the ground to its brightest leaves."""
    luck = Luck(f"{species}/{variety}")
    if species == "bush":
        clumps = [(polar(2.4, turn), 3.7) for turn in (70, 190, 310)]
    else:
        clumps = _clumps(luck, 8, 1.95) if species == "birch" else _clumps(luck, 6, 2.75)

    def layer(share: float, shift: float, lobes: int, lit_above: float = 99) -> Outline:
        """A part of each clump, moved toward the light. Clumps far on the shady side have no highlight."""
        return joined(
            scallops((x - shift * radius, y - shift * radius), radius * share, luck, lobes)
            for (x, y), radius in clumps
            if x + y < lit_above
        )

    shadow, core = (
        scallops((0.65, 0.8), CROWN_RADIUS * 0.98, luck, 9, 0.12),
        scallops((0, 0), CROWN_RADIUS * 0.75, luck, 5),
    )
    lit = layer(0.8, 0.14, 5), layer(0.5, 0.27, 4, lit_above=2.6)
    return shadow, core + layer(1.03, 0, 6), *lit, *([] if species == "bush" else [layer(0.2, 0.42, 3, lit_above=0.2)])


def _tips(centre: Point, radius: float, luck: Luck, count: int) -> list[Point]:
    """The tips of the branches, alternating with the gaps between them."""
    start = luck.between(0, 30)
    return [
        polar(radius * (0.66 if index % 2 else luck.between(0.9, 1.08)), start + 180 * index / count, centre)
        for index in range(2 * count)
    ]


def _needles(centre: Point, radius: float, luck: Luck) -> Outline:
    return polygon(_tips(centre, radius, luck, 12))


def _fir(colour: str, luck: Luck) -> tuple[Shape, ...]:
    layers: list[Shape] = [Path(_needles((0.7, 0.9), CROWN_RADIUS * 1.05, luck), shaded(colour, 0.72))]
    for tier, (share, count) in enumerate(((1.06, 13), (0.76, 10), (0.44, 7))):
        centre = -0.2 * tier, -0.2 * tier
        tips = _tips(centre, CROWN_RADIUS * share, luck, count)
        tone = shaded(colour, 0.3) if tier == 0 else sunlit(colour, 0.13 * (tier - 1))
        lit = [(tip, dent) for tip, dent in zip(tips[::2], tips[1::2], strict=True) if sum(tip) < 4 * share]
        layers += [
            Path(polygon(tips), tone),
            Path(joined(polygon([centre, *side]) for side in lit), sunlit(tone, 0.15)),
        ]
    return tuple(layers)
